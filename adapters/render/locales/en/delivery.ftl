## Replies that did not get through.

refusal-cut = ✂️ The whole reply is in the room.
message-rejected = ⚠️ The chat service turned down one of my messages. Any result in it stands and is in the `/replay`, and `/pending` asks open questions again.
answers-dropped = ⚠️ Too many replies were waiting for this room, so I left out { $count }. Results are never left out. Please ask again for whatever you are missing.
files-waiting = ⚠️ Too many files are waiting for this room. Please ask again once they have arrived.
history-damaged = ⚠️ Some of this campaign’s stored history is damaged, so I left it out. The sheets are not affected, and `/party` shows them. Please tell whoever runs this bot.
cursor-damaged = ⚠️ I lost track of what this room has been sent, so the latest results follow, and some may be repeats. Nothing is rolled again, and `/replay` has every result.

## Where choices are listed as text.

how-to-answer = Reply to this message with a number, or react with it.
