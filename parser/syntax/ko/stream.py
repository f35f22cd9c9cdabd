"""A sentence's morphemes, taken one by one, with the lexicon at hand."""

from collections import deque
from collections.abc import Iterable

from parser.lexicon import Lexicon
from parser.syntax.ko.morphemes import Morpheme
from parser.syntax.words import Word

_CASE_PARTICLES = ("JK", "JC")


class MorphemeStream:
    def __init__(self, text: str, morphemes: Iterable[Morpheme], lexicon: Lexicon) -> None:
        self.text = text
        self.ahead = deque(morphemes)
        self.lexicon = lexicon

    def take(self) -> Morpheme:
        return self.ahead.popleft()

    def sees(self, *tags: str, at: int = 0) -> bool:
        """Say whether the next morpheme, or the one `at` places after it, has a tag that begins so."""
        return len(self.ahead) > at and self.ahead[at].tag.startswith(tags)

    def among(self, name: str, *senses: str) -> bool:
        """Say whether any of the senses is in the lexicon's class of that name."""
        return not self.lexicon.members(name).isdisjoint(senses)

    def is_deed(self, word: Word) -> bool:
        return any(map(self.lexicon.is_verb, word.senses))

    def class_keys(self, word: Word, suffix: str = "") -> list[str]:
        return [name + suffix for name in (*word.senses, *self.lexicon.classes_of(word.senses))]

    def take_particle(self) -> str:
        """Take the particles that follow, and give the one that says most: a case, else a topic, else a comma."""
        particles = []
        while self.sees("J"):
            particles.append(self.take())
        telling = [particle for particle in particles if not self.among("polite_particle", particle.form)]
        if not telling:
            return "," if self.sees("SP") and len(self.ahead) > 1 and not self.sees("SF", at=1) else ""
        return next((each for each in telling if each.tag.startswith(_CASE_PARTICLES)), telling[0]).form
