"""The JSON Schema of a pack's file, for editors: the model's own, with the liberties that a file may take."""

from typing import Any

import msgspec

from engine.pack import BUNDLED
from engine.pack.model import Pack
from engine.pack.shaping import LANGUAGE

Schema = dict[str, Any]

_STRING = {"type": "string"}
_TEXT = {
    "description": "Words, either plain or by language code.",
    "type": ["string", "object"],
    "propertyNames": {"pattern": f"^({LANGUAGE.pattern})$"},
    "additionalProperties": {"type": ["string", "null"]},
}
_DICE = {
    "description": "Dice notation: d8, 3, 2d6+1, b[2d8].",
    "type": ["string", "integer"],
    "pattern": r"^[-+−–( ]*([0-9]|[dD][0-9fF%]|[bBwW고저] ?\[)",
}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _loosened(schema: Schema) -> Schema:
    if "pattern" in schema:
        return {"$ref": "#/$defs/Dice"}
    if schema.get("additionalProperties") == _STRING:
        return {"$ref": "#/$defs/Text"}
    if "discriminator" in schema:
        return {"anyOf": [*schema["anyOf"], {"enum": list(schema["discriminator"]["mapping"])}]}
    if "anyOf" in schema:
        return {"anyOf": [_loosened(each) for each in schema["anyOf"] if each != {"type": "null"}]}
    if "items" in schema:
        item = _loosened(schema["items"])
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if "properties" in schema:
        # An extending pack may leave out or take away any field, but it gives an effect whole.
        properties = {name: _or_null(_loosened(each)) for name, each in schema["properties"].items()}
        return schema | {"properties": properties, "required": schema["required"] if "do" in properties else []}
    if isinstance(values := schema.get("additionalProperties"), dict):
        return {"type": "object", "additionalProperties": _or_null(_loosened(values))}
    return schema


def pack_schema() -> Schema:
    strict = msgspec.json.schema(Pack)["$defs"]
    definitions = {name: _loosened(each) for name, each in strict.items()}
    root = definitions.pop("Pack")
    root["properties"] = {"$schema": _STRING, "extends": {"enum": list(BUNDLED)}} | root["properties"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **root,
        "title": "ghostdice rule pack",
        "if": {"required": ["extends"]},
        "else": {"required": [name for name in strict["Pack"]["required"] if name != "format"]},
        "$defs": definitions | {"Text": _TEXT, "Dice": _DICE},
    }
