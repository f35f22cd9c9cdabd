## Results.

outcome-strong = strong hit
outcome-weak = weak hit
outcome-miss = miss
miss = GM: what happens to { $who }?
weapon-hint = Hint: { $weapon } ({ $tags })
amended = Amended
undone = Undone
chose = { $who } · { $choice }
secret-button = 🔒 Peek

## The parts of a sum.

part-forward = forward
part-ongoing = ongoing
part-bonds = bonds
part-typed = typed
part-amended = amended
part-extra = adjustment
part-level = level

## Damage and healing.

damage = Damage { $sum } · { $who } { $health }
damage-shown = Damage { $sum }
damage-halved = { $sum } → halved { $half }
damage-armor =
    { $how ->
        [ignored] { $sum } (ignores armor { $armor })
        [pierced] { $sum } − armor { $armor } + piercing { $piercing }
       *[whole] { $sum } − armor { $armor }
    }
healed =
    { $capped ->
        [yes] Healed { $sum } · { $who } { $health } (full)
       *[no] Healed { $sum } · { $who } { $health }
    }
shown = { $who } { $health }
returned = { $who } is back · { $health }
how-to-revive = GM: `/revive`, the name and any price brings them back.
status =
    { $state ->
        [active] { $who } is back in action.
       *[other] { $who } is { $status }.
    }

## Changes to a sheet.

changed = { $who } { $what } { $old } → { $new }
renamed = { $old } is now called { $new }.
range = { $who } · range: { $range }
gauge-hp = HP
gauge-max_hp = max HP
gauge-base_hp = base HP
gauge-armor = armor
gauge-damage = damage
gauge-xp = XP
gauge-level = level
gauge-tech_points = tech points
gauge-tactical_points = tactical points
level-within-reach = ⭐ { $who } can level up. Say “`I level up`”.

gained-item = { $who }'s gear + { $what }
lost-item = { $who }'s gear − { $what }
gained-bonus = { $who }: { $what }
lost-bonus = { $who } loses { $what }
gained-hold = { $who }: { $what }
lost-hold = { $who } loses { $what }
gained-debility = { $who }'s debility: { $what }
lost-debility = { $who } is rid of { $what }
gained-bond = { $who }'s bond: { $what }
lost-bond = { $who } loses a bond: { $what }
gained-debt = { $who } owes: { $what }
lost-debt = { $who } no longer owes: { $what }
counted-ammo = { $who }'s { $what } · ammo { $left }
counted-uses =
    { $who }'s { $what } · { $left ->
        [one] 1 use left
       *[other] { $left } uses left
    }
counted-hold = { $who }'s { $what } hold: { $left } left

tag = { $tag } { $value }
tag-counted = { $tag } { $value }
hold = { $move } hold { $amount }
hold-options = Say “`I spend a hold`” for: { $options }
bonus-forward =
    { $amount } { $on ->
        [damage] on the next damage
       *[roll] forward
    }{ $scoped ->
        [yes] {" "}to { $move }
       *[no] {""}
    }
bonus-ongoing =
    { $amount } { $on ->
        [damage] damage ongoing
       *[roll] ongoing
    }{ $scoped ->
        [yes] {" "}to { $move }
       *[no] {""}
    }
bonus-claimed = { $amount } on one roll that acts on an answer
until-hurt = until taking damage
until-stops = until { $move } ends
until-label = until { $label }

note-appeared = 👤 Enter { $who }
note-departed = Gone: { $who }
note-secret_roll = { $who } rolled in secret.
note-beyond_healing = { $who } is { $status }, and healing does nothing.
note-already_debilitated = { $who } already has { $debility }. A debility does not stack.
note-already_boosted = { $who } already has a bonus from { $move }, which does not stack.
note-used = { $who } uses { $item }.
note-gave = { $who } hands { $item } to { $target }.
note-levelled_up = ⭐ { $who } levels up!
note-resolved =
    { $who } resolves a bond with { $target }: “{ $text }”
    Say “`New bond:`” and write another: a person, something from this game, how you feel about it, and what you will do.
note-unchanged = { $who }: nothing changed.
note-set_by_hand = { $who } · set by the GM
note-ready = { $who } is ready! From here on, just say what you do. When others join, say “`New bond:`” and write one.
prepared = { $name } is prepared. In the game's room, `/npc` and the name brings it on.

## Scenes, clocks and the end of a game session.

scene =
    { $titled ->
        [yes] 🎬 Scene: { $title }
       *[no] 🎬 A new scene
    }
clock =
    ⏱ { $name } { $face } { $filled }/{ $size }{ $full ->
        [yes] {" "}· time is up!
       *[no] {""}
    }
clock-removed = ⏱ The clock { $name } is gone.
session-ended = End of session { $number }
session-tally =
    • { $who }: XP { $earned } (now { $xp }){ $levels ->
        [0] {""}
       *[other] , level +{ $levels }
    }, { $bonds ->
        [0] no bonds
        [one] 1 bond
       *[other] { $bonds } bonds
    }{ $ready ->
        [yes] , can level up
       *[no] {""}
    }
session-debt = {"  "}Still owes: { $text }
session-bonds = Each of you may resolve one bond. Say “`I resolve my bond with`” and the other's name.

## Sheets.

joined = { $who } joins
sheet-vitals = HP { $hp } · armor { $armor } · damage { $damage }
sheet-level =
    Level { $level } · XP { $xp }/{ $cost }{ $ready ->
        [yes] {" "}· can level up
       *[no] {""}
    }
sheet-points = Tech points { $tech } · tactical points { $tactical }
sheet-debility = Debilities
sheet-bonus = Bonuses
sheet-hold = Hold
sheet-item = Gear
sheet-bond = Bonds
sheet-debt = Owes
sheet-no-bond = No bond yet. Everyone needs at least one: say “`New bond:`” and write it.
npc-armor = armor { $armor }
no-npcs = There are no NPCs in this scene.
party =
    { $titled ->
        [yes] 📋 The party · { $scene }
       *[no] 📋 The party
    }
party-empty = Nobody yet. Make a character with `/join Mika`, or any name.
party-npcs = NPCs
party-away = away
party-prepared = Prepared:
