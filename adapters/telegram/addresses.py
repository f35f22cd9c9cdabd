"""Telegram's numbers as the table's ids, and back."""

from typing import NamedTuple

from adapters.ids import AccountId, BotId, RoomId

_PREFIX = "telegram:"


class Address(NamedTuple):
    chat: int
    topic: int | None = None

    @classmethod
    def of(cls, room: RoomId) -> "Address":
        chat, _, topic = room.removeprefix(_PREFIX).partition("#")
        return cls(int(chat), int(topic) if topic else None)

    @property
    def room(self) -> RoomId:
        return RoomId(f"{_PREFIX}{self.chat}#{self.topic}" if self.topic else f"{_PREFIX}{self.chat}")


def button_data(token: str, topic: int | None) -> str:
    """A press on an old message does not say which topic that is in, so the button has to."""
    return f"{token}#{topic}" if topic else token


def token_and_topic(data: str) -> tuple[str, int | None]:
    token, _, topic = data.partition("#")
    return token, int(topic) if topic.isdecimal() else None


def is_group(chat: int) -> bool:
    return chat < 0


def group_link(bot_name: str) -> str:
    """It makes the bot an admin, from whom privacy mode hides nothing, with the right to pin the party's status."""
    return f"https://t.me/{bot_name}?startgroup&admin=pin_messages"


def account_of(user: int) -> AccountId:
    return AccountId(f"{_PREFIX}{user}")


def user_of(account: AccountId) -> int | None:
    """None for an account of another platform, a channel or an anonymous admin."""
    number = account.removeprefix(_PREFIX)
    return int(number) if number.isdecimal() else None


def bot_of(token: str) -> BotId:
    """A token starts with its bot's id, which is public. No part of a malformed one may show."""
    number, colon, _ = token.partition(":")
    return BotId(_PREFIX + (number if colon and number.isdecimal() else "unknown"))
