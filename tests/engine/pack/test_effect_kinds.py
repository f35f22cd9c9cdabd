"""A kind of effect is found by its module alone, and needs only its words in the catalogues."""

import subprocess
import sys
from importlib.resources import files

import pytest

from adapters.render.catalogue import LANGUAGES
from engine.pack.effects import effect_kinds
from engine.rules.effects import take_effect
from engine.rules.effects.intercept import Intercept

STORED_TAGS = "choose clock damage debility forward heal hold impair intercept rest status suffer use"


def test_every_stored_tag_still_has_its_kind():
    assert {kind.__struct_config__.tag for kind in effect_kinds()} >= set(STORED_TAGS.split())


@pytest.mark.parametrize("kind", effect_kinds())
def test_a_kind_has_its_own_module_a_rule_and_words(kind):
    tag = kind.__struct_config__.tag
    assert kind.__module__ == f"engine.rules.effects.{tag}"
    assert kind in take_effect.registry or kind is Intercept  # which the spending of hold carries out
    for language in LANGUAGES:
        folder = files("adapters.render") / "locales" / language
        assert any(f"\neffect-{tag} =" in each.read_text(encoding="utf-8") for each in folder.iterdir())


def test_a_pack_is_decoded_by_a_program_that_has_imported_no_rules():
    program = "from engine.pack import bundled_pack; print(bundled_pack().moves['aid'].strong.effects)"
    assert "GiveForward" in subprocess.check_output([sys.executable, "-c", program], text=True)
