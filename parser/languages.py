"""The languages that the parser reads. Each is a folder of `grammars/`, named by its code, that has a lexicon."""

from parser.grammar_files import GRAMMARS

DEFAULT_LANGUAGE = "en"
"""It reads a sentence that shows signs of no language."""

_FOUND = (folder.name for folder in GRAMMARS.iterdir() if (folder / "lexicon").is_dir())
LANGUAGES = tuple(sorted(_FOUND, key=lambda code: (code != DEFAULT_LANGUAGE, code)))
"""The default language comes first."""
