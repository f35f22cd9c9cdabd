# Spout lore. Knowing and remembering are states of mind to the grammar, so their frames overrule it.

classes:
  delve: >-
    ransack rack wrack cudgel search dig dredge comb sift consult rummage trawl jog scour tap reach draw_on draw_upon
    call_on call_upon rely_on go_through run_through plumb rifle leaf excavate marshal muster cast_back reach_back
    comb_through sift_through dig_through leaf_through riffle cast_about fall_back hunt hunt_through
  recall: >-
    recall remember recollect think think_back dredge_up call_up pull_up bring_back summon call_back recite review
    go_over go_through run_through draw_on draw_upon rely_on see marshal muster gather summon_up dredge
  learn: know learn hear read teach tell

frames:
  # Do I know…?
  - verb: hear
    when: quiet_query
    despite: quiet_thought
    near: do
    unless_near: have ever before about of
    moves: discern
    example: "Do I hear anything?"
  - verb: know recall remember recognize recognise
    when: quiet_query ask_permission
    despite: quiet_thought
    has: about anything of this that who how $lore $in_play
    unless: you
    moves: spout_lore
    example: "What do I know about hags?"
  - verb: hear read meet study learn encounter come_across run_across run_into
    when: quiet_query
    despite: quiet_thought
    has: of about before anything
    unless: from
    moves: spout_lore
    example: "Would I have heard of this guy?"

  # Trying to remember
  - verb: sift_through comb_through go_through run_through dredge_up reach_back
    has: remember recall know read
    moves: spout_lore
    example: "I'm going to dredge up whatever I can recall about the harbor riots."
  - {verb: think_back cast_back call_to_mind bring_to_mind, moves: spout_lore,
     example: "Can I think back and see if I remember the way?"}
  - {verb: $delve, has: $recollection, unless: their, moves: spout_lore, example: "I search my memory for that name."}
  - verb: $recall
    has: [what every everything anything all whatever whether if, $learn]
    despite: quiet_thought
    moves: spout_lore
    example: "recall what i know abt the yakuza"
  - verb: dredge_up call_up draw_on draw_upon
    has: everything what anything all $lore
    near: $learn $recollection
    moves: spout_lore
    example: "A charm with three eyes on it. I've seen it before, in some notebook from my reporting days. \"Shush a second, nobody talk.\" I try to call up everything I ever learned about that symbol."
  - {verb: see think check, has: [what anything if, remember recall], despite: quiet_thought, moves: spout_lore,
     example: "Can I think back and see if I remember the way?"}
  - {verb: recall recollect, has: $lore about what how their, moves: spout_lore,
     example: "tryna recal what i no about the chairman"}
  - {verb: identify place, along: draw_on draw_upon call_on, moves: spout_lore,
     example: "I draw on my army days to identify the insignia"}
  - {verb: recall remember recollect know, along: try roll, despite: quiet_thought, moves: spout_lore,
     example: "tryna remember who makes these"}
  - {verb: $delve $recall, has: [mental, file note archive catalogue index library], moves: spout_lore,
     example: "I rifle my mental files on the Locus syndicate."}
  - {verb: draw_on draw_upon call_on, near: remember recall, moves: spout_lore,
     example: "I draw on my years at the ministry to recall who commissioned these shells."}
  - {verb: dredge_up, has: what $recollection, moves: spout_lore,
     example: "*tries to dredge up what the briefing said about Colonel Baek*"}
  - {verb: cast, object: mind, moves: spout_lore, example: "I cast my mind back to the briefing on this faction"}

  # It may be only a memory.
  - {verb: recall, near: $in_play, moves: spout_lore, ask: unclear_trigger,
     example: "I recall the default passwords and break into the monitor"}
  - verb: remember recognize recognise identify place
    object: $lore
    despite: quiet_thought
    moves: spout_lore discern
    ask: unclear_trigger
    example: "I try to identify the serial plate"
