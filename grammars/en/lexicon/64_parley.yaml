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
  - {verb: blackmail bribe extort, object: "*", moves: parley, example: "can I bribe him?"}
  - {verb: $press, has: $target to, unless: wall van bar counter wound, moves: parley,
     example: "I'd like to intimidate him."}
  - {verb: $bargain, has: $target $leverage, moves: parley, example: "I try to haggle him down."}
  - {verb: $press $bargain, unless: lean_on, moves: parley, ask: unclear_trigger,
     example: "Can I haggle? I want to haggle."}
  - {verb: $bargain offer, when: quiet_condition, has: $target, unless: would, moves: parley, ask: unclear_act,
     example: "so I'm gonna offer him, uh, ten percent if he looks the other way"}
  - {verb: make cut strike, has: [deal offer bargain trade, $target], despite: quiet_condition, moves: parley,
     example: "seon cuts the fixer a deal, the shard for safe passage"}
  - {verb: put lay name, object: deal offer price term, moves: parley,
     example: "I name my price: the files for his freedom."}
  - {verb: sweeten, object: pot deal offer, moves: parley,
     example: "Seon sweetens the pot with a promise of immunity."}
  - {verb: buy, object: silence cooperation loyalty vote testimony, moves: parley,
     example: "Seon buys the doorman's silence with a month's wages."}
  - {verb: "*", has: in_exchange in_return, unless: you, moves: parley,
     example: "Can I offer myself in exchange for the girl?"}

  # Something for something
  - {verb: offer promise propose, has: [$leverage $number, $target if for], unless: $food, moves: parley,
     example: "offerin him cash to look away"}
  - {verb: offer promise, has: [$target, if unless exchange return], moves: parley,
     example: "I promise the ferryman our fuel if he takes us in"}
  - {verb: slip, has: [$money, $target to], moves: parley, example: "Can I try slipping the doorman some cash?"}
  - {verb: dangle, has: [$leverage, $target], moves: parley, example: "I dangle immunity in front of the driver."}
  - verb: $proffer pay give
    has: $leverage
    near: [$target, if unless exchange return look_the_other_way]
    moves: parley
    example: "500 bucks if u dont open the trunk *hands the officer the money*"
  - {verb: $proffer, has: $leverage, said: $terms, moves: parley,
     example: "I put ten gold on the bar and say, \"That's yours if you tell me which room.\""}
  - {verb: $tell, has: [$target, unless or or_else otherwise], moves: parley,
     example: "I tell the pharmacist to open up or I report her thefts"}
  - {verb: $tell, has: [$target, if, $leverage], moves: parley,
     example: "tell the pilot ill wipe his debt if he flies us out"}
  - {verb: $tell spell, has: $target, near: "@ultimatum", moves: parley, ask: unclear_trigger,
     example: "I'm gonna threaten the kobold, like, show us the way or I tell your chief who let us in."}
  - {verb: $tell, has: [trade give pay, if], moves: parley,
     example: "I hold up the warrant and tell him it goes away if he gives us his supplier."}
  - {verb: remind, has: [$target, owe $leverage], moves: parley,
     example: "I remind the fixer that he owes me and ask for the address."}
  - {verb: trade swap, has: [$fighter $bystander, $leverage, for], moves: parley,
     example: "I trade the smuggler his freedom for the route."}
  - {verb: offer, has: [if, $hold_over], moves: parley,
     example: "I offer to wipe his record if he gives us the code."}
  - {verb: open begin, object: parley negotiation, has: with, moves: parley,
     example: "I open a parley with the pirates, our hostage for theirs."}

  # Whether it is leverage is the GM's to say.
  - {verb: $tell, has: [$target, if, will], moves: parley, ask: unclear_trigger,
     example: "I tell the clerk I'll have him fired if he doesn't open up."}
  - {verb: $tell, has: [$target, $leverage, you your], moves: parley,
     example: "and I tell her, your son walks free, but I want that map"}
  - {verb: ask beg, has: [$target, to for], near: $money, moves: parley, ask: unclear_trigger,
     example: "i tuck cash in my passport and ask him to wave us thru"}
  - verb: fold press tuck slide slip push count
    object: $money note
    goal: palm hand pocket counter table desk
    near: $someone
    moves: parley
    ask: unclear_trigger
    example: "I fold three notes into the landlady's palm for a look at her guest book."
  - {verb: slide flash wave dangle show, has: $leverage, near: $target @speech, moves: parley, ask: unclear_trigger,
     example: "I slide her a couple of gold pieces."}
  - {verb: press put hold point, object: $weapon, goal: $target $body, moves: parley, ask: unclear_trigger,
     example: "I point my gun at the dealer"}
  - {verb: slide push slip, object: $money, has: across over, moves: parley, ask: unclear_trigger,
     example: "*slides the envelope over* [Parley +CHA]"}
  - {verb: get, has: [in, face, his her their], unless: $weapon $blow, moves: parley, ask: unclear_trigger,
     example: "I get right up in his face and growl."}
  - {verb: scare frighten, object: $target, moves: parley, ask: unclear_trigger,
     example: "I want to scare him a little."}
  - {verb: dangle, object: $someone, has: over, moves: parley,
     example: "I dangle the smuggler over the side by his belt and demand the name of his buyer."}
  - {verb: loom, has: over at, goal: $bystander, moves: parley, ask: unclear_trigger,
     example: "*looms menacingly over the intern*"}
  - {verb: demand, near: $in_play, moves: parley, ask: unclear_trigger,
     example: "I slap the table and demand the truth."}

  # With no leverage, charm defies danger.
  - verb: persuade convince sweet_talk seduce interrogate question grill reason_with cajole beg plead
    has: $target
    moves: parley defy_danger
    ask: unclear_trigger
    example: "Can I try to persuade him?"
  - {verb: talk, object: $target, has: into out_of down, moves: parley defy_danger, ask: unclear_trigger,
     example: "I try to talk him down."}
  - {verb: turn_on flash, object: charm badge card id, moves: parley defy_danger, ask: unclear_trigger,
     example: "*flashes badge* open up"}
