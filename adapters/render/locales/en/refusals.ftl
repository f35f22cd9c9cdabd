for-example = For example:
# The two characters and the NPC of the examples. A refusal puts the table's own in their place.
cast-of-examples = Yuna Ren guard

## The engine's refusals.

refused-gm_only = Only a GM can do that.
refused-not_your_character = { $name } is another player's character.
refused-no_character = You have no character yet. Make one with `/join Mika`, or any name.
refused-gone = What that was about is no longer in the game.
refused-not_a_character = { $name } is an NPC, and this is for player characters.
refused-not_an_npc = { $name } is a player character, and this is for NPCs.
refused-not_active = { $name } is { $status }, and cannot act.
refused-out_of_range = { $value } is out of range. It must be from { $least } to { $most }.
refused-too_long = That is too long: { $length } characters, where { $most } is the most.
refused-too_many =
    { $what ->
        [terms] A formula can have { $most } terms at most.
        [assets] A sheet holds { $most } things at most.
        [prompts] { $most } questions are open. Answer some from `/pending`, or clear them with `/scene`.
        [characters] A campaign can have { $most } characters at most.
        [npcs] There can be { $most } NPCs at most.
        [enemy_moves] An NPC can have { $most } moves at most.
        [clocks] There can be { $most } clocks at most.
        [players] A campaign can have { $most } players at most.
        [rooms] A campaign can have { $most } rooms at most.
       *[lessons] I can learn { $most } wordings at most.
    }
refused-too_many_dice = I roll { $most } dice at most at a time.
refused-bad_sides = A die has from 1 to { $most } sides.
refused-name_taken = The name { $name } is taken.
refused-already_joined = You already play { $name }. `/join` and another name makes a second character, and `/retire` makes room for a new one.
refused-scores_missing = Some scores are missing: { $stats }
refused-npc_needs_hp = Give { $name } its HP. `/rules enemies` lists the ones that need none.
refused-no_damage = { $name } has no damage die. Give the damage yourself.
refused-no_such_clock = There is no clock called { $name }. Make it first, with its size.
refused-no_ally = There is no other player character to do that to.
refused-not_on_self = That takes someone other than yourself.
refused-already_carried = { $name } already carries a { $item } with other tags.
refused-used_up = The { $item } is used up.
refused-no_hold = { $name } has no hold for that. Hold buys only its own move's options.
refused-hold_elsewhere = That hold is on { $target } alone.
refused-no_blow = There is no damage that can be stopped that way.
refused-no_such_debility = { $name } has no such debility to clear.
refused-empty_bonus = A bonus of 0 would do nothing.
refused-nothing_to_end = { $name } has nothing like that. `/sheet` shows what there is.
refused-needs_revival = { $name } must be brought back first, with `/revive`.
refused-cannot_revive = { $name } is { $status }, which is not for reviving. `/set` changes any status.
refused-not_enough_xp = { $name } has { $xp } XP, and the next level costs { $cost }.
refused-score_at_most = { $stat } is at { $most }, and goes no higher. Send `/levelup` alone to pick another.
refused-not_enough_points = { $name } has { $points } of those points, and that costs { $cost }.
refused-bonds_full = All { $most } bond slots are full. You can resolve one when a session ends.
refused-no_such_bond = You have no bond with { $name }.
refused-cannot_resolve_now = You can resolve one bond after the GM ends a session, and before the next scene.
refused-prompt_closed = That question is already closed.
refused-not_your_prompt = That is for { $name } to answer.
refused-gm_answers = That is for the GM to answer.
refused-no_such_choice = That choice is not open.
refused-no_such_result = There is no result #{ $number }.
refused-nothing_to_undo = There is no result to take back or amend.
refused-already_undone = #{ $number } has been undone already.
refused-too_old = Only the last { $most } results can be reached. Put it right with `/set`.
refused-cannot_rebook = #{ $number } cannot be put right that way. Say "undo that", and tell it again.
refused-not_a_roll = #{ $number } is not a roll that can be amended that way.
refused-not_their_weapon = { $name } has no { $item } that serves for { $move }.
refused-cannot_recast = { $move } needs a stat or an ally. Name the stat too, or undo the roll and declare it again.
refused-already_spent = What that result gave { $name } has been spent or changed since. Undo the later results first.
refused-status_changed = #{ $number } has changed { $name }'s status since. Undo that first.
refused-built_upon = #{ $number } has changed that damage. Undo that first.

## The table's refusals.

refused-anonymous = I cannot tell who an anonymous admin or a channel is. Please use your own account.
refused-too_fast = That is more than { $most } messages in a minute. I ignore this one, and the rest of yours until the next minute.
refused-no_campaign = This room has no campaign yet. The GM opens one with `/start en`.
refused-not_playing = This chat serves the campaign in which you are a GM or have a character. Say something in its room first.
refused-already_started = This room has a campaign already. `/party` shows it.
refused-not_in_private = Please use that command in the campaign's room.
refused-foreign_button = That button does not belong to this room's campaign.
refused-not_your_secret = That secret is not for you.
refused-bad_code = That code is unknown, used or expired. The GM gets a new one with `/link` in the campaign's room.
refused-already_linked = This room belongs to a campaign already. Send the code in the room that is to join.
refused-link_withdrawn = That room has joined a campaign in the meantime.
refused-last_room = A campaign's last room cannot be unlinked. For a break, use `/mode off`.
refused-unknown_person = I know nobody called { $name }. Give their character's name, or send this as a reply to them.
refused-ambiguous_person = Several people are called { $name }. Give their character's name, or send this as a reply to them.
refused-last_gm = A campaign needs a GM. Appoint another first.
refused-already_you = That is you already.
refused-both_have_characters = Both accounts have a character. They can be joined once the GM uses `/remove` on one.
refused-unknown_zone = I know no time zone called { $zone }. Write it like Asia/Seoul.
refused-no_move_found = I see no move in that. Give the move's name.
refused-nothing_to_close = There is no question to close.
refused-unteachable = I find no word to learn in “{ $wording }”.
refused-no_such_lesson = I have had no lesson on “{ $wording }”. `/teach` lists them.
refused-reply_has_no_result = The message that you replied to has no numbered result.
