import json
import re
from importlib.resources import files
from pathlib import Path

import jsonschema
import msgspec
import pytest
import yaml

from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.render.packs import cause
from engine.pack import BUNDLED, Pack, bundled_pack
from engine.pack.files import read_pack, write_pack
from engine.pack.flaws import BadPack
from engine.pack.schema import pack_schema
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.use import UseUp

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "packs.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def source_of(name):
    return (files("engine") / "packs" / f"{name}.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_pack_is_sound_and_reads_back_from_the_file_that_is_sent(name):
    pack = bundled_pack(name)
    assert read_pack(source_of(name)).pack == pack
    assert msgspec.json.encode(read_pack(write_pack(pack)).pack) == msgspec.json.encode(pack)


def test_an_extension_changes_adds_and_takes_away():
    file = read_pack(EXAMPLE)
    pack, base = file.pack, bundled_pack()
    assert (file.extends, pack.name, pack.rolling.dice, pack.rolling.strong) == (
        "gits",
        {"": "Harbor Blues"},
        "2d6",
        10,
    )
    built_on_hack = {"spare_key", "net_native", "wizard_class", "military_coprocessor"}
    assert pack.moves.keys() ^ base.moves.keys() == {"hack", "suppress", "dead_calm", *built_on_hack}
    assert pack.moves["suppress"].strong.effects == (UseUp(), GiveForward(2, "ally"))
    assert (pack.items["harpoon"].tags.damage, pack.enemies["docker"].damage) == ("+2", "3")


def test_yaml_guesses_no_types():
    pack = read_pack(
        "extends: gits\nclasses:\nenemies:\n  no: {name: 007, aliases: [on], hp: 010, damage: 2D6 − 1}"
    ).pack
    enemy = pack.enemies["no"]
    assert (enemy.spellings, enemy.hp, enemy.damage, len(pack.classes)) == (("007", "on"), 10, "2d6-1", 8)


def test_a_copy_from_a_web_page_reads_the_same():
    assert read_pack(f"```yaml\n{EXAMPLE}```".replace(" ", "\xa0").replace("gits", "GITS")) == read_pack(EXAMPLE)


def test_a_merge_key_copies_an_anchor():
    pack = read_pack(
        "extends: gits\nenemies:\n  a: &a {name: Alpha, hp: 2, damage: d4}\n  b: {<<: *a, name: Beta}"
    ).pack
    assert (pack.enemies["b"].name, pack.enemies["b"].hp) == ({"": "Beta"}, 2)


def effects(listed, move="parley"):
    return f"moves:\n  {move}:\n    strong:\n      effects: [{listed}]"


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
TWO = "options: {a: {name: A}, b: {name: B}}"


def nested(depth):
    return f"{{do: choose, options: {{a: {{name: A, effects: [{nested(depth - 1) if depth > 1 else ''}]}}}}}}"


@pytest.mark.parametrize(
    ("text", "line", "wanted"),
    [
        ("name: [a\ncredit: b\nbody: c", 2, "syntax"),
        ("name: a: b", 2, "syntax"),
        ("name: &a [*a]", 2, "syntax"),
        ("name: a\n---\nname: b", 4, "syntax"),
        ("rolling:\n\tdice: d6", 3, "tab"),
        ("name: !!python/object/apply:os.getcwd []", 2, "yaml_tag"),
        ("name: " + "[" * 200, 2, "too_complex"),
        (LAUGHS, 2, "too_complex"),
        ("name: a\nname: b", 3, "duplicate_key"),
        ("format: 2", 2, "newer_format"),
        ("name: a\x07", 2, "unprintable"),
        ('name: "\\ud800"', 2, "unprintable"),
        ("rolling:\n  dice: lots", 3, "wrong_type"),
        ("rolling:\n  weak: 6.5", 3, "wrong_type"),
        ("rolling: d6", 2, "wrong_type"),
        ("rolling:\n  dize: d6", 3, "unknown_field"),
        ("enemies:\n  rat: {name: rat, hp: 1}", 3, "missing"),
        ("statuses:\n  dead: null", 2, "missing"),
        ("scores:\n  modifiers: {3: null}", 3, "missing"),
        ("credit: {en: one, two}", 2, "bad_language"),
        ("marks:\n  two words: {name: x}", 3, "bad_id"),
        ("bonds: ['I owe {friend}']", 2, "bad_gap"),
        ("credit: " + "x" * 2001, 2, "too_long"),
        ("rolling: {weak: 10}", 2, "out_of_range"),
        ("growth: {tactical_every: 0}", 2, "out_of_range"),
        ("scores:\n  array: [9, 9]", 3, "count"),
        ("classes: {hacker: {kits: {empty: []}}}", 2, "count"),
        ("body: {damage: 101d6}", 2, "bad_dice"),
        ("rolling: {dice: 50d1000}", 2, "bad_roll"),
        ("marks: {odd: {name: '...'}}", 2, "bad_name"),
        ("moves:\n  hack:\n    aliases: [사 격]", 3, "name_taken"),
        ("topics: {classes: {name: Trades, text: x}}", 2, "reserved"),
        ("moves: {hack: {stats: [int, int]}}", 2, "repeated"),
        ("moves: {recover: {stats: con}}", 2, "clash"),
        ("rolling: {death_move: nap}", 2, "not_one_of"),
        ("body: {hp_stat: luck}", 2, "not_one_of"),
        ("classes: {hacker: {kits: {diver: [laser]}}}", 2, "not_one_of"),
        ("items: {knife: {tags: {ranges: orbit}}}", 2, "not_one_of"),
        ("enemies: {tank: {tags: {marks: shiny}}}", 2, "not_one_of"),
        (effects("explode"), 5, "not_one_of"),
        (effects("{do: debility, stat: luck}"), 5, "not_one_of"),
        (effects("heal"), 5, "missing"),
        (effects("{do: heal, amount: 1, percent: 5}"), 5, "clash"),
        (effects(f"{{do: choose, picks: 3, {TWO}}}"), 5, "out_of_range"),
        (effects(f"{{do: choose, picks: 2, {TWO}}}, damage"), 5, "picks_not_last"),
        (effects("{do: hold, amount: 1}"), 5, "hold_buys_nothing"),
        (effects("{do: intercept, how: halve}"), 5, "intercept"),
        (effects("{do: impair, damage: -1}"), 5, "impair"),
        (effects("use"), 5, "ammo"),
        (effects("suffer"), 5, "counterattack"),
        (effects("{do: status, status: out}"), 5, "out"),
        (effects(", ".join(["damage"] * 9)), 5, "too_many"),
        (effects(nested(4)), 5, "too_deep"),
        (effects("", "brain_death"), 4, "death_needs_status"),
        (effects("{do: status, status: active}, {do: suffer, amount: 9}", "brain_death"), 5, "in_death"),
        ("moves: {parley: {hold: {wink: {name: Wink}}}}", 2, "no_hold_given"),
        ("moves: {hack: {hold: {read: {effects: {do: hold, amount: 1}}}}}", 2, "hold_buys_hold"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_named_with_its_line_in_every_language(text, line, wanted):
    with pytest.raises(BadPack) as raised:
        read_pack(f"extends: gits\n{text}\n")
    (flaw,) = raised.value.flaws
    assert (flaw.line, flaw.details.get("why", flaw.problem)) == (line, wanted)
    assert len({cause(catalogue(language), flaw) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("", "not a rule pack"),
        ("- a", "not a rule pack"),
        ("moves: {}", "extends: gits"),
        ("extends: gitz", "Try: gits."),
    ],
)
def test_a_file_that_is_no_pack_is_told_what_one_is(text, wanted):
    with pytest.raises(BadPack) as raised:
        read_pack(text)
    assert wanted in cause(catalogue("en"), raised.value.flaws[0])


def test_a_pack_pinned_in_the_first_format_still_opens_unchanged():
    """Never rewrite this file. It has every field that the first format has, so a changed default shows."""
    stored = (Path(__file__).parent / "pinned_in_format_1.json").read_bytes().strip()
    pack = msgspec.json.decode(stored, type=Pack)
    assert msgspec.json.encode(pack) == stored
    assert pack.moves["aid"].strong.effects == (GiveForward(1, "ally", claimed=False, stacks=False),)


def test_the_committed_schema_is_current():
    """Renew it with: ghostdice pack schema > docs/pack.schema.json"""
    assert json.loads((DOCS / "pack.schema.json").read_text(encoding="utf-8")) == pack_schema()


def test_the_schema_takes_real_packs_and_finds_slips():
    validator = jsonschema.Draft202012Validator(pack_schema())
    for text in (EXAMPLE, *map(source_of, BUNDLED)):
        validator.validate(json.loads(json.dumps(yaml.safe_load(text))))
    for slip in ("moves: {}", "{extends: gits, rolling: {dize: d6}}", f"extends: gits\n{effects('{do: hold}')}"):
        assert not validator.is_valid(yaml.safe_load(slip))


def test_the_page_names_every_field_and_effect():
    schema = msgspec.json.schema(Pack)["$defs"].values()
    fields = [each.get("properties", {}) for each in schema]
    names = {name for each in fields for name in each} | {each["do"]["enum"][0] for each in fields if "do" in each}
    assert {name for name in names if f"`{name}`" not in PAGE} == set()
