## Commands

names-find = 찾기, 검색
summary-find = 지난 대화에서 인물이나 단서 찾기
example-find = `/찾기 국숫집`
usage-find =
    `/찾기 국숫집`은 그 말이 처음 나온 대목과 그 뒤의 주요 대목, 관련 메모와 NPC를 보여 줍니다.
    “항만 관리인이 누구였죠?”처럼 그냥 물어봐도 됩니다.
    개인 대화에서 찾으면 내 비밀 메모도 함께 나옵니다.

names-note = 메모, 일지
summary-note = 단서를 적어 두거나 일지 보기
example-note = `/메모 도장에 왜가리가 새겨져 있다`
usage-note =
    `/메모 도장에 왜가리가 새겨져 있다`처럼 단서를 적어 둡니다. 답장으로 보내면 그 메시지와 사진도 함께 보관합니다.
    `/메모 비밀 열쇠는 내가 챙겼다`는 나와 마스터만 봅니다. 개인 대화에서 보낸 메모도 마찬가지입니다.
    `/메모`만 보내면 일지가 나옵니다. 번호를 붙이면 그 메모 전체를 보여 주고, “삭제”와 번호를 붙이면 지웁니다.

names-whisper = 귓속말, 귓말
summary-whisper = 한 플레이어에게만 몰래 알려 주기
example-whisper = `/귓속말 유나 아는 목소리입니다`
usage-whisper =
    `/귓속말 유나 아는 목소리입니다`는 그 플레이어에게만 전해집니다.
    방에 쓴 글은 모두가 읽을 수 있으니 개인 대화에서 보내 주세요.

## Finding

find-first = 첫 언급
find-later = 그 뒤
find-described = 첫 묘사
find-nothing =
    🔎 찾은 내용이 없습니다.{ $limit ->
        [off] {" "}대화를 보관하지 않고 있어서 메모와 NPC만 찾을 수 있습니다.
        [month] {" "}대화는 한 달 동안만 보관합니다.
        [linked] {" "}이 방이 연결되기 전의 기록은 찾을 수 없습니다.
       *[keep] {""}
    }{ $private ->
        [yes] {""}
       *[no] {" "}비밀 메모까지 찾으려면 개인 대화에서 물어봐 주세요.
    }

## The journal

journal = 📓 일지
journal-empty = 📓 아직 일지가 비어 있습니다. `/메모 도장에 왜가리가 새겨져 있다`처럼 적거나, 보관할 메시지에 `/메모`로 답장해 보세요.
journal-more = 메모는 모두 { $count }개입니다. `/찾기`로 메모와 지난 대화를 찾을 수 있습니다.
journal-npcs = 👤 NPC: { $names }
journal-npc =
    👤 { $name } · { $state ->
        [down] 쓰러짐
        [gone] 퇴장
       *[present] 지금 장면에 있음
    }
journal-appearances = 등장: { $scenes }
journal-note =
    { $kind ->
        [whisper] 🤫 메모 { $number } ({ $to }에게 보낸 귓속말)
        [secret] 🔒 비밀 메모 { $number }
       *[public] 📌 메모 { $number }
    }
journal-file = 📎 { $name }: `/메모 { $number }`
journal-bot = 봇

note-kept-secret =
    🔒 비밀 메모 { $number }번으로 보관했습니다. 쓴 사람과 마스터만 찾아볼 수 있습니다.{ $exposed ->
        [yes] {" "}방금 쓴 메시지는 이 방에서 보이니, 다음부터는 개인 대화로 보내 주세요.
       *[no] {""}
    }
note-removed = { $number }번 메모를 지웠습니다.
whisper-sent = 🤫 마스터의 귓속말 →
whisper-kept =
    🔒 { $name }에게 보낸 귓속말을 { $number }번 메모로 보관했습니다.{ $exposed ->
        [yes] {" "}방금 쓴 메시지는 이 방에서 보이니, 다음부터는 개인 대화로 보내 주세요.
       *[no] {""}
    }
whisper-read = 전체 내용은 개인 대화에서 `/메모 { $number }`{ JOSA($number, "을/를") } 보내면 볼 수 있습니다.

## Refusals

refused-unsearchable = 찾을 낱말을 적어 주세요. { $most }개까지 됩니다.
refused-nothing_to_note = 보관할 글이나 사진이 없습니다.
refused-no_such_note = 여기서 볼 수 있는 { $number }번 메모가 없습니다. 비밀 메모는 개인 대화에서 볼 수 있습니다.
refused-not_your_note = 메모는 쓴 사람과 마스터만 지울 수 있습니다.
refused-journal_full = 메모는 { $most }개까지 보관할 수 있습니다. 필요 없는 메모를 먼저 지워 주세요.
refused-note_file_too_large = 메모에 붙이는 파일은 { $most }MB까지라서 보관하지 못했습니다.
refused-note_files_full = 일지에는 파일을 모두 { $most }MB까지 보관할 수 있습니다. 파일이 붙은 메모를 먼저 지워 주세요.
refused-note_file_unavailable = 파일을 받지 못해서 보관하지 못했습니다. 다시 보내 주세요.
