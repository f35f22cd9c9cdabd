# Defend. The moves for allies come before the attacks: `I fire to cover Mika` is about Mika.

classes:
  protect: defend protect shield guard safeguard bodyguard shelter screen
  interpose: >-
    step stand put place position plant throw jump leap dive move get interpose wedge shove slide rush run lunge hurl
    fling stay remain crouch kneel park brace hunch drape curl lie stick swing bring angle turn
  haul: tackle push shove pull drag knock yank throw
  self: myself herself himself body
  post: >-
    door doorway entrance line position corridor hallway bridge gate stair stairwell choke_point chokepoint exit rear
    flank ground perimeter passage breach barricade tunnel hatch checkpoint room vault van car truck server terminal
    building house crate cargo package case briefcase prisoner body entry opening window ramp dock lobby rooftop alley
    elevator lift landing gateway wagon cart hatchway archway threshold gangway gangplank staircase portal

frames:
  # Oneself
  - {verb: $protect cover, object: eye face head ear nose, near: $danger, moves: defy_danger, ask: unclear_trigger,
     example: "so I'm gonna just cover my face and run through the fire"}
  - {verb: cover, instrument: cloak coat blanket jacket sheet, unless_near: $onslaught,
     example: "I cover her with my cloak."}

  # Standing guard
  - {verb: $protect, when: note_intent, near: worry promise swear, moves: defend, ask: unclear_act,
     example: "I'll protect her, don't worry."}
  - {verb: $protect, object: $ward $target $post $system $place @unknown, moves: defend, example: "defending mika"}
  - {verb: $protect, near: $onslaught attacker enemy, moves: defend,
     example: "guarding the lifeboat as the pirates storm it"}
  - {verb: stand_guard, has: over, moves: defend, example: "[stands guard over Yuna's body as the drones close in]"}
  - {verb: defend guard, object: it, near: $onslaught $foe, moves: defend,
     example: "Seon stays with the wagon and guards it against the wolves, torch in one hand."}
  - {verb: keep_watch stand_watch, moves: defend discern, ask: which_move, example: "I keep watch from the prow"}
  - {verb: stand_guard defend guard, object: "-", unless: $number, moves: defend, ask: unclear_trigger,
     example: "they're rushing the jetty, I stand guard and keep them off Ines"}
  - {verb: keep, object: $ward her, has: safe alive covered behind, near: $onslaught $foe, moves: defend,
     example: "i stick with the convoy and keep em safe"}
  - {verb: watch get, object: back six, has: "@name @unknown @ally his her", moves: aid defend, ask: which_move,
     example: "I'm, uh, I'm watching Kit's back"}
  - {verb: dig_in, near: $onslaught $foe, moves: defend, ask: unclear_trigger,
     example: "They're coming for the evidence van, so I dig in at its back doors and keep them off it."}
  - {verb: cast, has: $warding_spell, unless: $self, moves: defend aid, ask: unclear_trigger,
     example: "I'll cast Shield."}

  # Getting in the way of harm
  - {verb: interpose body_block bodyblock, moves: defend, example: "bodyblockin for ren"}
  - verb: $interpose
    has: [between, $ward $someone]
    unless: rib eye plate shoulder_blade
    near: $onslaught $foe $weapon $self
    moves: defend
    example: "I get between the two of them."
  - verb: $interpose
    has: [in_front_of over on_top_of, $ward $someone her]
    near: $onslaught $weapon $self
    unless: $foe
    moves: defend
    example: "I put myself in front of her."
  - verb: $interpose
    has: [in_front_of over on_top_of, $innocent $comrade him her]
    near: $onslaught $self
    moves: defend
    example: "I jump in front of him as they fire"
  - {verb: square_up stand, has: over in_front_of, along: take, near: $onslaught $foe whatever, moves: defend,
     example: "They're coming up both stairwells now and the old man can't even stand. \"Stay behind me, grandpa.\" I square up over him, ready to take whatever they throw his way."}
  - {verb: $interpose, has: in_front_of, goal: $gunfire $blow $weapon shot attack, moves: defend,
     example: "I jump in front of the shot"}
  - {verb: throw fling hurl drape, object: $self, has: across onto on over, goal: $ward $bystander, moves: defend,
     example: "Seon throws herself across the ambassador as the shrapnel flies."}
  - verb: $interpose
    has: in_front_of between
    goal: $ward $target
    unless: crouch kneel rib
    moves: defend
    ask: unclear_trigger
    example: "I jump in front of Mika"
  - {verb: take catch absorb soak intercept eat meet offer, has: [meant intended aimed, for at], moves: defend,
     example: "I step in front of Juno to take the hits meant for her"}
  - {verb: take catch absorb soak block intercept tank, object: $onslaught, has: [for, $ward her], moves: defend,
     example: "Can I take the hit for her??"}
  - {verb: step move jump get, has: [into, line_of_fire], near: $ward, moves: defend,
     example: "I've got the armor, so I step into the line of fire and cover the medic."}
  - verb: stand hunch crouch
    has: [over, fallen wounded downed injured unconscious]
    near: $onslaught $foe
    moves: defend
    example: "I stand over the wounded courier and keep the attackers off him."
  - {verb: cover, object: "*", instrument: $self shield, near: $onslaught $target, moves: defend,
     example: "coverin the kid w my body"}
  - {verb: make become, has: [wall shield bulwark barrier rampart, $self $ward], near: $onslaught $foe, moves: defend,
     example: "I make myself a wall between the mob and the medic."}
  - verb: spread drape arch curl fold wrap
    has: [over around, $innocent $comrade girl boy]
    near: $onslaught
    moves: defend
    example: "Seon spreads her coat like a wing over the child as the shrapnel flies."
  - {verb: jump step get leap dive, has: front, along: take, near: $onslaught, moves: defend,
     example: "[steps in front of Noor to take the hit]"}
  - {verb: raise plant brace lift, object: shield, has: $ward over in_front_of, moves: defend,
     example: "I raise the riot shield over Oleg as they fire on him"}

  # Moving someone out of it
  - {verb: $haul, object: $ward her, has: behind, near: $onslaught, moves: defend defy_danger,
     example: "I push the witness down behind me and shield her with my body while they're shooting."}
  - verb: scoop scoop_up snatch_up gather grab
    object: $innocent girl boy baby minister senator ambassador
    along: down back
    moves: defend defy_danger
    ask: which_move
    example: "I grab the minister and get down."
  - {verb: put pull push shove tuck sweep, object: $ward her, has: behind, moves: defend, ask: unclear_trigger,
     example: "I pull the boy behind me and draw my sword."}

  # Holding a place
  - {verb: hold anchor, object: $post, near: $gunfire $foe attack against line storm breach, moves: defend,
     example: "i hold the line"}
  - {verb: hold, object: it, has: against, goal: $foe, moves: defend,
     example: "Seon planted herself in the hatchway and held it against the boarders."}
  - {verb: take take_up, object: position post station, goal: $post, near: $onslaught $foe through, moves: defend,
     example: "I take up a position at the door and let nobody through."}
  - {verb: take_up, object: post guard station, moves: defend, ask: unclear_trigger,
     example: "I take up a post next to the crate"}
  - {verb: plant, object: $self, goal: $post, moves: defend,
     example: "They're coming through? Then I plant myself in the gate and I hold it."}
  - {verb: plant, object: $self, near: $onslaught $foe, moves: defend, ask: unclear_trigger,
     example: "Two skiffs, closing fast, and a raft full of schoolchildren between us. I plant myself on the raft's edge to take whatever they throw, and with my free hand I fire at the first skiff's driver."}
  - {verb: hold_off fend_off hold_back ward_off beat_back drive_back, has: $foe everything anything, moves: defend,
     example: "Seon stands her ground before the crate, fending off the raiders."}
  - {verb: keep, has: [$foe $onslaught, off away], goal: $ward her, moves: defend,
     example: "I keep the mob off the doctor with the flat of my shield."}
  - verb: hold
    object: him her
    has: back
    near: $comrade
    unless_near: $fighter
    moves: interfere defend
    ask: which_move
    example: "I grab Bram and hold him back"
  - {verb: hold keep fend ward, object: $foe, has: off back away bay, moves: defend,
     example: "I stand my ground at the ambulance and keep the looters off it"}
  - {verb: block bar barricade cover, object: $post, near: $onslaught $foe, moves: defend, ask: unclear_trigger,
     example: "covering the alley for them"}
  - {verb: post_up, moves: defend, ask: unclear_trigger, example: "posting up outside her hospital room"}
  - {verb: stand, object: ground, moves: defend defy_danger, ask: which_move,
     example: "I stand my ground at the ambulance and keep the looters off it"}

  # Covering someone may be any of three moves.
  - {verb: cover, object: $ward her retreat escape advance back, moves: defend aid shoot, ask: which_move,
     example: "I cover Pax"}
