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
  - verb: know recall remember recognize recognise
    when: quiet_query ask_permission
    despite: quiet_thought
    has: about anything of this that who how $lore $in_play
    unless: you
    moves: spout_lore
  - verb: hear read meet study learn encounter come_across run_across run_into
    when: quiet_query
    despite: quiet_thought
    has: of about before anything
    unless: from
    moves: spout_lore
  - {verb: see, when: quiet_query, has: before, moves: spout_lore}

  # Trying to remember
  - verb: sift_through comb_through go_through run_through dredge_up reach_back
    has: remember recall know read
    moves: spout_lore
  - {verb: think_back cast_back call_to_mind bring_to_mind, moves: spout_lore}
  - {verb: $delve, has: $recollection, unless: their, moves: spout_lore}
  - verb: $recall
    has: [what every everything anything all whatever whether if, $learn]
    despite: quiet_thought
    moves: spout_lore
  - verb: dredge_up call_up draw_on draw_upon
    has: everything what anything all $lore
    near: $learn $recollection
    moves: spout_lore
  - {verb: see think check, has: [what anything if, remember recall], despite: quiet_thought, moves: spout_lore}
  - {verb: recall recollect, has: $lore about what how their, moves: spout_lore}
  - {verb: identify place, along: draw_on draw_upon call_on, moves: spout_lore}
  - {verb: recall remember recollect know, along: try roll, despite: quiet_thought, moves: spout_lore}
  - {verb: $delve $recall, has: [mental, file note archive catalogue index library], moves: spout_lore}
  - {verb: $delve $recall, has: [$lore story, know hear], moves: spout_lore}
  - {verb: draw_on draw_upon call_on, near: remember recall, moves: spout_lore}
  - {verb: scan probe flip thumb sort page mine fish grope, has: ["@own", memory recollection], moves: spout_lore}
  - {verb: call bring, has: to, goal: mind, moves: spout_lore}
  - {verb: dredge_up, has: what $recollection, moves: spout_lore}
  - {verb: cast, object: mind, moves: spout_lore}

  # It may be only a memory.
  - {verb: recall, near: $in_play, moves: spout_lore, ask: unclear_trigger}
  - verb: remember
    has: [which who where what, $lore]
    despite: quiet_thought
    moves: spout_lore
    ask: unclear_trigger
  - verb: remember recognize recognise identify place
    object: $lore
    despite: quiet_thought
    moves: spout_lore discern
    ask: unclear_trigger
  - {verb: think_about, has: $lore, moves: spout_lore discern, ask: unclear_trigger}
