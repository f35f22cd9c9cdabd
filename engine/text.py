"""Words that the engine carries for others to show, and how it compares names."""

import re
import unicodedata

from engine.particles import particle

Text = dict[str, str]
"""The same words in several languages, by language code."""

_GAP = re.compile(r"\{(who|target)(?::(\w*/\w*))?\}")


def verbatim(words: str) -> Text:
    """Words that are the same in every language, such as a name."""
    return {"": words}


def in_language(text: Text, language: str) -> str:
    return text.get(language) or next(iter(text.values()), "")


def fill(text: Text, **names: str) -> Text:
    """Put names into a pack's sentence, each with the particle that it asks for: `{who:이/가}`."""

    def name(gap: re.Match[str]) -> str:
        word = names.get(gap[1], "")
        return word + particle(word, gap[2]) if gap[2] else word

    return {language: _GAP.sub(name, sentence) for language, sentence in text.items()}


def folded(name: str) -> str:
    """A name less what makes no difference: letter case, spacing, width and how its Hangul is composed."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
