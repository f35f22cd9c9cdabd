# Parley: pressing someone, with leverage.

classes:
  press: >-
    threaten intimidate blackmail bribe extort coerce strong_arm lean_on pressure menace browbeat shake_down bully
    buy_off pay_off grease strongarm put_the_screws terrorize terrorise
  bargain: negotiate bargain haggle barter parley parlay
  coax: persuade convince talk sweet_talk charm seduce cajole plead reason_with appeal interrogate press grill
  tell: tell say warn promise remind inform whisper explain let make_it_clear point_out mention hint
  proffer: slide slip pass hand flash wave show dangle push nudge drop lay hold put set tap count
  # In speech, these set a condition…
  terms: if unless otherwise yours deal exchange return disappear provided
  # …and these are a bargain by themselves.
  offer: in_return in_exchange or_else

frames:
  # Threats and bargains by name
  - {verb: blackmail bribe extort, object: "*", moves: parley}
  - {verb: $press, has: $target to, unless: wall van bar counter wound, moves: parley}
  - {verb: $bargain, has: $target $leverage, moves: parley}
  - {verb: $press $bargain, unless: lean_on, moves: parley, ask: unclear_trigger}
  - {verb: $bargain offer, when: quiet_condition, has: $target, unless: would, moves: parley, ask: unclear_act}
  - {verb: make cut strike, has: [deal offer bargain trade, $target], despite: quiet_condition, moves: parley}
  - {verb: put lay name, object: deal offer price term, moves: parley}
  - {verb: sweeten, object: pot deal offer, moves: parley}
  - {verb: twist, object: arm, near: $leverage, moves: parley melee, ask: which_move}
  - {verb: buy, object: silence cooperation loyalty vote testimony, moves: parley}
  - {verb: use leverage, object: $leverage, has: $target, moves: parley}
  - {verb: "*", has: in_exchange in_return, unless: you, moves: parley}

  # Something for something
  - {verb: offer promise propose, has: [$leverage $number, $target if for], unless: $food, moves: parley}
  - {verb: offer promise, has: [$target, if unless exchange return], moves: parley}
  - {verb: slip, has: [$money, $target to], moves: parley}
  - {verb: dangle, has: [$leverage, $target], moves: parley}
  - verb: $proffer pay give
    has: $leverage
    near: [$target, if unless exchange return look_the_other_way]
    moves: parley
  - {verb: $proffer, has: $leverage, said: $terms, moves: parley}
  - {verb: $tell, has: [$target, unless or or_else otherwise], moves: parley}
  - {verb: $tell, has: [$target, if, $leverage], moves: parley}
  - {verb: $tell spell, has: $target, near: "@ultimatum", moves: parley, ask: unclear_trigger}
  - {verb: $tell, has: [trade give pay, if], moves: parley}
  - {verb: remind, has: [$target, owe $leverage], moves: parley}
  - {verb: $tell, has: [$fighter $bystander, $hold_over], near: "@ultimatum @terms @offer", moves: parley}
  - {verb: trade swap, has: [$fighter $bystander, $leverage, for], moves: parley}
  - {verb: offer, has: [if, $hold_over], moves: parley}
  - {verb: open begin, object: parley negotiation, has: with, moves: parley}
  - {verb: $coax, has: [$target, $leverage], moves: parley}

  # Whether it is leverage is the GM's to say.
  - {verb: $tell, has: [$target, if, will], moves: parley, ask: unclear_trigger}
  - {verb: $tell, has: [$target, $leverage, you your], moves: parley}
  - {verb: trade swap give, has: [$target, if so], moves: parley, ask: unclear_trigger}
  - {verb: give hand pay, has: [$money, $foe bouncer doorman clerk to], moves: parley, ask: unclear_trigger}
  - {verb: ask beg, has: [$target, to for], near: $money, moves: parley, ask: unclear_trigger}
  - verb: fold press tuck slide slip push count
    object: $money note
    goal: palm hand pocket counter table desk
    near: $someone
    moves: parley
    ask: unclear_trigger
  - {verb: slide flash wave dangle show, has: $leverage, near: $target @speech, moves: parley, ask: unclear_trigger}
  - {verb: press put hold point, object: $weapon, goal: $target $body, moves: parley, ask: unclear_trigger}
  - {verb: slide push slip, object: $money, has: across over, moves: parley, ask: unclear_trigger}
  - verb: put rest lay
    has: [hand, hilt holster $weapon]
    near: [$bystander, smile stare look glare]
    moves: parley
    ask: unclear_trigger
  - {verb: get, has: [in, face, his her their], unless: $weapon $blow, moves: parley, ask: unclear_trigger}
  - {verb: scare frighten, object: $target, moves: parley, ask: unclear_trigger}
  - {verb: jingle rattle heft pat, object: purse coin pouch, moves: parley, ask: unclear_trigger}
  - {verb: dangle, object: $someone, has: over, moves: parley}
  - {verb: open let show, has: [see, $gun badge], moves: parley, ask: unclear_trigger}
  - {verb: loom, has: over at, goal: $bystander, moves: parley, ask: unclear_trigger}
  - {verb: demand, near: $in_play, moves: parley, ask: unclear_trigger}

  # With no leverage, charm defies danger.
  - {verb: stall, moves: parley defy_danger, ask: unclear_trigger}
  - verb: persuade convince sweet_talk seduce interrogate question grill reason_with cajole beg plead
    has: $target
    moves: parley defy_danger
    ask: unclear_trigger
  - {verb: talk, object: $target, has: into out_of down, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: beg charm, object: "*", moves: parley defy_danger, ask: unclear_trigger}
  - {verb: turn_on flash, object: charm badge card id, moves: parley defy_danger, ask: unclear_trigger}
  - {verb: pay buy, object: $target, has: off, moves: parley, ask: unclear_trigger}
  - {verb: twist, object: arm, near: "@speech", moves: parley melee, ask: which_move}
