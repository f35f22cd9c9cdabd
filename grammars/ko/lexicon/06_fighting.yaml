frames:
  # A fighting verb in another sense.
  - {verb: 뚫다 꿰뚫다 헤치다, object: $shot 포화 화망, moves: defy_danger, approach: dex}
  - {verb: 잡다 꺾다 틀다 카운터, near: [$vehicle 핸들, 미끄러지다 빙판 전복], moves: defy_danger, approach: dex}
  - {verb: 치다 까다 털다, object: 뻥 뻥카 구라 사기 블러핑 큰소리 공갈 야부리 허세, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: 밟다 쫓다 뒤쫓다 따라붙다, object: 뒤, moves: defy_danger discern, ask: unclear_trigger}
  - verb: 찌르다 찔러넣다 꽂다 넣다
    object: $money 봉투
    near: $enemy $bystander $demand
    unless: 상자 서랍 가방
    moves: parley
  - {verb: 걸다, near: [발 다리, $comrade, 못 튀다 도망가다], unless_near: $enemy, moves: interfere}
  - {verb: 쳐올리다 쳐내다 밀치다, near: [$about_to, $comrade], unless_near: $enemy, moves: interfere}
  - {verb: $violence, near: [못하다 못, -게 -도록, $comrade], unless_near: $enemy, moves: interfere}
  - {verb: $strike $grapple, near: [$comrade, $about_to, 빗나가다 막다 말리다], unless_near: $enemy, moves: interfere}
  - {verb: 비틀다 꺾다 틀다 돌리다, object: 몸 허리 상체 핸들, near: $danger, moves: defy_danger, approach: dex, yields: true}

  # Things, and people who cannot fight back.
  - {verb: $fire, object: $fixture $scenery, unless: $enemy, moves: shoot defy_danger, ask: unclear_trigger}
  - {verb: $fire, instrument: 천장 허공 하늘 공중, unless: $enemy, moves: shoot parley, ask: unclear_trigger}
  - {verb: $fire, goal: 천장 허공 하늘 공중 발치 발밑 바닥, unless: $enemy, moves: shoot parley, ask: unclear_trigger}
  - verb: $beat $strike $swing $blade_verb
    object: $fixture $scenery
    unless: $foe $body
    moves: defy_danger melee
    approach: str
    ask: unclear_trigger
  - verb: $beat $strike
    object: $fixture
    unless: $foe
    moves: defy_danger melee
    approach: str
    ask: unclear_trigger
  - {verb: $beat $strike $blade_verb $attack $finish, near: $helpless, moves: melee, ask: unclear_trigger}
  - {verb: $fire, near: $helpless, moves: shoot, ask: unclear_trigger}
  - {verb: $strike 두드리다, has: [$comrade, 어깨 등 옆구리 팔], unless_near: $in_game}

  # At range.
  - {verb: $fire $discharge $strike $beat, has: 개머리판 총검 손잡이, moves: melee}
  - verb: $fire $beat
    object: "*"
    when: note_verbless
    unless_near: $in_game $body
    moves: shoot melee
    ask: unclear_act
  - {verb: $fire, near: $in_game $body $aim $bystander 향하다, moves: shoot}
  - verb: $fire
    has: 오늘 이번 턱 한턱 생일 기념 돈 시원하다 크다 $speaker @unknown
    unless_near: $evidence
    moves: shoot
    ask: unclear_trigger
  - {verb: $fire, moves: shoot}
  - {verb: 당기다 땡기다 누르다 쥐어짜다, has: 방아쇠 트리거 시위 활시위, moves: shoot}
  - {verb: 놓다, object: 시위 활시위, moves: shoot}
  - {verb: 당기다 땡기다, object: "- 검지 손가락", near: $gun $shot $aim, moves: shoot}
  - {verb: $beat 내리치다 내려치다 때리다 찍다, instrument: $gun, unless: $shot, moves: melee}
  - {verb: $throw, has: 밖 창밖 멀리, along: 줍다, moves: defy_danger, approach: dex}
  - {verb: 까다, object: $missile, moves: shoot, ask: unclear_act}
  - {verb: $discharge, has: $gun $shot, unless: $blow $close_weapon 상자, moves: shoot}
  - {verb: $discharge, has: 발 방 한방, along: $gun $aim, unless: $close_weapon, moves: shoot}
  - {verb: 갈기다 긁다 퍼붓다 맞히다 맞추다, along: $gun $aim, unless: $blow $limb, moves: shoot}
  - {verb: 긁다 쏟아붓다 퍼붓다 붓다 비우다 갈기다 박다, near: $shot, unless_near: $close_weapon $limb $blow 붙다, moves: shoot}
  - {verb: 긁다 쏟아붓다 퍼붓다 빵야 탕탕, near: $gun $aim, moves: shoot}
  - {verb: 심다 대접 배달 흩날리다 안기다 때려박다 때려넣다 쑤셔박다 욱여넣다, has: [$shot, $foe $body], moves: shoot}
  - {verb: 쓸다 쓸어담다 꿰다 벌집 눕히다 지우다, instrument: $gun, has: $foe, moves: shoot}
  - {verb: 내다 뚫다, has: [구멍, $foe $body], near: $gun $shot, moves: shoot}
  - {verb: 굽히다 당기다 조이다 힘주다 주다, has: 손가락 검지, near: 방아쇠 조준경 조준선 가늠쇠, moves: shoot}
  - {verb: 뿜다 토하다, object: 불 불꽃, near: [$gun, $foe], moves: shoot}
  - {verb: 심다, has: $foe, near: $gun, unless: $malware, moves: shoot}
  - {verb: 따다, object: 헤드, moves: shoot}
  - {verb: 갈기다, has: $foe, unless: $body $armed $blow, moves: melee shoot, ask: which_attack}
  - {verb: 맞히다 명중 명중시키다, has: $foe $body $gun, moves: shoot}
  - {verb: 뿜다 토하다 울부짖다 울다 짖다, along: $gun, moves: shoot}
  - {verb: $shot $gun 탕 빵야, along: $foe $body, when: note_verbless, moves: shoot}
  - {verb: 빵 빵빵 펑, has: [$gun $shot, $foe], moves: shoot}
  - {verb: 만들다 내다, has: 벌집 바람구멍, moves: shoot}
  - {verb: $throw 뿌리다, object: $missile, moves: shoot}
  - {verb: $throw, object: "- $enemy @npc", along: $missile, moves: shoot}
  - {verb: $throw, object: $close_weapon 돌 돌멩이, near: $foe $body 향하다, moves: shoot}
  - {verb: $throw 터뜨리다 터트리다 까다, object: $distraction, moves: defy_danger shoot aid, ask: which_move}

  # At close quarters.
  - verb: $beat $blow
    has: "@unknown"
    unless_near: $evidence $foe $limb
    moves: melee
    ask: unclear_trigger
  - {verb: $beat, moves: melee}
  - {verb: $plain_blow, moves: melee}
  - {verb: $blow, near: $foe, moves: melee}
  - {verb: 한방 한대, has: $body, along: $charge 품, when: note_verbless, moves: melee}
  - {verb: $limb $close_weapon 한방, has: [$body, $foe], when: note_verbless, moves: melee}
  - {verb: $deliver $strike, object: $blow, moves: melee}
  - {verb: $deliver, object: $limb, goal: $body $foe, unless: 손, moves: melee}
  - verb: $strike $blade_verb $swing
    instrument: $close_weapon $limb $blow @gear
    near: $foe $body
    moves: melee
  - {verb: $strike $blade_verb $swing, instrument: $close_weapon $blow, object: "- 사람", moves: melee}
  - {verb: $strike, along: $limb, object: "-", near: $foe, moves: melee}
  - {verb: 휘두르다, along: $enemy, moves: melee}
  - {verb: 받다, instrument: 이마 머리 어깨, object: $body $foe, moves: melee}
  - {verb: $shot, along: $aim, when: note_verbless, moves: shoot}
  - {verb: $swing, along: $close_weapon, has: $foe $body, moves: melee}
  - {verb: $swing, object: $close_weapon $limb @gear, moves: melee}
  - {verb: $thrust, object: $blade $bare_hands @gear, unless: $fixture 도마, moves: melee}
  - {verb: $thrust 처박다 쳐박다, object: $close_weapon $limb, near: $foe $body, unless: 손, moves: melee}
  - {verb: $lands, actor: $blow $close_weapon $limb, moves: melee}
  - verb: $lands
    actor: $shot
    has: $foe
    near: [$speaker, $fire]
    unless: $speaker
    despite: quiet_event
    moves: shoot
    ask: unclear_act
  - {verb: $lands, actor: $shot, has: $foe $body, moves: shoot}
  - {verb: $lands, actor: $blow $blade, has: $foe, unless: $speaker, despite: quiet_event, moves: melee, ask: unclear_act}
  - {verb: 파고들다 노리다, along: $blade, near: [$foe, $body], unless_near: $gun, moves: melee}
  - {verb: 돌리다 날리다 갖다대다 걷어내다 갈다, has: [$close_weapon $blow 발 의수, $body $foe], unless: 목, moves: melee}
  - {verb: 묻다 담그다 밀어넣다 심다 먹이다, object: $blade, near: [$foe, $body], moves: melee}
  - {verb: 접다 돌리다 뽑다 뜯다, along: $body, near: [$foe, 반대 거꾸로], moves: melee}
  - {verb: 털다 돌리다, object: 강냉이 아구창 광대뼈 턱 턱주가리, near: $foe, moves: melee}
  - {verb: 갈다 심다 처박다 찧다, goal: 벽 바닥 땅, near: [$foe, $body], unless: $malware, moves: melee}
  - {verb: $wreck, object: 손목 발목 무릎 턱 코, has: $foe, unless_near: $gun, moves: melee}
  - {verb: 비틀다, object: 몸, moves: defy_danger, ask: unclear_trigger}
  - {verb: $discharge, has: 두방 세방, moves: shoot melee, ask: which_attack}
  - verb: $wreck
    object: $foe
    unless_near: $close_weapon $limb $blow $charge
    moves: melee shoot
    ask: which_attack
  - {verb: $strike $deliver, has: 한방, near: $aim $gun, unless_near: $close_weapon $limb, moves: shoot}
  - {verb: 치다 걸다 하다, object: 딜, moves: parley}
  - {verb: $strike $deliver, has: 한방 딜 극딜 폭딜 대미지, unless: $body, moves: melee shoot, ask: which_attack}
  - {verb: 꽂다, object: 선 $plug, near: $system, moves: hack}
  - {verb: 찍다 비추다, has: 레이저 포인터 좌표, near: $help 쉽다, moves: aid}
  - {verb: $strike $blade_verb, object: $foe, moves: melee}
  - {verb: $strike $blade_verb, goal: $foe $body, near: $foe, unless: 선 $plug, moves: melee}
  - {verb: $blade_verb, has: $body, near: $foe $blade, moves: melee}
  - {verb: $strike $blade_verb, object: $body, near: $foe $close_weapon $bystander, moves: melee}
  - {verb: 때리다 차다 까다 찍다 내리치다 내려치다 조르다 부러뜨리다 갈기다 찌르다 베다 쑤시다, object: $body, moves: melee}
  - {verb: $strike $blade_verb $swing, object: "-", along: $close_weapon $blow $charge $enemy, moves: melee}
  - {verb: 때리다 차다 찌르다 베다 내리치다 내려치다 꺾다 조르다 부러뜨리다, has: $enemy @name, moves: melee}
  - {verb: 걸다, object: 다리 발, near: $enemy, moves: melee}
  - {verb: 걸다, object: 다리 발, moves: interfere melee, ask: which_move}
  - {verb: $throw, object: $enemy, moves: melee}
  - {verb: $strike $blade_verb $swing, instrument: $close_weapon $limb, moves: melee, ask: unclear_trigger}
  - {verb: $strike $blade_verb, has: $enemy, moves: melee, ask: unclear_trigger}
  - {verb: $strike $deliver, has: 한대, unless: 담배, moves: melee, ask: unclear_trigger}
  - {verb: 찌르다 베다 때리다 내리치다 내려치다 패다 휘두르다, moves: melee, ask: unclear_trigger}

  # An attack that does not say how.
  - {verb: $attack $finish 제압, instrument: $gun $shot $missile, unless: 노리다, moves: shoot}
  - {verb: $attack $finish 제압, instrument: $close_weapon $limb $blow, moves: melee}
  - {verb: $attack, along: $gun $aim 원거리 멀리, unless_near: $close_weapon, moves: shoot}
  - verb: $attack $charge
    along: $close_weapon $blow $bare_hands
    unless_near: $gun
    moves: melee
    yields: true
  - {verb: $attack, along: $charge 근접 근거리 가까이 붙다, moves: melee}
  - {verb: $attack, moves: melee shoot, ask: which_attack}
  - verb: $aim 올리다 맞추다
    has: [$gun $aim, $enemy $bystander]
    unless_near: $fire $demand
    moves: shoot parley
    ask: unclear_act
  - {verb: $aim, has: $gun, said: $demand 버리다 움직이다 손 멈추다, moves: parley shoot, ask: unclear_trigger}
  - {verb: 노리다, object: "*", unless: 기회 틈 때 타이밍 할인, moves: shoot melee, ask: unclear_act}
  - {verb: 끊다, object: 숨통 목숨, moves: melee shoot, ask: which_attack}
  - {verb: $finish, has: $foe, moves: melee shoot, ask: which_attack}
  - {verb: $finish 맡다 잡다, has: 명 한명 하나 둘 나머지 왼쪽 오른쪽, moves: melee shoot, ask: unclear_trigger}
  - {verb: 되갚다 갚다 돌려주다 응수 보복, near: $shot $enemy 만큼 무기, moves: shoot melee, ask: unclear_trigger}
  - {verb: 재우다 눕히다 떨어뜨리다 떨구다 맡다, object: $enemy, moves: melee shoot, ask: unclear_trigger}
  - {verb: 재우다 기절시키다 눕히다, object: "-", near: $enemy, moves: melee defy_danger, ask: unclear_trigger}
  - {verb: 싸우다 사살 조지다 해치우다 전투 제압, unless: $feeling, moves: melee shoot, ask: unclear_trigger}
  - {verb: 끼어들다 뛰어들다 가세 합세 참전, has: 싸움 전투 난투 교전, moves: melee shoot aid, ask: which_move}
  - {verb: 밀어붙이다, moves: defy_danger melee, ask: unclear_trigger}
  - {verb: 파괴 망가뜨리다 무력화, moves: melee shoot, ask: unclear_trigger}
  - {verb: 붙다 뜨다, object: 한판 맞짱 맞다이, moves: melee shoot, ask: unclear_trigger}
  - {verb: 튀어나가다 나서다 뛰쳐나가다, said: 덤비다 붙다 죽이다, moves: melee shoot defy_danger, ask: unclear_trigger}
  - {verb: $charge, has: $foe $body 손, moves: melee defy_danger, ask: which_move}
  - {verb: $grapple, near: [$comrade 못하다 못, $about_to -게 -도록], unless_near: $enemy, moves: interfere}
  - {verb: $grapple, has: $comrade, unless_near: $enemy, moves: interfere aid melee, ask: which_move}
  - verb: $grapple
    has: $foe $bystander 멱살
    unless: 쪽
    moves: melee defy_danger
    ask: which_move
    yields: true
  - {verb: 뺏다 빼앗다 낚아채다 쳐내다, has: $gun $close_weapon 손, moves: melee defy_danger interfere, ask: which_move}
  - {verb: 틀어막다 막다, has: [입, $foe], moves: melee defy_danger, ask: which_move}
  - {verb: 탕 탕탕 빵야, when: note_verbless, unless_near: $everyday, moves: shoot, ask: unclear_act}
  - {verb: 감다 두르다, has: 목, near: $foe, moves: melee, ask: unclear_trigger}
