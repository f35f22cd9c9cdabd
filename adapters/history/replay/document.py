"""One audience's copy of a campaign, worded and in order, before any markup."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import groupby
from operator import attrgetter
from zoneinfo import ZoneInfo

from adapters.campaign.changes import TALK_SECONDS
from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.model import Campaign, Keeping
from adapters.campaign.records import OptionsSaved
from adapters.history.replay import outline, party
from adapters.history.replay.appendix import Appendix, Group
from adapters.history.replay.blocks import Palette, ResultBlock, TalkBlock, out_of_character, result_block, talk_block
from adapters.history.replay.pictures import Picture
from adapters.history.timeline import Audience, Moment, RecordMoment, TalkMoment
from adapters.platform.views import Line
from adapters.render.voice import Voice
from engine import events as ev

_MONTH = TALK_SECONDS[Keeping.MONTH] or 0


@dataclass(frozen=True, slots=True)
class ReplaySource:
    campaign: Campaign
    audience: Audience
    moments: list[Moment]
    """The audience's whole timeline, corrected."""
    has_expired_talk: bool
    notes: list[JournalNote]
    pictures: dict[int, Picture]

    @property
    def records(self) -> list[RecordMoment]:
        return [moment for moment in self.moments if isinstance(moment, RecordMoment)]


@dataclass(frozen=True, slots=True)
class Part:
    """An evening."""

    number: int
    days: str


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    """0 for what comes before the first scene."""
    title: str
    blocks: Iterable[TalkBlock | ResultBlock]
    """To be read once. Each is worded as it is written out, so that a long campaign's are never all in memory."""
    anchor: str = ""
    part: Part | None = None
    """The one that begins with it."""


@dataclass(frozen=True, slots=True)
class Replay:
    title: str
    facts: str
    notices: list[Line]
    chapters: list[Chapter]
    sheets: list[party.Sheet]
    bond_rows: list[party.BondRow]
    journal: Sequence[Group] = ()
    has_asides: bool = False

    @property
    def has_parts(self) -> bool:
        return any(chapter.part for chapter in self.chapters)


def day(campaign: Campaign, at: int) -> str:
    return datetime.fromtimestamp(at, ZoneInfo(campaign.options.reminders.zone)).date().isoformat()


def compose(voice: Voice, source: ReplaySource, now: int, *, in_character_only: bool = False) -> Replay:
    campaign, audience, palette = source.campaign, source.audience, Palette(source.campaign)
    standing = [each.record.entry.seen_by() for each in source.records if each.record.entry and each.standing.stands]
    chapters = _chapters(voice, palette, source, in_character_only=in_character_only)
    talk = (moment.talk for moment in source.moments if isinstance(moment, TalkMoment))
    facts = voice.text(
        "replay-facts",
        days=_days(campaign, [*map(outline.time_of, source.moments)] or [now]),
        scenes=max((chapter.number for chapter in chapters), default=0),
        rolls=sum(1 for entry in standing for each in entry.events if isinstance(each, ev.MoveMade) and each.outcome),
    )
    notices = {
        "replay-secrets": audience.gm is not None,
        "replay-linked": audience.start.position > 0,
        "replay-story-off": campaign.options.keeping is Keeping.OFF,
        "replay-story-lost": campaign.options.keeping is not Keeping.OFF and _has_lost_talk(source, now),
    }
    return Replay(
        title=audience.seat.title or voice.of(voice.pack.name),
        facts=facts,
        notices=[line for key, applies in notices.items() if applies for line in voice.lines(key)],
        chapters=chapters,
        sheets=party.sheets(voice, palette, campaign.game, standing),
        bond_rows=party.bond_rows(palette, campaign.game),
        journal=Appendix(voice, palette, partial(day, campaign)).groups(source.moments, source.notes, source.pictures),
        has_asides=not in_character_only and any(map(out_of_character, talk)),
    )


def _chapters(voice: Voice, palette: Palette, source: ReplaySource, *, in_character_only: bool) -> list[Chapter]:
    def blocks(section: outline.Section) -> Iterator[TalkBlock | ResultBlock]:
        for moment in section.moments:
            block: TalkBlock | ResultBlock | None = None
            if isinstance(moment, TalkMoment):
                block = talk_block(voice, palette, moment.talk, in_character_only=in_character_only)
            elif isinstance(moment, RecordMoment) and (entry := moment.record.entry):
                block = result_block(voice, palette, entry, moment.standing, source.audience.gm)
            if block:
                yield block

    chapters: list[Chapter] = []
    for evening, group in groupby(outline.sections(source.moments), attrgetter("evening")):
        sections = list(group)
        times = [outline.time_of(moment) for section in sections for moment in section.moments]
        part = Part(evening, _days(source.campaign, times)) if evening and times else None
        for section in sections:
            if (section.scene and not section.is_continued) or any(blocks(section)):
                title = section.title or voice.text("replay-untitled" if section.scene else "replay-opening")
                title = voice.text("replay-continued", title=title) if section.is_continued else title
                anchor = f"scene-{section.scene}" + (f"-{evening}" if section.is_continued else "")
                chapters.append(Chapter(section.scene, title, blocks(section), anchor, part))
                part = None
    return chapters


def _days(campaign: Campaign, times: Sequence[int]) -> str:
    return " – ".join(dict.fromkeys((day(campaign, min(times)), day(campaign, max(times)))))


def _has_lost_talk(source: ReplaySource, now: int) -> bool:
    """A line may also be missing because its author deleted it, which is nothing to warn of."""
    records = [moment.record for moment in source.records]
    saved = (each for record in records for each in record.campaign_events if isinstance(each, OptionsSaved))
    if any(each.options.keeping is Keeping.OFF for each in saved):
        return True
    return source.has_expired_talk and bool(records) and now - records[0].at >= _MONTH
