# What only sounds like a move. These frames have no moves, so they silence their clause.

classes:
  violence: $strike $hurt $open_fire $assail hit strike fire
  abstract: >-
    idea plan suggestion theory proposal argument question notion hope dream rumor rumour thought doubt boredom deadline
    problem issue topic subject composure opinion food noodle meal plate urge temptation impulse salad music pun reply
    remark conscience compliment guilt grief feeling emotion paperwork bureaucracy puzzle crossword chance opportunity
  in_fun: lightly playfully gently affectionately fondly jokingly friendly practice warm_up high_five fist_bump playful
  chore: >-
    dish laundry cooking homework luggage grocery coat seat chair drink tea coffee carry pack unpack clean cook wash
    tidy dress bag box shopping
  pastime: cards chess poker checkers mahjong arm_wrestling video_game meeting photograph photo gym
  food: >-
    noodle dumpling ramen food meal plate bowl steak bread salad onion apple cake fork chopstick beer drink snack dinner
    lunch breakfast sandwich burger pizza pudding dessert soup rice cookie fridge laundry roast chicken sausage eel stew
    pie cheese ham mutton pork fish sushi curry pastry bun brownie fries soju whisky whiskey wine ale tea coffee supper
    feast buffet leftovers cupcake donut doughnut garlic juice tomato potato carrot melon lemon straw
  idiom: >-
    hit_up hit_on hit_it_off strike_up strike_out kick_off kick_back punch_in knock_back knock_on fire_up fire_away
    shoot_the_breeze shoot_the_shit shoot_up crack_up crack_on hack_together dodge_a_bullet bite_the_bullet jump_the_gun
    jump_ship kick_the_bucket beat_around beat_it butt_in jump_at_the_chance hack_up hack_a_lung throw_back
    hit_the_books hit_the_road stab_in_the_dark shot_in_the_dark roll_with_it run_with_it jump_in_here jump_in_there
    punch_up hit_a_wall hit_a_nerve kill_time fight_the_urge shoot_from_the_hip

frames:
  # As one verb, so that what follows is not taken for speech
  - {verb: say_anything say_nothing say_a_word say_a_thing, example: "I say nothing."}

  - {verb: $idiom, example: "I hack up a lung."}

  # Violence done to no one
  - {verb: $violence $evade $endure guard defend protect shield recover, object: $abstract,
     example: "*dodges the question*"}
  - {verb: $violence poke, has: $abstract $food, unless: $body $weapon $foe $bystander $ice,
     example: "I slam my drink."}
  - {verb: $violence, has: $pastime, unless: $weapon, example: "I beat him at cards."}
  - {verb: $violence swing shove push give throw, has: $in_fun, example: "I punch Mika lightly on the arm."}
  - {verb: $strike $hurt hit crack, object: $body, has: "@own", unless: $someone $weapon into through at with,
     example: "I slap my knee."}
  - {verb: slap clap thump smack punch, has: [on, back shoulder arm], unless_near: $fighter $machine $monster $weapon,
     example: "I clap Ren on the back."}
  - verb: >-
      kill fight_back fight_off murder destroy crush slay butcher attack demolish nail smash tackle fight battle wrestle
    unless: $fighter $body
    object: >-
      time engine light mood vibe conversation process call connection power switch ignition motor radio cigarette
      bottle paperwork task report yawn sleep tear smile laugh interview test presentation joke
    example: "killing the engine"
  - verb: shoot fire fire_off throw toss flash cast
    object: >-
      look glance glare smile grin wink smirk text message email mail note line picture video film movie pool hoop
      retort quip thumbs nod salute wave joke insult party tantrum shade ping selfie scowl frown
    example: "I shoot Ren a look."
  - {verb: shoot_back fire_back, object: "-", goal: "-", near: "@speech", unless_near: $gun $gunfire,
     example: "\"That is hardly your concern,\" Seon shot back."}
  - {verb: give, has: [little light gentle, punch slap smack kick], unless: $fighter,
     example: "I give Tobin a little punch on the arm, like, aw, buddy."}
  - {verb: shoot, object: shot, instrument: $bystander,
     example: "shooting my shot w the bartender, i ask what her sign is"}
  - {verb: shoot, has: to, goal: foot, example: "Seon shoots to her feet as the consul enters."}
  - {verb: take have, object: stab crack, has: at, unless: $target $body, unless_near: $foe $melee_weapon,
     example: "I'll take a stab at the recap"}
  - {verb: cut, has: off slack short loose check hair, unless: $body hand, example: "I cut him off mid-sentence."}
  - verb: hold get
    object: door elevator lift gate
    has: for open
    unless: $onslaught $fighter against
    unless_near: $plain_danger
    example: "right, um, I hold the door open for the wheelchair"
  - {verb: scan swipe tap, object: badge card pass ticket barcode id, unless: for from off $foe his,
     example: "I scan my badge and go in."}
  - {verb: remind, object: me, example: "remind me what a miss on hack costs"}
  - {verb: pull, object: trigger, has: on, unless: $someone $gun it,
     example: "Okay, I'm pulling the trigger on the pizza order. Last call for toppings."}
  - {verb: hold, object: fire, example: "I hold fire."}
  - {verb: take make, object: stab shot, has: wild, unless_near: $foe $weapon,
     example: "I'm just gonna take a wild stab and say it's the butler."}

  # The other moves' verbs
  - verb: dodge duck sidestep evade deflect avoid
    object: call meeting responsibility gaze eye eye_contact compliment blame bill
    example: "Apologies in advance for slow replies today. We have auditors in, my manager is on the warpath, and I'm dodging meetings left and right just to get lunch. Carry on without me if it's my go."
  - {verb: hack, has: lung lungful cough phlegm, example: "*hacking cough*"}
  - {verb: break, object: ice silence news, example: "I crack a joke to break the ice."}
  - {verb: $assist, has: $chore, example: "i help with the dishes"}
  - {verb: help, object: myself herself himself, example: "I help myself to the stew."}
  - {verb: $examine $rummage log_into log_in access, object: ticket own nail menu reflection shoe, unless: $clue,
     example: "I scan the menu."}
  - {verb: $examine look take, has: bored idly absently mirror spell_list spellbook, unless: $foe car,
     example: "I study my spellbook."}
