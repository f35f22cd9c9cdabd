"""The play that the README and the guides show is the bot's real output.

A page's `chat` blocks are one game, set up by the lines in its HTML comments. Indented lines are the bot's, and
the dice that they show are the dice that the game is given.
"""

import re
from pathlib import Path

import pytest

from adapters.console.game import throwaway_game

ROOT = Path(__file__).parents[2]
PAGES = [page for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")) if "```chat" in page.read_text("utf-8")]
BLOCK = re.compile(r"^(```chat|<!--)\n(.*?)^(?:```|-->)$", re.DOTALL | re.MULTILINE)
EXCHANGE = re.compile(r"^(\S.*)\n((?: {4}.*\n)*)", re.MULTILINE)


def shown(exchange):
    for sent in exchange.sent:
        if sent.whispered_to is None:
            yield from (line.partition(" 🔔")[0] for line in sent.view.text.splitlines())
            if sent.view.buttons:
                yield " ".join(f"[{button.label}]" for button in sent.view.buttons)


def test_the_guides_are_among_the_pages():
    assert {"players.ko.md", "players.en.md", "gm.ko.md", "gm.en.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
async def test_a_page_shows_real_play(page):
    async with throwaway_game() as game:
        for opening, block in BLOCK.findall(page.read_text(encoding="utf-8")):
            for typed, printed in EXCHANGE.findall(block):
                await game.enter(" ".join(["@dice", *re.findall(r"d\d+ \[(\d+)\]", printed)]))
                exchange = await game.enter(typed)
                assert not exchange.refused, typed
                if opening == "```chat":
                    assert list(shown(exchange)) == [line[4:] for line in printed.splitlines()], typed
