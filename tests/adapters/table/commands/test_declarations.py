"""A command is a rule, a declaration, and its names and help in each language. This says which of them is missing."""

import re
from importlib import import_module
from importlib.resources import files
from pkgutil import iter_modules

from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.table import commands
from adapters.table.commands import COMMANDS, ChatCommand

HELP_KEYS = ("names", "summary", "example", "usage")


def missing_parts(name, rules):
    if name not in rules:
        yield f"a rule `{name}:` in grammars/commands/commands.lark"
    if name not in COMMANDS.by_name:
        yield "a declaration in a module that adapters/table/commands/__init__.py lists"
    for language in LANGUAGES:
        absent = (key for key in HELP_KEYS if not catalogue(language).has(f"{key}-{name}"))
        yield from (f"`{key}-{name}` in adapters/render/locales/{language}/help.ftl" for key in absent)


def grammar():
    """Every rule's name, and the names of those that no other rule uses, which can only be commands."""
    source = re.sub(r"//.*", "", (files("grammars") / "commands/commands.lark").read_text("utf-8"))
    rules = set(re.findall(r"^(\w+):", source, re.MULTILINE))
    return rules, rules - set(re.findall(r"\b[a-z_]+\b(?!:)", source))


def named_in_help():
    texts = ((files("adapters.render") / f"locales/{each}/help.ftl").read_text("utf-8") for each in LANGUAGES)
    return set(re.findall(rf"^(?:{'|'.join(HELP_KEYS)})-(\w+) =", "\n".join(texts), re.MULTILINE))


def declared_in_any_module():
    modules = (import_module(f"{commands.__name__}.{each.name}") for each in iter_modules(commands.__path__))
    return {each.name for module in modules for each in vars(module).values() if isinstance(each, ChatCommand)}


def test_no_command_lacks_a_part():
    rules, command_rules = grammar()
    names = sorted(command_rules | named_in_help() | declared_in_any_module())
    lacking = [f"/{name} lacks {part}" for name in names for part in missing_parts(name, rules)]
    assert not lacking, "\n".join(lacking)


def test_the_subjects_of_petitions_are_as_format_1_stores_them():
    assert {"link", "identity", "lesson", "delete"} <= COMMANDS.petitions.keys()
