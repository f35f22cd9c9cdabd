# Shoot.

classes:
  open_fire: >-
    shoot snipe open_fire return_fire gun_down mow_down double_tap headshot strafe blind_fire blindfire kneecap
    shoot_back fire_back tase taze mag_dump magdump hip_fire hipfire quickdraw quick_draw quickscope noscope no_scope
    blaze_away blast_away fire_upon plink dome
  # With a gun about, these are done to someone…
  riddle: >-
    blast pick_off plug cap spray pepper riddle light_up hose rake zap nail drill perforate suppress nuke tag wing pop
    shred stitch saturate bombard ventilate plunk
  # …and these to its ammunition.
  discharge: >-
    unload empty dump put pump send loose let_loose squeeze squeeze_off fire_off pop pop_off crack_off rattle_off snap
    snap_off let let_off rip spray unleash release launch sink plant place pour walk lay lay_down drill land fire shoot
    blast burn hammer spit stitch thread discharge
  let_off: squeeze_off fire_off pop_off snap_off crack_off rattle_off let_off loose let_loose
  hurl: throw hurl toss lob chuck fling pitch launch flick yeet huck wing
  anyone_or_none: "- $target $body it back again twice left right @unknown"
  # Where ammunition goes when it is not fired.
  reloading: pocket bag pouch quiver chamber cylinder fresh spare

frames:
  # Verbs of firing
  - {verb: $open_fire, object: $anyone_or_none $gun $ammunition, moves: shoot, example: "Shooting."}
  - {verb: $open_fire, near: $foe $gun $ammunition at, moves: shoot,
     example: "Elbow the guard, take his rifle, shoot his friend."}
  - {verb: $open_fire, moves: shoot, ask: unclear_trigger, example: "ok to shoot the detonator out of his hand?"}
  - {verb: fire fire_off, has: $gun $ammunition $ranged_spell at into back again twice blindly, moves: shoot,
     example: "fire at the van"}
  - {verb: fire, object: "-", when: note_imperative, unless_near: $foe $gun aim, moves: shoot, ask: unclear_act,
     example: "Fire? Fire."}
  - {verb: fire, object: "-", moves: shoot, example: "firing on the driver"}
  - {verb: volley frag loose, has: at $foe, moves: shoot, example: "gonna volley the guys at gate C"}
  - {verb: pull squeeze press, object: trigger, moves: shoot, example: "I aim at the tower guard and pull the triger"}
  - {verb: take make line_up try go, object: shot potshot pot_shot, unless: of, near: $in_play at another, moves: shoot,
     example: "I'll take another shot."}
  - {verb: unload open_up let_loose let_rip, has: on at into, near: $target $gun $body, unless: about, moves: shoot,
     example: "i unload on him"}
  - {verb: unload, object: "-", has: on at, moves: shoot, example: "I unload on the speedboat chasing us"}
  - {verb: release loose, along: draw nock, moves: shoot, example: "I draw back and release."}
  - {verb: let, has: fly loose rip, near: $ammunition $gun at, moves: shoot,
     example: "I nock an arrow and, uh, let it fly at the shaman."}
  - {verb: bark roar boom spit crack kick buck chatter thunder cough, actor: $gun, moves: shoot,
     example: "Seon's revolver barked twice at the figure on the gantry."}

  # What is fired
  - verb: $discharge
    object: $ammunition $named_shot
    has: at into toward towards through between downrange
    unless: $reloading
    moves: shoot
    example: "I empty the mag at the patrol drone"
  - {verb: $discharge, has: $ammunition, goal: $target $body, unless: $reloading $blow to, moves: shoot,
     example: "I put two rounds in the harpoon gunner"}
  - {verb: $let_off unleash, has: $ammunition $gun at couple few two $number, moves: shoot,
     example: "I'll fire off two more."}
  - verb: lay lay_down provide give
    has: $named_shot covering_fire cover_fire fire
    unless: by beside
    moves: shoot aid
    example: "laying down some covering fire"
  - {verb: empty dump unload, object: magazine mag clip $gun, has: at into on, moves: shoot,
     example: "(empties the revolver at the exosuit)"}
  - {verb: put, object: $number one two another, goal: $body, moves: shoot,
     example: "I put one through the spotter's eye from across the street"}
  - {verb: let, has: [$target, both_barrels], moves: shoot, example: "I let the pirate have both barrels."}
  - {verb: trade exchange, object: shot fire gunfire, moves: shoot,
     example: "Seon trades shots with the marksman on the far bank."}
  - {verb: walk rake sweep, object: fire, moves: shoot,
     example: "I walk my fire up the slope and onto the machine gun nest."}
  - {verb: release, object: bowstring string arrow, moves: shoot,
     example: "I aim for the eye, the big middle one, and release the bowstring."}
  - {verb: give, object: both_barrels, moves: shoot,
     example: "\"I did warn you three times. That's generous, for me.\" She smiled with everything but her eyes. Up on the altar the priest was fumbling out a gun, so Seon gave him both barrels from the aisle."}
  - {verb: $assail $riddle hit strike drop answer reply respond take, instrument: $gun $ammunition, moves: shoot,
     example: "pop the guy w my pistol"}

  # Who is fired on
  - {verb: light_up paint mark, object: target, has: [for, $comrade], moves: aid,
     example: "I light up the target for Ren's shot."}
  - {verb: blast pick_off light_up zap suppress riddle hose ventilate plug, object: $foe her one, moves: shoot,
     example: "I'm going to blast him right in the face."}
  - {verb: $riddle, object: $target, near: $gun $ammunition fire gunfire, unless: $melee_weapon $limb, moves: shoot,
     example: "I level the crossbow and plunk him."}
  - {verb: blast spray hose pepper riddle rake suppress, near: $gun $ammunition fire gunfire, moves: shoot,
     example: "I rake the speedboat's crew with automatic fire"}
  - {verb: light gun mow blow, object: $foe, has: up down away, moves: shoot,
     example: "Light 'em up. I spray the mercs on the catwalk with bullets"}
  - {verb: pick, object: $foe, has: off, moves: shoot,
     example: "Right, um, he's on the crane? Then I line it up and pick him off."}

  # A gun's work, by another name
  - {verb: fan, object: revolver hammer, has: at, moves: shoot, example: "Seon fans the revolver at the gang."}
  - {verb: hold keep, object: trigger, has: down, moves: shoot,
     example: "I keep the trigger down until the drone stops moving."}
  - {verb: blow, has: [head, off], near: $foe, unless: "@own", moves: shoot,
     example: "I blow the head off the gynoid across the workshop"}
  - {verb: speak sing talk answer crack snap stutter bellow howl whisper, actor: $gun, moves: shoot,
     example: "Seon's rifle speaks twice across the valley."}
  - {verb: caress stroke tickle feather tap, object: trigger, moves: shoot, ask: unclear_trigger,
     example: "Seon sights along the barrel and caresses the trigger."}
  - verb: paint decorate fill sow sweep wash
    has: [with full, $ammunition gunfire automatic]
    unless: $reloading magazine
    moves: shoot
    example: "I decorate the drone with buckshot."
  - {verb: answer reply respond greet, has: in with, goal: lead, moves: shoot, example: "I answer him in lead."}

  # A burst for someone
  - {verb: give, has: [$foe gunboat, burst volley], moves: shoot,
     example: "I lean out and give the gunboat a long burst."}

  # Thrown
  - {verb: $hurl whip sling, object: stone rock pebble, has: at, goal: $target $body, moves: shoot,
     example: "I am going to chuck a rock at the ogre's head."}
  - {verb: $hurl whip send, object: throwing_knife throwing_star throwing_axe, moves: shoot,
     example: "I hurl a throwing knife at the guard on the landing"}
  - {verb: $hurl, object: $missile $blade, goal: $target $body it, unless: to, moves: shoot,
     example: "i throw my knife at him"}
  - {verb: $hurl roll, object: grenade frag flashbang molotov shuriken kunai javelin, unless: to smoke, moves: shoot,
     example: "Seon lobs a frag over the barricade."}
  - verb: $hurl whip wing sling
    has: at
    goal: $target
    near: $missile $gun $ammunition $ranged_spell
    unless: $blow
    moves: shoot
    example: "\"Burn, you horrible thing,\" and I hurl a ball of flame at the mummy."
  - verb: $hurl
    object: $missile
    unless: to him her
    near: $foe another
    moves: shoot defy_danger
    ask: unclear_trigger
    example: "I'm going to throw three daggers, one after another."
  - {verb: $hurl, has: at, goal: $foe $body, unless: $blow, moves: shoot, ask: unclear_trigger,
     example: "I'm going to wing my hammer at him."}

  # Cast
  - {verb: cast use $hurl send unleash do hit drop release put, has: $ranged_spell, unless: $self, moves: shoot,
     example: "I'm going to cast Blight on it."}
  - {verb: cast use put, has: $hindering_spell, moves: shoot interfere melee, ask: which_move,
     example: "I cast Banishment."}
  - {verb: cast use, has: $touch_spell, moves: melee shoot, ask: which_attack,
     example: "You know what, screw it, I grab the cultist by his stupid amulet and cast Inflict Wounds."}

  # Not yet, or not surely, a shot
  - {verb: "*", actor: $ammunition, has: $target $body, moves: shoot, ask: unclear_act,
     example: "Glass came down from the skylight, and three figures on ropes came with it, guns already barking. Seon dropped her canapé. Her pistol was out before it landed, and her first bullet went after the lowest of them."}
  - verb: have get
    object: shot
    has: at on clear clean
    when: ask_permission quiet_query
    despite: quiet_thought
    moves: shoot
    ask: permission
    example: "Can I get a shot on him from here?"
  - verb: aim take_aim level train line_up sight draw_a_bead
    has: $foe $body driver pilot
    unless: $blow
    moves: shoot parley
    ask: unclear_trigger
    example: "I'm going to aim for the wing and fire."
