"""A view's text as Telegram shows it. Nothing in it notifies anyone, but for the view's own mentions."""

import re
from html import escape

from telegram.constants import CallbackQueryLimit, MessageLimit

from adapters.table.contract.view import Span, Style, View, well_formed
from adapters.telegram.addresses import user_of

_TAGS = {Style.STRONG: "b", Style.SOFT: "i", Style.CODE: "code"}
_USERNAME = re.compile(r"(@[A-Za-z0-9_]+)")


def as_html(view: View) -> str | None:
    """None if it takes more tags than Telegram heeds: a `@name` in an ignored one would notify."""
    html = "\n".join("".join(map(_span, line)) for line in view.lines)
    return well_formed(html) if html.count("</") <= MessageLimit.MESSAGE_ENTITIES else None


def as_plain(view: View) -> str:
    return well_formed(_USERNAME.sub(lambda name: "＠" + name[0][1:], view.text))


def as_alert(text: str) -> str:
    longest = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    text = well_formed(text)
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * longest else units[: 2 * (longest - 1)].decode("utf-16-le", "ignore") + "…"


def _span(span: Span) -> str:
    if span.mention and (user := user_of(span.mention)):
        style = Style.PLAIN if span.style is Style.CODE else span.style  # code cannot be a link
        return f'<a href="tg://user?id={user}">{_styled(span.text, style)}</a>'
    if span.style is Style.CODE:
        return _styled(span.text, span.style)
    # Telegram makes a mention of any @name that is not code.
    parts = _USERNAME.split(span.text)
    return "".join(_styled(part, Style.CODE if index % 2 else span.style) for index, part in enumerate(parts) if part)


def _styled(text: str, style: Style) -> str:
    tag, escaped = _TAGS.get(style), escape(text, quote=False)
    return f"<{tag}>{escaped}</{tag}>" if tag else escaped
