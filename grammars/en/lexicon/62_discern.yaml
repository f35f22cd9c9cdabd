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
  - {verb: see notice spot hear, when: quiet_query, despite: quiet_thought, object: "- $foe it", moves: discern,
     example: "What do I see?"}

  # Verbs of studying
  - {verb: look_over, has: at to toward towards, unless: $attention $clue, example: "I look over at Orrin."}
  - {verb: scan search, has: network update driver channel virus, when: note_imperative,
     example: "scan for networks again and see if it shows up"}
  - {verb: $examine, has: $sight $attention $sensor $system $weapon, moves: discern, example: "i sutdy his face"}
  - {verb: investigate, object: "*", unless: "@own it that this", moves: discern,
     example: "Yeah, I'll, I'll investigate the fireplace."}
  - {verb: examine inspect scrutinize scrutinise size_up scope_out, unless: "@own", moves: discern,
     example: "i examin the broken seal on the fridge"}
  - {verb: $examine, object: "*", near: $in_play, unless: "@own it that this study", moves: discern,
     example: "i case the joint"}
  - {verb: assess investigate survey, has: how what who where, moves: discern,
     example: "Crouching by the pump, I investigate how it was sabotaged."}
  - {verb: size scope, has: [up out, $sight], moves: discern, example: "sizing him up"}
  - {verb: piece_together reconstruct deduce pick_apart vibe_check zoom_in take_stock, moves: discern,
     example: "I try to piece together what all this means"}
  - {verb: take_in go_over, object: $place $clue, unless: to table fence, moves: discern,
     example: "I go over the body inch by inch."}
  - {verb: scrub, has: footage cctv recording video, moves: discern,
     example: "scrubbing thru the cctv frame by frame, smth doesnt add up"}
  - {verb: sweep scan go move dart flick rake search narrow roam, actor: eye gaze, has: $sight, moves: discern,
     example: "Seon's gaze moved carefully from mourner to mourner in search of a face that was not grieving."}

  # Looking for something
  - verb: $look $rummage watch listen feel sniff
    has: [for, $clue anything anyone anybody exit door bomb explosive]
    moves: discern
    example: "Checking for traps."
  - {verb: toss, has: for, goal: $clue, moves: discern, example: "tossing the dead guys capsule for clues"}
  - {verb: search sweep, object: $place $clue, moves: discern, example: "search teh office"}
  - {verb: search look, has: [for, where what how whatever], near: $place, moves: discern,
     example: "I give the room a slow once-over, looking for whatever doesn't belong."}
  - {verb: check look turn, has: [over, for], moves: discern,
     example: "Ambassador's study. I turn it over for hidden bugs."}

  # Looking closely
  - {verb: $look watch listen check eye read, has: [$attention, $sight], moves: discern,
     example: "look round the warehouse carefully"}
  - {verb: read, object: track footprint trail, unless: out aloud, moves: discern,
     example: "*kneels in the snow and reads the tracks, counting boots*"}
  - {verb: look, has: closer close closely carefully, moves: discern, example: "whats off here? i look closer"}
  - {verb: take have get give, object: look, has: $attention, despite: quiet_thought, moves: discern,
     example: "I want to get a good look at him."}
  - verb: make do give subject conduct perform
    has: examination inspection investigation reconnaissance once_over
    moves: discern
    example: "I'll do a quick once-over of the room."
  - {verb: keep, object: eye, has: [$attention, on], moves: discern,
     example: "keeping a close eye on the buyer to spot his tell"}
  - {verb: pay, object: attention, has: to, moves: discern,
     example: "This deal is going way too smoothly. Out loud I'm all \"pleasure doing business, captain,\" big smile, but I'm paying very close attention to his crew, where their hands are and who they look to for a cue."}

  # Looking, by another name
  - {verb: cast run pass, object: eye gaze, has: over across along, moves: discern,
     example: "I cast a practised eye over the wreckage."}
  - {verb: drink_in take_in absorb memorize memorise, object: detail, moves: discern,
     example: "I drink in the details of the room, hunting for what doesn't belong."}
  - {verb: weigh, has: word story answer testimony, near: $someone his, moves: discern,
     example: "Seon weighs each word of his story, listening for the false note."}
  - {verb: go_over go_through dig_through, has: line_by_line fine_toothed inch_by_inch frame_by_frame, moves: discern,
     example: "I go over the flat with a fine-toothed comb."}
  - {verb: go_over go_through, has: [$place $clue tent belongings, $attention comb], unless: to, moves: discern,
     example: "[goes through the commander's tent thoroughly for orders or maps]"}
  - {verb: crawl travel rove pick pass, actor: eye gaze, has: [$sight, $attention every], moves: discern,
     example: "Seon's gaze crawls over every inch of the crime scene."}

  # Looking, to find something out
  - {verb: $look $rummage watch listen, along: work_out figure_out, moves: discern,
     example: "so I'm gonna stop and listen hard, work out how many are in there"}

  # Reading people
  - verb: read
    object: room situation crowd scene expression face body_language $fighter him her them
    unless: out aloud manual book letter story
    moves: discern
    example: "read the room"
  - {verb: read, object: $foe $bystander, has: for, moves: discern, example: "reading the fixer for tells"}
  - {verb: watch, has: $clue hand eye, near: $someone his, moves: discern,
     example: "I watch the dealer's hands like a hawk for cheating."}
  - {verb: get take, object: read sense stock measure vibe feel, has: on of off for from, moves: discern,
     example: "I'm hoping to get a read on her."}
  - verb: see tell check figure_out work_out determine watch sense
    has: lie bluff truth honest hiding nervous
    moves: discern
    example: "could I tell if he's nervous?"

  # It may be only a glance.
  - {verb: study, object: "-", example: "I have to study for my chem final"}
  - {verb: $examine, near: $in_play, unless: "@own", moves: discern, ask: unclear_trigger,
     example: "Do I get to study the bomb first?"}
  - {verb: $rummage, has: $place $clue $foe, unless: "@own", moves: discern, ask: unclear_trigger,
     example: "can i check the crates?"}
  - verb: $rummage
    has: pocket bag pack belongings
    near: his her their $someone
    unless: "@own"
    moves: discern
    ask: unclear_trigger
    example: "I'm going to go through his pockets."
  - {verb: look_around scout scout_ahead, moves: discern, ask: unclear_trigger, example: "i look around"}
  - verb: look
    has: at under behind inside into
    goal: $clue bed desk table rug
    unless: face
    moves: discern
    ask: unclear_trigger
    example: "may I look under the bed?"
  - verb: take have get
    object: look peek nose rummage poke gander snoop
    near: $place $clue $foe @name around at
    despite: quiet_thought
    moves: discern
    ask: unclear_trigger
    example: "I'll take a look at the lock."
  - {verb: watch eye, object: $fighter $machine $monster @npc $clue crowd, moves: discern, ask: unclear_trigger,
     example: "I watch her face while she says that, to see if she's lying."}
  - verb: peer peek listen
    has: door wall corner around inside behind keyhole $clue
    moves: discern
    ask: unclear_trigger
    example: "I peek behind the curtain"
  - {verb: ear, has: to, goal: door wall, moves: discern, ask: unclear_trigger, example: "ear to the door"}
  - {verb: press put keep, object: ear lookout, moves: discern, ask: unclear_trigger,
     example: "I put my ear to the wall"}
  - {verb: keep, object: eye, has: out for, moves: discern, ask: unclear_trigger,
     example: "I'm going to keep an eye out as we go."}
  - {verb: look feel, when: note_intent, along: see, near: if what whether, moves: discern, ask: unclear_trigger,
     example: "I want to look and see if there are any markings on it."}
  - verb: see check
    has: [if what whether, he she there inside it they anything anyone]
    near: i @self
    unless: $tech_support
    moves: discern
    ask: unclear_trigger
    example: "I'm going to see what's in there."
  - {verb: toss, object: $place, unless: to at, moves: discern, ask: unclear_trigger,
     example: "I toss the apartment, drawer by drawer, for a clue to where she went."}
  - {verb: listen sniff, has: for, moves: discern, example: "Seon listens past his words for what he isn't saying."}
  - {verb: count compare, has: exit camera $fighter signature, moves: discern, ask: unclear_trigger,
     example: "I count exits, cameras and concealed weapons."}
  - {verb: cast use, has: $seeing_spell, moves: discern, ask: unclear_trigger, example: "I cast Detect Magic."}
  - {verb: squint zoom, moves: discern spout_lore, ask: unclear_trigger,
     example: "hmm that logo. i squint at it, ring any bells?"}
  - verb: figure_out work_out find_out determine
    near: $foe $clue $place $lore
    moves: discern spout_lore
    ask: unclear_trigger
    example: "I work out who's weakest and threaten him"
  - {verb: sniff, object: "*", unless: "@own $food flower rose", moves: discern, ask: unclear_trigger,
     example: "I sniff the glass"}
