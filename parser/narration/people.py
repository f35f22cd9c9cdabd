"""Finds whom the GM means: by the names in a phrase, or else by the rest of the post and the talk before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import prod

from engine.game import Character
from engine.ids import FigureId
from engine.pack.model import Outcome
from parser.narration.features import band
from parser.narration.grammar import Phrase
from parser.narration.policy import MOST_ALTERNATIVES
from parser.narration.post import Clause, Sentence, terminals_of
from parser.narration.scorer import Question
from parser.narration.situation import Situation

Group = tuple[FigureId, ...]

_CLEAR_ROLLER, _CLEAR = 0.95, 0.96
"""How sure the scorer must be for the talk to point clearly. A call that goes astray changes no sheet."""
_CLEAR_TURN = 0.5
_OF_THE_RIGHT_SIZE = 20
_MOST_COMBINED = 5
_TOKENS_READ = 100
_GROUP_WORDS = ("OTHERS", "EXCEPT", "EVERYONE", "PAIR", "EACH", "ALL")
_CLAUSES_READ = 12


@dataclass(frozen=True, slots=True)
class People:
    best: Group
    others: tuple[Group, ...] = ()
    is_clear: bool = False
    is_guess: bool = False
    """Whether the scorer chose them, and no name or reply did."""


def named_in(who: Phrase | None, situation: Situation) -> People | None:
    """Those whom a `who` or a `source` names outright. "The thug" is unclear where there are several."""
    if who is None:
        return None
    names = [token for token in who.tokens if token.is_a("CHARACTER", "NPC")]
    if not names:
        return People(situation.everyone, is_clear=True) if who.has("EVERYONE") and situation.everyone else None
    meanings = [_standing(token.values.get("CHARACTER") or token.values["NPC"], situation) for token in names]
    if who.has("SEVERAL", "PLURAL_FOE", "EVERYONE") or all(len(each) == 1 for each in meanings):
        return People(tuple(dict.fromkeys(figure for each in meanings for figure in each)), is_clear=True)
    first, *others = sorted(meanings[0], key=lambda figure: figure != situation.last_target)
    return People((first,), tuple((each,) for each in others[:MOST_ALTERNATIVES]))


def _standing(figures: Group, situation: Situation) -> Group:
    return tuple(each for each in figures if situation.game.figure(each).hp) or figures


def subject_of(frame: Phrase, clause: Clause, situation: Situation) -> People | None:
    """Those whom a frame names. That is clear only if nothing in the clause could make someone else its subject."""
    who = frame.part("who")
    people = named_in(who, situation)
    if people is None or who is None or "EXCEPT" in clause.sentence.terminals:
        return None
    after = [token for token in frame.tokens if token.start >= who.end][:1]
    if len(people.best) > 1 and who.has("AND", "COMMA") and after and after[0].lemma.endswith("s"):
        return People(people.best[-1:], (people.best,))  # it misses Ren and Yuna takes 3
    is_marked = who.start > frame.start or (after and after[0].is_a("SUBJECT", "TO"))
    is_alone = not any(token.is_a("CHARACTER", "NPC") for token in clause.tokens if token.end <= frame.start)
    is_subject = clause.is_opened_by(frame) or bool(is_marked and is_alone)
    if who.has("EVERYONE") and _narrows_everyone(clause.sentence):
        return People(people.best, tuple((each,) for each in people.best[:MOST_ALTERNATIVES]))
    # In "Mo and Ren, roll", Mo may be someone's nickname.
    *earlier, _ = _just_before(clause)
    is_listed = any(
        each.tokens[-1].is_a("AND") and len(each.tokens) <= 2 for each in earlier[-1:] if len(each.tokens) > 1
    )
    is_one_of_several = len(people.best) == 1 and not clause.terminals.isdisjoint({"PAIR", "EACH"})
    if is_listed or is_one_of_several:
        return None
    return People(people.best, people.others, people.is_clear and is_subject)


def meant(clause: Clause, topic: str, situation: Situation) -> People | None:
    """The characters whom a clause is most likely about, where no frame names them."""
    if not situation.everyone:
        return None
    described = candidates(clause, topic, situation)
    rated = {who: situation.scorer.rate(Question.PERSON, features) for who, features in described.items()}
    likeliest = sorted(rated, key=lambda who: -rated[who])[:_MOST_COMBINED]
    groups = {situation.everyone, *(group for size in (1, 2, 3) for group in combinations(sorted(likeliest), size))}
    size = _size_of(clause, situation)

    def chance(group: Group) -> float:
        each = prod(rated[who] if who in group else 1 - rated[who] for who in rated)
        return each * (_OF_THE_RIGHT_SIZE if len(group) in size else 1)

    best, *others = sorted(sorted(groups), key=chance, reverse=True)
    least = _CLEAR_ROLLER if topic == Question.CALL else _CLEAR
    if topic == Question.CALL and _has_the_turn(best, situation):
        least = _CLEAR_TURN
    is_clear = chance(best) >= least * sum(map(chance, groups)) and _is_pointed_to(best, clause, situation)
    if len(best) == 1 and clause.sentence.terminals.isdisjoint(_GROUP_WORDS):
        others.sort(key=lambda group: len(group) > 1)
    return People(best, tuple(others[:MOST_ALTERNATIVES]), is_clear, is_guess=True)


def _has_the_turn(group: Group, situation: Situation) -> bool:
    """One character has spoken last and has not rolled, while all the others who spoke have."""
    answers = situation.context.answers
    waiting = {each.speaker for each in answers} - {each.speaker for each in answers if each.outcome}
    names = {situation.game.figure(who).name for who in group}
    is_only_one = len({each.speaker for each in answers}) > 1 and names == waiting == {answers[-1].speaker}
    return is_only_one and "CHARACTER" not in situation.post.terminals


def _size_of(clause: Clause, situation: Situation) -> range:
    """How many the words say that they are."""
    tokens = [token for each in _just_before(clause) for token in each.tokens]
    if any(token.is_a("PAIR") or (token.is_a("SPELT") and token.values["NUMBER"] == 2) for token in tokens):
        return range(2, 3)
    if any(token.is_a("EXCEPT", "OTHERS") for token in tokens):
        return range(2, len(situation.everyone))
    return range(2, len(situation.everyone) + 1) if "EACH" in clause.terminals else range(0)


def _just_before(clause: Clause) -> list[Clause]:
    """It and the two before it in its sentence."""
    return clause.sentence.clauses[max(0, clause.place - 2) : clause.place + 1]


def _is_pointed_to(group: Group, clause: Clause, situation: Situation) -> bool:
    """A guess is never clear where the sentence names someone else, or speaks of several without saying who."""
    named = {who for token in clause.sentence.tokens[-_TOKENS_READ:] for who in token.values.get("CHARACTER", ())}
    if group == situation.everyone and not clause.sentence.terminals.isdisjoint({"EVERYONE", "ALL"}):
        return not (named or "EXCEPT" in clause.sentence.terminals or _narrows_everyone(clause.sentence))
    if len(group) > 1:
        return named == set(group) and clause.sentence.terminals.isdisjoint({"EXCEPT", "OTHERS", "SPARED"})
    # "The priest" or 아저씨 may be what the GM calls one of the party.
    nearby = situation.post.around(clause.sentence, 1, 0)
    may_be_another = not named and any("PERSON" in each.terminals for each in nearby)
    return named <= set(group) and clause.sentence.terminals.isdisjoint(_GROUP_WORDS) and not may_be_another


def _narrows_everyone(sentence: Sentence) -> bool:
    """Everyone who jumped, or everyone outside, may be only some."""
    pairs = pairwise(sentence.tokens[-_TOKENS_READ:])
    return any(word.is_a("EVERYONE") and following.is_a("RELATIVE", "PLACE", "WITHIN") for word, following in pairs)


def candidates(clause: Clause, topic: str, situation: Situation) -> dict[FigureId, list[str]]:
    """The features of each living character. What counts for someone depends on how the post addresses people."""
    clauses = _clauses_around(clause, situation)
    in_post = {each.id: list(_in_post(each, clause, clauses)) for each in situation.game.living}
    group = next((w for each in _just_before(clause)[::-1] for w in _GROUP_WORDS if w in each.terminals), None)
    group = group or next((f"near {w}" for w in _GROUP_WORDS[:4] for each in clauses if w in each.terminals), "none")
    naming = next((reach for reach in ("clause", "sentence", "post") if _anyone(in_post, f"in {reach}")), "nobody")
    address = "group" if group != "none" else naming
    described = {}
    for character in situation.game.living:
        own, talk = in_post[character.id] or ["unnamed"], list(_in_talk(character, situation))
        described[character.id] = [
            f"{group} {naming}",
            f"{group} of {band(len(in_post), 2, 3)}",
            *own,
            *talk,
            *(f"{feature} | {group}" for feature in own),
            *(f"{feature} | {naming}" for feature in own),
            *(f"{feature} | {address}" for feature in talk),
            *(f"{feature} | {group}" for feature in talk if group != "none"),
            *(f"{feature} | {topic}" for feature in (*own, *talk)),
        ]
    return described


def _anyone(features: dict[FigureId, list[str]], feature: str) -> bool:
    return any(feature in each for each in features.values())


def _clauses_around(clause: Clause, situation: Situation) -> list[Clause]:
    post, own = situation.post, clause.sentence
    before = [each for sentence in post.around(own, 4, 0)[:-1] for each in sentence.clauses[-_CLAUSES_READ:]]
    after = [each for sentence in post.around(own, 0, 1)[1:] for each in sentence.clauses[:_CLAUSES_READ]]
    return [*before, *own.clauses[max(0, clause.place - _CLAUSES_READ) : clause.place + _CLAUSES_READ], *after]


def _in_post(character: Character, clause: Clause, clauses: Sequence[Clause]) -> Iterator[str]:
    if any(_is_short_for(token.lemma, character.name) for each in _just_before(clause) for token in each.tokens):
        yield from ("in sentence", "named in short")
    naming = [each for each in clauses if "CHARACTER" in each.terminals]
    at = clauses.index(clause)
    latest = next((each for each in reversed(naming) if clauses.index(each) <= at), None)
    for each in naming:
        for place, token in enumerate(each.tokens):
            if character.id not in token.values.get("CHARACTER", ()):
                continue
            yield "in clause" if each is clause else "in sentence" if each.sentence is clause.sentence else "in post"
            yield "named latest" if each is latest else "named after" if clauses.index(each) > at else "named earlier"
            yield from (f"named with {word}" for word in each.terminals & {"SPARED", "WOUND", "EXCEPT", "NOT", "YOU"})
            following = each.tokens[place + 1].terminals if place + 1 < len(each.tokens) else {"STOP"}
            yield from (f"named before {word}" for word in following & _AFTER_A_NAME)
            if any("YOU" in later.terminals for later in clauses[clauses.index(each) + 1 : at + 1]):
                yield "named before you"


def _is_short_for(word: str, name: str) -> bool:
    """Mira for Mirabel, 뽀 for 뽀삐."""
    return len(word) >= (3 if word.isascii() else 1) and name.lower().startswith(word)


_AFTER_A_NAME = frozenset({"COMMA", "STOP", "EXCEPT", "POSSESSIVE", "OF", "TO", "TOPIC", "SUBJECT", "AND"})


def _in_talk(character: Character, situation: Situation) -> Iterator[str]:
    context = situation.context
    speakers = [remark.speaker for remark in context.remarks if remark.speaker]
    answers = context.answers or context.earlier_answers
    when = "" if context.answers else "earlier "
    own = [remark for remark in answers if remark.speaker == character.name]
    actors = [remark.speaker for remark in answers if remark.moves]
    rollers = {remark.speaker for remark in answers if remark.outcome}
    facts = {
        "spoke last": speakers[-1:] == [character.name],
        "spoke": bool(own),
        "silent": not own,
        "spoke alone": bool(own) and len(own) == len(answers),
        "spoke first": bool(own) and own[0] is answers[0],
        "spoke most": bool(own) and max(answers, key=lambda remark: len(remark.text)) in own,
        "asked": any("?" in remark.text for remark in own),
        "acted last": actors[-1:] == [character.name],
        "another acted": bool(actors) and character.name not in actors,
        "rolled": character.name in rollers,
        "rolled alone": rollers == {character.name},
        "missed": any(remark.outcome is Outcome.MISS for remark in own),
        "addressed": character.id in situation.addressed,
        "addressed last": situation.addressed[-1:] == [character.id],
    }
    return (when + fact for fact, holds in facts.items() if holds)


def _all_but(clause: Clause, situation: Situation) -> People | None:
    near = [*_just_before(clause), *clause.sentence.clauses[clause.place + 1 : clause.place + 2]]
    excepted = next((phrase for each in near for phrase in each.phrases if phrase.name == "excepted"), None)
    left_out = named_in(excepted, situation)
    others = tuple(who for who in situation.everyone if who not in left_out.best) if left_out else ()
    return People(others, (situation.everyone,)) if others else None


def _called_by_name(clause: Clause, situation: Situation) -> People | None:
    """A sentence that opens with a name alone, and names nobody else, is said to that character."""
    sentence = clause.sentence
    opening = sentence.clauses[0]
    who = opening.phrases[0]
    if opening is clause or who.name != "who" or who.has("NPC") or not opening.is_closed_by(who):
        return None
    rest = terminals_of(sentence.tokens[sentence.index(who.tokens[-1]) + 1 :][:_TOKENS_READ])
    is_alone = rest.isdisjoint({"CHARACTER", *_GROUP_WORDS}) and not opening.tokens[-1].is_a("AND")
    return named_in(who, situation) if is_alone else None


def is_named(frame: Phrase, clause: Clause, situation: Situation) -> bool:
    """Whether the frame clearly names its people, or is said to someone whom its sentence calls by name."""
    who, people = frame.part("who"), subject_of(frame, clause, situation)
    if people is None and (who is None or who.has("YOU")):
        people = _called_by_name(clause, situation)
    return people is not None and people.is_clear


def concerned(frame: Phrase | None, clause: Clause, topic: str, situation: Situation) -> People | None:
    """Those whom the frame names, else the one whom the GM answers, else the likeliest."""
    if frame and (people := subject_of(frame, clause, situation)):
        return people
    if people := _all_but(clause, situation) or _called_by_name(clause, situation):
        return people
    replied_to = situation.character(situation.context.replied_to)
    if replied_to and clause.sentence.terminals.isdisjoint({"CHARACTER", "NPC", "THIRD", *_GROUP_WORDS}):
        return People((replied_to.id,), is_clear=True)
    return meant(clause, topic, situation)
