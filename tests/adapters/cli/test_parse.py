"""`ghostdice parse`."""

import pytest

from tests.adapters.cli.process import ghostdice, objects

pytestmark = pytest.mark.usefixtures("bare_machine")


def test_parse_answers_every_line_whatever_is_in_it():
    lines = [
        "\ufeff접근전 +근\r".encode(),
        b"",
        b"\xff\xfe\x00 junk",
        "a\u2028b\x0bc\rd".encode(),
        b"/roll d6",
        b"melee +cha",
    ]
    status, printed, _ = ghostdice("parse", "--json", typed=b"\n".join(lines))
    readings = objects(printed)
    assert status == 0
    assert [each["action"] for each in readings] == ["roll", "quiet", "quiet", "quiet", "quiet", "ask"]
    assert (readings[0]["moves"], readings[0]["stat"]) == (["melee"], "str")
