"""Fits what someone wrote by hand to the model's types, and notes every place where it does not fit.

It forgives a plain string for a text by language, one value for a list, an effect's name for an effect with no
fields, and spaces, capitals or a true minus in dice.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import inspect as types

from engine.dice import Formula
from engine.pack.flaws import Flaw, PackProblem, Path, flaw, unknown
from engine.pack.model import Pack
from engine.text import fill, folded, verbatim

LONGEST_TEXT = 2_000
MOST_ENTRIES = 200
LANGUAGE = re.compile(r"[a-z]{2}|")
_ID = re.compile(r"\w{1,40}")
_GAP = re.compile(r"\{[^{}]*\}")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_UNPRINTABLE = ("Cc", "Cs", "Co")


def unprintable_in(text: str) -> str | None:
    """The code of its first control, surrogate or private character, which could not be stored or shown."""
    found = (each for each in text if each not in "\n\t" and unicodedata.category(each) in _UNPRINTABLE)
    return next((f"U+{ord(each):04X}" for each in found), None)


@cache
def _pack_type() -> types.Type:
    return types.type_info(Pack)


def shape_pack(written: object) -> tuple[object, list[Flaw]]:
    """With no flaws, the value converts to a `Pack`."""
    shaper = _Shaper()
    return shaper.shape(written, _pack_type(), ()), shaper.flaws


class _Shaper:
    def __init__(self) -> None:
        self.flaws: list[Flaw] = []

    def _note(self, problem: PackProblem, path: Path, /, **details: object) -> None:
        self.flaws.append(flaw(problem, path, 0, **details))

    def shape(self, value: object, kind: types.Type, path: Path) -> object:
        if isinstance(value, list | dict) and len(value) > MOST_ENTRIES:
            self._note(PackProblem.COUNT, path, least=0, most=MOST_ENTRIES)
            return None
        match kind:
            case types.Metadata(inner):
                return self.shape(value, inner, path)
            case types.UnionType(members):
                real = [each for each in members if not isinstance(each, types.NoneType)]
                return self.shape(value, real[0], path) if len(real) == 1 else self._effect(value, real, path)
            case types.VarTupleType():
                listed = value if isinstance(value, list | tuple) else [value]
                return [self.shape(each, kind.item_type, (*path, place)) for place, each in enumerate(listed)]
            case types.DictType(value_type=types.StrType()):
                return self._text(value, path)
            case types.StructType() | types.DictType() if not isinstance(value, dict):
                self._note(PackProblem.WRONG_TYPE, path, wanted="mapping")
                return None
            case types.StructType() if isinstance(value, dict):
                return self._struct(value, kind, path)
            case types.DictType() if isinstance(value, dict):
                return dict(self._entries(value, kind, path))
        return self._scalar(value, kind, path)

    def _struct(self, value: dict[str, object], kind: types.StructType, path: Path) -> dict[str, object]:
        fields = {each.name: each for each in kind.fields}
        shaped = {}
        for name, inner in value.items():
            if name not in fields:
                self.flaws.append(unknown(PackProblem.UNKNOWN_FIELD, (*path, name), name, fields))
            elif inner is not None:
                shaped[name] = self.shape(inner, fields[name].type, (*path, name))
        for name, each in fields.items():
            if each.required and name not in shaped:
                self._note(PackProblem.MISSING, path, word=name)
        return shaped

    def _effect(self, value: object, kinds: list[types.Type], path: Path) -> object:
        by_name = {str(kind.tag): kind for kind in kinds if isinstance(kind, types.StructType)}
        fields = dict(value) if isinstance(value, dict) else {"do": value}
        name = fields.pop("do", None)
        if not isinstance(name, str):
            self._note(PackProblem.MISSING, path, word="do")
        elif name not in by_name:
            self.flaws.append(unknown(PackProblem.NOT_ONE_OF, (*path, "do"), name, by_name))
        else:
            return {"do": name} | self._struct(fields, by_name[name], path)
        return None

    def _entries(self, value: dict[str, object], kind: types.DictType, path: Path) -> Iterator[tuple[object, object]]:
        if len(value) < (kind.min_length or 0):
            self._note(PackProblem.COUNT, path, least=kind.min_length, most=MOST_ENTRIES)
        for key, inner in value.items():
            at = (*path, key)
            if isinstance(kind.key_type, types.StrType) and not _ID.fullmatch(key):
                self._note(PackProblem.BAD_ID, at, word=key)
            else:
                yield self._scalar(key, kind.key_type, at), self.shape(inner, kind.value_type, at)

    def _text(self, value: object, path: Path) -> object:
        if not isinstance(value, dict) or not value:
            return verbatim(self._sentence(value, path))
        for language in value:
            if not LANGUAGE.fullmatch(language):
                self._note(PackProblem.BAD_LANGUAGE, (*path, language), word=language)
        return {key: self._sentence(each, (*path, key)) for key, each in value.items() if LANGUAGE.fullmatch(key)}

    def _sentence(self, value: object, path: Path) -> str:
        words = self._words(value, path)
        if gap := _GAP.search(fill(verbatim(words))[""]):
            self._note(PackProblem.BAD_GAP, path, word=gap[0])
        return words

    def _words(self, value: object, path: Path) -> str:
        if not isinstance(value, str) or not value:
            self._note(PackProblem.WRONG_TYPE, path, wanted="text")
        elif len(value) > LONGEST_TEXT:
            self._note(PackProblem.TOO_LONG, path, most=LONGEST_TEXT)
        elif code := unprintable_in(value):
            self._note(PackProblem.UNPRINTABLE, path, code=code)
        else:
            return value
        return ""

    def _scalar(self, value: object, kind: types.Type, path: Path) -> object:
        word = folded(str(value)).replace("−", "-").replace("–", "-")
        match kind:
            case types.StrType(pattern=None):
                return self._words(value, path)
            case types.StrType():
                try:
                    return msgspec.convert(word, Formula)
                except msgspec.ValidationError:
                    self._note(PackProblem.WRONG_TYPE, path, wanted="dice")
            case types.BoolType() if word in _TRUTHS:
                return _TRUTHS[word]
            case types.IntType(ge=least, le=most) if re.fullmatch(r"[+-]?[0-9]{1,9}", word):
                if least is not None and most is not None and not least <= int(word) <= most:
                    self._note(PackProblem.OUT_OF_RANGE, path, least=least, most=most)
                return int(word)
            case types.LiteralType() | types.EnumType():
                allowed = kind.values if isinstance(kind, types.LiteralType) else [each.value for each in kind.cls]
                if word in (by_word := {str(each): each for each in allowed}):
                    return by_word[word]
                self.flaws.append(unknown(PackProblem.NOT_ONE_OF, path, str(value), by_word))
            case _:
                self._note(
                    PackProblem.WRONG_TYPE, path, wanted="truth" if isinstance(kind, types.BoolType) else "number"
                )
        return None
