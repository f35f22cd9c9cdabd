# Aid.

classes:
  assist: help assist aid support back_up
  # A word in no dictionary may be a name typed in lower case.
  fellow: $comrade her him @unknown
  effort: >-
    hack shot aim attack attempt roll climb search effort check negotiation bluff plan move dive lie story lift pry
    force bypass repair surgery jump fight interrogation pitch talk escape sneak stealth investigation breach appeal
    questioning concentration download

frames:
  - {verb: feed give tell send, has: [$comrade, wrong false bad fake], near: fail miss so, moves: interfere}
  - {verb: help, has: [to, foot], unless_near: $danger}
  - {verb: $assist, object: $fellow, has: up to into, unless: $effort $height, moves: aid, ask: unclear_trigger}
  - {verb: $assist, object: $fellow, moves: aid}
  - {verb: $assist, object: $effort, near: $comrade, moves: aid}
  - {verb: $assist, near: $comrade, has: with, moves: aid}
  - {verb: $assist, along: roll, moves: aid}
  - {verb: $assist, has: $fellow, near: $comrade, unless: up, moves: aid}
  - {verb: $assist, has: $comrade, near: to, moves: aid}
  - {verb: $assist, near: $foe $danger $comrade, moves: aid}
  - {verb: assist aid, object: "-", unless: first_aid, moves: aid}
  - {verb: assist aid, unless: first_aid, moves: aid, ask: unclear_trigger}
  - {verb: help help_out, object: "-", goal: "-", moves: aid, ask: unclear_trigger}
  - {verb: take use, object: help_action, moves: aid}

  # A hand
  - verb: give lend
    has: [hand boost leg_up assist assistance help opening advantage easier better leverage bonus edge, $fellow]
    unless: "@own"
    moves: aid
  - {verb: back, object: $fellow, has: up play, moves: aid}
  - {verb: boost hoist, object: $fellow $effort, moves: aid}
  - verb: lend add
    object: weight strength shoulder voice muscle back expertise skill
    has: to
    near: $comrade
    moves: aid
  - verb: bolster reinforce corroborate second buttress shore_up sell prop_up
    has: [$effort, $comrade his her]
    near: $comrade
    moves: aid
  - verb: pull push lift heave haul
    has: [with alongside, $comrade her him]
    unless: $weapon $foe
    moves: aid
    ask: unclear_trigger
  - {verb: back, has: [him her, up], moves: aid}
  - {verb: vouch vouch_for, has: $comrade, moves: aid}
  - {verb: throw put, object: weight, has: [behind, $comrade], moves: aid}
  - {verb: pitch_in chip_in join_in team_up, has: $comrade $effort, moves: aid}
  - {verb: set tee, object: $comrade, has: up, moves: aid}
  - {verb: distract steady hold brace keep, has: [so so_that, $comrade], unless: not, moves: aid}
  - verb: hold steady
    object: light torch lamp flashlight ladder rope
    has: [for while, $fellow]
    moves: aid
    ask: unclear_trigger
  - {verb: distract steady brace, has: [for, $comrade], moves: aid}
  - verb: give provide lay lay_down offer
    has: [covering_fire cover_fire cover, $comrade for]
    moves: aid defend shoot
  - {verb: distract, object: $target, moves: aid defy_danger interfere, ask: which_move}
  - {verb: make create cause, object: distraction diversion scene, moves: aid defy_danger, ask: which_move}

  # What they need to know
  - {verb: belay spot, object: $fellow, moves: aid}
  - {verb: chime_in pipe_up weigh_in, near: $comrade, moves: aid, ask: unclear_trigger}
  - {verb: throw toss lower, has: [$comrade, rope line lifeline], moves: aid defy_danger, ask: unclear_trigger}
  - {verb: spot, has: [for, $fellow], moves: aid}
  - {verb: talk walk guide coach, object: $fellow, has: through, unless: $place, moves: aid}
  - verb: feed call call_out relay send mark paint highlight share patch point_out stream
    has: [$fellow, coordinate position target wind range data telemetry timing schematic correction]
    moves: aid
  - {verb: lend share route feed, has: [processing bandwidth power cycle, $fellow], moves: aid}

  # Healing and magic
  - {verb: cast use give sing play, has: $helping_spell, moves: aid, ask: unclear_trigger}
  - {verb: give, has: inspiration, moves: aid, ask: unclear_trigger}
  - verb: inspire bless heal stabilize stabilise patch_up bandage revive
    object: $fellow
    moves: aid
    ask: unclear_trigger
  - verb: pour feed give administer force
    has: [potion antidote medkit stim, $fellow throat mouth]
    moves: aid
    ask: unclear_trigger
