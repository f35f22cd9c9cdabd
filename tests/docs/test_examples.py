"""Every command that the help, a reply or a guide shows, works."""

import re
from pathlib import Path

import pytest

from adapters.render.catalogue import LANGUAGES
from adapters.table.commands import COMMANDS
from tools.harness.table import SCORES, Venue

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "adapters/render/locales"
CAST = {
    "ko": {"me": "유나", "ally": "렌", "npc": "경비원", "gun": "권총", "kit": "구급팩", "slang": "벌집낸다"},
    "en": {"me": "Yuna", "ally": "Ren", "npc": "guard", "gun": "pistol", "kit": "medkit", "slang": "ventilate"},
}
ENDS = {"ko": ("연막", "새벽"), "en": ("smoke", "dawn")}
OPENING = [
    "gm: /start {language}",
    "{me}: /join {me} " + SCORES,
    "{ally}: /join {ally} " + SCORES,
    "{me}: /gear {gun}",
    "{me}: /gear {kit}",
    "{ally}: /gear {kit}",
    "gm: /npc {npc}",
]
# The play that must have come before a command can do anything.
BEFORE = {
    "amend": ["{me}: defy danger +str"],
    "undo": ["{me}: defy danger +str", "{me}: defy danger +str"],
    "close": ["gm: /call {ally} hack"],
    "clock": ["gm: /clock alarm 4", "gm: /clock 경보 4"],
    "cure": [f"gm: /debility all {debility}" for debility in ("shaky", "lag")],
    "end": ["gm: /ongoing {ally} +1 until {one}", "gm: /ongoing {ally} +1 until {other}", "{ally}: hack"],
    "forget": ["gm: /teach {slang} shoot"],
    "give": ["{me}: /gear {kit}"],
    "levelup": ["gm: /xp all 8"],
    "money": ["gm: /money all +500"],
    "paid": ["gm: /set {me} status suspended", "gm: /revive {me} a job"]
    + ["gm: /set {ally} status suspended", "gm: /revive {ally} a job"] * 2,
    "resolve": ["{me}: /bond {ally} one", "{me}: /bond {ally} two", "gm: /endsession"],
    "revive": ["gm: /set {ally} status brain-dead"],
    "spend": ["{me}: defend", "{me}: hack"],
    "tech": ["gm: /set {me} points 4", "gm: /set {ally} points 4", "gm: /set {ally} tactical 2"],
    "gm": ["gm: /gm {ally}"],
    "recap": ["gm: /scene one", "gm: /scene two", "gm: /endsession"],
    "pause": ["{me}: /pause"],
    "line": ["{me}: /veil {one}"],
}
SAID_BY = {"join": "newcomer", "iam": "newcomer", "amend": "gm", "undo": "gm", "pause": "gm", "line": "gm"}


def shown_in(file):
    prose = re.sub(r"```.*?```", "", file.read_text(encoding="utf-8"), flags=re.DOTALL)
    return {example for example in re.findall(r"`([/!]\w[^`\n]*)`", prose) if "{" not in example}


def files_in(language):
    pages = [*(ROOT / "docs").glob(f"*.{language}.md"), *([ROOT / "README.md"] if language == "en" else [])]
    return [*(LOCALES / language).iterdir(), *pages]


def examples(language):
    """What is shown with arguments, and each command's own example. A bare name elsewhere only points to a command."""
    shown = {example for file in files_in(language) for example in shown_in(file) if " " in example}
    own = re.findall(r"^example-\w+ = `(.+)`$", (LOCALES / language / "help.ftl").read_text("utf-8"), re.MULTILINE)
    return sorted(shown | set(own))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_that_is_named_exists(language):
    named = {example for file in files_in(language) for example in shown_in(file)}
    assert len(named) > len(COMMANDS.by_name)
    assert {example for example in named if COMMANDS.named_in(example) is None} == set()


@pytest.mark.parametrize(("language", "example"), [(each, example) for each in LANGUAGES for example in examples(each)])
async def test_an_example_runs(language, example):
    command, cast = COMMANDS.named_in(example).name, CAST[language]
    names = cast | dict(zip(("one", "other"), ENDS[language], strict=True)) | {"language": language}
    async with Venue() as venue:
        room = venue.room()
        venue.dice(*[10] * 5)
        for line in [] if command == "start" else [*OPENING, *BEFORE.get(command, [])]:
            await room.say(*line.format(**names).split(": ", 1))
            assert not room.receipt.refused, line
        if command == "unlink":
            await room.say("gm", "/lang en")
            await room.link(venue.room("annex"))
        is_for_gm = COMMANDS.by_name[command].is_for_gms or example in shown_in(ROOT / f"docs/gm.{language}.md")
        speaker = SAID_BY.get(command, "gm" if is_for_gm else cast["me"])
        replies = await room.say(speaker, example)
        assert not room.receipt.refused, replies[0].text
        assert replies or venue.platform.files
