"""Words that the engine carries for others to show, and how it compares names."""

import unicodedata

Text = dict[str, str]
"""The same words in several languages, by language code."""


def verbatim(words: str) -> Text:
    """Words that are the same in every language, such as a name."""
    return {"": words}


def in_language(text: Text, language: str) -> str:
    return text.get(language) or next(iter(text.values()), "")


def folded(name: str) -> str:
    """A name less what makes no difference: letter case, spacing, width and how its Hangul is composed."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
