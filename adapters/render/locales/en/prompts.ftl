## The GM is asked whether a move triggers, and told why.

prompt-doubt =
    ❓ { $who }: “{ $quote }”
    { $for ->
        [author] { $who } or the GM,
       *[gm] GM,
    } { $picks ->
        [1] which move is it?
       *[other] press each move that triggers.
    }
doubt-confirm = In this mode the GM approves every move.
doubt-which_attack = It could be close up or at range.
doubt-which_move = More than one move fits.
doubt-several_acts = The post holds several actions.
doubt-unclear_trigger = Whether the situation meets the trigger is a matter of judgement.
doubt-unclear_act = It is not clear that they are doing it now.
doubt-permission = They ask whether they may.
doubt-wrong_stat = The stat that they named is not this move's.
doubt-follow_up = It sounds like their last move again.
doubt-paraphrase = I don't know the wording, but it sounds like a move.
doubt-too_tough = { $target } is heavy, so bare hands may do nothing.
doubt-out_of_reach = { $target } is at { $range } range, which the weapon does not fit.
doubt-no_weapon = The sheet has no weapon for this attack.
doubt-other_weapon = The sheet has no “{ $item }”.
doubt-no_ammo = The { $item } is out of ammo.
doubt-covered = With the { $item } there may be no danger.
prompt-which_move =
    ❓ { $for ->
        [author] { $who } or the GM, pick the move.
       *[gm] GM, pick the move for { $who }.
    }
prompt-take_back = { $who } said that this move triggers. The GM may take it back.

## Choices within a move.

prompt-call =
    🎯 { $who }, roll { $move }{ $has-stat ->
        [yes] {" "}+{ $stat }
       *[no] {""}
    }{ $modifiers }.
edge-advantage = with advantage
edge-disadvantage = with disadvantage
prompt-stat = { $who }, which stat do you use for { $move }?
prompt-target = { $who }, who is the target of { $move }?
prompt-victim = { $who } or the GM, I know no “{ $quote }” here. If it is one of these, press to deal the { $amount }.
prompt-friendly_fire = GM, does { $target } take the { $amount } from { $who }?
prompt-ally = { $who }, { $move }: whom?
prompt-option =
    { $for ->
        [gm] GM,
       *[player] { $who },
    } pick { $picks ->
        [1] one
       *[other] { $picks }
    }.
prompt-offer = For the GM, after { $who }'s { $move }
prompt-claim = { $who }, take your { $amount } from { $move } if this acts on an answer.
prompt-intercept = { $who }, you may spend hold on this.
prompt-spend = { $who }, what do you spend your hold on?
prompt-debility = { $who }, which debility does { $target } take?
prompt-cure =
    { $has-days ->
        [yes] { $who }, clear one debility for each { $days } days that you rest.
       *[no] { $who }, pick { $picks } to clear.
    }

## A player's requests.

prompt-undo = { $who } asks to undo #{ $number }. GM, undo it?
prompt-amend = { $who } asks to amend #{ $number }: { $change }. GM, amend it?

## Making and growing a character.

prompt-class = Pick a class for { $who }. The die is its damage.
prompt-scores =
    How do you want { $who }'s scores?
    Suggested: { $scores }
prompt-assign = { $who }, which stat gets the { $score }?
prompt-kit = { $who }, pick a starting kit.
prompt-bond_with = { $who }, who is your first bond with?
prompt-bond_text = { $who }, what is { $target } to you? Or say “`New bond:`” and write your own.
prompt-which_bond = { $who }, which bond do you resolve?
prompt-resolve =
    { $name } would resolve a bond: “{ $text }”
    { $who }, do you agree?
prompt-level_up = { $who }, which score goes up by 1?
prompt-questions = GM, press each that was true of this session. Each gives everyone XP.

## The table's own affairs.

prompt-link =
    🔗 { $name } asks to link the { $platform } room “{ $title }” to this campaign.
    { $exposes ->
        [yes] ⚠️ That joins an encrypted room to an open one, which will show the encrypted room's talk and results. `/relay off` holds back the talk. GM, link it all the same?
       *[no] GM, link it?
    }
prompt-identity = { $who }, is { $name } ({ $account }) you? If so, the two accounts become one player, with one character and the same rights.
prompt-lesson =
    💡 You have given “{ $wording }” the same answer three times. GM, shall I { $has-move ->
        [yes] read it as { $move } from now on, without asking?
       *[no] let it pass from now on?
    }

## Choices that are not the rule pack's, and the words that may be typed for them.

choice-none = No move
choice-other = Another move
choice-elsewhere = Something else
choice-roll = 🎲 Roll
choice-yes = Yes
choice-no = No
choice-undo = ↩️ Take it back
choice-join = Join
choice-skip = Skip
choice-done = That's all
choice-claim = Take { $amount }
choice-no_class = No class
choice-suggested = As suggested
choice-by_hand = Assign them myself

ending-answered = ✔ settled
ending-dismissed = ✖ closed by the GM
ending-lapsed = (no longer open)
prompt-closed = The question is closed.
