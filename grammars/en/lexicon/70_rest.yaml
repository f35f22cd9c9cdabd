# Recover, which takes days, and make camp, which takes a night.

classes:
  rest: >-
    rest sleep lay_low lie_low hole_up rest_up heal heal_up recuperate convalesce recover mend get_better go_to_ground
    bed_rest lay_up power_down medical_leave sick_leave
  bed_down: >-
    bed_down bunk_down hunker_down settle_in settle_down hole_up turn_in camp_out curl_up settle sleep rest crash doss
    doss_down kip sack_out pass_out power_down

frames:
  # Recover
  - {verb: $rest, has: $days, moves: recover}
  - {verb: recuperate convalesce, moves: recover}
  - {verb: "*", has: [$days, $haven], along: $rest repair, moves: recover}
  - {verb: spend take stay check check_into book, has: $days, near: $rest $haven off repair, moves: recover}
  - {verb: rest rest_up heal heal_up, near: [$days, whole next few couple several], moves: recover}
  - {verb: recover rest_up heal_up, has: $haven, unless: home, moves: recover}
  - verb: "*"
    has: $days
    near: [$haven, heal mend knit wound recover recuperate bed_rest]
    unless: $foe
    moves: recover
    ask: unclear_trigger
  - {verb: lie stay, has: [bed $haven, for, $days], moves: recover}
  - {verb: lie stay, has: $days, near: wound heal mend, moves: recover}

  # Make camp
  - {verb: make_camp bivouac bed_down bunk_down, moves: make_camp}
  - {verb: make set_up pitch set build, object: camp tent bivouac campsite, unless_near: initiative, moves: make_camp}
  - {verb: camp camp_out, has: $night here $place, moves: make_camp}
  - {verb: $bed_down, has: $haven, unless: "@own", moves: recover make_camp, ask: which_move}
  - {verb: sleep, has: shift $night, unless: own, moves: make_camp}
  - {verb: dig_in roll_up, has: $night, moves: make_camp}
  - {verb: $bed_down spend stop pass lie lay wait_out set_up, has: $night, near: $in_play watch for, moves: make_camp}
  - {verb: call_it_a_night, near: $bedding, moves: make_camp}
  - verb: turn_in bunk curl_up hunker_down power_down
    near: campfire ration until_morning sunrise dawn
    unless_near: $haven
    moves: make_camp
  - {verb: unroll roll_out spread lay_out crawl, has: bedroll sleeping_bag tent, moves: make_camp}
  - {verb: take have, object: long_rest, despite: quiet_thought, moves: make_camp recover}

  # It may be only a nap.
  - verb: make build light get start coax kindle
    has: fire campfire bed
    near: $night
    unless: $foe
    moves: make_camp
    ask: unclear_trigger
  - {verb: camp, object: "-", unless: weekend, moves: make_camp, ask: unclear_act}
  - verb: spread unroll take
    object: blanket first_watch second_watch last_watch
    moves: make_camp
    ask: unclear_trigger
  - verb: take have get
    object: short_rest rest sleep shut_eye shuteye
    despite: quiet_thought
    moves: make_camp recover
    ask: unclear_trigger
  - {verb: sleep, along: go, moves: make_camp recover, ask: unclear_trigger}
  - {verb: get, has: patched_up, moves: recover, ask: unclear_trigger}
  - {verb: close shut, object: eye, has: hour, moves: make_camp, ask: unclear_trigger}
  - {verb: string sling, object: hammock, moves: make_camp, ask: unclear_trigger}
  - {verb: take_it_easy, has: while $days, moves: recover, ask: unclear_trigger}
  - {verb: lick, object: wound, moves: recover make_camp, ask: which_move}
  - verb: sleep rest rest_up lay_low lie_low hole_up crash bunk
    near: $haven $bedding $night somewhere here wound
    moves: make_camp recover
    ask: which_move
  - {verb: take have get, object: downtime medical_leave, moves: recover, ask: unclear_trigger}
  - {verb: lie_up, moves: recover, ask: unclear_trigger}
  - {verb: rest recover, object: "-", when: note_we, moves: make_camp recover, ask: which_move}
  - {verb: recover, object: "-", near: $haven $place, moves: recover, ask: unclear_trigger}
