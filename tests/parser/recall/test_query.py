import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser.recall import index_keys, name_query, read_query, searchable
from parser.text import Format, Formatted

FOUND = [
    ("keys", "She pockets the key."),
    ("steal", "Somebody STOLE the ledger"),
    ("the ferryman's boats", "A ferryman ties up his boat."),
    ("cyborgs", "one cyborg, limping"),
    ("ＬＥＤＧＥＲ", "the ledger"),
    ("pier 6", "at Pier 6, after dark"),
    ("장부를", "장부는 금고에 있습니다"),
    ("장부", "비밀장부가 나옵니다"),
    ("훔치다", "누가 그걸 훔쳤어요"),
    ("도왔다", "그를 돕는 사람이 있다"),
    ("걷다", "부두를 걸었습니다"),
    ("경비원들이", "경비원에게 묻는다"),
    ("문을", "철제 문이 열린다"),
    ("최 경감이", "최경감은 말이 없다"),
    ("최경감", "최 경감님께 갑니다"),
    ("해킹했다", "해킹은 실패합니다"),
    ("kenji", "Kenji가 웃는다"),
    ("大阪", "昨日大阪に行った"),
]
NOT_FOUND = [
    ("car", "a card and a scar"),
    ("pier 6", "pier 66"),
    ("ledger safe", "only the ledger"),
    ("문", "문제가 생겼고 소문도 났다"),
    ("가방", "아버지가 방에 들어간다"),
    ("사고", "국수를 샀다"),
    ("mole", "the ||mole|| is here"),
]


def is_suggested(query, text):
    keys = index_keys(text)
    return all(any(keys.issuperset(spelling) for spelling in word) for word in query.keys)


@pytest.mark.parametrize(("words", "text"), FOUND)
def test_any_inflection_or_particle_matches_and_the_index_agrees(words, text):
    query = read_query(words)
    assert query.matches(searchable(text))
    assert is_suggested(query, searchable(text))


@pytest.mark.parametrize(("words", "text"), NOT_FOUND)
def test_a_look_alike_does_not_match(words, text):
    assert not read_query(words).matches(searchable(text))


def test_a_platforms_spoiler_has_no_keys():
    assert index_keys(searchable("the mole sleeps", [Formatted(4, 8, Format.SPOILER)])) == {"the", "sleeps"}


def test_words_apart_match_but_are_no_phrase():
    query, text = read_query("red door"), "a red scarf hangs on the door"
    assert (query.matches(text), query.is_phrase_in(text), query.is_phrase_in("the red doors")) == (True, False, True)


LETTERS = "ab1 가문을.é"


@given(st.text(LETTERS, max_size=4), st.text(LETTERS, min_size=1, max_size=5), st.text(LETTERS, max_size=4))
def test_the_index_misses_no_match(before, name, after):
    query, text = name_query(name), searchable(before + name + after)
    assert is_suggested(query, text) or not query.matches(text)
