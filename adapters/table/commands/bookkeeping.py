"""The GM's bookkeeping: harm, bonuses and the scene."""

from msgspec.structs import replace

from adapters.campaign.tips import warn_of_open_numbers
from adapters.render import entries
from adapters.table.commands.declaration import Access, Group, Invocation, Place, command, engine_command, play_as_built
from adapters.table.transaction import Transaction
from engine.commands import AddNpc
from parser.commands.builders import bonuses, harm, scene

damage = engine_command("damage", Group.HARM, harm.damage, Access.GM)
heal = engine_command("heal", Group.HARM, harm.heal, Access.GM)
debility = engine_command("debility", Group.HARM, harm.debility, Access.GM)
cure = engine_command("cure", Group.HARM, harm.cure, Access.GM)
revive = engine_command("revive", Group.HARM, harm.revive, Access.GM)
paid = engine_command("paid", Group.HARM, harm.paid, Access.GM)

forward = engine_command("forward", Group.BONUSES, bonuses.forward, Access.GM)
ongoing = engine_command("ongoing", Group.BONUSES, bonuses.ongoing, Access.GM)
end = engine_command("end", Group.BONUSES, bonuses.end, Access.GM)
tech = engine_command("tech", Group.BONUSES, bonuses.tech, Access.GM)
xp = engine_command("xp", Group.BONUSES, bonuses.xp, Access.GM)
set_by_hand = engine_command("set", Group.BONUSES, bonuses.set_by_hand, Access.GM)


@command("npc", Group.SCENE, Access.GM, Place.ROOM_OR_PRIVATE, build=scene.npc)
async def add_npc(tx: Transaction, invocation: Invocation[AddNpc]) -> None:
    """From a private chat, an NPC is only prepared."""
    if tx.seat is None:
        entry = await tx.play(replace(invocation.args, prepare=True))
        assert entry is not None
        tx.reply(entries.secret_lines(tx.voice, entry, tx.enrol(tx.sender)))
    elif invocation.args.prepare:
        await tx.play(invocation.args)
        tx.say("prepared", name=invocation.args.name)
    else:
        await play_as_built(tx, invocation)
    if not tx.room.private:
        warn_of_open_numbers(tx, invocation.args)


set_range = engine_command("range", Group.SCENE, scene.set_range, Access.GM)
remove = engine_command("remove", Group.SCENE, scene.remove, Access.GM)
start_scene = engine_command("scene", Group.SCENE, scene.scene, Access.GM)
clock = engine_command("clock", Group.SCENE, scene.clock, Access.GM)
end_session = engine_command("endsession", Group.SCENE, scene.endsession, Access.GM)
