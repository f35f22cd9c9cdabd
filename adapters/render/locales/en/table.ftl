## Arriving, and when things go wrong.

welcome =
    👻 I am ghostdice, a referee for the Ghost in the Shell RPG. Just talk, and I roll when a move triggers.
    The GM opens a campaign here with `/start en`. To join this room to a campaign elsewhere, send `/link` over there.
welcome-private =
    👻 I am ghostdice, a referee for the Ghost in the Shell RPG. Add me to a group and send `/start en` there.
    Once you are in a campaign you can see your `/sheet` here, and a GM can prepare enemies with `/npc`. To try me alone, send `/start en` here.
private-hint = Here you can use `/sheet`, `/party`, `/recap`, `/find`, `/note`, `/odds`, `/rules` and `/secret`, and a GM can prepare enemies with `/npc`. Send a result's number, such as #12, to read its secret. Play happens in the campaign's room.
back = 👻 The campaign is just as you left it. Play on.
deaf =
    ⚠️ Privacy mode is on, so I hear only replies to me and commands picked from my menu.
    Make me an admin of this group. Or have my operator set `setprivacy` to Disable in BotFather, then remove me and add me again.
failed = ⚠️ Something went wrong with that message, and nothing changed. If it keeps happening, tell the bot's operator.
unreadable-data = ⚠️ I cannot read this campaign: its data is damaged, or from a newer version. Nothing was erased. Ask the bot's operator to look at the log.
unplayable = ⚠️ The store cannot take this campaign's play, so that message was neither played nor stored. Ask the bot's operator to look at the log.
unheard = Until this is mended, nothing said here is played or stored, and I will not say so for every line. Send your moves again afterwards.
unshowable = ⚠️ One result could not be shown, though it is on record. `/party` shows how things stand.

## What every room is told.

news-started =
    👻 A campaign begins, with { $name } as GM. What you say here is kept for recaps and replays (`/story`).
    Press Join to make a character, or give them a name of their own: `/join Mika`.
    ▸ Then just talk. The GM: “A guard steps out.” A player: “I punch the guard.” `/help` has more.
    SHA-256 of the dice seed: { $commitment }
news-linked =
    🔗 The room “{ $title }” is linked. Every room sees one game's results{ $relay ->
        [on] , and the others' talk.
       *[off] .
    } { $keeping ->
        [keep] Talk is kept for good.
        [off] Talk is not stored.
       *[month] Talk is stored for a month.
    }
    `/lang en` or `/lang ko` sets a room's language. If you already play in another room, send `/iam` and your name there to join your accounts.
news-unlinked = 🔗 The room “{ $title }” is no longer linked.
news-gm_added = { $name } is now a GM.
news-gm_removed = { $name } is no longer a GM.
news-accounts_joined = { $name }'s accounts are now one player.
news-away = { $name } is away until they play again. Calls to everyone pass them over, and the GM can play them with `/as`.
news-back = { $name } is back. `/recap` shows what they missed.
news-mode =
    { $mode ->
        [trust] Trust mode: when I am in doubt, the player may answer as well as the GM, who can take it back with one press.
        [confirm] Confirm mode: the GM approves every move.
        [explicit] Explicit mode: only moves called by name are rolled.
        [off] On a break: I answer commands, and neither read nor store your talk. `/mode natural` resumes.
       *[natural] Natural mode: I roll what is clear, and ask the GM when in doubt.
    }
news-relay =
    { $relay ->
        [on] Linked rooms see each other's talk, and the results.
       *[off] Linked rooms see the results, but not each other's talk, except where a question to the GM quotes it.
    }
news-keeping =
    { $keeping ->
        [keep] What you say is kept for good.
        [off] What you say is not stored, and what was stored is erased. Linked rooms and recaps get only the results. A question to the GM still quotes, and keeps, the words in doubt.
       *[month] What you say is stored for a month.
    }
news-term_lifted = 📚 What you say here is now kept while the campaign lasts, and no longer erased after a month. The GM can go back to a month with `/story month`, or store nothing with `/story off`.
news-reminders =
    { $state ->
        [off] Reminders are off.
       *[other]
            I remind whoever the table is waiting for every { $unit ->
                [hours] { $hours } h
                [minutes] { $minutes } min
               *[both] { $hours } h { $minutes } min
            }, three times at most for one thing.{ $state ->
                [quiet] {" "}Quiet hours: { $quiet }
               *[always] {""}
            }
    }
news-taught =
    { $has-move ->
        [yes] 💡 In this campaign, “{ $wording }” means { $move }.
       *[no] 💡 In this campaign, “{ $wording }” means nothing.
    }
news-forgotten = 💡 I have forgotten the lesson on “{ $wording }”.

## Answers to the table's commands.

gms =
    GM: { $names }
    For the operator · room { $room } · your account { $account }
link-code =
    Add me to the other room, and send this there:
    `/link { $code }`
    The code works once, within { $minutes } minutes. The GM then confirms here.
link-asked = I have asked. This room joins once the GM confirms in the campaign's room.
room-unlinked = This room is no longer linked. The campaign goes on in its other rooms.
room-exposed = ⚠️ This room is encrypted now, but it is linked to an open one, which shows its results and, unless the GM sends `/relay off`, its talk.
pending-withheld = What was said before this room was linked is not quoted here.
room-language = I answer in English in this room.
room-out-of-character =
    { $state ->
        [on] This room is out of character. Commands work, but I neither read the talk nor post the other rooms' results here.
       *[off] This room is for play.
    }
room-listed =
    { $place }. { $title } · { $platform } · { $language }{ $kind ->
        [ooc] {" "}· out of character
       *[play] {""}
    }
lessons =
    { $count ->
        [0] I have had no lessons. Give me one, such as `/teach ventilate shoot`
       *[other] Lessons (`/forget` removes one)
    }
lesson =
    • { $wording } → { $has-move ->
        [yes] { $move }
       *[no] no move
    }
recap =
    { $count ->
        [0] Nothing has happened since you last spoke.
       *[other]
            📜 Since you last spoke{ $left_out ->
                [0] {""}
               *[other] {" "}(the first { $left_out } left out)
            }
    }

## Help, rules and odds.

help-for-stranger = 👻 This room has no campaign yet. The GM opens one with `/start en`.
help-for-newcomer =
    👻 First make a character. Give only a name, as in `/join Mika`, and pick the rest.
    From then on, just say what you do. `/rules` explains the game.
help-for-player =
    👻 Just say what you do, and I roll when a move triggers.
    Describe it (“I punch the guard”) or name it (“defy danger +dex”).
    I skip anything ((in double brackets)).
help-for-gm =
    👻 Your narration triggers nothing. When a player's words are in doubt, I ask you.
    Keep the books in sentences: “Ren takes 1d6 damage”, “Ren heals 4”, “Ren takes +1 forward”.
    To call a roll, say “Ren, roll defy danger +dex”, or reply to a player with a move's name.
help-more = For one command in full: `/help gear`
help-group-character = Character
help-group-gear = Gear
help-group-rolling = Rolls
help-group-harm = Harm
help-group-bonuses = Bonuses
help-group-scene = Scene
help-group-table = Table
help-group-rooms = Rooms

rules =
    Moves: { $moves }
    Also: { $topics }, classes, enemies, prices
    To read one: `/rules defend`
rules-miss = Gain { $xp } XP. The GM says what happens.
rules-stat-by-mark = With a { $mark } weapon, roll +{ $stat }.
rules-class = { $name } · base HP { $base } · damage { $damage }
rules-enemy = • { $name } · HP { $hp } · armor { $armor } · { $damage }
rules-sources = From: { $sources }
source-rulebook = the rulebook
source-starter_guide = the starter guide
source-dungeon_world = Dungeon World's defaults
source-house = our house rules

odds-heading =
    📊 { $who } odds{ $table ->
        [yes] {" "}(strong / weak / miss)
       *[no] {""}
    }
odds = strong hit { $strong } · weak hit { $weak } · miss { $miss }
odds-row = { $move }: { $strong } / { $weak } / { $miss }
odds-unrolled = { $move } is not rolled.
