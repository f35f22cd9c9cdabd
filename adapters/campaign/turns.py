"""Whose move it is.

Who has posted is kept in notes, which a post writes without reading them. So talk adds nothing to the log, and the
facts hold where a campaign stores no talk. Results that wait for narration are read from the log.
"""

from collections.abc import Collection, Iterable

from adapters.campaign.changes import Changes
from adapters.campaign.model import Campaign, Player
from adapters.campaign.records import Owed, Record, Turn
from adapters.campaign.repository import Loaded, Repository
from adapters.platform.events import Quoted
from engine import events as ev
from engine.ids import PlayerId
from parser.text import Segments
from parser.text.turns import question_in

_NARRATED, _LAST_REPLY = "turn:narrated", "turn:replied"
"""The log's position when a GM last posted, and the time when a player last did, if that is later."""
_CLEARED = b""
_LOOK_BACK = 200
"""In records. A result that lies further back has been passed by."""


def _key(owed: Owed, player: PlayerId) -> str:
    """Of the time since when a player owes this."""
    return f"turn:{owed}:{player}"


def in_play(campaign: Campaign) -> list[Player]:
    """The players who are here, and whose character can act."""
    able = {character.player for character in campaign.game.living if character.hp}
    return [player for player in campaign.players if player.id in able and not (player.is_gm or player.away)]


def asked_in(post: Segments, campaign: Campaign, quoted: Quoted | None) -> set[PlayerId]:
    """A question that names nobody is for the one replied to, else for everyone."""
    players = {character.name: character.player for character in campaign.game.living}
    if (question := question_in(post, players)) is None:
        return set()
    replied_to = campaign.player_with(quoted.author.account) if quoted and quoted.author else None
    named = {players[name] for name in question.names}
    if replied_to and not (named or replied_to.is_gm):
        named = {replied_to.id}
    return named if named and not question.is_to_everyone else set(players.values())


def note_narration(changes: Changes, asked: Collection[PlayerId]) -> None:
    now = b"%d" % changes.now
    changes.notes |= {_NARRATED: b"%d" % changes.loaded.position, _LAST_REPLY: _CLEARED}
    for player in in_play(changes.campaign):
        changes.notes[_key(Owed.POST, player.id)] = now
        if player.id in asked:
            note_question(changes, player.id)


def note_question(changes: Changes, player: PlayerId) -> None:
    changes.notes[_key(Owed.ACTION, player)] = b"%d" % changes.now


def note_play(changes: Changes, player: PlayerId) -> None:
    changes.notes[_LAST_REPLY] = b"%d" % changes.now
    changes.notes |= {_key(owed, player): _CLEARED for owed in (Owed.ACTION, Owed.POST)}


async def read_turns(repository: Repository, loaded: Loaded, after: int = 0) -> dict[PlayerId | None, Turn]:
    """By player, with None for the GMs. No result is named that lies at or before the position `after`."""
    players = [player.id for player in in_play(loaded.campaign)]
    keys = [_NARRATED, _LAST_REPLY, *(_key(owed, each) for each in players for owed in (Owed.ACTION, Owed.POST))]
    stored = await repository.notes(loaded.campaign.id, keys)
    noted = {key: int(value) for key, value in zip(keys, stored, strict=True) if value}
    if not noted:  # an old campaign's results were narrated before anyone kept count
        return {}
    turns: dict[PlayerId | None, Turn] = {}
    for player in players:
        if owed := next((each for each in (Owed.ACTION, Owed.POST) if _key(each, player) in noted), None):
            turns[player] = Turn(owed, noted[_key(owed, player)])
    start = max(after, noted.get(_NARRATED, 0), loaded.position - _LOOK_BACK)
    count = loaded.position - start
    if rolled := _standing_moves(await repository.records(loaded.campaign.id, start, count) if count > 0 else ()):
        return {None: Turn(Owed.NARRATION, min(rolled.values()), tuple(sorted(rolled)))} | turns
    if not turns and _LAST_REPLY in noted:
        return {None: Turn(Owed.NEXT_POST, noted[_LAST_REPLY])}
    return turns


def _standing_moves(records: Iterable[Record]) -> dict[int, int]:
    """When each was rolled, by its number. A new scene or the end of a session leaves none to narrate."""
    rolled: dict[int, int] = {}
    for record in records:
        if (entry := record.entry) is None:
            continue
        if any(isinstance(event, ev.SceneChanged | ev.SessionEnded) for event in entry.events):
            rolled.clear()
        elif entry.number and any(isinstance(event, ev.MoveMade) and event.outcome for event in entry.events):
            rolled.setdefault(entry.number, record.at)
        elif entry.rewind and entry.rewind.result == entry.number:
            rolled.pop(entry.rewind.result, None)
    return rolled
