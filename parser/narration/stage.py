"""Enemies who fall or flee, clocks, new scenes and the evening's end. The grammar alone finds these."""

from collections.abc import Iterator

from engine import limits
from engine.commands import Command, EndSession, ForceStatus, Remove, SetClock, StartScene, Together
from engine.game import Clock
from engine.pack.effects import Status
from parser.narration.grammar import Phrase
from parser.narration.people import Group, People, named_in
from parser.narration.policy import MOST_ALTERNATIVES, Finding
from parser.narration.post import Clause
from parser.narration.situation import Situation
from parser.text import MASK

_LONGEST_TITLE = 80
_TITLE_EDGES = " .,:;!…-—–[]()*【】\"'"
_CLAUSES_BACK = 3


def findings(situation: Situation) -> Iterator[Finding]:
    yield from _fates(situation)
    for clause, frame in situation.post.phrases("clock"):
        if command := _clock(frame, situation):
            yield Finding(clause, command, is_plain=frame.has("CLOCK") and command.size is None)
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


def _fate(frame: Phrase, who: Group) -> Command:
    if frame.name == "flight":
        return Remove(who)
    falls = tuple(ForceStatus(each, Status.OUT) for each in who)
    return falls[0] if len(falls) == 1 else Together(falls)


def _fated(frame: Phrase, clause: Clause, standing: Group, situation: Situation) -> People | None:
    """The subject is the last one named before the verb, in its clause or just before."""
    following = next((token for token in clause.tokens if token.start >= frame.end), None)
    if following and following.is_a("MODIFYING", "SINGULAR", "PLURAL", "ARTICLE", "THEIR"):
        return None  # a dead man · 쓰러진 경비원 · goes down the stairs
    clauses = clause.sentence.clauses[max(0, clause.place - _CLAUSES_BACK) : clause.place + 1]
    before = [token for each in clauses for token in each.tokens if token.end <= frame.start]
    subject = next((token for token in reversed(before) if token.is_a("NPC", "CHARACTER", "YOU", "I")), None)
    if subject and not subject.is_a("NPC"):
        return None
    count = next((token.values["NUMBER"] for token in reversed(before) if token.is_a("SPELT")), None)
    is_all = any(token.is_a("ALL", "PAIR", "EVERYONE", "OTHERS", "SEVERAL", "PLURAL_FOE") for token in before)
    if subject:
        kind = tuple(each for each in subject.values["NPC"] if each in standing)
        is_retold = not is_all and len(kind) < len(subject.values["NPC"]) and _has_just_fallen(situation)
        people = named_in(Phrase("who", (subject,)), situation)
        if not kind or is_retold or people is None:
            return None
        between = [token for token in before if token.start >= subject.end]
        is_plain = len(subject.values["NPC"]) == 1 and all(token.is_a("SLIGHT", "BE") for token in between)
        is_plain = is_plain and clause.is_opened_by(Phrase("", tuple(t for t in before if t.is_a("DEFINITE", "NPC"))))
        return _some(kind, len(kind) if is_all else count or 1, situation, is_plain and clause.is_closed_by(frame))
    is_pronoun = any(token.is_a("THIRD", "FOE", "ORDINAL") for token in before) or count or is_all or not before
    if not is_pronoun or not situation.context.answers or (_has_just_fallen(situation) and not is_all):
        return None
    if not any(remark.moves for remark in situation.context.answers):
        return None
    return _some(standing, len(standing) if is_all else count or 1, situation, False)


def _has_just_fallen(situation: Situation) -> bool:
    """The GM then only tells of what the bot has booked."""
    return situation.last_target is not None and not situation.game.figure(situation.last_target).hp


def _some(figures: Group, count: int, situation: Situation, is_clear: bool) -> People:
    """The one who was just attacked, and then the most wounded."""
    ranked = sorted(figures, key=lambda each: (each != situation.last_target, situation.game.figure(each).hp))
    best = tuple(ranked[:count])
    others = dict.fromkeys([*((each,) for each in ranked[:MOST_ALTERNATIVES]), tuple(ranked)])
    return People(best, tuple(group for group in others if group != best)[:MOST_ALTERNATIVES], is_clear)


def _clock(frame: Phrase, situation: Situation) -> SetClock | None:
    game, typed = situation.game, frame.part("clock_name")
    name = frame.value("CLOCK_NAME") or (situation.post.shown(typed.start, typed.end) if typed else None)
    if name is None and len(game.clocks) == 1:
        name = game.clocks[0].name
    if name is None or MASK in name or len(name) > limits.NAME_LENGTH:
        return None
    clock = game.clock(name) or Clock(name, 0, 0)
    filled, size = frame.value("FRACTION") or (frame.value("NUMBER", within=each) for each in ("filled", "size"))
    if ticks := frame.part("ticks"):
        step = ticks.value("SIGNED", "NUMBER") or 1
        filled = clock.filled + int(step) if str(step).lstrip("+-").isdecimal() else None
    elif frame.has("FULL") and filled is None:
        filled = clock.size
    if not 0 < (size or clock.size) <= limits.CLOCK_SIZE or (
        filled in (None, clock.filled) and size in (None, clock.size)
    ):
        return None
    return SetClock(clock.name, None if size == clock.size else size, 0 if filled is None else filled - clock.filled)


def _title(frame: Phrase, clause: Clause, situation: Situation) -> str:
    """What follows in the sentence, or else a short next sentence."""
    post, sentence = situation.post, clause.sentence
    rest = [token for token in sentence.tokens if token.start >= frame.end and not token.is_a("SLIGHT", "FILLER")]
    spans = [(rest[0].start, sentence.end)] if rest else []
    spans += [(each.start, each.end) for each in post.around(sentence, 0, 1)[1:]]
    title = post.shown(*spans[0]).strip(_TITLE_EDGES) if spans else ""
    return title if len(title) <= _LONGEST_TITLE and MASK not in title else ""
