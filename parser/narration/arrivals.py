"""Enemies who come on. Any noun may be one, and the scorer says which is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine import limits
from engine.commands import GRADES, AddNpc
from engine.text import folded
from parser.narration import features
from parser.narration.grammar import Phrase
from parser.narration.marks import kind_of
from parser.narration.policy import MOST_ALTERNATIVES, OFFER_FROM, Finding, is_likely, is_now
from parser.narration.post import Clause, terminals_of
from parser.narration.scorer import Question
from parser.narration.situation import Situation
from parser.narration.tokens import Token, load_tokeniser
from parser.narration.words import Terminals, load_words, look_up
from parser.text import MASK

_ORDINARY = GRADES[1]
_SEVERAL = 3
"""How many come where the GM gives no number."""
_LIKE_THE_BEST = 0.6
"""A second noun in a post is a second kind of enemy only if it is this likely. Otherwise it is another guess."""
_WORTH_A_BUTTON = 0.03
_DEEDS = frozenset({"ARRIVE", "THREATEN", "WEAPON"})
_SIGNS = _DEEDS | {"FOE", "HIT", "YOU", "CHARACTER", "BE", "COPULA", "PAST", "OBJECT", "TOWARDS", "WOUND"}
_NOUNS = ("FOE", "PERSON", "INANIMATE", "FOE_ENDING", "UNKNOWN", "WEAPON", "WOUND")
_OPENERS = ("SEVERAL", "INDEFINITE", "DEFINITE", "THEIR", "POSSESSIVE", "TOPIC", "SUBJECT")
_TOKENS_AHEAD = 40
_VERBS_AHEAD = 10
_USUAL_NOUNS = 12


@dataclass(frozen=True, slots=True)
class Party:
    clause: Clause
    phrase: Phrase
    head: Token
    name: str
    senses: Terminals
    """Those of its head. Training also leaves them out, since most nouns in a new game are in no list."""


def parties(situation: Situation) -> Iterator[Party]:
    """Those who are not in the scene yet, unless the GM says that more of them come."""
    standing = {folded(kind_of(npc)) for npc in situation.game.npcs if npc.hp}
    for clause, phrase in situation.post.phrases("party"):
        (head,) = next(phrase.all("head")).tokens
        name = _name(phrase, head, clause, situation)
        before, _ = features.neighbours(clause.sentence, phrase.tokens[0], head)
        is_more = phrase.has("MORE") or "MORE" in clause.terminals or bool(before and before[0].is_a("MORE"))
        is_present = folded(name) in standing or (head.is_a("NPC") and not phrase.part("count"))
        is_fit = MASK not in name and len(name) <= limits.NAME_LENGTH - 2
        is_fit &= head.is_a("FOE") or not head.is_a("OTHERS", "MEASURE", "POINTS")
        if is_now(clause.moods, Question.ARRIVAL) and is_fit and (is_more or not is_present):
            yield Party(clause, phrase, head, name, head.terminals)


def _name(phrase: Phrase, head: Token, clause: Clause, situation: Situation) -> str:
    """Two nouns for foes are one name: a hunter drone, 해골 전사."""
    text, before = situation.post.text, phrase.tokens[: phrase.tokens.index(head)][-1:]
    is_compound = before and before[0].is_a("FOE") and head.is_a("FOE") and not head.is_a("STOCK")
    noun = load_tokeniser(clause.sentence.language).singular(text[head.start : head.end])
    return text[before[0].start : head.start] + noun if is_compound else noun


def describe(party: Party, situation: Situation) -> list[str]:
    phrase, sentence = party.phrase, party.clause.sentence
    before, after = features.neighbours(sentence, phrase.tokens[0], phrase.tokens[-1])
    count = phrase.value("NUMBER", within="count")
    noun = next((name for name in _NOUNS if name in party.senses), "other")
    opener = "counted" if count else next((name for name in _OPENERS if phrase.has(name)), "bare")
    is_being = noun in ("FOE", "PERSON")
    is_doer = (
        bool(count) or phrase.has("SUBJECT") or any(each.is_a("S_FORM", "BASE_FORM", "ING_FORM") for each in after[:1])
    )
    signs = list(_signs(party, before, after, situation))
    return [
        f"noun:{noun}",
        f"noun:{noun} {opener}",
        f"noun:{noun} {sentence.language}",
        f"opener:{opener}",
        f"count:{features.band(count or 0, 0, 1, 6, 12)}",
        f"length:{features.band(len(phrase.tokens), 1, 2, 3, 5)}",
        f"letters:{features.band(len(party.name), 1, 2, 3, 6)} {sentence.language}",
        *signs,
        *(f"{sign} | {is_being}" for sign in signs),
        *(f"{sign} | doer" for sign in signs if is_doer),
        f"doer:{is_doer} {noun} {bool(count)}",
        *features.named("mood", party.clause.moods),
        *features.named("head", party.senses),
        *features.named("phrase", terminals_of(token for token in phrase.tokens if token is not party.head)),
        *features.of_token("before", features.nth(before, 0)),
        *features.named("after", terminals_of(after[:1])),
        *features.named("second after", terminals_of(after[1:2])),
        *(f"verb={token.lemma}" for token in after[:_VERBS_AHEAD] if token.is_a("VERB") and is_being),
        *(f"next={token.lemma}" for token in after[:1]),
        f"head={party.head.lemma}",
        *features.of_talk(situation),
    ]


def _signs(party: Party, before: Sequence[Token], after: Sequence[Token], situation: Situation) -> Iterator[str]:
    """Of someone who comes, and who means harm."""
    sentence, post = party.clause.sentence, situation.post
    later = [token for each in post.around(sentence, 0, 2)[1:] for token in each.tokens[:_TOKENS_AHEAD]]
    earlier = [token for each in post.around(sentence, 1, 0)[:-1] for token in each.tokens[-_TOKENS_AHEAD:]]
    own = [token for token in party.phrase.tokens if token is not party.head]
    places = {"just before": before[:2], "before": before, "earlier": earlier, "own": own}
    places |= {"just after": after[:3], "soon after": after[:8], "after": after, "later": later}
    for place, tokens in places.items():
        yield from (f"{place} {name}" for name in terminals_of(tokens) & _SIGNS)
    yield from (f"then {name}" for name in _deeds_of(party) & _DEEDS)
    near = [*before, *party.phrase.tokens, *after, *later]
    menace = sum(token.is_a("THREATEN", "WEAPON") for token in near)
    yield from (f"menace {least}" for least in (1, 2, 3) if menace >= least)
    if not menace:
        yield "no menace"
    yield f"deeds {' '.join(sorted(terminals_of(near) & _DEEDS))}"
    yield f"opens {party.clause.is_opened_by(party.phrase)}"
    yield f"looks {party.phrase.part('looks') is not None}"
    yield f"said lately {party.name.lower() in situation.lately_said}"
    yield f"capital {party.name.istitle() and bool(before)}"
    yield f"in a fight {any(npc.hp for npc in situation.game.npcs)}"
    yield f"speech {'SPEECH' in post.terminals}"
    yield f"ends the post {sentence.place + 1 == len(post.sentences)}"


def _deeds_of(party: Party) -> Terminals:
    """What a subject does, up to the next subject in its sentence."""
    clause, phrase = party.clause, party.phrase
    if not (phrase.has("SUBJECT") or clause.is_opened_by(phrase)):
        return frozenset()
    _, after = features.neighbours(clause.sentence, phrase.tokens[0], phrase.tokens[-1])
    return terminals_of(takewhile(lambda token: not token.is_a("SUBJECT"), after))


def findings(situation: Situation) -> Iterator[Finding]:
    found = list(parties(situation))
    rated = [(_rate(each, len(found), situation), each) for each in found]
    by_name: dict[str, tuple[float, Party]] = {}
    for likelihood, party in sorted(rated, key=lambda each: -each[0]):
        by_name.setdefault(folded(party.name), (likelihood, party))
    ranked = [each for each in by_name.values() if each[0] >= _WORTH_A_BUTTON]
    if not ranked or not is_likely(Question.ARRIVAL, ranked[0][0]):
        return
    coming = [ranked[0], *(each for each in ranked[1:] if each[0] >= _LIKE_THE_BEST and _is_counted(each[1]))]
    is_stock = ranked[0][1].head.is_a("STOCK")  # beside a guard, the rain is no other guess
    others = [party for _, party in ranked[len(coming) :] if not is_stock or party.head.is_a("FOE", "STOCK", "PERSON")]
    guesses = tuple(_command(party, situation) for party in others[:MOST_ALTERNATIVES])
    for likelihood, party in coming:
        alternatives = guesses if len(coming) == 1 else ()
        yield Finding(party.clause, _command(party, situation), alternatives, False, Question.ARRIVAL, likelihood)


def _rate(party: Party, nouns: int, situation: Situation) -> float:
    likelihood = _among(nouns, situation.scorer.rate(Question.ARRIVAL, describe(party, situation)))
    return max(likelihood, OFFER_FROM[Question.ARRIVAL]) if _walks_on(party) else likelihood


def _walks_on(party: Party) -> bool:
    """One of the pack's own enemies needs no menace to be offered: "a guard appears"."""
    clause, phrase = party.clause, party.phrase
    is_coming = any(token.is_a("ARRIVE") for token in clause.after(phrase)[:1]) and not clause.moods
    return party.head.is_a("STOCK") and is_coming and (_is_counted(party) or phrase.has("SUBJECT"))


def _among(nouns: int, likelihood: float) -> float:
    """Every noun of a long post is a chance to err, so the odds of each fall with their number."""
    return likelihood / (likelihood + (1 - likelihood) * max(1, nouns / _USUAL_NOUNS) ** 2)


def _is_counted(party: Party) -> bool:
    return party.phrase.part("count") is not None or party.phrase.has("INDEFINITE")


def _command(party: Party, situation: Situation) -> AddNpc:
    sentences = situation.post.around(party.clause.sentence, 0, 1)
    figures = next((phrase for each in sentences for _, phrase in each.phrases("figures")), None)
    singles = [phrase for each in sentences for _, phrase in each.phrases("one_of")]
    count = _count(party, len(singles))
    return AddNpc(
        party.name,
        hp=figures.value("NUMBER", within="hit_points") if figures else None,
        armor=figures.value("NUMBER", within="armor") if figures else None,
        damage=figures.value("DICE", within="attack") if figures else None,
        count=min(count, limits.NPCS),
        like=_stock(party, situation) or _ORDINARY,
        looks=_looks(party, singles, count, situation),
    )


def _count(party: Party, singled_out: int) -> int:
    if count := party.phrase.value("NUMBER", within="count"):
        return int(count)
    if party.phrase.has("SEVERAL") or (party.head.is_a("PLURAL", "PLURAL_FOE") and not party.phrase.has("INDEFINITE")):
        _, after = features.neighbours(party.clause.sentence, party.head, party.head)
        given = (token.values["NUMBER"] for token in after if token.is_a("SPELT") and token.values["NUMBER"] > 1)
        return next(given, singled_out if singled_out > 1 else _SEVERAL)
    return 1


def _stock(party: Party, situation: Situation) -> str | None:
    if stock := party.head.values.get("STOCK"):
        return str(stock)
    name, enemies = folded(party.name.split()[-1]), situation.pack.enemies
    endings = [name] if name.isascii() else [name[at:] for at in range(max(1, len(name) - 1))]
    own = (key for key, enemy in enemies.items() if any(folded(word) in endings for word in enemy.spellings))
    synonyms = look_up(load_words(party.clause.sentence.language).enemies, endings)
    return next(own, None) or next((key for key in enemies if key in synonyms), None)


def _looks(party: Party, singles: list[Phrase], count: int, situation: Situation) -> tuple[str, ...]:
    def words(phrase: Phrase | None) -> str:
        return situation.post.shown(phrase.start, phrase.end) if phrase else ""

    kinds = [token for token in party.phrase.tokens if token.end <= party.head.start and _describes(token, party)]
    shared = " ".join(
        filter(None, [*(words(Phrase("", (each,))) for each in kinds), words(party.phrase.part("looks"))])
    )
    own = [f"{shared} {words(single.part('looks'))}".strip() for single in singles[:count]]
    looks = [*own, *[shared] * (count - len(own))] if own else [shared] if shared else []
    return tuple(each[: limits.SENTENCE_LENGTH] for each in looks[: limits.NPCS])


def _describes(token: Token, party: Party) -> bool:
    looks = party.phrase.part("looks")
    return (
        token.is_a("DESCRIBING", "NOUN")
        and token.lemma not in party.name.lower()
        and not (looks and token in looks.tokens)
    )
