"""When a table is told the story so far without asking: at a new evening, on a return, and on joining.

Each occasion is a record in the log. So it is told once, and every room is told only what it may see.
"""

from adapters.campaign.changes import Changes
from adapters.campaign.model import Player
from adapters.campaign.records import Announced, Arrived, EveningBegun, EveningEnded, News, PlayerSaved
from engine import events as ev
from engine.game import Character
from parser.text import Segments
from parser.text.table_talk import is_narration, opens_play

REST_SECONDS = 3 * 3600
"""After a shorter break, nobody needs reminding."""


def note_occasions(changes: Changes, gm_post: Segments | None) -> None:
    """Once an event is decided. `gm_post` is the message, if it was a GM's post in the story."""
    events = [event for record in changes.records if record.entry for event in record.entry.events]
    arrivals = [*_newcomers(changes, events), *_returners(changes)]
    if turn := _turn_of_evening(changes, events, gm_post):
        changes.add(turn)
    for arrival in arrivals:
        if arrival.is_new or turn != EveningBegun(recapped=True):
            changes.add(arrival)


def _turn_of_evening(
    changes: Changes, events: list[ev.Event], gm_post: Segments | None
) -> EveningEnded | EveningBegun | None:
    if any(isinstance(event, ev.SessionEnded) for event in events):
        return EveningEnded()
    if (since := changes.campaign.resting_since) is None or changes.campaign.is_paused:
        return None
    rewinds = (record.entry.rewind for record in changes.records if record.entry and record.entry.rewind)
    if any(isinstance(change, ev.SessionsCounted) for rewind in rewinds for change in rewind.changes):
        return EveningBegun()  # its end was taken back
    has_rested = changes.now - since >= REST_SECONDS
    if any(isinstance(event, ev.SceneChanged) for event in events) or (gm_post and opens_play(gm_post)):
        return EveningBegun(recapped=True)
    if any(isinstance(event, ev.MoveMade) and event.outcome for event in events):
        return EveningBegun(recapped=has_rested)
    if gm_post and is_narration(gm_post):
        return EveningBegun(recapped=True) if has_rested else EveningEnded()
    return None


def _newcomers(changes: Changes, events: list[ev.Event]) -> list[Arrived]:
    """Someone whose character has died and who makes another was there all along."""
    campaign, game = changes.campaign, changes.campaign.game
    if not (game.scene or game.sessions or campaign.last_note or campaign.boundaries):
        return []
    entered = (each.figure for each in events if isinstance(each, ev.Entered))
    players = (campaign.player(figure.player) for figure in entered if isinstance(figure, Character))
    return [Arrived(each.id, is_new=True) for each in players if each and _is_first_character(changes, each)]


def _is_first_character(changes: Changes, player: Player) -> bool:
    return not player.is_gm and sum(each.player == player.id for each in changes.campaign.game.characters) == 1


def _returners(changes: Changes) -> list[Arrived]:
    return [
        Arrived(event.player.id)
        for record in changes.records
        if any(isinstance(each, Announced) and each.news is News.BACK for each in record.campaign_events)
        for event in record.campaign_events
        if isinstance(event, PlayerSaved)
    ]
