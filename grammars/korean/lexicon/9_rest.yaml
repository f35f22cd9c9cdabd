frames:
  - {verb: $camp, moves: make_camp}
  - {verb: $convalesce, unless: 안정, moves: recover}
  - {verb: $stay, near: [$days, $base $wound], unless_near: 불침번 침낭 텐트, moves: recover}
  - {verb: $pitch, object: 캠프 텐트 천막 침낭 야영지 잠자리 야영 불침번 노숙, moves: make_camp}
  - {verb: $sleep, near: [$night 눈 잠, $campsite], moves: make_camp}
  - {verb: 자다 잠들다 취침 청하다 묵다, near: $campsite, moves: make_camp}
  - {verb: $camp $sleep $pitch, when: quiet_proposal, near: [$night $camp, $campsite $camp], moves: make_camp, ask: unclear_act}
  - {verb: 쉬다 휴식 취하다, near: $base $wound $days, unless: 숨 한숨, moves: recover make_camp, ask: which_move}
  - {verb: 쉬다 휴식 자다, near: $campsite, unless: 숨 한숨, moves: make_camp recover, ask: which_move}
