# Acting in spite of danger. Some of these yield, since a leap is often only the way to a blow.

frames:
  - {verb: $dodge, has: $danger $watch $vehicle $armed, moves: defy_danger, approach: dex}
  - {verb: 피하다 따돌리다, near: $in_game $tumble $throw 옆, moves: defy_danger, approach: dex}
  - {verb: 피하다 회피 dodge, object: "-", moves: defy_danger, approach: dex}
  - verb: 날리다 던지다 굴리다 솟구치다 띄우다
    object: 몸
    near: $danger
    unless_near: $ward
    moves: defy_danger
    approach: dex
  - {verb: 날리다 던지다 굴리다 피하다, object: 몸, moves: defy_danger, approach: dex, yields: true}
  - verb: 빼다 빼내다 숨기다 감추다 밀어넣다 끌어올리다 낮추다
    object: 몸 기척
    near: $danger $watch
    moves: defy_danger
    approach: dex
    yields: true
  - verb: $tumble $rush $leap
    has: $danger
    unless: $gun $close_weapon 파고들다 돌진
    moves: defy_danger
    approach: dex
  - verb: 젖히다 틀다 빠지다 $tumble $rush $leap
    near: [전 직전, $peril $close_weapon]
    unless_near: $ward
    moves: defy_danger
    approach: dex
    yields: true
  - {verb: 빠지다 빠져나가다 벗어나다, instrument: $tumble, near: $danger, moves: defy_danger, approach: dex}
  - {verb: 젖히다 빠지다 흘리다, has: 상체 고개 백스텝, near: $close_weapon $blow, moves: defy_danger, approach: dex}
  - {verb: 말다 접다 통과 밀어넣다, object: 몸, near: $peril 총알, moves: defy_danger, approach: dex}
  - {verb: $rush, has: 지그재그, near: $enemy $gun, moves: defy_danger, approach: dex}
  - {verb: 뻗다, object: 손, near: [필사 필사적, 떨어지다], unless_near: $comrade $ward, moves: defy_danger}
  - {verb: $endure, has: $danger, moves: defy_danger, approach: con}
  - {verb: 데굴데굴 후다닥 휙, near: $danger, moves: defy_danger, approach: dex}
  - {verb: $tumble $dodge $rush $sneak, near: $peril, moves: defy_danger, approach: dex}
  - verb: $tumble $dodge $rush $sneak
    near: $danger
    unless: 길
    moves: defy_danger
    approach: dex
    yields: true
  - verb: $veer
    has: 몸 고개 상체 허리 자세 핸들 액셀 조종간 옆 $vehicle $danger $armed
    near: $danger
    unless: 해머 공이
    moves: defy_danger
    approach: dex
    yields: true
  - {verb: $leap, unless: $foe, near: $peril $height, moves: defy_danger, approach: dex}
  - {verb: $leap, unless: $foe, near: $enemy $danger, moves: defy_danger, approach: dex, yields: true}
  - {verb: $endure, unless: 만큼, near: $danger $ordeal, moves: defy_danger, approach: con, yields: true}
  - verb: 참다
    object: "- 숨 고통 통증 아픔 $ordeal $danger"
    near: $peril 고문 독 숨 통증
    moves: defy_danger
    approach: con
    yields: true
  - {verb: 무릅쓰다 감수, moves: defy_danger}
  - verb: $sneak $rush 접근 다가가다 이동
    near: [$watch, $stealth 숨 틈]
    moves: defy_danger
    approach: dex
    yields: true
  - {verb: $break_free, near: $crush, moves: defy_danger, approach: str, yields: true}
  - {verb: $defuse 자르다 끊다, near: 폭탄 지뢰 기폭장치 뇌관 타이머 부비트랩 함정, moves: defy_danger, approach: int}
  - verb: 잡다 유지 다잡다 붙들다 붙잡다
    along: 균형 중심 정신 의식 자아
    near: $danger $height $ordeal
    moves: defy_danger
    yields: true

  # Whether there is any danger is for the GM to say.
  - verb: $leap $sneak $flee 피하다 따돌리다 구르다 슬라이딩 돌파
    unless: 가볍다 폴짝 사뿐히
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: 쫓다 뒤쫓다 추격 헤엄치다 잠수 뛰어들다, moves: defy_danger, ask: unclear_trigger}
  - verb: 타다
    object: 외벽 벽 배관 배수관 밧줄 로프 와이어 파이프 케이블 난간 홈통 닻줄 줄 사슬 덩굴 기둥 전봇대 철골
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - verb: $rush
    has: $height
    unless: 차 통로 건물 층 배 트럭 열차 승강기 다리 옥상
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: 밟다 몰다, has: 액셀 엑셀 악셀 속도 전속력, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 따다 풀다 뜯다, object: 자물쇠 문 수갑 결박 밧줄, moves: defy_danger hack, approach: dex, ask: unclear_trigger}
  - {verb: 열다 뜯다 뜯어보다 벌리다, near: 잠기다 어떻게든 억지로 강제 힘, moves: defy_danger hack, ask: unclear_trigger}
  - verb: 슬쩍 소매치기 뽀리다 쌔비다 훔치다 빼돌리다
    unless: $feeling 땀 눈물
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: 꺼내다 집다 챙기다 빼다 빼내다 넣다 바꾸다 붙이다, has: 슬쩍 몰래, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - verb: 빼내다 꺼내다 빼다
    has: 주머니 안주머니 품 가방
    near: 척
    unless: $speaker $armed
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: 낚아채다 잡아채다 가로채다 뺏다 빼앗다, near: 손, moves: defy_danger interfere melee, ask: which_move}
  - {verb: 치다 피우다 뿌리다, object: 연막, moves: defy_danger aid, ask: unclear_trigger}
  - {verb: 바꿔치기 바꿔치다 속임수, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 휩쓸리다 깔리다 갇히다 매달리다, near: $danger, moves: defy_danger, ask: unclear_act}
  - {verb: 가다 하다 굴리다, object: 판정 굴림, moves: defy_danger, ask: unclear_act}
  - {verb: 걷다 걸어가다 들어서다 들어가다 내디디다 내딛다 향하다, has: $peril, moves: defy_danger, ask: unclear_trigger}
  - {verb: 내디디다 내딛다 올라서다 디디다, has: $height, near: 낡다 흔들리다 조심스레, moves: defy_danger, ask: unclear_trigger}
  - {verb: 끼어들다 끼다 섞여들다, has: 행렬 대열 인파 군중 무리, moves: defy_danger, ask: unclear_trigger}
  - {verb: 섞이다 숨죽이다 웅크리다, near: $watch $stealth 직원 인파 군중, moves: defy_danger, ask: unclear_trigger}
  - {verb: 죽이다, object: 숨 기척 발소리, near: $watch $stealth, moves: defy_danger, ask: unclear_trigger}
  - {verb: 척 행세, near: [이다, $watch], moves: defy_danger parley, approach: cha, ask: unclear_trigger}
  - {verb: $rush 따라가다 따라붙다, has: 그림자 쓱 슬쩍, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: 변장 위장 사칭, moves: defy_danger, approach: cha, ask: unclear_trigger}
  - {verb: $rush 들어가다 이동 다가가다 접근, near: $stealth 척, moves: defy_danger, ask: unclear_trigger}
  - {verb: 버티다 견디다 저항 버텨내다, moves: defy_danger defend, approach: con, ask: unclear_trigger}

  # With no other frame, a stat tag or terms in the speech still say that a move is meant.
  - {verb: "*", when: note_stat, moves: defy_danger, ask: unclear_act}
  - {verb: "*", has: $leverage, said: [-면 -으면 대신 조건, $leverage $demand], moves: parley, ask: unclear_trigger}

  # The verb is unknown, but the nouns say enough for a question.
  - {verb: "*", has: [$close_weapon $blow, $body], near: $enemy, moves: melee, ask: unclear_act}
  - {verb: "*", object: $blow, goal: $body $foe, moves: melee, ask: unclear_act}
  - {verb: "*", object: $shot, goal: $body $foe, moves: shoot, ask: unclear_act}
  - {verb: "*", instrument: $gun, has: $foe, moves: shoot melee parley, ask: unclear_act}
  - {verb: "*", has: [$gun, $shot, $foe], moves: shoot, ask: unclear_act}
  - {verb: "*", has: [$foe, $body], near: 총성 방아쇠 공이, moves: shoot, ask: unclear_act}
  - {verb: "*", has: 방벽 방화벽 공성방벽 파이어월 제어권 조종권 관리자권한, moves: hack, ask: unclear_act}
  - {verb: "*", has: [$money 봉투, $enemy $bystander], said: $demand, moves: parley, ask: unclear_trigger}
  - {verb: 가르다 가로지르다 헤집다 박차다 휘다 젖히다 옮기다 솟다, near: $peril 직전, moves: defy_danger, ask: unclear_act}
