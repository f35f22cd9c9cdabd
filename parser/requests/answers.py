"""An open prompt, answered in plain words.

A choice's own words answer at any time. Words that could be said of anything, such as "yes", "ok" and "2", answer only
a prompt that is fresh.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import auto

from msgspec.structs import replace
from rapidfuzz import fuzz

from engine.commands import Answer, Attempt, Command, Declare, Dismiss, Perform, Spend
from engine.errors import Problem, Refused
from engine.prompts import Choice, Prompt, Topic
from engine.rules.choices import NO, NONE, YES
from engine.rules.triggers import ROLL
from engine.text import folded
from parser.mode import Mode
from parser.requests import glossaries
from parser.requests.situation import Request, Situation
from parser.requests.words import Found, Meaning, any_has, glossary, glossary_of, listed, made_of, values_of

_COMMON = ("filler", "self", "assent", "yes", "no", "place", "dismiss", "rolling", "all_of_them")
_ABOUT_A_MOVE = (Topic.DOUBT, Topic.WHICH_MOVE)
_TAKES_ASSENT = (Topic.CALL, Topic.RESOLVE, Topic.DOUBT, Topic.UNDO, Topic.AMEND, Topic.SCORES)
_ABOUT_HOLD = (Topic.INTERCEPT, Topic.SPEND)
_NAME_PART = re.compile(r"[a-z]{4,}|[^\W\da-z]{2,}")
_QUESTION = re.compile(r"[^?\n,]+\??")
_MOST_WORDS_IN_A_NAME = 4
_AS_GOOD_AS_THE_SAME = 85
_LONGEST_QUESTIONS = 400


class AnswerProblem(Problem):
    WHICH_QUESTION = auto()


def spellings(choice: Choice) -> set[str]:
    """All that is this choice and nothing more."""
    names = choice.name.values() if choice.name else _listed_as("choice", choice.id)
    return {words.rstrip("?.") for words in (choice.id, *choice.aliases, *names)}


def _listed_as(kind: str, value: str) -> list[str]:
    return [word for word, meaning in listed() if meaning == Meaning(kind, value)]


def read_answer(text: str, situation: Situation) -> Request | None:
    """The speaker's own prompts are tried first, and the newest first."""
    prompts = [prompt for prompt in reversed(situation.game.prompts) if _may_answer(prompt, situation)]
    prompts.sort(key=lambda prompt: (prompt.id not in situation.fresh, not _is_theirs(prompt, situation)))
    answers = ((prompt, _questions(text, prompt) or _answer(text, prompt, situation)) for prompt in prompts)
    fitting = ((prompt, commands) for prompt, commands in answers if commands)
    prompt, commands = next(fitting, (None, []))
    if prompt and situation.is_reply:
        rivals = (each for each, _ in fitting if _is_theirs(each, situation) == _is_theirs(prompt, situation))
        if any(rivals):
            raise Refused(AnswerProblem.WHICH_QUESTION)
    return Request(tuple(commands)) if commands else None


def _is_theirs(prompt: Prompt, situation: Situation) -> bool:
    return prompt.player == situation.player if prompt.player else situation.is_gm


def _may_answer(prompt: Prompt, situation: Situation) -> bool:
    """A yes that links a room or deletes a campaign takes a button or a reply."""
    if situation.is_reply:
        return prompt.id in situation.fresh
    player, is_trusted = situation.player, situation.mode is Mode.TRUST
    is_author = player is not None and not prompt.player and prompt.may_be_answered_by(player, is_trusted=is_trusted)
    return (is_author or _is_theirs(prompt, situation)) and prompt.topic is not Topic.PETITION


def _picks_left(prompt: Prompt) -> int:
    return prompt.picks - len(prompt.picked)


def _questions(text: str, prompt: Prompt) -> list[Command]:
    """The questions of a move such as Discern, typed out in the player's own words."""
    asked = [each for each in prompt.open_choices if any(name.endswith("?") for name in (each.name or {}).values())]
    if not asked or len(text) > _LONGEST_QUESTIONS:
        return []
    picked = [
        choice.id
        for sentence in _QUESTION.findall(text)
        for choice in asked
        if any(Meaning("question", choice.id) in meanings for _, _, meanings in glossary_of("question").find(sentence))
        or any(fuzz.ratio(folded(sentence), folded(name)) >= _AS_GOOD_AS_THE_SAME for name in spellings(choice))
    ]
    return [Answer(prompt.id, choice) for choice in list(dict.fromkeys(picked))[: _picks_left(prompt)]]


def _parts(name: str) -> list[str]:
    return _NAME_PART.findall(name.casefold())


def _choice_words(prompt: Prompt, situation: Situation) -> Iterator[tuple[str, Meaning]]:
    """Each choice's spellings, and any word of a short name that no other choice has."""
    parts = {
        choice.id: {
            part
            for name in (choice.name or {}).values()
            if len(name.split()) <= _MOST_WORDS_IN_A_NAME or prompt.topic is Topic.KIT
            for part in _parts(name)
            if not name.endswith("?")
        }
        for choice in prompt.choices
    }
    uses = Counter(part for each in parts.values() for part in each)
    for choice in prompt.open_choices:
        nicknames = (name for name, figure in situation.figures.items() if figure.name == choice.id)
        telling = (part for part in parts[choice.id] if uses[part] == 1)
        for word in (*spellings(choice), *nicknames, *telling, *_paraphrases(choice, prompt, situation)):
            yield word, Meaning("own", choice.id)


def _paraphrases(choice: Choice, prompt: Prompt, situation: Situation) -> list[str]:
    if prompt.topic in _ABOUT_HOLD and prompt.id in situation.fresh:
        return _listed_as("bought", choice.id)
    if prompt.topic is Topic.QUESTIONS:  # a Korean statement is repeated in the speaker's own speech level
        return [name.removesuffix("다") for name in (choice.name or {}).values()]
    return []


def _topic_words(prompt: Prompt, situation: Situation) -> Iterator[tuple[str, Meaning]]:
    """What changes no meaning in an answer to this prompt alone: the "play" of "I want to play a sniper"."""
    words = _listed_as("topic", prompt.topic)
    if prompt.topic is Topic.KIT:  # the "rifle" that two kits have
        words += (part for choice in prompt.choices for name in (choice.name or {}).values() for part in _parts(name))
    if prompt.topic is Topic.INTERCEPT and isinstance(spend := prompt.choices[0].command, Spend):
        words += (name for name, figure in situation.figures.items() if figure.id == spend.target)
    return ((word, Meaning("topic")) for word in words)


def _answer(text: str, prompt: Prompt, situation: Situation) -> list[Command]:
    own = glossary(glossaries.unambiguous(_choice_words(prompt, situation), text))
    moves = glossaries.terms("move", situation.pack.declarable if prompt.topic in _ABOUT_A_MOVE else {}, text)
    stats = glossaries.terms("stat", situation.pack.stats if prompt.topic in (*_ABOUT_A_MOVE, Topic.CALL) else {}, text)
    words = made_of(text, glossary_of(*_COMMON), own, moves, stats, glossary(_topic_words(prompt, situation)))
    if not words or ("?" in text and not situation.is_reply):
        return []
    if prompt.topic in _ABOUT_A_MOVE and (named := values_of(words, "move")):
        return _as_move(prompt, named[0], next(iter(values_of(words, "stat")), None), is_gm=situation.is_gm)
    if prompt.topic is Topic.CALL and not any_has(words, "no") and (stated := _with_stat(prompt, words, situation)):
        return stated
    picked = values_of((word for word in words if not word.has(*_COMMON)), "own")
    if picked and any_has(words, "no") and picked != [NONE]:
        return []
    if not picked and prompt.id in situation.fresh:
        if situation.is_gm and any_has(words, "dismiss") and situation.is_reply:
            return [Dismiss(prompt.id)]
        picked = _by_common_words(words, prompt, situation)
    elif not picked and prompt.topic is Topic.CALL and any_has(words, "rolling") and not any_has(words, "no"):
        picked = [ROLL]
    return [Answer(prompt.id, choice) for choice in picked] if len(picked) <= _picks_left(prompt) else []


def _by_common_words(words: Sequence[Found], prompt: Prompt, situation: Situation) -> list[str]:
    ids = [choice.id for choice in prompt.open_choices]
    if numbers := values_of(words, "number") or values_of(words, "place"):
        shown = {str(number): choice.id for number, choice in enumerate(prompt.choices, situation.fresh[prompt.id])}
        return [shown[each] for each in numbers] if all(shown.get(each) in ids for each in numbers) else []
    if not (situation.is_reply or _is_theirs(prompt, situation)):  # an author's "ok" only waits for the GM
        return []
    if any_has(words, "no"):
        return [each for each in (NONE, NO) if each in ids]
    if prompt.topic is Topic.QUESTIONS and any_has(words, "all_of_them"):
        return [choice.id for choice in prompt.open_choices if choice.command]
    has_default = ids[0] in (YES, ROLL) or prompt.topic in (Topic.DOUBT, Topic.SCORES)
    if has_default and (any_has(words, "yes") or _assents(words, prompt, situation)):
        return ids[:1]
    return values_of(words, "own")


def _assents(words: Sequence[Found], prompt: Prompt, situation: Situation) -> bool:
    """Once a player has spoken, a GM's "sure" may be for them and not for an offer."""
    if prompt.topic is Topic.PROPOSAL and not situation.is_reply:
        return any_has(words, "assent") and any(each.speaker is None for each in situation.context.remarks[-1:])
    return any_has(words, "assent", "rolling") and (prompt.topic in _TAKES_ASSENT or situation.is_reply)


def _as_move(prompt: Prompt, move: str, stat: str | None, *, is_gm: bool) -> list[Command]:
    """The GM may name a move that was not offered."""
    first = prompt.choices[0].command
    if stat is None and any(choice.id == move for choice in prompt.open_choices):
        return [Answer(prompt.id, move)]
    if not is_gm or not isinstance(first, Perform):
        return []
    return [Dismiss(prompt.id), Perform(first.who, replace(first.attempt, move=move, stat=stat))]


def _with_stat(prompt: Prompt, words: Sequence[Found], situation: Situation) -> list[Command]:
    """A stat alone takes up a call that left the stat open."""
    call, stats = prompt.choices[0].command, values_of(words, "stat")
    if not isinstance(call, Perform) or len(stats) != 1 or call.attempt.stat not in (None, *stats):
        return []
    if stats[0] not in situation.pack.moves[call.attempt.move].stats:
        return []
    return [Declare(call.who, (Attempt(call.attempt.move, stats[0]),))]
