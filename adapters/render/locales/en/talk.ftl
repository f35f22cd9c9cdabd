## Questions to the books

lookup-xp = level { $level } · XP { $xp }/{ $cost }
lookup-ammo = { $item }: ammo { $left }
lookup-no-ammo = nothing that counts ammo
lookup-no-hold = no hold
lookup-no-gear = no gear
lookup-no-debilities = no debilities
lookup-no-bonuses = no bonuses
lookup-no-bonds = no bonds

## Hints, each given once to a person

hint-command = I have no command by that name. Did you mean `/{ $command }`?
hint-join = That sounds like a move, but you have no character yet. Make one with `/join` and a name.

## Standing orders

prompt-order = ❓ { $who } was waiting for this.
doubt-standing_order = They said what they would do if it happened.

## What a table has learnt

prompt-hands_free = 💡 GM, you keep confirming { $move }. Shall I roll it without asking whenever it is likely?
tuning = What I have learnt from the GM's answers
tuning-fewer = • { $move }: I ask only when I am fairly sure.
tuning-hands-free = • { $move }: I roll without asking when it is likely.
tuning-reset = `/tuning reset` makes me forget all of this.
tuning-none = I ask and roll at this table as I do at any other.
tuning-fewer-of-all = • I ask less about every move than at other tables.

refused-which_question = That fits more than one question in this message. Press a button, or reply with its number.
