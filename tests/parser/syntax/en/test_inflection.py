from lemminflect import getAllLemmas

from parser.syntax.en.inflection import lemma_table, parts_of_speech


def test_our_look_up_agrees_with_lemminflects_own():
    known = [word for row in lemma_table()[::17] if (word := row.partition(",")[0]).islower()]
    assert len(known) > 4000
    for word in [*known, "all", "her", "could", "ran", "zzxq", ""]:
        assert parts_of_speech(word) == getAllLemmas(word), word
