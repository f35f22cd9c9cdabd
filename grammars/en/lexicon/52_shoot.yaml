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
  # A gun used as a club, or a shot that is a blow
  - {verb: slam smash hammer swing crack drive jam ram, object: $gun, goal: $body, moves: melee}
  - {verb: $hurt hit strike crack, has: butt stock grip pommel hilt, moves: melee}
  - {verb: take make, object: shot, instrument: $melee_weapon $limb, moves: melee}

  # Verbs of firing
  - {verb: $open_fire, object: $anyone_or_none $gun $ammunition, moves: shoot}
  - {verb: $open_fire, near: $foe $gun $ammunition at, moves: shoot}
  - {verb: $open_fire, moves: shoot, ask: unclear_trigger}
  - {verb: fire fire_off, has: $gun $ammunition $ranged_spell at into back again twice blindly, moves: shoot}
  - {verb: fire, object: "-", when: note_imperative, unless_near: $foe $gun aim, moves: shoot, ask: unclear_act}
  - {verb: fire, object: "-", moves: shoot}
  - {verb: volley frag loose, has: at $foe, moves: shoot}
  - {verb: get, has: [shot, off], moves: shoot}
  - {verb: pull squeeze press, object: trigger, moves: shoot}
  - verb: take make line_up try go
    object: shot potshot pot_shot
    near: $melee_weapon
    unless_near: $gun
    moves: melee shoot
    ask: which_attack
  - {verb: take make line_up try go, object: shot potshot pot_shot, unless: of, near: $in_play at another, moves: shoot}
  - {verb: unload open_up let_loose let_rip, has: on at into, near: $target $gun $body, unless: about, moves: shoot}
  - {verb: unload, object: "-", has: on at, moves: shoot}
  - {verb: release loose, along: draw nock, moves: shoot}
  - {verb: let, has: fly loose rip, near: $ammunition $gun at, moves: shoot}
  - {verb: bark roar boom spit crack kick buck chatter thunder cough, actor: $gun, moves: shoot}

  # What is fired
  - {verb: $discharge, object: $ammunition, goal: $gun}
  - verb: $discharge
    object: $ammunition $named_shot
    has: at into toward towards through between downrange
    unless: $reloading
    moves: shoot
  - {verb: $discharge, has: $ammunition, goal: $target $body, unless: $reloading $blow to, moves: shoot}
  - {verb: $discharge, object: $ammunition, goal: $body, moves: shoot}
  - {verb: $let_off unleash, has: $ammunition $gun at couple few two $number, moves: shoot}
  - verb: lay lay_down provide give
    has: $named_shot covering_fire cover_fire fire
    unless: by beside
    moves: shoot aid
  - {verb: empty dump unload, object: magazine mag clip $gun, has: at into on, moves: shoot}
  - {verb: empty dump, object: magazine mag clip, near: $foe van car, moves: shoot}
  - {verb: put, object: $number one two another, goal: $body, moves: shoot}
  - {verb: let, has: [$target, both_barrels], moves: shoot}
  - {verb: trade exchange, object: shot fire gunfire, moves: shoot}
  - {verb: walk rake sweep, object: fire, moves: shoot}
  - {verb: release, object: bowstring string arrow, moves: shoot}
  - {verb: give, object: both_barrels, moves: shoot}
  - {verb: $assail $riddle hit strike drop answer reply respond take, instrument: $gun $ammunition, moves: shoot}

  # Who is fired on
  - {verb: light_up paint mark, object: target, has: [for, $comrade], moves: aid}
  - {verb: blast pick_off light_up zap suppress riddle hose ventilate plug, object: $foe her one, moves: shoot}
  - {verb: $riddle, object: $target, near: $gun $ammunition fire gunfire, unless: $melee_weapon $limb, moves: shoot}
  - {verb: blast spray hose pepper riddle rake suppress, near: $gun $ammunition fire gunfire, moves: shoot}
  - {verb: light gun mow blow, object: $foe, has: up down away, moves: shoot}
  - {verb: pick, object: $foe, has: off, moves: shoot}

  # A gun's work, by another name
  - {verb: fan, object: revolver hammer, has: at, moves: shoot}
  - {verb: hold keep, object: trigger, has: down, moves: shoot}
  - {verb: blow, has: [head, off], near: $foe, unless: "@own", moves: shoot}
  - {verb: speak sing talk answer crack snap stutter bellow howl whisper, actor: $gun, moves: shoot}
  - {verb: caress stroke tickle feather tap, object: trigger, moves: shoot, ask: unclear_trigger}
  - verb: paint decorate fill sow sweep wash
    has: [with full, $ammunition gunfire automatic]
    unless: $reloading magazine
    moves: shoot
  - {verb: answer reply respond greet, has: in with, goal: lead, moves: shoot}
  - verb: treat feed give introduce
    has: [$foe, magazine lead buckshot volley burst]
    moves: shoot
    ask: unclear_trigger

  # A burst for someone
  - {verb: give, has: [$foe gunboat, burst volley], moves: shoot}
  - {verb: send, object: it them, along: nock crosshair $gun, has: at, moves: shoot}

  # Thrown
  - {verb: $hurl whip sling, object: stone rock pebble, has: at, goal: $target $body, moves: shoot}
  - {verb: $hurl, object: $missile $blade, has: at, goal: $target $body, moves: shoot}
  - {verb: $hurl whip send, object: throwing_knife throwing_star throwing_axe, moves: shoot}
  - {verb: $hurl, object: $missile $blade, goal: $target $body it, unless: to, moves: shoot}
  - {verb: $hurl roll, object: grenade frag flashbang molotov shuriken kunai javelin, unless: to smoke, moves: shoot}
  - verb: $hurl whip wing sling
    has: at
    goal: $target
    near: $missile $gun $ammunition $ranged_spell
    unless: $blow
    moves: shoot
  - verb: $hurl
    object: $missile
    unless: to him her
    near: $foe another
    moves: shoot defy_danger
    ask: unclear_trigger
  - {verb: $hurl, has: at, goal: $foe $body, unless: $blow, moves: shoot, ask: unclear_trigger}

  # Cast
  - {verb: cast use $hurl send unleash do hit drop release put, has: $ranged_spell, unless: $self, moves: shoot}
  - {verb: cast call call_down unleash send, object: lightning blast ray beam meteor fire flame, moves: shoot}
  - verb: $hurl send
    object: flame fire lightning ice frost energy beam ray
    has: at into
    goal: $target $body
    moves: shoot
  - {verb: cast use put, has: $hindering_spell, moves: shoot interfere melee, ask: which_move}
  - {verb: cast use, has: $touch_spell, moves: melee shoot, ask: which_attack}

  # Not yet, or not surely, a shot
  - {verb: "*", actor: $ammunition, has: $target $body, moves: shoot, ask: unclear_act}
  - verb: have get
    object: shot
    has: at on clear clean
    when: ask_permission quiet_query
    despite: quiet_thought
    moves: shoot
    ask: permission
  - verb: aim take_aim level train line_up sight draw_a_bead
    has: $foe $body driver pilot
    unless: $blow
    moves: shoot parley
    ask: unclear_trigger
