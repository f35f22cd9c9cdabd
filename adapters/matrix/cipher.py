"""End-to-end encryption: nio's Olm machine, and the requests that keep it supplied."""

import asyncio
import logging
import uuid
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import msgspec
import nio
import peewee

from adapters.matrix.events import ENCRYPTED, RELATION, Event, Json, Sync
from adapters.matrix.homeserver import Homeserver
from adapters.table.contract.platform import TryLater

log = logging.getLogger(__name__)


class Cipher:
    def __init__(self, server: Homeserver, olm: nio.crypto.Olm) -> None:
        self._server = server
        self._olm = olm
        # Counts, not flags: a user's devices may change again while we are asking for them.
        self._device_changes: Counter[str] = Counter()
        self._known_at: dict[str, int] = {}
        self._audiences: dict[str, set[tuple[str, str]]] = {}
        self._greeted: set[str] = set()
        self._sharing: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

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
        self._olm.account.shared = False
        await self._upload_keys()

    def absorb(self, sync: Sync) -> set[str]:
        """Take in a sync's keys and news of devices, and return the rooms for which a key came."""
        self.doubt_devices([*sync.device_lists.get("changed", []), *sync.device_lists.get("left", [])])
        if sync.device_one_time_keys_count is not None:
            self._olm.uploaded_key_count = sync.device_one_time_keys_count.get("signed_curve25519", 0)
        # An Olm message opens only once, so the step of its ratchet and the room key in it are saved together.
        with self._saving(), self._olm.store.database.atomic():
            opened = [self._open_to_device(message) for message in sync.to_device.events]
        return {event.room_id for event in opened if isinstance(event, nio.RoomKeyEvent)}

    def doubt_devices(self, users: Collection[str]) -> None:
        self._device_changes.update(users)

    async def upkeep(self) -> None:
        """Replace used one-time keys, mend broken Olm sessions, and ask for and answer about missing keys."""
        with self._saving():
            await self._tend(self._olm)

    async def _tend(self, olm: nio.crypto.Olm) -> None:
        if olm.should_upload_keys:
            await self._upload_keys()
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
        return any(session_id in sessions for sessions in self._olm.inbound_group_store[room].values())

    def decrypt(self, room: str, event: Event) -> Event | None:
        try:
            sealed = nio.Event.parse_encrypted_event(msgspec.to_builtins(event) | {"room_id": room})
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
        if strangers:
            wanted = defaultdict(list)
            for device in strangers:
                wanted[device.user_id].append(device.id)
            await self._claim_keys(wanted)
            self._greeted.update(device.curve25519 for device in strangers)
        self._olm.create_outbound_group_session(room)
        for _, messages in list(self._olm.share_group_session_parallel(room, users, ignore_unverified_devices=True)):
            await self._send_to_devices(ENCRYPTED, messages)
        self._olm.outbound_group_sessions[room].mark_as_shared()

    async def _query_devices(self, users: list[str]) -> None:
        changes = self._device_changes
        stale = {user: changes[user] for user in users if self._known_at.get(user) != changes[user]}
        if stale:
            request: Json = {"device_keys": {user: [] for user in stale}, "timeout": 5000}
            response = await self._exchange("query", request, nio.KeysQueryResponse)
            # Those whose server did not answer stay in doubt.
            self._known_at |= {user: count for user, count in stale.items() if user in response.device_keys}

    async def _claim_keys(self, devices: dict[str, list[str]]) -> None:
        wanted = {user: dict.fromkeys(ids, "signed_curve25519") for user, ids in devices.items()}
        await self._exchange("claim", {"one_time_keys": wanted, "timeout": 5000}, nio.KeysClaimResponse)

    async def _upload_keys(self) -> None:
        keys = self._olm.share_keys()
        self._olm.save_account()  # or a crash would leave keys on the server whose private halves are lost
        await self._exchange("upload", keys, nio.KeysUploadResponse)

    async def _exchange(self, action: str, request: Json, shape: type[nio.Response]) -> nio.Response:
        response = shape.from_dict(await self._server.call("POST", "keys", action, body=request))
        if isinstance(response, nio.ErrorResponse):
            raise TryLater(f"the homeserver's answer to keys/{action} is malformed")
        self._olm.handle_response(response)
        return response

    async def _send_to_devices(self, kind: str, messages: Json) -> None:
        await self._server.call("PUT", "sendToDevice", kind, uuid.uuid4().hex, body=messages)
