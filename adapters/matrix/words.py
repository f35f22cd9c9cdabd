"""What a message's content says, and whom it names."""

import re
from itertools import dropwhile
from urllib.parse import unquote

from adapters.matrix.account import localpart
from adapters.matrix.events import PERMALINK, RELATION, Json, dig, text_at

_SPOKEN = ("m.text", "m.emote")
_CAPTIONED = ("m.image", "m.file", "m.audio", "m.video")
_USER_LINK = re.escape(PERMALINK) + r"(?:@|%40)"
_PILL = re.compile(rf"""href=["']{_USER_LINK}([^"'?/\s]{{1,765}})""")
_MARKDOWN_PILL = re.compile(rf"\[([^\[\]\n]{{1,256}})\]\({_USER_LINK}[^)\s]{{1,765}}\)")


def spoken_text(content: Json) -> str:
    """What the sender typed. Empty for a notice, which is another bot's, and for a file with no caption."""
    kind, body = text_at(content, "msgtype"), text_at(content, "body")
    if dig(content, RELATION, "m.in_reply_to"):
        body = _without_fallback(body)
    has_caption = kind in _CAPTIONED and text_at(content, "filename") not in ("", body)
    return _MARKDOWN_PILL.sub(r"\1", body).strip() if kind in _SPOKEN or has_caption else ""


def _without_fallback(body: str) -> str:
    # A fallback starts with the quoted user's id, which tells it from a quotation that the sender typed.
    if not body.startswith(("> <@", "> * <@")):
        return body
    return "\n".join(dropwhile(lambda line: line.startswith(">"), body.split("\n")))


def mentioned(content: Json, text: str, quoted_author: str | None) -> list[str]:
    """The users named in a message. Clients also list the author of a quoted message, who is not named by that."""
    html = text_at(content, "formatted_body").rpartition("</mx-reply>")[2]
    pills = [f"@{unquote(user)}" for user in _PILL.findall(html)]
    listed = dig(content, "m.mentions", "user_ids")
    declared = [
        user
        for user in (listed if isinstance(listed, list) else [])
        if isinstance(user, str) and (user != quoted_author or user in text)
    ]
    return [user for user in dict.fromkeys(pills + declared) if re.fullmatch(r"@[!-9;-~]+:[!-~]+", user)]


def without_address(text: str, own_id: str, pill_name: str | None) -> str:
    """Take the bot's name off either end. `pill_name` is its display name, if the message mentions it."""
    names = [own_id, f"@{localpart(own_id)}", *([f"@{pill_name}", pill_name] if pill_name else [])]
    name = "|".join(map(re.escape, names))
    text = re.sub(rf"^(?:{name})[:,]?(?:\s+|$)", "", text, flags=re.IGNORECASE)
    text = re.sub(rf"^([!/][^\s@]+)(?=@)(?:{name})(?=\s|$)", r"\1", text, flags=re.IGNORECASE)
    return re.sub(rf"\s(?:{name})$", "", text, flags=re.IGNORECASE).strip()
