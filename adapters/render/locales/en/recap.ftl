## Asked for.

recap-scene =
    📜 { $numbered ->
        [yes] Scene { $number }
       *[no] The story so far
    }
recap-evening = 📜 Session { $number }
recap-days =
    📜 { $number ->
        [one] The last 24 hours
       *[other] The last { $number } days
    }
recap-cut = This is only the end of it. `/replay` has it all.
recap-empty = There is nothing to tell.

## Told unasked.

previously-evening = 📜 Previously
previously-back = 📜 While { $name } was away
previously-new = 📜 The story so far, for { $name }

## Within either.

recap-earlier-scenes =
    { $count ->
        [one] One earlier scene is
       *[other] { $count } earlier scenes are
    } left out. Ask for any by its number: `/recap scene 1`
recap-discovery = 💡 { $move } · { $who }
recap-more-clues = Clues left out: { $count }. `/note` shows the journal.
recap-debt = 🧾 { $who } still owes: { $what }

## Refusals.

refused-no_such_scene =
    I know of no such scene.{ $count ->
        [0] {" "}The GM begins one with `/scene`.
       *[other] {" "}Give words from its title, or a number up to { $count }: `/recap scene { $count }`
    }
refused-no_such_evening = I know of no such session. This room's first is number { $first }, and its latest is number { $last }.
