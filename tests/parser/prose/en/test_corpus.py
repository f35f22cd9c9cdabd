"""The parser was tuned on these lines, so the figures only guard against slipping. docs/figures.md has unseen ones."""

from tools.training.corpus import figures, files_of, load, marks, reading_of


def test_the_figures_hold():
    share = figures(marks(line, reading_of(line)) for line in load(files_of("en")))
    assert share["wrong roll"] <= 0.5
    assert share["caught"] >= 95
    assert share["hands-free"] >= 83
    assert share["needless ask"] <= 4
    assert share["hasty"] <= 12
