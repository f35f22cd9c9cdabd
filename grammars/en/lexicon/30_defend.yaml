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
  - {verb: $protect, object: $self, moves: defend defy_danger, ask: which_move}
  - {verb: $protect cover, object: eye face head ear nose, near: $danger, moves: defy_danger, ask: unclear_trigger}
  - {verb: cover, instrument: cloak coat blanket jacket sheet, unless_near: $onslaught}
  - {verb: $protect cover, object: eye face head ear nose}

  # Standing guard
  - {verb: $protect, when: note_intent, near: worry promise swear, moves: defend, ask: unclear_act}
  - {verb: shelter screen, unless_near: $onslaught $foe}
  - {verb: $protect, object: $ward $target $post $system $place @unknown, moves: defend}
  - {verb: $protect, near: $onslaught attacker enemy, moves: defend}
  - {verb: stand_guard stand_watch keep_watch keep_guard, near: $onslaught $fighter $machine $monster, moves: defend}
  - {verb: stand_guard, has: over, moves: defend}
  - {verb: defend guard, object: it, near: $onslaught $foe, moves: defend}
  - {verb: keep_watch stand_watch, moves: defend discern, ask: which_move}
  - {verb: stand_guard defend guard, object: "-", unless: $number, moves: defend, ask: unclear_trigger}
  - {verb: keep, object: $ward her, has: safe alive covered behind, near: $onslaught $foe, moves: defend}
  - verb: stay stick stand keep remain
    has: [by with near beside over next_to, $innocent]
    near: watch guard $onslaught
    moves: defend
    ask: unclear_trigger
  - {verb: watch get, object: back six, has: "@name @unknown @ally his her", moves: aid defend, ask: which_move}
  - {verb: stand, object: sentinel sentry vigil, has: over, moves: defend}
  - verb: stay stick keep remain
    has: [close next_to beside near by, $comrade him her]
    near: case
    moves: defend aid
    ask: unclear_trigger
  - {verb: stay stand wait remain, has: [by at beside, $weapon], near: case, moves: defend, ask: unclear_trigger}
  - {verb: "*", has: human_shield, despite: quiet_state, moves: defend, ask: unclear_trigger}
  - verb: get
    has: [back six covered, "@name @unknown @ally"]
    when: quiet_recap
    near: have
    moves: aid defend
    ask: which_move
  - {verb: dig_in, near: $onslaught $foe, moves: defend, ask: unclear_trigger}
  - {verb: cast, has: $warding_spell, unless: $self, moves: defend aid, ask: unclear_trigger}

  # Getting in the way of harm
  - {verb: interpose body_block bodyblock, moves: defend}
  - verb: $interpose
    has: [between, $ward $someone]
    unless: rib eye plate shoulder_blade
    near: $onslaught $foe $weapon $self
    moves: defend
  - verb: $interpose
    has: [in_front_of over on_top_of, $ward $someone her]
    near: $onslaught $weapon $self
    unless: $foe
    moves: defend
  - verb: $interpose
    has: [in_front_of over on_top_of, $innocent $comrade him her]
    near: $onslaught $self
    moves: defend
  - {verb: square_up stand, has: over in_front_of, along: take, near: $onslaught $foe whatever, moves: defend}
  - {verb: $interpose, has: in_front_of, goal: $gunfire $blow $weapon shot attack, moves: defend}
  - {verb: $interpose, has: in_front_of between, instrument: shield, moves: defend}
  - {verb: throw fling hurl drape, object: $self, has: across onto on over, goal: $ward $bystander, moves: defend}
  - verb: $interpose
    has: in_front_of between
    goal: $ward $target
    unless: crouch kneel rib
    moves: defend
    ask: unclear_trigger
  - verb: square_up loom crouch hunch
    has: [over in_front_of, $ward her]
    near: $onslaught ready
    unless: $fighter
    moves: defend
    ask: unclear_trigger
  - {verb: take catch absorb soak intercept eat meet offer, has: [meant intended aimed, for at], moves: defend}
  - {verb: take catch absorb soak block intercept tank, object: $onslaught, has: [for, $ward her], moves: defend}
  - {verb: get take, has: [hit shot blow bullet, instead_of], moves: defend}
  - {verb: step move jump get, has: [into, line_of_fire], near: $ward, moves: defend}
  - verb: stand hunch crouch
    has: [over, fallen wounded downed injured unconscious]
    near: $onslaught $foe
    moves: defend
  - {verb: cover, object: "*", instrument: $self shield, near: $onslaught $target, moves: defend}
  - {verb: use make turn, object: $self, has: shield cover wall, moves: defend}
  - {verb: make become, has: [wall shield bulwark barrier rampart, $self $ward], near: $onslaught $foe, moves: defend}
  - verb: spread drape arch curl fold wrap
    has: [over around, $innocent $comrade girl boy]
    near: $onslaught
    moves: defend
  - {verb: jump step get leap dive, has: front, along: take, near: $onslaught, moves: defend}
  - {verb: raise plant brace lift, object: shield, has: $ward over in_front_of, moves: defend}

  # Moving someone out of it
  - {verb: $haul, object: $ward her, has: behind, near: $onslaught, moves: defend defy_danger}
  - verb: $haul
    object: $ward her
    has: out_of_the_way line_of_fire clear safety to_cover
    moves: defend defy_danger
    ask: which_move
  - verb: scoop scoop_up snatch_up gather grab
    object: $innocent girl boy baby minister senator ambassador
    along: down back
    moves: defend defy_danger
    ask: which_move
  - {verb: $haul, object: $innocent, near: $gunfire, moves: defend defy_danger, ask: which_move}
  - {verb: put pull push shove tuck sweep, object: $ward her, has: behind, moves: defend, ask: unclear_trigger}

  # Holding a place
  - {verb: hold anchor, object: $post, near: $gunfire $foe attack against line storm breach, moves: defend}
  - {verb: hold, object: it, has: against, goal: $foe, moves: defend}
  - {verb: take take_up, object: position post station, goal: $post, near: $onslaught $foe through, moves: defend}
  - {verb: take_up, object: post guard station, moves: defend, ask: unclear_trigger}
  - {verb: plant, object: $self, goal: $post, moves: defend}
  - {verb: plant, object: $self, near: $onslaught $foe, moves: defend, ask: unclear_trigger}
  - {verb: hold_off fend_off hold_back ward_off beat_back drive_back, has: $foe everything anything, moves: defend}
  - {verb: keep, object: $self, has: between, moves: defend}
  - {verb: keep, object: $foe, has: [off, him her], moves: defend}
  - {verb: catch take, object: $blow, has: [on, shield], near: $ward her, moves: defend}
  - {verb: go stand fight, has: back_to_back, moves: defend aid, ask: which_move}
  - {verb: keep, has: [$foe $onslaught, off away], goal: $ward her, moves: defend}
  - verb: hold
    object: him her
    has: back
    near: $comrade
    unless_near: $fighter
    moves: interfere defend
    ask: which_move
  - {verb: hold keep fend ward, object: $foe, has: off back away bay, moves: defend}
  - {verb: block bar barricade cover, object: $post, near: $onslaught $foe, moves: defend, ask: unclear_trigger}
  - {verb: post station, object: $self, moves: defend, ask: unclear_trigger}
  - {verb: post_up, moves: defend, ask: unclear_trigger}
  - {verb: escort, object: $ward, moves: defend aid, ask: unclear_trigger}
  - {verb: stand, object: ground, moves: defend defy_danger, ask: which_move}

  # Covering someone may be any of three moves.
  - {verb: draw, object: fire attention aggro, moves: defend aid defy_danger, ask: which_move}
  - {verb: cover, object: $ward her retreat escape advance back, moves: defend aid shoot, ask: which_move}
