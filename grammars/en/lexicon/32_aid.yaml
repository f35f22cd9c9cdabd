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
  - {verb: feed give tell send, has: [$comrade, wrong false bad fake], near: fail miss so, moves: interfere,
     example: "Seon quietly feeds Ivo the wrong coordinates to make his search fail."}
  - {verb: $assist, object: $fellow, has: up to into, unless: $effort $height, moves: aid, ask: unclear_trigger,
     example: "I help Osei drag the crate up and take a crack at the sniper with my rifle."}
  - {verb: $assist, object: $fellow, moves: aid, example: "aid maya"}
  - {verb: $assist, along: roll, moves: aid, example: "can I help with that roll?"}
  - {verb: $assist, near: $foe $danger $comrade, moves: aid, example: "Bram's swim roll, I'm aiding"}
  - {verb: assist aid, unless: first_aid, moves: aid, ask: unclear_trigger, example: "I'll assist."}
  - {verb: help help_out, object: "-", goal: "-", moves: aid, ask: unclear_trigger, example: "i help"}
  - {verb: take use, object: help_action, moves: aid, example: "I take the Help action for Tamsin."}

  # A hand
  - verb: give lend
    has: [hand boost leg_up assist assistance help opening advantage easier better leverage bonus edge, $fellow]
    unless: "@own"
    moves: aid
    example: "give ren a hand"
  - {verb: back, object: $fellow, has: up play, moves: aid, example: "backing Petra up"}
  - {verb: boost hoist, object: $fellow $effort, moves: aid, example: "I boost her up onto the wall."}
  - verb: bolster reinforce corroborate second buttress shore_up sell prop_up
    has: [$effort, $comrade his her]
    near: $comrade
    moves: aid
    example: "Seon bolsters Ishi's story with a few well-placed details."
  - verb: pull push lift heave haul
    has: [with alongside, $comrade her him]
    unless: $weapon $foe
    moves: aid
    ask: unclear_trigger
    example: "I grab the other end and heave with Odile"
  - {verb: vouch vouch_for, has: $comrade, moves: aid, example: "Seon vouches for Noor's story."}
  - {verb: throw put, object: weight, has: [behind, $comrade], moves: aid,
     example: "Seon throws her weight behind Mika's on the lever."}
  - {verb: pitch_in chip_in join_in team_up, has: $comrade $effort, moves: aid, example: "I pitch in too"}
  - {verb: distract steady hold brace keep, has: [so so_that, $comrade], unless: not, moves: aid,
     example: "I hold the flashlight so Mika can work on the lock."}
  - verb: hold steady
    object: light torch lamp flashlight ladder rope
    has: [for while, $fellow]
    moves: aid
    ask: unclear_trigger
    example: "I'll hold the rope steady for her."
  - {verb: distract steady brace, has: [for, $comrade], moves: aid,
     example: "I brace the ladder for Pip so he's got a better chance at it."}
  - {verb: distract, object: $target, moves: aid defy_danger interfere, ask: which_move,
     example: "*distracts the clerk so Imogen's pickpocketing goes easier*"}
  - {verb: make create cause, object: distraction diversion scene, moves: aid defy_danger, ask: which_move,
     example: "*makes a scene by the buffet as a distraction*"}

  # What they need to know
  - {verb: belay spot, object: $fellow, moves: aid, example: "*belays Ollie to help him up the cliff*"}
  - {verb: chime_in pipe_up weigh_in, near: $comrade, moves: aid, ask: unclear_trigger,
     example: "Seon chimes in with the legal details to strengthen Noor's pitch to the captain."}
  - {verb: spot, has: [for, $fellow], moves: aid, example: "aid Jax, spotting for him"}
  - {verb: talk walk guide coach, object: $fellow, has: through, unless: $place, moves: aid,
     example: "Seon talks Noor through the rewiring to help her along."}
  - verb: feed call call_out relay send mark paint highlight share patch point_out stream
    has: [$fellow, coordinate position target wind range data telemetry timing schematic correction]
    moves: aid
    example: "I'm gonna, um, assist Wren by feeding her the guard positions"
  - {verb: lend share route feed, has: [processing bandwidth power cycle, $fellow], moves: aid,
     example: "feeding Nyx spare cycles to boost her run"}

  # Healing and magic
  - {verb: cast use give sing play, has: $helping_spell, moves: aid, ask: unclear_trigger,
     example: "I cast Guidance on him."}
  - verb: inspire bless heal stabilize stabilise patch_up bandage revive
    object: $fellow
    moves: aid
    ask: unclear_trigger
    example: "I'm going to heal him."
  - verb: pour feed give administer force
    has: [potion antidote medkit stim, $fellow throat mouth]
    moves: aid
    ask: unclear_trigger
    example: "I'm going to feed her a potion."
