# Melee.

classes:
  # These need no known object.
  strike: >-
    stab punch slash headbutt uppercut pistol_whip backstab shank bludgeon decapitate behead impale disembowel dropkick
    suplex strangle garrote pummel clobber sucker_punch gut_punch bodyslam body_slam grapple smite roundhouse_kick
    clothesline eviscerate buttstroke butt_stroke shiv curb_stomp bodycheck body_check piledrive chokeslam karate_chop
    judo_chop throat_punch cold_cock spinkick spin_kick pistolwhip
  # These are attacks only on someone.
  hurt: >-
    kick knee elbow jab slap smack whack bash club batter beat deck slug sock wallop thump bonk chop slice cut cleave
    carve gut skewer spear pierce knife lance gore maul claw bite rake tackle choke throttle wrestle slam ram smash
    crush hammer stomp trample sweep backhand swipe lash whip sever brain floor flatten pounce knock_out carve_up
    knock_down beat_up beat_down cut_down choke_out lay_into tear_into rip_into wail_on whale_on bayonet judo_throw
    shoulder_check bull_rush coldcock clock belt thwack bop cuff pound maim hamstring bisect dismember mangle shred boot
    punt trounce thrash smite whomp hew rend lacerate gash brawl scuffle rough_up bum_rush jump_on clout cosh biff
    rugby_tackle spear_tackle flying_kick glass nut fillet gouge lamp crack belabour belabor drub transfix unzip cudgel
    buffet baste lambaste pommel pummel savage mash mince swat nick notch puncture prick harpoon disembowel flay flog
    scourge scalp hobble cripple concuss tenderize tenderise manhandle rabbit_punch kidney_punch backfist hammerfist
    bodyblow headlock smother thwap bludgeon pulverize pulverise stave stave_in backswing shoulder_barge larrup
    lace_into pile_into pitch_into wade_into fall_on pound_on hammer_on stamp stamp_on tread_on
  # These take the weapon as their object.
  wield: >-
    swing thrust drive plunge bury sink slam ram jam smash shove whip lash slash jab smack crack hammer stab crash swipe
    arc punch kick club bash whirl rake land pump launch lodge embed wedge rip lever hook chop
  steer: slide slip work run bring stick plant dig sweep force snap put throw send
  manhandle: grab shove push pin trip disarm restrain subdue seize throw flip toss yank drag wrench twist snap break
  at_range: $gun $ammunition $ranged_spell aim cast spell
  # As phrases these are plain verbs, where `get him to strike` is an order.
  draw_near: get_up get_in get_into get_close get_closer get_behind get_near get_on get_over get_within

frames:
  # Verbs of striking
  - {verb: $strike, object: $anyone_or_none, moves: melee}
  - {verb: $strike, near: $foe $melee_weapon $body, moves: melee}
  - {verb: $strike, moves: melee, ask: unclear_trigger}
  - {verb: kick, has: under_the_table, moves: interfere, ask: unclear_trigger}
  - {verb: $hurt, object: $foe $bystander $body her one other closest nearest, unless: deal, moves: melee}
  - {verb: $hurt, object: "*", goal: $body, unless: "@own for", moves: melee}
  - {verb: hit strike catch nail pop, object: "*", goal: $body, unless: "@own", unless_near: $at_range, moves: melee}
  - {verb: $hurt, object: $target, instrument: "*", unless: $leverage $abstract look glare, moves: melee}
  - {verb: hit strike, object: $target, instrument: $melee_weapon $limb $blow chair bottle stool shield, moves: melee}
  - {verb: $hurt hit strike swing lunge, has: at on into, goal: $foe $bystander $body @name her it one, moves: melee}
  - verb: $hurt hit strike
    object: it
    has: in with again
    near: $body $melee_weapon $limb
    unless_near: $at_range
    moves: melee
  - {verb: lay_into tear_into rip_into wail_on, object: "*", instrument: "*", moves: melee}
  - {verb: beat kick knock, has: [crap shit hell stuffing daylights, $target], moves: melee}
  - {verb: knock beat, object: $foe, has: out down up unconscious flat cold, moves: melee}
  - {verb: run lay, object: $foe, has: through out flat, moves: melee}
  - {verb: cut_off chop_off lop_off snap break slit, object: $body hand, unless: "@own", near: $foe his, moves: melee}
  - {verb: swing lunge go aim thrust cut, has: [for, $body jugular], moves: melee}

  # With what
  - verb: $assail $hurt hit strike go meet greet answer catch
    instrument: $melee_weapon $limb $blow
    near: $target
    unless: hug handshake
    moves: melee
  - {verb: attack strike lunge charge swing come_down, instrument: $melee_weapon $limb $blow, moves: melee}
  - {verb: go come, has: to_town down, instrument: $melee_weapon, moves: melee}
  - {verb: $assail, has: close_quarters hand_to_hand melee close_combat up_close, moves: melee}
  - {verb: use, object: fist knuckle claw, moves: melee}

  # What is swung
  - {verb: $wield, object: $melee_weapon $limb shield, goal: $target $body it thing, moves: melee}
  - verb: $steer
    object: $melee_weapon fist elbow knee boot
    goal: $target $body
    has: into through down on in between
    moves: melee
  - {verb: $wield, object: "@gear chair bottle stool", has: at into across, goal: $target $body, moves: melee}
  - {verb: bury plunge drive sink ram slam jam thrust, object: it, goal: $body $foe, moves: melee}
  - verb: $wield bring break
    object: "*"
    goal: $body
    has: into across over
    unless: $ammunition $malware $deck own
    near: $foe $melee_weapon $limb his
    moves: melee
  - {verb: bring, has: [down, on onto], near: $melee_weapon, moves: melee}
  - {verb: break smash, object: chair bottle stool, has: over on, goal: $target $body, moves: melee}
  - {verb: swing thrust, object: $melee_weapon fist, unless_near: warm_up practice, moves: melee}

  # The blow or the hold as a noun
  - {verb: throw land deliver, object: $blow, moves: melee}
  - verb: aim launch unleash give drive snap send follow follow_up make go do try
    object: $blow
    near: $target $body
    moves: melee
  - {verb: take get, object: swing swipe whack slash stab strike jab, unless: from, moves: melee}
  - {verb: go, has: for, goal: $blow hit, moves: melee}
  - {verb: go, has: toe_to_toe, moves: melee}
  - {verb: give, has: [left right, to], goal: $body, moves: melee}
  - {verb: throw, object: hand, has: with at, moves: melee}
  - {verb: put get lock catch, has: chokehold headlock armbar choke_hold sleeper_hold, moves: melee}
  - {verb: throw flip hurl toss, object: $foe, has: over into against off ground floor, moves: melee}
  - {verb: "*", actor: $melee_weapon $limb $blow, has: $target $body, moves: melee}

  # A blow, by another name
  - verb: introduce acquaint
    has: [$body, $limb $melee_weapon wall floor counter countertop table pavement]
    unless: myself herself himself
    moves: melee
  - {verb: rain shower heap, object: $blow, moves: melee}
  - {verb: sheathe, object: $blade, goal: $body, has: $foe, moves: melee}
  - {verb: rearrange, object: $body feature, near: $foe his, unless: "@own", moves: melee}
  - {verb: give, has: [$target, taste mouthful faceful, $melee_weapon $limb steel], moves: melee}
  - verb: take lop cut chop hack
    has: [off, head arm leg hand tentacle wing tail]
    near: $foe his its
    unless: "@own hat glove"
    moves: melee
    ask: unclear_trigger
  - {verb: give, has: [$target, crack smack whack kick punch thump, $body], moves: melee}
  - {verb: have take, has: [go, at], instrument: $melee_weapon, despite: quiet_thought, moves: melee}
  - {verb: break smash, object: it, has: over, goal: $someone $body, moves: melee}
  - verb: dig jam drive press
    object: thumb finger
    goal: eye throat
    has: his her its their
    unless: "@own"
    moves: melee
  - {verb: do, has: $blow, goal: $body $foe, moves: melee}
  - {verb: bring, object: $melee_weapon, goal: $body, has: under up across, near: his, unless: to @own, moves: melee}
  - {verb: do make, object: strike swing attack, instrument: $melee_weapon, moves: melee}
  - {verb: slam smash pound hammer, instrument: fist $cudgel, goal: "-", object: "-", moves: melee}
  - {verb: pound_on hammer_on, object: $foe thing, moves: melee}
  - {verb: shoulder, object: $foe, has: into, moves: melee}
  - {verb: bounce, object: head skull face, has: [off, $someone his], moves: melee}
  - {verb: feed serve, has: [$target, fist knuckle brass_knuckles boot steel], moves: melee}
  - {verb: go, has: [work to_town, on, $foe], near: $melee_weapon $limb, moves: melee}
  - {verb: drive sink ram bury thrust, object: $blade, has: home deep hilt, moves: melee}
  - {verb: duke_it_out trade exchange, has: duke_it_out $blow, moves: melee}
  - {verb: throw land, object: left right, goal: $body, moves: melee}

  # It may be horseplay, a thing, or only a scuffle.
  - {verb: $hurt, object: "@name @ally", moves: melee interfere, ask: unclear_trigger}
  - {verb: $hurt swing, has: it @unknown, when: note_intent, unless: $fixture boot, moves: melee, ask: unclear_trigger}
  - verb: $steer bury sink
    has: through into with deep
    along: $melee_weapon
    near: $foe his it
    unless: $ammunition door
    moves: melee
    ask: unclear_trigger
  - {verb: swing, object: "-", goal: "-", when: note_intent, moves: melee}
  - {verb: swing, object: "-", goal: "-", moves: melee, ask: unclear_act}
  - {verb: charge rush lunge ram, has: $foe, moves: melee defy_danger, ask: which_move}
  - {verb: ram, instrument: "*", moves: melee defy_danger, ask: which_move}
  - verb: $manhandle
    object: $foe $body
    near: $foe
    unless: "@ally $money $food bone potion key bag rope"
    moves: melee defy_danger
    ask: which_move
  - verb: grab snatch seize lunge
    has: [$weapon, his their]
    unless: "@own"
    moves: melee defy_danger
    ask: which_move
  - {verb: shove, object: $bystander, moves: melee, ask: unclear_trigger}
  - {verb: pin restrain subdue, object: $someone patient, moves: melee defy_danger, ask: which_move}
  - verb: struggle wrestle
    has: against with
    near: $foe $body thing grip
    unless: $abstract
    moves: defy_danger melee
    ask: which_move
  - {verb: disarm wrestle wrest, has: $foe $weapon, unless: bomb trap, moves: melee defy_danger, ask: which_move}
