"""All that is known of one message before anything is decided."""

from collections.abc import Mapping
from functools import cached_property

from parser.context import Context
from parser.prose.analysis import Analysis, Run
from parser.prose.frames import explain_matches, match_frames
from parser.prose.scorers import Scorer, Scores
from parser.prose.scorers.encoder import Encoders, no_encoders
from parser.reading import Step
from parser.vocabulary import Scene, Vocabulary


class Evidence:
    def __init__(
        self,
        analysis: Analysis,
        vocabulary: Vocabulary,
        scene: Scene,
        scorer: Scorer,
        context: Context,
        encoders: Encoders = no_encoders,
    ) -> None:
        self.context, self.encoders = context, encoders
        self.analysis = analysis
        self.vocabulary = vocabulary
        self.scene = scene
        self.matches = {run: match_frames(run, analysis, vocabulary) for run in analysis.runs}
        self._scorer = scorer

    @cached_property
    def scores(self) -> Mapping[Run, Scores]:
        """Each run's scores, the likeliest move first. A scorer may be slow, so it is asked only on first use."""
        scored = zip(self.analysis.runs, self._scorer.score(self.analysis), strict=True)
        return {run: dict(sorted(scores.items(), key=lambda each: -each[1])) for run, scores in scored}

    def known_scores(self, run: Run) -> Scores:
        """Give the scores of those moves that the table plays with."""
        known = self.vocabulary.move_ids
        return {move: chance for move, chance in self.scores[run].items() if move in known}

    def explain(self) -> list[Step]:
        return [step for run, matches in self.matches.items() for step in explain_matches(run, matches)]
