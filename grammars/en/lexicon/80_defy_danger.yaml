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
    example: "dodge!"
  - {verb: $evade, moves: defy_danger, approach: dex, ask: unclear_trigger, example: "i dodeg the harpoon"}
  - {verb: parry block deflect, has: $onslaught $weapon, moves: defy_danger defend melee, ask: which_move,
     example: "I think I'll, um, block the attacks coming at Bram while he rows"}
  - verb: drop fall go make lie press
    has: flat prone
    near: $gunfire
    unless: $gun
    moves: defy_danger
    approach: dex
    example: "I make myself very flat as the minigun rakes the bar."
  - {verb: dance thread slip flow pour, has: between through, goal: $plain_danger, moves: defy_danger, approach: dex,
     example: "Seon threads the needle between two oncoming trucks."}
  - {verb: get kick, has: away, near: grenade flashbang bomb, moves: defy_danger, approach: dex,
     example: "(kicks the flashbang away before it pops)"}
  - verb: $tumble $hurry get snatch yank throw
    has: clear out_of_the_way out_the_way aside
    unless: $weapon
    moves: defy_danger
    approach: dex
    example: "I leap out of the way."
  - {verb: $tumble avoid, has: $onslaught, moves: defy_danger, approach: dex, example: "ducking the sword swing"}
  - verb: throw hurl fling launch flatten
    object: $self
    has: at sideways aside flat down out_of behind from off across over
    near: $onslaught $height before countdown
    moves: defy_danger
    approach: dex
    example: "grenade?! I throw myself over the bar"
  - verb: throw hurl fling
    object: $self
    has: forward sideways flat clear overboard
    moves: defy_danger
    approach: dex
    example: "Seon felt the ice go and flung herself forward, clawing for the bank."
  - verb: throw hurl fling
    object: $self
    has: under through aside clear
    near: $danger
    moves: defy_danger
    approach: dex
    example: "I throw myself under the blast door before it slams"
  - {verb: throw hurl fling, object: $self, unless: into, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "The belt is carrying me toward the machine that takes the skins off rejects, and it has decided I'm a reject. Ten feet. Six. I get one boot against the guide rail and throw myself over the side."}
  - {verb: miss, object: $hazard, along: wheel swerve, despite: quiet_thought, moves: defy_danger, approach: dex,
     example: "I wrench the wheel to miss the oncoming truck"}
  - {verb: $tumble, near: $plain_danger, moves: defy_danger, approach: dex, yields: true,
     example: "duck n roll outta the blast"}
  - verb: $tumble
    has: out_of away back under
    near: $onslaught $melee_weapon
    moves: defy_danger
    approach: dex
    yields: true
    example: "duck under the machete!!"

  # Enduring
  - {verb: $endure fight, has: $affliction $danger, unless: a_cold, moves: defy_danger, approach: con,
     example: "tanking the gas, defy +con"}
  - {verb: resist endure withstand, near: $affliction, moves: defy_danger, approach: con,
     example: "Wait, the virus is in me? Like in my head, right now, deleting stuff? Oh, I hate that. Okay, I shut my eyes and I say my own name over and over and I resist it with everything I've got."}
  - {verb: grit clench steel brace, near: $affliction $danger, moves: defy_danger, approach: con, yields: true,
     example: "I grit my teeth through the shock."}
  - verb: hold
    object: breath
    near: $hazard water underwater cloud spore
    unless_near: trigger
    moves: defy_danger
    approach: con
    yields: true
    example: "holding my breath and pushing through the ammonia leak"
  - {verb: set clench lock, object: jaw tooth, has: against, near: $affliction, moves: defy_danger, approach: con,
     example: "I set my jaw against the neurotoxin and refuse to fall."}
  - verb: shut push force drive keep
    has: [out_of, head mind]
    unless: $ice $weapon
    moves: defy_danger
    ask: unclear_trigger
    example: "I try to shut her voice out of my head before it takes over, with, uh, wisdom."
  - {verb: force drag push, object: $self, has: through on, near: $danger, moves: defy_danger, approach: con,
     example: "The gas came out of the vents smelling faintly of peaches. Around her the guests were folding up like napkins. Seon clamped a sleeve over her mouth and forced herself on through the cloud."}
  - {verb: stay keep remain, has: conscious calm focused cool nerve, near: $affliction $danger, moves: defy_danger,
     example: "uh, I try to, like, stay conscious through the anaesthetic"}

  # Heights
  - verb: leap jump spring vault dive swing
    has: [for to across over between off from out out_of through onto, $height]
    moves: defy_danger
    approach: dex
    yields: true
    example: "i jupm across the shaft b4 the car comes down"
  - {verb: pick, object: way, has: $peril, moves: defy_danger, approach: dex,
     example: "Seon picks her way across the minefield, sweating."}
  - {verb: cling hang_on hold_on, near: shake_off shake buck tear, has: to onto, moves: defy_danger, approach: str,
     example: "Seon clung to the railing as the wave tried to tear her off the deck."}
  - {verb: leap jump vault clear, object: gap chasm pit, moves: defy_danger, approach: dex, example: "jump the gap"}
  - verb: edge inch shimmy sidle
    has: along across
    goal: ledge beam girder parapet cable
    moves: defy_danger
    approach: dex
    example: "I'm gonna inch across the cable, over the rapids, don't look down"
  - {verb: take make, object: jump leap dive, has: $danger $height, moves: defy_danger, approach: dex,
     example: "Could I make the jump to the other roof? I'd like to go for it."}
  - verb: leap jump hang_on cling
    has: [moving speeding, car truck van train vehicle]
    moves: defy_danger
    approach: dex
    example: "jump from our car onto the moving truck"
  - verb: grab catch snatch snag lunge
    has: ledge edge railing rope cable
    near: fall slip over drop
    moves: defy_danger
    approach: dex
    example: "(grabs for the cable as the lift drops out from under him)"

  # Going through it
  - verb: squeeze wriggle slide dive roll
    has: [through under out_of free, as before]
    near: $impending
    moves: defy_danger
    approach: dex
    example: "Can I slide under before it seals?"
  - verb: $tumble bail
    has: [out_of off, before, car truck van jeep stage track belt]
    moves: defy_danger
    approach: dex
    example: "leap off the stage before the tank rolls over it"
  - {verb: $hurry, has: like_hell, near: $foe $danger, moves: defy_danger, approach: dex,
     example: "running like hell with the dolls right behind me"}
  - {verb: $hurry, has: $danger, moves: defy_danger, approach: dex, example: "runnin thru the gunfire"}
  - verb: $hurry $tumble $traverse gun
    has: before
    unless: $comrade
    near: $impending
    moves: defy_danger
    approach: dex
    example: "I'll try to grab her before she falls."
  - verb: $hurry
    has: through across past for out out_of away down
    near: $plain_danger
    moves: defy_danger
    approach: dex
    yields: true
    example: "Sniper or no sniper, I dash for the gatehouse"
  - {verb: $tumble $hurry $traverse, has: for_my_life for_her_life for_his_life for_dear_life, moves: defy_danger,
     example: "I'm going to hold on for dear life."}
  - verb: $creep
    has: past by around through between
    goal: $foe $danger camera sensor checkpoint
    moves: defy_danger
    approach: dex
    example: "can i sneak past them"
  - {verb: swim scramble climb crawl, has: for out_of toward, near: flood collapse sink, moves: defy_danger,
     example: "[swims for the airlock as the tunnel floods]"}
  - {verb: $force, has: $hazard before, near: $danger, moves: defy_danger, approach: str,
     example: "I kick free of the sinking car"}
  - verb: $proceed get
    has: [through across into past under out_of, $plain_danger flame]
    moves: defy_danger
    yields: true
    example: "I bull through the flames with my coat over my head."
  - {verb: $traverse, has: $danger arrow, unless: grenade for, moves: defy_danger, yields: true,
     example: "I wade into the flooded tunnel."}
  - {verb: cut snip pull, object: wire, near: timer bomb detonator countdown second, moves: defy_danger, approach: int,
     example: "Nine seconds on the timer? Fine. I'm cutting the blue wire."}
  - {verb: defuse disarm, object: bomb mine trap charge explosive device, moves: defy_danger, approach: int,
     example: "I want to try and disarm the trap."}
  - verb: break wriggle twist wrench tear slip struggle
    has: free loose grip grasp hold out_of
    near: $foe $danger grip grasp
    moves: defy_danger
    example: "Can I try to slip it out of his pocket without him noticing?"

  # Whether there is danger is the GM's to say: in lying…
  - verb: $bluff talk
    has: [way past, $target checkpoint]
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
    example: "I talk my way past the guard before he sounds the alarm."
  - {verb: $bluff, has: $target, moves: defy_danger parley, approach: cha, ask: unclear_trigger,
     example: "I bluff that I'm the owner's niece"}
  - verb: hand hand_over show present flash use
    has: forged fake stolen counterfeit
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
    example: "I hand over the fake passport and, like, act natural"
  - verb: act play pretend
    has: natural casual cool innocent dumb dead
    moves: defy_danger parley
    approach: cha
    ask: unclear_trigger
    example: "I play dead. Tongue out and everything."

  # …in stealth…
  - {verb: $creep, near: $in_play, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "hide in the crowd"}
  - {verb: stealth sneak creep tiptoe, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "I'm stealthing."}
  - verb: hide
    when: note_intent ask_permission note_we
    object: "-"
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "I'd like to hide."
  - verb: duck dive dash hide get
    has: behind
    unless: wheel $someone
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "I duck behind the cart."
  - verb: stay keep stick
    has: shadow low out_of_sight
    unless: profile
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "I'm going to stay low and keep to the shadows."
  - {verb: pick, object: lock pocket, moves: defy_danger hack, approach: dex, ask: unclear_trigger,
     example: "I try to pick the lock."}
  - verb: have take work try
    has: lock
    near: go tool pick work
    despite: quiet_thought
    moves: defy_danger hack
    approach: dex
    ask: unclear_trigger
    example: "I have a go at the cabin's electronic lock."
  - verb: pickpocket steal swipe palm lift filch pilfer
    has: keycard key wallet card badge pocket purse pouch $target his
    unless: give own
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "*palms the keycard off his belt*"

  # …in climbing, jumping and swimming…
  - verb: climb scale shin clamber shimmy balance swing $tumble
    has: $height $shelter
    unless: slide
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "i climb the crane"
  - verb: climb scale jump leap vault
    when: note_intent ask_permission
    has: up across over down onto off under through to
    moves: defy_danger
    ask: unclear_trigger
    example: "Can I jump across?"
  - {verb: duck dive leap jump climb, object: "-", goal: "-", moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "I guess I start climbing down."}
  - {verb: $tumble, has: [away back, from], moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "*backflips away from the flamethrower*"}
  - {verb: go, has: hand_over_hand, moves: defy_danger, ask: unclear_trigger,
     example: "I go hand over hand along the fraying mooring line, forty feet above the propellers."}
  - {verb: take get, object: running_start run_up, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "I take a running start and go for the other side."}
  - {verb: launch hang dangle trust, has: $height, near: $peril, moves: defy_danger, ask: unclear_trigger,
     example: "I trust my weight to the fraying cable and launch into the void."}
  - {verb: swim wade, has: across for to down under in against, unless: pool, moves: defy_danger, ask: unclear_trigger,
     example: "swimming for the other pier"}

  # …in flight and pursuit…
  - verb: flee make_a_break make_a_run run_for_it run_away book_it leg_it disengage
    moves: defy_danger
    approach: dex
    ask: unclear_trigger
    example: "i run away"
  - {verb: make give, object: dash run break chase, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "the ice is cracking? oh dear, well, I, I make a dash for the bank"}
  - {verb: chase pursue tail shadow, object: $target, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "chasing him"}

  # …in straining…
  - verb: force pry kick bust bash smash ram shoulder break_down kick_down
    has: door gate hatch shutter grate window
    moves: defy_danger
    approach: str
    ask: unclear_trigger
    example: "i bust thru the door"
  - verb: hold_out cling struggle fight
    near: $affliction $danger
    moves: defy_danger
    approach: con
    ask: unclear_trigger
    example: "*clings to the hook as the floor drops over the acid vat*"
  - {verb: hang cling, has: on onto to, near: $danger surge, moves: defy_danger, ask: unclear_trigger,
     example: "hanging onto the lamppost as the surge hits"}
  - {verb: resist, object: "*", moves: defy_danger, ask: unclear_trigger, example: "I'm going to try to resist it."}
  - {verb: hold_on hang_on resist shake, along: try, unless: hand, moves: defy_danger, ask: unclear_trigger,
     example: "I try to hold on."}
  - {verb: pull wrench tear work yank, has: [$self, free loose], moves: defy_danger, ask: unclear_trigger,
     example: "I try to pull myself free."}
  - {verb: break_free defuse, moves: defy_danger, ask: unclear_trigger, example: "I try to defuse it"}

  # …and in what gear may make safe, or what is only nearby.
  - verb: $proceed $traverse enter dive
    has: [through into across in cross, $element]
    moves: defy_danger
    ask: unclear_trigger
    example: "I reach into the fire and grab it."
  - verb: $traverse $tumble $creep $proceed use stroll switch activate turn turn_on engage
    has: $kit
    moves: defy_danger
    ask: unclear_trigger
    example: "I switch on my camo and stroll past the guards."
  - {verb: $tumble $hurry, near: $danger, unless_near: fire, moves: defy_danger, approach: dex, ask: unclear_trigger,
     example: "*rolls into the ditch to dodge the spotlight*"}
  - {verb: $hurry $traverse $force $endure, near: $plain_danger, moves: defy_danger, ask: unclear_trigger,
     example: "I wrench the wheel to miss the oncoming truck"}
