"""A view as the content of a message."""

from html import escape
from urllib.parse import quote

from adapters.matrix.account import is_matrix, native
from adapters.matrix.events import HTML, KEYCAPS, PERMALINK, RELATION, Json
from adapters.platform.protocol import Envelope
from adapters.platform.views import Button, Line, Span, Style, View, well_formed

# An event holds 65,536 bytes, and so about 48,000 before encryption. A code unit takes up to 6 in JSON or HTML, and
# is there twice: 36,000 in all, which leaves room for markup, choices and an edit's fallback.
LONGEST_MESSAGE = 3000
_LONGEST_FALLBACK = 500
_HIDDEN = "▒▒▒"  # a spoiler in the plain body, which notifications and simple clients show bare

_TAGS = {Style.STRONG: "strong", Style.SOFT: "em", Style.CODE: "code"}


def keycap(number: int | None) -> str | None:
    return KEYCAPS[number - 1] if number and 1 <= number <= len(KEYCAPS) else None


def message(view: View, envelope: Envelope) -> tuple[Json, Json]:
    """The formatted content, and the plain one to send if that is refused."""
    formatted, plain = _contents(view)
    # The plain one has no relation, since that may be what is refused.
    return placed(formatted, envelope), plain


def placed(content: Json, envelope: Envelope) -> Json:
    """The content as a reply, or in a thread, where the envelope asks for that."""
    relation: Json = {}
    if target := envelope.reply_to or envelope.thread:
        relation["m.in_reply_to"] = {"event_id": target}
    if envelope.thread:
        relation |= {"rel_type": "m.thread", "event_id": envelope.thread, "is_falling_back": not envelope.reply_to}
    return content | ({RELATION: relation} if relation else {})


def replacement(view: View, original: str) -> tuple[Json, Json]:
    """As `message`, for an edit. Its outer mentions are empty, so that nobody is notified again."""
    formatted, plain = _contents(view)
    text = plain["body"]
    edit = {
        "msgtype": "m.notice",
        "body": f"* {text}" if len(text) <= _LONGEST_FALLBACK else f"* {text[:_LONGEST_FALLBACK]}…",
        "m.mentions": {},
        RELATION: {"rel_type": "m.replace", "event_id": original},
    }
    return edit | {"m.new_content": formatted}, edit | {"m.new_content": plain}


def _contents(view: View) -> tuple[Json, Json]:
    lines = (*view.lines, *map(_choice, view.buttons), *filter(None, [view.hint]))
    users = list(dict.fromkeys(user for line in lines for span in line if (user := _mentioned(span))))
    # Wherever `m.mentions` is present, clients and servers stop searching the text for names and `@room`.
    plain = {
        "msgtype": "m.text" if users else "m.notice",  # the default push rules silence a notice, whomever it names
        "body": well_formed("\n".join("".join(map(_plain, line)) for line in lines)),
        "m.mentions": {"user_ids": users} if users else {},
    }
    return plain | {"format": HTML, "formatted_body": well_formed(_body(View(lines)))}, plain


def _body(view: View) -> str:
    """The line before a folded run is its summary. The run is a paragraph, for clients that ignore `<details>`."""
    html, rows = "", list[str]()
    for is_folded, lines in view.runs():
        run = ["".join(map(_html, line)) for line in lines]
        if is_folded:
            *before, summary = rows or ["…"]  # a later page of a long fold has no line before it
            html += f"{'<br>'.join(before)}<details><summary>{summary}</summary><p>{'<br>'.join(run)}</p></details>"
        rows = [] if is_folded else run
    return html + "<br>".join(rows)


def _choice(button: Button) -> Line:
    mark = keycap(button.number) or (f"{button.number}." if button.number else "•")
    return (Span(f"{mark} {button.label}"),)


def _mentioned(span: Span) -> str | None:
    return native(span.mention) if span.mention and is_matrix(span.mention) else None


def _plain(span: Span) -> str:
    return _HIDDEN if span.style is Style.SPOILER else span.text


def _html(span: Span) -> str:
    html = escape(span.text).replace("\n", "<br>")
    if tag := _TAGS.get(span.style):
        html = f"<{tag}>{html}</{tag}>"
    if user := _mentioned(span):
        html = f'<a href="{PERMALINK}{quote(user, safe="@:")}">{html}</a>'
    elif span.link:
        html = f'<a href="{escape(span.link)}">{html}</a>'
    return f"<span data-mx-spoiler>{html}</span>" if span.style is Style.SPOILER else html
