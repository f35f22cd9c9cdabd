"""Pausing the scene, and the table's lines and veils. No record of these says who asked, or from where."""

from enum import auto

from adapters.campaign.changes import Changes
from adapters.campaign.model import Boundary, Campaign
from adapters.campaign.records import BoundariesSaved, CampaignEvent, News, PauseSet
from engine import commands
from engine.errors import Problem, Refused, require_short
from engine.text import folded

MOST_BOUNDARIES = 40
_LONGEST_BOUNDARY = 200
_WAYS_OUT = (
    commands.Undo, commands.Dismiss, commands.Remove, commands.StartScene, commands.EndSession, commands.StandDown,
    commands.Petition,
)  # fmt: skip
"""What a table may need in order to get away from whatever it paused for."""


class SafetyProblem(Problem):
    PAUSED = auto()
    NOT_PAUSED = auto()
    NO_SUCH_BOUNDARY = auto()
    BOUNDARIES_FULL = auto()


def require_unpaused(campaign: Campaign, command: commands.Command) -> None:
    if campaign.is_paused and not isinstance(command, _WAYS_OUT):
        raise Refused(SafetyProblem.PAUSED)


def set_paused(changes: Changes, *, is_paused: bool) -> None:
    """A second call for a pause is announced as well, since it may be someone else's."""
    if not (is_paused or changes.campaign.is_paused):
        raise Refused(SafetyProblem.NOT_PAUSED)
    _announce_unsigned(changes, News.PAUSED if is_paused else News.RESUMED, PauseSet(is_paused))


def add_boundary(changes: Changes, boundary: Boundary) -> None:
    """A veil can be made a line by anyone. Nobody weakens another's line by asking for a veil."""
    require_short(boundary.text, _LONGEST_BOUNDARY)
    kept = {folded(each.text): each for each in changes.campaign.boundaries}
    if (known := kept.get(folded(boundary.text))) and known.kind == "line":
        boundary = known
    kept[folded(boundary.text)] = boundary
    if len(kept) > MOST_BOUNDARIES:
        raise Refused(SafetyProblem.BOUNDARIES_FULL, most=MOST_BOUNDARIES)
    saved = BoundariesSaved(tuple(kept.values()))
    _announce_unsigned(changes, News.BOUNDARY_ADDED, saved, kind=boundary.kind, what=boundary.text)


def remove_boundary(changes: Changes, number: int) -> None:
    kept = list(changes.campaign.boundaries)
    if not 1 <= number <= len(kept):
        raise Refused(SafetyProblem.NO_SUCH_BOUNDARY)
    removed = kept.pop(number - 1)
    _announce_unsigned(changes, News.BOUNDARY_REMOVED, BoundariesSaved(tuple(kept)), what=removed.text)


def _announce_unsigned(changes: Changes, news: News, event: CampaignEvent, **details: str) -> None:
    origin, changes.origin = changes.origin, None  # a private chat's id would name the person
    changes.announce(news, event, **details)
    changes.origin = origin
