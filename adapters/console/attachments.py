"""A terminal cannot attach a file, so `/pack PATH` stands for that. No other platform reads a path."""

from pathlib import PurePath

from adapters.platform.events import Attachment
from adapters.table.commands import COMMANDS, packs


def attachment_in(text: str) -> Attachment | None:
    path = text.partition(" ")[2].strip(" \"'")
    if COMMANDS.named_in(text) is packs.use_pack and any(mark in path for mark in "./\\") and path.isprintable():
        return Attachment(PurePath(path).name, path)
    return None
