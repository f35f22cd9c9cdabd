# What only sounds like a move. These frames come first and have no moves, so they silence their clause.

classes:
  real_life: >-
    snooze gym homework exam deadline inbox commute mom mum dad roommate girlfriend boyfriend coworker pizza snack
    fridge dinner lunch breakfast sandwich burrito taco fries nachos chips cookie cake leftovers laundry dishes
    cat dentist wifi discord telegram youtube netflix spotify google wiki reddit instagram facebook twitter
    spreadsheet powerpoint essay thesis semester mic microphone headset bathroom toilet brb afk grocery mosquito
    ikea dice die d4 d6 d8 d10 d12 d20 rulebook character_sheet podcast playlist videogame video_game
  computing: >-
    ubuntu linux debian windows gnome kde xorg grub sudo apt bash firefox chrome_browser kernel distro partition
    repo repository package synaptic nvidia ati usb iso livecd config conf ssh irc forum manpage pastebin
    website browser desktop install reboot compile ctrl alt
  rules_talk: >-
    modifier xp stat rule proficiency initiative hit_point spell_slot armor_class cooldown level_up advantage_on
  senses: >-
    know recall remember recognize recognise hear read see notice spot sense smell detect find get think believe
  together: >-
    camp make set pitch bed sleep rest settle hole hunker bunk spend lay lie recover recuperate take sneak stealth
    search crash turn

frames:
  # Who is speaking, and of what
  - {verb: "*", has: $real_life}
  - {verb: "*", near: $computing}
  - {verb: "*", has: $rules_talk}
  - {verb: "*", when: note_query, unless: $senses}
  - {verb: "*", when: note_we, unless: $together}
  - {verb: "*", when: note_bare note_own_past, unless_near: $in_play}
  - {verb: "*", object: you yourself me}

  # Idioms
  - verb: hit strike punch smash slam mash
    object: >-
      button switch key enter road sack hay bar club town shower book jackpot limit cap level snag stride spot
      nerve note chord pose match deal bargain balance gold oil light play pause send save reply record refresh
      number code clock ticket card call elevator rock_bottom traffic vending_machine bottle pillow bed like
      milestone quota drink beer shot coffee ac
    unless: $fighter $machine $monster
  - {verb: hit_up hit_on hit_it_off strike_up strike_out kick_off kick_back punch_in punch_out knock_back knock_on}
  - {verb: fire_up fire_away shoot_the_breeze shoot_the_shit shoot_up crack_up crack_on hack_together cut_off}
  - {verb: dodge_a_bullet bite_the_bullet jump_the_gun jump_ship kick_the_bucket beat_around beat_it butt_in}
  - {verb: hit, has: [up]}
  - {verb: cut, has: off slack short loose deal check}
  - verb: shoot fire fire_off throw toss flash cast
    object: >-
      look glance glare smile grin wink smirk text message email mail dm note line question photo picture video
      film movie pool hoop reply retort quip remark thumbs nod salute wave joke insult party tantrum shade ping
      selfie scowl frown
  - verb: kill murder destroy crush slay butcher attack demolish nail smash tackle fight battle wrestle
    object: >-
      time engine light mood vibe conversation music process call connection power switch ignition motor radio
      cigarette drink beer bottle noodle ramen food meal plate bowl paperwork problem task report urge yawn sleep
      boredom tear smile laugh interview test presentation joke
  - {verb: kill nail crush, object: it, unless: $weapon}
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
