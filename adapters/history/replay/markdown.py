"""A replay as Markdown, for a wiki or a blog. Every word of it goes through `_escaped`."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

from adapters.history.replay.appendix import Group
from adapters.history.replay.blocks import ResultBlock, TalkBlock
from adapters.history.replay.document import Chapter, Part, Replay
from adapters.history.replay.party import Sheet
from adapters.platform.views import Line, Style
from adapters.render.voice import Voice
from parser.text import MASK, Format

_MARKUP = re.compile(
    r"""
    (?P<faces> \[ \d[\d,\ ]* \] (?=\ ) )    # no link can be made of these, so `d10 [7]` stays legible
    | [\\`*_~\[\]<>&|${}@] | \#(?!\d)
    | :(?=//) | (?<=www)\.                  # some readers make links of bare addresses
    | ^[-+=:]                               # lists, rules, underlined headings and tables
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_BREAK = "  \n"


def _escaped(text: str) -> str:
    """One line, with no markup left in it."""
    line = _MARKUP.sub(lambda match: match["faces"] or f"\\{match[0]}", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\\2", line)


def _strong(text: str) -> str:
    return f"**{words}**" if (words := _escaped(text)) else ""


def _line(line: Line) -> str:
    runs = []
    for style, spans in groupby(line, key=lambda span: span.style):
        text = "".join(span.text for span in spans)
        words = _strong(text) if style is Style.STRONG else _escaped(text)
        runs.append(f"{' ' * text[:1].isspace()}{words}{' ' * text[-1:].isspace()}")
    return "".join(runs).strip()


def _quoted(lines: Iterable[str]) -> str:
    return _BREAK.join(f"> {line}" for line in lines if line)


def _talk_block(post: TalkBlock) -> str:
    """Markdown cannot hide a spoiler, so it is masked. A quotation is put in quotation marks."""
    lines = [""]
    for formats, group in groupby(post.runs, key=lambda run: run.formats - {Format.CODE}):
        text = MASK * 3 if Format.SPOILER in formats else "".join(run.text for run in group)
        for place, words in enumerate(f"{text}\n".splitlines()):
            if place:
                lines.append("")
            lines[-1] += _formatted(words, formats)
    words = _BREAK.join(_NUMBERED.sub(r"\1\\\2", line.strip()) for line in lines if line.strip())
    return f"{_strong(post.speaker)}{'' if post.emoted else ':'} {words}"


def _formatted(text: str, formats: frozenset[Format]) -> str:
    if not (words := _escaped(text)):
        return text[:1] and " "
    if Format.STRUCK in formats:
        words = f"~~{words}~~"
    if Format.QUOTE in formats:
        words = f"“{words}”"
    return f"{' ' * text[:1].isspace()}{words}{' ' * text[-1:].isspace()}"


def _result_block(card: ResultBlock) -> str:
    lines = (line if card.stands else f"~~{line}~~" for line in map(_line, (*card.lines, *card.secrets)) if line)
    return _quoted([*lines, f"*{_escaped(card.mark)}*" if card.mark else ""])


def _heading(voice: Voice, chapter: Chapter) -> str:
    label = f"{voice.text('replay-scene', number=chapter.number)} · " if chapter.number else ""
    return _escaped(label + chapter.title)


def _part_heading(voice: Voice, part: Part) -> str:
    return _escaped(f"{voice.text('replay-part', number=part.number)} · {part.days}")


def _contents(voice: Voice, replay: Replay) -> Iterator[str]:
    indent = "  " if replay.has_parts else ""
    for chapter in replay.chapters:
        if chapter.part:
            yield f"- {_part_heading(voice, chapter.part)}"
        yield f"{indent}- {_heading(voice, chapter)}"


def _journal(voice: Voice, groups: Iterable[Group]) -> Iterator[str]:
    yield f"## {_escaped(voice.text('replay-journal'))}"
    for group in groups:
        yield f"### {_escaped(group.title)}"
        for page in group.pages:
            yield f"{_strong(page.title)}{_BREAK}{_escaped(page.caption)}"
            yield from map(_talk_block, page.quotations)
            yield _escaped(f"📎 {page.file}") if page.file else ""


def _sheet(voice: Voice, sheet: Sheet) -> Iterator[str]:
    yield f"### {_escaped(sheet.name)}"
    scores = " · ".join(f"{name} {score}" + (modifier and f" ({modifier})") for name, score, modifier in sheet.scores)
    yield _BREAK.join(map(_escaped, filter(None, (sheet.about, sheet.vitals, scores, sheet.outcomes))))
    if sheet.portrait:
        yield f"[{_escaped(voice.text('aspect-portrait'))}]({quote(sheet.portrait, safe=':/?&=%#+')})"
    facts = [
        *sheet.description.items(),
        *((kind, "; ".join(held)) for kind, held in sheet.holdings.items()),
        *((trend.title, trend.summary) for trend in sheet.trends),
    ]
    yield "\n".join(f"- {_strong(name)}: {_escaped(words)}" for name, words in facts)


def _blocks(voice: Voice, replay: Replay) -> Iterator[str]:
    yield f"# {_escaped(replay.title)}"
    yield _escaped(f"{voice.text('replay-of', game=voice.of(voice.pack.name))} · {replay.facts}")
    yield _quoted(map(_line, replay.notices))
    if len(replay.chapters) > 1:
        yield f"## {_escaped(voice.text('replay-contents'))}"
        yield "\n".join(_contents(voice, replay))
    level = "###" if replay.has_parts else "##"
    for chapter in replay.chapters:
        if chapter.part:
            yield f"## {_part_heading(voice, chapter.part)}"
        yield f"{level} {_heading(voice, chapter)}"
        yield from (
            _talk_block(each) if isinstance(each, TalkBlock) else _result_block(each) for each in chapter.blocks
        )
    if replay.sheets:
        yield f"## {_escaped(voice.text('replay-party'))}"
        yield from (block for sheet in replay.sheets for block in _sheet(voice, sheet))
    if replay.bond_rows:
        yield f"## {_escaped(voice.text('replay-bonds'))}"
        yield "\n".join(
            f"- {_strong(f'{row.holder.name} → {row.other.name}')}: {_escaped(row.text)}" for row in replay.bond_rows
        )
    if replay.journal:
        yield from _journal(voice, replay.journal)
    yield "---"
    yield _BREAK.join(map(_escaped, (voice.text("replay-made-by"), voice.of(voice.pack.credit))))


def write(voice: Voice, replay: Replay) -> Iterator[str]:
    for place, block in enumerate(filter(None, _blocks(voice, replay))):
        yield f"\n{block}\n" if place else f"{block}\n"
