"""End-to-end encryption: nio's Olm machine, and the requests that keep it supplied."""

import asyncio
import logging
import uuid
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
import nio
import peewee
from cachetools import LRUCache

from adapters.matrix.events import ENCRYPTED, RELATION, Event, Json, Sync, text_at
from adapters.matrix.homeserver import Homeserver
from adapters.matrix.prekeys import ALGORITHM, Prekeys
from adapters.platform.protocol import TryLater

log = logging.getLogger(__name__)

T = TypeVar("T")

_WITHHELD = "m.room_key.withheld"
_MOST_WITHHELD = 1000
_AT_ONCE = 50  # users or devices in one request: checking the keys of a large room in one go would stop all others


class Cipher:
    def __init__(self, server: Homeserver, olm: nio.crypto.Olm) -> None:
        self._server = server
        self._olm = olm
        # Counts, not flags: a user's devices may change again while we are asking for them.
        self._device_changes: Counter[str] = Counter()
        self._known_at: dict[str, int] = {}
        self._audiences: dict[str, set[tuple[str, str]]] = {}
        self._recipients: dict[str, set[tuple[str, str]]] = {}
        self._greeted: set[str] = set()
        self._sharing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._prekeys = Prekeys(server)
        self._withheld: LRUCache[tuple[str, str], str] = LRUCache(_MOST_WITHHELD)

    def close(self) -> None:
        self._olm.store.database.close()

    def change_device(self, olm: nio.crypto.Olm) -> None:
        self.close()
        self._olm = olm
        self._known_at.clear()

    @property
    def device_id(self) -> str:
        return str(self._olm.device_id)

    async def publish_device(self) -> None:
        await self._prekeys.publish_device(self._olm)

    def absorb(self, sync: Sync) -> set[str]:
        """Take in a sync's keys and news of devices, and return the rooms for which a key came."""
        self.doubt_devices([*sync.device_lists.get("changed", []), *sync.device_lists.get("left", [])])
        self._prekeys.absorb(self._olm, sync)
        # An Olm message opens only once, so the step of its ratchet and the room key in it are saved together.
        with self._saving(), self._olm.store.database.atomic():
            opened = [self._open_to_device(message) for message in sync.to_device.events]
        return {event.room_id for event in opened if isinstance(event, nio.RoomKeyEvent)}

    def doubt_devices(self, users: Collection[str]) -> None:
        self._device_changes.update(users)

    async def replenish(self) -> None:
        with self._saving():
            await self._prekeys.replenish(self._olm)

    async def upkeep(self) -> None:
        """Mend broken Olm sessions, and ask for and answer about missing keys."""
        with self._saving():
            await self._tend(self._olm)

    async def _tend(self, olm: nio.crypto.Olm) -> None:
        olm.collect_key_requests()
        if olm.wedged_devices or olm.key_request_devices_no_session:
            await self._claim_keys(olm.get_users_for_key_claiming())
            # A device that had no key to give would be asked again after every sync.
            olm.wedged_devices.clear()
            olm.key_request_devices_no_session.clear()
        for message in list(olm.outgoing_to_device_messages):
            olm.handle_response(nio.ToDeviceResponse(message))  # one try: none of them is worth a queue
            await self._send_to_devices(message.type, message.as_dict())

    def has_key(self, room: str, session_id: str) -> bool:
        return self._maker_of(room, session_id) is not None

    def withheld(self, sender: str, session_id: str) -> str | None:
        """The code with which the sender's app refused us this key, or any key at all."""
        return self._withheld.get((sender, session_id)) or self._withheld.get((sender, ""))

    def reaches(self, room: str, user: str) -> bool:
        """Whether any device of the user's was given our present key to the room."""
        return any(each == user for each, _ in self._recipients.get(room, ()))

    def share_anew(self, room: str) -> None:
        """Have the room's next message ask for devices and keys again."""
        self._audiences.pop(room, None)

    def _maker_of(self, room: str, session_id: str) -> str | None:
        """The Curve25519 key of the device from which a session came."""
        by_device = self._olm.inbound_group_store[room]
        return next((key for key, sessions in by_device.items() if session_id in sessions), None)

    def decrypt(self, room: str, event: Event) -> Event | None:
        # Matrix has deprecated `sender_key` and `device_id`, but nio wants both.
        content = event.content | {"device_id": text_at(event.content, "device_id")}
        if maker := self._maker_of(room, text_at(content, "session_id")):
            content["sender_key"] = maker
        try:
            sealed = nio.Event.parse_encrypted_event(msgspec.to_builtins(event) | {"room_id": room, "content": content})
            opened = self._olm.decrypt_megolm_event(sealed, room).source
            return msgspec.structs.replace(event, type=str(opened["type"]), content=dict(opened["content"]))
        except Exception as error:  # a missing key is an EncryptionError, but a malformed event may raise anything
            log.info("Matrix: cannot decrypt %s in %s (%s)", event.event_id, room, type(error).__name__)
            return None

    async def encrypt(self, room: nio.MatrixRoom, kind: str, content: Json) -> Json:
        async with self._sharing[room.room_id]:
            users = list(room.users)
            with self._saving():
                await self._query_devices(users)
            devices = self._olm.device_store.active_user_devices
            audience = {(user, device.id) for user in users for device in devices(user)}
            if audience != self._audiences.get(room.room_id) or self._olm.should_share_group_session(room.room_id):
                with self._saving():
                    await self._share_new_key(room.room_id, users)
                self._audiences[room.room_id] = audience
            sealed: Json = self._olm.group_encrypt(room.room_id, {"type": kind, "content": content})
        return sealed | ({RELATION: content[RELATION]} if RELATION in content else {})

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """What could not be saved is forgotten too, or the same Olm message would not open a second time."""
        try:
            yield
        except peewee.OperationalError as error:
            olm = self._olm
            self._olm = nio.crypto.Olm(olm.user_id, olm.device_id, olm.store)
            self._known_at.clear()
            raise TryLater(f"the encryption keys cannot be saved just now: {error}") from None

    def _open_to_device(self, message: object) -> object:
        sender = text_at(message, "sender")
        if text_at(message, "type") == _WITHHELD:
            session_id = text_at(message, "content", "session_id")[:64]
            self._withheld[sender, session_id] = text_at(message, "content", "code")[:64]
            return None
        if text_at(message, "type") == ENCRYPTED:
            self._withheld.pop((sender, ""), None)  # their app has found a way to us
        try:
            return self._olm.handle_to_device_event(nio.ToDeviceEvent.parse_event(message))
        except peewee.OperationalError:
            raise
        except Exception as error:  # anyone may send us these, and nio trusts their shape
            log.warning("Matrix: dropped a malformed to-device message (%s)", type(error).__name__)
            return None

    async def _share_new_key(self, room: str, users: list[str]) -> None:
        """Unlike nio's own sharing, this fails if the key did not go out, and so no message is sent without it."""
        devices, sessions = self._olm.device_store.active_user_devices, self._olm.session_store
        # A session from the disk may have been used further, by a frozen process or since a backup, so we open our own.
        strangers = [
            device
            for user in users
            for device in devices(user)
            if device.curve25519 not in self._greeted or not sessions.get(device.curve25519)
        ]
        for some in _in_parts(strangers):
            wanted = defaultdict(list)
            for device in some:
                wanted[device.user_id].append(device.id)
            await self._claim_keys(wanted)
            self._greeted.update(device.curve25519 for device in some)
        self._olm.create_outbound_group_session(room)
        recipients: set[tuple[str, str]] = set()
        for some, messages in self._olm.share_group_session_parallel(room, users, ignore_unverified_devices=True):
            await self._send_to_devices(ENCRYPTED, messages)
            recipients.update(some)
        self._recipients[room] = recipients
        self._olm.outbound_group_sessions[room].mark_as_shared()

    async def _query_devices(self, users: list[str]) -> None:
        changes = self._device_changes
        stale = {user: changes[user] for user in users if self._known_at.get(user) != changes[user]}
        for some in _in_parts(list(stale)):
            request: Json = {"device_keys": {user: [] for user in some}, "timeout": 5000}
            response = await self._exchange("query", request, nio.KeysQueryResponse)
            # Those whose server did not answer stay in doubt.
            self._known_at |= {user: stale[user] for user in some if user in response.device_keys}

    async def _claim_keys(self, devices: dict[str, list[str]]) -> None:
        wanted = {user: dict.fromkeys(ids, ALGORITHM) for user, ids in devices.items()}
        await self._exchange("claim", {"one_time_keys": wanted, "timeout": 5000}, nio.KeysClaimResponse)

    async def _exchange(self, action: str, request: Json, shape: type[nio.Response]) -> nio.Response:
        response = shape.from_dict(await self._server.call("POST", "keys", action, body=request))
        if isinstance(response, nio.ErrorResponse):
            raise TryLater(f"the homeserver's answer to keys/{action} is malformed")
        self._olm.handle_response(response)
        return response

    async def _send_to_devices(self, kind: str, messages: Json) -> None:
        await self._server.call("PUT", "sendToDevice", kind, uuid.uuid4().hex, body=messages)


def _in_parts(items: list[T]) -> list[list[T]]:
    return [items[start : start + _AT_ONCE] for start in range(0, len(items), _AT_ONCE)]
