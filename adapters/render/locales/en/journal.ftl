## Commands

names-find = find, search
summary-find = Find what was said about someone or something
example-find = `/find noodle stall`
usage-find =
    `/find noodle stall` quotes the first mention and the best later ones, with any notes and NPC that match.
    You can also just ask: "who was the harbour master again?"
    In a private chat it searches your secret notes too.

names-note = note, notes, journal
summary-note = Keep a clue, or read the journal
example-note = `/note The stamp shows a heron`
usage-note =
    `/note The stamp shows a heron` keeps a clue. As a reply, it also keeps that message and its picture.
    `/note secret I kept the key` is for you and the GM. So is any note that you send me in a private chat.
    `/note` shows the journal. Add a note's number to see all of it, or "remove" and the number to erase it.

names-whisper = whisper
summary-whisper = Tell one player something in secret
example-whisper = `/whisper Yuna You know that voice`
usage-whisper =
    `/whisper Yuna You know that voice` reaches only that player.
    Send it to me in a private chat, since everyone can read what you type in the room.

## Finding

find-first = First mention
find-later = Later
find-described = First described
find-nothing =
    🔎 I found nothing about that.{ $limit ->
        [off] {" "}Talk is not being kept, so I have only the notes and the NPCs.
        [month] {" "}Talk is kept for a month only.
        [linked] {" "}This room has no history from before it was linked.
       *[keep] {""}
    }{ $private ->
        [yes] {""}
       *[no] {" "}To search your secret notes too, ask me in a private chat.
    }

## The journal

journal = 📓 Journal
journal-empty = 📓 The journal is empty. Keep a clue with `/note The stamp shows a heron`, or reply to a message with `/note`.
journal-more = Notes in all: { $count }. `/find` searches them and everything that was said.
journal-npcs = 👤 NPCs: { $names }
journal-npc =
    👤 { $name } · { $state ->
        [down] taken down
        [gone] off stage
       *[present] in this scene
    }
journal-appearances = Appeared in: { $scenes }
journal-note =
    { $kind ->
        [whisper] 🤫 Note { $number }, whispered to { $to }
        [secret] 🔒 Secret note { $number }
       *[public] 📌 Note { $number }
    }
journal-file = 📎 { $name }: `/note { $number }`
journal-bot = Bot

note-kept-secret =
    🔒 Kept as secret note { $number }, for you and the GM.{ $exposed ->
        [yes] {" "}This room can still read your message, so send me the next one in a private chat.
       *[no] {""}
    }
note-removed = Note { $number } is erased.
whisper-sent = 🤫 The GM whispers to
whisper-kept =
    🔒 Your whisper to { $name } is kept as note { $number }.{ $exposed ->
        [yes] {" "}This room can still read your message, so send me the next one in a private chat.
       *[no] {""}
    }
whisper-read = To read it whole, send me `/note { $number }` in a private chat.

## Refusals

refused-unsearchable = Give me from 1 to { $most } words to look for.
refused-nothing_to_note = There is nothing to keep: I can see no words and no picture.
refused-no_such_note = There is no note { $number } to show here. Ask for a secret one in a private chat.
refused-not_your_note = Only its writer or the GM can erase a note.
refused-journal_full = The journal holds { $most } notes at most. Erase some first.
refused-note_file_too_large = A note's file can be { $most } MB at most, so nothing was kept.
refused-note_files_full = The journal holds { $most } MB of files at most. Erase some notes that have one first.
refused-note_file_unavailable = I could not download the file, so nothing was kept. Please send it again.
