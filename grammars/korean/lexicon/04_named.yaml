# A move that is called by its name.

frames:
  - {verb: $give_up, has: "@move", object: 해킹 hack, moves: hack, stops: true}
  - {verb: $give_up, object: 접속 연결 다이브 링크 침투 해킹, moves: hack, stops: true}
  - {verb: 로그아웃 잭아웃, moves: hack, stops: true}
  - {verb: 엄호사격 지원사격 견제사격, moves: aid shoot defend, ask: which_move}
  - {verb: 위협사격 경고사격, moves: parley shoot, ask: which_move}
  - {verb: 방해, object: $enemy $system, moves: interfere defy_danger hack, ask: which_move}
  - {verb: 협조, goal: "@npc 경찰 수사 조사 검문"}
  - {verb: "@move", moves: "@move"}
  - {verb: "*", instrument: "@move", moves: "@move"}
  - {verb: "*", has: "@move", when: note_stat, moves: "@move"}
  - {verb: 이다, has: "@move", when: note_stat, despite: quiet_state, moves: "@move"}
  - {verb: 굴리다 판정 굴림 부탁 부탁드리다, has: "@move", moves: "@move"}
