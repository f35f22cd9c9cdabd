## For each command: its names, a line for lists and menus, one working example, and what help says of it.
## Every name works in every room, and help shows the first.

names-join = join
summary-join = Make your character
example-join = `/join Mika`
usage-join =
    With only a name, buttons lead you through the rest.
    Or give the six scores: `/join Mika str 9 con 13 dex 16 int 15 wis 12 cha 8`
    Add a class, or your own base HP and damage die: `/join Mika sniper` or `/join Mika 9 13 16 15 12 8 base 8 d8`
    Put a name with spaces in quotes: `/join "Unit 7"`
    Join again for a second character, which acts when a sentence names it.

names-sheet = sheet
summary-sheet = Show a character sheet
example-sheet = `/sheet Ren`
usage-sheet =
    `/sheet` shows your own sheet.
    Name anyone else to see theirs, an NPC too: `/sheet Ren`, `/sheet guard`
    Write in your looks, drive, cyberbody or a link to a portrait: `/sheet drive Find who built me`

names-party = party
summary-party = Show the party, the NPCs and the clocks
example-party = `/party`
usage-party = `/party` shows how everyone is doing, who else is in the scene, and the clocks.

names-levelup = levelup, level up
summary-levelup = Spend XP on a level
example-levelup = `/levelup dex`
usage-levelup =
    A level costs XP and raises one score by 1.
    Name the score, as in `/levelup dex`, or send `/levelup` and pick it.

names-bond = bond
summary-bond = Write a bond with another character
example-bond = `/bond Ren Ren once took a bullet for me`
usage-bond =
    A bond is one sentence about another player's character. Name them, then write it: `/bond Ren I would follow Ren anywhere`
    If the sentence names them, it is enough: `/bond I do not trust Ren`

names-resolve = resolve
summary-resolve = Resolve a bond when a session ends
example-resolve = `/resolve Ren`
usage-resolve =
    After the GM ends the session, you may resolve one bond for XP, if the other player agrees: `/resolve Ren`
    Of several bonds with them, say which: `/resolve Ren 2`

names-gear = gear
summary-gear = Add or change a piece of gear
example-gear = `/gear carbine: near, piercing 1, ammo 3`
usage-gear =
    Write the name, a colon, and tags with commas between: `/gear carbine: near, far, +1 damage, ammo 3`
    Other tags: `/gear jacket: armor 1`, `/gear stim: heals 1d6, 2 uses`, `/gear rope: covers climbing`
    Gear from the rules needs only its name: `/gear shotgun`
    A count, or the name alone again, adds to what you carry: `/gear medkit x3`
    The same name with tags changes them, and a tag that I do not know is kept as a note. A GM may name the character first.

names-drop = drop
summary-drop = Take gear off your sheet
example-drop = `/drop pistol`
usage-drop = `/drop pistol` takes one off your sheet, and a number or “all” after it takes more. A GM may name the character first.

names-give = give
summary-give = Hand gear to another character
example-give = `/give pistol Ren`
usage-give =
    Name the gear and who gets it: `/give pistol to Ren`
    One is handed over, unless you give a number or “all”. It keeps its tags and what is left of its ammo and uses.

names-use = use
summary-use = Use a piece of gear
example-use = `/use medkit Ren`
usage-use =
    `/use medkit` spends one use on yourself.
    Name someone to use it on them: `/use medkit on Ren`

names-money = money
summary-money = See or change your money
example-money = `/money +200`
usage-money =
    `/money` shows what you have, and `/money +200` or `/money -50` changes it. A sum with no sign replaces it.
    Put a name after the sum to pay another character: `/money 50 to Ren`
    A GM may name the character, or “all”, first: `/money Yuna +1800`

names-approval = approval
summary-approval = Approve what players take
example-approval = `/approval on`
usage-approval = With `/approval on`, I ask you before a player gains gear or money. `/approval off` lets them write it down themselves.

names-roll = roll, r
summary-roll = Roll any dice
example-roll = `/roll 2d6+1 lucky find`
usage-roll =
    Add and take away dice and numbers, with a label if you like: `/roll 3d8+2-1d4 falling debris`
    Keep or drop dice: `/roll 4d6kh3`, `/roll 4d6-L`, `/roll b[2d8]+1`, `/roll d20 with advantage`
    Explode, multiply or add a note: `/roll 2d6!`, `/roll (2d6+6)*5`, `/roll 2d6+1[aid]`, `/roll 4dF`
    Roll several, or against a number: `/roll 3#2d6`, `/roll d20 attack, 2d6 damage`, `/roll 2d6>=7`
    `/roll` alone rolls the game's die, and `/roll +dex` adds your modifier.
    This makes no move. For a move, just say what your character does.

names-secret = secret
summary-secret = Roll for your eyes and the GM's only
example-secret = `/secret d20 is it a trap`
usage-secret =
    It takes the same dice as an open roll: `/secret 2d6 morale`
    Only you and the GM see the result.

names-spend = spend
summary-spend = Spend your hold
example-spend = `/spend`
usage-spend =
    `/spend` shows buttons for all that your hold can buy.
    Or name the move, the option and any target: `/spend defend opening Ren`, `/spend hack read data`

names-odds = odds
summary-odds = See the chances of a move
example-odds = `/odds shoot`
usage-odds =
    The exact chances, with your bonuses counted: `/odds shoot`
    Add a stat or a bonus, or ask about someone else: `/odds defy danger +dex +1`, `/odds Ren hack`

names-amend = amend
summary-amend = Settle a roll again on the same dice
example-amend = `/amend +1`
usage-amend =
    Add a forgotten bonus, or change the move, the stat, the target or the weapon: `/amend +1`, `/amend shoot`, `/amend +dex`, `/amend guard`
    It means the latest roll, the one that you reply to, or one by number: `/amend #1 -1`
    From a player, it is a request to the GM.

names-undo = undo
summary-undo = Take back a result
example-undo = `/undo`
usage-undo =
    `/undo` takes back the latest result, or the one that you reply to. `/undo #1` picks one by number.
    From a player, it is a request to the GM.

names-call = call
summary-call = Ask a player to roll a move
example-call = `/call Yuna defy danger +dex`
usage-call =
    The player gets a button to roll: `/call Yuna defy danger +dex`, `/call all discern`
    You can also just say `Yuna, roll defy danger +dex`, or reply to their message with the move's name.

names-as = as
summary-as = Act for an absent player
example-as = `/as Ren shoot`
usage-as =
    What follows the name is read as if that player had sent it: `/as Ren shoot`
    It may be a command: `/as Ren /use medkit`

names-close = close
summary-close = Cancel an open question
example-close = `/close`
usage-close =
    `/close` cancels the question that you reply to, or else the newest.
    `/close Ren` cancels the newest that waits for Ren.

names-damage = damage
summary-damage = Deal damage
example-damage = `/damage Yuna 1d6+1`
usage-damage =
    Armor is taken off for you: `/damage Yuna 1d6+1 piercing 1`, `/damage all 2 ignores armor`
    Name an attacker to deal their damage: `/damage Ren guard`, `/damage Ren guard +2`
    The dice can be any that a roll takes: `/damage Ren b[2d8]+1`, `/damage Ren d8 with advantage`
    You can also just say `Ren takes 3 damage`.

names-heal = heal
summary-heal = Restore HP
example-heal = `/heal Yuna 3`
usage-heal =
    Give a number or dice: `/heal Yuna 3`, `/heal all 1d6`
    You can also just say `Yuna heals 3`.

names-debility = debility
summary-debility = Give a debility
example-debility = `/debility Ren shaky`
usage-debility =
    Name the debility or its stat: `/debility Ren shaky`, `/debility Yuna int`
    `/rules debilities` lists them.

names-cure = cure
summary-cure = Clear a debility
example-cure = `/cure Ren shaky`
usage-cure = `/cure Ren shaky` clears that one, and `/cure Ren` clears them all.

names-revive = revive
summary-revive = Bring a fallen character back
example-revive = `/revive Ren`
usage-revive =
    `/revive Ren` brings Ren back.
    A price after the name stays on the sheet until it is paid: `/revive Ren one job for the clinic`

names-paid = paid
summary-paid = Strike off the price of a revival
example-paid = `/paid Ren`
usage-paid = `/paid Ren` strikes the first debt off Ren's sheet, and `/paid Ren 2` the second.

names-forward = forward
summary-forward = Give a bonus on the next roll
example-forward = `/forward Yuna +1`
usage-forward =
    It counts once: `/forward Yuna +1`, `/forward all -1`
    With a move, it waits for that move: `/forward Ren +2 hack`
    You can also just say `Ren takes +1 forward`.

names-ongoing = ongoing
summary-ongoing = Give a bonus that lasts
example-ongoing = `/ongoing Ren +1 shoot until dawn`
usage-ongoing =
    It counts on every roll, on one move, or on damage: `/ongoing Ren -1`, `/ongoing Ren +1 shoot`, `/ongoing Yuna +1d4 damage`
    Say what ends it: `/ongoing Ren +1 until damage`, `/ongoing Ren +1 until hack ends`, `/ongoing all -1 until dawn`
    An end in your own words is yours to call, with the end command.

names-end = end
summary-end = End a bonus or hold
example-end = `/end Ren dawn`
usage-end =
    Name the bonus by its end, its tech or its move: `/end Ren dawn`, `/end Ren hack`
    `/end Ren` ends all of Ren's bonuses except techs.

names-tech = tech
summary-tech = Grant a tech for points
example-tech = `/tech Yuna Steady Aim: +1 shoot, cost 0`
usage-tech =
    A tech is a named bonus that lasts. It costs 1 tech point unless you say otherwise: `/tech Yuna Steady Aim: +1 shoot, cost 2`
    It may add to damage, or be paid in tactical points: `/tech Ren Ambush: +1d4 damage, tactical`

names-xp = xp
summary-xp = Award XP
example-xp = `/xp Yuna 1`
usage-xp =
    `/xp Yuna 2` gives one character XP, and `/xp all 1` everyone. A miss gives its XP by itself.
    You can also just say `Yuna marks XP`.

names-set = set
summary-set = Change a sheet by hand
example-set = `/set Yuna dex 14`
usage-set =
    Set a score: `/set Yuna dex 14`
    Or hp, xp, level, armor, base, points or tactical: `/set Ren hp 5`, `/set guard armor 2`
    With a sign, it changes by that much: `/set Ren hp -3`
    Or the rest: `/set Ren damage d8`, `/set Ren name Renji`, `/set Ren status suspended`

names-npc = npc
summary-npc = Bring an NPC into the scene
example-npc = `/npc courier hp 6 armor 1 d6`
usage-npc =
    Give HP, armor and damage, and any tags after a colon: `/npc walker hp 16 armor 3 d10: heavy, piercing 1`
    A stock enemy needs only its name, and can come in numbers: `/npc thug x3`
    To keep one off stage for later: `/npc courier hp 6 d6 prepare`
    You can also paste a stat block from a book. On a miss, only you are shown its instinct and moves.
    `/rules enemies` lists the stock enemies.

names-range = range
summary-range = Say how far away an NPC is
example-range = `/range guard far`
usage-range =
    The ranges are hand, close, reach, near and far: `/range guard far`
    An attack with a weapon that does not fit the range is put to you first.

names-remove = remove
summary-remove = Remove an NPC, a character or a clock
example-remove = `/remove guard`
usage-remove = `/remove guard` takes the guard out of the game. A character's or a clock's name works too. `/remove all` takes out every NPC, and no character.

names-scene = scene
summary-scene = Start a new scene
example-scene = `/scene The night market`
usage-scene = `/scene The night market` clears the NPCs and closes stale questions. The title is optional.

names-clock = clock
summary-clock = Make or advance a clock
example-clock = `/clock lockdown 6`
usage-clock =
    `/clock lockdown 6` makes a clock of six segments.
    A number with a sign fills or empties it: `/clock lockdown 6 +2` starts it at two, and later `+1` or `-1` after the name moves it.

names-endsession = endsession, end session
summary-endsession = End the session
example-endsession = `/endsession`
usage-endsession = `/endsession` sums up XP, level-ups, bonds and debts, and lets each player resolve a bond.

names-start = start
summary-start = Start a campaign in this room
example-start = `/start en`
usage-start =
    `/start` opens a campaign here, with you as its GM.
    Add the room's language if you like: `/start en`, `/start ko`

names-help = help
summary-help = List the commands, or explain one
example-help = `/help gear`
usage-help = `/help` lists the commands that you can use, and `/help gear` explains one.

names-rules = rules
summary-rules = Look up a rule
example-rules = `/rules defend`
usage-rules =
    `/rules` lists the moves and topics.
    Name one to read it: `/rules defend`, `/rules damage`, `/rules classes`

names-pending = pending
summary-pending = See who is waiting for whom
example-pending = `/pending`
usage-pending = `/pending` shows whose move it is: results that the GM has still to narrate, who has been asked or has not posted, and the open questions with their choices.

names-recap = recap
summary-recap = Catch up on what you missed
example-recap = `/recap`
usage-recap =
    `/recap` shows what has happened since you last spoke.
    `/recap scene`, `/recap session` and `/recap 3 days` tell the story in brief. Put "last" before a scene or session for the one before, or its number after.

names-away = away
summary-away = Say that you are away, or back
example-away = `/away`
usage-away =
    `/away` marks you as away until you play again, or send it again. `/away on` and `/away off` say which.
    A GM may name a character first.

names-pause = pause, x, xcard
summary-pause = Pause the scene, without giving your name
example-pause = `/pause`
usage-pause =
    `/pause` stops the scene in every room. Send it to me in a private chat, and nobody is told who asked.
    The GM goes on with `/pause off`.

names-line = line, lines, safety
summary-line = Keep something out of the story, or see the list
example-line = `/line harm to animals`
usage-line =
    `/line harm to animals` keeps something out of the story. Send it in a private chat, and nobody is told who asked.
    `/line` lists the lines and veils. The GM takes one off with "remove" and its number.

names-veil = veil, veils
summary-veil = Keep something off stage
example-veil = `/veil torture`
usage-veil = `/veil torture` lets something happen in the story, but never be described. Send it in a private chat, and nobody is told who asked.

names-iam = iam
summary-iam = Play your character from a second account
example-iam = `/iam Ren`
usage-iam =
    From your other account, name your character: `/iam Ren`
    Once the first account agrees, both are one player.

names-gm = gm
summary-gm = List, add or remove GMs
example-gm = `/gm Ren`
usage-gm =
    `/gm` lists the GMs.
    `/gm Ren` makes that player a GM, and so does replying to them with the bare command. `/gm remove Ren` takes it back.

names-mode = mode
summary-mode = Choose how freely I roll
example-mode = `/mode confirm`
usage-mode =
    `/mode natural`: I roll clear actions and ask you about doubtful ones.
    `/mode trust`: players may settle those doubts too, and you can take an answer back.
    `/mode confirm`: you approve every move.
    `/mode explicit`: only moves called by name.
    `/mode off`: commands only, for breaks.

names-remind = remind
summary-remind = Remind whoever the table waits for
example-remind = `/remind 12h`
usage-remind =
    Give an interval, quiet hours and a time zone, or any of them: `/remind 12h 23-8 Asia/Seoul`
    `/remind off` stops reminders, and `/remind` shows the setting.

names-teach = teach
summary-teach = Teach me your table's slang
example-teach = `/teach ventilate shoot`
usage-teach =
    Give the word, then its move: `/teach ventilate shoot`
    Or say that it means nothing: `/teach snooze none`
    `/teach` lists what I have learned.

names-tuning = tuning
summary-tuning = See which questions I have learnt to skip
example-tuning = `/tuning`
usage-tuning =
    I ask less about a move that the GM keeps dismissing, and offer to roll one that the GM keeps confirming.
    `/tuning` shows both, and `/tuning reset` forgets them.

names-forget = forget
summary-forget = Forget a word that you taught me
example-forget = `/forget ventilate`
usage-forget = `/forget ventilate` removes that lesson. `/teach` lists them all.

names-move = move
summary-move = Write a move of your own
example-move = `/move Tail | When you follow someone unseen, roll +WIS. | 10+: take +1 forward. | 7-9: pick 1 | - You are noticed | - You lose time | Examples: tail him`
usage-move =
    Write it as a rulebook would: its name, its trigger and stat, each result, and phrases that should fire it. Start a new line for each, or put a | between:
    `/move Overclock | When you push your body past its limits, roll +CON. | 10+: hold 2. | 7-9: hold 1 and take 1d4 damage. | Spend hold to: | - Surge: take +1 forward | - Leap a rooftop | Examples: overclock my body`
    I carry out hold, forward, ongoing, damage, healing, debilities, clocks and “pick 2” from a list, and name what I only read out.
    Add “Hacker only.” or “Level 3+.” to say who has it. A move such as “You have +1 armor.” works by itself for whoever is given it with /learn.
    The same name again replaces a move. To see or remove one: `/move parley`, `/move remove parley`

names-pack = pack
summary-pack = Load or download the rule pack
example-pack = `/pack dungeon_world`
usage-pack =
    `/pack` alone sends the rules in use as a file to edit.
    As the caption of a file, or in reply to one, it loads that file. With a name, it loads a pack that I come with: `/pack dungeon_world`

names-lang = lang, language
summary-lang = Set this room's language
example-lang = `/lang en`
usage-lang = `/lang en` or `/lang ko` sets the language of my replies here. I understand both in every room.

names-ooc = ooc
summary-ooc = Make this room out of character
example-ooc = `/ooc on`
usage-ooc = After `/ooc on`, nothing said here triggers a move, and commands still work. `/ooc off` ends that.

names-link = link
summary-link = Join another room to this campaign
example-link = `/link`
usage-link =
    `/link` gives a code that works once.
    Send the same command with that code in the other room, then confirm it here.

names-unlink = unlink
summary-unlink = Part a room from this campaign
example-unlink = `/unlink`
usage-unlink =
    `/unlink` parts this room.
    For another, give its number in `/rooms`: `/unlink 2`

names-rooms = rooms
summary-rooms = List this campaign's rooms
example-rooms = `/rooms`
usage-rooms = `/rooms` lists the linked rooms, each with its number.

names-relay = relay
summary-relay = Share the story between linked rooms
example-relay = `/relay on`
usage-relay = With `/relay on`, linked rooms see what is said in each other. With `/relay off`, they see only the results.

names-story = story
summary-story = Choose how long the story is stored
example-story = `/story keep`
usage-story =
    `/story month` stores what people say for a month, `/story keep` for good, and `/story off` not at all.
    Rolls and sheets are always kept.

names-replay = replay
summary-replay = Get the game as a file
example-replay = `/replay`
usage-replay =
    `/replay` sends the whole campaign as one web page, and `/replay markdown` as Markdown.
    `/replay no ooc` leaves out the out-of-character talk.
    A GM who asks in a private chat gets a copy with the secrets in it.

names-verify = verify
summary-verify = Check that the dice were not tampered with
example-verify = `/verify`
usage-verify = `/verify` reveals the dice seed, checks every roll against it, and goes on with a new seed.

names-delete = delete
summary-delete = Erase the campaign for good
example-delete = `/delete`
usage-delete = `/delete` asks once more, then erases the characters, the log and the story, in every linked room.
