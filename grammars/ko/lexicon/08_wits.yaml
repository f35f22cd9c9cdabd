frames:
  # Remembering.
  - verb: $recall $examine $study 동원 총동원 검색 꺼내다 살리다 정리 끌어올리다 건지다 불러내다
    has: $memory
    unless: 머리
    moves: spout_lore
    example: "이 의수 어느회사껀지 기억해볼게요"
  - {verb: 기대다 활용 발휘 짚다 넘기다, has: 지식 기억 기억나다, near: $lore, moves: spout_lore,
     example: "구형 군용 AI의 정지 절차에 관한 제 전문 지식에 기대 봅니다"}
  - {verb: 생각 짚다 판정 기억, near: [배우다 기억나다 알다, $lore], unless_near: $feeling $game_talk, moves: spout_lore,
     example: "전뇌경화증에대해 아는거 생각해봄"}
  - {verb: 굴리다 쥐어짜다 뒤지다, object: 머리, near: $lore, moves: spout_lore, example: "이 약 정체가 뭔지 머리 굴려봄"}
  - {verb: 열다 꺼내다 넘기다 펼치다 꿰다, along: 기억 풍문 소문, near: $lore, unless_near: $system $foe, moves: spout_lore,
     example: "이 조직에 대해 주워들은 풍문을 하나씩 꿰어 본다"}
  - {verb: $recall, near: $lore $enemy, moves: spout_lore, example: "두목 전과 아는거 떠올려볼께"}
  - {verb: $recall 생각, when: note_whether, unless_near: $feeling $clue, moves: spout_lore,
     example: "이 증상이 뭘 뜻하는지 생각해 본다"}
  - {verb: 정리 꺼내다 읊다 풀다 뒤지다 생각, near: [알다, 대하다 관하다], moves: spout_lore, example: "그 조직에 대해 아는 걸 정리해 본다"}
  - {verb: 생각, near: [알다 읽다 듣다 배우다, 내력 역사 정보 소문 구조 내용 유래], moves: spout_lore, example: "이 성당 내력 책에서 읽은 거 생각해 볼게요"}
  - verb: 생각
    near: 대하다 관하다 알다 곰곰이 곰곰히 골똘히 의미
    unless_near: $feeling
    moves: spout_lore
    ask: unclear_trigger
    example: "그 이름을 곰곰이 생각해 본다"
  - verb: 알다 있다 없다 기억나다 기억 들어보다 만하다
    near: [$speaker 대하다 관하다 출신, 알다 듣다 들어보다 기억 기억나다]
    when: quiet_question ask_permission
    despite: quiet_state quiet_event quiet_condition quiet_negated
    unless_near: $game_talk $everyday
    moves: spout_lore
    ask: permission
    example: "이 약에 대해 아는 게 있나요"
  - verb: 익다 낯익다
    has: 귀 눈 낯
    despite: quiet_state quiet_event quiet_remark
    moves: spout_lore
    ask: unclear_act
    example: "저 문양 낯이 익은데"
  - verb: 보다 듣다 들어보다
    has: 어디 어디선가 어디서
    when: quiet_remark
    unless_near: $everyday
    moves: spout_lore
    ask: unclear_act
    example: "이 증상 어디서 봤더라…"
  - verb: 같다 이다
    near: [보다 듣다 들어보다, 어디 어디선가 어디서]
    despite: quiet_state quiet_remark quiet_description
    unless_near: $everyday
    moves: spout_lore
    ask: unclear_act
    example: "어디서 본 얼굴인데"
  - verb: 알다
    near: $speaker
    when: ask_permission quiet_question
    despite: quiet_condition quiet_negated
    unless_near: $game_talk $everyday
    moves: spout_lore
    ask: permission
    example: "이 마크 제가 알까요"
  - {verb: 검색 조회, near: $lore $system, moves: spout_lore hack discern, ask: which_move,
     example: "넷에서 그 이름을 검색해 파 봅니다"}

  # Looking.
  - {verb: 훑다, has: $body, near: $blade, unless: $closely, moves: melee discern, ask: which_move,
     example: "칼끝이 은빛 궤적을 그린다. 세온은 사내의 목덜미를 훑어 내렸다."}
  - verb: $study
    unless: 문 억지로
    near: $in_game $scene $clue $tell $closely $bystander $system
    moves: discern
    example: "시체 자세히조사해봄"
  - {verb: $examine $look 더듬다 짚다, has: $closely, unless: 천천히 가만히, moves: discern, example: "도색실 유심이 둘러봅니다"}
  - {verb: $examine, has: $clue $tell 배치 사각지대 동선 병력, moves: discern, example: "원장실 뒤져서 단서 찾아봄"}
  - {verb: 뒤지다 듣다 들어보다, near: 구석구석 샅샅이 집중, unless: 노래 음악 이야기, moves: discern, example: "캡슐방 구석구석 이 잡듯이 뒤져볼게"}
  - {verb: $examine $look 좇다, near: [$tell 눈길 시선 $closely, 어긋나다 놓치다 거짓 진짜 숨기다], moves: discern,
     example: "누가 이 자리의 진짜 주인인지 좌중의 눈길을 읽는다"}
  - {verb: 핥다 더듬다 짚다 훑다 좇다 기다, has: [눈 시선 의안 눈길, $scene $clue], moves: discern,
     example: "세온의 눈이 방 안을 한 뼘씩 핥아 나갔다. 어긋난 것을 찾아서."}
  - {verb: 찾다 찾아보다 짚다 대조, near: 이상하다 수상하다 매복 어긋나다, unless_near: $everyday, moves: discern,
     example: "매복이 있을 만한 자리를 눈으로 짚어 나간다"}
  - {verb: 눈여겨보다, moves: discern, example: "[입찰자들 사이에 오가는 신호를 눈여겨본다]"}
  - {verb: 찾아보다 둘러보다 뜯어보다 훑다 훑어보다 들여다보다 확인, when: note_whether, near: $scene $ward 깨지다 숨다, moves: discern,
     example: "상자에 뭐가 들었는지 확인한다"}
  - {verb: $examine $look 재구성, when: note_whether, near: $clue $tell $enemy $danger, moves: discern,
     example: "미행 붙었나 백미러 봅니다"}
  - {verb: 분석 파악 가늠 검사 눈여겨보다, has: $scene $enemy $bystander 경위 정황 원인 사인, moves: discern,
     example: "스키드 마크랑 파편 위치 보면서 사고 경위 분석함"}
  - {verb: 찾다 찾아보다, near: 흔적 단서 증거 실마리 함정, moves: discern, example: "인형 공방 안을 요리조리 뜯어보면서 단서 될 만한 걸 찾아요"}
  - {verb: $examine, has: $scene $enemy $bystander, near: $clue $closely, moves: discern,
     example: "저 사람 좀 수상한데 지켜볼게요"}
  - {verb: 기울이다 곤두세우다 집중, has: 귀 신경 감각 청각 촉각 주의, unless_near: 노래 음악 이야기, moves: discern,
     example: "숨죽이고 주변 소리에 귀를 기울입니다"}
  - verb: 보이다 있다 없다 느껴지다 띄다 들리다
    near: 수상하다 이상하다 단서 흔적 함정 특이점 위화감 띄다 특이하다 들리다 보이다 기척 냄새
    when: quiet_question ask_permission
    despite: quiet_state quiet_event
    unless_near: $game_talk $everyday
    moves: discern
    ask: permission
    example: "뭐 수상한 거 보임?"
  - {verb: $study 둘러보다 두리번 두리번두리번 두리번거리다 분석 뒤지다 뒤적 뒤적이다 뒤적거리다 엿듣다, moves: discern, ask: unclear_trigger,
     example: "수색함"}
  - {verb: $examine $look, when: note_whether, moves: discern, ask: unclear_trigger, example: "상자 안에 뭐 들었나 봄"}
  - {verb: $examine, has: $scene $enemy, moves: discern, ask: unclear_trigger, example: "창문 안을 들여다봄"}
  - {verb: $look, has: $clue $tell 주변 주위 안 내부 안쪽 너머 망, moves: discern, ask: unclear_trigger, example: "망을 봅니다"}
  - {verb: $look, near: $clue, moves: discern, ask: unclear_trigger, example: "딜러 좀 수상한데 쳐다볼래요"}
  - {verb: 띄우다 보내다 날리다, along: 정찰, moves: discern, ask: unclear_trigger, example: "정찰 드론 띄워봅니다"}
  - {verb: 대다, has: 귀, moves: discern, ask: unclear_trigger, example: "문에 귀 대봄"}
  - {verb: $probe, object: $scene 냄새, when: note_trying, unless: 문, moves: discern, ask: unclear_trigger,
     example: "가방을 열어 봐요"}
