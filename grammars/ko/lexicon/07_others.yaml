# What is done for, against and to other people.

frames:
  # Getting in a comrade's way comes before guarding, since both are 막다.
  - {verb: 놓다 걸다 치다, object: 훼방 딴지 어깃장 초 깽판 겐세이 견세이 트롤링 파투 파토, moves: interfere}
  - {verb: 깨다 끼얹다 뿌리다, object: 산통 판 찬물 재 고춧가루, near: $comrade 일부러, moves: interfere}
  - {verb: 훼방 훼방놓다 딴지 방해공작, moves: interfere}
  - verb: $hinder $block $grapple $spoil
    near: [못하다 못 없다, -게 -도록]
    unless_near: $enemy $ward 닿다 맞다 다치다
    moves: interfere
  - {verb: $hinder 막다 가로막다 막아서다 차단, when: note_their_deed, unless_near: $enemy $danger, moves: interfere}
  - {verb: "*", near: [못, -게 -도록, 해킹 사격 협상 조준], unless_near: $enemy, moves: interfere, ask: unclear_act}
  - verb: 망치다 흐트러뜨리다 그르치다 빗나가다 깨다
    near: [$comrade, $aim $urge $coerce @move 집중 작업]
    unless_near: $enemy
    moves: interfere
  - {verb: 가로막다 막아서다 쳐내다, near: $about_to, unless_near: $enemy $ward $danger, moves: interfere}
  - {verb: $hinder, near: $about_to, unless_near: $enemy, moves: interfere}
  - {verb: $block $grapple, near: [$about_to, $comrade], unless_near: $enemy, moves: interfere}
  - {verb: $block $spoil, has: 해킹 조준 겨냥 협상 흥정 설득 사격 작업 접속, unless_near: $enemy, moves: interfere}

  # Defend.
  - {verb: 버티다, near: $peril $ordeal, unless: 문 입구 통로 길목 복도 계단 앞, unless_near: $ward $comrade, moves: defy_danger, approach: con}
  - {verb: $protect $block 맞다 받다, has: 대신, near: $in_game $comrade $ward, moves: defend}
  - {verb: 감싸다 감싸안다, unless_near: $in_game 몸 온몸 $comrade, moves: defend, ask: unclear_trigger}
  - {verb: $protect, near: $in_game $ward, moves: defend}
  - {verb: $protect, along: $comrade, has: 몸 온몸, moves: defend}
  - {verb: 보호 탱킹 몸빵, near: $comrade $stat, moves: defend}
  - {verb: $protect, object: $comrade, moves: defend}
  - {verb: $protect, has: 밤새 밤 하루 종일, moves: defend make_camp discern, ask: unclear_trigger}
  - {verb: $protect, object: $post, unless: 자리, moves: defend}
  - {verb: 되다 삼다 들다 세우다 펼치다 전개 나서다, has: 방패 실드 방패막이, near: $ward $comrade 앞, moves: defend}
  - {verb: 되다, has: 방패 방패막이 엄폐물, despite: quiet_event, moves: defend}
  - verb: 버티다
    has: $danger 깡 악 근성 오기
    unless: $post $enemy
    unless_near: $ward $comrade
    moves: defy_danger
    approach: con
  - {verb: 버티다, has: 몸 온몸 맨몸, unless_near: $ward $comrade 앞, moves: defy_danger defend, ask: which_move}
  - {verb: $block, has: 몸 온몸 방패 실드 등, moves: defend}
  - {verb: 받아내다 떠받치다, near: $crush, unless_near: $comrade $ward, moves: defy_danger, approach: str}
  - {verb: $block, has: $post, unless: 얼굴 눈 입, near: $in_game $ward, moves: defend}
  - {verb: 막다 막아서다 가로막다, near: [$comrade, $enemy, 달려들다 덤비다 노리다 덮치다], moves: defend}
  - {verb: $block, near: $ward, moves: defend}
  - {verb: $block, has: $danger $armed, near: $comrade, moves: defend}
  - {verb: $block, when: note_favour, has: 앞 대신 $danger, moves: defend}
  - {verb: 가로막다 막아서다, has: [사이, $enemy], moves: defend}
  - {verb: 막다 받다 쳐내다 튕겨내다, has: $shot 공격, near: [$ward $comrade @someone, 오다 날아오다 향하다 날아들다], moves: defend}
  - {verb: 받아내다 막아내다, has: $danger, moves: defend}
  - {verb: 가리다 막다 덮다, when: note_favour ask_favour, near: $danger $armed, moves: defend}
  - {verb: 덮다 덮어주다 가리다, near: [$ward $comrade, $danger], moves: defend}
  - {verb: $shield, has: $ward $comrade, near: $danger $enemy, moves: defend, yields: true}
  - {verb: 서다 나서다 끼어들다, has: 앞 사이, near: [$ward $comrade, $danger $armed], moves: defend, yields: true}
  - {verb: 끼우다 넣다 밀어넣다 던지다 들이밀다 세우다, has: [몸 등 어깨, 사이 앞], near: [$ward $comrade, $in_game], moves: defend}
  - {verb: 받다, has: $armed, when: note_favour, near: [$ward $comrade, 가다 오다 날아오다], moves: defend}
  - {verb: 되다, has: [인간, 방벽 방패], despite: quiet_event, moves: defend}
  - {verb: 되다, has: [벽 방벽 울타리, $ward $comrade], despite: quiet_event, moves: defend}
  - {verb: 받다 맞다, instrument: 등 몸 온몸, near: [$ward $comrade, $danger], moves: defend}
  - {verb: 취하다 잡다 갖추다, has: [방어 가드, 자세 태세], moves: defend}
  - {verb: $protect, object: "*", moves: defend, ask: unclear_trigger}
  - {verb: 탱킹 몸빵, moves: defend defy_danger, ask: which_move}
  - {verb: $block, has: $danger $enemy $armed, moves: defend defy_danger, ask: which_move}
  - {verb: 막다, object: "-", moves: defend defy_danger, ask: which_move}
  - {verb: $block, has: $post, moves: defend interfere, ask: unclear_trigger}
  - {verb: 세우다 숨기다 보내다, has: 뒤, near: $ward, moves: defend, ask: unclear_trigger}
  - {verb: 누르다 감다 지혈 치료 응급처치, has: 상처 붕대 피, when: note_favour, moves: aid, ask: unclear_trigger}
  - {verb: 서다 붙다, has: [앞 곁 옆, $ward $comrade], moves: defend aid, ask: unclear_trigger}
  - {verb: 올리다 들다 세우다 펼치다 전개, object: 방패 실드, moves: defend defy_danger, ask: unclear_trigger}
  - {verb: 맡다, has: 문 입구 앞 복도 계단 후미 측면, moves: defend discern, ask: which_move}
  - {verb: 지혈 응급처치 심폐소생술, moves: aid defy_danger, ask: unclear_trigger}
  - {verb: 봐주다 맡다 경계 받치다, has: 뒤 등 후방 옆, moves: aid defend, ask: which_move}
  - {verb: 서다 맡다, object: 경계 보초 망, moves: defend discern, ask: which_move}
  - {verb: $cover, moves: aid defend shoot, ask: which_move}

  # Aid.
  - {verb: $help, object: $ward $enemy, unless: $comrade, moves: aid defend, ask: unclear_trigger}
  - {verb: 도움, when: note_verbless, unless_near: 같이 함께}
  - {verb: $help, near: $effort @move -게 -도록, moves: aid}
  - {verb: $help, has: $comrade, unless_near: "@unknown", moves: aid}
  - {verb: $help, moves: aid, ask: unclear_trigger}
  - {verb: 싣다 실어주다 보태다 합치다 주다 빌려주다, object: 힘 손 도움, unless: $body, moves: aid}
  - {verb: 잡다 넣다 치다 붙이다, object: 바람 추임새 양념 살, near: $urge $coerce @move 거짓말 구라, moves: aid}
  - {verb: 치다, object: 맞장구, near: $urge $coerce 거짓말 구라, moves: aid}
  - verb: "*"
    when: note_favour
    near: [-게 -도록 동안 거 것, $comrade, $effort]
    unless_near: 못하다 못
    moves: aid
    yields: true
  - verb: 불러주다 알려주다 비춰주다 받쳐주다 잡아주다 찍어주다 띄워주다 짚어주다
    near: [-게 -도록 동안, $comrade $in_game $system 따다 풀다]
    moves: aid
  - {verb: 끌다 돌리다 분산 유인, has: 시선 주의 어그로 관심 이목, moves: aid defy_danger, ask: which_move}
  - verb: 끌다 업다 들쳐업다 둘러메다 끌어내다
    has: $comrade $ward
    near: 쓰러지다 다치다 $danger
    moves: aid defend defy_danger
    ask: which_move
  - {verb: 부축 받쳐주다 맞장구, moves: aid defend, ask: unclear_trigger}
  - verb: 확보 잡다 붙들다 받치다 당기다 비추다
    when: note_favour
    near: [$comrade, $effort]
    moves: aid
    ask: unclear_trigger
  - {verb: 밀다 당기다 들다 붙다 버티다, has: 같이 함께, moves: aid, ask: unclear_trigger}

  # It may be either.
  - verb: "*"
    has: [못 못하다, -게]
    despite: quiet_negated quiet_not_doing
    moves: interfere defend
    ask: which_move
  - {verb: 뻗다 내밀다 잡다 끌어올리다 건지다, has: $comrade, near: $danger 빠지다, moves: aid defy_danger, ask: which_move}
  - verb: $block
    unless: $fixture
    near: $about_to
    unless_near: $enemy $crush
    moves: interfere defend
    ask: which_move
  - {verb: $hinder $block $grapple, has: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: 숨기다 감추다 치우다 빼돌리다 잠그다, has: [$comrade, 몰래], moves: interfere defy_danger, ask: unclear_trigger}
  - {verb: $hinder 막아서다 가로막다, unless: $system, moves: interfere defend, ask: which_move}

  # Parley needs leverage, in the telling or in the speech.
  - {verb: 협박 매수 회유 공갈 겁박 으르다 을러대다 위협, moves: parley}
  - {verb: $coerce, near: $leverage $enemy $bystander $demand, moves: parley}
  - {verb: 놓다, object: 으름장 엄포, moves: parley}
  - {verb: $offer, object: 뇌물 뒷돈 웃돈 조건 거래 딜, moves: parley}
  - {verb: $urge, unless: $feeling 배 속, near: $leverage 들먹이다 테니, moves: parley}
  - {verb: 쪼다 낚다 죄다 조르다 받아내다 얻어내다, near: [미끼 빌미 대가 조건 -라고 -으라고, $leverage $demand], moves: parley}
  - {verb: $urge, said: $leverage, moves: parley}
  - {verb: $offer $aim 대다, has: $leverage, said: $demand -면 -으면 대신, moves: parley, yields: true}
  - {verb: $offer $aim 대다, has: $leverage, near: -라고 -으라고 -라며 -자고, moves: parley}
  - {verb: $urge $speak, near: [-면 -으면, -다고 -ㄴ다고 -는다고 -다며, $leverage $demand], moves: parley}
  - verb: "*"
    near: [테니 테 터 대신 대가, -라고 -으라고 -자고 -라며]
    despite: quiet_background
    moves: parley
    yields: true
  - {verb: 내밀다 건네다 들이밀다 내걸다 보여주다 흔들다, object: "*", near: [-자고 -라고 -으라고, $demand 바꾸다 맞바꾸다], moves: parley}
  - {verb: $offer, has: $leverage, near: [$demand, $enemy $bystander], moves: parley}
  - {verb: 넣다, has: [칩 $money, 주머니], near: $demand, moves: parley}
  - {verb: 찔러주다 쥐여주다 쥐어주다, near: $demand, moves: parley}
  - {verb: $offer, has: $money, near: $enemy, moves: parley}
  - {verb: $display, has: $leverage, said: -면 -으면 대신 조건 맞바꾸다 교환, moves: parley}
  - verb: $offer
    has: [가짜 위조, 신분증 배지 영장 명함 출입증]
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
  - {verb: $display 열다, said: 테니 테 터 대신 조건 바꾸다 대가, moves: parley, ask: unclear_trigger}
  - {verb: $display, has: $leverage, said: $demand, moves: parley, ask: unclear_trigger}
  - {verb: 들이밀다 들이대다 흔들다 찔러주다 쥐여주다 쥐어주다, has: $leverage, moves: parley, ask: unclear_trigger}
  - {verb: 보여주다 내보이다, object: 배지 영장 권총집 $gun $money, moves: parley, ask: unclear_trigger}
  - {verb: $speak $urge $offer, near: [-라고 -으라고 -라며 -자고, $money], moves: parley}
  - {verb: $speak $urge 울다 빌다 조르다, near: [-라고 -으라고 -라며 -자고, $demand], moves: parley, ask: unclear_trigger}
  - {verb: $speak, near: [$leverage, $demand, $enemy $bystander], moves: parley, ask: unclear_trigger}
  - {verb: $coerce $press, moves: parley defy_danger, ask: unclear_trigger}
  - verb: "@speech"
    when: quiet_speech
    said: [-면 -으면 대신 테니, 주다 드리다 봐주다 눈감다 살리다 풀어주다 보장 끝 끝장 날아가다 후회 폭로, $yielding]
    moves: parley
    ask: unclear_trigger
  - {verb: 주다 깎다 쓰다 써보다, object: 겁 값 미인계, moves: parley, ask: unclear_trigger}
  - {verb: 해결 보다 때우다 사다 구워삶다 입막음, instrument: $money, near: 해결 입 입막음 침묵, moves: parley, ask: unclear_trigger}
  - {verb: 내려놓다 올려놓다 놓다, has: [$gun $blade, 탁자 테이블 책상], said: 생각 $demand, moves: parley, ask: unclear_trigger}
  - {verb: 보다 치다, object: 쇼부, moves: parley}
  - {verb: 떠보다 캐묻다, moves: discern parley, ask: which_move}
  - {verb: $speak, near: -자고, when: ask_permission, moves: parley, ask: permission}
  - {verb: 뻗다 내밀다, object: 손, near: $danger, moves: aid defy_danger, ask: which_move}
