## The proof of the dice.

news-seed_revealed =
    ▸ 🔑 { $cause ->
        [export] 캠페인을 내보내면서 주사위 시드를 공개하고 새것으로 바꿉니다.
       *[verify] 주사위 시드를 공개하고 새것으로 바꿉니다.
    }
    지금까지 쓴 시드: { $seed }
    새 시드의 SHA-256: { $commitment }
news-seed_renewed =
    ▸ 🔑 새 주사위 시드의 SHA-256:
    { $commitment }
news-dice_checked =
    { $state ->
        [sound] ✅ 조작된 흔적이 없습니다.
       *[suspect] ❌ 검증에 실패했습니다.
    } 결과 { $results }건을 살폈고, 주사위 { $dice }개가 시드와 일치합니다.
news-dice_listed =
    { $kind ->
        [voided] 굴린 뒤 취소된 결과
        [amended] 같은 주사위로 다시 처리한 결과
        [secret] 비밀 굴림이라 증명할 수 없는 결과
       *[scripted] 눈을 미리 정해 증명할 수 없는 결과
    } { $count }건: { $results }
news-dice_suspect =
    • { $tampering ->
        [die] #{ $result }: 주사위 눈이 바뀌었습니다. d{ $sides }의 기록은 { $shown }, 원래 눈은 { $true }입니다.
        [total] #{ $result }: 합계가 바뀌었습니다. 기록은 { $shown }, 실제 합은 { $true }입니다.
        [reused_die] #{ $result }: 정정이 아닌데 #{ $first }의 주사위를 다시 썼습니다.
        [missing_die] #{ $result }: 굴림이 빠졌습니다. 그 메시지의 { $index }번 주사위가 없습니다.
        [stale_seed] #{ $result }: 그때 쓰던 시드가 아닌 다른 시드에서 나온 주사위가 있습니다.
        [unrevealed] #{ $result }: 시드가 끝내 공개되지 않았습니다.
        [missing_result] { $results }: 결과가 빠졌습니다.
        [repeated_result] #{ $result }: 번호가 두 번 쓰였거나 순서가 어긋났습니다.
        [missing_step] #{ $result } 다음의 { $step }번 단계가 빠졌거나 순서가 어긋났습니다.
        [missing_record] #{ $result } 다음의 { $position }번 기록이 빠졌거나 순서가 어긋났습니다.
        [changed_record] #{ $result }의 { $position }번 기록이 내보낸 뒤에 바뀌었습니다.
        [seed] 시드가 바꿔치기되었습니다. 먼저 올린 해시와 맞지 않습니다: { $hash }
        [fingerprint] #{ $result }까지의 굴림이 전에 올린 지문과 맞지 않습니다: { $hash }
       *[more] 그 밖에 { $count }건이 더 있습니다.
    }
news-fingerprint =
    이 굴림들의 지문: { $hash }
    증명 파일은 누구나 `ghostdice verify 파일`로 직접 확인할 수 있습니다.
verified-lately = ⚠️ 주사위 검증은 { $minutes }분에 { $most }번까지 할 수 있습니다. 조금 뒤에 다시 해 주세요.

## Moving and deleting a campaign.

news-imported =
    📦 내보낸 파일에서 캠페인을 복원했습니다. 새 주사위 시드로 이어 갑니다.
    새 시드의 SHA-256: { $commitment }
prompt-delete =
    🗑️ { $who } 님, 이 캠페인을 영영 지울까요? 방 { $rooms }곳 모두에서 캐릭터와 기록, 이야기가 사라지고 되돌릴 수 없습니다.
    남겨 두려면 먼저 `/리플레이`를 받거나, 봇 운영자에게 내보내기를 부탁하세요.
news-deleted =
    🗑️ { $has-name ->
        [yes] { $name } 님이
       *[no] 봇 운영자가
    } 이 캠페인을 삭제했습니다. `/시작`으로 새 캠페인을 열 수 있습니다.

## The command line.

data-no-campaigns = 이 저장소에는 캠페인이 없습니다.
data-which-campaign = 이 저장소에는 캠페인이 { $count }개 있습니다. ID나 방으로 하나를 골라 주세요. 목록은 "ghostdice campaigns"로 봅니다.
data-no-such-campaign = 이런 ID나 방을 가진 캠페인이 없습니다: { $name }. 목록은 "ghostdice campaigns"로 봅니다.
data-ambiguous = 맞는 캠페인이 여럿입니다: { $name }. "ghostdice campaigns"에 나오는 ID를 끝까지 적어 주세요.
data-campaign = { $campaign }  마스터: { $gms }  캐릭터: { $characters }  결과: { $results }  마지막 기록: { $date }
data-campaign-deleted = { $campaign }  삭제되어 지워지기를 기다리는 중
data-campaign-unreadable = { $campaign }  읽을 수 없음: { $cause }
data-two-outputs = 파일은 FILE과 --output 중 하나로만 적어 주세요.
data-unwritable = { $path } 파일에 쓸 수 없습니다: { $cause }
data-unreadable = { $path } 파일을 읽을 수 없습니다: { $cause }
data-not-overwritten = { $path } 파일이 이미 있고 ghostdice 파일이 아니어서 그대로 두었습니다. 다른 이름을 골라 주세요.
data-exported =
    캠페인 { $campaign }의 기록 { $records }건을 { $path }에 내보냈습니다. { $contents ->
        [public] 플레이어용 사본이라 검증은 되지만 가져올 수는 없습니다.
       *[export] 마스터의 비밀이 들어 있으니 잘 간수하세요.
    }
data-imported = { $campaign } 캠페인을 가져왔습니다. 방: { $rooms }. 새 주사위 시드로 이어 갑니다.
data-nothing-changed = 아무것도 가져오지 않았습니다.
data-confirm-delete = 이 캠페인을 영영 지울까요?
data-deleted = { $campaign } 캠페인을 지웠습니다.
data-untold = 봇이 알리지 못한 방: { $rooms }
data-seed =
    #{ $results }까지의 시드
    {"  "}SHA-256: { $hash }
    {"  "}지문:    { $fingerprint }
data-compare = 봇이 방에 올린 값과 같은지 견주어 보세요. 파일만으로는 그것까지 알 수 없습니다.

flaw-foreign = { $path } 파일은 ghostdice의 내보내기 파일이나 증명 파일이 아니거나, 첫 줄이 손상되었습니다.
flaw-newer = { $path } 파일은 더 새로운 ghostdice가 만들었습니다(형식 { $format }). 업그레이드해 주세요.
flaw-cut = { $path } 파일이 중간에 잘렸습니다. 체크섬이 든 마지막 줄이 없습니다.
flaw-line = { $path } 파일의 { $line }번째 줄을 읽을 수 없습니다: { $cause }
flaw-record = { $path } 파일의 { $line }번째 줄이 손상되었습니다. { $position }번 기록이 바뀌었거나 빠졌습니다.
flaw-checksum = { $path } 파일이 손상되었거나 바뀌었습니다. 체크섬이 맞지 않습니다.
flaw-partial = { $path } 파일은 플레이어용 사본이거나 증명 파일입니다. 검증은 되지만 가져올 수는 없습니다.
flaw-incomplete = { $path } 파일이 손상되었습니다. 스냅숏이나 룰팩, 또는 기록 일부가 없습니다.
flaw-unfolded = { $path } 파일이 손상되었습니다. 기록을 따라가도 스냅숏이 나오지 않습니다.
flaw-exists = { $campaign } 캠페인이 이 저장소에 이미 있습니다. 바꾸려면 먼저 "ghostdice delete { $campaign }" 명령을 실행하세요.
flaw-room_taken = { $room } 방에는 다른 캠페인({ $campaign })이 있습니다. 먼저 그 캠페인을 지우거나 방의 연결을 끊으세요.
flaw-overtaken = 그사이에 이 캠페인을 가져오거나 지우는 다른 작업이 시작되었습니다.
