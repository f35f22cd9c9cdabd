import pytest

from tests.support.prose import outcome


@pytest.mark.parametrize(
    "text",
    [
        "Seon sighs. She shoots the merc.",
        "Seon sighs. He shoots the merc.",
        "Seon sighs. It is raining. The guard laughs. She shoots the merc.",
        "Seon wipes his eyes and faces the cop. He shoots the merc.",
        "Seon hums while she shoots the merc.",
        '"Enough." (She shoots the merc.)',
    ],
)
def test_a_pronoun_for_the_speaker_acts(text):
    assert outcome(text) == "roll shoot"


@pytest.mark.parametrize(
    "text",
    [
        "He shoots the merc.",
        "Seon sighs. Oksana is here. She shoots the merc.",
        "Seon wipes her eyes. He shoots the merc.",
        "Seon nods to the cop. He shoots the merc.",
    ],
)
def test_a_pronoun_for_someone_else_does_not(text):
    assert outcome(text) == "quiet"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I shot the merc.", "quiet"),
        ("It was raining. The street was empty. I shot the merc.", "ask shoot"),
        ('"Not tonight." I shot the merc.', "roll shoot"),
    ],
)
def test_the_more_a_post_is_a_story_the_more_its_past_is_now(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I lunged at the guard and drove my knife home.", "roll melee"),
        ("The gunman turned. I raised my pistol and shot him in the chest.", "roll shoot"),
        ("I fired at the drone.", "ask shoot"),
        ("So I raised my pistol and shot him in the chest.", "ask shoot"),
        ("i raised my pistol and shot him in the chest", "ask shoot"),
        ("I shot him in his knee, remember?", "quiet"),
        ("I stabbed the guard in his arm because he drew first.", "quiet"),
        ("Yeah, I shot the merc in his leg.", "quiet"),
        ("I hung my coat on its hook and poured myself a drink.", "quiet"),
    ],
)
def test_a_novel_in_the_first_person_is_now_and_a_recap_is_not(text, expected):
    assert outcome(text) == expected


def test_a_man_in_the_sentence_does_not_make_the_speaker_one():
    assert outcome("Seon wonders if he knows her. She shoots the merc.") == "roll shoot"
