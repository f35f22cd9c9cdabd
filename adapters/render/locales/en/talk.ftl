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
