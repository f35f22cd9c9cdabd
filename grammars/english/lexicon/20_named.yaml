# A move called by its name inside a sentence, or by the name that other games give it.

classes:
  invoke: roll make use do take go try attempt trigger invoke declare pick choose

frames:
  - {verb: "@title", moves: "@move"}
  - {verb: "@move", when: note_call note_stat, moves: "@move"}
  - {verb: defy_danger, moves: defy_danger}
  - {verb: spout_lore, moves: spout_lore}
  - {verb: discern discern_reality discern_realities, moves: discern}
  - {verb: melee hack_and_slash, moves: melee}
  - {verb: $invoke, object: "@move", unless: cover $weapon $ammunition of, moves: "@move"}
  - {verb: go, instrument: "@move", moves: "@move"}
  - {verb: $invoke, has: defy_danger spout_lore discern melee parley, moves: "@move"}
  - {verb: $invoke, has: ["@move", move roll], unless: $ammunition, moves: "@move"}
  - {verb: make try attempt do, object: hack parley, moves: "@move"}
  - {verb: $invoke, has: "@title", moves: "@move"}
  - {verb: roll use trigger invoke declare, has: "@move", unless: $shelter $weapon $ammunition $place, moves: "@move"}

  - {verb: $sense_check $sense_skill, moves: discern}
  - {verb: $lore_check $lore_skill, moves: spout_lore}
  - {verb: $talk_check $talk_skill, moves: parley}
  - {verb: saving_throw, moves: defy_danger, ask: unclear_trigger}
  - {verb: $helping_spell, moves: aid, ask: unclear_trigger}
  - {verb: $touch_spell, moves: melee shoot, ask: which_attack}
  - {verb: detect_magic, moves: discern, ask: unclear_trigger}
  - {verb: shield_of_faith, moves: defend aid, ask: unclear_trigger}
  - {verb: acrobatics athletics, moves: defy_danger, ask: unclear_trigger}
  - {verb: $nimble_check, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $strong_check, moves: defy_danger, approach: str, ask: unclear_trigger}
  - {verb: $named_strike, moves: melee}
  - {verb: $named_shot, moves: shoot}
  - {verb: $invoke, has: $sense_check $sense_skill, unless: $number, moves: discern}
  - {verb: $invoke, has: $lore_check $lore_skill, unless: $number, moves: spout_lore}
  - {verb: $invoke, has: $talk_check $talk_skill, unless: $number, moves: parley}
  - verb: $invoke
    has: $nimble_check $strong_check $nimble_skill
    unless: $number
    moves: defy_danger
    ask: unclear_trigger
  - {verb: make roll attempt, object: save saving_throw, unless: $number my, moves: defy_danger, ask: unclear_trigger}
  - {verb: roll, object: nature history religion, moves: spout_lore}
  - {verb: spout, object: lore, moves: spout_lore}
  - {verb: $invoke, object: $named_strike, moves: melee}
  - {verb: $invoke, object: $named_shot, moves: shoot}
