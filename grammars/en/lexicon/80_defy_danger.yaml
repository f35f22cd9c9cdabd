# Defy danger. Most of its verbs are harmless by themselves, so it comes late and looks for the danger.

classes:
  evade: >-
    dodge evade sidestep take_cover hit_the_deck hit_the_dirt hit_the_floor dive_for_cover juke outrun tuck_and_roll
  tumble: >-
    dive duck roll leap jump vault slide tumble weave swerve somersault flip hurdle spring twist backflip scramble lunge
    sidestep skid dodge bound cartwheel pivot jink bail parkour limbo carom flit corkscrew barrel_roll drop_flat sprawl
    scuttle
  hurry: >-
    run sprint dash bolt race rush scramble dart flee escape charge barrel hurry book_it leg_it make_a_break make_a_run
    hightail speed zigzag floor_it beeline hustle retreat bail scoot hotfoot hotfoot_it scurry scamper hare streak
    gallop skedaddle
  traverse: >-
    climb scale clamber crawl swim wade swing rappel abseil shimmy squeeze edge inch balance cross hang cling steer
    floor gun_it veer skid push plunge drag haul grab catch tightrope tiptoe thread brave ford paddle dangle grip
    hang_on hold_on snatch yank unplug rip disconnect jack_out eject ease cut snip navigate maneuver manoeuvre
    accelerate brake drift swerve land make_it plow plough barge shoulder stagger limp stumble shin shinny sever flatten
  proceed: walk step move go carry pull reach drop ride drive press lift hold head trudge march plod slog bull
  creep: sneak creep slip tiptoe slink stealth steal_past skulk hide belly_crawl army_crawl crawl sidle prowl
  force: force pry wrench heave shoulder burst bust smash kick lift hold brace ram rip tear break shove bash crash
  endure: >-
    endure resist withstand shake_off shrug_off fight_off tough_out ride_out power_through push_through fight_through
    weather bear tank suffer stomach outlast soldier_on push_past bite_down fight_back hold_out muscle_through steel
    ignore block_out shut_out tough_it_out white_knuckle stave_off
  bluff: bluff lie fast_talk deceive con trick feign impersonate
  kit: >-
    grapple grappling_hook climbing_gear harness gas_mask rebreather respirator parachute camo camouflage thermoptic
    optical_camo cloak_of_invisibility
  # What is about to happen, in `before it closes`.
  impending: >-
    fall close collapse blow explode shut slam seal hit crush fry drop flood sink give_way detonate fill crash flatten
    pancake bite
  element: gas smoke fire fume toxin water flood dark darkness radiation vacuum harbor harbour

frames:
  # Getting out of the way
  - verb: $evade
    object: "- $onslaught $foe $weapon $limb car truck van forklift train @unknown it left right"
    moves: defy_danger
    approach: dex
  - {verb: $evade, near: $onslaught $foe storm, moves: defy_danger, approach: dex}
  - {verb: $evade, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: parry block deflect, has: $onslaught $weapon, moves: defy_danger defend melee, ask: which_move}
  - {verb: parry block, object: "-", moves: defy_danger defend melee, ask: which_move}
  - {verb: $tumble $hurry throw get drop, has: $shelter, near: $onslaught for, moves: defy_danger, approach: dex}
  - verb: drop fall go make lie press
    has: flat prone
    near: $gunfire
    unless: $gun
    moves: defy_danger
    approach: dex
  - {verb: dance thread slip flow pour, has: between through, goal: $plain_danger, moves: defy_danger, approach: dex}
  - {verb: get kick, has: away, near: grenade flashbang bomb, moves: defy_danger, approach: dex}
  - verb: $tumble $hurry get snatch yank throw
    has: clear out_of_the_way out_the_way aside
    unless: $weapon
    moves: defy_danger
    approach: dex
  - {verb: $tumble avoid, has: $onslaught, moves: defy_danger, approach: dex}
  - {verb: duck dive roll, has: under beneath away, goal: $melee_weapon $limb, moves: defy_danger, approach: dex}
  - verb: throw hurl fling launch flatten
    object: $self
    has: at sideways aside flat down out_of behind from off across over
    near: $onslaught $height before countdown
    moves: defy_danger
    approach: dex
  - verb: throw hurl fling
    object: $self
    has: forward sideways flat clear overboard
    moves: defy_danger
    approach: dex
  - verb: throw hurl fling
    object: $self
    has: under through aside clear
    near: $danger
    moves: defy_danger
    approach: dex
  - {verb: throw hurl fling, object: $self, unless: into, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: miss, object: $hazard, along: wheel swerve, despite: quiet_thought, moves: defy_danger, approach: dex}
  - {verb: $tumble, near: $plain_danger, moves: defy_danger, approach: dex, yields: true}
  - verb: $tumble
    has: out_of away back under
    near: $onslaught $melee_weapon
    moves: defy_danger
    approach: dex
    yields: true

  # Enduring
  - {verb: $endure fight, has: $affliction $danger, unless: a_cold, moves: defy_danger, approach: con}
  - {verb: resist endure withstand, near: $affliction, moves: defy_danger, approach: con}
  - {verb: grit clench steel brace, near: $affliction $danger, moves: defy_danger, approach: con, yields: true}
  - verb: hold
    object: breath
    near: $hazard water underwater cloud spore
    unless_near: trigger
    moves: defy_danger
    approach: con
    yields: true
  - {verb: set clench lock, object: jaw tooth, has: against, near: $affliction, moves: defy_danger, approach: con}
  - verb: shut push force drive keep
    has: [out_of, head mind]
    unless: $ice $weapon
    moves: defy_danger
    ask: unclear_trigger
  - {verb: force drag push, object: $self, has: through on, near: $danger, moves: defy_danger, approach: con}
  - {verb: tank take absorb, object: hit blow blast, along: keep, moves: defy_danger, approach: con}
  - {verb: stay keep remain, has: conscious calm focused cool nerve, near: $affliction $danger, moves: defy_danger}

  # Heights
  - verb: leap jump spring vault dive swing
    has: [for to across over between off from out out_of through onto, $height]
    moves: defy_danger
    approach: dex
    yields: true
  - {verb: pick, object: way, has: $peril, moves: defy_danger, approach: dex}
  - {verb: cling hang_on hold_on, near: shake_off shake buck tear, has: to onto, moves: defy_danger, approach: str}
  - {verb: leap jump vault clear, object: gap chasm pit, moves: defy_danger, approach: dex}
  - verb: edge inch shimmy sidle
    has: along across
    goal: ledge beam girder parapet cable
    moves: defy_danger
    approach: dex
  - {verb: take make, object: jump leap dive, has: $danger $height, moves: defy_danger, approach: dex}
  - verb: leap jump hang_on cling
    has: [moving speeding, car truck van train vehicle]
    moves: defy_danger
    approach: dex
  - verb: grab catch snatch snag lunge
    has: ledge edge railing rope cable
    near: fall slip over drop
    moves: defy_danger
    approach: dex

  # Holding on
  - {verb: cling hang hang_on hold_on, has: [$height rigging, as while], moves: defy_danger, approach: str}

  # Going through it
  - verb: squeeze wriggle slide dive roll
    has: [through under out_of free, as before]
    near: $impending
    moves: defy_danger
    approach: dex
  - verb: $tumble bail
    has: [out_of off, before, car truck van jeep stage track belt]
    moves: defy_danger
    approach: dex
  - {verb: $hurry, has: like_hell, near: $foe $danger, moves: defy_danger, approach: dex}
  - {verb: $hurry, has: $danger, moves: defy_danger, approach: dex}
  - verb: $hurry $tumble $traverse gun
    has: before
    unless: $comrade
    near: $impending
    moves: defy_danger
    approach: dex
  - verb: $hurry
    has: through across past for out out_of away down
    near: $plain_danger
    moves: defy_danger
    approach: dex
    yields: true
  - {verb: $tumble $hurry $traverse, has: for_my_life for_her_life for_his_life for_dear_life, moves: defy_danger}
  - verb: $creep
    has: past by around through between
    goal: $foe $danger camera sensor checkpoint
    moves: defy_danger
    approach: dex
  - {verb: swim scramble climb crawl, has: for out_of toward, near: flood collapse sink, moves: defy_danger}
  - {verb: $force, has: $hazard before, near: $danger, moves: defy_danger, approach: str}
  - verb: $proceed get
    has: [through across into past under out_of, $plain_danger flame]
    moves: defy_danger
    yields: true
  - {verb: $traverse, has: $danger arrow, unless: grenade for, moves: defy_danger, yields: true}
  - {verb: cut snip pull, object: wire, near: timer bomb detonator countdown second, moves: defy_danger, approach: int}
  - {verb: defuse disarm, object: bomb mine trap charge explosive device, moves: defy_danger, approach: int}
  - verb: break wriggle twist wrench tear slip struggle
    has: free loose grip grasp hold out_of
    near: $foe $danger grip grasp
    moves: defy_danger

  # Whether there is danger is the GM's to say: in lying…
  - verb: $bluff talk
    has: [way past, $target checkpoint]
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
  - {verb: $bluff, has: $target, moves: defy_danger parley, approach: cha, ask: unclear_trigger}
  - verb: hand hand_over show present flash use
    has: forged fake stolen counterfeit
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
  - verb: act play pretend
    has: natural casual cool innocent dumb dead
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger

  # …in stealth…
  - {verb: $creep, near: $in_play, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: stealth sneak creep tiptoe, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - verb: hide
    when: note_intent ask_permission note_we
    object: "-"
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - verb: duck dive dash hide get
    has: behind
    unless: wheel $someone
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - verb: stay keep hold
    has: still quiet hidden
    object: "-"
    near: footstep $foe
    moves: defy_danger
    ask: unclear_trigger
  - {verb: go turn become, has: invisible, along: follow sneak, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - verb: stay keep stick
    has: shadow low out_of_sight
    unless: profile
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: blend blend_in mingle, has: in with into, moves: defy_danger, ask: unclear_trigger}
  - verb: "- *"
    has: stealthy sneaky
    near: going_to will try
    despite: quiet_no_actor quiet_state quiet_other_actor
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: pick, object: lock pocket, moves: defy_danger hack, approach: dex, ask: unclear_trigger}
  - verb: have take work try
    has: lock
    near: go tool pick work
    despite: quiet_thought
    moves: defy_danger hack
    approach: dex
    ask: unclear_trigger
  - verb: pickpocket steal swipe palm lift filch pilfer
    has: keycard key wallet card badge pocket purse pouch $target his
    unless: give own
    moves: defy_danger
    approach: dex
    ask: unclear_trigger

  # …in climbing, jumping and swimming…
  - verb: climb scale shin clamber shimmy balance swing $tumble
    has: $height $shelter
    unless: slide
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - verb: climb scale jump leap vault
    when: note_intent ask_permission
    has: up across over down onto off under through to
    moves: defy_danger
    ask: unclear_trigger
  - {verb: jump, has: up_and_down}
  - {verb: duck dive leap jump climb, object: "-", goal: "-", moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $tumble, has: [away back, from], moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: go, has: hand_over_hand, moves: defy_danger, ask: unclear_trigger}
  - {verb: take get, object: running_start run_up, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: launch hang dangle trust, has: $height, near: $peril, moves: defy_danger, ask: unclear_trigger}
  - {verb: catch grab, has: [$fellow, fall], moves: defy_danger defend aid, ask: which_move}
  - {verb: rappel abseil, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: lower, object: $self, has: down, moves: defy_danger, ask: unclear_trigger}
  - {verb: swim wade, has: across for to down under in against, unless: pool, moves: defy_danger, ask: unclear_trigger}

  # …in flight and pursuit…
  - verb: flee make_a_break make_a_run run_for_it run_away book_it leg_it disengage
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - verb: run get
    when: note_intent
    has: away out_of
    near: it him here fast $foe
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
  - {verb: $proceed, has: quietly silently stealthily, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: make give, object: dash run break chase, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: run, object: "-", goal: "-", along: turn, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: run dash slide dive, has: between under, goal: leg, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: chase pursue tail shadow, object: $target, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - verb: make
    object: it
    has: across under through over past
    near: $danger before
    moves: defy_danger
    ask: unclear_trigger

  # …in straining…
  - verb: force pry kick bust bash smash ram shoulder break_down kick_down
    has: door gate hatch shutter grate window
    moves: defy_danger
    approach: str
    ask: unclear_trigger
  - verb: hold_out cling struggle fight
    near: $affliction $danger
    moves: defy_danger
    approach: con
    ask: unclear_trigger
  - {verb: hang cling, has: on onto to, near: $danger surge, moves: defy_danger, ask: unclear_trigger}
  - verb: hold prop brace lift
    has: up
    near: slab ceiling beam portcullis gate boulder $peril
    unless: $weapon $leverage hand
    moves: defy_danger
    approach: str
    ask: unclear_trigger
  - {verb: resist, object: "*", moves: defy_danger, ask: unclear_trigger}
  - {verb: brace, object: $self, moves: defy_danger, approach: con, ask: unclear_trigger}
  - {verb: reach stick, has: [into in, hole crevice maw], moves: defy_danger, ask: unclear_trigger}
  - {verb: hold_on hang_on resist shake, along: try, unless: hand, moves: defy_danger, ask: unclear_trigger}
  - verb: work wriggle twist
    has: [out_of, tie cuff handcuff rope bond restraint]
    moves: defy_danger
    ask: unclear_trigger
  - {verb: pull wrench tear work yank, has: [$self, free loose], moves: defy_danger, ask: unclear_trigger}
  - {verb: grab catch hold, has: onto, along: try, moves: defy_danger, ask: unclear_trigger}
  - {verb: break_free defuse, moves: defy_danger, ask: unclear_trigger}

  # …and in what gear may make safe, or what is only nearby.
  - verb: $proceed $traverse enter dive
    has: [through into across in cross, $element]
    moves: defy_danger
    ask: unclear_trigger
  - verb: $traverse $tumble $creep $proceed use stroll switch activate turn turn_on engage
    has: $kit
    moves: defy_danger
    ask: unclear_trigger
  - {verb: $tumble $hurry, near: $danger, unless_near: fire, moves: defy_danger, approach: dex, ask: unclear_trigger}
  - {verb: $hurry $traverse $force $endure, near: $plain_danger, moves: defy_danger, ask: unclear_trigger}
