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
  - {verb: $rest, has: $days, moves: recover, example: "rest 3 days at base"}
  - {verb: recuperate convalesce, moves: recover,
     example: "Seon lies low at her aunt's farm for ten days, convalescing."}
  - {verb: "*", has: [$days, $haven], along: $rest repair, moves: recover,
     example: "I spend the next four days resting up at HQ"}
  - {verb: spend take stay check check_into book, has: $days, near: $rest $haven off repair, moves: recover,
     example: "I take a week off to heal."}
  - {verb: rest rest_up heal heal_up, near: [$days, whole next few couple several], moves: recover,
     example: "layin low a few days to heal"}
  - {verb: recover rest_up heal_up, has: $haven, unless: home, moves: recover, example: "recover @ safehouse 3d"}
  - verb: "*"
    has: $days
    near: [$haven, heal mend knit wound recover recuperate bed_rest]
    unless: $foe
    moves: recover
    ask: unclear_trigger
    example: "Recover. Full week, section barracks."
  - {verb: lie stay, has: $days, near: wound heal mend, moves: recover,
     example: "I'm staying with the elves a fortnight, lying about, letting the wound close."}

  # Make camp
  - {verb: make_camp bivouac bed_down bunk_down, moves: make_camp, example: "we mkae camp by the river"}
  - {verb: make set_up pitch set build, object: camp tent bivouac campsite, unless_near: initiative, moves: make_camp,
     example: "settin up camp"}
  - {verb: camp camp_out, has: $night here $place, moves: make_camp, example: "Can we camp here for the night?"}
  - {verb: sleep, has: shift $night, unless: own, moves: make_camp, example: "can we sleep at the rest stop tonight"}
  - {verb: dig_in roll_up, has: $night, moves: make_camp,
     example: "I bank the fire and roll up in my blanket until dawn."}
  - {verb: $bed_down spend stop pass lie lay wait_out set_up, has: $night, near: $in_play watch for, moves: make_camp,
     example: "can we crash in the van tonight?"}
  - {verb: call_it_a_night, near: $bedding, moves: make_camp,
     example: "Seon hobbles the ponies, strings a hammock between two pines, and calls it a night."}
  - verb: turn_in bunk curl_up hunker_down power_down
    near: campfire ration until_morning sunrise dawn
    unless_near: $haven
    moves: make_camp
    example: "bunking in the cave til morning, marking a ration"
  - {verb: unroll roll_out spread lay_out crawl, has: bedroll sleeping_bag tent, moves: make_camp,
     example: "I unroll a blanket in an empty tent and sleep there until first light."}
  - {verb: take have, object: long_rest, despite: quiet_thought, moves: make_camp recover,
     example: "We'll take a long rest."}

  # It may be only a nap.
  - verb: make build light get start coax kindle
    has: fire campfire bed
    near: $night
    unless: $foe
    moves: make_camp
    ask: unclear_trigger
    example: "We make our beds among the ruins and wait for dawn."
  - verb: spread unroll take
    object: blanket first_watch second_watch last_watch
    moves: make_camp
    ask: unclear_trigger
    example: "I'll take first watch."
  - verb: take have get
    object: short_rest rest sleep shut_eye shuteye
    despite: quiet_thought
    moves: make_camp recover
    ask: unclear_trigger
    example: "I get some rest"
  - {verb: sleep, along: go, moves: make_camp recover, ask: unclear_trigger, example: "I'm going to go to sleep."}
  - {verb: get, has: patched_up, moves: recover, ask: unclear_trigger,
     example: "I check myself into the department clinic and stay there for a week, getting patched up."}
  - {verb: string sling, object: hammock, moves: make_camp, ask: unclear_trigger,
     example: "*strings a hammock between two pylons and turns in for the night*"}
  - {verb: lick, object: wound, moves: recover make_camp, ask: which_move,
     example: "Seon takes time to lick her wounds."}
  - verb: sleep rest rest_up lay_low lie_low hole_up crash bunk
    near: $haven $bedding $night somewhere here wound
    moves: make_camp recover
    ask: which_move
    example: "can we rest here?"
  - {verb: take have get, object: downtime medical_leave, moves: recover, ask: unclear_trigger,
     example: "Seon's taking some downtime"}
  - {verb: recover, object: "-", near: $haven $place, moves: recover, ask: unclear_trigger,
     example: "I'll stay at the temple for three days and just recover, soup, naps, the works."}
