"""The one pipeline that every platform shares. Begin at `table`, which `service` runs while it has the `lease`.

contract    what a platform gives and is given
hearing     the way in: what a message means. The engine or one of the `handlers` does the rest
committing  all that one event does, in one commit
state       what is stored: the snapshot, the log and its formats
wording     records and answers as replies, in each language
delivery    the way out, to each room
upkeep      reminders, deletion, and chats that move
replay, proof, transfer     a campaign as a file
"""
