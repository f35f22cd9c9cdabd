"""No reply is missing in any language."""

import ast
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as fluent

from adapters.campaign.errors import TableProblem
from adapters.campaign.records import News
from adapters.platform.views import Style
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.table.commands import Group
from engine import events
from engine.errors import RuleProblem
from engine.pack.model import Outcome, Source
from engine.prompts import Topic
from engine.rules.weapons import Doubt
from parser.commands import CommandProblem
from parser.reading import Reason

ADAPTERS = Path(__file__).parents[3] / "adapters"
WORDING_CALLS = {"text", "lines", "heading", "aside", "say", "words", "in_every_language", "_refusal"}


class Variables(visitor.Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):  # noqa: N802 - the library's name
        self.names.add(node.id.name)


def messages(language):
    found = {}
    for file in (ADAPTERS / "render/locales" / language).iterdir():
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, fluent.Junk), f"{file}: {entry.content}"
            if isinstance(entry, fluent.Message):
                assert entry.id.name not in found, f"{file} repeats {entry.id.name}"
                variables = Variables()
                variables.visit(entry)
                found[entry.id.name] = variables.names
    return found


def keys_in_the_code():
    for file in ADAPTERS.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(key := node.args[0], ast.Constant):
                called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
                # `Parts.text` takes the name of a terminal, which is in capitals.
                if called in WORDING_CALLS and isinstance(key.value, str) and not key.value.isupper():
                    yield key.value


def keys_made_from_enums():
    families = {
        "refused": [*RuleProblem, *TableProblem],
        "mistake": CommandProblem,
        "doubt": [*Reason, *Doubt],
        "prompt": set(Topic) - {Topic.PETITION},
        "note": events.Note,
        "ending": events.Ending,
        "outcome": Outcome,
        "news": News,
        "source": get_args(Source),
        "counted": get_args(events.Counter),
        "gauge": [gauge for gauge in get_args(events.Gauge) if not gauge.startswith("banked")],
        "help-group": Group,
    }
    return {f"{family}-{member}" for family, members in families.items() for member in members}


def test_every_language_has_the_same_messages():
    assert len(LANGUAGES) > 1
    assert all(messages(language).keys() == messages("en").keys() for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_the_code_asks_for_is_there(language):
    asked_for = set(keys_in_the_code()) | keys_made_from_enums()
    assert "recap" in asked_for
    assert asked_for - messages(language).keys() == set()


def test_no_translation_needs_a_value_that_the_other_lacks():
    """Either could then fail alone. A value used only to pick a plural or a particle is in the other's text too."""
    korean, english = messages("ko"), messages("en")
    assert {key: names - english[key] for key, names in korean.items() if names - english[key]} == {}


def test_a_users_backticks_and_braces_are_only_text():
    [line] = catalogue("en").lines("refused-name_taken", name="`{ $x }`\ufdd0")
    assert [(span.text, span.style) for span in line] == [("The name `{ $x }` is taken.", Style.PLAIN)]


def test_examples_take_the_platforms_prefix():
    assert "!join Mika" in catalogue("en", "!").text("refused-no_character")


@pytest.mark.parametrize(
    ("name", "sentence"), [("유나", "유나는"), ("렌", "렌은"), ("K2", "K2는"), ("드론3", "드론3은")]
)
def test_korean_replies_take_the_particle_that_fits(name, sentence):
    assert catalogue("ko").text("refused-not_your_character", name=name).startswith(sentence)


def test_a_long_value_is_whole_and_takes_its_particle():
    name = "드론, " * 2_000 + "렌"
    assert catalogue("ko").text("refused-not_your_character", name=name).startswith(f"{name}은")
