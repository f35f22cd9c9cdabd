# Spout lore, discern and parley.

classes:
  examine: >-
    examine inspect scrutinize scrutinise investigate study scan survey analyze analyse assess observe size_up
    scope_out scout case comb canvass appraise evaluate gauge look_over pore_over recon reconnoiter
  look: look peer glance gaze stare squint peek look_around
  rummage: search check sweep rummage rifle sift dig go_through go_over check_out probe frisk
  press: threaten intimidate blackmail bribe extort coerce strong_arm lean_on pressure
  bargain: negotiate bargain haggle barter parley parlay
  coax: persuade convince talk sweet_talk charm seduce cajole plead reason_with appeal interrogate press grill
  tell: tell say warn promise remind inform whisper explain let make_it_clear point_out mention hint

frames:
  # Spout lore
  - {verb: know recall remember recognize recognise, when: note_query, unless: you, near: about anything of $lore $in_play, moves: spout_lore}
  - {verb: hear read, when: note_query, has: of about before, moves: spout_lore}
  - {verb: rack wrack search dig dredge comb sift consult rummage trawl jog scour draw_on draw_upon call_on call_upon rely_on tap go_through run_through reach, has: $recollection, unless: his their, moves: spout_lore}
  - {verb: recall remember recollect think think_back dredge_up call_up pull_up review go_over run_through see, has: [what everything anything whatever whether if, know learn hear read remember recall teach], moves: spout_lore}
  - {verb: recall recollect think_back, has: $lore about, moves: spout_lore}
  - {verb: recall remember recollect, along: try, moves: spout_lore}
  - {verb: cast, object: mind, moves: spout_lore}
  - {verb: recall think_back, near: $in_play, moves: spout_lore, ask: unclear_trigger}
  - {verb: remember think recognize recognise identify place, has: $lore, near: $in_play, moves: spout_lore discern, ask: unclear_trigger}

  # Discern
  - {verb: $senses, when: note_query, has: anything any anyone anybody $clue, near: $in_play anything, moves: discern, ask: permission}
  - {verb: "*", when: note_query}
  - {verb: $examine, has: $place $clue $target $attention $sensor $system $weapon, moves: discern}
  - {verb: examine inspect scrutinize scrutinise size_up scope_out, moves: discern}
  - {verb: size scope, has: [up out, $target $place], moves: discern}
  - {verb: $examine, near: $in_play, moves: discern, ask: unclear_trigger}
  - {verb: $look $rummage watch listen feel sniff, has: [for, $clue anything exit], moves: discern}
  - {verb: $look watch listen check eye read, has: [$attention, $place $clue $target], moves: discern}
  - {verb: take have get give, object: look, has: $attention, moves: discern}
  - {verb: take have get, object: look peek, near: $place $clue $foe around, moves: discern, ask: unclear_trigger}
  - {verb: search sweep, object: $place $clue, moves: discern}
  - {verb: read, object: room situation crowd scene expression face body_language $foe her, moves: discern}
  - {verb: get, object: read sense, has: on of, moves: discern}
  - {verb: take_stock take_in, has: $place $clue, moves: discern}
  - {verb: see tell check figure_out work_out determine watch sense, has: lie lying bluff truth honest hiding nervous, moves: discern}
  - {verb: sweep scan dart flick rake search narrow roam, actor: eye gaze, has: $place $clue $target, moves: discern}
  - {verb: switch run use activate, has: $sensor scan sweep, near: $place $clue $target, moves: discern, ask: unclear_trigger}
  - {verb: look_around, has: $place $attention, moves: discern}
  - {verb: look_around, moves: discern, ask: unclear_trigger}
  - {verb: $rummage, has: $place $clue $foe, moves: discern, ask: unclear_trigger}
  - {verb: watch eye, object: $foe $clue crowd, moves: discern, ask: unclear_trigger}
  - {verb: peer peek listen, has: $place corner around, moves: discern, ask: unclear_trigger}
  - {verb: figure_out work_out, near: $in_play, moves: discern spout_lore, ask: unclear_trigger}
  - {verb: keep, object: eye lookout, has: out for, moves: discern, ask: unclear_trigger}
  - {verb: cast use, has: $seeing_spell, moves: discern, ask: unclear_trigger}

  # Parley
  - {verb: $press, has: $target to, moves: parley}
  - {verb: $bargain, has: $target $leverage, moves: parley}
  - {verb: $press $bargain, near: $in_play, moves: parley, ask: unclear_trigger}
  - {verb: offer promise propose, has: [$leverage, $target if for], moves: parley}
  - {verb: offer promise, has: [$target, if unless exchange return], moves: parley}
  - {verb: make cut strike, object: deal offer bargain, has: $target, moves: parley}
  - {verb: slide slip pass hand flash wave show dangle push drop lay pay give hold put set, has: $leverage, near: [$target, if unless exchange return look_the_other_way], moves: parley}
  - {verb: slip, has: [$money, $target], moves: parley}
  - {verb: slide flash wave dangle show, has: $leverage, near: "$target @speech", moves: parley, ask: unclear_trigger}
  - {verb: $tell, has: [$target, unless or or_else otherwise], moves: parley}
  - {verb: $tell, has: [$target, if, $leverage], moves: parley}
  - {verb: use leverage, object: $leverage, has: $target leverage, moves: parley}
  - {verb: $coax, has: [$target, $leverage], moves: parley}
  - {verb: persuade convince sweet_talk seduce interrogate reason_with cajole, has: $target, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: talk, object: $target, has: into out_of down, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: press put hold point, object: $weapon, goal: $target $body, moves: parley, ask: unclear_trigger}
  - {verb: demand, near: $in_play, moves: parley, ask: unclear_trigger}
