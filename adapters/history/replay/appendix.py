"""The journal at the end of a replay: NPCs, what the GM answered, and notes with their pictures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from adapters.campaign.codec import FORMAT
from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.records import Talk
from adapters.history import journal
from adapters.history.replay.blocks import Palette, TalkBlock, TextRun, talk_block
from adapters.history.replay.pictures import Picture
from adapters.history.timeline import Moment, TalkMoment
from adapters.render.sheets import dotted
from adapters.render.voice import Voice


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    caption: str
    quotations: list[TalkBlock]
    file: str = ""
    """Its name."""
    picture: Picture | None = None


class Group(NamedTuple):
    title: str
    pages: list[Page]


@dataclass(frozen=True, slots=True)
class Appendix:
    voice: Voice
    palette: Palette
    day: Callable[[int], str]

    def groups(
        self, moments: Sequence[Moment], notes: Sequence[JournalNote], pictures: Mapping[int, Picture]
    ) -> list[Group]:
        """`pictures` are by the number of their note."""
        pages = {
            "npcs": [self._npc(page) for page in journal.npc_pages(moments)],
            "discoveries": [self._discovery(each) for each in journal.discoveries(moments) if each.answers],
            "notes": [self._note(note, pictures.get(note.number)) for note in notes],
        }
        return [Group(self.voice.text(f"replay-{kind}"), each) for kind, each in pages.items() if each]

    def _npc(self, page: journal.NpcPage) -> Page:
        seen = dict.fromkeys(each.scene or self.day(each.at) for each in page.appearances)
        return Page(
            self.voice.text("journal-npc", name=page.name, state=page.state.value),
            self.voice.text("journal-appearances", scenes=" / ".join(seen)),
            self._quoted([page.description.talk] if page.description else []),
        )

    def _discovery(self, discovery: journal.Discovery) -> Page:
        quotations: list[TalkBlock] = []
        for each in filter(None, (discovery.declaration, *discovery.questions, *discovery.answers)):
            if isinstance(each, TalkMoment):
                quotations += self._quoted([each.talk])
            else:
                quotations.append(TalkBlock(discovery.who, 0, (TextRun(self.voice.of(each)),), False, False))
        title = self.voice.text("recap-discovery", move=self.voice.move(discovery.move), who=discovery.who)
        return Page(title, dotted(discovery.scene, self.day(discovery.at)), quotations)

    def _note(self, note: JournalNote, picture: Picture | None) -> Page:
        kind = "whisper" if note.whispered_to else "public" if note.readers is None else "secret"
        parts = [Talk(FORMAT, note.at, note.room, note.account, note.name, note.text, formatting=note.formatting)]
        if clipping := note.clipping:
            name = clipping.name or self.voice.text("journal-bot")
            parts.insert(0, replace(parts[0], name=name, text=clipping.text, formatting=clipping.formatting))
        title = self.voice.text("journal-note", kind=kind, number=str(note.number), to=note.whispered_to)
        return Page(title, self.day(note.at), self._quoted(parts), note.file.name if note.file else "", picture)

    def _quoted(self, lines: Iterable[Talk]) -> list[TalkBlock]:
        blocks = (talk_block(self.voice, self.palette, talk, in_character_only=False) for talk in lines)
        return [block for block in blocks if block]
