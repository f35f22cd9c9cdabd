import csv
from pathlib import Path

import pytest

from parser.recall import KeepNote, RemoveNote, ShowNotes, read_note_command, read_plain_note, read_question
from parser.text import Format, Formatted


@pytest.mark.parametrize(
    ("text", "topic", "is_reminder"),
    [
        ("who was Madam Seo again?", "Madam Seo", True),
        ("wait, what's the blue ledger again lol", "the blue ledger", True),
        ("((remind me who Dr. Imai is))", "Dr. Imai", True),
        ("I forgot, who is Imai?", "Imai", True),
        ("Imai... who was that?", "Imai", True),
        ("does anyone remember who Imai was?", "Imai", True),
        ("what do we know about the ferryman?", "the ferryman", True),
        ("where did we meet Imai?", "Imai", True),
        ("Who was Imai?", "Imai", True),
        ("who's Imai?", "Imai", False),
        ("최 경감이 누구였죠?", "최 경감", True),
        ("잠깐 최경감 누구더라 ㅋㅋ", "최경감", True),
        ("사담) 최 경감은 뭐 하는 사람이었죠", "최 경감", True),
        ("파란 장부가 뭐였지?", "파란 장부", True),
        ("최 경감이 누군지 까먹었어요", "최 경감", True),
        ("최 경감이 누구예요?", "최 경감", False),
    ],
)
def test_a_question_gives_its_topic(text, topic, is_reminder):
    assert read_question(text) == (topic, is_reminder)


@pytest.mark.parametrize(
    "text",
    [
        '"Who was Imai again?"',
        "“최 경감이 누구였죠?”",
        "I ask the clerk who Imai was.",
        "Who was Imai again? I kick the door.",
        "who are you?",
        "who was that again?",
        "who's next?",
        "what was my armor again?",
        "who was ||Imai|| again?",
        "> who was Imai again?",
        "당신 누구야?",
        "그 사람이 누구였죠?",
        "최 경감이 누구였는지 묻습니다",
        "오늘 저녁 뭐예요?",
    ],
)
def test_speech_acts_and_chatter_are_no_questions(text):
    assert read_question(text) is None


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("/note", ShowNotes()),
        ("/note #3", ShowNotes(3)),
        ("!메모 3번 삭제", RemoveNote(3)),
        ("/note remove the seal first", KeepNote("remove the seal first")),
        ("/note Two lines\nof it", KeepNote("Two lines\nof it")),
        ("/note Secret: I have it", KeepNote("I have it", is_secret=True)),
        ("/note secret 4721", KeepNote("4721", is_secret=True)),
        ("/note secretary lied", KeepNote("secretary lied")),
        ("/메모 비밀번호는 4721", KeepNote("비밀번호는 4721")),
    ],
)
def test_a_note_command(text, asked):
    assert read_note_command(text) == asked


def test_a_spoiler_stays_on_its_words():
    note = read_note_command("/note it is Imai", [Formatted(12, 16, Format.SPOILER)])
    assert note == KeepNote("it is Imai", (Formatted(6, 10, Format.SPOILER),))


def test_a_note_in_plain_words():
    assert read_plain_note("Clue: the seal is wet") == KeepNote("the seal is wet")
    assert read_plain_note("비밀 메모: 내가 챙김") == KeepNote("내가 챙김", is_secret=True)
    assert read_plain_note("note this!", is_reply=True) == KeepNote()
    assert [read_plain_note(text) for text in ("note this!", "I have no clue: none", "clue :)")] == [None] * 3


def test_hardly_a_quiet_line_of_the_training_games_is_read_as_a_request():
    """A question is answered only if something is found besides, so fewer still get a reply."""
    files = (Path(__file__).parents[3] / "tools/training/games").glob("*.tsv")
    tables = (
        csv.DictReader(file.read_text("utf-8").split("\n"), delimiter="\t", quoting=csv.QUOTE_NONE) for file in files
    )
    quiet = [row["text"] for rows in tables for row in rows if row["expect"] == "quiet"]
    read = [text for text in quiet if read_question(text) or read_plain_note(text, is_reply=True)]
    assert len(quiet) > 5_000
    assert len(read) <= 0.002 * len(quiet), read
