# A move that is called by its name.

frames:
  - {verb: $give_up, object: 접속 연결 다이브 링크 침투 해킹 hack, unless_near: $comrade, moves: hack, stops: true,
     example: "해킹을 중단한다"}

  # Some names are parts of other words, or everyday words themselves.
  - {verb: 부탁 부탁드리다 바라다, object: 협조, example: "협조 부탁드립니다"}

  - {verb: 부탁 부탁드리다 맡기다, goal: $person @someone, example: "협상은 매력 높으신 분께 부탁드릴게요"}
  - verb: 방해
    object: "-"
    goal: "-"
    unless: $rolling
    unless_near: $evidence
    moves: "@move"
    ask: unclear_trigger
    example: "잠깐 방해 좀 할게요 공지입니다"
  - {verb: "@move", moves: "@move", example: "접근전+근"}
  - {verb: "*", instrument: "@move", unless: $game_talk, moves: "@move", example: "접근전으로 받아칠게요"}
  - {verb: "*", has: ["@move", "@rolled"], moves: "@move", example: "근거리 공격 판정 근 보정이요"}
  - {verb: "*", has: "@move", when: note_stat, despite: quiet_state, moves: "@move", example: "위험 돌파 +체 가스 버팀"}
  - {verb: 굴리다 판정 굴림 부탁 부탁드리다 선언, has: "@move", moves: "@move", example: "산장 둘레 상황 파악 부탁... 아니 제가 굴립니다ㅎㅎ"}
  - {verb: "*", has: "@move", when: note_verbless, unless: $game_talk, moves: "@move", ask: unclear_act,
     example: "컨디션 회복 중"}
  - {verb: 하다 가다 맡다, has: "@move", when: note_will, unless: $game_talk, moves: "@move",
     example: "저는 CCTV 쪽 해킹 맡아서 지금 굴릴게요"}
  - {verb: 하다 가다 맡다, has: "@move", unless: $game_talk, moves: "@move", ask: unclear_act,
     example: "순서는 잠입, 해킹, 탈출 이렇게 가죠"}
