"""The steps of reading a post, in order."""

from collections.abc import Sequence
from dataclasses import replace

from parser.languages import LANGUAGES
from parser.prose.analysis import Analysis
from parser.prose.details import covering_gear, describe
from parser.prose.frames import Search
from parser.prose.model import load_model
from parser.prose.named import LONGEST, named_move
from parser.prose.passages import MarkedMessage, concealed, take_apart, without_spoilers
from parser.prose.spending import read_spending
from parser.prose.tags import take_out_tags, with_tags
from parser.prose.weighing import is_far_fetched, settle, weigh
from parser.reading import Action, Candidate, Reading, Reason, Step
from parser.syntax.languages import load_language
from parser.syntax.names import name_marks
from parser.text import Formatted, segment
from parser.vocabulary import Scene, Vocabulary


def warm_up() -> None:
    """Load every language now, so that no player waits for it."""
    for name in LANGUAGES:
        load_language(name)
        load_model(name)


def read_named(text: str, vocabulary: Vocabulary, scene: Scene, formatting: Sequence[Formatted] = ()) -> Reading | None:
    """Read a move that is only called by name, with no language loaded. Any other text gives None."""
    if len(text) > 3 * LONGEST:  # decomposed Hangul shrinks to a third
        return None
    segments = segment(text, formatting)
    typed = segments.acts.strip()
    marks = name_marks(typed, vocabulary, scene)
    bare, tags = take_out_tags(typed, marks, vocabulary)
    marks = name_marks(bare, vocabulary, scene) if tags else marks
    if segments.asides or not (move := named_move(bare, marks, scene)):
        return None
    reading = Reading(Action.ROLL, (move,), quote=segments.shown(), steps=(Step("named", move.move),))
    return without_spoilers(with_tags(reading, typed, tags, vocabulary), segments)


def read(
    text: str, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False, formatting: Sequence[Formatted] = ()
) -> Reading:
    """Read what a player wrote. With `emote` the text follows their name, as after `/me`."""
    if named := read_named(text, vocabulary, scene, formatting):
        return named
    segments = segment(text, formatting)
    message = take_apart(segments, vocabulary, scene, emote=emote)
    if message.out_of_character:
        return Reading(Action.QUIET, out_of_character=True, steps=(Step("post", "marked as out of character"),))
    search = Search(Analysis(message), vocabulary)
    for run in search.analysis.runs:
        search.look_at(run)
    if spending := read_spending(search.analysis, vocabulary, scene):
        return replace(spending, steps=(*search.steps, *spending.steps))
    reading = _declared(search, scene) or _follow_up(search, scene) or _described(search, scene)
    reading = with_tags(reading, segments.in_character, message.tags, vocabulary) if reading else Reading(Action.QUIET)
    reading = without_spoilers(concealed(reading, message), segments)
    return replace(reading, stops=tuple(dict.fromkeys(search.stops)), steps=(*search.steps, *reading.steps))


def _declarations(message: MarkedMessage, scene: Scene) -> dict[str, tuple[Candidate, str]]:
    """Find the moves that are named on their own, in brackets or with a tag, each with the words that name it."""
    apart = (passage for passage in message.passages if passage.sentence.bracketed or passage.tags)
    named = ((named_move(passage.sentence.text, passage.sentence.marks, scene), passage.typed) for passage in apart)
    return {move.move: (move, typed) for move, typed in named if move}


def _declared(search: Search, scene: Scene) -> Reading | None:
    """A declared move outranks whatever the prose around it sounds like, and takes its details from there."""
    declarations = _declarations(search.analysis.message, scene)
    if not declarations:
        return None
    candidates = []
    for move, (declared, _) in declarations.items():
        if search.findings:
            best = min(
                search.findings, key=lambda finding: (move not in finding.moves, finding.run.passage.sentence.bracketed)
            )
            told = describe(move, best, search.analysis, scene)
            told = replace(told, target=declared.target, among=None, aimed_at="") if declared.target else told
            told = replace(told, weapon=declared.weapon, other_weapon="") if declared.weapon else told
            declared = replace(told, named=True)
        candidates.append(replace(declared, covered_by=covering_gear(move, search.analysis.runs, scene)))
    quote = " ".join(typed for _, typed in declarations.values())
    reading = Reading(Action.ROLL, tuple(candidates), quote=quote, steps=(Step("named", " ".join(declarations)),))
    if len(candidates) > 1:
        return replace(reading, action=Action.ASK, reason=Reason.SEVERAL_ACTS, acts=len(candidates))
    return reading


def _described(search: Search, scene: Scene) -> Reading | None:
    analysis, vocabulary = search.analysis, search.vocabulary
    if all(is_far_fetched(finding, analysis) for finding in search.findings):
        search.steps += [Step("model", f"{finding.wording}: hardly a move") for finding in search.findings]
        return None
    stat = next((tag.stat for tag in analysis.message.tags if tag.formal and tag.stat), None)
    verdict = weigh([settle(finding, stat, vocabulary, scene) for finding in search.findings], analysis, vocabulary)
    quoted = list(verdict.moves.values())[: verdict.acts]
    return Reading(
        Action.ASK if verdict.doubt else Action.ROLL,
        tuple(describe(move, finding, analysis, scene) for move, finding in verdict.moves.items()),
        verdict.doubt,
        quote=" ".join(dict.fromkeys(finding.run.passage.typed for finding in quoted)),
        acts=verdict.acts,
        wording=verdict.lead.wording,
    )


def _follow_up(search: Search, scene: Scene) -> Reading | None:
    """A post that says little more than "again" asks to repeat the speaker's last move."""
    if len(search.analysis.runs) != 1:
        return None
    if any(finding.doubt is not Reason.PARAPHRASE for finding in search.findings):
        return None
    (run,) = search.analysis.runs
    again = run.lexicon.members("follow_up")
    allowed = again | run.lexicon.members("follow_up_filler")
    if not run.senses & again or any(
        word.lemmas and not word.mark and allowed.isdisjoint(word.lemmas) for word in run.words
    ):
        return None
    if len(run.acting) < len(run.clauses):
        return None
    if scene.last_move not in {move.id for move in search.vocabulary.moves}:
        search.findings.clear()  # there is nothing to repeat, whatever the model guessed
        return None
    named = (word.mark.value for word in run.words if word.mark and word.mark.value in (*scene.npcs, *scene.allies))
    candidate = Candidate(str(scene.last_move), target=next(named, scene.last_target))
    steps = (Step("scene", f"a follow-up to {scene.last_move}"),)
    return Reading(Action.ASK, (candidate,), Reason.FOLLOW_UP, quote=run.passage.typed, steps=steps)
