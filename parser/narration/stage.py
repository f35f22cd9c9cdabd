"""Enemies who fall or flee, clocks, new scenes and the evening's end. The grammar alone finds these."""

from collections.abc import Iterator, Sequence

from engine import limits
from engine.commands import Command, EndSession, ForceStatus, Remove, SetClock, StartScene, Together
from engine.game import Clock
from engine.pack.effects import Status
from parser.narration.grammar import Phrase
from parser.narration.people import Group, People
from parser.narration.policy import MOST_ALTERNATIVES, Finding
from parser.narration.post import Clause, terminals_of
from parser.narration.situation import Situation
from parser.narration.tokens import Token
from parser.text import MASK

_LONGEST_TITLE = 80
_TITLE_EDGES = " .,:;!…-—–[]()*【】\"'"
_TITLE_TOKENS = 14
_USUAL_SIZES = (4, 6, 8)
_CLAUSES_BACK = 3
_GOING_ON = ("MODIFYING", "SINGULAR", "PLURAL", "ARTICLE", "THEIR", "OF")
_ALL = ("ALL", "PAIR", "EVERYONE", "OTHERS", "SEVERAL", "PLURAL_FOE")


def findings(situation: Situation) -> Iterator[Finding]:
    yield from _fates(situation)
    for clause, frame in situation.post.phrases("clock"):
        if clocks := _clocks(frame, situation):
            is_named = frame.has("CLOCK_NAME") and frame.has("CLOCK") and clause.is_closed_by(frame)
            yield Finding(clause, clocks[0], tuple(clocks[1:]), is_named and clocks[0].size is None)
    for clause, frame in situation.post.phrases("scene"):
        if frame.has("NEW_SCENE") or (clause.place == 0 and clause.is_opened_by(frame)):
            yield Finding(clause, StartScene(_title(frame, clause, situation)))
    for clause, _ in situation.post.phrases("ending"):
        yield Finding(clause, EndSession())


def _fates(situation: Situation) -> Iterator[Finding]:
    standing = tuple(npc.id for npc in situation.game.npcs if npc.hp)
    for clause, frame in situation.post.phrases("downfall", "flight"):
        if people := _fated(frame, clause, standing, situation) if standing else None:
            standing = tuple(each for each in standing if each not in people.best)
            commands = [_fate(frame, who) for who in (people.best, *people.others)]
            yield Finding(clause, commands[0], tuple(commands[1:]), people.is_clear)
    for clause, frame in situation.post.phrases("peace"):
        if standing and clause.is_closed_by(frame):
            yield Finding(clause, Remove(standing))


def _fate(frame: Phrase, who: Group) -> Command:
    if frame.name == "flight":
        return Remove(who)
    falls = tuple(ForceStatus(each, Status.OUT) for each in who)
    return falls[0] if len(falls) == 1 else Together(falls)


def _fated(frame: Phrase, clause: Clause, standing: Group, situation: Situation) -> People | None:
    """The subject is the last one named before the verb, in its clause or just before."""
    if any(token.is_a(*_GOING_ON) for token in clause.after(frame)[:1]):
        return None  # a dead man · 쓰러진 경비원 · goes down the stairs · is out of bullets
    if any(token.is_a("DEFINITE", "ARTICLE") for token in clause.before(frame)[-1:]):
        return None  # the dead
    earlier = clause.sentence.clauses[max(0, clause.place - _CLAUSES_BACK) : clause.place]
    before = [*(token for each in earlier for token in each.tokens), *clause.before(frame), *frame.tokens]
    subject = next((token for token in reversed(before) if token.is_a("NPC", "CHARACTER", "YOU", "I")), None)
    if subject is None:
        return _unnamed([token for token in before if not token.is_a("DOWN", "FLEE")], standing, situation)
    between = before[before.index(subject) + 1 :]
    if not subject.is_a("NPC") or any(token.is_a("POSSESSIVE", "OF") for token in between[:1]):
        return None
    kind = tuple(each for each in subject.values["NPC"] if each in standing)
    count = _how_many(before, kind)
    may_be_the_fallen = frame.name != "flight" and count == 1 and len(kind) < len(subject.values["NPC"])
    if not kind or (may_be_the_fallen and _has_just_fallen(situation)):
        return None
    is_all_it_says = all(token is subject or token.is_a("SLIGHT", "BE", "DEFINITE", "DOWN", "FLEE") for token in before)
    return _some(
        kind, count, situation, len(subject.values["NPC"]) == 1 and is_all_it_says and clause.is_closed_by(frame)
    )


def _unnamed(before: list[Token], standing: Group, situation: Situation) -> People | None:
    """He, or two of them, right after a player's move."""
    count = _how_many(before, standing)
    is_pronoun = not before or any(
        token.is_a("THIRD", "FOE", "ORDINAL", "SPELT", *_ALL) for token in before[:2] + before[-2:]
    )
    if not is_pronoun or not any(remark.moves for remark in situation.context.answers):
        return None
    return None if count == 1 and _has_just_fallen(situation) else _some(standing, count, situation, False)


def _how_many(before: Sequence[Token], figures: Group) -> int:
    if count := next((token.values["NUMBER"] for token in reversed(before) if token.is_a("SPELT")), None):
        return int(count)
    return len(figures) if any(token.is_a(*_ALL) for token in before) else 1


def _has_just_fallen(situation: Situation) -> bool:
    """The GM then only tells of what the bot has booked."""
    return situation.last_target is not None and not situation.game.figure(situation.last_target).hp


def _some(figures: Group, count: int, situation: Situation, is_clear: bool) -> People:
    """The one who was just attacked, and then the most wounded."""
    ranked = sorted(figures, key=lambda each: (each != situation.last_target, situation.game.figure(each).hp))
    best = tuple(ranked[:count])
    others = dict.fromkeys([*((each,) for each in ranked[:MOST_ALTERNATIVES]), tuple(ranked)])
    return People(best, tuple(group for group in others if group != best)[:MOST_ALTERNATIVES], is_clear)


def _clocks(frame: Phrase, situation: Situation) -> list[SetClock]:
    """The likeliest first. A new clock whose size is not given may have any of the usual ones."""
    game, typed = situation.game, frame.part("clock_name")
    name = frame.value("CLOCK_NAME") or (situation.post.shown(typed.start, typed.end) if typed else None)
    if name is None and len(game.clocks) == 1:
        name = game.clocks[0].name
    if name is None or MASK in name or len(name) > limits.NAME_LENGTH:
        return []
    clock = game.clock(name) or Clock(name, 0, 0)
    filled, size = _reading(frame, clock)
    sizes = [size or clock.size] if size or clock.size else [each for each in _USUAL_SIZES if 0 < filled <= each]
    return [
        SetClock(clock.name, None if each == clock.size else each, filled - clock.filled)
        for each in sizes
        if each <= limits.CLOCK_SIZE and (filled, each) != (clock.filled, clock.size)
    ]


def _reading(frame: Phrase, clock: Clock) -> tuple[int, int | None]:
    """How many segments are to be filled, and of how many if that is said."""
    filled, size = frame.value("FRACTION") or (frame.value("NUMBER", within=each) for each in ("filled", "size"))
    if ticks := frame.part("ticks"):
        step = str(ticks.value("SIGNED", "NUMBER") or 1)
        return clock.filled + (int(step) if step.lstrip("+-").isdecimal() else 0), None
    if filled is None:
        filled = clock.size if frame.has("FULL") else clock.filled
    return filled, size


def _title(frame: Phrase, clause: Clause, situation: Situation) -> str:
    """What follows in the sentence, or else a short next sentence, less the verb that ends it."""
    post, sentence = situation.post, clause.sentence
    rest = [token for token in sentence.tokens if token.start >= frame.end]
    following = [each.tokens for each in post.around(sentence, 0, 1)[1:] if len(each.tokens) <= _TITLE_TOKENS]
    for tokens in (rest, *following):
        words = [token for token in tokens if not token.is_a("SLIGHT", "FILLER")]
        if words and words[-1].is_a("VERB") and "ENDING" in terminals_of(tokens):
            words.pop()
        if words:
            title = post.shown(tokens[0].start, words[-1].end).strip(_TITLE_EDGES)
            return title if len(title) <= _LONGEST_TITLE and MASK not in title else ""
    return ""
