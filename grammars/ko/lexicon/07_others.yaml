# What is done for, against and to other people.

frames:
  # Getting in a comrade's way comes before guarding, since both are 막다.
  - {verb: 놓다 걸다 치다, object: 훼방 딴지 어깃장 초 깽판 겐세이 견세이 트롤링 파투 파토, moves: interfere, example: "하람한테 훼방을 놓는다"}
  - {verb: 깨다 끼얹다 뿌리다, object: 산통 판 찬물 재 고춧가루, near: $comrade 일부러, moves: interfere, example: "태오의 협상에 슬쩍 재를 뿌린다"}
  - verb: $hinder $block $grapple $spoil
    near: [못하다 못 없다, -게 -도록]
    unless_near: $enemy $ward 닿다 맞다 다치다
    moves: interfere
    example: "현수 못하게 말려도돼요?"
  - {verb: "*", near: [못, -게 -도록, 해킹 사격 협상 조준], unless_near: $enemy, moves: interfere, ask: unclear_act,
     example: "소라 해킹 못 하게 회선에 잡음 흘림"}
  - {verb: 가로막다 막아서다 쳐내다, near: $about_to, unless_near: $enemy $ward $danger, moves: interfere,
     example: "세온은 레버를 당기려는 하루의 앞을 가로막고 팔을 쳐냈다."}
  - {verb: $hinder, near: $about_to, unless_near: $enemy, moves: interfere, example: "라희가 쏘려는 순간 총구 쳐올려서 훼방"}
  - {verb: $block $grapple, near: [$about_to, $comrade], unless_near: $enemy, moves: interfere,
     example: "재하가 하려는 일을 막아 보아도 됩니까?"}
  - {verb: $block $spoil, has: 해킹 조준 겨냥 협상 흥정 설득 사격 작업 접속, unless_near: $enemy, moves: interfere,
     example: "렌의 조준을 흐트러뜨리려고 팔을 민다"}

  # Defend.
  - {verb: 버티다, near: $peril $ordeal, unless: 문 입구 통로 길목 복도 계단 앞, unless_near: $ward $comrade, moves: defy_danger, approach: con,
     example: "고문 악으로 깡으로 버팀"}
  - {verb: $protect $block 맞다 받다, has: 대신, near: $in_game $comrade $ward, moves: defend, example: "유나 대신 총알을 맞아 줍니다"}
  - {verb: $protect, near: $in_game $ward, moves: defend, example: "방어 +체 꼬마 지키기"}
  - {verb: 보호 탱킹 몸빵, near: $comrade $stat, moves: defend, example: "쓰러진 동료 위로 몸을 덮어 보호함"}
  - {verb: $protect, object: $comrade, moves: defend, example: "방어 +체 도하 지킬게요"}
  - {verb: $protect, has: 밤새 밤 하루 종일, moves: defend make_camp discern, ask: unclear_trigger,
     example: "차 안에서 밤새 그 집 앞을 지키겠습니다."}
  - {verb: $protect, object: $post, unless: 자리, moves: defend, example: "진지 고수. 방어 +체"}
  - {verb: 되다 삼다 들다 세우다 펼치다 전개 나서다, has: 방패 실드 방패막이, near: $ward $comrade 앞, moves: defend,
     example: "방패를 세워 부상자를 가린다"}
  - {verb: 되다, has: 방패 방패막이 엄폐물, despite: quiet_event, moves: defend, example: "의뢰인의 방패가 되어 줍니다"}
  - verb: 버티다
    has: $danger 깡 악 근성 오기
    unless: $post $enemy
    unless_near: $ward $comrade
    moves: defy_danger
    approach: con
    example: "전기 충격 깡으로 버티기 +체"
  - {verb: $block, has: 몸 온몸 방패 실드 등, moves: defend, example: "박사를 몸으로 가리면서 추격대한테 응사"}
  - {verb: 받아내다 떠받치다, near: $crush, unless_near: $comrade $ward, moves: defy_danger, approach: str,
     example: "덮쳐오는 금고문 근력으로 받아냄"}
  - {verb: $block, has: $post, unless: 얼굴 눈 입, near: $in_game $ward, moves: defend, example: "증인 앞을 막아서면서 응사한다"}
  - {verb: $block, near: $ward, moves: defend, example: "방패를 세워 부상자를 가린다"}
  - {verb: $block, has: $danger $armed, near: $comrade, moves: defend, example: "은재한테 가는 공격 제가 막아줄게요"}
  - {verb: $block, when: note_favour, has: 앞 대신 $danger, moves: defend, example: "유나 맞고있으니까 내가앞에서 막아줌"}
  - {verb: 가로막다 막아서다, has: [사이, $enemy], moves: defend, example: "세온은 습격자들과 생명 유지 장치 사이를 가로막고 서서 한 치도 내주지 않았다."}
  - {verb: 막다 받다 쳐내다 튕겨내다, has: $shot 공격, near: [$ward $comrade @someone, 오다 날아오다 향하다 날아들다], moves: defend,
     example: "제가 탱킹함 렌한테 오는 공격 다 받을게요"}
  - {verb: 가리다 막다 덮다, when: note_favour ask_favour, near: $danger $armed, moves: defend,
     example: "작살 날아오는 쪽에 서서 은비를 가려 준다"}
  - {verb: 덮다 덮어주다 가리다, near: [$ward $comrade, $danger], moves: defend, example: "*쓰러진 태욱 위로 몸을 덮어 총탄을 막는다*"}
  - {verb: $shield, has: $ward $comrade, near: $danger $enemy, moves: defend, yields: true,
     example: "아이를 품에 안고 파편을 등으로 받는다"}
  - {verb: 서다 나서다 끼어들다, has: 앞 사이, near: [$ward $comrade, $danger $armed], moves: defend, yields: true,
     example: "유나 앞에서 몸빵 섭니다 총알 제가 맞음"}
  - {verb: 끼우다 넣다 밀어넣다 던지다 들이밀다 세우다, has: [몸 등 어깨, 사이 앞], near: [$ward $comrade, $in_game], moves: defend,
     example: "세온은 소녀와 총구 사이에 제 몸을 끼워 넣었다."}
  - {verb: 받다, has: $armed, when: note_favour, near: [$ward $comrade, 가다 오다 날아오다], moves: defend,
     example: "박사한테 가는 칼 팔로 받아 줌"}
  - {verb: 되다, has: [인간, 방벽 방패], despite: quiet_event, moves: defend,
     example: "세온은 총탄이 날아드는 후송 헬기와 적 사이에 서서 인간 방벽이 되었다."}
  - {verb: 되다, has: [벽 방벽 울타리, $ward $comrade], despite: quiet_event, moves: defend, example: "방패를 땅에 박고 피난민들의 벽이 된다"}
  - {verb: 받다 맞다, instrument: 등 몸 온몸, near: [$ward $comrade, $danger], moves: defend,
     example: "아이를 품에 안고 파편을 등으로 받는다"}
  - {verb: $protect, object: "*", moves: defend, ask: unclear_trigger, example: "방어+체 호송차 지킴"}
  - {verb: $block, has: $danger $enemy $armed, moves: defend defy_danger, ask: which_move,
     example: "뒤에서 보초 입을 틀어막고 끌고 갑니다"}
  - {verb: 막다, object: "-", moves: defend defy_danger, ask: which_move, example: "막을게요"}
  - {verb: $block, has: $post, moves: defend interfere, ask: unclear_trigger, example: "도경이 앞 가로막음"}
  - {verb: 서다 붙다, has: [앞 곁 옆, $ward $comrade], moves: defend aid, ask: unclear_trigger, example: "렌 옆에 붙어 있을게요"}
  - {verb: 맡다, has: 문 입구 앞 복도 계단 후미 측면, moves: defend discern, ask: which_move, example: "문 앞은 제가 맡겠습니다"}
  - {verb: 지혈 응급처치 심폐소생술, moves: aid defy_danger, ask: unclear_trigger, example: "다희 상처 급하게 지혈해요"}
  - {verb: 봐주다 맡다 경계 받치다, has: 뒤 등 후방 옆, moves: aid defend, ask: which_move, example: "만수 뒤 봐줄게"}
  - {verb: 서다 맡다, object: 경계 보초 망, moves: defend discern, ask: which_move, example: "후방 경계는 내가 선다."}
  - {verb: $cover, moves: aid defend shoot, ask: which_move, example: "라희 엄호함"}

  # Aid.
  - {verb: $help, near: $effort @move -게 -도록, moves: aid, example: "하람의 해킹을 거든다"}
  - {verb: $help, has: $comrade, unless_near: "@unknown", moves: aid, example: "소라한테 가세함"}
  - {verb: $help, moves: aid, ask: unclear_trigger, example: "돕겠습니다"}
  - {verb: 싣다 실어주다 보태다 합치다 주다 빌려주다, object: 힘 손 도움, unless: $body, moves: aid,
     example: "세온은 방벽을 뚫는 태오에게 연산 자원을 보태 힘을 실어 주었다."}
  - {verb: 잡다 넣다 치다 붙이다, object: 바람 추임새 양념 살, near: $urge $coerce @move 거짓말 구라, moves: aid,
     example: "소라 협상하는거 바람잡아서 도와줌ㅋㅋ"}
  - {verb: 치다, object: 맞장구, near: $urge $coerce 거짓말 구라, moves: aid, example: "동료가 설득하는 옆에서 맞장구를 쳐 준다"}
  - verb: "*"
    when: note_favour
    near: [-게 -도록 동안 거 것, $comrade, $effort]
    unless_near: 못하다 못
    moves: aid
    yields: true
    example: "지후 담 넘는 거 밑에서 발 받쳐줌"
  - verb: 불러주다 알려주다 비춰주다 받쳐주다 잡아주다 찍어주다 띄워주다 짚어주다
    near: [-게 -도록 동안, $comrade $in_game $system 따다 풀다]
    moves: aid
    example: "렌이 담을 넘도록 발을 받쳐 줘요"
  - {verb: 끌다 돌리다 분산 유인, has: 시선 주의 어그로 관심 이목, moves: aid defy_danger, ask: which_move, example: "내가 시선 끌게"}
  - {verb: 부축 받쳐주다 맞장구, moves: aid defend, ask: unclear_trigger, example: "유나를 부축해 준다"}
  - verb: 확보 잡다 붙들다 받치다 당기다 비추다
    when: note_favour
    near: [$comrade, $effort]
    moves: aid
    ask: unclear_trigger
    example: "세온은 빙벽을 오르는 현우의 로프를 허리에 감고 단단히 확보해 주었다."
  - {verb: 밀다 당기다 들다 붙다 버티다, has: 같이 함께, moves: aid, ask: unclear_trigger, example: "나도 같이 밀게요"}

  # It may be either.
  - verb: "*"
    has: [못 못하다, -게]
    despite: quiet_negated quiet_not_doing
    moves: interfere defend
    ask: which_move
    example: "태오 오빠 못 가게 할래요"
  - {verb: 뻗다 내밀다 잡다 끌어올리다 건지다, has: $comrade, near: $danger 빠지다, moves: aid defy_danger, ask: which_move,
     example: "물에 빠진 렌을 끌어올린다"}
  - {verb: $hinder 막아서다 가로막다, unless: $system, moves: interfere defend, ask: which_move, example: "렌을 말립니다"}

  # Parley needs leverage, in the telling or in the speech.
  - {verb: 협박 매수 회유 공갈 겁박 으르다 을러대다 위협, moves: parley, example: "협박합니다"}
  - {verb: $coerce, near: $leverage $enemy $bystander $demand, moves: parley, example: "촌장한테 거래 걸어봐도 되려나요"}
  - {verb: 놓다, object: 으름장 엄포, moves: parley, example: "사진을 뿌리겠다고 으름장을 놓습니다"}
  - {verb: $offer, object: 뇌물 뒷돈 웃돈 조건 거래 딜, moves: parley, example: "교도관한테 뇌물 먹여 봐도 될까"}
  - {verb: $urge, unless: $feeling 배 속, near: $leverage 들먹이다 테니, moves: parley, example: "면책 걸고 증언하라고 꼬심"}
  - {verb: 쪼다 낚다 죄다 조르다 받아내다 얻어내다, near: [미끼 빌미 대가 조건 -라고 -으라고, $leverage $demand], moves: parley,
     example: "좀 깎아 달라고 졸라요"}
  - {verb: $urge, said: $leverage, moves: parley, example: "\"무허가 시술 열두 건. 눈감아 줄 테니까 환자 명부 줘.\" (의사를 압박한다)"}
  - {verb: $offer $aim 대다, has: $leverage, said: $demand -면 -으면 대신, moves: parley, yields: true,
     example: "\"빚은 내가 갚아 줄게. 대신 배 열쇠 줘.\" (선장에게 크레딧 칩을 내민다)"}
  - {verb: $offer $aim 대다, has: $leverage, near: -라고 -으라고 -라며 -자고, moves: parley, example: "면책 걸고 증언하라고 꼬심"}
  - {verb: $urge $speak, near: [-면 -으면, -다고 -ㄴ다고 -는다고 -다며, $leverage $demand], moves: parley,
     example: "장부를 들이밀고 협조하지 않으면 검찰로 간다고 말한다"}
  - verb: "*"
    near: [테니 테 터 대신 대가, -라고 -으라고 -자고 -라며]
    despite: quiet_background
    moves: parley
    yields: true
    example: "빚을 없애 줄 테니 배를 빌려 달라고 한다"
  - {verb: 내밀다 건네다 들이밀다 내걸다 보여주다 흔들다, object: "*", near: [-자고 -라고 -으라고, $demand 바꾸다 맞바꾸다], moves: parley,
     example: "선원에게 금시계를 내밀며 구명정 자리 하나와 바꾸자고 합니다."}
  - {verb: $offer, has: $leverage, near: [$demand, $enemy $bystander], moves: parley,
     example: "문지기한테 돈 좀 찔러 주고 들여보내 달라 함"}
  - {verb: 넣다, has: [칩 $money, 주머니], near: $demand, moves: parley, example: "문지기 주머니에 칩 넣어 주면서 VIP실 들여보내 달라고 함"}
  - {verb: 찔러주다 쥐여주다 쥐어주다, near: $demand, moves: parley, example: "경비한테 오천 찔러주고 뒷문 열라고 함"}
  - {verb: $display, has: $leverage, said: -면 -으면 대신 조건 맞바꾸다 교환, moves: parley,
     example: "\"이 녹음이 두목 귀에 들어가는 게 싫으면 접선 장소를 대.\" (녹음기를 탁자에 올린다)"}
  - verb: $offer
    has: [가짜 위조, 신분증 배지 영장 명함 출입증]
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
    example: "\"본사에서 나왔습니다.\" (위조 명함을 내민다)"
  - {verb: $display 열다, said: 테니 테 터 대신 조건 바꾸다 대가, moves: parley, ask: unclear_trigger,
     example: "\"순정 인공 심장이에요. 따님한테 필요하죠? 출입증이랑 바꿔요.\" (냉각 상자를 연구원 앞에 열어 보입니다)"}
  - {verb: $display, has: $leverage, said: $demand, moves: parley, ask: unclear_trigger,
     example: "세온은 녹음기를 내려놓았다. 의사의 얼굴이 하얘졌다. \"지하 비밀번호만 말해요. 그럼 증인 보호에 넣어 드리죠.\" 그녀는 사면을 미끼로 그를 몰아붙였다."}
  - {verb: 들이밀다 들이대다 흔들다 찔러주다 쥐여주다 쥐어주다, has: $leverage, moves: parley, ask: unclear_trigger,
     example: "돈 좀 쥐여주고 물어봐도 될까여"}
  - {verb: 보여주다 내보이다, object: 배지 영장 권총집 $gun $money, moves: parley, ask: unclear_trigger, example: "배지를 슬쩍 보여 준다"}
  - {verb: $speak $urge $offer, near: [-라고 -으라고 -라며 -자고, $money], moves: parley, example: "돈다발을 흔들며 문을 열라고 한다"}
  - {verb: $speak $urge 울다 빌다 조르다, near: [-라고 -으라고 -라며 -자고, $demand], moves: parley, ask: unclear_trigger,
     example: "한번만 봐달라고 울어요"}
  - {verb: $speak, near: [$leverage, $demand, $enemy $bystander], moves: parley, ask: unclear_trigger,
     example: "수문지기한테 뒷돈 먹여서 통과시켜 달라 할게"}
  - {verb: $coerce $press, moves: parley defy_danger, ask: unclear_trigger, example: "의사 추궁해요"}
  - verb: "@speech"
    when: quiet_speech
    said: [-면 -으면 대신 테니, 주다 드리다 봐주다 눈감다 살리다 풀어주다 보장 끝 끝장 날아가다 후회 폭로, $yielding]
    moves: parley
    ask: unclear_trigger
    example: "\"셋 셀 동안 안 비키면 이 가게 오늘로 끝이야.\""
  - {verb: 주다 깎다 쓰다 써보다, object: 겁 값 미인계, moves: parley, ask: unclear_trigger, example: "미인계를 써 봅니다"}
  - {verb: 떠보다 캐묻다, moves: discern parley, ask: which_move, example: "혹시 저 말 진짜인지 떠볼 수 있을까요"}
  - {verb: 뻗다 내밀다, object: 손, near: $danger, moves: aid defy_danger, ask: which_move,
     example: "끊어지는 와이어에서 난간으로 손을 뻗어 매달린다"}
