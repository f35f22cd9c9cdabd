"""Reads standing orders, and finds those that a GM's words meet.

Each `cue_…` class of the lexicon holds the verbs for one kind of event, and has the same name in every language. An
order keeps only the names of the classes that its condition has, and none of its words.
"""

import re
from collections.abc import Iterator

from engine.commands import OfferOrder, Ready
from engine.game import Game
from parser import prose
from parser.commands import CommandContext
from parser.engine_commands import declaration_of
from parser.lexicon import load_lexicon
from parser.prose.lessons import words_of
from parser.reading import Action, Reason
from parser.syntax.languages import language_of
from parser.syntax.words import senses_of
from parser.text import Segments
from parser.vocabulary import Scene, Vocabulary

_LONGEST_ORDER = 160
_SENTENCES_READ = 8


def read_order(segments: Segments, table: CommandContext, vocabulary: Vocabulary, scene: Scene) -> Ready | None:
    """The act must be one that would roll, were it not for its condition."""
    for condition, act in _conditionals(segments):
        if table.speaker and (cues := _cues(condition)) and not segments.spoilers:
            reading = prose.read(act, vocabulary, scene)
            is_clear = reading.action is Action.ROLL or reading.reason in (Reason.WHICH_ATTACK, Reason.UNCLEAR_TRIGGER)
            if is_clear and (declaration := declaration_of(reading, table.speaker, table)):
                return Ready(declaration.who, declaration.attempts, tuple(sorted(cues)))
    return None


def orders_met(segments: Segments, game: Game) -> list[OfferOrder]:
    """Only what a GM says is happening meets one: no question, condition or denial."""
    if not game.orders:
        return []
    told: set[str] = set()
    for sentence in _last_sentences(segments):
        if not re.search(load_lexicon(language_of(sentence)).settings.not_happening, sentence, re.IGNORECASE):
            told |= _cues(sentence)
    return [OfferOrder(order.who) for order in game.orders if not told.isdisjoint(order.cues)]


def _last_sentences(segments: Segments) -> list[str]:
    spans = list(segments.sentences())[-_SENTENCES_READ:]
    return [segments.acts[start:end].strip()[-_LONGEST_ORDER:] for start, end in spans]


def _conditionals(segments: Segments) -> Iterator[tuple[str, str]]:
    for sentence in reversed(_last_sentences(segments)):
        for pattern in load_lexicon(language_of(sentence)).settings.standing_orders:
            if found := re.fullmatch(pattern, sentence, re.IGNORECASE):
                yield found["condition"], found["act"]


def _cues(text: str) -> set[str]:
    classes = load_lexicon(language_of(text)).classes_of(senses_of(words_of(text)))
    return {name for name in classes if name.startswith("$cue_")}
