"""The Matrix adapter on its own, with a recording inbox where the table would be."""

import asyncio
import contextlib
import uuid

from signedjson.key import encode_verify_key_base64, generate_signing_key
from signedjson.sign import sign_json

from adapters.matrix.account import Account
from adapters.matrix.key_store import KeyStore
from adapters.matrix.platform import MatrixPlatform
from adapters.platform.events import Arrival, Message
from adapters.platform.protocol import Envelope, Receipt
from adapters.platform.views import Span, View
from adapters.settings import Settings
from tools.harness.synapse import PASSWORD, unique
from tools.harness.waiting import until


def view(text, *buttons):
    return View(((Span(text),),), buttons)


def envelope(room, key=None, **relations):
    return Envelope(f"matrix:{room}", key or uuid.uuid4().hex, **relations)


def _cross_signing_key(user, usage):
    key = generate_signing_key("unnamed")
    key.version = public = encode_verify_key_base64(key.verify_key)
    return key, {"user_id": user, "usage": [usage], "keys": {f"ed25519:{public}": public}}


class MatrixBot:
    """A new account. Its memory and its folder outlast `stop`, as they outlast a process."""

    def __init__(self, synapse, folder):
        self._synapse = synapse
        self.name = unique("bot")
        self.id = synapse.user_id(self.name)
        self.token = synapse.register(self.name)
        self.options = {
            "matrix_homeserver": synapse.url,
            "matrix_user": self.id,
            "matrix_password": PASSWORD,
            "matrix_token": None,
            "matrix_allow": None,
            "data_dir": folder,
        }
        self.memory = {}
        self.events = []
        self.stalled_on = None
        """The text of a message that the inbox does not finish with until `unstalled` is set."""
        self.unstalled = asyncio.Event()
        self.platform = None
        self.listening = None

    @property
    def settings(self):
        return Settings(**self.options)

    @property
    def key_store(self):
        return KeyStore(Account.of(self.settings).folder)

    def lose_identity_to_another_client(self):
        """Replace the account's cross-signing keys, as signing in with Element and resetting them does."""
        key, master = _cross_signing_key(self.id, "master")
        _, self_signing = _cross_signing_key(self.id, "self_signing")
        auth = {"type": "m.login.password", "identifier": {"type": "m.id.user", "user": self.id}, "password": PASSWORD}
        body = {"master_key": master, "self_signing_key": sign_json(self_signing, self.id, key), "auth": auth}
        self._synapse.request("POST", "keys/device_signing/upload", body, self.token)

    async def connect(self):
        self.platform = MatrixPlatform(self.settings)
        await self.platform.connect(self)

    async def start(self):
        await self.connect()
        self.listen()

    def listen(self):
        self.listening = asyncio.create_task(self.platform.listen(self))

    async def stop(self):
        listening, self.listening = self.listening, None
        if listening and listening.cancel():
            with contextlib.suppress(asyncio.CancelledError):
                await listening
        if self.platform:
            await self.platform.close()

    async def enter(self, host, *guests, **options):
        """Have `host` make a room and invite the bot, and wait until it is in."""
        room = await host.create_room(self.id, *guests, **options)
        await self.hears(Arrival, room)
        return room

    async def send(self, room, text):
        return await self.platform.send(envelope(room), view(text))

    def heard(self, kind, room):
        return [event for event in self.events if isinstance(event, kind) and event.room.id == f"matrix:{room}"]

    def texts(self, room):
        return [message.text for message in self.heard(Message, room)]

    async def hears(self, kind, room, **fields):
        def matches():
            return [
                event
                for event in self.heard(kind, room)
                if all(getattr(event, name) == value for name, value in fields.items())
            ]

        return (await until(matches, lambda: f"{kind.__name__} {fields} among {self.events}", 30))[-1]

    async def catch_up(self, user, room):
        """Wait until the bot has had all that was sent to the room so far."""
        mark = await self.hears(Message, room, id=await user.say(room, "mark"))
        self.events.remove(mark)

    async def stop_idle(self):
        """Stop once the cursor has passed all that the homeserver has, so that nothing comes twice."""

        def nothing_new():
            since = self.memory.get("v1/since")
            return since and not self._synapse.request("GET", f"sync?since={since}", token=self.token).get("rooms")

        await until(nothing_new, "the cursor")
        await self.stop()

    async def receive(self, event):
        if isinstance(event, Message) and event.text == self.stalled_on:
            await self.unstalled.wait()
        self.events.append(event)
        return Receipt()

    async def recall(self, key):
        return self.memory.get(key)

    async def remember(self, key, value, seconds=None):
        self.memory[key] = value
