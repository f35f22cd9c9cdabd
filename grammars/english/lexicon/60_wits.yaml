# Spout lore, discern and parley.

classes:
  examine: >-
    examine inspect scrutinize scrutinise investigate study scan survey analyze analyse assess observe size_up scope_out
    scout case comb canvass appraise evaluate gauge look_over pore_over recon reconnoiter eyeball scope audit
    vet canvas surveil read_over comb_through sift_through peruse sus_out suss_out suss check_over profile
  look: look peer glance gaze stare squint peek look_around look_round
  rummage: >-
    search check sweep rummage rifle sift dig go_through go_over check_out probe frisk rifle_through dig_through root
    root_through ransack trawl scour poke_around nose_around snoop pat_down flip_through leaf_through look_through hunt
    feel_around toss
  press: >-
    threaten intimidate blackmail bribe extort coerce strong_arm lean_on pressure menace browbeat shake_down bully
    buy_off pay_off grease
  bargain: negotiate bargain haggle barter parley parlay
  coax: persuade convince talk sweet_talk charm seduce cajole plead reason_with appeal interrogate press grill
  terms: if unless otherwise yours deal exchange return disappear provided
  offer: in_return in_exchange or_else unless
  tell: tell say warn promise remind inform whisper explain let make_it_clear point_out mention hint

frames:
  # Spout lore
  - {verb: know recall remember recognize recognise, when: note_query, unless: you, has: about anything of this that who how $lore $in_play, moves: spout_lore}
  - {verb: hear read meet study learn encounter come_across, when: note_query, has: of about before anything, unless: from, moves: spout_lore}
  - {verb: ransack rack wrack cudgel search dig dredge comb sift consult rummage trawl jog scour draw_on draw_upon call_on call_upon rely_on tap go_through run_through reach, has: $recollection, unless: his their, moves: spout_lore}
  - {verb: recall remember recollect think think_back dredge_up call_up pull_up review go_over go_through run_through see, has: [what every everything anything whatever whether if, know learn hear read teach], moves: spout_lore}
  - {verb: see think check, has: [what anything if, remember recall], moves: spout_lore}
  - {verb: think_back, moves: spout_lore}
  - {verb: dredge_up call_up summon recite call_to_mind bring_to_mind draw_on draw_upon draw rely_on, has: everything what anything all $lore, near: know learn hear read teach $recollection, moves: spout_lore}
  - {verb: call_to_mind bring_to_mind, moves: spout_lore}
  - {verb: recall, along: draw_on draw_upon, moves: spout_lore}
  - {verb: know, along: roll try, moves: spout_lore}
  - {verb: recall recollect, has: $lore about what their, moves: spout_lore}
  - {verb: recall remember recollect, along: try, moves: spout_lore}
  - {verb: cast, object: mind, moves: spout_lore}
  - {verb: recall remember, has: which who where what, near: $lore, moves: spout_lore, ask: unclear_trigger}
  - {verb: recall, near: $in_play, moves: spout_lore, ask: unclear_trigger}
  - {verb: remember recognize recognise identify place, object: $lore, moves: spout_lore discern, ask: unclear_trigger}
  - {verb: think, has: [about, $lore $recollection], moves: spout_lore discern, ask: unclear_trigger}

  # Discern
  - {verb: $senses, when: note_query, has: anything any anyone anybody $clue, near: $in_play anything, moves: discern, ask: permission}
  - {verb: believe trust, when: note_query, object: $target, moves: discern, ask: permission}
  - {verb: see, when: note_query, has: before, moves: spout_lore}
  - {verb: see notice spot hear, when: note_query, moves: discern, ask: permission}
  - {verb: "*", when: note_query}
  - {verb: $examine, has: $place $clue $target $attention $sensor $system $weapon, unless: bored idly absently, moves: discern}
  - {verb: $examine, near: $in_play, object: "*", unless: it that this study my bored, moves: discern}
  - {verb: examine inspect scrutinize scrutinise size_up scope_out, moves: discern}
  - {verb: size scope, has: [up out, $target $place], moves: discern}
  - {verb: $examine, near: $in_play, moves: discern, ask: unclear_trigger}
  - {verb: check look, has: [over, for], moves: discern}
  - {verb: search look, has: [for, where what how whatever], near: $place, moves: discern}
  - {verb: $look $rummage watch listen feel sniff, has: [for, $clue anything exit door], moves: discern}
  - {verb: $look watch listen check eye read, has: [$attention, $place $clue $target], moves: discern}
  - {verb: see check, has: [if whether, anything anyone anybody something], when: note_intent ask_permission, moves: discern, ask: unclear_trigger}
  - {verb: see tell spot make_out sense, when: ask_permission, has: where what who if whether how anything any $clue, near: $in_play it he she they, moves: discern}
  - {verb: $rummage, has: pocket bag pack belongings, near: his her their $someone, unless: my, moves: discern, ask: unclear_trigger}
  - {verb: watch, has: $clue hand eye, near: $someone his, moves: discern}
  - {verb: pay, object: attention, has: to, moves: discern}
  - {verb: piece_together reconstruct deduce, moves: discern}
  - {verb: give, has: once_over, moves: discern}
  - {verb: take have get give, object: look, has: $attention, moves: discern}
  - {verb: take have get, object: look peek, near: $place $clue $foe around, moves: discern, ask: unclear_trigger}
  - {verb: search sweep, object: "*", has: for, near: $in_play, moves: discern}
  - {verb: read, has: [$target, for], moves: discern}
  - {verb: search sweep, object: $place $clue, moves: discern}
  - {verb: read, object: room situation crowd scene expression face body_language $fighter him her them, moves: discern}
  - {verb: get, object: read sense, has: on of, moves: discern}
  - {verb: pick_apart vibe_check zoom_in, moves: discern}
  - {verb: squint zoom, moves: discern spout_lore, ask: unclear_trigger}
  - {verb: scrub, has: footage cctv recording video, moves: discern}
  - {verb: take get, object: stock measure, has: of, moves: discern}
  - {verb: have, object: nose rummage poke snoop, moves: discern, ask: unclear_trigger}
  - {verb: go_over, object: $place $clue it, unless: to, moves: discern}
  - {verb: sniff, when: note_intent, moves: discern, ask: unclear_trigger}
  - {verb: find, when: note_intent, has: any, object: $clue, moves: discern}
  - {verb: look feel, along: see, near: if what whether, when: note_intent, moves: discern, ask: unclear_trigger}
  - {verb: check, has: [it, out], when: note_intent, near: going_to want_to like_to, moves: discern, ask: unclear_trigger}
  - {verb: take_stock, moves: discern}
  - {verb: take_in, has: $place $clue, moves: discern}
  - {verb: make do give subject conduct perform, has: examination inspection investigation reconnaissance, moves: discern}
  - {verb: see tell check figure_out work_out determine watch sense, has: lie lying bluff truth honest hiding nervous, moves: discern}
  - {verb: sweep scan dart flick rake search narrow roam, actor: eye gaze, has: $place $clue $target, moves: discern}
  - {verb: switch run use activate, has: $sensor scan sweep, near: $place $clue $target, moves: discern, ask: unclear_trigger}
  - {verb: look, has: closer close, moves: discern}
  - {verb: look_around, has: $place $attention, moves: discern}
  - {verb: look_around, moves: discern, ask: unclear_trigger}
  - {verb: look, has: at under behind inside into, goal: $clue bed desk table rug, unless: face, moves: discern, ask: unclear_trigger}
  - {verb: $rummage, has: $place $clue $foe, moves: discern, ask: unclear_trigger}
  - {verb: watch eye, object: $foe $clue crowd, moves: discern, ask: unclear_trigger}
  - {verb: peer peek listen, has: door wall corner around inside keyhole $clue, moves: discern, ask: unclear_trigger}
  - {verb: press put, object: ear, moves: discern, ask: unclear_trigger}
  - {verb: scout scout_ahead, moves: discern, ask: unclear_trigger}
  - {verb: figure_out work_out find_out determine, near: $foe $clue $place $lore, moves: discern spout_lore, ask: unclear_trigger}
  - {verb: keep, object: eye lookout, has: out for, moves: discern, ask: unclear_trigger}
  - {verb: cast use, has: $seeing_spell, moves: discern, ask: unclear_trigger}

  # Parley
  - {verb: blackmail bribe extort, object: "*", moves: parley}
  - {verb: $press, has: $target to, moves: parley}
  - {verb: $bargain, has: $target $leverage, moves: parley}
  - {verb: $press $bargain, unless: lean_on, moves: parley, ask: unclear_trigger}
  - {verb: trade swap give, has: [$target, if so], moves: parley, ask: unclear_trigger}
  - {verb: $tell, has: [trade give pay, if], moves: parley}
  - {verb: give hand, has: [$money, $foe bouncer doorman clerk], moves: parley, ask: unclear_trigger}
  - {verb: ask beg, has: [$target, to], near: $money, moves: parley}
  - {verb: beg plead, has: $target, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: offer promise propose, has: [$leverage, $target if for], moves: parley}
  - {verb: offer promise, has: [$target, if unless exchange return], moves: parley}
  - {verb: make cut strike, object: deal offer bargain, has: $target, moves: parley}
  - {verb: slide slip pass hand flash wave show dangle push drop lay pay give hold put set, has: $leverage, near: [$target, if unless exchange return look_the_other_way], moves: parley}
  - {verb: slip pay, has: [$money, $target], moves: parley}
  - {verb: slide slip pass hand flash wave show dangle push nudge lay hold put set tap drop count, has: $leverage, said: $terms, moves: parley}
  - {verb: turn_on, object: charm, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: flash, object: badge card id, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: put lay, object: deal offer, moves: parley}
  - {verb: "*", has: in_exchange in_return, moves: parley}
  - {verb: fold press tuck slide slip push count, object: $money note, goal: palm hand pocket counter table desk, near: $someone, moves: parley, ask: unclear_trigger}
  - {verb: slide flash wave dangle show, has: $leverage, near: "$target @speech", moves: parley, ask: unclear_trigger}
  - {verb: $tell, has: [$target, unless or or_else otherwise], moves: parley}
  - {verb: $tell, has: [$target, if, $leverage will], moves: parley}
  - {verb: remind, has: [$target, owe $leverage], moves: parley}
  - {verb: name, object: price term, moves: parley}
  - {verb: dangle, has: [$leverage, $target], moves: parley}
  - {verb: use leverage, object: $leverage, has: $target, moves: parley}
  - {verb: $coax, has: [$target, $leverage], moves: parley}
  - {verb: persuade convince sweet_talk seduce interrogate reason_with cajole, has: $target, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: talk, object: $target, has: into out_of down, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: press put hold point, object: $weapon, goal: $target $body, moves: parley, ask: unclear_trigger}
  - {verb: demand, near: $in_play, moves: parley, ask: unclear_trigger}
