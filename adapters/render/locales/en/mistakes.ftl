## What is wrong with the way a command was typed. `$word` is the sender's own text.

mistake-nearest = Did you mean “{ $name }”?

mistake-not_a_command = That is not one of my commands.
mistake-missing =
    { $what ->
        [item] Say which piece of gear.
        [setting] Say what to change, and to what.
        [amendment] Say what to change: a bonus with its sign, a move or a stat.
        [dice] The dice are missing.
        [amount] Say how much, as a number or dice.
        [number] A number is missing.
        [debility] Say which debility.
        [range] Say which range.
        [move] Say which move.
        [stat] Say which stat.
        [status] Say which status.
        [figure] Name a character or an NPC.
        [character] Name a character.
        [clock] Name a clock.
        [name] A name is missing.
        [text] The words that should follow are missing.
        [time] The time is unfinished.
       *[other] The command is unfinished.
    }
mistake-unknown =
    { $what ->
        [item] Nobody carries anything called “{ $word }”.
        [setting] “{ $word }” is not something that can be set.
        [dice] I cannot read “{ $word }” as dice.
        [amount] I need a number or dice, with no sign, where it says “{ $word }”.
        [number] I need a whole number, with no sign, where it says “{ $word }”.
        [debility] There is no debility called “{ $word }”.
        [range] There is no range called “{ $word }”.
        [option] Hold buys nothing called “{ $word }”.
        [move] There is no move called “{ $word }” to use here.
        [stat] There is no stat called “{ $word }”.
        [status] There is no status called “{ $word }”.
        [class] There is no class called “{ $word }”. If it is part of the name, put the whole name in quotes.
        [figure] There is no character or NPC called “{ $word }”.
        [character] There is no player character called “{ $word }”.
        [clock] There is no clock called “{ $word }”.
        [topic] The rules have no page on “{ $word }”.
        [command] There is no command called “{ $word }”.
        [mode] There is no mode called “{ $word }”. Pick natural, confirm, explicit or off.
        [language] I do not speak “{ $word }”.
        [switch] Say on or off, not “{ $word }”.
        [keeping] Say month, keep or off, not “{ $word }”.
        [time] I cannot read “{ $word }” as an interval, hours or a time zone.
       *[other] I cannot read “{ $word }” here.
    }
mistake-unexpected = I do not know what to do with “{ $word }” here.
mistake-repeated = “{ $word }” gives again something that the command already has. Keep only one.
mistake-too_involved = That is too much for one command. Send it in smaller parts.
mistake-whose = Say which character this is for.
mistake-nobody = There are no characters in the game yet.
mistake-not_carried = { $who } does not carry “{ $word }”.
mistake-not_an_option = Hold from { $move } does not buy “{ $word }”.
mistake-bad_dice = “{ $word }” looks like part of the sum, and I cannot work it out there, so I rolled nothing. The whole sum comes first. If it is a label, put # before the label.
mistake-bad_goal = I cannot make the comparison “{ $word }”. Compare with a whole number, as in 2d6>=7.
mistake-dice_on_roll = A bonus on rolls is a plain number. For { $word } on damage, add the word “damage”.
mistake-score_count = This game has { $wanted } scores, and I count { $given }. Put a name with a number in quotes.
mistake-move_as_dice = “{ $word }” is a move, and needs no command. Send only its name: `{ $word }`
mistake-reserved_name = “{ $word }” already means every character. Pick another name.
mistake-no_npcs = There are no NPCs in the scene, and here “all” means no character.

## What is wrong with a move written in chat.

mistake-flawed_move = Line { $line }: { $cause }
mistake-in_move =
    Line { $line }: { $why ->
        [only_a_name] There is no move of that name. To write one, give its trigger and results below the name, or after a |.
        [no_name] The first line is the move's name.
        [no_trigger] Say when the move triggers, on the line below its name.
        [no_result] Say what happens after the trigger: a roll with its results, or a sentence.
        [result_with_roll] A move that is rolled has a result for each tier, instead of this one.
        [no_stat] Say what is rolled, as in “roll +INT” or “roll with no stat”.
        [unknown_stat] There is no stat called “{ $word }”.
        [no_tier] Say what happens on a { $word }.
        [odd_tier] This game has no tier “{ $word }”. Its tiers are { $tiers }.
        [empty_tier] Nothing follows this heading.
        [no_list] There is nothing to pick from. List the options below, each after a dash.
        [picks] I cannot pick { $picks } from a list of { $count }.
        [empty_option] This option has no name.
        [hold_buys_nothing] This gives hold. Add “spend hold to:”, and list what it buys, each after a dash.
       *[wordless_example] I find no word to listen for in “{ $word }”.
    }
