# Violence that is no attack: on the helpless, on things, or to frighten.

classes:
  harmless: >-
    sky air bottle can practice dummy flare grapple grappling_hook sandbag punching_bag paper_target tin shooting_range
    firing_range heavy_bag
  helpless: unconscious sleeping helpless tied bound handcuffed corpse defenseless defenceless cuffed
  fixture: lock light lamp camera window door hinge padlock glass chain rope cable panel wall pipe tire tyre console

frames:
  - {verb: $violence, object: $helpless}
  - {verb: $open_fire fire $strike, has: $harmless, unless: $foe toward towards}
  - {verb: $open_fire fire blast, has: $fixture, unless: $someone, moves: shoot defy_danger, ask: unclear_trigger}
  - verb: $strike kick smash bash slam ram
    object: $fixture $place table
    unless: $someone $body
    near: $danger
    moves: defy_danger
    approach: str
  - {verb: $strike, object: $fixture table desk pillow bag, unless: $someone $body}
  - verb: $violence
    has: [bare_hand barehanded bare_handed bare_fist, tank mech armored armoured]
    moves: melee
    ask: unclear_trigger
  - {verb: "*", has: warning_shot, despite: quiet_fragment, moves: parley shoot, ask: unclear_trigger}
  - verb: $open_fire fire put
    has: ceiling overhead feet dirt warning
    unless: turret drone
    near: $foe $ammunition
    moves: parley shoot
    ask: unclear_trigger
  - verb: slam shove pin grab slap
    object: $target
    along: ask demand question tell
    moves: parley melee
    ask: which_move
