## In the chat.

replay-coming =
    📖 리플레이를 만들고 있습니다.{ $keeping ->
        [month] {" "}대화는 한 달 동안만 저장되며, 마스터가 `/기록 보관`을 보내면 계속 남습니다.
       *[other] {""}
    }{ $more ->
        [yes] {" "}비밀까지 담긴 사본은 개인 대화에서 `/리플레이`로 받으세요.
       *[no] {""}
    }
replay-busy = 📖 이 캠페인의 리플레이를 이미 만들고 있습니다. 잠시 뒤에 다시 요청해 주세요.

## The cover.

replay-of = { $game } 리플레이
replay-facts =
    { $days }{ $scenes ->
        [0] {""}
       *[other] {" "}· 장면 { $scenes }개
    } · 판정 { $rolls }번
replay-secrets = 🔒 마스터용 사본입니다. 비밀 굴림과 비밀 메모, NPC의 수치가 담겨 있으니 공유할 때 주의하세요.
replay-linked = 이 리플레이는 방이 캠페인에 연결된 때부터 시작합니다.
replay-story-off = 이 캠페인은 대화를 저장하지 않아 결과만 실었습니다. 마스터가 `/기록 보관`을 보내면 그때부터 대화도 남습니다.
replay-story-lost = 보관 기한이 지났거나 저장하지 않은 대화가 있어, 그 부분은 결과만 실었습니다. 마스터가 `/기록 보관`을 보내면 남은 대화는 계속 보관됩니다.
replay-hide-asides = 사담 숨기기
replay-contents = 차례

## The story.

replay-opening = 프롤로그
replay-part = 세션 { $number }
replay-continued = { $title } (이어서)
replay-scene = 장면 { $number }
replay-untitled = 무제
replay-amended = 정정됨
replay-undone = 취소됨
replay-overridden = #{ $by }에서 바뀜

## The party.

replay-party = 일행
replay-level = 레벨 { $level } · 경험치 { $xp }
replay-health = 최저 { $least } · 현재 { $now }
replay-luck = 주사위 운
replay-luck-summary = 평균 { $average } · 기댓값 { $fair }
replay-charts = 그래프는 첫 결과부터 마지막 결과까지의 흐름입니다. 주사위 운은 판정 주사위가 평균보다 높게 나오면 오르고, 낮게 나오면 내려갑니다.
replay-bonds = 인연
replay-made-by = 기록: ghostdice

## The appendix.

replay-journal = 일지
replay-npcs = 만난 인물
replay-discoveries = 묻고 알아낸 것
replay-notes = 단서와 메모
