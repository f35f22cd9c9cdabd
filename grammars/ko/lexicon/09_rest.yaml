frames:
  - {verb: $camp, moves: make_camp}
  - {verb: $convalesce, unless: 안정, moves: recover}
  - {verb: $stay, near: [$days, $base $wound], unless_near: 불침번 침낭 텐트, moves: recover}
  - {verb: 기다리다, near: [낫다 아물다 붙다, $base, $days], moves: recover}
  - {verb: 지다, has: 신세, near: [$days, $base], moves: recover}
  - {verb: $stay, near: [낫다 아물다, $base], moves: recover}
  - {verb: $pitch, object: 캠프 텐트 천막 침낭 야영지 숙영지 잠자리 야영 불침번 노숙, moves: make_camp}
  - {verb: 삼다 정하다 잡다, instrument: 야영지 숙영지 잠자리 캠프, moves: make_camp}
  - {verb: 삼다 뻗다 풀다, near: [잠자리 하룻밤 불침번, $campsite], unless_near: $base, moves: make_camp}
  - {verb: 돌리다 돌다, object: 불침번, moves: make_camp}
  - {verb: $pitch, object: 자리 방수포 담요 모포 매트, near: 묵다 자다 $night, moves: make_camp}
  - {verb: $sleep, near: [$night 눈 잠, $campsite], unless: 숨 한숨, moves: make_camp}
  - {verb: 묵다 쉬어가다, has: 하룻밤, unless_near: $base 방 집, moves: make_camp}
  - {verb: 자다 잠들다 취침 청하다 묵다, near: $campsite, unless: 한숨, moves: make_camp}

  # A rest is the whole party's, so it is often put as a proposal.
  - {verb: $camp, when: quiet_proposal, moves: make_camp, ask: unclear_act}
  - verb: $sleep $pitch
    when: quiet_proposal
    near: [$night 눈, $campsite]
    moves: make_camp
    ask: unclear_act

  - verb: 쉬다 휴식 취하다 드러눕다 앓아눕다
    near: $base $wound $days 푹
    unless: 숨 한숨
    moves: recover make_camp
    ask: which_move
  - {verb: 쉬다 휴식 자다, near: $campsite, unless: 숨, moves: make_camp recover, ask: which_move}
  - {verb: 지다, has: [신세, $night], moves: make_camp recover, ask: which_move}
  - {verb: 자다 묵다 붙이다, has: 한숨 하룻밤 눈, moves: make_camp recover, ask: which_move}
  - {verb: $pitch, object: 자리 담요 모포 매트, near: 불 모닥불 해 $campsite, moves: make_camp, ask: unclear_trigger}
  - verb: $pitch $sleep
    near: [그날, $night, $campsite]
    when: quiet_recap
    moves: make_camp
    ask: unclear_act
  - {verb: 타다 숨다 쉬다 사리다 눕다, near: [$days, 잠수 $wound], unless_near: $enemy, moves: recover, ask: unclear_trigger}
  - {verb: 채우다 회복시키다, object: 피 체력 hp, along: $stay, moves: recover make_camp, ask: which_move}
  - {verb: 맡기다 받다 눕다, has: 정비소 병원 클리닉 의무실 진료소 정비 수리, moves: recover, ask: unclear_trigger}
