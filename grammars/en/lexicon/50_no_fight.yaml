# Violence that is no attack: on the helpless, on things, or to frighten.

classes:
  harmless: >-
    sky air bottle can practice dummy flare grapple grappling_hook sandbag punching_bag paper_target tin shooting_range
    firing_range heavy_bag
  helpless: unconscious sleeping helpless tied bound handcuffed corpse defenseless defenceless cuffed
  fixture: lock light lamp camera window door hinge padlock glass chain rope cable panel wall pipe tire tyre console

frames:
  - {verb: $violence, object: $helpless, example: "As I understand it, striking a bound prisoner is no move at all."}
  - {verb: $open_fire fire $strike, has: $harmless, unless: $foe toward towards, example: "I punch the air."}
  - {verb: $open_fire fire blast, has: $fixture, unless: $someone, moves: shoot defy_danger, ask: unclear_trigger,
     example: "i shoot out the lights"}
  - {verb: "*", has: warning_shot, despite: quiet_fragment, moves: parley shoot, ask: unclear_trigger,
     example: "warning shot over their heads"}
