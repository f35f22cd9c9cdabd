"""What happened since a player last spoke."""

from adapters.table.committing.turn import Turn
from adapters.table.contract.view import Line
from adapters.table.handlers import handle
from adapters.table.wording import entries, news
from parser.commands.requests import ShowRecap

_LOOK_BACK = 300
_MOST_SHOWN = 40
_LINE_LENGTH = 200


@handle.register
async def show_recap(request: ShowRecap, turn: Turn) -> None:
    loaded, campaign, player = turn.loaded, turn.campaign, turn.player
    seat = turn.viewpoint
    first = max(seat.after_position, loaded.position - _LOOK_BACK)
    records = await turn.archive.records(campaign.id, first, _LOOK_BACK)
    story = await turn.archive.story(campaign.id, max(seat.after_story, loaded.story - _LOOK_BACK), _LOOK_BACK)
    accounts = player.accounts if player else (turn.sender.account,)

    happened: list[tuple[tuple[int, int], bool, list[Line]]] = [
        (told.place, told.said.account in accounts, news.story(turn.voice, told.said, _LINE_LENGTH))
        for told in story
        if told.said.is_heard_in(seat)
    ]
    for position, record in enumerate(records, first + 1):
        if record.entry and record.entry.number:
            own = player is not None and record.player == player.id
            happened.append(((position, 0), own, entries.entry_lines(turn.voice, record.entry.seen_by())))
    happened.sort(key=lambda each: each[0])
    start = max((place + 1 for place, (_, own, _) in enumerate(happened) if own), default=0)
    since = [lines for _, _, lines in happened[start:]]

    heading = turn.voice.lines("recap", count=len(since), left_out=max(0, len(since) - _MOST_SHOWN))
    turn.reply([*heading, *(line for lines in since[-_MOST_SHOWN:] for line in lines)])
