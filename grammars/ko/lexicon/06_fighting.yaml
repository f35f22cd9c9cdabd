frames:
  # A fighting verb in another sense.
  - {verb: 뚫다 꿰뚫다 헤치다, object: $shot 포화 화망, moves: defy_danger, approach: dex, example: "탄막 뚫고 반대편 기둥까지 냅다 뜀"}
  - {verb: 잡다 꺾다 틀다 카운터, near: [$vehicle 핸들, 미끄러지다 빙판 전복], moves: defy_danger, approach: dex,
     example: "빙판에 차 미끄러지는거 난간박기전에 카운터쳐서 잡아봄"}
  - {verb: 치다 까다 털다, object: 뻥 뻥카 구라 사기 블러핑 큰소리 공갈 야부리 허세, moves: parley defy_danger, ask: unclear_trigger,
     example: "경찰이라고 뻥카 침"}
  - {verb: 밟다 쫓다 뒤쫓다 따라붙다, object: 뒤, moves: defy_danger discern, ask: unclear_trigger, example: "브로커 뒤를 밟습니다"}
  - verb: 찌르다 찔러넣다 꽂다 넣다
    object: $money 봉투
    near: $enemy $bystander $demand
    unless: 상자 서랍 가방
    moves: parley
    example: "경비 주머니에 지폐를 찔러 넣으며 못 본 걸로 하자고 함"
  - {verb: 걸다, near: [발 다리, $comrade, 못 튀다 도망가다], unless_near: $enemy, moves: interfere,
     example: "ㅋㅋㅋ 렌 튀려는 거 발 걸어서 못 가게 함"}
  - {verb: 쳐올리다 쳐내다 밀치다, near: [$about_to, $comrade], unless_near: $enemy, moves: interfere,
     example: "라희가 쏘려는 순간 총구 쳐올려서 훼방"}
  - {verb: $strike $grapple, near: [$comrade, $about_to, 빗나가다 막다 말리다], unless_near: $enemy, moves: interfere,
     example: "현우가 선배 쏘려는거 어깨로밀어서 빗나가게함"}
  - {verb: 비틀다 꺾다 틀다 돌리다, object: 몸 허리 상체 핸들, near: $danger, moves: defy_danger, approach: dex, yields: true,
     example: "핸들 확 꺾어서 역주행 트럭 피해요"}

  # Things, and people who cannot fight back.
  - {verb: $fire, object: $fixture $scenery, unless: $enemy, moves: shoot defy_danger, ask: unclear_trigger,
     example: "천장 조명을 쏴서 깨 볼게요"}
  - {verb: $fire, instrument: 천장 허공 하늘 공중, unless: $enemy, moves: shoot parley, ask: unclear_trigger,
     example: "세온은 선배의 묘 앞에서 하늘로 조총을 세 번 쏘았다."}
  - verb: $beat $strike
    object: $fixture
    unless: $foe
    moves: defy_danger melee
    approach: str
    ask: unclear_trigger
    example: "문 어깨로 들이받아 봄"
  - {verb: $beat $strike $blade_verb $attack $finish, near: $helpless, moves: melee, ask: unclear_trigger,
     example: "묶인 포로를 걷어찬다"}

  # At range.
  - verb: $fire $beat
    object: "*"
    when: note_verbless
    unless_near: $in_game $body
    moves: shoot melee
    ask: unclear_act
    example: "로프가 반쯤 끊겼다. 아래는 31층, 위에서는 총질. 산재 처리는 되려나. 세온은 벽을 박차고 깨진 창문을 향해 몸을 던졌다."
  - {verb: $fire, moves: shoot, example: "쏩니다"}
  - {verb: 당기다 땡기다 누르다 쥐어짜다, has: 방아쇠 트리거 시위 활시위, moves: shoot, example: "세온은 종탑의 저격수를 겨누고 방아쇠를 당겻다"}
  - {verb: 놓다, object: 시위 활시위, moves: shoot, example: "세온은 시위를 놓았다. 탄소 화살이 망루의 초병을 향해 날았다."}
  - {verb: $throw, has: 밖 창밖 멀리, along: 줍다, moves: defy_danger, approach: dex, example: "터지기 직전인 수류탄 주워서 창밖으로 내던질게"}
  - {verb: 까다, object: $missile, moves: shoot, ask: unclear_act, example: "놈들 쪽으로 수류탄 까서 굴림ㅋㅋ"}
  - {verb: $discharge, has: $gun $shot, unless: $blow $close_weapon 상자, moves: shoot, example: "터렛에 철갑탄 먹임"}
  - {verb: 갈기다 긁다 퍼붓다 맞히다 맞추다, along: $gun $aim, unless: $blow $limb, moves: shoot, example: "석궁으로 맞은편 부스 경비를 쏘아 맞힌다"}
  - {verb: 긁다 쏟아붓다 퍼붓다 붓다 비우다 갈기다 박다, near: $shot, unless_near: $close_weapon $limb $blow 붙다, moves: shoot,
     example: "탄창이 빌 때까지 장갑차에 쏟아부어요"}
  - {verb: 긁다 쏟아붓다 퍼붓다 빵야 탕탕, near: $gun $aim, moves: shoot, example: "권총 뽑아서 놈한테 탕탕"}
  - {verb: 심다 대접 배달 흩날리다 안기다 때려박다 때려넣다 쑤셔박다 욱여넣다, has: [$shot, $foe $body], moves: shoot, example: "드론을 향해 납탄을 흩날린다"}
  - {verb: 쓸다 쓸어담다 꿰다 벌집 눕히다 지우다, instrument: $gun, has: $foe, moves: shoot, example: "석궁으로 보초의 목을 꿰어 버린다"}
  - {verb: 굽히다 당기다 조이다 힘주다 주다, has: 손가락 검지, near: 방아쇠 조준경 조준선 가늠쇠, moves: shoot, example: "암살자에게 조준선을 맞추고 손가락에 힘을 준다"}
  - {verb: 뿜다 토하다, object: 불 불꽃, near: [$gun, $foe], moves: shoot, example: "쌍권총을 뽑아 양쪽 경비에게 동시에 불을 뿜는다"}
  - {verb: 심다, has: $foe, near: $gun, unless: $malware, moves: shoot, example: "리볼버의 남은 여섯 발을 놈의 가슴에 차례로 심는다"}
  - {verb: 따다, object: 헤드, moves: shoot, example: "건너편 옥상 스나 헤드 땁니다"}
  - {verb: 뿜다 토하다 울부짖다 울다 짖다, along: $gun, moves: shoot,
     example: "와이퍼가 한 번 지나갈 때마다 놈이 가까워진다. 민간 차량은 없다, 지금뿐이다. \"귀 막아, 도윤.\" 말이 끝나기도 전에 세온의 산탄총이 추격자를 향해 울부짖었다."}
  - {verb: $shot $gun 탕 빵야, along: $foe $body, when: note_verbless, moves: shoot, example: "창가 놈 미간에 한 발"}
  - {verb: 만들다 내다, has: 벌집 바람구멍, moves: shoot, example: "샷건으로 복도 끝 경비봇 벌집 만들어줌ㅎ"}
  - {verb: $throw 뿌리다, object: $missile, moves: shoot, example: "표창 세 개를 닌자에게 뿌린다"}
  - {verb: $throw, object: "- $enemy @npc", along: $missile, moves: shoot, example: "놈들 쪽으로 수류탄 까서 굴림ㅋㅋ"}
  - {verb: $throw, object: $close_weapon 돌 돌멩이, near: $foe $body 향하다, moves: shoot,
     example: "계단 위 경비한테 투척 나이프 날려 봅니다"}
  - {verb: $throw 터뜨리다 터트리다 까다, object: $distraction, moves: defy_danger shoot aid, ask: which_move,
     example: "복도에 연막탄 깐다"}

  # At close quarters.
  - {verb: $beat, moves: melee, example: "후려칩니다"}
  - {verb: $plain_blow, moves: melee, example: "주먹 날림"}
  - {verb: $blow, near: $foe, moves: melee, example: "세온, 마체테 든 놈한테 태클 꽂음"}
  - {verb: 한방 한대, has: $body, along: $charge 품, when: note_verbless, moves: melee, example: "거한의 품으로 파고들어 명치에 한 방"}
  - {verb: $limb $close_weapon 한방, has: [$body, $foe], when: note_verbless, moves: melee, example: "(덤비는 용병 면상에 팔꿈치)"}
  - {verb: $deliver $strike, object: $blow, moves: melee, example: "붙어서 칼빵 놓는다"}
  - {verb: $deliver, object: $limb, goal: $body $foe, unless: 손, moves: melee, example: "경비 옆구리에 무릎을 박아 넣음"}
  - verb: $strike $blade_verb $swing
    instrument: $close_weapon $limb $blow @gear
    near: $foe $body
    moves: melee
    example: "단검으로 갱 찌름요"
  - {verb: 받다, instrument: 이마 머리 어깨, object: $body $foe, moves: melee,
     example: "허리까지 찬 물 때문에 발은 못 쓴다. 그건 저쪽도 마찬가지. 놈이 칼을 고쳐 잡는 사이 머리채를 움켜쥐고 이마로 콧대를 받아 버린다."}
  - {verb: $swing, along: $close_weapon, has: $foe $body, moves: melee, example: "놈에게 칼을 휘둘러요"}
  - {verb: $swing, object: $close_weapon $limb @gear, moves: melee, example: "노를 휘둘러 해적 옆통수를 갈깁니다"}
  - {verb: $thrust, object: $blade $bare_hands @gear, unless: $fixture 도마, moves: melee,
     example: "엉겨 붙은 놈 옆구리에 회칼 박음"}
  - {verb: $thrust 처박다 쳐박다, object: $close_weapon $limb, near: $foe $body, unless: 손, moves: melee,
     example: "전기 충격봉을 암살자 옆구리에 쑤셔 넣습니다"}
  - {verb: $lands, actor: $blow $close_weapon $limb, moves: melee, example: "세온의 칼끝이 암살자의 어깨를 파고들었다."}
  - verb: $lands
    actor: $shot
    has: $foe
    near: [$speaker, $fire]
    unless: $speaker
    despite: quiet_event
    moves: shoot
    ask: unclear_act
    example: "세온이 쏜 탄환이 유리벽 너머의 용병을 향해 날아갔다."
  - {verb: $lands, actor: $blow $blade, has: $foe, unless: $speaker, despite: quiet_event, moves: melee, ask: unclear_act,
     example: "소독약 냄새 때문에 머리가 지끈거렸다. 문을 막아선 사내는 비킬 생각이 없어 보였고, 세온도 더는 부탁할 생각이 없었다. 오른 주먹이 사내의 턱에 꽂혔다."}
  - {verb: 파고들다 노리다, along: $blade, near: [$foe, $body], unless_near: $gun, moves: melee,
     example: "마체테를 휘둘러 장기 밀매꾼 팔을 노려요"}
  - {verb: 돌리다 날리다 갖다대다 걷어내다 갈다, has: [$close_weapon $blow 발 의수, $body $foe], unless: 목, moves: melee,
     example: "달려드는 개를 발로 걷어냅니다"}
  - {verb: 묻다 담그다 밀어넣다 심다 먹이다, object: $blade, near: [$foe, $body], moves: melee, example: "칼 든 놈 배때지에 사시미 담가 버림"}
  - {verb: 접다 돌리다 뽑다 뜯다, along: $body, near: [$foe, 반대 거꾸로], moves: melee, example: "경호원의 손목을 잡아 반대로 접어 버립니다"}
  - {verb: 털다 돌리다, object: 강냉이 아구창 광대뼈 턱 턱주가리, near: $foe, moves: melee, example: "저 새끼 강냉이 털어 버림"}
  - {verb: 갈다 심다 처박다 찧다, goal: 벽 바닥 땅, near: [$foe, $body], unless: $malware, moves: melee,
     example: "의수로 놈의 머리를 잡아 벽에 갈아 버린다"}
  - {verb: $wreck, object: 손목 발목 무릎 턱 코, has: $foe, unless_near: $gun, moves: melee, example: "칼잡이 손목 작살 냄"}
  - {verb: 비틀다, object: 몸, moves: defy_danger, ask: unclear_trigger, example: "놈의 손아귀에서 몸을 비틀어 빠져나온다"}
  - {verb: $discharge, has: 두방 세방, moves: shoot melee, ask: which_attack, example: "경비 다리에 두 방 박아 줌"}
  - verb: $wreck
    object: $foe
    unless_near: $close_weapon $limb $blow $charge
    moves: melee shoot
    ask: which_attack
    example: "드론 박살내요"
  - {verb: $strike $deliver, has: 한방, near: $aim $gun, unless_near: $close_weapon $limb, moves: shoot,
     example: "다락 창문에서 마당의 용병을 겨냥해 한 방 놓습니다"}
  - {verb: 치다 걸다 하다, object: 딜, moves: parley, example: "설계도 걸고 딜 쳐볼 수 있어요?"}
  - {verb: $strike $deliver, has: 한방 딜 극딜 폭딜 대미지, unless: $body, moves: melee shoot, ask: which_attack,
     example: "두목한테 극딜 박음"}
  - {verb: 꽂다, object: 선 $plug, near: $system, moves: hack, example: "인형 목 뒤 포트에 선 꽂고 전뇌로 파고든다"}
  - {verb: 찍다 비추다, has: 레이저 포인터 좌표, near: $help 쉽다, moves: aid, example: "미나가 조준하기 쉽게 표적에 레이저 찍어서 지원합니다"}
  - {verb: $strike $blade_verb, object: $foe, moves: melee, example: "두목을 친다"}
  - {verb: $strike $blade_verb, goal: $foe $body, near: $foe, unless: 선 $plug, moves: melee,
     example: "회칼 든 아재한테 생선 상자로 뚝배기 깸"}
  - {verb: $blade_verb, has: $body, near: $foe $blade, moves: melee, example: "등 돌린 보초 뒤로 가서 목을 딴다"}
  - {verb: $strike $blade_verb, object: $body, near: $foe $close_weapon $bystander, moves: melee,
     example: "보초의 오금을 차서 무릎 꿇린다"}
  - {verb: 때리다 차다 까다 찍다 내리치다 내려치다 조르다 부러뜨리다 갈기다 찌르다 베다 쑤시다, object: $body, moves: melee, example: "공장장 뺨을 때린다"}
  - {verb: $strike $blade_verb $swing, object: "-", along: $close_weapon $blow $charge $enemy, moves: melee,
     example: "총쏘고 달려가서 칼로 찌름"}
  - {verb: 때리다 차다 찌르다 베다 내리치다 내려치다 꺾다 조르다 부러뜨리다, has: $enemy @name, moves: melee,
     example: "세온은 부러진 칼을 고쳐 쥐고 마지막 호위병의 갑옷 틈새를 찔렀다."}
  - {verb: 걸다, object: 다리 발, near: $enemy, moves: melee, example: "상대 다리를 걸어 넘어뜨리고 올라타 파운딩"}
  - {verb: 걸다, object: 다리 발, moves: interfere melee, ask: which_move, example: "세온은 뛰쳐나가려는 은재의 발을 걸어 훼방을 놓았다."}
  - {verb: $throw, object: $enemy, moves: melee, example: "깡패 아구창 날려 버릴게요"}
  - {verb: $strike $blade_verb, has: $enemy, moves: melee, ask: unclear_trigger,
     example: "[방탄모를 벗어 쥐고 달라붙는 기계화 보병의 광학 센서를 짓이긴다]"}
  - {verb: $strike $deliver, has: 한대, unless: 담배, moves: melee, ask: unclear_trigger, example: "한 대만 쳐도 되겠습니까"}
  - {verb: 찌르다 베다 때리다 내리치다 내려치다 패다 휘두르다, moves: melee, ask: unclear_trigger, example: "바로 찌를게요"}

  # An attack that does not say how.
  - {verb: $attack $finish 제압, instrument: $close_weapon $limb $blow, moves: melee, example: "작살로 해적 공격할게요"}
  - {verb: $attack, along: $gun $aim 원거리 멀리, unless_near: $close_weapon, moves: shoot,
     example: "세온이 레일건을 어깨에 얹고 무인 공격기를 요격한다."}
  - verb: $attack $charge
    along: $close_weapon $blow $bare_hands
    unless_near: $gun
    moves: melee
    yields: true
    example: "저 강화병한테 총검 돌격 해도 됨?"
  - {verb: $attack, moves: melee shoot, ask: which_attack, example: "공격이요"}
  - verb: $aim 올리다 맞추다
    has: [$gun $aim, $enemy $bystander]
    unless_near: $fire $demand
    moves: shoot parley
    ask: unclear_act
    example: "딜러 이마에 총을 겨눈다"
  - {verb: 노리다, object: "*", unless: 기회 틈 때 타이밍 할인, moves: shoot melee, ask: unclear_act, example: "두목을 노립니다"}
  - {verb: 끊다, object: 숨통 목숨, moves: melee shoot, ask: which_attack, example: "(암살자의 숨통을 끊으러 간다)"}
  - {verb: $finish, has: $foe, moves: melee shoot, ask: which_attack, example: "드론 처리함"}
  - {verb: $finish 맡다 잡다, has: 명 한명 하나 둘 나머지 왼쪽 오른쪽, moves: melee shoot, ask: unclear_trigger, example: "왼쪽 놈은 내가 맡음"}
  - {verb: 되갚다 갚다 돌려주다 응수 보복, near: $shot $enemy 만큼 무기, moves: shoot melee, ask: unclear_trigger,
     example: "받은 만큼 돌려준다"}
  - {verb: 재우다 눕히다 떨어뜨리다 떨구다 맡다, object: $enemy, moves: melee shoot, ask: unclear_trigger, example: "놈을 눕힙니다"}
  - {verb: 싸우다 사살 조지다 해치우다 전투 제압, unless: $feeling, moves: melee shoot, ask: unclear_trigger, example: "전투 개시"}
  - {verb: 끼어들다 뛰어들다 가세 합세 참전, has: 싸움 전투 난투 교전, moves: melee shoot aid, ask: which_move, example: "싸움에 끼어듭니다"}
  - {verb: 밀어붙이다, moves: defy_danger melee, ask: unclear_trigger, example: "근력으로 밀어붙임"}
  - {verb: 파괴 망가뜨리다 무력화, moves: melee shoot, ask: unclear_trigger, example: "코어를 파괴하겠습니다"}
  - {verb: $charge, has: $foe $body 손, moves: melee defy_danger, ask: which_move, example: "거한의 품으로 파고들어 명치에 한 방"}
  - {verb: $grapple, near: [$comrade 못하다 못, $about_to -게 -도록], unless_near: $enemy, moves: interfere,
     example: "뛰쳐나가려는 민재 군장을 붙잡음"}
  - {verb: $grapple, has: $comrade, unless_near: $enemy, moves: interfere aid melee, ask: which_move,
     example: "렌 팔 붙잡음"}
  - verb: $grapple
    has: $foe $bystander 멱살
    unless: 쪽
    moves: melee defy_danger
    ask: which_move
    yields: true
    example: "걔 총 뺏을래요"
  - {verb: 탕 탕탕 빵야, when: note_verbless, unless_near: $everyday, moves: shoot, ask: unclear_act, example: "탕! (사격)"}
  - {verb: 감다 두르다, has: 목, near: $foe, moves: melee, ask: unclear_trigger, example: "맞서는 경비 목에 팔 감고 조릅니다"}
