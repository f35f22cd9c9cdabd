## Asked for.

recap-scene =
    📜 { $numbered ->
        [yes] 장면 { $number } 줄거리
       *[no] 지금까지의 줄거리
    }
recap-evening = 📜 세션 { $number } 줄거리
recap-days = 📜 최근 { $number }일의 줄거리
recap-cut = 길어서 뒷부분만 추렸습니다. 전체는 `/리플레이`로 볼 수 있습니다.
recap-empty = 전해 드릴 내용이 없습니다.

## Told unasked.

previously-evening = 📜 지난 이야기
previously-back = 📜 { $name } 님이 자리를 비운 사이
previously-new = 📜 { $name } 님을 위한 지금까지의 줄거리

## Within either.

recap-earlier-scenes = 앞의 장면 { $count }개는 생략했습니다. `/요약 장면 1`처럼 번호로 볼 수 있습니다.
recap-discovery = 💡 { $move } · { $who }
recap-more-clues = 단서가 { $count }개 더 있습니다. 일지는 `/메모`로 볼 수 있습니다.
recap-debt = 🧾 { $who }{ JOSA($who, "이/가") } 치를 대가: { $what }

## Refusals.

refused-no_such_scene =
    그런 장면은 없습니다.{ $count ->
        [0] {" "}장면은 마스터가 `/장면`으로 시작합니다.
       *[other] {" "}제목의 일부를 적거나, `/요약 장면 { $count }`처럼 { $count }번까지의 번호를 적어 주세요.
    }
refused-no_such_evening = 그런 세션은 없습니다. 이 방의 첫 세션은 { $first }번, 최근 세션은 { $last }번입니다.
