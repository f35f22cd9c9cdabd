## In the chat.

replay-coming =
    📖 Writing the replay.{ $keeping ->
        [month] {" "}Talk is stored for a month; the GM can keep it for good with `/story keep`.
       *[other] {""}
    }{ $more ->
        [yes] {" "}For a copy with the secrets, send `/replay` to me in a private chat.
       *[no] {""}
    }
replay-busy = 📖 A replay of this campaign is being written. Ask again in a moment.

## The cover.

replay-of = { $game } replay
replay-facts =
    { $days }{ $scenes ->
        [0] {""}
        [one] {" "}· 1 scene
       *[other] {" "}· { $scenes } scenes
    } · { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }
replay-secrets = 🔒 This is the GM's copy. It holds secret rolls, secret notes and the NPCs' numbers, so mind whom you show it to.
replay-linked = This replay begins where its room joined the campaign.
replay-story-off = Talk is not stored in this campaign, so only the results are here. The GM can keep it from now on with `/story keep`.
replay-story-lost = Some of the talk has expired or was not stored, and only the results remain of those parts. With `/story keep`, the GM keeps the rest for good.
replay-hide-asides = Hide out-of-character talk
replay-contents = Contents

## The story.

replay-opening = Prologue
replay-part = Session { $number }
replay-continued = { $title } (continued)
replay-scene = Scene { $number }
replay-untitled = Untitled
replay-amended = Amended
replay-undone = Undone
replay-overridden = Changed by #{ $by }

## The party.

replay-party = The party
replay-level = Level { $level } · XP { $xp }
replay-health = lowest { $least } · now { $now }
replay-luck = Luck
replay-luck-summary = dice average { $average } · expected { $fair }
replay-charts = The charts run from the first result to the last. Luck climbs when a move's dice come up above their average, and falls when they come up below it.
replay-bonds = Bonds
replay-made-by = Recorded by ghostdice.

## The appendix.

replay-journal = Journal
replay-npcs = People met
replay-discoveries = Questions and answers
replay-notes = Clues and notes
