## Learning a move

names-learn = learn
summary-learn = Pick, buy or give a move
example-learn = `/learn`
usage-learn =
    `/learn` offers the moves that your level or your points can get you. Add a move's name to take it at once.
    A GM gives any move by naming the character and the move, and takes it back by adding “remove”.

prompt-learn = { $who } may learn one of these, now or later. Say its name:
gained-move = { $who } learns { $what }.
lost-move = { $who } gives up { $what }.
sheet-moves = Moves: { $names }
sheet-may-learn = There is a move to pick or buy: `/learn`
refused-not_their_move =
    { $why ->
        [class] { $move } is not for { $name }'s class, only for: { $classes }.
        [level] { $move } needs level { $level }, which { $name } has not reached.
        [move] { $name } needs { $other } before { $move }.
        [replaced] { $name } has a move that replaces { $move }.
        [gift] Only the GM can give { $name } { $move }.
        [pick] { $name } has no pick left for { $move }. Each new level gives one.
       *[unlearned] { $name } has not learned { $move }.
    }
refused-already_learned = { $name } already has { $move }.
refused-not_learned = { $move } is not a move that { $name } learned.
refused-nothing_to_learn = { $name } has no move to pick or buy. A new level gives a pick and points.

## Who has a move, and what a standing move does

access-classes = { $classes } only
access-level = from level { $level }
access-requires = needs { $move }
access-replaces = replaces { $move }
access-picked = picked on levelling
access-given = the GM gives it with /learn
price-tech =
    { $points ->
        [one] 1 tech point
       *[other] { $points } tech points
    }
price-tactical =
    { $points ->
        [one] 1 tactical point
       *[other] { $points } tactical points
    }
rules-class-moves = Moves: { $names }
rules-class-picks = On levelling: { $names }
rules-for-sale = For points: { $names }
perk-bonus = { $amount } on the roll
perk-damage = { $amount } damage
perk-armor = { $amount } armor
perk-stat =
    { $use ->
        [always] roll +{ $stat }
        [if_named] roll +{ $stat } when you say so
       *[if_better] roll +{ $stat } if it is better
    }
perk-reminder = I remind you of this move
note-no_target = The { $amount } for { $who } is against a target that is not in the scene. Add it to the roll when it counts.

## What an enemy might do

npc-instinct = Instinct: { $instinct }
npc-qualities = Special qualities: { $qualities }
