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
  - {verb: $idiom}

  # Violence done to no one
  - {verb: $violence $evade $endure guard defend protect shield recover, object: $abstract}
  - {verb: $violence poke, has: $abstract $food, unless: $body $weapon $foe $bystander $ice}
  - {verb: $violence, has: $pastime, unless: $weapon}
  - {verb: $violence swing shove push give throw, has: $in_fun}
  - {verb: $strike $hurt hit crack, object: $body, has: "@own", unless: $someone $weapon into through at with}
  - {verb: slap clap thump smack punch, has: [on, back shoulder arm], unless_near: $fighter $machine $monster $weapon}
  - verb: hit strike punch smash slam mash
    object: >-
      button switch key enter road sack hay bar club town shower book jackpot limit cap level snag stride spot nerve
      note chord pose match deal bargain balance gold oil light play pause send save reply record refresh number code
      clock ticket card call elevator rock_bottom traffic vending_machine bottle pillow bed like milestone quota shot
      coffee brake
    unless: $fighter $machine $monster $body
  - verb: >-
      kill fight_back fight_off murder destroy crush slay butcher attack demolish nail smash tackle fight battle wrestle
    unless: $fighter $body
    object: >-
      time engine light mood vibe conversation process call connection power switch ignition motor radio cigarette
      bottle paperwork task report yawn sleep tear smile laugh interview test presentation joke
  - {verb: kill nail crush, object: it, unless: $weapon, unless_near: going_to want_to will}
  - verb: shoot fire fire_off throw toss flash cast
    object: >-
      look glance glare smile grin wink smirk text message email mail note line picture video film movie pool hoop
      retort quip thumbs nod salute wave joke insult party tantrum shade ping selfie scowl frown
  - {verb: shoot_back fire_back, object: "-", goal: "-", near: "@speech", unless_near: $gun $gunfire}
  - {verb: shoot, has: message text email line note dm, unless: $weapon $foe}
  - {verb: shoot, object: bolt cuff, unless: $foe $gun at of}
  - {verb: give, has: [little light gentle, punch slap smack kick], unless: $fighter}
  - {verb: look, has: [it, up]}
  - {verb: shoot, object: shot, instrument: $bystander}
  - {verb: shoot, has: to, goal: foot}
  - verb: take have
    has: [shot stab crack swing, in_the_dark whiskey whisky vodka tequila sake bourbon espresso guess]
  - {verb: take have, object: stab crack swing, has: at, goal: "*", unless: $target $body it}
  - {verb: take have, object: stab crack, has: at, unless: $target $body, unless_near: $foe $melee_weapon}
  - {verb: fight, object: "-", has: not_to because hard for to, unless_near: $foe $weapon $affliction $danger free way}
  - {verb: hit, has: [up, for about]}
  - {verb: cut, has: off slack short loose check hair, unless: $body hand}
  - {verb: crack, object: joke smile grin beer can window egg bottle book}
  - {verb: punch, object: hole, unless: $ice $someone $body}
  - {verb: swing, has: by}
  - {verb: swing, object: leg foot, unless: over}
  - {verb: charge, object: phone battery card account fee}
  - {verb: look stare glare, object: dagger}
  - verb: hold get
    object: door elevator lift gate
    has: for open
    unless: $onslaught $fighter against
    unless_near: $plain_danger
  - {verb: scan swipe tap, object: badge card pass ticket barcode id, unless: for from off $foe his}
  - {verb: $violence make, has: finger_guns}
  - {verb: blast crank pump, object: music song radio tune stereo playlist}
  - {verb: beat, object: $someone, has: to at, unless: $body $weapon death pulp ground floor}
  - {verb: throw fling hurl, object: $self, goal: sofa couch bed chair armchair bunk mattress, unless_near: $danger}
  - {verb: remind, object: me}
  - {verb: pull, object: trigger, has: on, unless: $someone $gun it}
  - {verb: roll, object: window shoulder, unless: through out out_of}
  - {verb: hold, object: fire}
  - {verb: $violence, object: anyone anybody whoever}
  - {verb: take make, object: stab shot, has: wild, unless_near: $foe $weapon}
  - {verb: say_anything say_nothing say_a_word say_a_thing}  # so that what follows is not taken for speech

  # The other moves' verbs
  - verb: dodge duck sidestep evade deflect avoid
    object: call meeting responsibility gaze eye eye_contact compliment blame bill
  - {verb: dive jump leap plunge, goal: conclusion conversation paperwork work bed shower chance joy $food}
  - {verb: catch, object: eye breath}
  - {verb: roll, object: eye}
  - {verb: hack, has: lung lungful cough phlegm}
  - {verb: break, object: ice silence news}
  - {verb: break_into, object: smile grin laugh laughter song sweat tear}
  - {verb: cover, object: tab bill check cost drink shift rent mouth yawn round, unless: stop so}
  - {verb: defend guard, object: honor honour choice decision taste reputation tongue}
  - {verb: $assist, has: mum mom dad grandma grandpa}
  - {verb: $assist, has: $chore}
  - {verb: help, object: myself herself himself}
  - {verb: $examine $rummage log_into log_in access, object: ticket own nail menu reflection shoe, unless: $clue}
  - {verb: $examine look take, has: bored idly absently mirror spell_list spellbook, unless: $foe car}
  - {verb: check, has: watch time phone message sheet note ammo inventory mail weather schedule, unless: $clue}
  - {verb: rest, object: case head hand chin eye elbow foot}
