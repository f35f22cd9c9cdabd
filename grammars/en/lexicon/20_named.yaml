# A move called by its name inside a sentence, or by the name that other games give it.

classes:
  invoke: roll make use do take go try attempt trigger invoke declare pick choose
  weighing_moves: $rules_of_a_move @number or between difference like favorite favourite
  check: $sense_check $lore_check $talk_check $nimble_check $strong_check

frames:
  # By its own name
  - {verb: "@title", moves: "@move", example: "defy +int"}
  - {verb: "@move", when: note_call note_stat, moves: "@move", example: "melee+str"}
  - verb: "@title melee discern parley spout_lore defy_danger make_camp"
    when: quiet_afterthought
    unless_near: $weighing_moves
    moves: "@move"
    example: "old town tunnels, spout lore"
  - {verb: defy_danger, moves: defy_danger, example: "ok defying danger +STR"}
  - {verb: spout_lore, moves: spout_lore, example: "spout lroe about the tattoo"}
  - {verb: spout, object: lore, moves: spout_lore, example: "I'm gonna spout some lore about this tower."}
  - {verb: discern, moves: discern, example: "I'll Discern the waiting room"}
  - {verb: parley, moves: parley, example: "Parley with charisma offering my watch"}
  - {verb: melee hack_and_slash, moves: melee, example: "melee the big one"}
  - {verb: $invoke, object: "@move", unless: $weapon $ammunition cover of, moves: "@move",
     example: "ok i'll roll shoot"}
  - {verb: $invoke, has: "@title defy_danger spout_lore discern melee parley", moves: "@move",
     example: "Can I use dex for melee with a knife?"}
  - {verb: make try attempt do, object: hack, moves: hack,
     example: "I'll try a hack on the, um, the camera at the mouth of the lane"}
  - {verb: go, instrument: "@move", moves: "@move", example: "I go with Defend on the hostage."}

  # A skill or a spell, said by itself
  - {verb: $sense_check $sense_skill, moves: discern, example: "Insight check on that!"}
  - {verb: $sense_check $sense_skill, when: quiet_topic, near: see, unless_near: $number, moves: discern,
     example: "Perception check, to see if we're being tailed."}
  - {verb: $lore_check $lore_skill, moves: spout_lore, example: "lore check on the virus"}
  - {verb: $lore_check $lore_skill, when: quiet_topic, near: see, unless_near: $number, moves: spout_lore,
     example: "Arcana, to see if I recognize the runes on the collar."}
  - {verb: $talk_check $talk_skill, moves: parley, example: "negotiation roll, charisma, I have his ledger"}
  - {verb: $nimble_check, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "I'm going to misty step out of its mouth."}
  - {verb: saving_throw acrobatics athletics, moves: defy_danger, ask: unclear_trigger,
     example: "Constitution saving throw against the poison, come on, dwarf liver."}
  - {verb: $named_strike, moves: melee, example: "uppercut on big guy"}
  - {verb: $named_shot, moves: shoot, example: "headshot the spotter"}
  - {verb: $gun, when: quiet_topic quiet_fragment, has: at, goal: $foe, moves: shoot, ask: unclear_act,
     example: "Shortbow at the scout, so that's my dexterity, and-- where's my good die?"}
  - {verb: smite divine_smite shocking_grasp inflict_wounds, near: $foe, moves: melee,
     example: "I'm going to smite the ever-loving daylights out of this demon, sword straight down through the collarbone."}
  - {verb: $touch_spell, moves: melee shoot, ask: which_attack,
     example: "Shocking grasp. I just reach out and grab the armored fellow by the face."}
  - {verb: $helping_spell, moves: aid, ask: unclear_trigger,
     example: "Guidance! Guidance, I boop her on the shoulder."}

  # A skill that is rolled. With a number, it has been rolled already.
  - {verb: $invoke, has: $sense_check $sense_skill, unless: $number, moves: discern,
     example: "I'm going to roll perception."}
  - {verb: $invoke, has: $lore_check $lore_skill, unless: $number, moves: spout_lore,
     example: "Can I make a history check on that name?"}
  - {verb: roll, object: nature history religion, moves: spout_lore, example: "Can I roll history on that?"}
  - verb: $invoke
    has: $nimble_check $strong_check $nimble_skill
    unless: $number
    moves: defy_danger
    ask: unclear_trigger
    example: "I'll use Uncanny Dodge."
  - {verb: make roll attempt, object: save saving_throw, unless: $number my, moves: defy_danger, ask: unclear_trigger,
     example: "Okay, making a dexterity save to get out of the way of the fireball."}
  - {verb: $invoke, object: $named_strike, moves: melee, example: "I'm going to do Great Weapon Master on this one."}
  - {verb: $invoke, object: $named_shot, moves: shoot, example: "Let's do Eldritch Blast on the big guy."}

  # A line with no verb: `two rounds into his chest`, `elbow to the face`
  - {verb: $gun, when: quiet_fragment note_bare, has: butt stock, goal: $target $body, moves: melee,
     example: "rifle butt to the merc's face"}
  - verb: $ammunition $gun
    when: quiet_fragment note_bare
    has: to into at through on down
    near: $target $body
    unless_near: no
    moves: shoot
    example: "a burst into the drone"
  - {verb: $melee_weapon $limb $blow, when: quiet_fragment note_bare, has: to into across, goal: $body, moves: melee,
     example: "elbow to the face"}
  - {verb: attack, when: quiet_fragment, goal: $target, moves: melee shoot, ask: which_attack,
     example: "special attack on the robot!!"}
  - {verb: peek look scan sweep ear eye, when: quiet_fragment, moves: discern, ask: unclear_trigger,
     example: "quick peek inside"}
  - {verb: $malware hack, when: quiet_fragment, has: into on, moves: hack, ask: unclear_act,
     example: "ok hago un hack on the ship's nav system"}
