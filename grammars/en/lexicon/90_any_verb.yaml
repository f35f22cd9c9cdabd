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
  - {verb: "*", object: $melee_weapon $limb, goal: $body, has: into through across, unless: $handle, moves: melee,
     example: "Seon pirouettes, her heel describing a perfect arc into the merc's temple."}
  - {verb: "*", object: $foe, instrument: $melee_weapon $blow, unless: $handle, moves: melee,
     example: "I fold the goon in half with a knee."}
  - {verb: "*", object: $ammunition, goal: $target $body, has: at into through, unless: $handle $harmless, moves: shoot,
     example: "Third shot, at the same one."}
  - {verb: "*", object: $foe, instrument: $gun $ammunition, unless: $handle, moves: shoot,
     example: "I paint the target with my laser to help Tomas line up his shot."}

  # It may be only a touch.
  - verb: "*"
    object: $foe $body
    instrument: $melee_weapon $limb
    unless: $handle
    moves: melee
    ask: unclear_trigger
    example: "I stepped inside his reach and broke his nose with my forehead."

  # Danger is at hand.
  - {verb: "*", has: despite under_fire, near: $danger $affliction, moves: defy_danger,
     example: "I keep typing despite the flames"}
  - {verb: "*", has: [before, $danger $impending], near: $in_play, moves: defy_danger, ask: unclear_trigger,
     example: "Can I get under the sluice gate before it drops?"}
  - {verb: "*", has: [behind, $shelter], near: $gunfire, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "*faceplants behind the dumpster as the minigun spins up*"}
  - {verb: "*", goal: $plain_danger, unless: $handle, moves: defy_danger, ask: unclear_trigger,
     example: "I roll clear of the burst and come up firing"}

  # A system's defences are passed.
  - {verb: "*", goal: firewall encryption cyberbrain mainframe, has: through past, unless: $handle, moves: hack,
     example: "I forge a handshake and stroll through the firewall."}

  # It is done so that someone else can, or cannot.
  - verb: "*"
    has: [so so_that, miss fail botch whiff fumble]
    near: $comrade
    unless: not
    unless_near: $fighter $machine $monster
    moves: interfere
    example: "I rock the boat so Bram misses"
  - {verb: "*", has: [so so_that, not miss fail], near: $fellow his, moves: interfere defend, ask: unclear_trigger,
     example: "i sit on the chips so Priya cant bet them all"}
  - {verb: "*", has: [so so_that, advantage opening bonus], near: $comrade, moves: aid,
     example: "I grab the rope behind Ulgar and haul with him so he gets advantage."}

  # The speech beside it is a bargain.
  - verb: "- *"
    said: ["@ultimatum @offer", $hold_over, you your me us]
    unless_near: he they say tell @name
    despite: quiet_no_actor
    moves: parley
    yields: true
    example: "\"Stand down or your bank records go to your own men.\""
  - {verb: $tell $proffer pay give ask, said: $ultimatum @ultimatum, near: $fighter $bystander @npc, moves: parley,
     example: "*unbuckles her watch and holds it up for the border guard* \"Swiss. It's yours if that barrier lifts.\""}
  - {verb: "*", near: $ultimatum, moves: parley, ask: unclear_trigger,
     example: "What if I offer him my watch? Can I try that?"}
  - {verb: "*", near: ["@ultimatum @terms", $stakes, you your], moves: parley, ask: unclear_trigger,
     example: "I slide five gold across to the jailer and say, there's five more if you take a long walk."}
  - {verb: "*", has: $leverage, said: $terms, moves: parley, ask: unclear_trigger,
     example: "*tucks a roll of banknotes into the porter's pocket* \"The room number, if you'd be so kind.\""}
  - {verb: "*", said: [$terms, $leverage], moves: parley, ask: unclear_trigger,
     example: "\"Twenty thousand,\" Seon said, turning the chip so it caught the light. \"Yours, the moment you tell me where they took her.\""}
  - verb: "- *"
    said: $offer $ultimatum @ultimatum
    despite: &speech quiet_no_actor quiet_other_actor quiet_state
    moves: parley
    ask: unclear_trigger
    example: "\"Open the lab or I smash your masterpiece.\""
  - {verb: "- *", said: ["@terms", $stakes $leverage $threat], despite: *speech, moves: parley, ask: unclear_trigger,
     example: "\"I'll sing here every night for a week, no fee, if you tell me what the man in the green hood asked you.\""}

  # The question beside it is one that only a move can answer.
  - {verb: "*", near: "@what_i_know", moves: spout_lore discern, ask: permission,
     example: "*frowns* I've seen that face somewhere."}
  - {verb: "*", near: "@what_is_here", moves: discern, ask: permission, example: "Can I tell what it is?"}

  # A spell that the lexicon lacks is cast on someone.
  - {verb: cast, has: charm_person suggestion dominate_person, moves: parley, ask: unclear_trigger,
     example: "I'm going to cast Charm Person on the shopkeeper."}
  - {verb: cast, has: on at, unless: $self @own, near: $foe it, moves: shoot interfere aid, ask: which_move,
     example: "I cast sleep on the whole bunch of them."}

  # Whoever types a stat means to roll, and with no other move in sight, to defy danger.
  - verb: "- *"
    when: note_stat
    has: "@move"
    despite: quiet_other_actor quiet_no_actor
    moves: "@move"
    ask: unclear_act
    example: "Noor's getting a Defend from me (con)"
  - verb: $tumble $hurry $traverse $proceed $creep $force $endure $bluff
    when: note_stat
    moves: defy_danger
    yields: true
    example: "Defy danger + con i think? rolling it"
  - {verb: "*", when: note_stat, moves: defy_danger, ask: unclear_act,
     example: "Seon uses Defy Danger (+WIS) to keep her nerve"}

  # The model is not asked about what may be a recap, nor about the world outside.
  - {verb: "*", when: note_own_past, example: "I got punched by a robot."}
