"""One signed-in device, with all that listening and sending share."""

import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass

from adapters.matrix.account import Account
from adapters.matrix.encryption import Cipher
from adapters.matrix.homeserver import Homeserver
from adapters.matrix.key_store import KeyStore, Session
from adapters.matrix.login import sign_in
from adapters.matrix.notes import MatrixNotes
from adapters.matrix.rooms import RoomStates
from adapters.matrix.signing import PublishedKeys, cross_sign
from adapters.platform.protocol import Memory
from adapters.render.catalogue import catalogue

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Connection:
    account: Account
    own_id: str
    server: Homeserver
    key_store: KeyStore
    cipher: Cipher
    notes: MatrixNotes
    rooms: RoomStates

    @classmethod
    async def open(cls, account: Account, memory: Memory, resources: AsyncExitStack) -> "Connection":
        account.validate()
        server, key_store, notes = Homeserver(account), KeyStore(account.folder), MatrixNotes(memory)
        resources.push_async_callback(server.close)
        session = await sign_in(account, server, key_store)
        cipher = Cipher(server, key_store.open_keys(session))
        resources.callback(cipher.close)
        rooms = RoomStates(session.user_id, server, cipher, notes)
        connection = cls(account, session.user_id, server, key_store, cipher, notes, rooms)
        await connection._introduce(session)
        return connection

    async def renew(self) -> None:
        """Sign in again after the homeserver has ended our session."""
        session = await sign_in(self.account, self.server, self.key_store)
        if session.device_id != self.cipher.device_id:
            self.cipher.change_device(self.key_store.open_keys(session))
        await self._introduce(session)

    async def _introduce(self, session: Session) -> None:
        if not (await PublishedKeys.fetch(self.server, session)).fingerprint:
            await self.cipher.publish_device()
        if obstacle := await cross_sign(self.server, session, self.key_store):
            log.warning(catalogue().text(obstacle.key, **obstacle.arguments))
