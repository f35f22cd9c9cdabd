# Remembering and looking.

frames:
  - {verb: $recall $examine $study 동원 검색 꺼내다, object: $memory, unless: 머리, moves: spout_lore}
  - {verb: 동원 살리다, has: $memory, moves: spout_lore}
  - {verb: $recall 생각, near: $lore, unless_near: 추억 미소 웃음 고향, moves: spout_lore}
  - {verb: $recall 생각, when: note_whether, moves: spout_lore}
  - {verb: 떠올리다 기억해내다 생각해내다 되짚다 떠올려보다 되짚어보다 상기, unless_near: 추억 미소 웃음 고향, moves: spout_lore, ask: unclear_trigger}
  - {verb: 알다 있다 기억나다 기억 들어보다, near: [$speaker, 알다 듣다 들어보다 기억 기억나다 보다], despite: quiet_state quiet_event, when: quiet_question ask_permission, unless_near: $game_talk $everyday, moves: spout_lore, ask: permission}
  - {verb: 익다 낯익다 낯설다, has: 귀 눈 낯, despite: quiet_state quiet_event quiet_remark, moves: spout_lore, ask: unclear_act}
  - {verb: 검색 조회, near: $lore $system, moves: spout_lore hack discern, ask: which_move}

  - {verb: $study, moves: discern}
  - {verb: $examine $look, has: $closely, unless: 천천히 가만히, moves: discern}
  - {verb: $examine, has: $clue $tell, moves: discern}
  - {verb: $examine $look, when: note_whether, near: $clue $tell $enemy $danger $scene, moves: discern}
  - {verb: 분석 파악 뒤지다 가늠 검사 눈여겨보다, has: $scene $enemy $bystander, moves: discern}
  - {verb: $examine, near: $clue $closely, has: $scene $enemy $bystander, moves: discern}
  - {verb: 기울이다 곤두세우다 집중, has: 귀 신경 감각 청각 촉각 주의, moves: discern}
  - {verb: 열다, has: 서랍 캐비닛 사물함, near: 하나씩 하나하나 차례 전부, moves: discern, ask: unclear_trigger}
  - {verb: $examine, has: $scene $enemy, moves: discern, ask: unclear_trigger}
  - {verb: 듣다, along: $closely 귀, moves: discern}
  - {verb: 보이다 있다 느껴지다 띄다, near: 수상하다 이상하다 단서 흔적 함정 특이점 위화감, despite: quiet_state quiet_event, when: quiet_question, unless_near: $game_talk $everyday, moves: discern, ask: permission}
  - {verb: 대다, has: 귀, moves: discern, ask: unclear_trigger}
  - {verb: $look, has: $clue $tell 주변 주위 안 내부 안쪽 너머, moves: discern, ask: unclear_trigger}
  - {verb: 둘러보다 분석 뒤지다 뒤적 뒤적이다 뒤적거리다 두리번거리다, moves: discern, ask: unclear_trigger}
