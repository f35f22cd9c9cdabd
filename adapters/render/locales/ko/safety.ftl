## Pausing

news-paused =
    ⏸ 장면을 잠시 멈춰 달라는 요청이 있습니다. 누구인지, 왜인지는 밝히지 않아도 됩니다.
    함께 이야기해 보거나, `/장면`으로 건너뛰거나, `/취소`로 되돌릴 수 있습니다. 그동안 나눈 말은 요약과 리플레이에 실리지 않습니다. 마스터가 `/멈춤 해제`를 보내면 다시 이어집니다.
news-resumed = ▶️ 장면을 이어 갑니다.
safety-passed-on = ⏸ 장면을 멈췄습니다. 누가 요청했는지는 알리지 않았습니다.

## Lines and veils

news-boundary_added =
    🛡 { $kind ->
        [line] 다루지 않을 소재(라인)
       *[veil] 묘사하지 않을 소재(베일)
    }: { $what }
news-boundary_removed = 🛡 마스터가 라인과 베일 목록에서 지웠습니다: { $what }
boundaries = 🛡 이 테이블의 라인과 베일
boundary =
    { $number }. { $what } · { $kind ->
        [line] 다루지 않음
       *[veil] 묘사하지 않음
    }
boundaries-how = 이름을 밝히지 않고 소재를 더하거나 장면을 멈추려면 개인 대화에서 `/라인`, `/베일`, `/멈춤`을 보내 주세요.
boundaries-none = 🛡 아직 정해 둔 라인과 베일이 없습니다. 다루지 않을 소재는 `/라인 동물 학대`, 묘사하지 않을 소재는 `/베일 고문`처럼 정합니다. 개인 대화에서 보내면 누가 정했는지 알리지 않습니다.

## Refusals

refused-paused = ⏸ 장면이 멈춰 있어서 굴리거나 바꾸지 않았습니다. 마스터가 `/멈춤 해제`를 보내면 다시 이어집니다.
refused-not_paused = 지금은 장면이 멈춰 있지 않습니다.
refused-no_such_boundary = 그 번호의 라인이나 베일은 없습니다. 목록은 `/라인`으로 볼 수 있습니다.
refused-boundaries_full = 라인과 베일은 { $most }개까지 정할 수 있습니다. 마스터가 `/라인 삭제 1`처럼 지울 수 있습니다.
