"""What a player missed while they were away."""

from itertools import dropwhile
from typing import NamedTuple

from adapters.platform.views import Line
from adapters.render import entries, news
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from parser.commands.requests import ShowRecap

_LOOK_BACK = 300
_MOST_SHOWN = 40
_LINE_LENGTH = 200
_RETURN_SECONDS = 600
"""For so long after coming back, a player has not caught up, whatever they have said."""


class _Happening(NamedTuple):
    place: tuple[int, int]
    at: int
    is_own: bool
    lines: list[Line]


@handle.register
async def show_recap(request: ShowRecap, tx: Transaction) -> None:
    loaded, campaign, player = tx.loaded, tx.campaign, tx.player
    seat = tx.viewpoint
    first = max(seat.after_position, loaded.position - _LOOK_BACK)
    records = await tx.repository.records(campaign.id, first, _LOOK_BACK)
    story = await tx.repository.story(campaign.id, max(seat.after_story, loaded.story - _LOOK_BACK), _LOOK_BACK)
    accounts = player.accounts if player else (tx.sender.account,)

    happened = [
        _Happening(
            told.place, told.said.at, told.said.account in accounts, news.story(tx.voice, told.said, _LINE_LENGTH)
        )
        for told in story
        if told.said.is_heard_in(seat)
    ]
    for position, record in enumerate(records, first + 1):
        if record.entry and record.entry.number:
            own = player is not None and record.player == player.id
            happened.append(
                _Happening((position, 0), record.at, own, entries.entry_lines(tx.voice, record.entry.seen_by()))
            )
    since = [each.lines for each in _missed(sorted(happened, key=lambda each: each.place), tx.now)]

    heading = tx.voice.lines("recap", count=len(since), left_out=max(0, len(since) - _MOST_SHOWN))
    tx.reply([*heading, *(line for lines in since[-_MOST_SHOWN:] for line in lines)])


def _missed(happened: list[_Happening], now: int) -> list[_Happening]:
    """What others did since the player last took part. Saying hello on coming back is not taking part."""
    earlier = [each for each in happened if now - each.at > _RETURN_SECONDS]
    if not earlier:  # all of it is recent, so the greeting is whatever nobody has followed yet
        earlier = list(dropwhile(lambda each: each.is_own, reversed(happened)))[::-1]
    left_at = max((each.place for each in earlier if each.is_own), default=None)
    return [each for each in happened if not each.is_own and (left_at is None or each.place > left_at)]
