import inspect

import pytest

from parser.grammar_files import GrammarError
from parser.lexicon import Role
from parser.lexicon.loading import read_lexicon

SETTINGS = """
settings:
  {signs: x, paraphrase: 0.5, button: 0.1, second_opinion: 0.1,
   modifiers: {advantage: x, disadvantage: x, on_damage: x, unit: x, not_a_label: x}}
"""


@pytest.fixture
def lexicon_of(tmp_path):
    def build(**files):
        for name, text in {"settings": SETTINGS, **files}.items():
            (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
        return read_lexicon("xx", tmp_path)

    return build


def test_classes_are_spelt_out_across_files_and_a_frame_knows_its_line(lexicon_of):
    lexicon = lexicon_of(
        a="classes:\n  arm: knife $gun\n",
        b="classes:\n  gun: pistol on\n\nframes:\n  # a remark\n  - {verb: draw, object: $arm}\n",
    )
    (frame,) = lexicon.frames
    assert frame.roles[Role.OBJECT] == {"knife", "pistol", "on"}
    assert str(frame.location).endswith("b.yaml:6")


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"a": "classes:\n  gun: pistol\n", "b": "classes:\n\n  gun: rifle\n"}, r"b.yaml:3: .*\$gun .*a.yaml:2"),
        ({"a": "classes:\n  gun: pistol\n  gun: rifle\n"}, r"a.yaml:3: the key gun .*a.yaml:2"),
        ({"a": "frames:\n  - verb: fire\n    verb: shoot\n"}, r"a.yaml:3: the key verb .*a.yaml:2"),
        ({"a": "classes:\n  guns: x\n  arm: >-\n    $guns\n    $gun\n"}, r"a.yaml:5: no class \$gun "),
        ({"a": "frames:\n  - verb: fire\n    near: [you, $gun]\n"}, r"a.yaml:3: no class \$gun "),
        ({"a": "classes:\n  arm: $gun\n  gun: pistol $arm\n"}, r"a.yaml:3: the class \$arm holds itself"),
        ({"a": "frames:\n  - {verb: fire, objet: gun}\n"}, r"a.yaml: .*objet"),
        ({"a": SETTINGS}, "one file must have the settings"),
    ],
)
def test_a_fault_in_the_files_says_where_it_is(lexicon_of, files, error):
    with pytest.raises(GrammarError, match=error):
        lexicon_of(**files)


def test_a_class_that_only_code_names_is_an_error_at_the_line_that_names_it(lexicon_of):
    lexicon = lexicon_of(a='classes:\n  unused: ""\n')

    def through_a_helper(name):
        return lexicon.members(name)

    assert through_a_helper("unused") == set()
    line = inspect.currentframe().f_lineno + 2
    with pytest.raises(GrammarError, match=rf"test_loading.py:{line}: the xx lexicon has no class \$gun"):
        through_a_helper("gun")


def test_a_class_that_only_a_grammar_names_is_an_error_at_its_line(lexicon_of, tmp_path):
    grammar = tmp_path / "clauses.lark"
    grammar.write_text('// $remark\nGUN: "$gun"\nFOE: /\\$foe\\+.*$/\n')
    with pytest.raises(GrammarError, match=r"clauses.lark:3: .*\$foe"):
        lexicon_of(a="classes:\n  gun: pistol\n").check_grammar(grammar)
