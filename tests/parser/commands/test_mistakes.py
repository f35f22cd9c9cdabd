"""Bad commands get their cause, and no text does worse than that."""

import unicodedata

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.table.commands import COMMANDS
from engine.commands import Command
from engine.errors import Refused, RuleProblem
from engine.game import Game
from engine.text import in_language
from parser.commands import CommandProblem, CommandRefused
from tests.parser.commands.table import GM, PLAYER, YUNA, phrases, read_command, seat

PLAYING_GM = seat(YUNA, gm=True)


def mistake_in(text, context=PLAYING_GM):
    with pytest.raises(CommandRefused) as caught:
        read_command(text, context)
    return caught.value


def worded(mistake, language):
    details = {key: in_language(it, language) if isinstance(it, dict) else it for key, it in mistake.details.items()}
    return catalogue(language).text(f"mistake-{mistake.problem}", **details)


@pytest.mark.parametrize(
    ("text", "sentence", "nearest"),
    [
        ("/damage", "Name a character or an NPC.", None),
        ("/damage 드론2", "Say how much, as a number or dice.", None),
        ("/damage Rne 3", "There is no character or NPC called “Rne”.", "Ren"),
        ("/damage 유나미 3", "There is no character or NPC called “유나미”.", "유나"),
        ("/damage Ren 전챠", "There is no character or NPC called “전챠”.", "전차"),
        ("/damage Ren lots", "I need a number or dice, with no sign, where it says “lots”.", None),
        ("/forward Ren +1 shot", "There is no move called “shot” to use here.", "Shoot"),
        ("/forward Ren +1d4", "A bonus on rolls is a plain number. For +1d4 on damage, add the word “damage”.", None),
        ("/teach zap 사걱", "There is no move called “사걱” to use here.", "사격"),
        ("/amend 1", "Say what to change: a bonus with its sign, a move or a stat.", None),
        ("/roll 20", "I cannot read “20” as dice.", None),
        ("/party time", "I do not know what to do with “time” here.", None),
        ("/join Mika str 9 근 9", "“근” gives again something that the command already has. Keep only one.", None),
        ("/use 구급펙", "Nobody carries anything called “구급펙”.", "구급팩"),
        ("/use rope", "유나 does not carry “rope”.", None),
        ("/spend hack halve", "Hold from Hack does not buy “halve”.", None),
        ("/bond Ren", "The words that should follow are missing.", None),
        ("/bond I trust no one", "Name a character.", None),
        ("/set Ren luck 3", "“luck” is not something that can be set.", None),
        ("/lang fr", "I do not speak “fr”.", None),
        ("/help gera", "There is no command called “gera”.", "gear"),
        ("/call shoot", "Say which character this is for.", None),
        ("/damage" + " Ren" * 100 + " 1", "That is too much for one command. Send it in smaller parts.", None),
        ("/weather", "That is not one of my commands.", None),
    ],
)
def test_the_cause_and_the_nearest_name(text, sentence, nearest):
    mistake = mistake_in(text)
    assert (worded(mistake, "en"), mistake.nearest) == (sentence, nearest)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("/피해 철수 3", "‘철수’라는 캐릭터나 적은 없습니다."),
        ("/피해 손님 3", "‘손님’이라는 캐릭터나 적은 없습니다."),
        ("/예비 해킹 절반", "해킹의 예비로는 ‘절반’을 고를 수 없습니다."),
    ],
)
def test_korean_particles_follow_the_word(text, sentence):
    assert worded(mistake_in(text), "ko") == sentence


def test_a_mistyped_class_does_not_become_a_surname():
    assert mistake_in("/join Mika snipr").nearest == "Sniper"


def test_a_word_of_a_name_that_is_no_nickname_points_to_the_name():
    assert mistake_in("/sheet 대역").nearest == "B7 (대역)"


def test_a_mistake_names_its_command_and_its_place_in_the_text_as_sent():
    text = unicodedata.normalize("NFD", "  !치유   유나\u200b  많이")
    mistake = mistake_in(text)
    assert mistake.command == "heal"
    assert unicodedata.normalize("NFC", text[mistake.position :]) == "많이"


def test_with_no_character_to_act():
    with pytest.raises(Refused) as caught:
        read_command("/gear lamp", seat())
    assert caught.value.problem is RuleProblem.NO_CHARACTER
    assert mistake_in("/gear lamp", GM).problem is CommandProblem.WHOSE
    assert mistake_in("/heal all 3", seat(gm=True, game=Game())).problem is CommandProblem.NOBODY


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slip_is_worded(language):
    assert [slip for slip in CommandProblem if not catalogue(language).has(f"mistake-{slip}")] == []


def assert_handled(text, context):
    try:
        read = read_command(text, context)
    except Refused as refusal:
        read = refusal
    if isinstance(read, CommandRefused):
        assert read.command == (COMMANDS.reader.command_in(text) or "")
        assert 0 <= read.position <= len(text)
        assert all(0 < len(worded(read, language)) < 300 for language in LANGUAGES)
    elif isinstance(read, Command):
        assert msgspec.json.decode(msgspec.json.encode(read), type=Command) == read


@settings(max_examples=1500)
@given(st.sampled_from(list(COMMANDS.by_name)), phrases, st.sampled_from([PLAYER, GM, PLAYING_GM, seat()]))
def test_any_text_gives_a_command_or_a_handled_error(name, text, context):
    assert_handled(f"/{name} {text}", context)


@pytest.mark.parametrize("filler", ["9", "가", "a ", "Ren ", "+1", ", ", '" ', "\u0301\u0323", "near, "])
def test_a_very_long_text_is_handled(filler):
    for opening in ("roll", "gear x:", "join x", "npc x", "bond", "teach", "ongoing Ren +1", "set Ren hp", "undo"):
        assert_handled(f"/{opening} {filler * (40_000 // len(filler))}", PLAYER)
