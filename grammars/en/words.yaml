# English's small words, as the terminals of clauses.lark. An underscore joins the words of a phrase.

# What is typed, and what it stands for. Contractions with an apostrophe are split before they are looked up.
spellings:
  "n't": not
  "'m": am
  "'re": are
  "'ve": have
  "'ll": will
  "'d": would
  "can't": can not
  "won't": will not
  "shan't": shall not
  "ain't": am not
  "let's": let us
  "he's": he is
  "she's": she is
  "it's": it is
  "that's": that is
  "there's": there is
  "here's": here is
  "what's": what is
  "who's": who is
  "where's": where is
  "how's": how is
  "someone's": someone is
  "everyone's": everyone is
  "nobody's": nobody is
  "&": and
  "…": ","
  "—": ","
  "–": ","
  "-": ","
  ";": ","
  ":": ","
  aint: am not
  arent: are not
  atk: attack
  b4: before
  bc: because
  cannot: can not
  cant: can not
  couldnt: could not
  coz: because
  cuz: because
  didnt: did not
  doesnt: does not
  dont: do not
  dunno: do not know
  em: them
  finna: going to
  gimme: give me
  gona: going to
  gonna: going to
  gotta: got to
  gunna: going to
  hadnt: had not
  hasnt: has not
  havent: have not
  hes: he is
  hte: the
  idk: i do not know
  ill: i will
  im: i am
  ima: i am going to
  imma: i am going to
  isnt: is not
  ive: i have
  lemme: let me
  n: and
  nad: and
  adn: and
  outta: out of
  shes: she is
  shouldnt: should not
  snuck: sneaked
  teh: the
  thats: that is
  theres: there is
  theyre: they are
  tho: though
  thru: through
  til: until
  till: until
  tryna: trying to
  cna: can
  tht: that
  wiht: with
  da: the
  rn: now
  tryin: trying
  goin: going
  u: you
  tmrw: tomorrow
  tmr: tomorrow
  l8r: later
  lil: little
  r: are
  rly: really
  공격: attack
  회피: dodge
  조사: investigate
  협박: threaten
  bout: about
  abt: about
  nite: night
  tonite: tonight
  wat: what
  wut: what
  kno: know
  ppl: people
  sum1: someone
  smth: something
  sth: something
  dat: that
  dis: this
  iam: i am
  im'a: i am going to
  i'ma: i am going to
  i'mma: i am going to
  ot: to
  fo: of
  hsi: his
  hmi: him
  inot: into
  itno: into
  ym: my
  taht: that
  ur: your
  w: with
  wanna: want to
  wasnt: was not
  whats: what is
  wont: will not
  wouldnt: would not
  ya: you
  youre: you are

# Parted from a word of the lexicon when the space between them is missed.
run_on: i the my his her him them it at to on off into and with for from

# Passed over wherever they stand, as is any word that can only be an adverb. One that ends in a comma must also
# follow a pause.
fillers: >-
  uh uhh um umm uhm er erm ah ahh oh ooh hmm hm mm eh huh ugh welp whoa wow hey yo yeah yea yep yup yes nah ok okay k kk
  alright all_right aight well anyway anyways lol lmao haha hah fine sure cool oops damn dammit goddamn fucking freaking
  frickin friggin fuck_it screw_it screw_this fuck_this fuck shit crap whatever here_goes here_we_go you_know_what
  i_mean i_guess i_suppose kind_of sort_of kinda sorta just also still now even really actually simply first instead
  finally too anyhow either both all somehow once_more once_again at_once right_now right_away for_now at_this_point
  in_that_case of_course in_fact this_time as_well my_turn no_hesitation no_time without_hesitation without_hesitating
  without_thinking without_a_word without_warning go_ahead_and ahead_and goes_ahead_and gm dm you_know_, like_, right_,
  no_, wait_, sorry_, look_, man_, dude_, god_, great_, good_, i_do_not_know_, hold_on_, hang_on_, you_know_what_, ugh_,
  nope real_quick basically literally straight hell_no hell_yeah sorry right_then lmfao omg btw ngl tbh fr bro guys yolo
  oh_god oh_my_god my_god i_think_, i_guess_, bonus_action as_a_bonus_action as_my_bonus_action for_my_bonus_action
  with_my_bonus_action for_my_action as_my_action as_a_reaction reaction_, action_surge straight_up full_on flat_out
  one_more_time after_that the_hell the_fuck guess ew

# A word listed here is only these terminals, tried from the top, or else a plain WORD.
terminals:
  I: i
  WE: we
  SELF: my_character my_char my_pc
  SPEAKER: i we my_character my_char my_pc
  MY: my
  LET_ME: >-
    let_me time_to allow_me_to i_think_i_will i_think_i_am_going_to i_think_i_want_to i_think_i_would_like_to
    what_i_am_going_to_do_is what_i_will_do_is what_i_want_to_do_is what_i_would_like_to_do_is i_believe_i_will
    i_think_i_shall i_reckon_i_will i_figure_i_will i_think_i_am_just_going_to id_like_to my_action_is_to i_would_better
    i_think_i_just think_i_will reckon_i_will my_plan_right_now_is_to all_i_can_do_is i_think_i_am_going_to_have_to
  LET_US: let_us lets i_think_we i_think_we_will
  I_THINK: i_think_i
  POLITE: >-
    if_i_can if_i_may if_i_could if_possible if_that_is_okay if_that_is_ok if_that_is_alright if_that_is_all_right
    if_that_is_cool if_that_is_possible if_i_am_able
    if_you_do_not_mind if_it_is_possible if_you_will_allow_it
  MAY: can could may might
  MAY_I: >-
    is_it_possible_to is_it_possible_for_me_to would_it_be_possible_to would_it_be_possible_for_me_to am_i_able_to
    would_i_be_able_to will_i_be_able_to am_i_allowed_to mind_if_i do_you_mind_if_i is_it_okay_if_i is_it_ok_if_i
    okay_if_i ok_if_i is_it_alright_if_i is_it_cool_if_i any_chance_i_can any_chance_i_could any_way_i_can
    any_way_i_could is_there_a_way_i_can is_there_a_way_i_could is_there_any_way_i_can is_there_any_way_i_could
    is_there_any_way_to is_there_any_chance_i_can is_there_any_chance_i_could permission_to do_i_have_time_to
    am_i_close_enough_to is_it_okay_if_we is_it_ok_if_we mind_if_we any_chance_we_can any_chance_we_could
    is_it_all_right_if_i would_it_be_okay_if_i would_it_be_ok_if_i is_it_fine_if_i alright_if_i cool_if_i am_i_okay_to
    is_there_time_to is_there_a_chance_i_can is_there_a_chance_i_could am_i_in_range_to do_i_get_to do_you_think_i_could
    do_you_think_i_can think_i_can think_i_could is_it_too_late_to how_about_i would_you_let_me will_you_let_me
    i_wonder_if_i_can i_was_wondering_if_i_could ok_to okay_to alright_to possible_to any_chance_to am_i_permitted_to
    could_we_say_i could_we_say_that_i can_we_say_i are_we_able_to is_it_too_late_for_me_to is_there_time_for_me_to
    would_we_be_able_to are_we_allowed_to all_right_if_we alright_if_we all_right_if_i ok_if_we okay_if_we
    have_i_time_to shall_we is_there_a_way_to is_there_a_way_for_me_to is_there_any_way_for_me_to what_about how_about
    am_i_near_enough_to is_there_a_chance_to close_enough_for_me_to any_objection_to_my any_objection_if_i
    any_objections_if_i reckon_i_can reckon_i_could do_i_have_enough_movement_to do_i_have_the_movement_to
    do_i_have_room_to do_i_have_a_chance_to is_there_enough_time_to is_there_room_to is_there_room_for_me_to
    would_i_have_time_to would_you_allow_me_to is_there_anything_i_can_do_to is_there_any_possibility_i_could
    would_it_be_alright_if_i would_it_be_all_right_if_i do_we_have_time_to do_we_have_time_for_me_to
    is_there_time_for_us_to do_i_get_a_chance_to is_it_safe_to
  INTEND: >-
    will shall going_to want_to wants_to try_and see_if_i_can see_if_i_can_not see_if_she_can see_if_he_can
    have_no_choice_but_to has_no_choice_but_to do_not_hesitate_to does_not_hesitate_to did_not_hesitate_to
    should_like_to going_to_have_to might_as_well may_as_well proceed_to proceeds_to proceeded_to go_to_try_and
    do_my_best_to
  INVOKE: >-
    rolling using that_is that_would_be that_will_be this_is going_with going_for time_for calling_it declaring doing
    trying taking give_me requesting activating triggering running this_calls_for i_would_like_a put_me_down_for
  ROLL: roll move action
  WORKS: >-
    uses takes gives costs works counts stacks requires runs goes deals adds applies triggers grants sounds seems rolls
    heals lets means needs allows lasts restores clears lowers depends feels
  LIKE_TO: like_to
  WISH: am_hoping_to was_hoping_to wanted_to wish_to have_to would_love_to
  MAYBE: maybe perhaps
  WOULD: would
  MODAL: >-
    can could may might must should ought need_to needs_to got_to used_to better supposed_to about_to kind_of_want_to
    kinda_want_to sort_of_want_to really_want_to almost_want_to
  BE: am is are be
  WAS: was were been did
  DO: do does
  HAVE: have has had
  POSSESSIVE: "'s"
  NOT: >-
    not do_not does_not did_not have_not has_not had_not never no_longer almost nearly neither make_no makes_no made_no
  NO_WAY: >-
    no_way_am_i no_way_i no_way_will_i no_way_are_we no_way_we no_chance_i not_a_chance_i like_hell_i like_hell_am_i
  DOES_NOT: does_not did_not
  PLEASE: please pls plz
  EARLIER: >-
    yesterday earlier already previously ago last_session last_week last_time last_night last_game last_round last_turn
    last_month last_year last_campaign last_fight last_mission last_scene back_then back_there back_when the_other_day
    this_morning remember_when remember_how that_time so_far last_weekend last_summer in_session this_session
    this_campaign previous_session recap previously_on as_a_kid years_back once_upon in_college in_school last_arc
    first_session previous_scene previous_fight at_the_time that_day last_monday last_tuesday last_wednesday
    last_thursday last_friday last_saturday last_sunday last_meeting where_we_left_off just_joining last_sesh tldr
    for_latecomers a_while_back ages_ago last_episode last_chapter in_chapter in_episode according_to
  ELSEWHEN: >-
    tomorrow later eventually someday next_turn next_round next_time next_session next_week next_game next_weekend
    next_month next_year after_this after_that_one this_afternoon afterwards this_weekend always usually normally often
    sometimes typically generally rarely every_time every_day each_time all_the_time all_day at_work irl in_real_life
    maybe perhaps hypothetically theoretically in_theory worst_case the_plan_is plan_is my_plan_is the_idea_is plan_,
    order_of_operations next_level my_idea_is in_the_morning one_day some_day next_sesh at_some_point not_yet
    not_tonight phase_1 phase_2 phase_3 step_1 step_2 step_3 step_one step_two phase_one phase_two either_i either_we
    first_we down_the_line not_today one_of_these_days at_midnight for_later for_a_living so_bad so_badly on_monday
    on_tuesday on_wednesday on_thursday on_friday on_saturday on_sunday draft_plan order_of_ops these_days every_morning
    every_night every_week most_nights in_future in_the_future sooner_or_later had_i_known at_nightfall the_second_that
  IF_ABLE: >-
    if_i_can if_i_have if_i_am_close if_i_am_within if_i_am_in if_i_am_still if_i_still if_he_is_still if_she_is_still
    if_it_is_still if_they_are_still if_he_is_within if_she_is_within if_it_is_within if_they_are_within if_he_is_in
    if_it_is_in if_he_is_close if_it_is_close if_there_is_time if_there_is_room if_i_am_able
  IF: >-
    if unless in_case what_if suppose supposing assuming imagine provided as_long_as whenever whether otherwise or_else
    if_i_can if_i_could let_us_say the_second_he the_second_she the_second_they the_second_it the_second_we the_second_i
    the_second_the the_second_anyone the_minute_he the_minute_they the_minute_we if_only i_wish until_then on_the_count
    should_he should_she should_they should_it should_anyone should_that if_i_have if_i_still if_he_is_still
    if_it_is_still first_thing_that first_one_who first_one_that should_the should_his should_our
  AFTER: after
  WHEN: when once as_soon_as the_moment the_instant soon_as
  A: a an another the
  ARTICLE: the a an his her its their our your my this that these those
  DETERMINER: the a an my his her its their our your this that these those some any every each another
  WHAT: what how_much
  WH: what how why where who which whose whether that
  THEY: he she they it you there this that someone somebody everyone everybody nobody something nothing
  HE: he she they
  BUT: "but ,_but"
  AND: and or
  # A comma may open unquoted speech. It is tried as that both before and after it is tried as a link between verbs.
  EAGER_QUOTE: ","
  THEN: ", then but and_then ,_and ,_then ,_but ,_and_then and_so"
  QUOTE: ","
  TO: to in_order_to so_as_to
  BY: by while before whilst
  SO: "so ,_so so_that"
  BREAK: ", and then but so as while and_then ,_and ,_then ,_but ,_so ,_and_then and_so"
  JOINT: >-
    , and then but so as while whilst and_then ,_and ,_then ,_but ,_so ,_and_then and_so what_i_am_going_to_do_is
    what_i_will_do_is what_i_want_to_do_is what_i_would_like_to_do_is what_i_am_doing_is what_i_do_is
  COMMA: ","
  WITH: with using via
  SUBORDINATOR: >-
    that who whom whose which what where how how_much why because since although though before after until while whilst
    as when once as_soon_as the_moment the_instant so_that so as_if as_though than instead_of rather_than without
    ready_to about_to enough_to way_to place_to chance_to the_way unable_to like whoever whatever_i everything anything
    whichever wherever except now_that so_as_not_to not_to
  PREPOSITION: >-
    to at in into on onto off of from for by through across over under underneath beneath behind between among around
    round past toward towards against along up down out away inside outside near beside next_to above below about upon
    within during despite amid in_front_of out_of on_top_of before after vs versus
  NOUN: her it you this that these those someone somebody everyone everybody another no him them
  QUERY: "?"
  EXCLAIM: "!"
  FULL_STOP: "."

# The lexicon's words that are also among the terminals above, and stay verbs and nouns as well.
also_open: >-
  rolling doing trying round down have has had do does like taking activating triggering running roll move action uses
  takes gives costs works counts stacks requires runs goes deals adds applies triggers grants sounds seems rolls heals
  lets means needs allows lasts restores clears lowers depends feels using

# Stand for the speaker's character when that is who was last spoken of.
pronouns: {SELF: he she, SPEAKER: he she, OWN: his her, DETERMINER: his her, NOUN: her}

# Passed over where the grammar has no place for them.
pauses: ", . ! like maybe perhaps please pls plz"

# Any word is first tried as REST and INNER, but these last: what is only said, asked or supposed ends at them.
turns:
  INNER: ", then but so and_then ,_and ,_then ,_but ,_so ,_and_then"
  REST: "but ,_but ,_so"

# Kinds of verb, by dictionary form. Every other verb is a VERB.
verbs:
  ASPECT: start begin keep continue try attempt resume go commence
  STOP: stop quit cease finish
  SPEAK: say tell yell shout scream whisper mutter growl hiss
  THINK: >-
    think believe guess hope wish bet doubt suppose assume wonder imagine know realize realise forget mean need want
    like love hate prefer enjoy agree disagree understand miss care mind seem appreciate consider debate contemplate
    dream regret expect intend plan hear have remember decide_against daydream fantasize fantasise long yearn itch ache
    picture envision visualize visualise
  REPORT: >-
    ask order command signal motion gesture call beg urge warn promise threaten offer swear claim explain mention
    suggest propose remind convince persuade bribe blackmail pay insist demand dare invite encourage beckon nod wave
    radio text message figure recall feel refuse decline hesitate fail pretend prepare ready wait resist avoid let allow
    get help assist teach learn see watch notice check determine vote trust think_back think_about work_out figure_out
    find_out make_sure point_out make_it_clear

# In anyone's talk, what follows one of these is only said or thought: `he thinks I'm going to shoot`.
says: >-
  tell yell shout scream whisper mutter ask claim swear promise warn insist suggest mention think believe guess hope
  wish bet doubt suppose figure assume wonder imagine dream know realize realise remember forget mean pretend expect
  hear see watch let notice say

# Whether `I` with a past tense is a novel's. It is not in a sentence that looks back, nor in a post that talks to the
# table. It surely is where it dwells on how the thing is done.
looking_back: remember once because ago never roll xp sorry mistake apparently technically remembered rolled damage hp
table_talk: >-
  we you your yeah yes okay ok lol lmao haha uh um wait oh guys basically actually recap session anyway ? ! i_think
  i_mean i_guess you_know
scenic: my myself his her its as slowly carefully until
