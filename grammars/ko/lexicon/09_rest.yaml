frames:
  - {verb: $camp, moves: make_camp, example: "굴다리 밑에서 노숙 때림"}
  - {verb: $convalesce, unless: 안정, moves: recover, example: "닷새 동안 아지트에서 요양함"}
  - {verb: $stay, near: [$days, $base $wound], unless_near: 불침번 침낭 텐트, moves: recover, example: "안가에서 며칠 쉬어도 될까요"}
  - {verb: 기다리다, near: [낫다 아물다 붙다, $base, $days], moves: recover, example: "그 뒤 일주일, 세온은 본부 의무실 침대에서 상처가 아물기만 기다렸다."}
  - {verb: 지다, has: 신세, near: [$days, $base], moves: recover, example: "본부 의무실 신세를 사흘 집니다"}
  - {verb: $stay, near: [낫다 아물다, $base], moves: recover, example: "상처가 나을 때까지 안전가옥에 머문다"}
  - {verb: $pitch, object: 캠프 텐트 천막 침낭 야영지 숙영지 잠자리 야영 불침번 노숙, moves: make_camp, example: "숲속에 텐트를 치고 잘게요"}
  - {verb: 삼다 정하다 잡다, instrument: 야영지 숙영지 잠자리 캠프, moves: make_camp, example: "버려진 화물칸을 하룻밤 잠자리로 삼는다"}
  - {verb: 삼다 뻗다 풀다, near: [잠자리 하룻밤 불침번, $campsite], unless_near: $base, moves: make_camp,
     example: "불침번 순서를 정하고 동굴에 짐을 푼다"}
  - {verb: 돌리다 돌다, object: 불침번, moves: make_camp, example: "폐선 선실에 자리 잡고 불침번 돌리면서 아침까지 잠"}
  - {verb: $pitch, object: 자리 방수포 담요 모포 매트, near: 묵다 자다 $night, moves: make_camp, example: "해 졌으니 자리 잡고 불 피워요"}
  - {verb: $sleep, near: [$night 눈 잠, $campsite], unless: 숨 한숨, moves: make_camp, example: "폐역에서 침낭피고 하루밤 잘께요"}
  - {verb: 묵다 쉬어가다, has: 하룻밤, unless_near: $base 방 집, moves: make_camp, example: "경보선 쳐 두고 폐연구동에서 하룻밤 묵겠습니다"}
  - {verb: 자다 잠들다 취침 청하다 묵다, near: $campsite, unless: 한숨, moves: make_camp, example: "숲속에 텐트를 치고 잘게요"}

  - verb: 쉬다 휴식 취하다 드러눕다 앓아눕다
    near: $base $wound $days 푹
    unless: 숨 한숨
    moves: recover make_camp
    ask: which_move
    example: "돌아가서 푹 쉴게요"
  - {verb: 쉬다 휴식 자다, near: $campsite, unless: 숨, moves: make_camp recover, ask: which_move, example: "차에서 한숨 잘게"}
  - {verb: 자다 묵다 붙이다, has: 한숨 하룻밤 눈, moves: make_camp recover, ask: which_move, example: "눈 좀 붙이겠습니다"}
  - {verb: $pitch, object: 자리 담요 모포 매트, near: 불 모닥불 해 $campsite, moves: make_camp, ask: unclear_trigger,
     example: "\"첫 번은 현우가 서.\" (동굴 안쪽에 모포를 펴고 잠을 청한다)"}
  - verb: $pitch $sleep
    near: [그날, $night, $campsite]
    when: quiet_recap
    moves: make_camp
    ask: unclear_act
    example: "그날 밤 세온은 버려진 버스 뒷좌석에 잠자리를 만들고 몸을 뉘었다."
  - {verb: 채우다 회복시키다, object: 피 체력 hp, along: $stay, moves: recover make_camp, ask: which_move, example: "쉬어서 피 채울게요"}
  - {verb: 맡기다 받다 눕다, has: 정비소 병원 클리닉 의무실 진료소 정비 수리, moves: recover, ask: unclear_trigger, example: "정비소에 몸을 맡긴다"}
