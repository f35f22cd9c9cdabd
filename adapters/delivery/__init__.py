"""Getting the timeline, and replies, to the rooms.

The `Dispatcher` wakes a `RoomWorker` for each room. Its `LogReader` follows the timeline from the room's `Cursor`, and
gathers a `Batch` for each message. The `BatchSender` shows it through the `MessageWriter`, which talks to the platform,
and leaves what can wait to the `ChoreRunner`. Replies skip the log, and reach the worker through the `Replier`.
"""
