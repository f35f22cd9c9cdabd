"""Coming into rooms: by an invitation, or after a room that was upgraded."""

import logging
from functools import partial

from adapters.matrix.account import server_name
from adapters.matrix.connection import Connection
from adapters.matrix.events import MEMBER, InvitedRoom, dig, text_at
from adapters.matrix.notes import Admission, Way
from adapters.platform.protocol import Rejected

log = logging.getLogger(__name__)


async def answer_invitation(connection: Connection, room: str, invitation: InvitedRoom) -> None:
    own_id = connection.own_id
    ours = [
        event
        for event in invitation.invite_state.events
        if (dig(event, "type"), dig(event, "state_key")) == (MEMBER, own_id)
    ]
    # The homeserver puts the real invitation last, after the state that the inviter's server chose to show.
    invite = ours[-1] if ours else None
    inviter = text_at(invite, "sender")
    if not connection.account.welcomes(inviter, own_id):
        log.warning("Matrix: declining %r from %r, who is not in GHOSTDICE_MATRIX_ALLOW", room, inviter)
        await _try(connection, "rooms", room, "leave")
        return
    earlier = await connection.notes.admission(room)
    if not (earlier and earlier.way is Way.UPGRADED):
        direct = dig(invite, "content", "is_direct") is True
        await connection.notes.keep_admission(room, Admission(Way.INVITED, inviter if direct else None))
    await _try(connection, "join", room)


async def follow_upgrade(connection: Connection, room: str, successor: str, upgrader: str) -> None:
    """Join the successor. If it is by invitation only, this fails, and the invitation brings the bot in."""
    if await connection.notes.admission(successor) is None:
        earlier = await connection.notes.admission(room)
        admission = Admission(Way.UPGRADED, earlier.partner if earlier else None, await connection.notes.since())
        await connection.notes.keep_admission(successor, admission)
    # A room id of version 12 names no server to join through. The parameter's older name is for older homeservers.
    via = server_name(upgrader)
    await _try(connection, "join", successor, via=via, server_name=via)


async def _try(connection: Connection, *path: str, **query: str) -> None:
    server = connection.server
    try:
        await server.with_retry(partial(server.call, "POST", *path, body={}, **query))
    except Rejected as error:
        log.warning("Matrix: %r failed: %s", "/".join(path), error)
