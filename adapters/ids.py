"""One type for each kind of id. Those of a platform start with its name, as in `telegram:-1001234`."""

from typing import NewType

CampaignId = NewType("CampaignId", str)
BotId = NewType("BotId", str)
AccountId = NewType("AccountId", str)
RoomId = NewType("RoomId", str)
"""A chat, or a part of one after a `#`: `telegram:-1001234#56` is a forum topic."""
MessageId = NewType("MessageId", str)
"""Unique within its room, and with no platform's name in front."""


def platform_of(platform_id: BotId | AccountId | RoomId) -> str:
    return platform_id.partition(":")[0]


def chat_of(room: RoomId) -> RoomId:
    """The whole chat that a room is, or is a part of."""
    return RoomId(room.partition("#")[0])


def lease_key(bot: BotId) -> str:
    return f"lease:{bot}"
