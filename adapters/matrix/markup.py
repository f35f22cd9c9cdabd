"""A message's HTML as plain text, with the stretches that are quoted, struck out, hidden, code or a mention.

Clients make the HTML from Markdown, which eats marks that mean something at the table: the stars of `*draws a gun*`
or of `2d6*10+1d4*5`, and the dashes of a list. Those are put back, as the plain body shows them.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote

from adapters.matrix.account import account_id, is_user_id
from adapters.matrix.events import PERMALINK
from adapters.platform.events import Mention
from parser.text.formatting import Format, Formatted

_FORMATS = {
    "blockquote": Format.QUOTE,
    **dict.fromkeys(["del", "s", "strike"], Format.STRUCK),
    **dict.fromkeys(["code", "pre"], Format.CODE),
}
_EMPHASIS = {"em": 1, "i": 1, "strong": 2, "b": 2}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {"p", "div", "blockquote", "pre", "ul", "ol", "li", "table", "tr", "details", "summary", "hr", *_HEADINGS}
_UNSHOWN = {"mx-reply", "script", "style"}

_LIST_MARK = re.compile(r"^[ \t>]*([-+*•]|\d{1,9}[.)])(?=\s|$)", re.MULTILINE)
# `html.parser` raises on an unknown `<![…`, and on a character number with thousands of digits.
_UNPARSABLE = re.compile(r"<(?=!\[)|&(?=#\d{9})")


@dataclass(frozen=True, slots=True)
class RichText:
    text: str = ""
    formatting: tuple[Formatted, ...] = ()
    mentions: tuple[Mention, ...] = ()

    def without(self, start: int, end: int) -> "RichText":
        """Cut out `text[start:end]`. The stretches stay on their words."""

        def moved(offset: int) -> int:
            return offset if offset <= start else max(start, offset - (end - start))

        formatting = (Formatted(moved(each.start), moved(each.end), each.format) for each in self.formatting)
        mentions = (Mention(moved(each.start), moved(each.end), each.account) for each in self.mentions)
        return RichText(
            self.text[:start] + self.text[end:],
            tuple(each for each in formatting if each.start < each.end),
            tuple(each for each in mentions if each.start < each.end),
        )

    def stripped(self) -> "RichText":
        trimmed = self.without(len(self.text.rstrip()), len(self.text))
        return trimmed.without(0, len(trimmed.text) - len(trimmed.text.lstrip()))


def read_html(html: str, body: str) -> RichText:
    reader = _Reader(body)
    # `close` takes quadratic time on unfinished tags, which no client shows. A last tag flushes the text instead.
    reader.feed(_UNPARSABLE.sub(lambda found: f"&#{ord(found[0])};", html) + "<br>")
    return reader.result()


@dataclass(frozen=True, slots=True)
class _Element:
    formats: tuple[Format, ...]
    closing_mark: str = ""
    user: str | None = None


class _Reader(HTMLParser):
    """Each tag costs constant time, however deep or ill matched the nesting."""

    def __init__(self, body: str) -> None:
        super().__init__()
        self._emphasis = "*" if "*" in body else "_" if re.search(r"(?<!\w)_\S", body) else ""
        self._heading = "#" if "#" in body.replace(PERMALINK, "") else ""
        self._has_blank_lines = "\n\n" in body
        self._has_links = "](" in body
        self._list_marks = (found[1] for found in _LIST_MARK.finditer(body))
        self._pieces: list[str] = []
        self._length = 0
        self._owed_breaks = 0
        self._owed_mark = ""
        self._open: defaultdict[str, list[_Element]] = defaultdict(list)
        self._depths: Counter[Format] = Counter()
        self._starts: dict[Format, int] = {}
        self._pill_start: int | None = None
        self._formatting: list[Formatted] = []
        self._mentions: list[Mention] = []

    def result(self) -> RichText:
        unclosed = [Formatted(start, self._length, kind) for kind, start in self._starts.items()]
        formatting = tuple(sorted(self._formatting + unclosed))
        return RichText("".join(self._pieces), formatting, tuple(self._mentions)).stripped()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSHOWN:
            self._open[tag].append(_Element(()))
        if self._is_unshown:
            return
        attributes = {name: value or "" for name, value in attrs}
        self._break_at(tag)
        if tag == "br":
            self._owed_breaks += 1
        elif tag == "hr":
            self._write("---")
            self._break_at(tag)
        elif tag == "img":
            self._write(attributes.get("alt", ""))
        else:
            self._begin(tag, attributes)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)  # as in a browser, `<del/>` opens an element

    def handle_endtag(self, tag: str) -> None:
        if not self._open[tag] or (self._is_unshown and tag not in _UNSHOWN):
            return
        element = self._open[tag].pop()
        if element.closing_mark:
            self._append(element.closing_mark)
        if element.user and self._pill_start is not None:
            self._mentions.append(Mention(self._pill_start, self._length, account_id(element.user)))
            self._pill_start = None
        for kind in element.formats:
            self._depths[kind] -= 1
            if not self._depths[kind] and kind in self._starts:
                self._formatting.append(Formatted(self._starts.pop(kind), self._length, kind))
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if self._is_unshown:
            return
        if not self._open["pre"] and (self._owed_breaks or self._owed_mark):
            data = data.lstrip()  # the layout of the HTML itself
        words = data.rstrip("\n")
        self._write(words)
        if words != data:
            self._owed_breaks = max(self._owed_breaks, 1)

    @property
    def _is_unshown(self) -> bool:
        return any(self._open[tag] for tag in _UNSHOWN)

    def _begin(self, tag: str, attributes: dict[str, str]) -> None:
        formats: tuple[Format, ...] = (_FORMATS[tag],) if tag in _FORMATS else ()
        formats += (Format.SPOILER,) if "data-mx-spoiler" in attributes else ()
        self._depths.update(formats)
        closing_mark, user = "", None
        if tag in _EMPHASIS:
            closing_mark = self._emphasis * _EMPHASIS[tag]
            self._write(closing_mark)
        elif tag in _HEADINGS and self._heading:
            self._owed_mark += f"{self._heading * _HEADINGS[tag]} "
        elif tag == "li":
            self._owed_mark = f"{next(self._list_marks, '-')} "
        elif tag in ("td", "th") and not self._owed_breaks:
            self._write(" | ")
        elif tag == "a":
            address = attributes.get("href", "")
            user, self._pill_start = _user_at(address), None
            if not user and self._has_links:
                self._write("[")
                closing_mark = f"]({address})"
        self._open[tag].append(_Element(formats, closing_mark, user))

    def _break_at(self, tag: str) -> None:
        if tag in _BLOCKS:
            is_paragraph = tag == "p" and self._owed_breaks and not (self._open["li"] or self._open["blockquote"])
            self._owed_breaks = max(self._owed_breaks, 2 if is_paragraph and self._has_blank_lines else 1)

    def _write(self, text: str) -> None:
        """Breaks and stretches wait for the next words, so that no stretch is empty or begins with a break."""
        if not text:
            return
        self._append("\n" * self._owed_breaks)
        for kind in +self._depths:
            self._starts.setdefault(kind, self._length)
        self._append(self._owed_mark)
        self._owed_breaks, self._owed_mark = 0, ""
        if self._open["a"] and self._pill_start is None:
            self._pill_start = self._length
        self._append(text)

    def _append(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)


def _user_at(address: str) -> str | None:
    path = address.partition("?")[0]
    if path.startswith("matrix:u/"):
        user = f"@{unquote(path.removeprefix('matrix:u/'))}"
    elif path.startswith(PERMALINK):
        user = unquote(path.removeprefix(PERMALINK))
    else:
        return None
    return user if is_user_id(user) else None
