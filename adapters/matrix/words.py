"""What a message's content says, and whom it names."""

import re
from itertools import dropwhile

from adapters.matrix.account import account_id, is_user_id, localpart, native
from adapters.matrix.events import HTML, PERMALINK, RELATION, Json, dig, text_at
from adapters.matrix.markup import RichText, read_html

_SPOKEN = ("m.text", "m.emote")
_CAPTIONED = ("m.image", "m.file", "m.audio", "m.video")
_MARKDOWN_PILL = re.compile(rf"\[([^\[\]\n]{{1,256}})\]\({re.escape(PERMALINK)}(?:@|%40)[^)\s]{{1,765}}\)")


def spoken(content: Json) -> RichText:
    """What the sender typed. Empty for a notice, which is another bot's, and for a file with no caption."""
    kind, body = text_at(content, "msgtype"), text_at(content, "body")
    html = text_at(content, "formatted_body") if content.get("format", HTML) == HTML else ""
    if dig(content, RELATION, "m.in_reply_to") or html.startswith("<mx-reply>"):
        body = _without_fallback(body)
    has_caption = kind in _CAPTIONED and text_at(content, "filename") not in ("", body)
    if not (kind in _SPOKEN or has_caption):
        return RichText()
    body = _MARKDOWN_PILL.sub(r"\1", body).strip()
    if html and ((rich := read_html(html, body)).formatting or rich.mentions):
        return rich
    return RichText(body)  # the HTML adds nothing, and the body is exactly what was typed


def _without_fallback(body: str) -> str:
    # A fallback starts with the quoted user's id, which tells it from a quotation that the sender typed.
    if not body.startswith(("> <@", "> * <@")):
        return body
    return "\n".join(dropwhile(lambda line: line.startswith(">"), body.split("\n")))


def mentioned(content: Json, rich_text: RichText, quoted_author: str | None) -> list[str]:
    """The users named in a message. Clients also list the author of a quoted message, who is not named by that."""
    listed = dig(content, "m.mentions", "user_ids")
    declared = [
        user
        for user in (listed if isinstance(listed, list) else [])
        if isinstance(user, str) and is_user_id(user) and (user != quoted_author or user in rich_text.text)
    ]
    return list(dict.fromkeys([native(pill.account) for pill in rich_text.mentions] + declared))


def without_address(rich_text: RichText, own_id: str, display_name: str | None) -> RichText:
    """Take the bot's name off either end. `display_name` is given if the message mentions the bot."""
    own = account_id(own_id)
    outer_pills = [pill for pill in (*rich_text.mentions[:1], *rich_text.mentions[-1:]) if pill.account == own]
    names = [rich_text.text[pill.start : pill.end] for pill in outer_pills]
    names += [own_id, f"@{localpart(own_id)}", *([f"@{display_name}", display_name] if display_name else [])]
    name = "|".join(re.escape(each) for each in names if len(each) <= 256)
    for pattern in (rf"^((?:{name})[:,]?(?:\s+|$))", rf"^[!/][^\s@]+(?=@)({name})(?=\s|$)", rf"(\s(?:{name}))$"):
        if found := re.search(pattern, rich_text.text, flags=re.IGNORECASE):
            rich_text = rich_text.without(*found.span(1))
    others = tuple(pill for pill in rich_text.mentions if pill.account != own)
    return RichText(rich_text.text, rich_text.formatting, others).stripped()
