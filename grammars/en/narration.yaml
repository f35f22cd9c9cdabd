# The English words of narration.lark, by terminal. parser/narration/words.py says what each section is for.
# A terminal means the same in every language, since one model is trained on them all.

numbers:
  {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   twenty: 20, a_pair_of: 2, pair_of: 2, a_couple_of: 2, a_couple: 2, couple_of: 2, a_trio_of: 3, a_dozen: 12,
   half_a_dozen: 6, a_half_dozen: 6}

spellings:
  {"'d": would, ud: you would, wk: week, itd: it would, youd: you would, thatd: that would, theyd: they would, youll: you will, itll: it will,
   thatll: that will, lets: let us, every1: everyone, "y'all": you all, yall: you all, ye: you, yer: your, ea: each,
   armour: armor, dices: dice, r: are}

# In just these forms. None of them is a noun or describes one, unless it is also among the `lemmas`.
words:
  FILLER: >-
    please pls plz ok okay k alright all_right well now just also too still even really actually oh ah ooh um uh hmm
    yeah yep yes sure sorry lol lmao haha btw though go_ahead_and go_on_and for_me for_us as_well again first right_now
    immediately instantly promptly only very quite i_guess i_think i_am_afraid thanks thank_you kindly if_you_would
    if_you_please if_you_will if_you_like if_you_do_not_mind if_ever_i_saw_it if_ever_i_saw_one if_so if_i_may
    if_that_is_ok if_that_is_okay if_that_is_all_right if_it_is_all_right whenever_you_are_ready when_you_are_ready
    when_ready when_you_can when_you_get_a_chance no_reason no_pressure maybe
    tell_you_what had_better if_i_ever_saw_one if_i_ever_saw_it if_i_ever_heard_it if_i_ever_heard_one if_ever_i_heard_one
  PLEASE: >-
    please pls plz go_ahead_and go_ahead go_on go_for_it for_me for_us if_you_would if_you_please kindly
    whenever_you_are_ready when_you_are_ready when_ready
  POLITE: >-
    would_you could_you can_you will_you shall_we could_i can_i may_i might_i could_we can_we why_do_not why_not
    would_everyone would_everybody could_everyone could_everybody can_everyone can_everybody seem_fair sound_fair
    how_about do_you_mind i_would_like i_would_love i_would_say i_would_call let_us_say care_to why_does_not_everyone
    do_you_want_to
   
  WANT: want
  AND: and plus
  OR: or either
  LINK: >-
    and but so then as while because before after until which who whose where since although whereupon except_that
  RELATIVE: who whose that
  WITHIN: in into
  ARTICLE: a an the another some
  INDEFINITE: a an another some something someone somebody
  DEFINITE: the this that these those
  THEIR: your his her their its my our
  POSSESSIVE: "'s"
  SEVERAL: >-
    several a_few a_pack_of a_group_of a_squad_of a_gang_of a_swarm_of a_band_of a_team_of a_bunch_of a_mob_of
    a_horde_of a_handful_of a_knot_of a_flock_of a_patrol_of a_line_of a_wave_of a_crew_of a_dozen_or_so
  ONE: one another the_other the_first the_second the_third
  ORDINAL: first second third fourth last other remaining rest
  YOU: you yourself your
  I: i me we us
  THIRD: he she it him they them
  THERE: there here
  BE: is are be am
  EVERYONE: >-
    everyone everybody all_of_you you_all the_party the_whole_party all_three_of_you all_four_of_you the_lot_of_you
    all_round all_around you_lot you_guys you_three you_four the_three_of_you the_four_of_you every_one_of_you
    the_whole_crew the_whole_team the_whole_group would_everyone would_everybody could_everyone could_everybody
    can_everyone can_everybody why_does_not_everyone
  ALL: all
  PAIR: both you_two both_of_you you_both the_two_of_you the_pair_of_you
  OTHERS: the_other_two the_others the_rest_of_you everyone_else everybody_else other_two rest_of_you
  EXCEPT: except apart_from other_than everyone_but everybody_but all_but
  EACH: each both apiece each_of_you you_each
  TO: to on at against vs
  FOR: for
  FROM: from by
  OF: of
  WITH: with using
  BEARING: with in carrying holding wielding wearing armed_with
  PLACE: >-
    into onto through out out_of up down off over under behind across around round toward towards along past between
    among above below inside outside near beside ahead away back about like than as_if as_though what how why
  HOW_MUCH: how_much how_many how_bad how_far how_long how_high how_hard
  WHAT: what how why which where
  TOWARDS: toward towards
  PLUS: "+ plus"
  # Moods
  IF: >-
    if unless in_case whenever suppose supposing assuming imagine otherwise or_else should_you every_time each_time
    any_time on_a_miss on_a_fail on_a_failure on_a_hit on_a_success on_a_partial hypothetically whoever_fails anyone_who
    per normally usually typically
  WHEN: when once
  WOULD: would could might nearly almost
  CAN: can may
  WILL: will going_to about_to shall
  NOT: not no never without nobody nothing none neither nor
  WITHOUT: without
  PAST: was were had did took lost suffered got rolled dealt healed gained made been
  EARLIER: >-
    yesterday earlier previously ago last_session last_week last_time last_night last_game last_month last_year
    last_episode back_then the_other_day remember_when used_to when_we_left where_we_left_off last_monday last_tuesday
    last_wednesday last_thursday last_friday last_saturday last_sunday
  RECAP: recap previously_on the_story_so_far
  LATER: tomorrow next_time next_session next_week next_turn next_round eventually not_yet
  HEARSAY: >-
    they_say people_say report_says rumor rumour rumors rumours supposedly allegedly reportedly according_to word_is
    is_said are_said legend story_goes or_so_the
  SAY: says say said reckons claims warns tells_you mentions reads
  WARNING: fyi be_careful careful beware fair_warning heads_up for_reference for_the_record reminder be_warned just_so_you_know
  EXAMPLE: for_example an_example for_instance as_an_example
  RETRACTION: or_not just_kidding kidding jk only_joking never_mind nvm scratch_that
  CORRECTION: no_wait wait_no i_mean make_that actually_no correction
  QUALIFIER: half halved double doubled less minus reduced instead as_does so_does as_do so_do
  # Amounts
  TAKE: take takes suffer suffers eat eats cop cops catch receive receives
  LOSE: lose loses knock_off mark_off cross_off subtract
  GET: get gets gain gains earn earns receive receives have has carry
  HAVE: have has
  LEFT: left remaining
  ROLLED: rolls rolled dealt did
  MARK: mark marks
  DEAL: deal deals does do inflicts dealing
  HEAL: >-
    heal heals recover recovers regain regains restore restores is_healed are_healed healing gets_back get_back
    recuperate recuperates cure
  BACK: back better restored
  DAMAGE: damage dmg damages harm dam
  HP: hp hps hit_point hit_points health life points_of_life
  POINTS: point points points_of point_of pts
  MORE: another an_extra more extra additional a_further
  IGNORES_ARMOR: >-
    ignoring_armor ignores_armor ignore_armor no_armor armor_does_not_help armor_does_not_count armor_does_not_apply
    armor_will_not_help armor_is_no_help armor_is_no_use through_armor through_any_armor through_your_armor bypassing_armor bypasses_armor past_armor
  ARMOR: armor
  PIERCING: piercing pierce ap
  ADVANTAGE: advantage adv with_advantage with_adv at_advantage at_an_advantage
  DISADVANTAGE: disadvantage disadv with_disadvantage with_disadv at_disadvantage at_a_disadvantage
  XP: xp exp experience experience_point experience_points
  FORWARD: forward
  ONGOING: ongoing
  NEXT: next
  UNTIL: until
  WHILE: while
  STOPS: stop stops ends
  HURT: hurt hit damaged
  DEBILITY_WORD: debility
  BECOME: is_now are_now becomes become you_are_now
  CLEAR: is_cured_of are_cured_of clear clears recovers_from is_no_longer are_no_longer shakes_off
  # Calls
  ROLL: roll rolls rolling reroll
  ORDER_TO_ROLL: roll
  ROLL_NOUN: roll rolls check checks saving_throw dice
  TRIAL: save saves test throw
  ASK: >-
    give_me give_us make make_me i_need i_want let_us_see let_us_have i_will_need i_am_going_to_need i_would_like
    time_for time_to throw test
  IT_IS: it_is
  VERDICT: >-
    that_is this_is sounds_like that_will_be call_it call_that it_is calls_for looks_like counts_as need_to needs_to
    have_to has_to got_to that_is_you i_am_hearing that_sounds_like it_sounds_like
  # The stage
  DOWN: >-
    dead destroyed finished done_for out_cold unconscious knocked_out out_of_the_fight ko toast scrap dies die
    surrenders surrender gives_up give_up drops_dead is_down are_down goes_down go_down is_out are_out is_done are_done
    taps_out stays_down slain deceased is_out_cold are_out_cold wrecked killed collapses crumples keels_over keel_over
    goes_limp go_limp stops_moving stop_moving passes_out blacks_out bleeds_out falls_dead fall_dead drop_dead
    shuts_down powers_down goes_offline blows_up falls_apart comes_apart does_not_get_up do_not_get_up yields
    gives_himself_up gives_herself_up puts_his_hands_up puts_her_hands_up put_their_hands_up raises_his_hands
    raises_her_hands raise_their_hands throws_down_his_weapon throws_down_her_weapon throw_down_their_weapons
    begs_for_mercy beg_for_mercy neutralized neutralised incapacitated
  DOWNWARD: down
  END_OF: the_end_of the_last_of so_much_for
  FIGHT_OVER: >-
    fight_is_over fights_over fight_over combat_is_over combat_over combat_ends end_of_combat battle_is_over
    fight_is_done out_of_combat
  FLEE: >-
    flees flee runs_off run_off runs_away run_away bolts makes_off make_off escapes retreats retreat routs legs_it leg_it
    gets_away scatter scarpers runs_for_it run_for_it turns_tail turn_tail scatters withdraws withdraw
    backs_off back_off limps_off limps_away slinks_off slinks_away speeds_off speeds_away drives_off flies_off flies_away
    trots_off peels_off is_gone are_gone makes_a_run_for_it make_a_run_for_it breaks_and_runs break_and_run clears_off
  NEW_SCENE: >-
    new_scene next_scene final_scene last_scene scene_change cut_to we_cut_to smash_cut smash_cut_to time_skip
    skipping_ahead skip_ahead fast_forward change_the_scene change_scene end_of_scene let_us_jump_to let_us_skip_to
    we_skip_to we_jump_to let_us_move_on_to we_move_to moving_us_to let_us_cut_to we_pick_up_at we_open_on fade_to
    epilogue
  SCENE: scene
  SESSION_END: >-
    end_of_session end_of_the_session end_session session_over session_ends that_is_it_for_tonight that_is_it_for_today
    that_is_all_for_tonight that_is_all_for_today call_it_there call_it_a_night call_it_here stop_there_for
    stop_here_for that_is_the_session that_is_a_wrap that_is_time that_is_session leave_it_there_for end_it_there
    end_there wrap_there wrap_up_there wrap_it_there wrap_up_here that_is_our_session done_for_tonight
    we_will_stop_there we_will_stop_here let_us_stop_there let_us_stop_here let_us_end_here that_is_us_done
    that_is_the_episode that_is_the_game good_game we_will_call_it_there that_is_where_we_stop
    that_is_where_we_end that_is_where_we_will_stop there_we_end there_we_stop that_is_our_game that_is_the_night
    that_is_the_one_shot end_of_sesh ending_on_that ending_there stopping_there stopping_here we_will_end_there
    we_will_end_here we_will_leave_it_there roll_credits
  CLOCK: clock countdown
  SEGMENTS: segment segments tick ticks
  FULL: full fills filled
  ADD: add adds write note put
  POCKET: pockets pocket loots
  LOOT: loot booty treasure gained
  INVENTORY: inventory gear sheet sheets kit

# In any form, and still nouns or verbs.
lemmas:
  HIT: >-
    hit shoot strike catch clip stab slash bite punch kick slam smash cut graze burn blast nail tag hook zap club rake
    get claw whack chomp tase maul gore sting whip lash pummel crush
  WOUND: >-
    blood bleed pain hurt wound rib shoulder arm leg thigh knee jaw skull face chest gut hand wrist ankle neck back head
    shin hip side teeth nose bruise sting scald shrapnel bullet round blade slip fall land crack tear rip slice bone
    flesh skin shock feedback fry sear singe scorch ouch gash elbow calf forearm spine temple $body
  CARE: >-
    patch bandage stitch staple medkit medic doc doctor nurse surgeon clinic rest sleep potion stim dressing salve tea
    soup mend cure repair paramedic aid gel splint suture infirmary medbay recuperate
    cleric healer shaman emt see_to tend ointment painkiller
  DAMAGE_KIND: slashing bludgeoning fire cold acid poison necrotic psychic radiant lightning
  SPARED: fine unhurt safe clear unharmed unscathed okay untouched clean dodge make_it ok through
  MEASURE: >-
    second minute min hour hr day week month year night foot ft meter metre mile yard inch km kilo ton tonne pound floor
    story storey deck level step time turn percent credit cred gold gp sp coin dollar buck quid yen ammo ration use
    weight hold question pm am page room door way thing hex shot arrow bond option hundred thousand million
  ARRIVE: >-
    come emerge appear arrive burst step drop pour climb crawl rise unfold rush spill storm swarm descend enter lunge
    leap spring pop slide roll swing stand lumber stomp stride pile file rappel erupt surface materialize materialise
    shamble lurch scuttle skitter slither swoop dive crash barge shove kick round peel detach uncoil rear wake power
    boot stir walk march run sprint move close converge approach pull get_out get_up turn_up show_up lower unfurl show
    rope coil back settle haul open bang break fall tumble heave claw squeeze wade ride sail lope pad prowl creep sweep
    roar whir shoulder board turn hurtle clamber scramble hang
  THREATEN: >-
    attack charge aim level raise draw fire shoot lunge snarl growl hiss bare block surround advance hunt swing brandish
    point train lock target open_fire come_at come_for go_for kill hostile angry armed enemy fight ambush roar howl
    screech spin cock rack crack bar fan reach lower bristle spread loom menace glare rush intercept pursue chase flank
    corner come_on come_after bear_down
  WEAPON: >-
    gun rifle pistol shotgun smg carbine revolver cannon autocannon minigun blade knife sword axe club baton bat pipe
    chain spear lance bow crossbow machete cleaver hammer wrench crowbar taser claw fang tooth teeth jaw weapon muzzle
    barrel katana dagger harpoon mace pike halberd cutlass sabre saber musket blaster laser prod talon stinger knuckle
    saw razor scalpel hook flamethrower launcher stun $gun $blade rapier grenade bayonet cudgel truncheon shiv scythe
    sickle whip sling pincer mandible spike needle drill
  INANIMATE: $concrete $place
  PERSON: $someone $being
  FOE: >-
    enemy foe attacker assailant assassin killer hitman gunman gunner sniper shooter rifleman soldier trooper commando
    marine officer cop police policeman constable deputy sheriff marshal agent operative sergeant captain lieutenant
    commander boss leader chief warden jailer sentinel knight archer spearman swordsman warrior fighter brawler duelist
    ninja samurai ronin monk cultist acolyte zealot fanatic priest witch wizard sorcerer mage necromancer shaman pirate
    raider bandit brigand outlaw robber thief smuggler poacher scavenger scav looter marauder reaver slaver hunter rider
    biker motorcyclist cowboy gunslinger man woman guy figure shape shadow silhouette stranger thing creature beast
    monster horror abomination mutant zombie ghoul skeleton wraith ghost spectre specter spirit phantom vampire werewolf
    demon devil imp fiend goblin hobgoblin kobold orc ogre troll giant gnoll golem gargoyle elemental dragon wyvern
    drake mimic ooze slime mummy lich wight revenant corpse husk harpy minotaur hydra basilisk wolf dog hound hellhound
    bear boar rat bat spider scorpion snake serpent eel shark crab crocodile alligator lizard worm centipede beetle wasp
    hornet leech tentacle panther tiger lion hyena coyote jackal ape crow alien robot bot android automaton construct
    machine mech mecha walker turret gunship helicopter chopper interceptor frigate cruiser chassis frame exosuit suit
    synth replicant clone daemon ice program avatar mannequin doll statue orderly waiter butler clerk worker dockhand
    docker sailor deckhand miner crewman inmate prisoner villager servant henchman minion lackey hireling bodyguard
    doorman skinhead triad bravo lad tough crawler stalker predator swarm patrol squad rattlesnake $fighter duellist
    privateer corsair inquisitor highwayman swordswoman musketeer legionary gladiator detective leopard cat bull thrall
    drowner shade hag dead

# Nouns for those who are like a stock enemy, by its id.
enemies:
  thug: goon punk ganger gangster hoodlum hood mobster bruiser bouncer heavy mook yakuza hooligan ruffian bandit brute
  guard: sentry watchman security cop policeman bodyguard guardsman
  drone: quadcopter uav
  puppet: doll mannequin marionette
  mercenary: merc soldier trooper commando contractor rifleman gunman operative
  cyborg: borg android enforcer
  tank: walker mech

# What GMs call a move or a stat out of other games' habits, by its id.
moves:
  melee: h&s hack_and_slash
  defy_danger: dd defy_the_danger
  discern: perception insight investigation
  spout_lore: lore spout knowledge arcana
  parley: persuasion intimidation deception negotiate negotiation
stats:
  dex: reflex reflexes agility acrobatics stealth
  str: athletics
  con: fortitude endurance
  wis: willpower
  cha: charm

# Words that point to a move where a call names none, by its id.
hints:
  discern: >-
    notice spot see look read listen hear search watch study scan examine inspect check sense smell peer eye survey
    observe wrong odd tell
  spout_lore: know remember recall hear_of recognize recognise memory history learn familiar heard
  parley: convince persuade leverage offer threaten bribe deal bargain promise talk lie bluff intimidate
  hack: hack jack network system terminal lock firewall barrier code camera access console server crack
  shoot: shoot fire aim gun rifle pistol shot bow arrow throw trigger
  melee: punch stab swing hit kick tackle slash sword fist knife attack charge
  defend: protect shield cover guard block front
  defy_danger: >-
    dodge avoid jump leap climb run sneak duck hold resist keep fall hang grab balance hide swim slip escape endure
    steady stay
