## Pausing

news-paused =
    ⏸ Someone has asked to pause the scene. Nobody needs to say who, or why.
    Talk it over, skip ahead with `/scene`, or take something back with `/undo`. What you say meanwhile stays out of recaps and replays. The GM goes on with `/pause off`.
news-resumed = ▶️ The scene goes on.
safety-passed-on = ⏸ The scene is paused. I have not said who asked.

## Lines and veils

news-boundary_added =
    🛡 { $kind ->
        [line] A line, to be kept out of the story
       *[veil] A veil, to be kept off stage
    }: { $what }
news-boundary_removed = 🛡 The GM has taken this off the lines and veils: { $what }
boundaries = 🛡 This table's lines and veils
boundary =
    { $number }. { $what } · { $kind ->
        [line] never in the story
       *[veil] only off stage
    }
boundaries-how = To add one or to stop a scene without giving your name, send me `/line`, `/veil` or `/pause` in a private chat.
boundaries-none = 🛡 This table has no lines or veils yet. `/line harm to animals` keeps something out of the story, and `/veil torture` keeps it off stage. Send either in a private chat, and nobody is told who asked.

## Refusals

refused-paused = ⏸ The scene is paused, so nothing is rolled or changed. The GM goes on with `/pause off`.
refused-not_paused = The scene is not paused.
refused-no_such_boundary = No line or veil has that number. `/line` lists them.
refused-boundaries_full = I keep { $most } lines and veils at most. The GM can take one off with `/line remove 1`.
