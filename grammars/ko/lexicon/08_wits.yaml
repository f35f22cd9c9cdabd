frames:
  # Remembering.
  - verb: $recall $examine $study 동원 총동원 검색 꺼내다 살리다 정리 끌어올리다 건지다 불러내다
    has: $memory
    unless: 머리
    moves: spout_lore
  - {verb: 기대다 활용 발휘 짚다 넘기다, has: 지식 기억 기억나다, near: $lore, moves: spout_lore}
  - {verb: 생각 짚다 판정 기억, near: [배우다 기억나다 알다, $lore], unless_near: $feeling $game_talk, moves: spout_lore}
  - {verb: 굴리다 쥐어짜다 뒤지다, object: 머리, near: $lore, moves: spout_lore}
  - {verb: 열다 꺼내다 넘기다 펼치다 꿰다, along: 기억 풍문 소문, near: $lore, unless_near: $system $foe, moves: spout_lore}
  - {verb: $recall, near: $lore $enemy, moves: spout_lore}
  - {verb: $recall 생각, when: note_whether, unless_near: $feeling $clue, moves: spout_lore}
  - {verb: 정리 꺼내다 읊다 풀다 뒤지다 생각, near: [알다, 대하다 관하다], moves: spout_lore}
  - {verb: 생각, near: [알다 읽다 듣다 배우다, 내력 역사 정보 소문 구조 내용 유래], moves: spout_lore}
  - {verb: 떠올리다 기억해내다 생각해내다 되짚다 떠올려보다 되짚어보다 상기, moves: spout_lore, ask: unclear_trigger}
  - verb: 생각
    near: 대하다 관하다 알다 곰곰이 곰곰히 골똘히 의미
    unless_near: $feeling
    moves: spout_lore
    ask: unclear_trigger
  - verb: 알다 있다 없다 기억나다 기억 들어보다 만하다
    near: [$speaker 대하다 관하다 출신, 알다 듣다 들어보다 기억 기억나다]
    when: quiet_question ask_permission
    despite: quiet_state quiet_event quiet_condition quiet_negated
    unless_near: $game_talk $everyday
    moves: spout_lore
    ask: permission
  - verb: 익다 낯익다
    has: 귀 눈 낯
    despite: quiet_state quiet_event quiet_remark
    moves: spout_lore
    ask: unclear_act
  - verb: 보다 듣다 들어보다
    has: 어디 어디선가 어디서
    when: quiet_remark
    unless_near: $everyday
    moves: spout_lore
    ask: unclear_act
  - verb: 같다 이다
    near: [보다 듣다 들어보다, 어디 어디선가 어디서]
    despite: quiet_state quiet_remark quiet_description
    unless_near: $everyday
    moves: spout_lore
    ask: unclear_act
  - verb: 알다
    near: $speaker
    when: ask_permission quiet_question
    despite: quiet_condition quiet_negated
    unless_near: $game_talk $everyday
    moves: spout_lore
    ask: permission
  - {verb: 검색 조회, near: $lore $system, moves: spout_lore hack discern, ask: which_move}

  # Looking.
  - {verb: 훑다, has: $body, near: $blade, unless: $closely, moves: melee discern, ask: which_move}
  - verb: $study
    unless: 문 억지로
    near: $in_game $scene $clue $tell $closely $bystander $system
    moves: discern
  - {verb: 살피다 살펴보다 관찰 조사 수색 스캔 정찰 탐색 감식, unless: "@unknown", moves: discern}
  - {verb: 상파, moves: discern}
  - {verb: 조사 수색 스캔 정찰 감식, moves: discern}
  - {verb: $examine $look 더듬다 짚다, has: $closely, unless: 천천히 가만히, moves: discern}
  - {verb: $examine, has: $clue $tell 배치 사각지대 동선 병력, moves: discern}
  - {verb: 뒤지다 듣다 들어보다, near: 구석구석 샅샅이 집중, unless: 노래 음악 이야기, moves: discern}
  - {verb: $examine $look 좇다, near: [$tell 눈길 시선 $closely, 어긋나다 놓치다 거짓 진짜 숨기다], moves: discern}
  - {verb: 핥다 더듬다 짚다 훑다 좇다 기다, has: [눈 시선 의안 눈길, $scene $clue], moves: discern}
  - {verb: 찾다 찾아보다 짚다 대조, near: 이상하다 수상하다 매복 어긋나다, unless_near: $everyday, moves: discern}
  - {verb: 눈여겨보다, moves: discern}
  - {verb: 찾아보다 둘러보다 뜯어보다 훑다 훑어보다 들여다보다 확인, when: note_whether, near: $scene $ward 깨지다 숨다, moves: discern}
  - {verb: $examine $look 재구성, when: note_whether, near: $clue $tell $enemy $danger, moves: discern}
  - {verb: 분석 파악 가늠 검사 눈여겨보다, has: $scene $enemy $bystander 경위 정황 원인 사인, moves: discern}
  - {verb: 찾다 찾아보다, near: 흔적 단서 증거 실마리 함정, moves: discern}
  - {verb: $examine, has: $scene $enemy $bystander, near: $clue $closely, moves: discern}
  - {verb: 기울이다 곤두세우다 집중, has: 귀 신경 감각 청각 촉각 주의, unless_near: 노래 음악 이야기, moves: discern}
  - {verb: 듣다, along: $closely 귀, unless: 노래 음악 이야기, moves: discern}
  - verb: 보이다 있다 없다 느껴지다 띄다 들리다
    near: 수상하다 이상하다 단서 흔적 함정 특이점 위화감 띄다 특이하다 들리다 보이다 기척 냄새
    when: quiet_question ask_permission
    despite: quiet_state quiet_event
    unless_near: $game_talk $everyday
    moves: discern
    ask: permission
  - verb: 보이다 같다 느껴지다
    near: 거짓말 진심 숨기다 긴장 겁먹다 속이다
    when: quiet_question
    despite: quiet_state quiet_event quiet_someone_else
    unless_near: $game_talk $everyday
    moves: discern
    ask: permission
  - {verb: $study 둘러보다 두리번 두리번두리번 두리번거리다 분석 뒤지다 뒤적 뒤적이다 뒤적거리다 엿듣다, moves: discern, ask: unclear_trigger}
  - {verb: $examine $look, when: note_whether, moves: discern, ask: unclear_trigger}
  - {verb: 짚다 되짚다 좇다 더듬다, has: 현장 $clue, moves: discern, ask: unclear_trigger}
  - {verb: $examine, has: $scene $enemy, moves: discern, ask: unclear_trigger}
  - {verb: $look, has: $clue $tell 주변 주위 안 내부 안쪽 너머 망, moves: discern, ask: unclear_trigger}
  - {verb: $look, near: $clue, moves: discern, ask: unclear_trigger}
  - {verb: 띄우다 보내다 날리다, along: 정찰, moves: discern, ask: unclear_trigger}
  - {verb: 대다, has: 귀, moves: discern, ask: unclear_trigger}
  - {verb: $probe, object: $scene 냄새, when: note_trying, unless: 문, moves: discern, ask: unclear_trigger}
