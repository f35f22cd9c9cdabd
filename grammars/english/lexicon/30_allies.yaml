# Defend, aid and interfere. They come before the attacks: `I fire to cover Mika` is about Mika.

classes:
  interpose: >-
    step stand put place position plant throw jump leap dive move get interpose wedge shove slide rush run lunge hurl
    fling stay remain crouch kneel park brace loom hunch drape curl lie stick swing bring angle turn
  self: myself herself himself body
  post: >-
    door doorway entrance line position corridor hallway bridge gate stair stairwell choke_point chokepoint exit rear
    flank ground perimeter passage breach barricade tunnel hatch checkpoint room vault van car truck server terminal
    building house crate cargo package case briefcase prisoner body entry opening window ramp dock lobby rooftop alley
    elevator lift landing gateway
  assist: help assist aid support back_up
  fellow: "$comrade her him @unknown"
  effort: >-
    hack shot aim attack attempt roll climb search effort check negotiation bluff plan move dive lie story lift pry
    force bypass repair surgery jump fight interrogation pitch talk escape sneak stealth investigation breach appeal
    questioning concentration download

frames:
  # Defend
  - {verb: defend protect shield safeguard, object: $self, moves: defend defy_danger, ask: which_move}
  - {verb: shield protect cover, object: eye face head ear nose, near: $danger, moves: defy_danger, ask: unclear_trigger}
  - {verb: shield protect cover, object: eye face head ear nose}
  - {verb: defend protect shield guard safeguard bodyguard, object: $ward $target $post $system $place wagon cart @unknown, moves: defend}
  - {verb: defend protect shield guard, near: $onslaught attacker enemy, moves: defend}
  - {verb: stand_guard stand_watch keep_watch keep_guard, near: $onslaught $fighter $machine $monster, moves: defend}
  - {verb: stand_guard, has: over, moves: defend}
  - {verb: stand_guard defend guard, unless: my $number, moves: defend, ask: unclear_trigger}
  - {verb: $interpose, has: [between, $ward $someone], near: $onslaught $foe $weapon $self, moves: defend}
  - {verb: $interpose, has: [in_front_of over on_top_of, $ward $someone her], near: $onslaught $weapon $self, moves: defend}
  - {verb: $interpose, has: in_front_of between, goal: $ward $target, unless: crouch kneel, moves: defend, ask: unclear_trigger}
  - {verb: $interpose, has: in_front_of between, instrument: shield, moves: defend}
  - {verb: take catch absorb soak intercept eat meet, has: [meant intended aimed, for at], moves: defend}
  - {verb: keep, object: $ward her, has: safe alive covered behind, near: $onslaught $foe, moves: defend}
  - {verb: keep, has: [$foe $onslaught, off away], goal: $ward her, moves: defend}
  - {verb: stay stick stand keep remain, has: [by with near beside over next_to, hostage civilian vip client witness], near: watch guard $onslaught, moves: defend, ask: unclear_trigger}
  - {verb: get take, has: [hit shot blow bullet, instead_of], moves: defend}
  - {verb: $interpose, has: in_front_of, goal: $gunfire $blow $weapon shot attack, moves: defend}
  - {verb: tackle push shove pull drag knock yank throw, object: $ward her, has: out_of_the_way line_of_fire clear safety to_cover, moves: defend defy_danger, ask: which_move}
  - {verb: tackle push shove pull drag knock, object: hostage civilian child kid vip client witness, near: $gunfire, moves: defend defy_danger, ask: which_move}
  - {verb: interpose body_block bodyblock, moves: defend}
  - {verb: take catch absorb block intercept, object: $onslaught, has: [for meant aimed, $ward her], moves: defend}
  - {verb: cover, object: $ward $target, instrument: $self shield, moves: defend}
  - {verb: use, object: $self, has: shield cover wall, moves: defend}
  - {verb: take take_up, object: position post, goal: $post, near: $onslaught $foe through, moves: defend}
  - {verb: plant, object: $self, goal: $post, moves: defend}
  - {verb: hold, object: $post, near: $onslaught $foe against line, moves: defend}
  - {verb: hold_off fend_off hold_back ward_off beat_back drive_back, object: $foe, moves: defend}
  - {verb: hold keep fend ward, object: $foe, has: off back away bay, moves: defend, ask: which_move}
  - {verb: block bar barricade cover, object: $post, near: $onslaught $foe, moves: defend, ask: unclear_trigger}
  - {verb: raise plant brace lift, object: shield, has: $ward over in_front_of, moves: defend}
  - {verb: pull push shove drag yank, object: $ward her, has: behind, near: $onslaught, moves: defend defy_danger}
  - {verb: put pull push shove tuck sweep, object: $ward her, has: [behind, me her him back], moves: defend, ask: unclear_trigger}
  - {verb: stand, object: ground, moves: defend defy_danger, ask: which_move}
  - {verb: draw, object: fire attention aggro, moves: defend aid defy_danger, ask: which_move}
  - {verb: cast, has: $warding_spell, moves: defend aid, ask: unclear_trigger}
  - {verb: cover, object: $ward her retreat escape advance back, moves: defend aid shoot, ask: which_move}
  - {verb: watch get, object: back six, has: "@name @unknown @ally his her", moves: aid defend, ask: which_move}

  # Aid
  - {verb: give provide lay lay_down offer, has: [covering_fire cover_fire cover, $comrade for], moves: aid defend shoot}
  - {verb: $assist, has: up, object: $fellow, unless: $effort $height, moves: aid, ask: unclear_trigger}
  - {verb: $assist, object: $fellow, moves: aid}
  - {verb: pitch_in chip_in join_in team_up, has: $comrade $effort, moves: aid}
  - {verb: set tee, object: $comrade, has: up, moves: aid}
  - {verb: help help_out, object: "-", goal: "-", moves: aid, ask: unclear_trigger}
  - {verb: $assist, near: $comrade, has: with, moves: aid}
  - {verb: $assist, along: roll, moves: aid}
  - {verb: boost, object: $effort, moves: aid}
  - {verb: assist aid, moves: aid, ask: unclear_trigger}
  - {verb: $assist, near: $foe $danger $comrade, moves: aid, ask: unclear_trigger}
  - {verb: back, object: $fellow, has: up play, moves: aid}
  - {verb: give lend offer, has: [hand boost leg_up assist assistance help opening advantage, $fellow], moves: aid}
  - {verb: take use, object: help_action, moves: aid}
  - {verb: boost hoist, object: $fellow, moves: aid}
  - {verb: spot, has: [for, $fellow], moves: aid}
  - {verb: talk walk guide coach, object: $fellow, has: through, moves: aid}
  - verb: feed call call_out relay send mark paint highlight share patch point_out stream
    has: [$fellow, coordinate position target wind range data telemetry timing schematic correction]
    moves: aid
  - {verb: distract steady hold brace keep, has: [so for so_that, $comrade], moves: aid}
  - {verb: lend share route, has: [processing bandwidth power cycle, $fellow], moves: aid}
  - {verb: "*", has: $helping_spell inspiration, moves: aid, ask: unclear_trigger}
  - {verb: heal stabilize stabilise patch_up bandage revive, object: $fellow, moves: aid, ask: unclear_trigger}
  - {verb: inspire bless, object: $target, moves: aid, ask: unclear_trigger}
  - {verb: distract, object: $target, moves: aid defy_danger interfere, ask: which_move}

  # Interfere
  - {verb: interfere hinder thwart obstruct impede hamper, has: $comrade her him $effort, moves: interfere}
  - {verb: stick, has: [foot leg, out], moves: interfere melee, ask: which_move}
  - {verb: interfere, when: note_intent, moves: interfere}
  - {verb: interfere, moves: interfere, ask: unclear_trigger}
  - {verb: sabotage disrupt spoil ruin undermine undercut foil jam mess_up mess_with throw_off, has: $comrade, moves: interfere}
  - {verb: mess_up spoil ruin sabotage foil, has: [his her, $effort], near: $comrade, moves: interfere}
  - {verb: spoil ruin throw_off mess_up disrupt, object: aim shot swing concentration, moves: interfere}
  - {verb: get step stand move, has: [way, in into, $comrade], moves: interfere}
  - {verb: stop prevent keep block, object: $comrade, has: from before, moves: interfere}
  - {verb: stop prevent keep, object: $fellow, has: from, moves: interfere, ask: unclear_trigger}
  - {verb: mess throw, object: $fellow, has: up off, moves: interfere}
  - {verb: block, object: $comrade, moves: interfere}
  - verb: grab knock shove push bump slap yank pull snatch jostle nudge bat swat smack kick cut unplug catch seize
    has: [$comrade, before aim aside stop from spoil barrel]
    unless: $fighter $machine $monster $danger
    moves: interfere
  - {verb: grab seize catch hold block jam flood knock shove yank tackle trip cut lock, has: [$comrade, so so_that, not], moves: interfere}
  - {verb: keep stop prevent, object: him her, has: from, near: $comrade, unless_near: $foe, moves: interfere}
  - {verb: wreck spoil ruin foil throw_off thwart frustrate scupper sabotage derail undercut undermine botch, near: $comrade, has: $effort, moves: interfere}
  - {verb: trip restrain jostle, object: $comrade @unknown, moves: interfere melee, ask: which_move}
  - {verb: stop, object: $comrade, moves: interfere}
  - {verb: stop, object: him her, near: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: slap knock snatch kick wrest, has: [$comrade, out_of], moves: interfere}
  - {verb: hold, object: $comrade, has: back, moves: interfere}
  - {verb: interrupt contradict talk_over, object: $comrade, moves: interfere, ask: unclear_trigger}
  - {verb: counterspell, moves: interfere defend defy_danger, ask: which_move}
