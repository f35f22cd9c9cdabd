"""Calls for a roll. One call may be spread over several sentences: "Dice, please. Dexterity."."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.commands import Attempt, Call, Modifier
from engine.dice import Edge
from engine.pack.model import Move
from parser.context import Remark
from parser.languages import LANGUAGES
from parser.narration import features
from parser.narration.grammar import Phrase, value_of
from parser.narration.people import Group, People, concerned, is_named, named_in
from parser.narration.policy import MOST_ALTERNATIVES, Finding, is_likely, is_now
from parser.narration.post import Clause, Mood, Sentence
from parser.narration.scorer import Question
from parser.narration.situation import Situation
from parser.narration.tokens import Token
from parser.narration.words import load_words, look_up

_SIGNS = ("MOVE", "STAT", "ROLL", "ROLL_NOUN", "URGING")
_OTHER_BUSINESS = (
    "standing",
    "harm",
    "healing",
    "forward",
    "ongoing",
    "debility",
    "cure",
    "deed",
    "xp",
    "figures",
    "loot",
)
_ORDERED = 0.65
"""The least likelihood of an order to roll."""
_TERSE = 2
_FRAMES = ("call", "verdict", "attempt", "rolling")
_CLEAR = 0.75
_SURE = 0.93
"""From this likelihood, a bare move or stat is as good as an order to roll it."""
_CLAUSES_JOINED = 6
_TOLD = frozenset({"described", "named by the player", "hinted by the player"})


@dataclass(frozen=True, slots=True)
class Cue:
    """A clause that speaks of a move, a stat or rolling."""

    clause: Clause
    signs: tuple[Token, ...]
    frame: Phrase | None

    def first(self, terminal: str) -> Token | None:
        return next((token for token in self.signs if token.is_a(terminal)), None)


def cues(situation: Situation) -> Iterator[Cue]:
    for clause in (clause for sentence in situation.post.sentences for clause in sentence.clauses):
        phrases = [phrase for phrase in clause.phrases if phrase.name not in _OTHER_BUSINESS]
        others = {token for phrase in phrases for who in phrase.all("who") for token in who.tokens}
        others |= {token for token in clause.tokens if token.is_a("HEAL") and not clause.sentence.is_only_frames}
        if clause.terminals.isdisjoint({"ROLL", "ROLL_NOUN", "PLEASE", "ASK"}) and len(clause.tokens) > _TERSE:
            others |= {token for token in clause.tokens if token.is_a("LOOSE_TERM")}
        if "SIGNED" in clause.terminals and "NEXT" in clause.terminals:
            continue  # a bonus to a later roll
        if not _speaks_of_dice(clause):  # 체력 -2 is about hit points
            others |= {a for a, b in pairwise(clause.tokens) if a.is_a("HP_STAT") and b.is_a("NEGATIVE", "AMOUNT")}
        signs = tuple(token for each in phrases for token in each.tokens if token.is_a(*_SIGNS) and token not in others)
        if signs and is_now(clause.moods, Question.CALL):
            frames = [phrase for name in _FRAMES for phrase in phrases if phrase.name == name]
            # A question calls for a roll only if it opens with the call: "Roll discern?"
            if Mood.QUESTION not in clause.moods or (frames and clause.is_opened_by(frames[0])):
                yield Cue(clause, signs, frames[0] if frames else None)


def describe(cue: Cue, situation: Situation) -> list[str]:
    sentence = cue.clause.sentence
    before, after = features.neighbours(sentence, cue.signs[0], cue.signs[-1])
    kinds = " ".join(sign for sign in (*_SIGNS, "LOOSE_TERM") if cue.first(sign))
    described = {move for remark in situation.context.answers for move in remark.moves}
    is_one_word = all(token.end - token.start == 1 or not token.is_a("MOVE", "STAT") for token in cue.signs)
    return [
        f"signs:{kinds}",
        f"signs:{kinds} {sentence.language} short {is_one_word}",
        *(f"signs:{kinds} {mood}" for mood in cue.clause.moods),
        f"signs:{kinds} {features.band(len(sentence.tokens), 3, 8)}",
        f"described:{any(each.values.get('MOVE') in described for each in cue.signs)}",
        f"frame:{cue.frame.name if cue.frame else None}",
        f"opens:{cue.clause.is_opened_by(cue.frame or Phrase('', cue.signs))} {cue.frame and cue.frame.name}",
        *features.named("who", who.tokens[0].terminals if (who := cue.frame and cue.frame.part("who")) else ()),
        f"closes:{cue.clause.is_closed_by(cue.frame or Phrase('', cue.signs))}",
        *(f"sign={situation.post.text[token.start : token.end].lower()}" for token in cue.signs[:3]),
        *(f"sign:{name}" for token in cue.signs for name in token.terminals & {"VERB", "SINGULAR", "HEAL"}),
        *features.of_token("before", features.nth(before, 0)),
        *features.of_token("after", features.nth(after, 0)),
        *features.of_token("second after", features.nth(after, 1)),
        *features.of_clause(cue.clause, situation),
        *features.of_talk(situation),
    ]


def findings(situation: Situation) -> Iterator[Finding]:
    for group in grouped(situation):
        if finding := _finding(group, situation):
            yield finding


def grouped(situation: Situation) -> list[list[tuple[Cue, float]]]:
    """The likely cues, each with its likelihood, in one list for each call."""
    groups: list[list[tuple[Cue, float]]] = []
    for cue in cues(situation):
        is_certain = _is_certain(cue, situation)
        likelihood = 1 if is_certain else situation.scorer.rate(Question.CALL, describe(cue, situation))
        if _is_an_order(cue) or _is_a_ruling(cue, situation):
            likelihood = max(likelihood, _ORDERED)
        if not is_likely(Question.CALL, likelihood):
            continue
        if not groups or _is_another(cue, [each for each, _ in groups[-1]], situation):
            groups.append([])
        groups[-1].append((cue, likelihood))
    return groups


def _is_certain(cue: Cue, situation: Situation) -> bool:
    """An order or a whole sentence that names who is to roll. In a reply, the last may be only a move."""
    sentence = cue.clause.sentence
    if cue.frame is None or Mood.QUESTION in cue.clause.moods:
        return False
    if not sentence.is_only_frames:
        is_order = cue.frame.name == "call" and _speaks_of_dice(cue.clause) and _is_an_order(cue)
        return is_order and is_named(cue.frame, cue.clause, situation)
    is_reply = situation.context.replied_to is not None and sentence is situation.post.sentences[-1]
    return (is_reply and cue.frame.name != "rolling") or (
        cue.frame.name == "call" and _rollers(cue, situation) is not None
    )


def _is_an_order(cue: Cue) -> bool:
    """A clause that opens by telling someone to roll. "You roll to a stop" only tells of it."""
    frame, clause = cue.frame, cue.clause
    if frame is None or not clause.moods <= {Mood.REQUEST, Mood.ASIDE}:
        return False
    who = frame.part("who")
    # In "the light is on you, roll dex", the order starts afresh after the comma.
    is_afresh = who is not None and who.has("YOU") and any(token.is_a("COMMA") for token in frame.tokens[1:2])
    if not (is_afresh or clause.is_opened_by(frame)):
        return False
    is_told = who is not None and who.has("YOU", "THIRD") and not is_afresh
    is_asked = frame.has("ORDER_TO_ROLL") or (frame.has("ASK") and _speaks_of_dice(clause))
    return (is_asked and not is_told) or (frame.name == "call" and clause.is_closed_by(frame))


def _is_a_ruling(cue: Cue, situation: Situation) -> bool:
    """A clause such as "that sounds like Parley", about something that a player has said and nobody has rolled."""
    frame, answers = cue.frame, situation.context.answers
    if frame is None or frame.name != "verdict" or not frame.has("MOVE") or frame.has("LOOSE_TERM"):
        return False
    is_pending = bool(answers) and not any(remark.outcome for remark in answers)
    return is_pending and not cue.clause.moods and cue.clause.is_closed_by(frame)


def _speaks_of_dice(clause: Clause) -> bool:
    return not clause.terminals.isdisjoint({"ROLL", "ROLL_NOUN", "TRIAL"})


def _rollers(cue: Cue, situation: Situation) -> People | None:
    return named_in(cue.frame.part("who"), situation) if cue.frame else None


def _is_another(cue: Cue, group: Sequence[Cue], situation: Situation) -> bool:
    """It is if it names other people, or lies far on."""
    own, theirs = _rollers(cue, situation), [people.best for each in group if (people := _rollers(each, situation))]
    is_far = cue.clause.sentence.place - group[-1].clause.sentence.place > 2 or len(group) >= _CLAUSES_JOINED
    return is_far or bool(own and theirs and (own.best not in theirs or (cue.frame and cue.frame.name == "call")))


def lead_of(group: Sequence[tuple[Cue, float]], situation: Situation) -> Cue:
    return max(group, key=lambda each: (_rollers(each[0], situation) is not None, each[1]))[0]


def _finding(group: Sequence[tuple[Cue, float]], situation: Situation) -> Finding | None:
    lead, parts = lead_of(group, situation), [cue for cue, _ in group]
    people = concerned(lead.frame, lead.clause, Question.CALL, situation)
    if people is None or any(npc.id in people.best for npc in situation.game.npcs):
        return None
    moves, is_clear = _moves(parts, people.best, situation)
    if not moves or (situation.pack.moves[moves[0]].always and not _is_certain(lead, situation)):
        return None
    calls = [Call(people.best, _attempt(move, parts, situation)) for move in moves]
    elsewhom = [Call(who, calls[0].attempt) for who in people.others]
    alternatives = [*calls[1:2], *elsewhom[:2], *calls[2:], *elsewhom[2:]] if not people.is_clear else calls[1:]
    likelihood = max(likelihood for _, likelihood in group)
    is_worded = (
        likelihood == 1
        or (likelihood >= _SURE and bool(_named(parts, "STAT") or _own_remarks(people.best, situation)))
        or any(moves[0] in each.moves for each in _own_remarks(people.best, situation))
        or any((cue.frame and cue.frame.name == "call") or cue.first("ROLL") for cue in parts)
    )
    is_worded &= any(map(_is_complete, parts))
    is_plain = is_worded and is_clear and people.is_clear and not _is_just_rolled(calls[0], parts, situation)
    return Finding(lead.clause, calls[0], tuple(alternatives[:MOST_ALTERNATIVES]), is_plain, Question.CALL, likelihood)


def _is_complete(cue: Cue) -> bool:
    """With no verb to call for it, a roll that the clause goes on about is only its topic."""
    return cue.clause.is_closed_by(cue.frame or Phrase("", cue.signs)) or not cue.clause.terminals.isdisjoint(
        {"ROLL", "ASK"}
    )


def _is_just_rolled(call: Call, parts: Sequence[Cue], situation: Situation) -> bool:
    """The GM may have typed while the bot rolled. Terms of its own, or a danger narrated first, make it a new roll."""
    if call.attempt.modifiers:
        return False
    names = {situation.game.figure(who).name for who in call.who}
    rolled = (each for each in situation.context.answers if each.outcome and each.speaker in names)
    if not any(remark.moves[:1] == (call.attempt.move,) for remark in rolled):
        return False
    told = situation.post.around(parts[0].clause.sentence, 3, 0)[:-1]
    dangers = {"THREATEN", "WOUND", "WEAPON", "ARRIVE", "FOE"}
    is_open_to_any_stat = len(situation.pack.moves[call.attempt.move].stats) > 1
    return not (is_open_to_any_stat and any(sentence.terminals & dangers for sentence in told))


def _named(parts: Sequence[Cue], terminal: str) -> list[str]:
    """A frame's own come first, and then the last said."""
    tokens = [(cue, token) for cue in parts for token in cue.signs if token.is_a(terminal)]
    tokens.sort(key=lambda each: (not _is_in_call(*each), each[1].is_a("LOOSE_TERM"), -each[1].start))
    return list(dict.fromkeys(token.values[terminal] for _, token in tokens))


def _is_in_call(cue: Cue, token: Token) -> bool:
    return cue.frame is not None and cue.frame.name in ("call", "verdict") and token in cue.frame.tokens


def _moves(parts: Sequence[Cue], who: Group, situation: Situation) -> tuple[list[str], bool]:
    """The likeliest first, and whether that one is clear."""
    if moves := _named(parts, "MOVE"):
        return moves, len(moves) == 1 and any(_is_complete(cue) for cue in parts if cue.first("MOVE"))
    described = move_candidates(parts, who, situation)
    rated = {move: situation.scorer.rate(Question.MOVE, each) for move, each in described.items()}
    ranked = sorted(rated, key=lambda move: -rated[move])
    if not ranked:
        return [], False
    pack = situation.pack
    open_moves = [move for move in ranked if set(pack.moves[move].stats) == set(pack.stats)]
    told = {move for move, each in described.items() if not _TOLD.isdisjoint(each)}
    rivals = {move for move in ranked if move in told or not pack.moves[move].attack} - set(open_moves)
    is_hinted = any("hinted by the GM" in each for each in described.values())
    is_unprompted = len(who) == 1 and not (is_hinted or _own_remarks(who, situation))
    if _named(parts, "STAT") and open_moves and (is_unprompted or not rivals):
        # With nothing to go by, a bare stat means the move that leaves the stat open, as Defy Danger does.
        return list(dict.fromkeys([*open_moves[:1], *ranked])), True
    best = ranked[0]
    is_likeliest = rated[best] >= max(0.5, _CLEAR * sum(rated.values()))
    return ranked, is_likeliest and (best in told or (best in open_moves and not told and len(who) == 1))


def _own_remarks(who: Group, situation: Situation) -> list[Remark]:
    names = {situation.game.figure(each).name for each in who}
    return [remark for remark in situation.context.answers if remark.speaker in names]


def move_candidates(parts: Sequence[Cue], who: Group, situation: Situation) -> dict[str, list[str]]:
    """The features of each move that a call which names none may mean."""
    stat = next(iter(_named(parts, "STAT")), None)
    remarks = _own_remarks(who, situation)[-2:]
    told = [token.lemma for each in situation.post.around(parts[0].clause.sentence, 2, 1) for token in _worded(each)]
    said = [token for remark in remarks for token in situation.tokens_of(remark)]
    by_gm, by_player = _hinted(told), _hinted([token.lemma for token in said])
    described = next((remark.moves for remark in reversed(remarks) if remark.moves), ())
    candidates = {}
    for key, move in situation.pack.declarable.items():
        if _fits(move, stat) and (move.is_basic or key in described):
            facts = {
                "described": key in described,
                "described first": described[:1] == (key,),
                "another described": bool(described) and key not in described,
                "named by the player": any(key == token.values.get("MOVE") for token in said),
                "hinted by the GM": key in by_gm,
                "hinted by the player": key in by_player,
                f"{key} {stat}": True,
                f"{key} when urged": any(cue.first("URGING") for cue in parts),
                f"{key} for {'one' if len(who) == 1 else 'several'} {stat}": True,
                f"{key} after {'talk' if remarks else 'silence'}": True,
                f"{key} after a question": any("?" in remark.text for remark in remarks),
            }
            candidates[key] = [fact for fact, holds in facts.items() if holds]
    return candidates


def _worded(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens[-60:] if not token.is_a("ROLL_NOUN")]


def _fits(move: Move, stat: str | None) -> bool:
    return move.always is None and (stat is None or stat in move.usable_stats)


def _hinted(lemmas: Sequence[str]) -> set[str]:
    return {move for language in LANGUAGES for move in look_up(load_words(language).hints, lemmas)}


def _attempt(move: str, parts: Sequence[Cue], situation: Situation) -> Attempt:
    stats = _named(parts, "STAT")
    frames = [cue.frame for cue in parts if cue.frame]
    is_choice = len(stats) > 1 and any(Mood.CHOICE in cue.clause.moods for cue in parts)
    fits = bool(stats) and (stats[0] in situation.pack.moves[move].usable_stats or any(f.has("STAT") for f in frames))
    targets = next(filter(None, (named_in(frame.part("target"), situation) for frame in frames)), None)
    return Attempt(
        move,
        stats[0] if fits and not is_choice else None,
        target=targets.best[0] if targets and targets.is_clear else None,
        modifiers=tuple(_modifiers(parts)),
    )


def _modifiers(parts: Sequence[Cue]) -> Iterator[Modifier]:
    """Those in the call's own sentences that no other frame explains."""
    sentences = dict.fromkeys(cue.clause.sentence for cue in parts)
    own = {cue.frame for cue in parts}
    tokens = [
        token
        for sentence in sentences
        for clause, phrase in sentence.phrases(*_FRAMES, "")
        if phrase in own or (not phrase.name and sentence.frame_count <= len(own) and is_now(clause.moods))
        for token in phrase.tokens
    ]
    yield from (Modifier(value_of(token, "SIGNED")) for token in tokens if token.is_a("SIGNED"))
    yield from (Modifier(edge=edge) for edge in Edge if any(token.is_a(edge.name) for token in tokens))
