"""The things that a clause is about, and how many of each.

The lexicon's `goods_joiner` has the words that may stand between two things of a list, and `not_goods` the nouns that
are taken or bought without going on a sheet. An `object_marker` is a particle that may stand in for an object's.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine import limits
from engine.assets import Item
from engine.game import Character
from engine.pack import Pack
from engine.text import folded
from parser.items import item_names, with_plurals
from parser.lexicon import Role
from parser.prose.analysis import Run
from parser.quantities import Quantity, quantities
from parser.syntax.languages import load_language
from parser.syntax.spellings import SpellingFinder
from parser.syntax.words import Clause, Word, senses_of

_NEVER_GOODS = ("not_goods", "being", "anybody", "body")
_WORD = re.compile(r"\w+")


class Good(NamedTuple):
    name: str
    """As typed."""
    start: int
    end: int
    how_many: int | None


@lru_cache(maxsize=32)
def _finder(names: tuple[str, ...]) -> SpellingFinder[None]:
    return SpellingFinder((name, None) for name in names)


class Goods:
    """What one sentence says of things and sums. The clause grammar does not follow lists, so it reads the text."""

    def __init__(self, run: Run, character: Character, pack: Pack) -> None:
        self._run, self._character, self._pack = run, character, pack
        self.text = run.passage.sentence.text

    def has(self, name: str, *words: Word) -> bool:
        return not self._run.lexicon.members(name).isdisjoint(senses_of(words))

    def says(self, name: str, text: str) -> bool:
        """Whether a word of the text is of a class. A Korean particle counts at the end of its word."""
        members = self._run.lexicon.members(name)
        endings = tuple(each for each in members if not each.isascii() and len(each) > 1)
        return any(word in members or word.endswith(endings) for word in _WORD.findall(text.lower()))

    @cached_property
    def quantities(self) -> list[Quantity]:
        """The 2 of guard2 is none."""
        marks = self._run.passage.sentence.marks
        found = quantities(self.text, self._pack)
        return [each for each in found if not any(mark.start <= each.start < mark.end for mark in marks)]

    @cached_property
    def _known(self) -> list[Good]:
        carried = (name for item in self._character.all(Item) for name in item_names(item, self._pack))
        listed = with_plurals(name for item in self._pack.items.values() for name in item.spellings)
        found: list[Good] = []
        for start, end, _ in _finder((*carried, *listed)).find(self.text):
            if not found or start >= found[-1].end:
                found.append(self._counted(start, end))
        return found

    def _counted(self, start: int, end: int) -> Good:
        """English counts before the noun, with an adjective or so between. Korean counts after it and its particle."""
        counts = [each for each in self.quantities if not each.is_money]
        after = (each for each in counts if end <= each.start and (each.is_count or not self.text[start].isascii()))
        before = (each for each in reversed(counts) if each.end <= start and self.text[start].isascii())
        count = next((each for each in after if re.fullmatch(r"[^\x00-\x7f]? ?", self.text[end : each.start])), None)
        count = count or next((each for each in before if self._only_describes(self.text[each.end : start])), None)
        return Good(self.text[start:end], start, end, count.value if count else None)

    def _only_describes(self, gap: str) -> bool:
        is_short = re.fullmatch(r" (?:of \w+ |\w+ )?", gap) is not None
        return is_short and (gap == " more " or not (self._has_joiner(gap) or self.says("price_marker", gap)))

    def known_in(self, clause: Clause) -> list[Good]:
        """The pack's things and the sheet's that the clause names, with those in one list with them."""
        own = {good for good in self._known if _words_of(good, clause.words)}
        pairs = [pair for pair in pairwise(self._known) if self._are_listed(*pair)]
        for pair in (*pairs, *reversed(pairs)):
            if not own.isdisjoint(pair):
                own.update(pair)
        return [good for good in self._known if good in own and not self._describes_another(good, clause)]

    @cached_property
    def _joiners(self) -> frozenset[str]:
        return self._run.lexicon.members("goods_joiner").union(self._run.lexicon.settings.articles)

    def _has_joiner(self, text: str) -> bool:
        return self.says("goods_joiner", text) or not self._joiners.isdisjoint(_WORD.findall(text.lower()))

    def _are_listed(self, first: Good, second: Good) -> bool:
        gap = self._without_quantities(first.end, second.start)
        words = _WORD.findall(gap.lower())
        return bool(gap.strip()) and self._joiners.issuperset(words)

    def _without_quantities(self, start: int, end: int) -> str:
        inside = {at for each in self.quantities for at in range(each.start, each.end)}
        return "".join(" " if at in inside else self.text[at] for at in range(start, end))

    def _describes_another(self, good: Good, clause: Clause) -> bool:
        """As in "shotgun shells" and 권총 손잡이."""
        following = _WORD.match(self._without_quantities(good.end, len(self.text)), 1)
        nouns = (*clause.roles.get(Role.OBJECT, ()), *clause.roles.get(Role.GOAL, ()))
        if following is None or self.text[good.end] != " " or self._has_joiner(following[0]):
            return False
        return any(following[0].startswith(word.text) and not word.mark for word in nouns)

    def other_in(self, clause: Clause) -> Good | None:
        """The clause's object, if it could be a thing. Words under a spoiler never go on a sheet."""
        phrases = () if self._run.passage.masked else load_language(self._run.language).phrases(clause)
        markers = self._run.lexicon.members("object_marker") | {""}
        for phrase in (each for each in phrases if each.marker in markers):
            nouns = list(self._plain_nouns(phrase.nouns))
            if nouns and not any(self.has(name, nouns[0]) for name in _NEVER_GOODS):
                spellings = (" ?".join(re.escape(word.text) for word in reversed(nouns[:n])) for n in (3, 2, 1))
                found = next(filter(None, (re.search(each, self.text) for each in spellings)), None)
                if found and len(found[0]) <= limits.NAME_LENGTH:
                    return self._counted(*found.span())
        return None

    def _plain_nouns(self, nouns: Iterable[Word]) -> Iterator[Word]:
        counting = {word for each in self.quantities for word in self.text[each.start : each.end].split()}
        for word in nouns:
            is_counting = any(word.text in each or each in word.text.split() for each in counting)
            if not (word.mark or is_counting or word.text.lower() in self._joiners or self.has("not_taking", word)):
                yield word


def _words_of(good: Good, words: Sequence[Word]) -> list[Word]:
    name = folded(good.name)
    return [word for word in words if word.senses and word.text and name.endswith(folded(word.text))]
