# Who is speaking, to whom and of what. These frames come first, and one with no moves silences its clause.

classes:
  real_life: >-
    snooze homework exam deadline inbox commute roommate girlfriend boyfriend coworker burrito taco nachos dentist
    discord telegram youtube netflix spotify wiki reddit instagram facebook twitter spreadsheet powerpoint essay thesis
    semester mosquito ikea dice d4 d6 d8 d10 d12 d20 rulebook character_sheet podcast playlist videogame video_game
    leg_day flu hangover head_cold ranked bug_report jira spoiler meme roomie toddler traffic_jam my_cat charger
    actual_dollars real_money inlaws in_laws msg elden_ring juice_box dishwasher real_dollars
  computing: ubuntu linux debian kde xorg sudo apt_get firefox distro nvidia livecd irc manpage pastebin ctrl
  rules_talk: modifier xp stat proficiency hit_point spell_slot armor_class cooldown level_up
  rules_of_a_move: hp spend stat partial success penalty ongoing same_turn
  together: >-
    camp make set pitch bed sleep rest settle hole hunker bunk spend lay lie recover recuperate take sneak stealth
    search crash $rest $bed_down make_camp set_up camp_out bivouac do comb lick scout hide spout_lore discern him slip
    creep stay check look investigate listen look_around run climb jump dive swim flee dodge sack_out pass_out
  stakes: >-
    gold coin platinum bribe reward kill die hurt finger throat pardon unharmed mercy $coin immunity amnesty freedom
    debt secret ledger warrant ransom bargain owe daughter yours crown go_free protection price
  ultimatum: >-
    worth_your_while do_we_have_a_deal we_have_a_deal last_offer final_offer or_you_die or_i_will_kill let_you_live
    nobody_gets_hurt nobody_has_to_get_hurt the_hard_way name_your_price @offer
  threat: >-
    kill die hurt break burn cut smash sink gut bleed shoot regret suffer finger throat kneecap tooth tongue roof grave
    bullet knife $blade $gun police cop arrest jail prison cell hang torture scream feed blood head hand ear arm leg
    neck skull boss wife fire
  # A post with one of these may have taken its act back, so nothing in it rolls unasked.
  second_thoughts: >-
    am_kidding just_kidding only_kidding am_joking just_joking only_joking jk never_mind nevermind nvm scratch_that
    strike_that take_that_back take_it_back belay_that on_second_thought
  coin: money cash credit cred yen nuyen grand coin gold silver platinum copper gp credstick credchip eddies

frames:
  # Not the game, or only its rules
  - {verb: "*", has: $real_life $rules_talk, example: "dice gods why"}
  - {verb: "*", near: $computing, example: "I hack around in ubuntu"}
  - {verb: $check $skill, has: $number, example: "Stealth check, 27."}
  - {verb: "@move @title $call", when: note_call ask_permission, has: $rules_of_a_move,
     example: "Defend: spend hold to halve damage."}
  - {verb: shoot, when: note_call, goal: "-", near: i my we it forget, unless_near: $foe,
     example: "shoot, forgot my sheet"}

  # Aloud, a bargain has no quotation marks, and is made to `you`.
  - verb: "- *"
    near: $ultimatum
    when: &talk >-
      quiet_no_actor quiet_other_actor quiet_question quiet_query quiet_modal quiet_condition quiet_negation quiet_state
      quiet_order quiet_topic quiet_thought quiet_fragment note_imperative note_we
    moves: parley
    ask: unclear_act
    example: "Put it down or you die."
  - {verb: "*", near: $ultimatum, has: you your, unless: $tell offer, moves: parley, ask: unclear_act,
     example: "I'll trade you this for the map."}
  - verb: "- *"
    near: ["@ultimatum", $threat $stakes, you your me us, i we my]
    when: *talk
    moves: parley
    ask: unclear_act
    example: "Open the gate, or I'll open it with your head."
  - {verb: "- *", near: ["@terms", $stakes, you your me us, i we], when: *talk, moves: parley, ask: unclear_act,
     example: "so I'm like, double your price, cash, but you sell to us tonight"}

  # Some questions only a move can answer.
  - {verb: "- *", near: "@what_i_know", when: *talk, unless: you, moves: spout_lore discern, ask: permission,
     example: "that name rings a bell..."}
  - {verb: "- *", near: "@what_is_here", when: *talk, unless: you, moves: discern, ask: permission,
     example: "Perception?"}

  # Anything else that is done to `you` is only said.
  - {verb: "*", object: you yourself, unless: $foe, example: "I owe you one."}
  - {verb: "*", when: note_imperative, near: you your, example: "talk to you soon"}

  # `Hit him!` cheers someone else on.
  - {verb: hit kill get shoot attack finish, when: ask_order, object: him her it them, unless_near: i my @self,
     example: "Get him!"}

  # Only some things are done as a party, and a past with nothing of the game in it is just news.
  - {verb: "*", when: note_we, unless: $together $night, example: "ok lets hit the docks"}
  - {verb: "*", when: note_own_past note_novel, unless_near: $in_play, example: "I fought down a laugh."}
