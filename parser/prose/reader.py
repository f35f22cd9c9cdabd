"""The steps of reading a message, in order."""

from collections.abc import Sequence

from parser.context import Context
from parser.languages import LANGUAGES
from parser.prose import policy
from parser.prose.analysis import analyse
from parser.prose.evidence import Evidence
from parser.prose.named import LONGEST, named_move
from parser.prose.passages import concealed, without_spoilers
from parser.prose.scorers import Scorer
from parser.prose.scorers.conversation import load_conversation_model
from parser.prose.scorers.encoder import Encoders, no_encoders
from parser.prose.scorers.linear import LinearScorer, load_model
from parser.prose.tags import take_out_tags
from parser.reading import Reading
from parser.syntax.languages import load_language
from parser.syntax.names import name_marks
from parser.text import Formatted, segment
from parser.vocabulary import Scene, Vocabulary

SHIPPED_SCORER: Scorer = LinearScorer(load_model)
_NO_CONTEXT = Context()


def warm_up(encoders: Encoders = no_encoders) -> None:
    """Load every language now, so that no player waits for it."""
    for language in LANGUAGES:
        load_language(language)
        load_model(language)
        load_conversation_model(language)
        encoders(language)


def read(
    text: str,
    vocabulary: Vocabulary,
    scene: Scene,
    *,
    emote: bool = False,
    formatting: Sequence[Formatted] = (),
    context: Context = _NO_CONTEXT,
    scorer: Scorer = SHIPPED_SCORER,
    encoders: Encoders = no_encoders,
) -> Reading:
    """Read what a player wrote. With `emote` the text follows their name, as after `/me`."""
    if named := read_named(text, vocabulary, scene, formatting):
        return named
    segments = segment(text, formatting)
    if segments.is_aside:
        return policy.decide_out_of_character()
    analysis = analyse(segments, vocabulary, scene, emote=emote)
    reading = policy.decide_prose(Evidence(analysis, vocabulary, scene, scorer, context, encoders))
    return without_spoilers(concealed(reading, analysis.message), segments)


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
    return without_spoilers(policy.decide_named(move, segments.shown(), tags, typed, vocabulary), segments)
