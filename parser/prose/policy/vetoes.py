"""Why something is not rolled. Each that applies is a step of the explanation."""

from enum import StrEnum, auto

from parser.reading import Step


class Veto(StrEnum):
    # These pass over a message, a sentence or a clause.
    OUT_OF_CHARACTER = auto()
    """The whole message is marked so."""
    NOT_ACTING = auto()
    """The grammar finds that the speaker is not acting now, and no frame overrules it."""
    SILENCING_FRAME = auto()
    """A frame with no moves fits, as for an idiom."""
    GIVEN_UP = auto()
    """The speaker stops the move."""
    UNLIKELY = auto()
    """No frame fits, and the scorer sees too little."""
    FAR_FETCHED = auto()
    """The scorer sees too little in any hypothesis even for a question."""
    SPENDS_HOLD = auto()
    """Whatever move the purpose sounds like, spending hold is no new roll."""
    NOTHING_TO_REPEAT = auto()
    HARMLESS_HERE = auto()
    """The words could be a move, but not at this point of the conversation."""
    ALREADY_ROLLED = auto()
    """It only adds colour to the roll that the speaker has just made."""

    # These turn a roll into a question.
    GRAMMAR_DOUBT = auto()
    """An `ask_` rule holds for the clause."""
    OTHER_ACTOR = auto()
    """The story or the pronoun may be about someone else."""
    SECOND_THOUGHTS = auto()
    FRAME_DOUBT = auto()
    """The frame itself says to ask."""
    SCORER_ONLY = auto()
    FOLLOW_UP = auto()
    NO_SECOND_OPINION = auto()
    """A frame may have met a figure of speech, and nothing else agrees with it."""
    CONTESTED = auto()
    """The only sure acts may just lead up to a doubtful one."""
    DOUBTFUL_HERE = auto()
    SEVERAL_ACTS = auto()
    WRONG_STAT = auto()

    def step(self, subject: str = "") -> Step:
        return Step("veto", f"{self}: {subject}" if subject else self.value)
