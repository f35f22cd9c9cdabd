"""Tries each kind of request on a message. None of them needs a language's analyser, so all are quick."""

from collections.abc import Iterator

from parser.requests.answers import read_answer
from parser.requests.corrections import read_correction
from parser.requests.descriptions import read_descriptions
from parser.requests.growth import read_level_up, read_new_bond, read_resolving
from parser.requests.hold import read_spending
from parser.requests.lookups import read_lookup
from parser.requests.rewards import read_bonus_end, read_gift, read_payment
from parser.requests.situation import Request, Situation
from parser.text import Segments
from parser.text.sentences import phrases


def read_reply(segments: Segments, situation: Situation) -> Request | None:
    """A reply to a card may be anything of the speaker's own, since the gesture says whom it is for."""
    return read_answer(segments.own.strip(), situation)


def read_request(segments: Segments, situation: Situation) -> Request | None:
    """An aside may ask, but changes nothing."""
    text = segments.acts.strip()
    whole = (
        read_answer(text, situation)
        or read_correction(text, situation)
        or read_new_bond(segments.masked.strip(), situation)
        or read_descriptions(segments.masked, situation)
        or read_gift(text, situation)
    )
    if whole:
        return whole
    sentences = list(_sentences(segments.acts))
    asides = [sentence for start, end in segments.asides for sentence in _sentences(segments.own[start:end])]
    requests = [
        *(_in_sentence(each, situation) for each in sentences),
        *(read_lookup(each, situation) or read_spending(each, situation, is_aside=True) for each in asides),
    ]
    found = list(filter(None, requests))
    if not found:
        return None
    return Request(
        tuple(command for each in found for command in each.commands),
        tuple(dict.fromkeys(lookup for each in found for lookup in each.lookups)),
        is_all=all(requests[: len(sentences)]),
    )


def _sentences(text: str) -> Iterator[str]:
    spans = phrases(text)
    return (text[start:end].strip() for start, end, _ in spans if any(map(str.isalnum, text[start:end])))


def _in_sentence(sentence: str, situation: Situation) -> Request | None:
    return (
        read_lookup(sentence, situation)
        or read_spending(sentence, situation)
        or read_level_up(sentence, situation)
        or read_resolving(sentence, situation)
        or read_payment(sentence, situation)
        or read_bonus_end(sentence, situation)
    )
