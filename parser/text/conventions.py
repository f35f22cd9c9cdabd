"""The words and patterns of `grammars/text.yaml`."""

import re
from collections.abc import Iterable
from importlib.resources import files

import msgspec


class _Namesakes(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    before_word: list[str]
    before_plain_word: list[str]
    after_word: list[str]
    after_name: list[str]
    after_object: list[str]
    after_pronoun_as_name: list[str]


class _Conventions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    out_of_character: list[str]
    surnames: str
    name_suffix: str
    calling_suffix: str
    namesakes: _Namesakes


CONVENTIONS = msgspec.yaml.decode((files("grammars") / "text.yaml").read_bytes(), type=_Conventions)


def either(patterns: Iterable[str], then: str = "", flags: int = 0) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(patterns)}){then}", flags)
