# A move called by its name inside a sentence, or by the name that other games give it.

classes:
  invoke: roll make use do take go try attempt trigger invoke declare pick choose
  weighing_moves: $rules_of_a_move @number or between difference like favorite favourite
  check: $sense_check $lore_check $talk_check $nimble_check $strong_check

frames:
  # By its own name
  - {verb: "@title", moves: "@move"}
  - {verb: "@move", when: note_call note_stat, moves: "@move"}
  - {verb: shoot, when: quiet_afterthought, goal: "-"}
  - verb: "@title melee discern parley spout_lore defy_danger make_camp"
    when: quiet_afterthought
    unless_near: $weighing_moves
    moves: "@move"
  - {verb: "@move", when: quiet_afterthought, unless_near: $weighing_moves, moves: "@move", ask: unclear_trigger}
  - {verb: defy_danger, moves: defy_danger}
  - {verb: spout_lore, moves: spout_lore}
  - {verb: spout, object: lore, moves: spout_lore}
  - {verb: discern, moves: discern}
  - {verb: parley, moves: parley}
  - {verb: melee hack_and_slash, moves: melee}
  - {verb: $invoke, object: "@move", unless: $weapon $ammunition cover of, moves: "@move"}
  - {verb: $invoke, has: "@title defy_danger spout_lore discern melee parley", moves: "@move"}
  - {verb: $invoke, has: ["@move", move roll], unless: $ammunition, moves: "@move"}
  - {verb: roll use trigger invoke declare, has: "@move", unless: $shelter $weapon $ammunition $place, moves: "@move"}
  - {verb: make try attempt do, object: hack, moves: hack}
  - {verb: go, instrument: "@move", moves: "@move"}

  # A skill or a spell, said by itself
  - {verb: $sense_check $sense_skill, moves: discern}
  - {verb: $sense_check $sense_skill, when: quiet_topic, near: see, unless_near: $number, moves: discern}
  - {verb: $lore_check $lore_skill, moves: spout_lore}
  - {verb: $lore_check $lore_skill, when: quiet_topic, near: see, unless_near: $number, moves: spout_lore}
  - {verb: $talk_check $talk_skill, moves: parley}
  - {verb: $nimble_check, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $strong_check, moves: defy_danger, approach: str, ask: unclear_trigger}
  - {verb: saving_throw acrobatics athletics, moves: defy_danger, ask: unclear_trigger}
  - {verb: $named_strike, moves: melee}
  - {verb: $named_shot, moves: shoot}
  - {verb: $named_strike, when: quiet_afterthought, moves: melee, ask: unclear_act}
  - {verb: $gun, when: quiet_topic quiet_fragment, has: at, goal: $foe, moves: shoot, ask: unclear_act}
  - {verb: $named_shot, when: quiet_afterthought, moves: shoot, ask: unclear_act}
  - {verb: smite divine_smite shocking_grasp inflict_wounds, near: $foe, moves: melee}
  - {verb: $touch_spell, moves: melee shoot, ask: which_attack}
  - {verb: $helping_spell, moves: aid, ask: unclear_trigger}
  - {verb: detect_magic, moves: discern, ask: unclear_trigger}
  - {verb: shield_of_faith, moves: defend aid, ask: unclear_trigger}

  # An ability check of another game
  - verb: $invoke
    has: strength_check dexterity_check constitution_check
    unless: $number
    moves: defy_danger
    ask: unclear_trigger
  - {verb: $invoke, has: intelligence_check, unless: $number, moves: spout_lore discern, ask: unclear_trigger}
  - {verb: $invoke, has: wisdom_check, unless: $number, moves: discern spout_lore, ask: unclear_trigger}

  # A skill that is rolled. With a number, it has been rolled already.
  - {verb: $invoke, has: $sense_check $sense_skill, unless: $number, moves: discern}
  - {verb: $invoke, has: $lore_check $lore_skill, unless: $number, moves: spout_lore}
  - {verb: roll, object: nature history religion, moves: spout_lore}
  - {verb: $invoke, has: $talk_check $talk_skill, unless: $number, moves: parley}
  - verb: $invoke
    has: $nimble_check $strong_check $nimble_skill
    unless: $number
    moves: defy_danger
    ask: unclear_trigger
  - {verb: make roll attempt, object: save saving_throw, unless: $number my, moves: defy_danger, ask: unclear_trigger}
  - {verb: $invoke, object: $named_strike, moves: melee}
  - {verb: $invoke, object: $named_shot, moves: shoot}

  # A line with no verb: `two rounds into his chest`, `elbow to the face`
  - {verb: $gun, when: quiet_fragment note_bare, has: butt stock, goal: $target $body, moves: melee}
  - verb: $ammunition $gun
    when: quiet_fragment note_bare
    has: to into at through on down
    near: $target $body
    unless_near: no
    moves: shoot
  - {verb: $melee_weapon $limb $blow, when: quiet_fragment note_bare, has: to into across, goal: $body, moves: melee}
  - {verb: $melee_weapon $limb, when: quiet_fragment, goal: $foe $body, moves: melee shoot, ask: unclear_act}
  - verb: $ammunition $missile
    when: quiet_afterthought quiet_fragment
    has: at into
    goal: $foe
    moves: shoot
    ask: unclear_act
  - {verb: attack, when: quiet_fragment, goal: $target, moves: melee shoot, ask: which_attack}
  - {verb: peek look scan sweep ear eye, when: quiet_fragment, moves: discern, ask: unclear_trigger}
  - {verb: $malware hack, when: quiet_fragment, has: into on, moves: hack, ask: unclear_act}
