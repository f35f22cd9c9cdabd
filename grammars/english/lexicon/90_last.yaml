# Any verb at all, where the rest of the clause shows the move.

classes:
  handle: >-
    draw raise point aim level hold keep rest press put lay set place hand give pass offer show wave lower drop holster
    sheathe clean wipe load reload chamber check count pocket take grab pick carry bring tap rub touch pat pull tuck
    slide slot feed thumb rack swap toss gesture cover track follow threaten greet approach face meet watch buy order
    pour leave have get lean wrap cradle shift move turn brush run

  state: >-
    think believe guess hope wish bet doubt suppose assume wonder imagine know realize remember forget mean need want
    like love hate prefer enjoy agree disagree hear read have feel understand miss care mind seem live work own say
    appreciate thank let consider see watch

frames:
  - {verb: "*", object: $melee_weapon $limb, goal: $body, has: into through across, unless: $handle, moves: melee}
  - {verb: "*", object: $foe, instrument: $melee_weapon $blow, unless: $handle, moves: melee}
  - {verb: "*", object: $ammunition, goal: $target $body, has: at into through, unless: $handle, moves: shoot}
  - {verb: "*", object: $foe, instrument: $gun $ammunition, unless: $handle, moves: shoot}
  - {verb: "*", has: despite under_fire, near: $danger $affliction, moves: defy_danger}
  - {verb: "*", has: [before, $danger explode blow fry collapse close shut slam seal crush hit catch], near: $in_play, moves: defy_danger, ask: unclear_trigger}
  - {verb: "*", has: [so so_that, not miss fail], near: $fellow his, moves: interfere defend, ask: unclear_trigger}
  - {verb: "*", has: [so so_that, can, $comrade], moves: aid, ask: unclear_trigger}
  - {verb: "*", said: $terms, has: $leverage, moves: parley, ask: unclear_trigger}
  - {verb: "*", has: [behind, $shelter], near: $gunfire, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: "*", goal: $plain_danger, unless: $handle, moves: defy_danger, ask: unclear_trigger}
  - {verb: "*", said: [$terms, $leverage], moves: parley, ask: unclear_trigger}
  - {verb: "*", said: $offer, moves: parley, ask: unclear_trigger}
  - {verb: cast, has: charm_person suggestion dominate_person, moves: parley, ask: unclear_trigger}
  - {verb: cast, when: note_intent, has: on at, near: $foe it, moves: shoot interfere aid, ask: which_move}
  # Whoever types a stat with an act that fits nothing else means to defy danger.
  - {verb: "*", when: note_stat, has: "@move", moves: "@move"}
  - verb: $tumble $hurry $traverse $proceed $creep $force $endure $bluff
    when: note_stat
    moves: defy_danger
    yields: true
  - {verb: "*", when: note_stat, moves: defy_danger, ask: unclear_act}

  # The model is not asked about a state of mind, what is left undone, or what may be a recap.
  - {verb: $state}
  - {verb: "*", has: without instead_of rather_than}
  - {verb: "*", when: note_own_past}
