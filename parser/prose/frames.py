"""Fits the lexicon's frames to clauses, which gives findings: a clause and the moves that it may be."""

from dataclasses import dataclass, field

from parser.lexicon import ANY, NOTHING, Frame, Role
from parser.prose.analysis import Analysis, Run
from parser.prose.lessons import taught_frames
from parser.prose.model import likelihoods
from parser.reading import Reason, Step
from parser.syntax.words import Clause, Kind, senses_of
from parser.vocabulary import Vocabulary

MOST_BUTTONS = 3

_STAT_TAGGED = "note_stat"
"""A verdict that the core adds to every clause of a post with a tag such as `+dex`."""
_STOP = "note_stop"
_STORY, _THEIR_TOPIC, _PRONOUN = "note_story", "note_their_topic", "note_pronoun"
"""Verdicts by which the subject of a story is followed from one sentence to the next."""
_REASONS = {f"ask_{reason}": reason for reason in Reason}


@dataclass(frozen=True, slots=True)
class Finding:
    run: Run
    clause: Clause
    moves: tuple[str, ...]
    doubt: Reason | None
    wording: str
    approach: str | None = None
    yields: bool = False
    taught: bool = False
    """By a lesson or by a pack's example, of which the model knows nothing."""


@dataclass(slots=True)
class Search:
    """What the frames make of one post."""

    analysis: Analysis
    vocabulary: Vocabulary
    findings: list[Finding] = field(default_factory=list)
    stops: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    _about_speaker: bool | None = None
    """Whether the story so far is about the speaker or someone else. None until it names either."""

    def look_at(self, run: Run) -> None:
        if not run.clauses:
            self.steps.append(Step("sentence", f"{run.passage.typed}: the grammar finds no clause"))
        if run.senses & run.lexicon.members("speaker"):
            self._about_speaker = True
        if not self.apply_frames(run) and run.acting:
            self._ask_the_model(run)
        if run.clauses and _THEIR_TOPIC in run.clauses[-1].rules:
            self._about_speaker = False

    def apply_frames(self, run: Run) -> bool:
        """Say whether any clause fitted a frame, even one that silences it."""
        frames = taught_frames(self.vocabulary, run.language)
        taught = tuple(frame for frame in frames if frame.roles[Role.VERB] <= run.senses)
        fitted = [self._fit(run, clause, taught) for clause in run.clauses]
        return any(fitted)

    def _ask_the_model(self, run: Run) -> None:
        chances = {move: chance for move, chance in likelihoods(run, self.analysis).items() if self._is_known(move)}
        settings, in_fiction = run.lexicon.settings, self.analysis.mentions(run.lexicon.members("fiction"))
        least = settings.paraphrase_in_fiction if in_fiction else settings.paraphrase
        if chances and sum(list(chances.values())[:MOST_BUTTONS]) >= least:
            move, clause = next(iter(chances)), run.acting[-1]
            self.findings.append(Finding(run, clause, (move,), Reason.PARAPHRASE, _wording(clause, None)))
            self.steps.append(Step("model", f"{move}, {chances[move]:.0%} likely"))

    def _is_known(self, move: str) -> bool:
        return any(term.id == move for term in self.vocabulary.moves)

    def _fit(self, run: Run, clause: Clause, taught: tuple[Frame, ...]) -> bool:
        """Apply the first frame that fits the clause, and say whether one did."""
        self.steps.append(Step("clause", _describe(clause)))
        verbs = senses_of(clause.roles.get(Role.VERB, ()))
        for frame in (*taught, *run.lexicon.frames_for(verbs)):
            if not self._fits(frame, run, clause):
                continue
            moves = tuple(filter(self._is_known, _moves(frame, clause)))
            if frame.moves and not moves:
                continue
            self.steps.append(Step("frame", f"{frame.label} → {' '.join(moves) or 'no move'}"))
            if frame.stops or _STOP in clause.rules:
                self.stops += moves
            elif moves:
                doubt = self._doubt(run, clause) or frame.ask
                wording = _wording(clause, frame)
                finding = Finding(run, clause, moves, doubt, wording, frame.approach, frame.yields, frame in taught)
                self.findings.append(finding)
            return True
        return False

    def _doubt(self, run: Run, clause: Clause) -> Reason | None:
        if asking := [rule for rule in clause.rules if rule.startswith("ask_")]:
            return _REASONS.get(asking[0], Reason.UNCLEAR_ACT)
        may_be_another = (_STORY in clause.rules and self._about_speaker is False) or (
            _PRONOUN in clause.rules and not self._about_speaker
        )
        taken_back = self.analysis.mentions(run.lexicon.members("second_thoughts"))
        return Reason.UNCLEAR_ACT if may_be_another or taken_back else None

    def _fits(self, frame: Frame, run: Run, clause: Clause) -> bool:
        if not frame.despite.issuperset(clause.silenced_by):
            return False
        verdicts = (*clause.rules, _STAT_TAGGED) if self.analysis.tagged else clause.rules
        if frame.when and frame.when.isdisjoint(verdicts):
            return False
        if not all(_fills(clause, role, wanted) for role, wanted in frame.roles.items()):
            return False
        own, verb = senses_of(clause.words), senses_of(clause.roles.get(Role.VERB, ()))
        return (
            all(own & wanted for wanted in frame.has)
            and all(self.analysis.mentions(wanted, besides=verb) for wanted in frame.near)
            and not (own & frame.unless or self.analysis.mentions(frame.unless_near, besides=verb))
            and not (frame.along and frame.along.isdisjoint(own | run.acting_senses))
            and all(self.analysis.said & wanted for wanted in frame.said)
        )


def _fills(clause: Clause, role: Role, wanted: frozenset[str]) -> bool:
    words = clause.roles.get(role)
    if not words:
        return NOTHING in wanted
    return ANY in wanted or any(not wanted.isdisjoint(word.senses) for word in words)


def _moves(frame: Frame, clause: Clause) -> list[str]:
    """Give the frame's moves, with `@move` made the one that the clause names: its verb, or else the last."""
    words = (*clause.words, *clause.roles.get(Role.VERB, ()))
    named = [word.mark.value for word in words if word.mark and word.mark.kind is Kind.MOVE]
    return [named[-1] if move == Kind.MOVE and named else move for move in frame.moves]


def _wording(clause: Clause, frame: Frame | None) -> str:
    """Give the verb, with the object if the frame went by it or there was no frame."""
    deciding = list(clause.roles.get(Role.VERB, ()))
    if not frame or Role.OBJECT in frame.roles:
        deciding += [word for word in clause.roles.get(Role.OBJECT, ())[-1:] if not word.mark]
    return " ".join(word.lemmas[0] for word in clause.words if word in deciding and word.lemmas)


def _describe(clause: Clause) -> str:
    roles = [
        f"{role}: {' '.join(word.lemmas[0] if word.lemmas else word.text for word in words)}"
        for role, words in clause.roles.items()
    ]
    return ", ".join([*roles, *clause.rules])
