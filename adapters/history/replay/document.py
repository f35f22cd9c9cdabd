"""One audience's copy of a campaign, worded and in order, before any markup."""

from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.campaign.changes import TALK_SECONDS
from adapters.campaign.model import Campaign, Keeping
from adapters.campaign.records import OptionsSaved
from adapters.history.replay import party
from adapters.history.replay.blocks import Palette, ResultBlock, TalkBlock, result_block, talk_block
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

    @property
    def records(self) -> list[RecordMoment]:
        return [moment for moment in self.moments if isinstance(moment, RecordMoment)]


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    """0 for what comes before the first scene."""
    title: str
    blocks: list[TalkBlock | ResultBlock] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Replay:
    title: str
    facts: str
    notices: list[Line]
    chapters: list[Chapter]
    sheets: list[party.Sheet]
    bond_rows: list[party.BondRow]

    @property
    def has_asides(self) -> bool:
        talk = (each for chapter in self.chapters for each in chapter.blocks if isinstance(each, TalkBlock))
        return any(run.out_of_character for block in talk for run in block.runs)


def day(campaign: Campaign, at: int) -> str:
    return datetime.fromtimestamp(at, ZoneInfo(campaign.options.reminders.zone)).date().isoformat()


def compose(voice: Voice, source: ReplaySource, now: int, *, in_character_only: bool = False) -> Replay:
    campaign, audience, palette = source.campaign, source.audience, Palette(source.campaign)
    standing = [each.record.entry.seen_by() for each in source.records if each.record.entry and each.standing.stands]
    chapters = _chapters(voice, palette, source, in_character_only=in_character_only)
    talk_times = [moment.talk.at for moment in source.moments if isinstance(moment, TalkMoment)]
    times = [*(moment.record.at for moment in source.records), *talk_times] or [now]
    facts = voice.text(
        "replay-facts",
        days=" – ".join(dict.fromkeys((day(campaign, min(times)), day(campaign, max(times))))),
        scenes=sum(1 for chapter in chapters if chapter.number),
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
    )


def _chapters(voice: Voice, palette: Palette, source: ReplaySource, *, in_character_only: bool) -> list[Chapter]:
    chapters = [Chapter(0, voice.text("replay-opening"))]
    for moment in source.moments:
        block: TalkBlock | ResultBlock | None = None
        events: tuple[ev.Event, ...] = ()
        if isinstance(moment, TalkMoment):
            block = talk_block(voice, palette, moment.talk, in_character_only=in_character_only)
        elif isinstance(moment, RecordMoment) and (entry := moment.record.entry):
            block = result_block(voice, palette, entry, moment.standing, source.audience.gm)
            events = entry.seen_by().events if moment.standing.stands else ()
        if block:
            chapters[-1].blocks.append(block)
        for event in events:
            if isinstance(event, ev.SceneChanged):
                chapters.append(Chapter(len(chapters), event.new or voice.text("replay-untitled")))
    return [chapter for chapter in chapters if chapter.number or chapter.blocks]


def _has_lost_talk(source: ReplaySource, now: int) -> bool:
    """A line may also be missing because its author deleted it, which is nothing to warn of."""
    records = [moment.record for moment in source.records]
    saved = (each for record in records for each in record.campaign_events if isinstance(each, OptionsSaved))
    if any(each.options.keeping is Keeping.OFF for each in saved):
        return True
    return source.has_expired_talk and bool(records) and now - records[0].at >= _MONTH
