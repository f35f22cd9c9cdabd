"""What the conversation's model looks at: the words of a message and of those before it, and plain facts about both."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log1p

from engine.pack.model import Outcome
from parser.context import Context, Remark
from parser.lexicon import Role, load_lexicon
from parser.prose.analysis import Run
from parser.prose.evidence import Evidence
from parser.prose.scorers import MOVES
from parser.prose.scorers.linear import features_of
from parser.reading import Reading
from parser.syntax.languages import language_of, load_language
from parser.syntax.words import Kind, Sentence, Word, senses_of

Facts = dict[str, float]

_EARLIER_LETTERS = 240
"""Of an earlier message, only so much of the end is read."""
_RECENT = 8
_FIGHTING = ("melee", "shoot", "defend")
_CLASSES = ("follow_up", "going", "fiction", "real_life")


@dataclass(frozen=True, slots=True)
class Clues:
    message: Sequence[str]
    earlier: Mapping[str, Sequence[str]]
    """The words of the latest remark by the `gm`, of the speaker's `own`, and of an `other` player's."""
    facts: Facts
    by_move: Mapping[str, Facts]


def clues_of(evidence: Evidence, alone: Reading) -> Clues:
    """`alone` is what the message would be taken for with nothing before it."""
    context, speaker = evidence.context, evidence.scene.speaker
    earlier = {"gm": context.last_gm_remark, "own": context.last_by(speaker), "other": context.last_not_by(speaker)}
    by_move: defaultdict[str, Facts] = defaultdict(dict)
    for move, name, value in (*_support(evidence, alone), *_precedents(context, earlier)):
        by_move[move][name] = max(value, by_move[move].get(name, 0))
    facts = _form(evidence, alone) | _setting(context, earlier, speaker)
    words = {role: plain_features(remark.text) for role, remark in earlier.items() if remark and remark.text}
    for name in ("menace", "consent"):
        facts[f"gm {name}"] = f"${name}" in words.get("gm", ())
    return Clues(list(dict.fromkeys(_message_features(evidence))), words, facts, by_move)


@lru_cache(maxsize=512)
def plain_features(text: str) -> tuple[str, ...]:
    """A text's words and classes, with no grammar."""
    text = text[-_EARLIER_LETTERS:]
    language = language_of(text)
    words = [word for run in load_language(language).split(Sentence(text)) for word in run]
    senses = sorted(senses_of(words))
    return tuple(dict.fromkeys((*senses, *load_lexicon(language).classes_of(senses), *_pairs(words))))


def _pairs(words: Sequence[Word]) -> Iterator[str]:
    names = (word.mark.kind.value if word.mark else (*word.lemmas, *word.keys)[0] for word in words)
    return (f"{first} {second}" for first, second in pairwise(("^", *names, "$")))


def _message_features(evidence: Evidence) -> Iterator[str]:
    analysis = evidence.analysis
    for run in analysis.runs:
        yield from features_of(run, analysis)
        yield from (f"pair:{pair}" for pair in _pairs(run.words))
        yield from (f"any:{name}" for name in (*run.senses, *run.lexicon.classes_of(run.senses)))
        yield from (f"end:{run.passage.typed[-length:]}" for length in (1, 2, 3, 4))
        yield from (f"{rule}:{sense}" for each in run.clauses for rule in each.rules for sense in _verb(each.roles))
    for speech in analysis.message.speech[-2:]:
        yield from (f"said:{feature}" for feature in plain_features(speech))


def _verb(roles: Mapping[Role, Sequence[Word]]) -> frozenset[str]:
    return senses_of(roles.get(Role.VERB, ()))


def _form(evidence: Evidence, alone: Reading) -> Facts:
    analysis, runs = evidence.analysis, evidence.analysis.runs
    words = [word for run in runs for word in run.words]
    acting = [clause for run in runs for clause in run.acting]
    flags = {
        f"alone {alone.action}",
        f"alone {alone.reason}",
        *(f"rule {rule}" for run in runs for clause in run.clauses for rule in clause.rules),
        *(f"names {word.mark.kind}" for word in words if word.mark),
        *(f"role {role}" for clause in acting for role in clause.roles),
        *(f"class {name}" for run in runs for name in _CLASSES if _has(run, name)),
        *("bracketed" for run in runs if run.passage.sentence.bracketed or run.passage.sentence.emote),
        *("silenced" for matches in evidence.matches.values() for match in matches if not match.moves),
    }
    return dict.fromkeys(flags, 1.0) | {
        "length": log1p(len(analysis.message.text)) / 4,
        "acting": min(len(acting), 3) / 3,
        "acts": bool(acting),
        "assents": analysis.assents,
        "goes along": analysis.goes_along,
        "asks": analysis.message.text.rstrip().endswith("?"),
        "speaks": Kind.SPEECH in {word.mark.kind for word in words if word.mark},
    }


def _has(run: Run, name: str) -> bool:
    return not run.senses.isdisjoint(run.lexicon.members(name))


def _setting(context: Context, earlier: Mapping[str, Remark | None], speaker: Sequence[str]) -> Facts:
    recent, gm = context.remarks[-_RECENT:], earlier["gm"]
    facts: Facts = {
        "moves lately": sum(bool(each.moves) for each in recent) / 3,
        "fighting lately": sum(each.moves[0] in _FIGHTING for each in recent if each.moves) / 2,
        "gm lately": sum(each.speaker is None for each in recent) / 4,
        "gm asks": bool(gm and gm.text.endswith("?")),
        "gm names them": bool(gm and any(name in gm.text for name in speaker)),
        "gm length": log1p(len(gm.text) if gm else 0) / 4,
        "rolled since gm": any(each.outcome for each in context.answers if each.speaker in speaker),
        "spoke since gm": any(each.speaker in speaker for each in context.answers),
        "missed": any(each.outcome is Outcome.MISS for each in recent[-3:] if each.speaker in speaker),
    }
    for role, remark in earlier.items():
        if remark:
            facts[f"{role} nearness"] = 1 / (1 + context.distance_to(remark))
            facts[f"{role} rolled"] = remark.outcome is not None
            facts[f"{role} question"] = remark.text.endswith("?")
    return facts


def _support(evidence: Evidence, alone: Reading) -> Iterator[tuple[str, str, float]]:
    """What the message alone says for each move."""
    for place, candidate in enumerate(alone.candidates):
        yield candidate.move, f"{alone.action} first" if place < alone.acts else "offered", 1
        yield candidate.move, "named", candidate.named
    for run, matches in evidence.matches.items():
        for match in matches:
            kind = "doubtful frame" if match.frame.ask else "yielding frame" if match.frame.yields else "frame"
            yield from ((move, "second in frame" if place else kind, 1) for place, move in enumerate(match.moves))
        if run.acting:
            yield from ((move, "sentence", chance**0.5) for move, chance in evidence.scores[run].items())


def _precedents(context: Context, earlier: Mapping[str, Remark | None]) -> Iterator[tuple[str, str, float]]:
    yield from ((move, f"is {move}", 1) for move in MOVES)
    yield from ((each.moves[0], "made lately", 1) for each in context.remarks[-_RECENT:] if each.moves)
    for role, remark in earlier.items():
        if remark and remark.moves:
            state = "rolled" if remark.outcome else "asked"
            yield remark.moves[0], f"{role} {state} it", 1 / (1 + context.distance_to(remark) / 2)
            yield remark.moves[0], f"{role} {state} it since gm", remark in context.answers
