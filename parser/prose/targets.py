"""At whom a clause is aimed. What the words name is never traded for a figure who happens to be there.

It reads these classes of the lexicon:

| class | holds |
| --- | --- |
| `aiming_marker` | the prepositions or particles that mark a target |
| `aiming_verb` | verbs whose object is the target of the next act, as in "I aim at the lock and fire" |
| `sparing_verb` | verbs whose object is not |
| `anybody` | pronouns and epithets, which name nobody |
| `being`, `concrete` | people and creatures, and all that can be aimed at |
| `not_a_target` | body parts, weapons, counts and moments: the next noun outwards says more |
| `beside` | places such as 옆, past which a noun only says where the target is |
| `innocent` | those who are a target only if the act itself names them |
| `another` | "other" |
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import digits

from engine.text import folded
from parser.lexicon import Role
from parser.prose.analysis import Analysis, Run
from parser.prose.looks import described_as, told_apart
from parser.syntax.languages import load_language
from parser.syntax.words import Clause, Kind, Phrase, Word, senses_of
from parser.vocabulary import Scene

_ONLY_DESCRIBING = frozenset({"quiet_modifier", "quiet_refusal"})
_SHORTEST_LATIN_PART, _SHORTEST_HANGUL_PART = 4, 2


@dataclass(frozen=True, slots=True)
class Aim:
    names: tuple[str, ...]
    """The figures that the words may mean. With none, they mean something that the scene does not have."""
    words: str = ""
    is_being: bool = True


def group_called(name: str, scene: Scene) -> tuple[str, ...]:
    """Give the NPCs that share a name but for their numbers."""
    return scene.own_names(npc for npc in scene.npcs if _stem(npc) == folded(name))


def _stem(name: str) -> str:
    return folded(name.rstrip(digits).rstrip(" -"))


def _number(name: str) -> int:
    return int(name[len(name.rstrip(digits)) :] or 1)


class Aiming:
    """One clause's target, looked for in the clause and then in what the message says before it."""

    def __init__(self, run: Run, clause: Clause, analysis: Analysis, scene: Scene) -> None:
        self._run, self._clause, self._analysis, self._scene = run, clause, analysis, scene
        self._npcs = scene.own_names(scene.npcs)

    def aim(self) -> Aim | None:
        """None if the words leave the target open."""
        aim = self._by_name()
        if aim and not aim.names:  # a noun that is nobody's name may still be how the GM described someone
            described = described_as(aim.words, self._scene) if aim.is_being else ()
            return Aim(described, aim.words) if described else aim
        # "The thug" is the one with no number, unless the words describe another.
        named = aim.names if aim else self._npcs
        among = [each for name in named for each in group_called(name, self._scene) or [name]]
        described = told_apart(among, self._run, self._clause, self._scene)
        return Aim(described, aim.words if aim else "") if described else aim

    def _by_name(self) -> Aim | None:
        if stated := self._stated(self._run, self._clause):
            return stated
        spared = self._spared()
        found = next(self._antecedents(spared), None)
        if found or not spared:
            return found
        others = tuple(npc for npc in self._npcs if npc not in spared)
        return Aim(others, "" if others else self._run.passage.typed)

    def _has(self, run: Run, name: str, *words: Word) -> bool:
        return not run.lexicon.members(name).isdisjoint(senses_of(words))

    def _stated(self, run: Run, clause: Clause) -> Aim | None:
        """In "I throw a chair at the guard" it is the guard, and in "I shoot the man at the door" the man."""
        markers = run.lexicon.members("aiming_marker")
        phrases = load_language(run.language).phrases(clause)
        aims = [self._aim_of(run, each) for each in phrases if not each.marker or each.marker in markers]
        return min(filter(None, aims), key=lambda aim: not aim.is_being, default=None)

    def _aim_of(self, run: Run, phrase: Phrase) -> Aim | None:
        is_anybody, unexplained = False, None
        for noun in phrase.nouns:
            if names := self._called(noun):
                return self._narrowed(run, names, noun)
            if self._has(run, "anybody", noun):
                is_anybody = True
            elif self._has(run, "beside", noun) and is_anybody:
                break
            elif self._has(run, "not_a_target", noun) or self._has(run, "beside", noun):
                continue
            elif self._has(run, "being", noun) or (self._has(run, "concrete", noun) and not is_anybody):
                return Aim((), noun.text, self._has(run, "being", noun))
            elif noun is phrase.nouns[0]:
                unexplained = noun
        if is_anybody and self._has(run, "another", *phrase.nouns):
            rest = tuple(npc for npc in self._npcs if npc != self._scene.last_target)
            return Aim(rest if len(self._npcs) > 1 else (), phrase.nouns[0].text)
        return Aim((), unexplained.text, is_being=False) if unexplained and phrase.is_marked else None

    def _called(self, noun: Word) -> tuple[str, ...]:
        """A group's name gives all of it. `merc` and 경비 are enough for a mercenary and a 경비원."""
        mark = noun.mark
        if mark and mark.kind not in (Kind.NPC, Kind.ALLY):
            return ()
        if mark and (mark.kind is Kind.ALLY or _stem(mark.value) != folded(mark.value)):
            return self._scene.own_names([mark.value])
        for spelling in filter(None, (mark.value if mark else "", noun.text, *noun.lemmas[:1])):
            if group := group_called(spelling, self._scene):
                return group
        part = folded(noun.lemmas[0]) if noun.lemmas else ""
        if len(part) < (_SHORTEST_LATIN_PART if part.isascii() else _SHORTEST_HANGUL_PART):
            return ()
        return self._scene.own_names(npc for npc in self._scene.npcs if _is_short_for(part, _stem(npc)))

    def _narrowed(self, run: Run, names: tuple[str, ...], noun: Word) -> Aim:
        """An ordinal beside the name picks one of a group. "The second guard" is nobody if there is only one."""
        if noun.mark and noun.mark.kind is Kind.ALLY:
            return Aim(names)
        for pattern, place in run.lexicon.settings.ordinals.items():
            if found := re.search(pattern.replace("{name}", re.escape(noun.text)), run.passage.typed):
                number = int(found[1]) if found.lastindex else place or max(map(_number, names))
                return Aim(tuple(name for name in names if _number(name) == number), found[0])
        exact = tuple(name for name in names if folded(name) == folded(noun.text))
        return Aim(exact or names, noun.text)

    def _clauses_before(self) -> Iterator[tuple[Run, Clause]]:
        """The nearest first."""
        runs = self._analysis.runs
        last = next(place for place, run in enumerate(runs) if run is self._run)
        for run in reversed(runs[: last + 1]):
            end = next((at for at, each in enumerate(run.clauses) if each is self._clause), len(run.clauses))
            yield from ((run, clause) for clause in reversed(run.clauses[:end]))

    def _npcs_in(self, words: Sequence[Word]) -> list[str]:
        return [name for word in words if word.mark and word.mark.kind is Kind.NPC for name in self._called(word)]

    def _spared(self) -> set[str]:
        """Those who are named beside the act and are not its target, as in "the man behind the hostage"."""
        run, spared = self._run, set(self._npcs_in(self._clause.words))
        for clause in run.clauses:
            verb = clause.roles.get(Role.VERB, ())
            if not _ONLY_DESCRIBING.isdisjoint(clause.rules) or self._has(run, "sparing_verb", *verb):
                spared.update(self._npcs_in(clause.words))
        for each in self._analysis.runs:
            spared.update(self._npcs_in([word for word in each.words if self._has(each, "innocent", word)]))
        return spared

    def _antecedents(self, spared: set[str]) -> Iterator[Aim]:
        for run, clause in self._clauses_before():
            aim = None if clause.silenced_by else self._stated(run, clause)
            if aim is None or not spared.isdisjoint(aim.names):
                continue
            is_aiming = self._has(run, "aiming_verb", *clause.roles.get(Role.VERB, ()))
            if is_aiming or (aim.names and set(aim.names) <= set(self._npcs)):
                yield aim
        mentioned = [name for run in self._analysis.runs for name in self._npcs_in(run.words) if name not in spared]
        if mentioned:
            yield Aim(tuple(dict.fromkeys(mentioned)))
        last = self._scene.last_target
        if last and last not in spared and self._has(self._run, "last_target", *self._clause.words):
            yield Aim((last,))


def _is_short_for(part: str, name: str) -> bool:
    return name.startswith(part) or (not part.isascii() and name.endswith(part))
