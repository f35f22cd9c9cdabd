## A file of ours that did not reach the room.

file-too-large-to-send = ⚠️ { $name } is too large to send here ({ $megabytes } MB).
file-not-sent = ⚠️ I could not send the file. Please try again, and tell the bot's operator if it keeps happening.
