"""A rule pack from and to the YAML that people edit."""

from dataclasses import dataclass, replace

import msgspec
import yaml

from engine.pack import BUNDLED, bundled_id, bundled_pack
from engine.pack.document import read_document
from engine.pack.flaws import BadPack, Flaw, PackProblem, flaw, unknown
from engine.pack.misfits import untouched_moves, untouched_second_classes, without_misfits
from engine.pack.model import Pack
from engine.pack.shaping import LANGUAGE, shape_pack

FORMAT = 1


@dataclass(frozen=True, slots=True)
class PackFile:
    pack: Pack
    extends: str | None = None
    """The bundled pack that the file gave only its changes to."""


def read_pack(text: str) -> PackFile:
    """Raises `BadPack`, with the flaws in the order of their lines."""
    document = read_document(text)
    try:
        return _built(document.value)
    except BadPack as bad:
        placed = (replace(each, line=document.line_of(each.path)) for each in bad.flaws)
        raise BadPack(*sorted(placed, key=lambda each: each.line)) from None


def _built(written: object) -> PackFile:
    if not isinstance(written, dict) or not written.keys() & {"extends", *Pack.__struct_fields__}:
        raise BadPack(flaw(PackProblem.EMPTY_FILE))
    version = str(written.get("format") or FORMAT)
    if version.isdecimal() and version.lstrip("0") not in ("", str(FORMAT)):
        raise BadPack(flaw(PackProblem.NEWER_FORMAT, ("format",), word=version))
    own = {key: value for key, value in written.items() if key not in ("extends", "$schema")}
    named = written.get("extends")
    base = bundled_id(str(named))
    if named is None and "rolling" not in own:
        raise BadPack(flaw(PackProblem.MISPLACED, why="not_whole"))
    if named is not None and base is None:
        raise BadPack(unknown(PackProblem.NOT_ONE_OF, ("extends",), str(named), BUNDLED))
    # A section whose every line is commented out is empty, and is not meant to take the base's away.
    changes = {key: value for key, value in own.items() if value is not None}
    shaped, flaws = shape_pack(_patched(_as_written(bundled_pack(base)), changes) if base else {"format": FORMAT} | own)
    if flaws:
        raise BadPack(*flaws)
    pack = msgspec.convert(shaped, Pack)
    moves = untouched_moves(pack, bundled_pack(base)) if base else ()
    classes = untouched_second_classes(pack, bundled_pack(base)) if base else ()
    pack, flaws = without_misfits(pack, moves, classes)
    if flaws:
        raise BadPack(*flaws)
    return PackFile(pack, base)


def flaws_in(pack: Pack) -> list[Flaw]:
    """What a file of this pack would be refused for."""
    try:
        read_pack(write_pack(pack))
    except BadPack as bad:
        return list(bad.flaws)
    return []


def _patched(base: object, changes: object) -> object:
    """Mappings merge key by key, null takes a key away, and anything else replaces what was there."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = base | {key: _patched(base.get(key), value) for key, value in changes.items()}
    return {key: value for key, value in merged.items() if value is not None or key not in base}


def _as_written(pack: Pack) -> object:
    return _plain(msgspec.to_builtins(pack, str_keys=True))


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return value[""] if value.keys() == {""} else {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


class _Writer(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_dict(self, data: object) -> yaml.MappingNode:
        """Sentences get a line each, where a comma typed into one needs no quotes."""
        assert isinstance(data, dict)
        is_text = all(LANGUAGE.fullmatch(key) for key in data)
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False if is_text else None)


_Writer.add_representer(dict, _Writer.represent_dict)


def write_pack(pack: Pack) -> str:
    """A file that reads back as the same pack."""
    written = _as_written(pack)
    return yaml.dump(written, Dumper=_Writer, allow_unicode=True, sort_keys=False, default_flow_style=None, width=1000)
