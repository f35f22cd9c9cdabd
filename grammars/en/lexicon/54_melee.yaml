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
  - {verb: $strike, object: $anyone_or_none, moves: melee, example: "headbutt him"}
  - {verb: kick, has: under_the_table, moves: interfere, ask: unclear_trigger,
     example: "I'm trying to get Tomas to shut up. I'm, like, kicking him under the table."}
  - {verb: $hurt, object: $foe $bystander $body her one other closest nearest, unless: deal, moves: melee,
     example: "i deck the bouncer"}
  - {verb: $hurt, object: "*", goal: $body, unless: "@own for", moves: melee,
     example: "I slug the big lug right in the kisser."}
  - {verb: hit strike catch nail pop, object: "*", goal: $body, unless: "@own", unless_near: $at_range, moves: melee,
     example: "Seon caught the young man roughly by the arm as he turned."}
  - {verb: hit strike, object: $target, instrument: $melee_weapon $limb $blow chair bottle stool shield, moves: melee,
     example: "i hit teh killer doll with my wrnech"}
  - {verb: $hurt hit strike swing lunge, has: at on into, goal: $foe $bystander $body @name her it one, moves: melee,
     example: "In wolf form, I bite at his leg."}
  - verb: $hurt hit strike
    object: it
    has: in with again
    near: $body $melee_weapon $limb
    unless_near: $at_range
    moves: melee
    example: "I'll hit it with my greatsword."
  - {verb: beat kick knock, has: [crap shit hell stuffing daylights, $target], moves: melee,
     example: "i beat the crap out of him"}
  - {verb: run lay, object: $foe, has: through out flat, moves: melee,
     example: "Steel flashes as Seon runs the duelist through."}
  - {verb: cut_off chop_off lop_off snap break slit, object: $body hand, unless: "@own", near: $foe his, moves: melee,
     example: "I'm going to try and cut off his hand."}
  - {verb: swing lunge go aim thrust cut, has: [for, $body jugular], moves: melee,
     example: "Fine. I pick up the wrench and go for his knees."}

  # With what
  - verb: $assail $hurt hit strike go meet greet answer catch
    instrument: $melee_weapon $limb $blow
    near: $target
    unless: hug handshake
    moves: melee
    example: "goin in with the knife on the left guy"
  - {verb: go come, has: to_town down, instrument: $melee_weapon, moves: melee,
     example: "I leap off the ledge and come down on it with my blade."}
  - {verb: $assail, has: close_quarters hand_to_hand melee close_combat up_close, moves: melee,
     example: "Engaging the sentry hand to hand: throat strike, then a knee."}
  - {verb: use, object: fist knuckle claw, moves: melee, example: "I'm going to use my fists."}

  # What is swung
  - {verb: $wield, object: $melee_weapon $limb shield, goal: $target $body it thing, moves: melee,
     example: "*drives a knee into the merc's ribs*"}
  - verb: $steer
    object: $melee_weapon fist elbow knee boot
    goal: $target $body
    has: into through down on in between
    moves: melee
    example: "I'm going to throw an elbow into his ribs."
  - {verb: bury plunge drive sink ram slam jam thrust, object: it, goal: $body $foe, moves: melee,
     example: "I take the sword and I just jam it up under the ribs."}
  - verb: $wield bring break
    object: "*"
    goal: $body
    has: into across over
    unless: $ammunition $malware $deck own
    near: $foe $melee_weapon $limb his
    moves: melee
    example: "I rake my nails across the assassin's eyes."
  - {verb: bring, has: [down, on onto], near: $melee_weapon, moves: melee,
     example: "Seon flicked the baton open and brought it down on the vigilante's knife hand."}
  - {verb: break smash, object: chair bottle stool, has: over on, goal: $target $body, moves: melee,
     example: "my turn? uh, I break a chair over the rebel"}
  - {verb: swing thrust, object: $melee_weapon fist, unless_near: warm_up practice, moves: melee,
     example: "swing baton @ his head"}

  # The blow or the hold as a noun
  - {verb: throw land deliver, object: $blow, moves: melee,
     example: "Waist deep in water, Seon throws a left hook at the enforcer."}
  - verb: aim launch unleash give drive snap send follow follow_up make go do try
    object: $blow
    near: $target $body
    moves: melee
    example: "I'll give him the old one-two."
  - {verb: take get, object: swing swipe whack slash stab strike jab, unless: from, moves: melee,
     example: "I'm going to take a whack at the golem."}
  - {verb: go, has: for, goal: $blow hit, moves: melee, example: "I go in for a big overhead chop."}
  - {verb: go, has: toe_to_toe, moves: melee, example: "guess I'm gonna go toe to toe with the, the big loader bot"}
  - {verb: give, has: [left right, to], goal: $body, moves: melee,
     example: "Seon gives the advancing lieutenant a smart left to the nose."}
  - {verb: throw, object: hand, has: with at, moves: melee, example: "I throw hands with the bouncer."}
  - {verb: put get lock catch, has: chokehold headlock armbar choke_hold sleeper_hold, moves: melee,
     example: "I come up behind the gunman and get him in a chokehold."}
  - {verb: "*", actor: $melee_weapon $limb $blow, has: $target $body, moves: melee,
     example: "Seon's elbow caught the bodyguard under the ear."}

  # A blow, by another name
  - verb: introduce acquaint
    has: [$body, $limb $melee_weapon wall floor counter countertop table pavement]
    unless: myself herself himself
    moves: melee
    example: "Seon acquaints his jaw with her knuckles."
  - {verb: rain shower heap, object: $blow, moves: melee, example: "Seon rains blows upon the cowering enforcer."}
  - {verb: sheathe, object: $blade, goal: $body, has: $foe, moves: melee,
     example: "I sheathe my dagger in the assassin's kidney."}
  - {verb: rearrange, object: $body feature, near: $foe his, unless: "@own", moves: melee,
     example: "I rearrange the thug's teeth with a length of pipe."}
  - {verb: give, has: [$target, taste mouthful faceful, $melee_weapon $limb steel], moves: melee,
     example: "I give the chrome-jawed gorilla a taste of my knuckles."}
  - verb: take lop cut chop hack
    has: [off, head arm leg hand tentacle wing tail]
    near: $foe his its
    unless: "@own hat glove"
    moves: melee
    ask: unclear_trigger
    example: "I would like to try and take his head off."
  - {verb: give, has: [$target, crack smack whack kick punch thump, $body], moves: melee,
     example: "With my other hand I'm going to give him a good crack in the mouth."}
  - {verb: have take, has: [go, at], instrument: $melee_weapon, despite: quiet_thought, moves: melee,
     example: "Let me, um, let me shuffle round to this side, and I'll have a go at the wraith with the silver sword."}
  - {verb: break smash, object: it, has: over, goal: $someone $body, moves: melee,
     example: "I pick up the bar stool and break it over the sailor who shoved me."}
  - {verb: bring, object: $melee_weapon, goal: $body, has: under up across, near: his, unless: to @own, moves: melee,
     example: "I spin and bring the staff up under his chin."}
  - {verb: do make, object: strike swing attack, instrument: $melee_weapon, moves: melee,
     example: "I'll go ahead and do another strike with the falchion."}
  - {verb: slam smash pound hammer, instrument: fist $cudgel, goal: "-", object: "-", moves: melee,
     example: "I slam down with both fists."}
  - {verb: pound_on hammer_on, object: $foe thing, moves: melee,
     example: "Yeah, I'm going to keep pounding on this thing."}
  - {verb: shoulder, object: $foe, has: into, moves: melee,
     example: "and as he comes in I just, wham, shoulder him into the wall"}
  - {verb: bounce, object: head skull face, has: [off, $someone his], moves: melee,
     example: "I bounce the punk's head off the hood."}
  - {verb: feed serve, has: [$target, fist knuckle brass_knuckles boot steel], moves: melee,
     example: "I feed him a mouthful of brass knuckles."}
  - {verb: go, has: [work to_town, on, $foe], near: $melee_weapon $limb, moves: melee,
     example: "I'm going to drop the bow, pull out both short swords, and go to town on this wolf."}
  - {verb: drive sink ram bury thrust, object: $blade, has: home deep hilt, moves: melee,
     example: "I run at it and bury the axe as deep as I can."}
  - {verb: duke_it_out trade exchange, has: duke_it_out $blow, moves: melee,
     example: "duking it out w/ the pit champ, body shots"}

  # It may be horseplay, a thing, or only a scuffle.
  - {verb: $hurt swing, has: it @unknown, when: note_intent, unless: $fixture boot, moves: melee, ask: unclear_trigger,
     example: "I'm going to kick it."}
  - verb: $steer bury sink
    has: through into with deep
    along: $melee_weapon
    near: $foe his it
    unless: $ammunition door
    moves: melee
    ask: unclear_trigger
    example: "I flip the dagger around and stick him with it."
  - {verb: swing, object: "-", goal: "-", when: note_intent, moves: melee, example: "I'll swing again. That's a 16."}
  - {verb: swing, object: "-", goal: "-", moves: melee, ask: unclear_act, example: "Swinging again."}
  - {verb: charge rush lunge ram, has: $foe, moves: melee defy_danger, ask: which_move,
     example: "rush the guard n stab him"}
  - {verb: ram, instrument: "*", moves: melee defy_danger, ask: which_move, example: "I ram their jeep with ours."}
  - verb: $manhandle
    object: $foe $body
    near: $foe
    unless: "@ally $money $food bone potion key bag rope"
    moves: melee defy_danger
    ask: which_move
    example: "I GRAB THE CYBORG AND SUPLEX HIM"
  - verb: grab snatch seize lunge
    has: [$weapon, his their]
    unless: "@own"
    moves: melee defy_danger
    ask: which_move
    example: "i grab his gun"
  - {verb: shove, object: $bystander, moves: melee, ask: unclear_trigger,
     example: "Seon shoved the drunk sailor back, hard."}
  - {verb: disarm wrestle wrest, has: $foe $weapon, unless: bomb trap, moves: melee defy_danger, ask: which_move,
     example: "I'm gonna try and, like, wrestle the wand away from him."}
