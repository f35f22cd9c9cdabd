"""A message and what came before it, as the tokens that an encoder is given. Training uses the same."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tokenizers import Tokenizer

from parser.context import Context, Remark
from parser.vocabulary import Scene

_MESSAGE_TOKENS, _GM_TOKENS, _PLAYER_TOKENS = 120, 22, 11
_LETTERS_A_TOKEN = 8
_SPEAKER, _ALLY = "Alex", "Sam"
"""Stand-ins for the characters' names, so that the model can tell who acts and learns nothing from a name."""


class Tokens(NamedTuple):
    message: list[int]
    context: list[int]


def tokens_of(text: str, scene: Scene, context: Context, tokenizer: Tokenizer) -> Tokens:
    """Of a long text, the end is kept: that is where a post comes to its point."""
    stand_ins = dict.fromkeys(scene.allies, _ALLY) | dict.fromkeys(scene.speaker, _SPEAKER)
    names = re.compile(rf"\b({'|'.join(map(re.escape, stand_ins)) or '(?!)'})\b")

    def last(words: str, count: int) -> list[int]:
        plain = names.sub(lambda name: stand_ins[name[0]], words[-count * _LETTERS_A_TOKEN :])
        return list(tokenizer.encode(plain, add_special_tokens=False).ids[-count:])

    before: list[int] = []
    for role, remark in _telling(context, scene):
        rolled = " rolled" if remark.outcome else ""
        before += last(f"{role}{rolled}:", 3) + last(remark.text, _PLAYER_TOKENS if remark.speaker else _GM_TOKENS)
    opening, closing = tokenizer.encode("").ids
    return Tokens([opening, *last(text, _MESSAGE_TOKENS), closing], before)


def _telling(context: Context, scene: Scene) -> Iterator[tuple[str, Remark]]:
    """In order: the GM's latest words, the speaker's own if they are recent, and another player's just before."""
    last = len(context.remarks) - 1
    latest = {}
    for place, remark in enumerate(context.remarks):
        role = "gm" if remark.speaker is None else "me" if remark.speaker in scene.speaker else "other"
        if role == "gm" or last - place < (3 if role == "me" else 1):
            latest[role] = place
    return ((role, context.remarks[place]) for role, place in sorted(latest.items(), key=lambda each: each[1]))
