"""One reader's copy of a campaign, worded and in order, before any markup."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from heapq import merge
from zoneinfo import ZoneInfo

from adapters.campaign.changes import STORY_SECONDS
from adapters.campaign.model import Campaign, Player, Seat
from adapters.campaign.records import OptionsSaved
from adapters.campaign.repository import PlacedTalk
from adapters.history.replay import party, passages, results
from adapters.history.replay.passages import Palette, Post, ResultCard
from adapters.history.replay.sources import Sources
from adapters.platform.views import Line
from adapters.render.voice import Voice
from engine import events as ev
from parser.commands.requests import Keeping

_MONTH = STORY_SECONDS[Keeping.MONTH] or 0


@dataclass(frozen=True, slots=True)
class Edition:
    """Whose copy it is."""

    seat: Seat
    """The room whose view it takes. A GM's copy takes only its title."""
    gm: Player | None = None
    in_character_only: bool = False


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    """0 for what comes before the first scene."""
    title: str
    passages: list[Post | ResultCard] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Chronicle:
    title: str
    facts: str
    notices: list[Line]
    chapters: list[Chapter]
    sheets: list[party.Sheet]
    ties: list[party.Tie]

    @property
    def has_asides(self) -> bool:
        posts = (each for chapter in self.chapters for each in chapter.passages if isinstance(each, Post))
        return any(piece.out_of_character for post in posts for piece in post.pieces)


def day(campaign: Campaign, at: int) -> str:
    return datetime.fromtimestamp(at, ZoneInfo(campaign.options.reminders.zone)).date().isoformat()


def compose(voice: Voice, sources: Sources, edition: Edition, now: int) -> Chronicle:
    campaign, palette = sources.campaign, Palette(sources.campaign)
    after = 0 if edition.gm else edition.seat.after_position
    story = sources.story if edition.gm else sources.heard_in(edition.seat)
    settled = list(results.settle(sources.records, after, voice.pack.rolling.death_move))
    standing = [each.entry.seen_by() for each in settled if each.stands]
    chapters = _chapters(voice, palette, edition, merge(settled, story, key=_place))
    times = [*(record.at for record in sources.records[after:]), *(told.said.at for told in story)] or [now]
    facts = voice.text(
        "replay-facts",
        days=" – ".join(dict.fromkeys((day(campaign, min(times)), day(campaign, max(times))))),
        scenes=sum(1 for chapter in chapters if chapter.number),
        rolls=sum(1 for entry in standing for each in entry.events if isinstance(each, ev.MoveMade) and each.outcome),
    )
    notices = {
        "replay-secrets": edition.gm is not None,
        "replay-linked": after > 0,
        "replay-story-off": campaign.options.keeping is Keeping.OFF,
        "replay-story-lost": campaign.options.keeping is not Keeping.OFF and _has_lost_talk(sources, edition, now),
    }
    return Chronicle(
        title=edition.seat.title or voice.of(voice.pack.name),
        facts=facts,
        notices=[line for key, applies in notices.items() if applies for line in voice.lines(key)],
        chapters=chapters,
        sheets=party.sheets(voice, palette, campaign.game, standing),
        ties=party.ties(palette, campaign.game),
    )


def _place(happening: results.Settled | PlacedTalk) -> tuple[int, int]:
    return happening.place if isinstance(happening, PlacedTalk) else (happening.position, 0)


def _chapters(
    voice: Voice, palette: Palette, edition: Edition, happenings: Iterable[results.Settled | PlacedTalk]
) -> list[Chapter]:
    chapters = [Chapter(0, voice.text("replay-opening"))]
    for happening in happenings:
        passage: Post | ResultCard | None
        scenes: Sequence[ev.SceneChanged] = ()
        if isinstance(happening, PlacedTalk):
            passage = passages.post(voice, palette, happening.said, in_character_only=edition.in_character_only)
        else:
            passage = passages.card(voice, palette, happening, edition.gm)
            events = happening.entry.seen_by().events if happening.stands else ()
            scenes = [event for event in events if isinstance(event, ev.SceneChanged)]
        if passage:
            chapters[-1].passages.append(passage)
        for scene in scenes:
            chapters.append(Chapter(len(chapters), scene.new or voice.text("replay-untitled")))
    return [chapter for chapter in chapters if chapter.number or chapter.passages]


def _has_lost_talk(sources: Sources, edition: Edition, now: int) -> bool:
    """A line may also be missing because its author deleted it, which is nothing to warn of."""
    position, said = (0, 0) if edition.gm else (edition.seat.after_position, edition.seat.after_story)
    records = sources.records[position:]
    saved = (each for record in records for each in record.arrangements if isinstance(each, OptionsSaved))
    if any(each.options.keeping is Keeping.OFF for each in saved):
        return True
    first_kept = sources.story[0].sequence if sources.story else sources.last_said + 1
    return first_kept > said + 1 and bool(records) and now - records[0].at >= _MONTH
