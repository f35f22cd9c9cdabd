## Moves written in chat.

news-move_added = 📘 New move: { $name }
news-move_rewritten = 📘 Rewritten move: { $name }
news-move_removed = 📘 { $name } is no longer a move.
refused-last_move = That is the last move left to make.
refused-move_needed = { $move } builds on that move. Remove or rewrite it first.
moves-own =
    { $any ->
        [yes] Written at this table: { $names }
       *[no] No move has been written at this table.
    }
move-carried-out =
    { $any ->
        [yes] I carry these out:
       *[no] I only read its results out, and change no sheet for them.
    }
move-read-out = I only read these out:
move-fires =
    { $any ->
        [yes] It fires by its name, and by any form of { $phrases }.
       *[no] It has no example phrases of its own. Its name fires it.
    }

effect-damage =
    { $of ->
        [amount] deal { $amount } damage
        [more] deal your damage { $amount }
        [level] deal your level in damage
       *[own] deal your damage
    }
effect-suffer =
    { $of ->
        [through] you take { $amount } damage, ignoring armor
        [enemy] you take the enemy's damage
       *[amount] you take { $amount } damage
    }
effect-hold = hold { $amount }
effect-forward =
    { $to ->
        [ally] an ally takes
       *[self] you take
    } { $amount } { $on ->
        [damage] on the next damage
        [target] forward against the target
        [claimed] forward, to claim on a roll
        [move] forward to { $move }
       *[roll] forward
    }
effect-ongoing =
    you take { $amount } { $on ->
        [move] ongoing to { $move }
       *[roll] ongoing
    } until { $ends ->
        [hurt] you take damage
        [label] the GM ends it ({ $label })
       *[gm] the GM ends it
    }
effect-xp = mark { $amount } XP
effect-heal =
    { $to ->
        [ally] an ally heals { $amount }
       *[self] you heal { $amount }
    }
effect-rest = rest off debilities
effect-use = use up gear
effect-status = you are { $name }
effect-debility = you take { $name }
effect-impair = impair the target
effect-clock = the clock { $name } { $ticks }
effect-intercept = change a blow
effect-choose =
    { $by ->
        [gm] the GM picks { $picks } ({ $options })
       *[player] pick { $picks } ({ $options })
    }

## Loading a pack.

rules-none = These rules list none.
news-pack = 📘 New rules: { $name }
pack-in-use =
    This campaign is played by { $name }. To change the rules, edit the file below and send it back with `/pack`.
    The packs that I come with: { $bundled }
pack-unchanged = Those are the rules in use already.
pack-added = New moves: { $names }
pack-changed = Changed: { $names }
pack-gone = Gone: { $names }
pack-old-kept = Not every move written in chat is in these rules. The file below has the old rules, with all of them.
pack-flawed =
    ⚠️ The rules are as they were. The file has { $count ->
        [one] a mistake:
       *[other] { $count } mistakes:
    }
pack-flaw =
    • { $line ->
        [0] { $cause }
       *[other] Line { NUMBER($line, useGrouping: 0) }: { $cause }
    }
pack-more-flaws = These are the first. "ghostdice pack check" lists them all.
pack-sound = { $name } has no mistakes. Moves: { $moves }, classes: { $classes }, items: { $items }, enemies: { $enemies }.
pack-unreadable = { $path } cannot be read: { $cause }. The bundled packs are { $bundled }.

refused-no_such_pack = I come with no pack of that name, only with { $bundled }. Send your own as a file, with `/pack` as its caption or in reply to it.
refused-file_unavailable = I could not get the file “{ $name }”. Check that it is there, and send it again.
refused-other_stats = These rules have other stats than { $name }'s sheet, or take HP from another one. Load them before anyone joins, or first `/remove` each character.
refused-score_outside = In these rules scores run from { $least } to { $most }, and one of { $name }'s does not. First change it with `/set`.
refused-tech_needs_move = { $name }'s tech { $tech } is for { $move }, which would be gone. First `/end` it.
refused-question_open = A question about { $name } is open under the present rules. First answer it from `/pending`, or `/close` it.
refused-rules_changed = The rules have changed since that result, so it stands. Put it right with `/set`.

## What is wrong with a pack. `$word` is the file's own text, and `$known` the nearest right words.

defect-too_large = It is larger than { $most } KB.
defect-encoding = The file seems to be { $word } text, but is damaged here. Save it again as UTF-8.
defect-empty_file = This is not a rule pack. One is a YAML file that begins with a line such as "extends: gits".
defect-syntax = This is not valid YAML ({ $cause }). Check the indentation, and put quotes around text with a colon or a brace.
defect-tab = YAML is indented with spaces, and this line has a tab.
defect-yaml_tag = A pack is plain data, and has no YAML tags such as { $word }. Put quotes around text that begins with "!".
defect-too_complex = It is nested too deeply, or too large once its aliases are written out.
defect-duplicate_key = “{ $word }” is already on line { $first }.
defect-newer_format = Format { $word } is from a newer ghostdice. Upgrade this one.
defect-wrong_type =
    { $wanted ->
        [mapping] This needs fields, each as "name: value".
        [dice] This needs dice or a number, such as d8, 2d6+1 or 3.
        [number] This needs a whole number.
        [truth] This needs true or false.
       *[text] This needs some text.
    }
defect-unknown_field = There is no field “{ $word }” here. Try: { $known }. If it is part of a sentence, put the sentence in quotes.
defect-missing = “{ $word }” is missing.
defect-not_one_of = “{ $word }” is not known here. Try: { $known }.
defect-bad_language = “{ $word }” is not a language code such as ko or en. Put quotes around text with a comma, a colon or a brace.
defect-bad_id = The id “{ $word }” must be at most 40 letters, digits and underscores. Spaces belong in its name.
defect-bad_gap = { $word } stands for nothing. A sentence may hold {"{who}"} and {"{target}"}.
defect-unprintable = The character { $code } cannot be shown. If this is not a text file, send one that is.
defect-too_long = This may be { $most } characters long at most.
defect-out_of_range = The number must be from { $least } to { $most }.
defect-count = The list must have from { $least } to { $most } entries.
defect-bad_dice = A formula has from 1 to { $dice } dice of at most { $sides } sides, and numbers up to { $number }.
defect-bad_roll = A move is rolled with at least one die, and with at most { $most } sides on all its dice together.
defect-bad_name = The name “{ $word }” needs a letter or a digit, and only one line.
defect-name_taken = “{ $word }” already stands for { $other }.
defect-reserved = I use “{ $word }” myself. Pick another.
defect-repeated = “{ $word }” is in the list twice.
defect-clash = This cannot go with “{ $other }”.

misplaced-not_whole = To change only a part of the rules, begin with "extends: gits". A whole pack needs "rolling" and every other section.
misplaced-no_hold_given = Hold buys these, but no result gives hold.
misplaced-hold_buys_nothing = This gives hold, but the move lists nothing for hold to buy.
misplaced-hold_buys_hold = Hold cannot buy more hold.
misplaced-death_needs_status = Each result of the death move must begin with a "status" effect.
misplaced-in_death = The death move can only set a status, give a debility, tick a clock or offer a choice.
misplaced-too_many = One result or option has 8 effects at most.
misplaced-too_deep = Choices may be nested three deep at most.
misplaced-picks_not_last = A choice of several picks must come last, or what follows would happen for each pick.
misplaced-intercept = Only hold can buy "intercept", and as its option's only effect.
misplaced-impair = Only hold can buy "impair".
misplaced-ammo = "use" with no mark spends a weapon's ammo, so it belongs in a result of a move with "attack".
misplaced-counterattack = "suffer" with no amount is the enemy's damage, and belongs in an optional choice.
misplaced-out = Only NPCs are "out".
