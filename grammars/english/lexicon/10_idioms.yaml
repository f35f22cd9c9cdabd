# What only sounds like a move. These frames come first and have no moves, so they silence their clause.

classes:
  real_life: >-
    snooze gym homework exam deadline inbox commute roommate girlfriend boyfriend coworker snack fridge dinner lunch
    breakfast burrito taco nachos cookie cake leftovers laundry dishes cat dentist discord telegram youtube netflix
    spotify wiki reddit instagram facebook twitter spreadsheet powerpoint essay thesis semester grocery mosquito ikea
    dice die d4 d6 d8 d10 d12 d20 rulebook character_sheet podcast playlist videogame video_game leg_day flu hangover
    head_cold ranked bug_report jira spoiler meme roomie toddler traffic_jam
  computing: ubuntu linux debian kde xorg sudo apt_get firefox distro nvidia livecd irc manpage pastebin ctrl
  rules_talk: >-
    modifier xp stat rule proficiency initiative hit_point spell_slot armor_class cooldown level_up advantage_on
  abstract: >-
    idea plan suggestion theory proposal argument question notion hope dream rumor rumour thought doubt boredom deadline
    problem issue topic subject tongue composure opinion hole food noodle meal plate urge temptation impulse salad music
    bone pun reply remark
  in_fun: lightly playfully gently affectionately fondly jokingly friendly practice warm_up high_five fist_bump
  chore: dish laundry cooking homework luggage grocery coat seat chair drink tea coffee
  pastime: cards chess poker checkers mahjong arm_wrestling video_game meeting photograph photo
  rules_of_a_move: hp spend stat partial success penalty ongoing same_turn
  stakes: gold coin platinum bribe reward kill die live hurt spare finger throat pardon
  ultimatum: >-
    worth_your_while do_we_have_a_deal we_have_a_deal last_offer final_offer or_you_die or_i_will_kill
    let_you_live nobody_gets_hurt nobody_has_to_get_hurt the_hard_way in_exchange_for name_your_price
  senses: >-
    know recall remember recognize recognise hear read see notice spot sense smell detect find get think believe meet
    study learn encounter come_across trust tell make_out
  together: >-
    camp make set pitch bed sleep rest settle hole hunker bunk spend lay lie recover recuperate take sneak stealth
    search crash turn $rest $bed_down make_camp set_up camp_out bivouac do

frames:
  # Who is speaking, and of what
  - {verb: "*", has: $real_life}
  - {verb: "*", near: $computing}
  - {verb: "*", has: $rules_talk}
  - {verb: $sense_check $lore_check $talk_check $nimble_check $strong_check $skill, has: $number}
  # Aloud, a bargain has no quotation marks, and is made to `you`.
  - {verb: give pay offer make, object: you, has: $money deal, despite: quiet_condition, moves: parley, ask: unclear_act}
  - verb: "- *"
    when: quiet_condition
    near: [you, i we, $stakes]
    has: if unless
    moves: parley
    ask: unclear_act
  - {verb: "- *", near: $ultimatum, despite: quiet_no_actor quiet_other_actor quiet_question quiet_modal, moves: parley, ask: unclear_act}

  - {verb: "*", when: note_query, unless: $senses}
  - {verb: shoot, when: note_call, goal: "-", near: i my we it forget, unless_near: $foe}
  - {verb: "@move $call", when: note_afterthought, unless_near: "@number or between difference", moves: "@move", ask: unclear_trigger}
  - {verb: "*", when: note_afterthought}
  - {verb: $ammunition $gun, when: note_fragment note_bare, has: to into at through on down, near: $target $body, moves: shoot}
  - {verb: $melee_weapon $limb $blow, when: note_fragment, has: to into across, goal: $target $body, moves: melee}
  - {verb: $melee_weapon $blow, when: note_fragment, has: $target $body, moves: melee shoot, ask: unclear_act}
  - {verb: peek look scan sweep ear eye, when: note_fragment, moves: discern, ask: unclear_trigger}
  - {verb: $malware hack, when: note_fragment, has: into on, moves: hack, ask: unclear_act}
  - {verb: attack, when: note_fragment, goal: $target, moves: melee shoot, ask: which_attack}
  - {verb: "*", when: note_fragment, unless: warning_shot}
  - {verb: "*", when: note_we, unless: $together}
  - {verb: "*", when: note_own_past, unless_near: $in_play}
  - {verb: "*", object: you yourself no, unless: $foe}
  - {verb: $strike $hurt $open_fire $assail $assist hit cover, object: me, unless: $foe}
  - {verb: shoot_back fire_back, object: "-", goal: "-", near: "@speech", unless_near: $gun $gunfire}

  - {verb: "@move @title $call", when: note_call ask_permission, has: $rules_of_a_move}

  # Idioms
  - {verb: $strike $hurt $open_fire hit, has: $pastime}
  - {verb: $strike $hurt hit, object: $body, has: my, unless: $someone $weapon into at}
  - {verb: $strike hit, has: $abstract, unless: $body $weapon $fighter}
  - {verb: $strike $hurt $assail $open_fire $evade $endure hit strike fire guard defend protect shield recover, object: $abstract}
  - {verb: $strike $hurt hit swing shove push, has: $in_fun}
  - {verb: slap clap thump smack, has: [on, back shoulder]}
  - {verb: $assist, has: $chore}
  - {verb: $examine $rummage log_into log_in access, object: own nail menu reflection shoe}
  - {verb: rest, object: case head hand chin eye elbow foot}
  - {verb: shoot, object: shot, instrument: $bystander}
  - verb: hit strike punch smash slam mash
    object: >-
      button switch key enter road sack hay bar club town shower book jackpot limit cap level snag stride spot
      nerve note chord pose match deal bargain balance gold oil light play pause send save reply record refresh
      number code clock ticket card call elevator rock_bottom traffic vending_machine bottle pillow bed like
      milestone quota drink beer shot coffee ac
    unless: $fighter $machine $monster
  - {verb: hit_up hit_on hit_it_off strike_up strike_out kick_off kick_back punch_in knock_back knock_on}
  - {verb: fire_up fire_away shoot_the_breeze shoot_the_shit shoot_up crack_up crack_on hack_together}
  - {verb: dodge_a_bullet bite_the_bullet jump_the_gun jump_ship kick_the_bucket beat_around beat_it butt_in}
  - {verb: hit, has: up, unless: with}
  - {verb: take, has: [shot stab, in_the_dark]}
  - {verb: take have, object: stab crack swing, has: at, goal: "*", unless: $target $body it}
  - {verb: look stare glare, object: dagger}
  - {verb: cut, has: off slack short loose check, unless: $body hand}
  - verb: shoot fire fire_off throw toss flash cast
    object: >-
      look glance glare smile grin wink smirk text message email mail dm note line question photo picture video
      film movie pool hoop reply retort quip remark thumbs nod salute wave joke insult party tantrum shade ping
      selfie scowl frown
  - verb: kill fight_back fight_off murder destroy crush slay butcher attack demolish nail smash tackle fight battle wrestle
    object: >-
      time engine light mood vibe conversation music process call connection power switch ignition motor radio
      cigarette drink beer bottle noodle ramen food meal plate bowl paperwork problem task report urge yawn sleep
      boredom tear smile laugh interview test presentation joke
  - {verb: kill nail crush, object: it, unless: $weapon, unless_near: going_to want_to will}
  - {verb: stab poke jab slice cut chop, has: noodle dumpling food plate steak bread fork chopstick finger onion hair}
  - verb: dodge duck sidestep evade deflect avoid
    object: question subject topic issue call meeting responsibility gaze eye eye_contact compliment blame bill
  - {verb: take have, has: [shot stab crack swing, whiskey whisky vodka tequila sake espresso guess guessing bourbon]}
  - {verb: crack, object: joke smile grin beer can knuckle neck window egg bottle book}
  - {verb: hack, has: lung cough phlegm}
  - {verb: dive jump leap plunge, goal: conclusion conversation paperwork work bed shower chance joy bowl noodle}
  - {verb: charge, object: phone battery card account fee}
  - {verb: cover, object: tab bill check cost drink shift rent mouth yawn round}
  - {verb: defend, object: honor honour choice decision opinion taste position_on reputation}
  - {verb: help, object: myself herself himself}
  - {verb: hold, object: fire}
  - {verb: check, has: watch time phone message sheet note ammo inventory mail weather schedule, unless: $clue}
  - {verb: roll, object: eye}
  - {verb: swing, has: by leg}
  - {verb: break, object: ice silence news}
  - {verb: break_into, object: smile grin laugh laughter song sweat tear}
