"""One signed-in device, with all that listening and sending share."""

import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass

from adapters.matrix.account import Account
from adapters.matrix.cipher import Cipher
from adapters.matrix.homeserver import Homeserver
from adapters.matrix.login import sign_in
from adapters.matrix.notes import Notes
from adapters.matrix.rooms import Rooms
from adapters.matrix.signing import PublishedKeys, cross_sign
from adapters.matrix.vault import Session, Vault
from adapters.table.contract.platform import Memory
from adapters.table.wording.catalogue import catalogue

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Connection:
    account: Account
    own_id: str
    server: Homeserver
    vault: Vault
    cipher: Cipher
    notes: Notes
    rooms: Rooms

    @classmethod
    async def open(cls, account: Account, memory: Memory, resources: AsyncExitStack) -> "Connection":
        account.validate()
        server, vault, notes = Homeserver(account), Vault(account.folder), Notes(memory)
        resources.push_async_callback(server.close)
        session = await sign_in(account, server, vault)
        cipher = Cipher(server, vault.open_keys(session))
        resources.callback(cipher.close)
        rooms = Rooms(session.user_id, server, cipher, notes)
        connection = cls(account, session.user_id, server, vault, cipher, notes, rooms)
        await connection._introduce(session)
        return connection

    async def renew(self) -> None:
        """Sign in again after the homeserver has ended our session."""
        session = await sign_in(self.account, self.server, self.vault)
        if session.device_id != self.cipher.device_id:
            self.cipher.change_device(self.vault.open_keys(session))
        await self._introduce(session)

    async def _introduce(self, session: Session) -> None:
        if not (await PublishedKeys.fetch(self.server, session)).fingerprint:
            await self.cipher.publish_device()
        if obstacle := await cross_sign(self.server, session, self.vault):
            log.warning(catalogue().text(obstacle.key, **obstacle.arguments))
