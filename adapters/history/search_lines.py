"""What a search found, and the journal's contents, as a reply."""

from collections.abc import Sequence

from adapters.campaign.journal_notes import JournalNote
from adapters.history.journal import Discovery, NpcPage
from adapters.history.search import Search, SearchResult
from adapters.history.timeline import TalkMoment
from adapters.platform.views import Line, Span, fold_if_long
from adapters.render.quotations import Quoter
from parser.recall import Query

_MOST_APPEARANCES = 5
_LISTED_NOTES, _LISTED_DISCOVERIES, _LISTED_NPCS = 6, 2, 15


async def result_lines(search: Search, quoter: Quoter, result: SearchResult) -> list[Line]:
    voice, query = quoter.voice, result.query
    blocks = [_page(quoter, result.page)] if result.page else []
    blocks += await _notes(search, quoter, result.notes, query)
    clipped = {(note.room, note.clipping.message) for note in result.notes if note.clipping}
    shown: list[Discovery] = []
    for place, (line, scene, discovery) in enumerate(result.mentions):
        if discovery and discovery not in shown:
            shown.append(discovery)
            blocks.append(_discovery(quoter, discovery, query))
        elif not discovery and (line.talk.room, line.message) not in clipped:
            title = voice.text("find-later" if place else "find-first")
            blocks.append([_caption(quoter, title, scene, line), *quoter.excerpt(line.talk, query)])
    described = result.page.description if result.page else None
    if described and all(described != mention.line for mention in result.mentions):
        caption = _caption(quoter, voice.text("find-described"), await search.scene_at(described.position), described)
        blocks[0] += [caption, *quoter.excerpt(described.talk, query)]
    return _spaced(blocks)


async def note_lines(search: Search, quoter: Quoter, notes: Sequence[JournalNote], query: Query | None) -> list[Line]:
    return _spaced(await _notes(search, quoter, notes, query))


async def contents_lines(search: Search, quoter: Quoter) -> list[Line]:
    """The latest notes, answers and NPCs."""
    voice, notes = quoter.voice, await search.timeline.notes()
    blocks = await _notes(search, quoter, notes[-_LISTED_NOTES:], None)
    blocks += (_discovery(quoter, each, None) for each in await search.latest_discoveries(_LISTED_DISCOVERIES))
    if npcs := await search.latest_npcs(_LISTED_NPCS):
        blocks.append(voice.lines("journal-npcs", names=", ".join(page.name for page in npcs)))
    if not blocks:
        return voice.lines("journal-empty")
    return _spaced([voice.heading("journal"), *blocks, voice.aside("journal-more", count=len(notes))])


async def _notes(search: Search, quoter: Quoter, notes: Sequence[JournalNote], query: Query | None) -> list[list[Line]]:
    return [quoter.note(note, await search.scene_at(note.position), query) for note in notes]


def _page(quoter: Quoter, page: NpcPage) -> list[Line]:
    places = (", ".join(filter(None, (each.scene, quoter.date(each.at)))) for each in page.appearances)
    seen = list(dict.fromkeys(places))
    if len(seen) > _MOST_APPEARANCES:
        seen[1 : 1 - _MOST_APPEARANCES] = ["…"]
    return [
        *quoter.voice.heading("journal-npc", name=page.name, state=page.state.value),
        *quoter.voice.lines("journal-appearances", scenes=" / ".join(seen)),
    ]


def _discovery(quoter: Quoter, discovery: Discovery, query: Query | None) -> list[Line]:
    voice = quoter.voice
    title = f"💡 {voice.move(discovery.move)} · {discovery.who}"
    lines = [_caption(quoter, title, discovery.scene, discovery.answers[0])]
    for asked in filter(None, (discovery.declaration, *discovery.questions)):
        lines += (
            quoter.excerpt(asked.talk, query) if isinstance(asked, TalkMoment) else [(Span(f"❓ {voice.of(asked)}"),)]
        )
    return [*lines, *(line for answer in discovery.answers for line in quoter.excerpt(answer.talk, query))]


def _caption(quoter: Quoter, title: str, scene: str, line: TalkMoment) -> Line:
    return quoter.caption(title, scene, line.talk.at, line.talk.room, line.message)


def _spaced(blocks: Sequence[Sequence[Line]]) -> list[Line]:
    """Past its first two blocks, a long answer is folded."""
    lines = [line for block in blocks for line in ((), *block)][1:]
    return fold_if_long(lines, sum(len(block) + 1 for block in blocks[:2]) - 1)
