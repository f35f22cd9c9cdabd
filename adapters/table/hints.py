"""Help for someone whose message would otherwise vanish. Each hint is given to a person once."""

from typing import NamedTuple

from msgspec.structs import replace

from adapters.campaign.records import PlayerSaved
from adapters.table import readers
from adapters.table.commands import COMMANDS
from adapters.table.transaction import Transaction
from parser.commands.message_text import MessageText, as_command
from parser.reading import Action


class Hint(NamedTuple):
    subject: str
    command: str = ""


async def due(tx: Transaction, text: MessageText) -> Hint | None:
    given = tx.player.hints if tx.player else ()
    if meant := COMMANDS.reader.near_miss(as_command(text)):
        return None if f"command {meant}" in given else Hint("command", meant)
    if tx.character or tx.is_gm or "join" in given or not tx.is_in_play:
        return None
    return Hint("join") if (await readers.read_alone(text, tx.pack)).action is Action.ROLL else None


def give(tx: Transaction, hint: Hint) -> None:
    player = tx.enrol(tx.sender)
    tx.add(PlayerSaved(replace(player, hints=(*player.hints, " ".join(hint).strip()))))
    tx.say(f"hint-{hint.subject}", command=hint.command)
