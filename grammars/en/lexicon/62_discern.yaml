# Discern.

classes:
  examine: >-
    examine inspect scrutinize scrutinise investigate study scan survey analyze analyse assess observe size_up scope_out
    scout case comb canvass appraise evaluate gauge look_over pore_over recon reconnoiter eyeball scope audit vet canvas
    surveil read_over comb_through sift_through peruse sus_out suss_out suss check_over profile dissect catalogue
    catalog reconnoitre decipher diagnose autopsy
  look: look peer glance gaze stare squint peek look_around look_round
  rummage: >-
    search check sweep rummage rifle sift dig go_through go_over check_out probe frisk rifle_through dig_through root
    root_through ransack trawl scour poke_around nose_around snoop pat_down flip_through leaf_through look_through hunt
    feel_around loot poke_through poke_about paw_through pick_through search_through nose_through snoop_around
  perceive: see hear notice spot sense smell detect make_out
  sight: $place $clue $target

frames:
  # Do I see…?
  - verb: $perceive find get
    when: quiet_query
    despite: quiet_thought
    has: anything any anyone anybody $clue
    near: $in_play anything
    moves: discern
  - {verb: see notice spot hear, when: quiet_query, despite: quiet_thought, object: "- $foe it", moves: discern}
  - {verb: believe trust, when: quiet_query, despite: quiet_thought, object: $target, moves: discern}
  - verb: $perceive tell
    when: ask_permission
    has: where what who if whether how anything any $clue
    near: $in_play it he she they
    moves: discern

  # Verbs of studying
  - {verb: look_over, has: at to toward towards, unless: $attention $clue}
  - {verb: scan search, has: network update driver channel virus, when: note_imperative}
  - {verb: $examine, has: $sight $attention $sensor $system $weapon, moves: discern}
  - {verb: investigate, object: "*", unless: "@own it that this", moves: discern}
  - {verb: examine inspect scrutinize scrutinise size_up scope_out, unless: "@own", moves: discern}
  - {verb: $examine, object: "*", near: $in_play, unless: "@own it that this study", moves: discern}
  - {verb: assess investigate survey, has: how what who where, moves: discern}
  - {verb: size scope, has: [up out, $sight], moves: discern}
  - {verb: piece_together reconstruct deduce pick_apart vibe_check zoom_in take_stock, moves: discern}
  - {verb: take_in go_over, object: $place $clue, unless: to table fence, moves: discern}
  - {verb: scrub, has: footage cctv recording video, moves: discern}
  - {verb: sweep scan go move dart flick rake search narrow roam, actor: eye gaze, has: $sight, moves: discern}

  # Looking for something
  - verb: $look $rummage watch listen feel sniff
    has: [for, $clue anything anyone anybody exit door bomb explosive]
    moves: discern
  - {verb: toss, has: for, goal: $clue, moves: discern}
  - {verb: search sweep, object: $place $clue, moves: discern}
  - {verb: search sweep, object: "*", has: for, near: $in_play, unless: "@own", moves: discern}
  - {verb: search look, has: [for, where what how whatever], near: $place, moves: discern}
  - {verb: check look turn, has: [over, for], moves: discern}
  - {verb: find, when: note_intent, has: any, object: $clue, moves: discern}

  # Looking closely
  - {verb: $look watch listen check eye read, has: [$attention, $sight], moves: discern}
  - {verb: read, object: track footprint trail, unless: out aloud, moves: discern}
  - {verb: look, has: closer close closely carefully, moves: discern}
  - {verb: look_around, has: $place $attention, moves: discern}
  - {verb: take have get give, object: look, has: $attention, despite: quiet_thought, moves: discern}
  - verb: make do give subject conduct perform
    has: examination inspection investigation reconnaissance once_over
    moves: discern
  - {verb: keep, object: eye, has: [$attention, on], moves: discern}
  - {verb: pay, object: attention, has: to, moves: discern}

  # Looking, by another name
  - {verb: cast run pass, object: eye gaze, has: over across along, moves: discern}
  - {verb: drink_in take_in absorb memorize memorise, object: detail, moves: discern}
  - {verb: weigh, has: word story answer testimony, near: $someone his, moves: discern}
  - {verb: go_over go_through dig_through, has: line_by_line fine_toothed inch_by_inch frame_by_frame, moves: discern}
  - {verb: go_over go_through, has: [$place $clue tent belongings, $attention comb], unless: to, moves: discern}
  - {verb: crawl travel rove pick pass, actor: eye gaze, has: [$sight, $attention every], moves: discern}
  - {verb: get, has: lay_of_the_land, moves: discern}

  # Looking, to find something out
  - {verb: $look $rummage watch listen, along: work_out figure_out, moves: discern}

  # Reading people
  - verb: read
    object: room situation crowd scene expression face body_language $fighter him her them
    unless: out aloud manual book letter story
    moves: discern
  - {verb: read, object: lip, moves: discern}
  - {verb: read, object: $foe $bystander, has: for, moves: discern}
  - {verb: watch, has: $clue hand eye, near: $someone his, moves: discern}
  - {verb: get take, object: read sense stock measure vibe feel, has: on of off for from, moves: discern}
  - verb: see tell check figure_out work_out determine watch sense
    has: lie bluff truth honest hiding nervous
    moves: discern

  # It may be only a glance.
  - {verb: study, object: "-"}
  - {verb: $examine, near: $in_play, unless: "@own", moves: discern, ask: unclear_trigger}
  - {verb: go_through go_over, object: door doorway gate entrance window tunnel, unless_near: $danger}
  - {verb: $rummage, has: $place $clue $foe, unless: "@own", moves: discern, ask: unclear_trigger}
  - verb: $rummage
    has: pocket bag pack belongings
    near: his her their $someone
    unless: "@own"
    moves: discern
    ask: unclear_trigger
  - {verb: look_around scout scout_ahead, moves: discern, ask: unclear_trigger}
  - verb: look
    has: at under behind inside into
    goal: $clue bed desk table rug
    unless: face
    moves: discern
    ask: unclear_trigger
  - verb: take have get
    object: look peek nose rummage poke gander snoop
    near: $place $clue $foe @name around at
    despite: quiet_thought
    moves: discern
    ask: unclear_trigger
  - {verb: watch eye, object: $fighter $machine $monster @npc $clue crowd, moves: discern, ask: unclear_trigger}
  - verb: peer peek listen
    has: door wall corner around inside behind keyhole $clue
    moves: discern
    ask: unclear_trigger
  - {verb: ear, has: to, goal: door wall, moves: discern, ask: unclear_trigger}
  - {verb: press put keep, object: ear lookout, moves: discern, ask: unclear_trigger}
  - {verb: put piece, has: together, near: $clue connection, moves: discern spout_lore, ask: unclear_trigger}
  - {verb: eye, object: $bystander, moves: discern, ask: unclear_trigger}
  - {verb: keep, object: eye, has: out for, moves: discern, ask: unclear_trigger}
  - verb: see check
    when: note_intent ask_permission
    has: [if whether, anything anyone anybody something]
    moves: discern
    ask: unclear_trigger
  - {verb: look feel, when: note_intent, along: see, near: if what whether, moves: discern, ask: unclear_trigger}
  - verb: see check
    has: [if what whether, he she there inside it they anything anyone]
    near: i @self
    unless: $tech_support
    moves: discern
    ask: unclear_trigger
  - {verb: toss, object: $place, unless: to at, moves: discern, ask: unclear_trigger}
  - {verb: track, object: $foe it $clue, moves: discern, ask: unclear_trigger}
  - verb: smell sniff taste feel
    has: $clue wall
    unless: like
    near: for kneel crouch if whether
    moves: discern
    ask: unclear_trigger
  - verb: tell
    when: note_intent
    has: which where how whether
    unless: $someone you
    moves: discern
    ask: unclear_trigger
  - {verb: turn, has: [over, hand finger], moves: discern spout_lore, ask: unclear_trigger}
  - {verb: keep, object: eye ear, has: peeled open, moves: discern, ask: unclear_trigger}
  - {verb: give take, has: sniff whiff, moves: discern, ask: unclear_trigger}
  - verb: look
    has: down into
    goal: shaft pit hole well tunnel corridor hallway
    moves: discern
    ask: unclear_trigger
  - {verb: listen sniff, has: for, moves: discern}
  - {verb: listen, object: "-", goal: "-", near: breath door still quiet, moves: discern, ask: unclear_trigger}
  - {verb: watch, has: [how, $someone], moves: discern, ask: unclear_trigger}
  - {verb: count compare, has: exit camera $fighter signature, moves: discern, ask: unclear_trigger}
  - {verb: regard, object: $someone, moves: discern, ask: unclear_trigger}
  - {verb: sniff, when: note_intent, moves: discern, ask: unclear_trigger}
  - {verb: switch run use activate, has: $sensor scan sweep, near: $sight, moves: discern, ask: unclear_trigger}
  - {verb: cast use, has: $seeing_spell, moves: discern, ask: unclear_trigger}
  - {verb: squint zoom, moves: discern spout_lore, ask: unclear_trigger}
  - verb: figure_out work_out find_out determine
    near: $foe $clue $place $lore
    moves: discern spout_lore
    ask: unclear_trigger
  - {verb: sniff, object: "*", unless: "@own $food flower rose", moves: discern, ask: unclear_trigger}
