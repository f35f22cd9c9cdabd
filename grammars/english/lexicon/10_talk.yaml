# Who is speaking, to whom and of what. These frames come first, and one with no moves silences its clause.

classes:
  real_life: >-
    snooze homework exam deadline inbox commute roommate girlfriend boyfriend coworker burrito taco nachos dentist
    discord telegram youtube netflix spotify wiki reddit instagram facebook twitter spreadsheet powerpoint essay thesis
    semester mosquito ikea dice d4 d6 d8 d10 d12 d20 rulebook character_sheet podcast playlist videogame video_game
    leg_day flu hangover head_cold ranked bug_report jira spoiler meme roomie toddler traffic_jam my_cat
  computing: ubuntu linux debian kde xorg sudo apt_get firefox distro nvidia livecd irc manpage pastebin ctrl
  rules_talk: modifier xp stat proficiency hit_point spell_slot armor_class cooldown level_up
  rules_of_a_move: hp spend stat partial success penalty ongoing same_turn
  together: >-
    camp make set pitch bed sleep rest settle hole hunker bunk spend lay lie recover recuperate take sneak stealth
    search crash $rest $bed_down make_camp set_up camp_out bivouac do comb lick scout hide spout_lore discern him slip
    creep stay
  stakes: gold coin platinum bribe reward kill die live hurt spare finger throat pardon
  ultimatum: >-
    worth_your_while do_we_have_a_deal we_have_a_deal last_offer final_offer or_you_die or_i_will_kill let_you_live
    nobody_gets_hurt nobody_has_to_get_hurt the_hard_way in_exchange_for name_your_price

frames:
  # Not the game, or only its rules
  - {verb: "*", has: $real_life $rules_talk}
  - {verb: "*", near: $computing}
  - {verb: $check $skill, has: $number}
  - {verb: "@move @title $call", when: note_call ask_permission, has: $rules_of_a_move}
  - {verb: shoot, when: note_call, goal: "-", near: i my we it forget, unless_near: $foe}

  # Aloud, a bargain has no quotation marks, and is made to `you`. Anything else done to `you` is only said.
  - verb: give pay offer make
    object: you
    has: $money deal
    despite: quiet_condition
    moves: parley
    ask: unclear_act
  - {verb: "- *", when: quiet_condition, has: if unless, near: [you, i we, $stakes], moves: parley, ask: unclear_act}
  - verb: "- *"
    near: $ultimatum
    despite: quiet_no_actor quiet_other_actor quiet_question quiet_modal
    moves: parley
    ask: unclear_act
  - {verb: "*", object: you yourself, unless: $foe}
  - {verb: $violence $assist cover, object: me, unless: $foe}
  - {verb: "*", when: note_imperative, near: you your}

  # Only some things are done as a party, and a past with nothing of the game in it is just news.
  - {verb: "*", when: note_we, unless: $together}
  - {verb: "*", when: note_own_past, unless_near: $in_play}
