"""What the scorer is told about any place in a post. Only a sentence's neighbours count, so time stays linear."""

from collections.abc import Iterable, Iterator, Sequence

from parser.narration.post import Clause, Sentence, terminals_of
from parser.narration.situation import Situation
from parser.narration.tokens import Token

_UNTELLING = frozenset({"WORD", "SLIGHT", "ENDING"})
_NEAR = 25
"""In tokens, to each side."""


def band(amount: int, *limits: int) -> int:
    """The first limit that the amount does not pass."""
    return next((limit for limit in limits if amount <= limit), limits[-1] + 1)


def named(prefix: str, names: Iterable[str]) -> Iterator[str]:
    return (f"{prefix}:{name}" for name in names if name not in _UNTELLING)


def of_token(prefix: str, token: Token | None) -> Iterator[str]:
    if token is None:
        yield f"{prefix}:none"
    else:
        yield from named(prefix, token.terminals)
        yield f"{prefix}={token.lemma}"


def neighbours(sentence: Sentence, first: Token, last: Token) -> tuple[list[Token], list[Token]]:
    """The tokens before a stretch and those after it, the nearest first, less fillers and the closing stop."""
    before = sentence.tokens[max(0, sentence.index(first) - _NEAR) : sentence.index(first)][::-1]
    after = sentence.tokens[sentence.index(last) + 1 : sentence.index(last) + 1 + _NEAR]
    while after and after[-1].is_a("STOP", "COMMA"):
        after.pop()
    return [each for each in before if not each.is_a("FILLER")], [each for each in after if not each.is_a("FILLER")]


def nth(tokens: Sequence[Token], place: int) -> Token | None:
    return tokens[place] if place < len(tokens) else None


def of_clause(clause: Clause, situation: Situation) -> Iterator[str]:
    sentence, post = clause.sentence, situation.post
    yield from named("mood", clause.moods or ["none"])
    yield from named("clause", clause.terminals)
    yield from named("sentence", sentence.terminals & _SIGNS_OF_PLAY)
    yield f"language:{sentence.language}"
    yield f"clause length:{band(len(clause.tokens), 1, 2, 3, 5, 8, 14)}"
    yield f"sentence length:{band(len(sentence.tokens), 1, 2, 4, 8, 16)}"
    yield f"sentences:{band(len(post.sentences), 1, 2, 4)}"
    yield f"sentences after:{band(len(post.sentences) - sentence.place - 1, 0, 1)}"
    yield f"last clause:{clause in sentence.clauses[-2:]}"
    for other in post.around(sentence, 2, 2):
        if other is not sentence:
            yield from named("near", other.terminals & _SIGNS_OF_PLAY)
            yield from named("near mood", other.moods)


_SIGNS_OF_PLAY = frozenset(
    [
        "WOUND",
        "CARE",
        "HIT",
        "WEAPON",
        "THREATEN",
        "ARRIVE",
        "FOE",
        "CHARACTER",
        "NPC",
        "YOU",
        "ROLL",
        "ROLL_NOUN",
        "STAT",
        "MOVE",
        "DAMAGE",
        "DICE",
        "PLEASE",
        "DOWN",
    ]
)


_SIGNS_OF_ASKING = frozenset({"QUESTION", "HOW_MUCH", "WHAT", "IF", "WOULD", "DAMAGE", "HP", "CARE", "HEAL", "NUMBER"})


def of_talk(situation: Situation) -> Iterator[str]:
    answers = situation.context.answers
    yield f"answers:{band(len(answers), 0, 1, 2)}"
    if any(remark.outcome for remark in answers):
        yield "just rolled"
    if any(map(situation.has_just_attacked, answers)):
        yield "just attacked"
    if any(remark.moves for remark in answers):
        yield "just acted"
    for remark in answers[-1:]:
        yield from named("answer to", terminals_of(situation.tokens_of(remark)) & _SIGNS_OF_ASKING)
        yield f"last answer acts:{bool(remark.moves)}"
    if any(mark.is_a("MOVE", "STAT") for mark in situation.last_gm_marks):
        yield "just called"
