# A move that is called by its name.

frames:
  - {verb: $give_up, object: 접속 연결 다이브 링크 침투 해킹 hack, unless_near: $comrade, moves: hack, stops: true}
  - {verb: 로그아웃 잭아웃, moves: hack, stops: true}

  # Some names are parts of other words, or everyday words themselves.
  - {verb: 엄호사격 지원사격 견제사격, moves: aid shoot defend, ask: which_move}
  - {verb: 위협사격 경고사격, moves: parley shoot, ask: which_move}
  - {verb: 방해, object: $enemy $system, moves: interfere defy_danger hack, ask: which_move}
  - {verb: 협조, goal: "@npc 경찰 수사 조사 검문"}
  - {verb: 부탁 부탁드리다 바라다, object: 협조}

  - {verb: 부탁 부탁드리다 맡기다, goal: $person @someone}
  - verb: 회복 협상
    object: "@unknown"
    unless: $rolling
    unless_near: $evidence
    moves: "@move"
    ask: unclear_trigger
  - verb: 방해
    object: "-"
    goal: "-"
    unless: $rolling
    unless_near: $evidence
    moves: "@move"
    ask: unclear_trigger
  - {verb: "@move", moves: "@move"}
  - {verb: "*", instrument: "@move", unless: $game_talk, moves: "@move"}
  - {verb: "*", has: ["@move", "@rolled"], moves: "@move"}
  - {verb: "*", has: "@move", when: note_stat, despite: quiet_state, moves: "@move"}
  - {verb: 굴리다 판정 굴림 부탁 부탁드리다 선언, has: "@move", moves: "@move"}
  - {verb: "*", has: ["@move", $stat], when: note_verbless, moves: "@move"}
  - {verb: "*", has: "@move", when: note_verbless, unless: $game_talk, moves: "@move", ask: unclear_act}
  - {verb: 하다 가다 맡다, has: "@move", when: note_will, unless: $game_talk, moves: "@move"}
  - {verb: 하다 가다 맡다, has: "@move", unless: $game_talk, moves: "@move", ask: unclear_act}
  - verb: 나오다 보이다 있다
    has: ["@move", 각]
    when: quiet_question
    despite: quiet_state quiet_event
    moves: "@move"
    ask: permission
  - verb: 이다
    object: "@move"
    unless: $game_talk 뭐 무엇 차이 특화 전문 담당 중 $person @name
    despite: quiet_state
    moves: "@move"
    ask: unclear_act
  - {verb: "@move", when: quiet_proposal, unless: $person, moves: "@move", ask: unclear_act}
