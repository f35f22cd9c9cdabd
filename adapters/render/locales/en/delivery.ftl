## Replies that did not get through.

refusal-cut = ✂️ The whole reply is in the room.
message-rejected = ⚠️ The chat service turned down one of my messages. Any result in it stands and is in the `/replay`, and `/pending` asks open questions again.
answers-dropped = ⚠️ Too many replies were waiting for this room, so I left out { $count }. Results are never left out. Please ask again for whatever you are missing.
files-waiting = ⚠️ Too many files are waiting for this room. Please ask again once they have arrived.
