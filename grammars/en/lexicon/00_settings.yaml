# English's lexicon. Words are in their dictionary form, and an underscore joins those of a phrase. Besides the marks of
# the scene there are:
#
#   @name      any other capitalised word
#   @unknown   a word in no dictionary
#   @number    digits
#   @own       `my`, and `his` or `her` where that is the speaker's
#   @emote     the unsaid subject between asterisks
#   @title     a move's name that this lexicon lacks
#
# and the names of the shapes in ../shapes.yaml, such as @ultimatum.

settings:
  signs: '(?i)\b(?:i|the|a|an|at|to|my|his|her|him|it|with|and|in|on|of|for|is)\b|(?<=\bi )[a-z]+'
  paraphrase: 0.55
  paraphrase_in_fiction: 0.3
  conversation:
    {keep: 0.7, roll: 0.8, roll_with_no_frame: 0.86, ask: 0.2, ask_on_talk: 0.5, ask_at_an_opening: 0.6, act: 0.3,
     roll_at_an_opening: 0.9, button: 0.02}
  standing_orders:
    - '(?:\w+,? ){0,2}(?:if|when|once|the moment|the second|as soon as) (?!(?:i|we) )(?P<condition>[^?]+?)(?:,| then|(?= i\b)) (?:then )?(?P<act>[^?,]+)'
    - '(?P<act>[^?]+?),? (?:if|when|once|the moment|the second|as soon as) (?!(?:i|we) )(?P<condition>[^?]+)'
  not_happening: '\?|n[''’]t\b|\b(?:if|unless|not|never|nobody|no one|nothing|would|might|could)\b'
  approaches: {$going: dex, $evade: dex, $tumble: dex, $force: str, $endure: con, $bluff: cha}
  articles: [a, an, the]
  assent: '\b(?:do(?:ing)? (?:it|that|so|this)|go(?:ing)? (?:for it|ahead|with that)|here goes|that one|the (?:first|second|latter|former)|anyway|send it|commit)|^\W*(?:ok(?:ay)?|yes|yeah|yep|yup|fine|alright|screw it)\b.*\b(?:i|go|going|try|now)\b'
  likewise: '\b(?:same|ditto|likewise|me (?:too|three|as well)|so (?:do|will) i|follow(?:s|ing)?|right behind)\b|\btoo\W*$'
  button: 0.03
  second_opinion: 0.15
  benefit_of_doubt: 0.05
  # With strength, w/ dex, or the bare word; but not the verb in `I con him`, nor Dex's sister.
  stat_phrase: '(?:\b(?:with|w/|(?<!''m )(?<!\bam )using|on|off|via|plus) ?(?:(?:all|my|her|his|raw|sheer|brute|pure) )*|(?<!\bI )(?<!\bto )(?=[a-z])){stat}(?!''s)'
  modifiers:
    advantage: '(?<![a-z])adv(?:antage)?(?![a-z])'
    disadvantage: '(?<![a-z])(?:disadv(?:antage)?|dis)(?![a-z])'
    on_damage: ' ?(?:(?:to|on|for) (?:the |my )?)?(?:damage|dmg)\b'
    unit: ' ?(?:°|degrees?\b|[cf]\b|am\b|pm\b|(?:st|nd|rd|th)\b|xp\b|hp\b|ammo\b|credits?\b|yen\b)'
    not_a_label: '^(?:at|on|in|into|to|and|then|the|him|her|it|them|against|vs|as|i|but)\b'
    lead_in: '\b(?:with|w/|at|plus|and) (?:an? )?'
    label_opening: '^(?:from|for|because of|due to) '
    not_an_edge: ' (?:of|over)\b'
  ordinals:
    '(?i)\blast (?:\w+ )?{name}': 0
    '(?i)\bfirst (?:\w+ )?{name}': 1
    '(?i)\bsecond (?:\w+ )?{name}': 2
    '(?i)\bthird (?:\w+ )?{name}': 3
    '(?i)\bfourth (?:\w+ )?{name}': 4
    '(?i)\bfifth (?:\w+ )?{name}': 5
    '(?i)\bsixth (?:\w+ )?{name}': 6
    '(?i)\bseventh (?:\w+ )?{name}': 7
    '(?i)\beighth (?:\w+ )?{name}': 8
    '(?i)\bninth (?:\w+ )?{name}': 9
    '(?i)\btenth (?:\w+ )?{name}': 10
    '(?i)\b(\d{1,2})(?:st|nd|rd|th) (?:\w+ )?{name}': 0
    '(?i){name} (?:#|no\.? ?|number )(\d{1,2})\b': 0
    '(?i){name} (?:number )?one\b(?! (?:more|time|round|shot|last))': 1
    '(?i){name} (?:number )?two\b(?! (?:more|time|round|shot|last))': 2
    '(?i){name} (?:number )?three\b(?! (?:more|time|round|shot|last))': 3
    '(?i){name} (?:number )?four\b(?! (?:more|time|round|shot|last))': 4
    '(?i){name} (?:number )?five\b(?! (?:more|time|round|shot|last))': 5
  days:
    '(?i)\b(\d{1,3}) (?:full |whole )?days?\b': 1
    '(?i)\b(\d{1,2}) (?:full |whole )?weeks?\b': 7
    '(?i)\b(?:two|couple(?: of)?) (?:full |whole )?days\b': 2
    '(?i)\b(?:three|few|several) (?:full |whole )?days\b': 3
    '(?i)\bfour (?:full |whole )?days\b': 4
    '(?i)\bfive (?:full |whole )?days\b': 5
    '(?i)\bsix (?:full |whole )?days\b': 6
    '(?i)\b(?:a|one|the|next) (?:full |whole )?week\b': 7
    '(?i)\b(?:two weeks|fortnight)\b': 14
    '(?i)\b(?:a|one) month\b': 30

# The parser reads these itself.
classes:
  last_target: him her it them
  follow_up: again once_more once_again one_more another_one same_again
  follow_up_filler: $open_fire fire hit swing attack do try go shot round him her it them at @emote
  pronoun: i me my we us our you your he him his she her it its they them their myself himself herself
  bare_hands: barehanded bare_hand bare_handed bare_fist bare_knuckle unarmed fist

  hold: hold
  spending_verb: spend burn use expend cash

  # Whom a pronoun may point back to
  masculine: he his himself
  feminine: she her herself
  antecedent_of_he: "$fighter $bystander @name @npc @ally"
  antecedent_of_she: "woman girl lady waitress hostess queen witch @name @ally"

  # What gear may cover
  hazard_climbing: climb scale clamber rappel abseil
  hazard_swimming: swim underwater drown flood torrent
  hazard_falling: fall plummet freefall
  hazard_gas: gas smoke fume toxin poison toxic
  hazard_fire: flame blaze inferno burning heat
  hazard_darkness: dark darkness blackout
  hazard_cold: cold freezing frost blizzard
  hazard_electricity: electricity electrified live_wire voltage
