"""The text and the keyboard of a bot's message, checked as Telegram checks them."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tools.harness.bot_api.refusal import require
from tools.harness.bot_api.wire import Json

_TAGS = {"a", "b", "blockquote", "code", "del", "em", "i", "ins", "pre", "s", "strike", "strong", "u", "tg-spoiler"}
_PIECE = re.compile(
    r'<(?P<end>/)?(?P<tag>[\w-]+)(?: href="(?P<href>[^"]*)"|(?<=blockquote) expandable)?>|(?P<text>[^<]+)|<'
)
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")
_USERNAME = re.compile(r"(?<!\w)@[A-Za-z0-9_]{2,32}")
_MOST_ENTITIES = 100


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def entity(text: str, words: str, kind: str) -> Json:
    return {"type": kind, "offset": units(text[: text.index(words)]), "length": units(words)}


def entities(text: str, marks: Mapping[str, str] | None) -> list[Json]:
    return [entity(text, words, kind) for words, kind in (marks or {}).items()]


@dataclass
class Content:
    text: str
    rows: list[list[Json]] = field(default_factory=list)
    source: str = ""
    """The text as it was sent, with its tags."""
    notifies: list[int | str] = field(default_factory=list)
    """The user ids and the @usernames that Telegram would alert."""
    previews: bool = False
    hidden: list[str] = field(default_factory=list)
    """The stretches of text that are under a spoiler."""
    entities: list[Json] = field(default_factory=list)
    """Those of a person's message."""


def read_content(parameters: Json) -> Content:
    source = parameters.get("text", "")
    mode = parameters.get("parse_mode")
    require(mode in (None, "HTML"), "unsupported parse_mode")
    text, notifies, hidden = _read_html(source) if mode else _read_plain(source, parameters.get("entities", []))
    require(text.strip(), "message text is empty")
    require(units(text) <= 4096, "message is too long")
    previews = "://" in text and not parameters.get("link_preview_options", {}).get("is_disabled")
    return Content(text.strip(), _read_keyboard(parameters), source, notifies, previews, hidden)


def _read_plain(text: str, given: list[Json]) -> tuple[str, list[int | str], list[str]]:
    encoded, hidden = text.encode("utf-16-le"), []
    for each in given[:_MOST_ENTITIES]:
        start, end = each["offset"], each["offset"] + each["length"]
        require(0 <= start < end <= units(text), "can't parse entities: Entity ends after the end of the text")
        if each["type"] == "spoiler":
            hidden.append(encoded[2 * start : 2 * end].decode("utf-16-le"))
    return text, _USERNAME.findall(text), hidden


def _read_html(source: str) -> tuple[str, list[int | str], list[str]]:
    text, hidden, entities = "", [], 0
    notifies: list[int | str] = []
    open_tags: list[str] = []
    for piece in _PIECE.finditer(source):
        if piece["text"]:
            plain = _ENTITY.sub(lambda entity: html.unescape(entity[0]), piece["text"])
            text += plain
            if entities <= _MOST_ENTITIES and "tg-spoiler" in open_tags and not {"code", "pre"} & set(open_tags):
                hidden.append(plain)
            if entities > _MOST_ENTITIES or not {"a", "code", "pre"} & set(open_tags):
                notifies += _USERNAME.findall(plain)
        elif piece["end"]:
            require(open_tags and open_tags.pop() == piece["tag"], "can't parse entities: Unmatched end tag")
        else:
            require(piece["tag"] in _TAGS, f"can't parse entities: Unsupported start tag at offset {piece.start()}")
            require(piece["tag"] != "blockquote" or not open_tags, "can't parse entities: Nested blockquote")
            open_tags.append(piece["tag"])
            entities += 1
            if user := re.fullmatch(r"tg://user\?id=(\d+)", piece["href"] or ""):
                notifies.append(int(user[1]))
    require(not open_tags, "can't parse entities: Can't find end tag corresponding to start tag")
    return text, notifies, hidden


def _read_keyboard(parameters: Json) -> list[list[Json]]:
    rows: list[list[Json]] = parameters.get("reply_markup", {}).get("inline_keyboard", [])
    require(sum(map(len, rows)) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
    for button in (button for row in rows for button in row):
        require(button.get("text"), "text buttons are unallowed in the inline keyboard")
        require(1 <= len(button.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
    return rows
