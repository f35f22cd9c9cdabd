"""The words of each language, the grammars and the help agree with each other."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from adapters.platform.protocol import Traits
from adapters.platform.views import Style
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.render.examples import fitted
from adapters.render.guides import command_names
from adapters.render.voice import Voice
from adapters.table.commands import COMMANDS
from engine.assets import Item
from engine.game import Game
from engine.pack import bundled_pack
from parser import commands
from parser.commands.words import FOLDER, by_language, by_terminal
from parser.context import Context
from parser.narration import read_narration
from tests.parser.commands.table import GUARD, REN, YUNA, character, npc, read_command, seat

CASTS = {"en": ("Yuna", "Ren", "guard", "pistol", "medkit"), "ko": ("유나", "렌", "경비원", "권총", "구급팩")}


def table_in(language, name, gear=()):
    first, second, enemy, *usual = CASTS[language]
    items = [Item(20 + place, item) for place, item in enumerate(gear or usual)]
    game = Game(figures=[character(YUNA, first, *items), character(REN, second, *items), npc(GUARD, enemy)])
    return seat(gm=True, game=game) if COMMANDS.by_name[name].is_for_gms else seat(YUNA, game=game)


def examples(language, key):
    return [span.text for line in catalogue(language).lines(key) for span in line if span.style is Style.CODE]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", COMMANDS.by_name)
def test_each_command_has_help_whose_examples_are_read(name, language):
    (example,) = examples(language, f"example-{name}")
    assert example.split()[0] == f"/{command_names(name, language)[0]}"
    assert COMMANDS.reader.command_in(example) == name
    assert len(catalogue(language).text(f"summary-{name}")) <= 50
    for text in [example, *examples(language, f"usage-{name}")]:
        table = table_in(language, name)
        if text[0] not in "+-":
            is_command = text[0] == "/"
            assert (
                read_command(text, table)
                if is_command
                else read_narration(text, table.pack, table.game, Context()).commands
            ), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_are_read_under_another_pack(language):
    pack = bundled_pack("dungeon_world")
    voice = Voice(pack, language, "test", Traits(4096))
    gear = [item.name[language] for item in pack.items.values()]
    for name in COMMANDS.by_name:
        table = replace(table_in(language, name, gear), pack=pack)
        lines = [line for key in ("example", "usage") for line in fitted(voice, f"{key}-{name}", CASTS[language][:3])]
        for text in (span.text for line in lines for span in line if span.style is Style.CODE and span.text[0] == "/"):
            assert read_command(text, table), text


def test_no_two_commands_share_a_name():
    owners = {(word.replace(" ", ""), name) for word, name in COMMANDS.reader.names}
    assert len(owners) == len(dict(owners))


def test_every_language_has_every_choice():
    def shape_of(values):  # a value with a blank to fill is a phrase, which each language words in its own way
        return sorted("{}" if "{}" in value else value for value in values)

    shapes = [{name: shape_of(values) for name, values in each.choices.items()} for each in by_language().values()]
    assert all(shape == shapes[0] for shape in shapes)


def test_every_keyword_is_in_a_grammar_or_read_by_name():
    rules = "".join(
        file.read_text(encoding="utf-8") for name in ("commands", "moves") for file in FOLDER.glob(f"*/{name}.lark")
    )
    code = "".join(file.read_text(encoding="utf-8") for file in Path(commands.__file__).parent.rglob("*.py"))
    assert set(by_terminal()) - set(re.findall(r"[A-Z_]+", rules)) - set(re.findall(r'"([A-Z_]+)"', code)) == set()
