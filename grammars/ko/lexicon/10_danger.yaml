# Acting in spite of danger. Some of these yield, since a leap is often only the way to a blow.

frames:
  - {verb: $dodge, has: $danger $watch $vehicle $armed, moves: defy_danger, approach: dex, example: "미사일 피할게요"}
  - {verb: 피하다 따돌리다, near: $in_game $tumble $throw 옆, moves: defy_danger, approach: dex, example: "터렛 총알 굴러서 피햄"}
  - {verb: 피하다 회피 dodge, object: "-", moves: defy_danger, approach: dex, example: "피합니다"}
  - verb: 날리다 던지다 굴리다 솟구치다 띄우다
    object: 몸
    near: $danger
    unless_near: $ward
    moves: defy_danger
    approach: dex
    example: "산소통 터지기전에 몸날려서 피햄"
  - {verb: 날리다 던지다 굴리다 피하다, object: 몸, moves: defy_danger, approach: dex, yields: true,
     example: "쓰러지는 선반 피해 옆으로 몸 던질게"}
  - verb: 빼다 빼내다 숨기다 감추다 밀어넣다 끌어올리다 낮추다
    object: 몸 기척
    near: $danger $watch
    moves: defy_danger
    approach: dex
    yields: true
    example: "쏟아지는 파편 사이로 몸을 빼낸다"
  - {verb: 젖히다 빠지다 흘리다, has: 상체 고개 백스텝, near: $close_weapon $blow, moves: defy_danger, approach: dex,
     example: "칼 들어오는 거 백스텝으로 빠짐"}
  - {verb: 말다 접다 통과 밀어넣다, object: 몸, near: $peril 총알, moves: defy_danger, approach: dex,
     example: "총알이 귓가를 스치는 가운데 기둥 뒤로 몸을 말아 넣는다"}
  - {verb: $rush, has: 지그재그, near: $enemy $gun, moves: defy_danger, approach: dex, example: "드론의 사선에서 벗어나려 지그재그로 내뺀다"}
  - {verb: 데굴데굴 후다닥 휙, near: $danger, moves: defy_danger, approach: dex, example: "으악 트럭 덮치기 전에 옆으로 데굴데굴"}
  - {verb: $tumble $dodge $rush $sneak, near: $peril, moves: defy_danger, approach: dex, example: "급류 헤엄쳐서 건넙니다"}
  - verb: $tumble $dodge $rush $sneak
    near: $danger
    unless: 길
    moves: defy_danger
    approach: dex
    yields: true
    example: "터렛 총알 굴러서 피햄"
  - verb: $veer
    has: 몸 고개 상체 허리 자세 핸들 액셀 조종간 옆 $vehicle $danger $armed
    near: $danger
    unless: 해머 공이
    moves: defy_danger
    approach: dex
    yields: true
    example: "날아오는 주먹을 더킹으로 흘림"
  - {verb: $leap, unless: $foe, near: $peril $height, moves: defy_danger, approach: dex, example: "철조망을 타 넘습니다"}
  - {verb: $leap, unless: $foe, near: $enemy $danger, moves: defy_danger, approach: dex, yields: true,
     example: "*떨어지는 발판에서 체인으로 도약한다*"}
  - {verb: $endure, unless: 만큼, near: $danger $ordeal, moves: defy_danger, approach: con, yields: true,
     example: "고문을 견딥니다. +체"}
  - verb: 참다
    object: "- 숨 고통 통증 아픔 $ordeal $danger"
    near: $peril 고문 독 숨 통증
    moves: defy_danger
    approach: con
    yields: true
    example: "가스 새는 방 숨 참고 런"
  - {verb: 무릅쓰다 감수, moves: defy_danger,
     example: "방사선 계수기가 쉬지 않고 울립니다. 누군가는 밸브를 잠가야 하고, 전신 의체는 저뿐입니다. 외피가 녹는 것을 감수하고 증기가 뿜어 나오는 노심 통로로 걸어 들어갑니다."}
  - verb: $sneak $rush 접근 다가가다 이동
    near: [$watch, $stealth 숨 틈]
    moves: defy_danger
    approach: dex
    yields: true
    example: "경비 뒤로 조용히 지나갑니다"
  - {verb: $break_free, near: $crush, moves: defy_danger, approach: str, yields: true, example: "붙잡힌 팔을 뿌리쳐 봅니다."}
  - {verb: $defuse 자르다 끊다, near: 폭탄 지뢰 기폭장치 뇌관 타이머 부비트랩 함정, moves: defy_danger, approach: int,
     example: "폭탄 해체에 들어갑니다"}
  - verb: 잡다 유지 다잡다 붙들다 붙잡다
    along: 균형 중심 정신 의식 자아
    near: $danger $height $ordeal
    moves: defy_danger
    yields: true
    example: "EMP 맞고 꺼지려는 의식을 억지로 붙들어 맨다"

  # Whether there is any danger is for the GM to say.
  - verb: $leap $sneak $flee 피하다 따돌리다 구르다 슬라이딩 돌파
    unless: 가볍다 폴짝 사뿐히
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "숨을게요"
  - verb: 타다
    object: 외벽 벽 배관 배수관 밧줄 로프 와이어 파이프 케이블 난간 홈통 닻줄 줄 사슬 덩굴 기둥 전봇대 철골
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "외벽 타고 내려감"
  - verb: $rush
    has: $height
    unless: 차 통로 건물 층 배 트럭 열차 승강기 다리 옥상
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "담을 넘습니다"
  - {verb: 밟다 몰다, has: 액셀 엑셀 악셀 속도 전속력, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "풀악셀 밟고 쫓아갑니다"}
  - {verb: 따다 풀다 뜯다, object: 자물쇠 문 수갑 결박 밧줄, moves: defy_danger hack, approach: dex, ask: unclear_trigger,
     example: "자물쇠 따 볼게요"}
  - verb: 슬쩍 소매치기 뽀리다 쌔비다 훔치다 빼돌리다
    unless: $feeling 땀 눈물
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "샘플 탄 하나 슬쩍함"
  - {verb: 낚아채다 잡아채다 가로채다 뺏다 빼앗다, near: 손, moves: defy_danger interfere melee, ask: which_move,
     example: "그 손에서 기폭 장치 뺏는다"}
  - {verb: 휩쓸리다 깔리다 갇히다 매달리다, near: $danger, moves: defy_danger, ask: unclear_act,
     example: "세온은 급류에 휩쓸리면서도 교각을 향해 악착같이 팔을 저었다."}
  - {verb: 섞이다 숨죽이다 웅크리다, near: $watch $stealth 직원 인파 군중, moves: defy_danger, ask: unclear_trigger,
     example: "인파에 섞여서 빠져나갑니다"}
  - {verb: 죽이다, object: 숨 기척 발소리, near: $watch $stealth, moves: defy_danger, ask: unclear_trigger,
     example: "(숨을 죽이고, 순찰병의 손전등이 스치는 틈을 타 회랑을 건넌다.) '제발 돌아보지 마.'"}
  - {verb: 척 행세, near: [이다, $watch], moves: defy_danger parley, approach: cha, ask: unclear_trigger,
     example: "의사인 척하고 검문 통과해 볼게요"}
  - {verb: $rush 들어가다 이동 다가가다 접근, near: $stealth 척, moves: defy_danger, ask: unclear_trigger, example: "광학미채 켜고 들어감"}
  - {verb: 버티다 견디다 저항 버텨내다, moves: defy_danger defend, approach: con, ask: unclear_trigger, example: "버팁니다"}

  # With no other frame, a stat tag or terms in the speech still say that a move is meant.
  - {verb: "*", when: note_stat, moves: defy_danger, ask: unclear_act, example: "+체로 굴려볼게요"}
  - {verb: "*", has: $leverage, said: [-면 -으면 대신 조건, $leverage $demand], moves: parley, ask: unclear_trigger,
     example: "칩을 탁자 위에서 빙글 돌린다. 조합장의 눈이 따라온다. \"이중장부 원본이에요. 우리 애 풀어주면 드리고, 아니면 검찰로 갑니다.\" 그렇게 거래를 들이민다."}

  # The verb is unknown, but the nouns say enough for a question.
  - {verb: "*", has: [$close_weapon $blow, $body], near: $enemy, moves: melee, ask: unclear_act,
     example: "의수의 칼날을 펼쳐 안드로이드의 목을 날린다"}
  - {verb: "*", object: $blow, goal: $body $foe, moves: melee, ask: unclear_act, example: "덩치한테 로우킥 두 대 깔고 들어감"}
  - {verb: "*", object: $shot, goal: $body $foe, moves: shoot, ask: unclear_act,
     example: "발로 다이아 찍은 내 에임 보여준다ㅋㅋ 냉동고 위에 팔꿈치 딱 고정하고, 주차장 반대편에서 난사 중인 놈 어깨에 점사 끊어 쏨"}
  - {verb: "*", has: [$foe, $body], near: 총성 방아쇠 공이, moves: shoot, ask: unclear_act,
     example: "달아나는 놈의 등에 대고 공이를 떨어뜨린다"}
  - {verb: "*", has: 방벽 방화벽 공성방벽 파이어월 제어권 조종권 관리자권한, moves: hack, ask: unclear_act, example: "터렛 제어권 슥삭 해 옴"}
  - {verb: "*", has: [$money 봉투, $enemy $bystander], said: $demand, moves: parley, ask: unclear_trigger,
     example: "세온은 두툼한 봉투로 수위의 양심을 샀다. \"문만 열어 주시오.\""}
  - {verb: 가르다 가로지르다 헤집다 박차다 휘다 젖히다 옮기다 솟다, near: $peril 직전, moves: defy_danger, ask: unclear_act,
     example: "추락하는 곤돌라에서 옆 철탑으로 옮겨 뜀"}
