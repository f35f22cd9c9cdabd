"""The example settings, the deployment files and the operator's page say what the code does."""

import re
from pathlib import Path

import pytest
import typer.main
from pydantic import TypeAdapter

from adapters.cli.app import app
from adapters.monitor.metrics import Metrics, PlatformState
from adapters.settings import PREFIX, Settings

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/operating.md").read_text(encoding="utf-8")
EXAMPLE = (ROOT / "deploy/example.env").read_text(encoding="utf-8")
FIELDS = {name.upper(): field for name, field in Settings.model_fields.items()}


@pytest.mark.parametrize(
    "shown",
    [
        re.findall(rf"^#?{PREFIX}(\w+)=(.*)$", EXAMPLE, re.M),
        re.findall(r"^\| `([A-Z_]+)` \| (?:`(.*?)` )?\|", PAGE, re.M),
    ],
    ids=["the example", "the page"],
)
def test_every_setting_is_listed_with_its_default(shown):
    assert sorted(name for name, _ in shown) == sorted(FIELDS)
    for name, written in shown:
        field = FIELDS[name]
        default = TypeAdapter(field.annotation).validate_python(written) if written else None
        assert default == (None if field.default_factory else field.default), name


@pytest.mark.parametrize("file", ["deploy/Dockerfile", "deploy/compose.yaml", "docs/operating.md"])
def test_every_setting_that_is_used_exists(file):
    used = set(re.findall(rf"{PREFIX}(\w+)", (ROOT / file).read_text(encoding="utf-8")))
    assert used
    assert used <= FIELDS.keys()


def test_the_page_lists_every_command():
    assert set(re.findall(r"`ghostdice ([a-z][a-z-]*)", PAGE)) == set(typer.main.get_command(app).commands)


def test_the_page_lists_every_metric_and_state():
    families = [each for each in Metrics().registry.collect() if each.name.startswith("ghostdice_")]
    served = {each.name + ("_total" if each.type == "counter" else "") for each in families}
    assert set(re.findall(r"ghostdice_[a-z_]+", PAGE)) == served
    assert all(f"`{state}`" in PAGE for state in PlatformState)
