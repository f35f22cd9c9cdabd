"""Help, the rules, and what the table is waiting for."""

from collections import defaultdict

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.model import Seat
from adapters.render import guides, questions
from adapters.table.commands.declaration import Access, Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from engine.prompts import Prompt
from parser.commands import Parts

_PROMPTS_SHOWN_AGAIN = 6
_QUOTATIONS = ("quote", "wording")


@command("help", Group.TABLE, Access.PUBLIC, Place.ANYWHERE)
async def show_help(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if name := invocation.args.value("COMMAND"):
        tx.reply(guides.command_help(tx.voice, name))
        return
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for each in invocation.commands.by_name.values():
        if tx.is_gm or (tx.character and not each.is_for_gms):
            groups[each.group].append(each.name)
    role = "stranger" if tx.is_unbound else "gm" if tx.is_gm else "player" if tx.character else "newcomer"
    tx.reply(guides.overview(tx.voice, role, groups))


@command("rules", Group.TABLE, Access.PUBLIC, Place.ANYWHERE)
async def show_rules(tx: Transaction, invocation: Invocation[Parts]) -> None:
    tx.reply(guides.rules(tx.voice, invocation.args.value("TOPIC")))


@command("pending", Group.TABLE, places=Place.ROOM_OR_PRIVATE)
async def show_pending(tx: Transaction, invocation: Invocation[Parts]) -> None:
    campaign = tx.campaign
    prompts = [_as_seen_from(tx.viewpoint, prompt) for prompt in campaign.game.prompts]
    withheld = tx.voice.aside("pending-withheld") if prompts != campaign.game.prompts else []
    tx.reply([*questions.pending(tx.voice, campaign, prompts, tx.now), *withheld])
    if tx.seat is None:
        return
    asker = tx.player

    def is_theirs(prompt: Prompt) -> bool:
        return asker is not None and (prompt.player == asker.id or (prompt.player is None and asker.is_gm))

    prompts = [prompt for prompt in prompts if is_theirs(prompt) or not prompt.optional]
    prompts.sort(key=lambda prompt: (prompt.optional, not is_theirs(prompt)))
    for prompt in prompts[:_PROMPTS_SHOWN_AGAIN]:
        asked = questions.questions(tx.voice, campaign, [prompt], alone=True, present=asker.id if asker else None)
        tx.replies.cards.append(card([], *asked))


def _as_seen_from(seat: Seat, prompt: Prompt) -> Prompt:
    """A prompt from before the room was linked can be answered there, but the talk that it quotes is history."""
    if prompt.id > seat.after_prompt:
        return prompt
    return replace(prompt, details=prompt.details | {key: "…" for key in _QUOTATIONS if key in prompt.details})
