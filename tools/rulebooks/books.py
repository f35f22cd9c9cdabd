"""The moves and monsters of two editions of Dungeon World, as someone would copy them from the page."""

import html
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ENGLISH = "Dungeon-World/text"
KOREAN = "FoundryVTT-DungeonWorld-ko-KR/module/compendium"
_CHAPTERS = ("Moves", "Bard", "Cleric", "Druid", "Fighter", "Paladin", "Ranger", "Thief", "Wizard")
_MOVE = re.compile(r'<h[23] aid:pstyle="\w*MoveName">(.*?)</h[23]>(.*?)(?=<h[123]|</div>|</Body>)', re.DOTALL)
_MONSTER = re.compile(r'<p aid:pstyle="MonsterName">(.*?)(?=<p aid:pstyle="MonsterName">|</Body>)', re.DOTALL)


@dataclass(frozen=True, slots=True)
class Passage:
    title: str
    """In English, whatever the edition."""
    text: str

    @property
    def half(self) -> str:
        """A move and its translation fall in the same half."""
        return "ab"[zlib.crc32(re.sub(r"[^a-z]", "", self.title.lower()).encode()) % 2]


def _as_copied(markup: str) -> str:
    lines = re.sub(r"</(p|li)>|<br ?/?>", "\n", re.sub(r"<li[^>]*>", "\n• ", markup))
    words = html.unescape(re.sub(r"<[^>]+>", "", lines))
    return "\n".join(filter(None, map(str.strip, words.splitlines())))


def english_moves(clones: Path) -> Iterator[Passage]:
    for chapter in _CHAPTERS:
        for title, body in _MOVE.findall((clones / ENGLISH / f"{chapter}.xml").read_text(encoding="utf-8")):
            yield Passage(_as_copied(title), _as_copied(f"{title}\n{body}"))


def korean_moves(clones: Path) -> Iterator[Passage]:
    for file in sorted((clones / KOREAN).glob("*-moves.json")):
        for entry in json.loads(file.read_text(encoding="utf-8"))["entries"]:
            yield Passage(entry["id"], _as_copied(f"{entry['name']}\n{entry['description']}"))


def monsters(clones: Path) -> Iterator[Passage]:
    """The Korean edition translates their words but holds no figures."""
    for file in sorted((clones / ENGLISH / "monster_settings").glob("*.xml")):
        for block in map(_as_copied, _MONSTER.findall(file.read_text(encoding="utf-8"))):
            yield Passage(re.split(r"[\t\n]", block)[0].strip(), block)
