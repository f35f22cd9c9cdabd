frames:
  # At range.
  - {verb: $fire $discharge $strike, has: 개머리판 총검 손잡이, moves: melee}
  - {verb: $fire, object: 자물쇠 전등 조명 유리 유리창 창문 경첩 천장 허공 하늘 공중 밸브 가스통 드럼통 스프링클러 문고리 갈고리 와이어 앵커, unless: $enemy, moves: shoot defy_danger, ask: unclear_trigger}
  - {verb: $fire $beat, when: note_verbless, object: "*", unless: $foe $body $gun $shot $close_weapon $limb, moves: shoot melee, ask: unclear_act}
  - {verb: $fire, moves: shoot}
  - {verb: 당기다 땡기다 누르다 쥐어짜다, has: 방아쇠 트리거 시위 활시위, moves: shoot}
  - {verb: 당기다 땡기다, object: "- 검지 손가락", near: $gun $shot $aim 가늠쇠, moves: shoot}
  - {verb: $beat $strike $swing, instrument: $gun, unless: $shot, object: 머리 뒤통수 관자놀이 턱 얼굴 뒷목, moves: melee shoot}
  - {verb: $discharge, has: $gun $shot, unless: $blow $close_weapon, moves: shoot}
  - {verb: $discharge, has: 발, along: $gun $aim 한 두 세 몇, unless: $close_weapon, instrument: "- $gun", moves: shoot}
  - {verb: 갈기다 긁다 퍼붓다 맞히다 맞추다, along: $gun $aim, unless: $blow $limb, moves: shoot}
  - {verb: 뿜다 토하다, actor: $gun, when: quiet_event, near: "@self", moves: shoot, ask: unclear_act}
  - {verb: 만들다 내다, has: 벌집 바람구멍, moves: shoot}
  - {verb: $throw, object: $missile, moves: shoot}
  - {verb: $throw, along: $missile, object: "-", moves: shoot}
  - {verb: $throw, object: $blade $club 돌 돌멩이, near: $foe $body, moves: shoot}
  - {verb: $throw 터뜨리다 터트리다 까다, object: $distraction, moves: defy_danger shoot aid, ask: which_move}

  # At close quarters.
  - {verb: $beat $strike $swing $blade_verb, object: 문 철문 문짝 벽 창문 유리 유리창 셔터 상자 책상 테이블 탁자 바닥 자판기 밧줄 줄 케이블 전선 철조망 버튼 카운터, unless: $foe $body, unless_near: $danger}
  - {verb: $beat $strike $blade_verb $attack $finish, has: 기절 잠들다 묶이다 무방비, moves: melee, ask: unclear_trigger}
  - {verb: $strike 두드리다, has: [$comrade, 어깨 등 옆구리 팔], moves: ""}
  - {verb: $strike $blade_verb, has: 툭 툭툭 톡 가볍다 장난스럽다 쿡 쿡쿡 살짝, unless: $enemy}
  - {verb: $beat, moves: melee}
  - {verb: $blow, unless: 니 라이트 레프트 수도 카운터 태클, moves: melee}
  - {verb: 태클 카운터, near: $foe, moves: melee}
  - {verb: $deliver $strike, object: $blow, moves: melee}
  - {verb: $strike $blade_verb $swing, instrument: $close_weapon $limb $blow @gear, moves: melee}
  - {verb: $swing $blade_verb 꽂다 박다 꽂아넣다 박아넣다 찔러넣다 쑤셔넣다 쑤셔박다 내리치다 내려치다, object: $close_weapon $limb @gear, unless: 주머니, moves: melee}
  - {verb: 꽂히다 박히다 작렬 파고들다 날아가다 가르다 베다 향하다 들어가다 날아들다 적중, actor: $blow $close_weapon $limb, moves: melee}
  - {verb: 비틀다 꺾다 틀다 돌리다, object: 몸 허리 상체 고개, unless: $enemy, near: $danger, moves: defy_danger, approach: dex, yields: true}
  - {verb: $strike $blade_verb, has: $foe, moves: melee}
  - {verb: $strike $blade_verb, has: $body, unless: 입, near: $foe $close_weapon $limb, moves: melee}
  - {verb: 때리다 차다 까다 찍다 내리치다 내려치다 꺾다 조르다 부러뜨리다 비틀다 갈기다 찌르다 베다 긋다 쑤시다, has: $body, moves: melee}
  - {verb: $strike $blade_verb $swing, along: $close_weapon $blow $charge, object: "-", moves: melee}
  - {verb: $strike $blade_verb $swing, along: $foe, object: "-", moves: melee}
  - {verb: 걸다, object: 다리 발, near: $enemy, moves: melee}
  - {verb: $throw, object: $enemy, moves: melee}
  - {verb: $strike $deliver, has: 한대 한방, moves: melee, ask: unclear_trigger}
  - {verb: 찌르다 베다 때리다 내리치다 내려치다 패다 휘두르다, moves: melee, ask: unclear_trigger}

  # An attack that does not say how.
  - {verb: $attack $finish 제압, has: $system $malware, unless: $gun $close_weapon $enemy $bystander 카메라 cctv 센서, moves: hack}
  - {verb: $attack $finish 제압, instrument: $gun $shot $missile, unless: 노리다, moves: shoot}
  - {verb: $attack $finish 제압, instrument: $close_weapon $limb $blow, moves: melee}
  - {verb: $attack, along: $gun $aim 원거리 멀리, unless_near: $close_weapon, moves: shoot}
  - {verb: $attack $charge, along: $close_weapon $blow $bare_hands, unless_near: $gun, moves: melee, yields: true}
  - {verb: $attack, along: $charge 근접 가까이 붙다, moves: melee}
  - {verb: $attack, moves: melee shoot, ask: which_attack}
  - {verb: 노리다, has: $gun, moves: shoot, ask: unclear_act}
  - {verb: 노리다, object: "*", unless: 기회 틈 때 타이밍, moves: shoot melee, ask: unclear_act}
  - {verb: $finish, has: $foe, moves: melee shoot, ask: which_attack}
  - {verb: 싸우다 사살 조지다 해치우다, moves: melee shoot, ask: unclear_trigger}
  - {verb: $charge, has: $foe, moves: melee defy_danger, ask: which_move}
  - {verb: 제압, has: $foe, moves: melee shoot, ask: which_move}
  - {verb: $grapple, has: $enemy 멱살, moves: melee defy_danger, ask: which_move}
