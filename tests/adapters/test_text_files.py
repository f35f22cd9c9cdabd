from io import BytesIO

import pytest

from adapters.text_files import encoding_of, sample_of

COMMENT = "# a comment about the rules that we play by at this table\n"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
SAVED = [
    *((name, each) for name in ("Größe", "Straße", "Ada’s café", "déjà vu", "5 €") for each in (*UNICODE, "cp1252")),
    *((name, each) for name in ("항구", "똠얌 항구", "힘", "ㅋㅋㅋ", "pw비번12") for each in (*UNICODE, "cp949")),
    *((name, "utf-8") for name in ("Ação", "→★±", "°🎲°🎲", "±×")),
]


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_one_word_among_any_amount_of_ascii_reads_right(name, encoding):
    for lines in (0, 3, 100):
        text = f"{COMMENT * (lines // 3)}extends: gits\nname: {name}\n{COMMENT * lines}"
        data = text.encode(encoding)
        assert data.decode(encoding_of(data)) == text


@pytest.mark.parametrize(
    ("word", "encoding"), [*(("부두 😊 ", each) for each in UNICODE), ("부두 ", "cp949"), ("Größe ", "cp1252")]
)
def test_a_small_sample_tells_the_encoding_of_a_large_file(word, encoding):
    for offset in range(3):
        text = " " * offset + COMMENT * 3000 + f"name: {word}\n" * 30_000
        data = text.encode(encoding)
        sample = sample_of(BytesIO(data))
        assert len(sample) < len(data) / 3
        assert data.decode(encoding_of(sample)) == text
