"""A language's thresholds and patterns: the `settings` of its lexicon."""

import msgspec


class ModifierWords(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """Patterns for the words in and around a typed modifier."""

    advantage: str
    disadvantage: str
    on_damage: str
    """After one, what puts it on the damage and not on the roll."""
    unit: str
    """After a signed number, what shows it to be a measure."""
    not_a_label: str
    """Anywhere in the words after one, what shows them to be the declaration going on."""
    lead_in: str = "(?!)"
    granted: str = "(?!)"
    """Before and after one, what shows it to be game talk."""
    particle: str = "(?!)"
    label_opening: str = "(?!)"
    not_an_edge: str = "(?!)"


class ConversationThresholds(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """How likely a move must be in its conversation. The defaults leave every frame's word as it stands."""

    keep: float = 0
    """For a sure frame to roll."""
    roll: float = 1
    """For a doubtful frame to roll."""
    roll_with_no_frame: float = 1
    ask: float = 0
    ask_on_talk: float = 1
    """Where the grammar finds nobody acting."""
    roll_at_an_opening: float = 1
    ask_at_an_opening: float = 1
    """Where nothing has been said before."""
    act: float = 0
    """To count as one of a post's several acts."""
    button: float = 0


class LanguageSettings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    signs: str
    """A pattern. The language with the most matches in a sentence reads it."""
    paraphrase: float
    """How likely the scorer must find its three best moves, together, before it turns silence into a question."""
    button: float
    """How likely the scorer must find a move before it adds a button to a question."""
    second_opinion: float
    """How likely the scorer must find a frame's move for it to roll unasked, where nothing else shows play."""
    modifiers: ModifierWords
    conversation: ConversationThresholds = ConversationThresholds()
    paraphrase_in_fiction: float = 1
    """The same as `paraphrase`, for a message with a word of the class `fiction`."""
    benefit_of_doubt: float = 0
    """How likely the scorer must find any move at all for a frame's question to be worth the GM's time."""
    stat_phrase: str = "(?!)"
    """A pattern that names a stat without a plus sign, with `{stat}` for its spelling."""
    stat_particle: str = "(?!)"
    """A pattern for a particle that may stick to the end of a stat tag."""
    approaches: dict[str, str] = {}
    """Classes, each with the stat that acting in such a way implies."""
    articles: tuple[str, ...] = ()
    """They are in no class, since a word of the lexicon counts as one that carries meaning."""
    assent: str = "(?!)"
    likewise: str = "(?!)"
    """Patterns for what makes a short message carry out the speaker's plan, and follow another player."""
    standing_orders: tuple[str, ...] = ()
    """Patterns for a whole sentence, each with the groups `condition` and `act`."""
    not_happening: str = "(?!)"
    """A pattern for what shows a GM's sentence to be a question, a condition or a denial."""
    respell: dict[str, str] = {}
    """Patterns for the misspellings of chat, each with what to read in its place. The language applies them."""
    days: dict[str, int] = {}
    """Patterns for a length of time, each with its days. A group in the pattern is how many of them."""
    ordinals: dict[str, int] = {}
    """Patterns that pick one of several `{name}`s, each with its place or a group that gives it. 0 is the last."""
