"""What a player missed while they were away."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from adapters.campaign.model import Player
from adapters.history.timeline import DamagedMoment, Moment, RecordMoment, TalkMoment, Timeline
from adapters.ids import AccountId
from adapters.platform.views import Line, fold_if_long
from adapters.render import entries, news
from adapters.render.voice import Voice

_LOOK_BACK = 300
_MOST_SHOWN = 40
_LINE_LENGTH = 200
_RETURN_SECONDS = 600
"""For so long after coming back, a player has not caught up, whatever they have said."""


class _RecapItem(NamedTuple):
    order: tuple[int, int]
    at: int
    is_own: bool
    lines: list[Line]


async def recap(timeline: Timeline, voice: Voice, account: AccountId, player: Player | None, now: int) -> list[Line]:
    """For the owner of `account`, who may not be a player yet."""
    moments = await timeline.recent(_LOOK_BACK)
    missed = _missed([item for moment in moments if (item := _item(voice, moment, account, player))], now)
    heading = voice.lines("recap", count=len(missed), left_out=max(0, len(missed) - _MOST_SHOWN))
    lines = [line for item in missed[-_MOST_SHOWN:] for line in item.lines]
    return [
        *fold_if_long([*heading, *lines], shown=len(heading)),
        *(voice.lines("history-damaged") if any(isinstance(each, DamagedMoment) for each in moments) else ()),
    ]


def _item(voice: Voice, moment: Moment, account: AccountId, player: Player | None) -> _RecapItem | None:
    match moment:
        case TalkMoment(talk=talk) if not talk.in_pause:
            is_own = talk.account in (player.accounts if player else (account,))
            return _RecapItem(moment.order, talk.at, is_own, news.talk_lines(voice, talk, _LINE_LENGTH))
        case RecordMoment(record=record) if record.entry and record.entry.number:
            is_own = player is not None and record.player == player.id
            return _RecapItem(moment.order, record.at, is_own, entries.entry_lines(voice, record.entry))
    return None


def _missed(items: Sequence[_RecapItem], now: int) -> list[_RecapItem]:
    """What others did since the player last took part. Saying hello on coming back is not taking part."""
    earlier = [item for item in items if now - item.at > _RETURN_SECONDS]
    if not earlier:  # all of it is recent, so the greeting is whatever nobody has followed yet
        earlier = list(dropwhile(lambda item: item.is_own, reversed(items)))
    left_at = max((item.order for item in earlier if item.is_own), default=None)
    return [item for item in items if not item.is_own and (left_at is None or item.order > left_at)]
