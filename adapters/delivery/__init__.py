"""Getting the timeline, and replies, to the rooms.

The `Dispatcher` wakes a `RoomWorker` for each room. Its `LogReader` follows the timeline from the room's `Cursor`, and
its `MessageWriter` talks to the platform. Replies skip the log, and reach the worker through the `Replier`.
"""
