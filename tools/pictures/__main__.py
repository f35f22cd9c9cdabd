"""Make the README's pictures from real play: `uv run python -m tools.pictures [FOLDER]`.

It needs Chromium and the Noto CJK and colour emoji fonts. A scene's second paragraph is the chat that is pictured.
"""

import asyncio
import subprocess
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader
from PIL import Image

from adapters.console.game import ConsoleGame, Exchange, speaker_of, throwaway_game
from adapters.platform.views import View
from adapters.render.voice import plain
from tools.harness.chromium import Tab, chromium

_HERE = Path(__file__).parent
_IMAGES = _HERE.parents[1] / "docs" / "images"
_TEMPLATES = Environment(
    loader=ChoiceLoader([FileSystemLoader(_HERE), PackageLoader("adapters.history.replay")]),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_WIDTH, _SCALE = 390, 2
_PANEL_HEIGHT = 740
_FONTS = {"Noto Sans CJK KR": "fonts-noto-cjk", "Noto Color Emoji": "fonts-noto-color-emoji"}


@dataclass(frozen=True)
class Message:
    name: str
    view: View
    colour: int | None = None
    """None for the bot."""


async def _enter(game: ConsoleGame, line: str) -> Exchange:
    exchange = await game.enter(line)
    if exchange.refused:
        raise SystemExit(f"{line}\n{exchange.sent[0].view.text}")
    return exchange


async def play(language: str) -> tuple[list[Message], str]:
    """The chat to be pictured, and the replay of the whole scene."""
    paragraphs = (_HERE / f"scene.{language}.txt").read_text(encoding="utf-8").split("\n\n")
    speakers = list(dict.fromkeys(filter(None, map(speaker_of, paragraphs[0].splitlines()))))
    chat = []
    async with throwaway_game() as game:
        for paragraph in paragraphs:
            for line in paragraph.splitlines():
                exchange = await _enter(game, line)
                if paragraph == paragraphs[1] and (name := speaker_of(line)):
                    chat.append(Message(name, View((plain(line.partition(":")[2]),)), speakers.index(name)))
                    chat += [Message("ghostdice", sent.view) for sent in exchange.sent if not sent.whispered_to]
        [file] = [sent.file for sent in (await _enter(game, f"{speakers[0]}: /replay")).sent if sent.file]
    return chat, file.read_text(encoding="utf-8")


def _picture(tab: Tab, html: str, *, dark: bool = False) -> Image.Image:
    tab.open(html, width=_WIDTH, scale=_SCALE, dark=dark)
    return Image.open(BytesIO(tab.picture())).convert("RGB")


def _panels(tab: Tab, replay: str) -> Image.Image:
    """The story by day and the party by night, side by side."""
    width, height = _WIDTH * _SCALE, _PANEL_HEIGHT * _SCALE
    panels = Image.new("RGB", (2 * width, height))
    for place, (section, dark) in enumerate((("scene-1", False), ("party", True))):
        page = _picture(tab, replay, dark=dark)
        top = _SCALE * (tab.value(f"document.querySelector('#{section} h2').offsetTop") - 16)
        panels.paste(page.crop((0, top, width, top + height)), (place * width, 0))
    return panels


def _save(picture: Image.Image, path: Path) -> None:
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def _require_fonts() -> None:
    """Without them, Chromium would draw empty boxes and say nothing."""
    installed = subprocess.run(["fc-list", ":", "family"], capture_output=True, text=True, check=True).stdout
    if missing := [package for family, package in _FONTS.items() if family not in installed]:
        raise SystemExit(f"The pictures need fonts. On Debian: sudo apt-get install {' '.join(missing)}")


def main(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)] = _IMAGES) -> None:
    _require_fonts()
    played = {language: asyncio.run(play(language)) for language in ("ko", "en")}
    with chromium() as tab:
        for language, (chat, _) in played.items():
            page = _TEMPLATES.get_template("chat.html").render(language=language, messages=chat)
            _save(_picture(tab, page), folder / f"chat.{language}.png")
        _save(_panels(tab, played["ko"][1]), folder / "replay.png")


if __name__ == "__main__":
    typer.run(main)
