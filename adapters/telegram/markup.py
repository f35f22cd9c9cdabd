"""A view's text as Telegram shows it. Nothing in it notifies anyone, but for the view's own mentions."""

import re
from html import escape
from itertools import starmap

from telegram import MessageEntity
from telegram.constants import CallbackQueryLimit, MessageLimit

from adapters.platform.views import Line, Span, Style, View, well_formed
from adapters.telegram.addresses import user_of

_TAGS = {Style.STRONG: "b", Style.SOFT: "i", Style.CODE: "code", Style.SPOILER: "tg-spoiler"}
_USERNAME = re.compile(r"(@[A-Za-z0-9_]+)")


def as_html(view: View) -> str | None:
    """None if it takes more tags than Telegram heeds: a `@name` in an ignored one would notify."""
    html = "\n".join(starmap(_run, view.runs()))
    return well_formed(html) if html.count("</") <= MessageLimit.MESSAGE_ENTITIES else None


def as_plain(view: View) -> str:
    return well_formed(_without_mentions(view.text))


def spoilers(view: View) -> list[MessageEntity]:
    """What to hide of the plain text. Telegram heeds only so many, so the last of those covers all the rest."""
    stretches, start = [], 0
    for line in view.lines:
        for span in line:
            end = start + len(well_formed(span.text).encode("utf-16-le")) // 2
            if span.style is Style.SPOILER and span.text:
                stretches.append((start, end))
            start = end
        start += 1
    if rest := stretches[MessageLimit.MESSAGE_ENTITIES - 1 :]:
        stretches[-len(rest) :] = [(rest[0][0], rest[-1][1])]
    return [MessageEntity(MessageEntity.SPOILER, start, end - start) for start, end in stretches]


def as_alert(text: str) -> str:
    longest = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    text = well_formed(text)
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * longest else units[: 2 * (longest - 1)].decode("utf-16-le", "ignore") + "…"


def _run(is_folded: bool, lines: list[Line]) -> str:
    html = "\n".join("".join(map(_span, line)) for line in lines)
    return f"<blockquote expandable>{html}</blockquote>" if is_folded else html


def _span(span: Span) -> str:
    if span.mention and (user := user_of(span.mention)):
        style = Style.PLAIN if span.style is Style.CODE else span.style  # code cannot be a link
        return f'<a href="tg://user?id={user}">{_styled(span.text, style)}</a>'
    if span.link:
        return f'<a href="{escape(span.link)}">{_styled(span.text, span.style)}</a>'
    if span.style is Style.CODE:
        return _styled(span.text, span.style)
    if span.style is Style.SPOILER:  # code would show through it
        return _styled(_without_mentions(span.text), span.style)
    # Telegram makes a mention of any @name that is not code.
    parts = _USERNAME.split(span.text)
    return "".join(_styled(part, Style.CODE if index % 2 else span.style) for index, part in enumerate(parts) if part)


def _without_mentions(text: str) -> str:
    return _USERNAME.sub(lambda name: "＠" + name[0][1:], text)


def _styled(text: str, style: Style) -> str:
    tag, escaped = _TAGS.get(style), escape(text, quote=False)
    return f"<{tag}>{escaped}</{tag}>" if tag else escaped
