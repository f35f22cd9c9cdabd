"""Help, the rules, and what the table is waiting for."""

from collections import defaultdict

from adapters.campaign.turns import read_turns
from adapters.render import guides
from adapters.render.pending import pending_card
from adapters.table.commands.declaration import Access, Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from parser.commands import Parts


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
    turns = await read_turns(tx.repository, tx.loaded, tx.viewpoint.after_position)
    tx.replies.cards.append(
        pending_card(
            tx.voice, tx.campaign, turns, seat=tx.viewpoint, asker=tx.player, now=tx.now, with_choices=bool(tx.seat)
        )
    )
