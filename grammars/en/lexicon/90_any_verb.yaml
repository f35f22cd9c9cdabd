# Any verb at all, where the rest of the clause shows the move.

classes:
  # What may be done with a weapon short of using it.
  handle: >-
    draw raise point aim level hold keep rest press put lay set place hand give pass offer show wave lower drop holster
    sheathe clean wipe load reload chamber check count pocket take grab pick carry bring tap rub touch pat pull tuck
    slide slot feed thumb rack swap toss gesture cover track follow threaten greet approach face meet watch buy order
    pour leave have get lean wrap cradle shift move turn brush run
  tech_support: >-
    gnome grub apt grep sed bios uefi dmesg apache php kernel iso usb ip lan wan dns ssh partition mount install
    reinstall reboot compile config app browser desktop package repository folder os url printer
  small_talk: >-
    movie film episode album novel comic superhero football basketball baseball soccer tennis golf nfl nba quarterback
    tv celebrity president university college
  # What is leverage and nothing else. A bare threat may be banter between players.
  hold_over: >-
    $coin debt warrant evidence photo recording footage ledger manifest record charge immunity audit newsroom customs

frames:
  # A weapon meets someone.
  - {verb: "*", object: $melee_weapon $limb, goal: $body, has: into through across, unless: $handle, moves: melee}
  - {verb: "*", object: $foe, instrument: $melee_weapon $blow, unless: $handle, moves: melee}
  - {verb: "*", object: $ammunition, goal: $target $body, has: at into through, unless: $handle $harmless, moves: shoot}
  - {verb: "*", object: $foe, instrument: $gun $ammunition, unless: $handle, moves: shoot}

  # It may be only a touch.
  - verb: "*"
    object: $foe $body
    instrument: $melee_weapon $limb
    unless: $handle
    moves: melee
    ask: unclear_trigger
  - {verb: "*", actor: $gun $ammunition $missile, has: $foe $body, moves: shoot, ask: unclear_act}

  # Danger is at hand.
  - {verb: "*", has: despite under_fire, near: $danger $affliction, moves: defy_danger}
  - {verb: "*", has: [before, $danger $impending], near: $in_play, moves: defy_danger, ask: unclear_trigger}
  - {verb: "*", has: [behind, $shelter], near: $gunfire, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: "*", goal: $plain_danger, unless: $handle, moves: defy_danger, ask: unclear_trigger}

  # A system's defences are passed.
  - {verb: "*", goal: firewall encryption cyberbrain mainframe, has: through past, unless: $handle, moves: hack}

  # It is done so that someone else can, or cannot.
  - verb: "*"
    has: [so so_that, miss fail botch whiff fumble]
    near: $comrade
    unless: not
    unless_near: $fighter $machine $monster
    moves: interfere
  - {verb: "*", has: [so so_that, not miss fail], near: $fellow his, moves: interfere defend, ask: unclear_trigger}
  - {verb: "*", has: [so so_that, advantage opening bonus], near: $comrade, moves: aid}
  - {verb: "*", has: [so so_that, can, $comrade], moves: aid, ask: unclear_trigger}

  # The speech beside it is a bargain.
  - verb: "- *"
    said: ["@ultimatum @offer", $hold_over, you your me us]
    unless_near: he they say tell @name
    despite: quiet_no_actor
    moves: parley
    yields: true
  - {verb: $tell $proffer pay give ask, said: $ultimatum @ultimatum, near: $fighter $bystander @npc, moves: parley}
  - {verb: "*", near: $ultimatum, moves: parley, ask: unclear_trigger}
  - {verb: "*", near: ["@ultimatum @terms", $stakes, you your], moves: parley, ask: unclear_trigger}
  - {verb: "*", has: $leverage, said: $terms, moves: parley, ask: unclear_trigger}
  - {verb: "*", said: [$terms, $leverage], moves: parley, ask: unclear_trigger}
  - verb: "- *"
    said: $offer $ultimatum @ultimatum
    despite: &speech quiet_no_actor quiet_other_actor quiet_state
    moves: parley
    ask: unclear_trigger
  - {verb: "- *", said: ["@terms", $stakes $leverage $threat], despite: *speech, moves: parley, ask: unclear_trigger}

  # The question beside it is one that only a move can answer.
  - {verb: "*", near: "@what_i_know", moves: spout_lore discern, ask: permission}
  - {verb: "*", near: "@what_is_here", moves: discern, ask: permission}

  # A spell that the lexicon lacks is cast on someone.
  - {verb: cast, has: charm_person suggestion dominate_person, moves: parley, ask: unclear_trigger}
  - {verb: cast, has: on at, unless: $self @own, near: $foe it, moves: shoot interfere aid, ask: which_move}

  # Whoever types a stat means to roll, and with no other move in sight, to defy danger.
  - {verb: "*", when: note_stat, has: "@move", moves: "@move"}
  - verb: "- *"
    when: note_stat
    has: "@move"
    despite: quiet_other_actor quiet_no_actor
    moves: "@move"
    ask: unclear_act
  - verb: $tumble $hurry $traverse $proceed $creep $force $endure $bluff
    when: note_stat
    moves: defy_danger
    yields: true
  - {verb: "*", when: note_stat, moves: defy_danger, ask: unclear_act}

  # The model is not asked about what may be a recap, nor about the world outside.
  - {verb: "*", near: $tech_support $small_talk, unless_near: $fighter $machine $weapon @self}
  - {verb: "*", when: note_own_past}
