"""What is said of a secret that does not reach its reader whole."""

import re

from adapters.campaign.model import Player
from adapters.platform.views import Line, View
from adapters.render.voice import Voice, plain

_TOTAL = re.compile(r" = .{1,40}$", re.MULTILINE)


def _where_to_read(voice: Voice, result: int | None) -> list[Line]:
    """The secrets that belong to no result are NPCs' numbers."""
    return voice.lines("read-secret", number=str(result)) if result else voice.lines("read-numbers")


def undelivered(voice: Voice, reader: Player | None, result: int | None) -> list[Line]:
    named = voice.mentions([reader]) if reader else ()
    return [(*voice.lines("secret-undelivered")[0], *named), *_where_to_read(voice, result)]


def for_aside(voice: Voice, lines: list[Line], result: int | None) -> list[Line]:
    """A secret as a button's answer. If it must be cut, it keeps a lone roll's total and says where the rest is."""
    if fits_aside(voice, lines):
        return lines
    totals = _TOTAL.findall(View(tuple(lines[1:])).text)
    total = totals[0] if len(totals) == 1 else ""
    return cut_for_aside(voice, lines, [*voice.lines("secret-cut"), *_where_to_read(voice, result)], total)


def fits_aside(voice: Voice, lines: list[Line]) -> bool:
    longest = voice.traits.longest_aside
    return longest is None or len(_utf16(View(tuple(lines)).text)) // 2 <= longest


def cut_for_aside(voice: Voice, lines: list[Line], notice: list[Line], ending: str = "") -> list[Line]:
    tail = f" …{ending}\n{View(tuple(notice)).text}"
    room = 2 * (voice.traits.longest_aside or 0) - len(_utf16(tail))
    head = _utf16(View(tuple(lines)).text)[: max(0, room)].decode("utf-16-le", "ignore")
    whole_words = head[: max(head.rfind(" "), head.rfind("\n"))]  # or "HP 37" could be shown as "HP 3"
    return [plain(line) for line in (whole_words + tail).split("\n")]


def _utf16(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")
