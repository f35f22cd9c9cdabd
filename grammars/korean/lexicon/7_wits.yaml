# Hacking, looking and remembering.

frames:
  - {verb: $crack, moves: hack}
  - {verb: 다이브, unless_near: $height 물 바다 강 바닥, moves: hack}
  - {verb: $intrude, object: $system $barrier, moves: hack}
  - {verb: $intrude, goal: $system, moves: hack}
  - {verb: $intrude, instrument: 전뇌 네트 네트워크 원격 $malware 시스템 서버, moves: hack}
  - {verb: $intrude, has: $system, moves: hack}
  - {verb: 장악 탈취 조작 오버라이드 교란, has: $war_machine 의체 차량 엘리베이터, moves: hack}
  - {verb: $plant, object: $malware, unless: 콘센트, moves: hack}
  - {verb: $connect 꽂다, has: $system $war_machine, near: 몰래 강제 무단 억지로 $barrier $enemy, moves: hack, yields: true}
  - {verb: $intrude 열다 끄다 멈추다 뒤지다 읽다, along: 접속 연결 직결 전뇌 $plug, near: $system $war_machine, moves: hack}
  - {verb: 만지다 건드리다 손대다 두드리다 손보다, object: $system, moves: hack discern, ask: unclear_trigger}
  - {verb: 접속 직결 잭인 액세스, has: $system $war_machine $plug, moves: hack, ask: unclear_trigger}
  - {verb: 꽂다 연결, has: $plug, near: $system $foe, moves: hack, ask: unclear_trigger}

  - {verb: $recall $examine $study 동원 검색 꺼내다, object: $memory, unless: 머리, moves: spout_lore}
  - {verb: 동원 살리다, has: $memory, moves: spout_lore}
  - {verb: $recall 생각, near: $lore, unless_near: 추억 미소 웃음 고향, moves: spout_lore}
  - {verb: $recall 생각, when: note_whether, moves: spout_lore}
  - {verb: 떠올리다 기억해내다 생각해내다 되짚다 떠올려보다 되짚어보다 상기, unless_near: 추억 미소 웃음 고향, moves: spout_lore, ask: unclear_trigger}
  - {verb: 알다 있다 기억나다 기억 들어보다, near: [$speaker, 알다 듣다 들어보다 기억 기억나다 보다], when: quiet_question quiet_state quiet_event ask_permission, unless_near: $game_talk $everyday, moves: spout_lore, ask: permission}
  - {verb: 검색 조회, near: $lore $system, moves: spout_lore hack discern, ask: which_move}

  - {verb: $study, moves: discern}
  - {verb: $examine $look, has: $closely, object: "*", unless: 천천히 가만히, moves: discern}
  - {verb: $examine, has: $clue $tell, moves: discern}
  - {verb: $examine $look, when: note_whether, near: $clue $tell $enemy $danger $scene, moves: discern}
  - {verb: 분석 파악 뒤지다 가늠 검사 눈여겨보다, has: $scene $enemy $bystander, moves: discern}
  - {verb: $examine, near: $clue $closely, has: $scene $enemy $bystander, moves: discern}
  - {verb: 기울이다 곤두세우다 집중, has: 귀 신경 감각 청각 촉각 주의, moves: discern}
  - {verb: $examine, has: $scene $enemy, moves: discern, ask: unclear_trigger}
  - {verb: 대다, has: 귀, moves: discern, ask: unclear_trigger}
  - {verb: $look, has: $clue $tell 주변 주위 안 내부 안쪽 너머, moves: discern, ask: unclear_trigger}
  - {verb: 둘러보다 분석 뒤지다 두리번거리다, moves: discern, ask: unclear_trigger}
