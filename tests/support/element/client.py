"""People on Element's own stack: matrix-js-sdk with Rust crypto, in one Node.js process.

async with Element(synapse, tmp_path / "element.log") as element:
    gm, ren = await element.user("Aramaki"), await element.user("Ren")
    room = await gm.create_room(ren)
    await ren.say(room, "I duck", html="I <em>duck</em>")

Each is cross-signed, gives keys only to signed devices, and shows only what signed devices wrote. An `ElementUser` can
stand in a `MatrixRoom` where a `MatrixUser` would.
"""

import asyncio
import json
from base64 import b64decode
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tools.harness.matrix_user import Post
from tools.harness.synapse import PASSWORD, unique
from tools.harness.waiting import until

_HERE = Path(__file__).parent
_NODE = ("node", "--liftoff-only")  # optimising the WebAssembly takes longer than a game does
_LONGEST_LINE = 10_000_000


@dataclass
class ElementPost(Post):
    highlighted: bool = False
    """Whether the reader's push rules call it a mention."""
    warning: str | None = None
    """Why it could not be decrypted, or would have a warning shield."""


class Element:
    def __init__(self, synapse, log):
        self._synapse, self._log = synapse, log
        self._users, self._answers, self._ids = {}, {}, count()

    async def __aenter__(self):
        assert (_HERE / "node_modules").exists(), f"these tests need: npm ci --ignore-scripts --prefix {_HERE}"
        pipe = asyncio.subprocess.PIPE
        with self._log.open("wb") as log:
            self._process = await asyncio.create_subprocess_exec(
                *_NODE, _HERE / "main.js", stdin=pipe, stdout=pipe, stderr=log, limit=_LONGEST_LINE
            )
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_):
        self._process.stdin.close()
        await self._reading
        assert await self._process.wait() == 0, self._last_words()

    async def user(self, name):
        """Register a new account with this display name, and sign in to it."""
        account = unique("user")
        self._synapse.request("POST", "logout", {}, self._synapse.register(account))
        user = ElementUser(self, self._synapse.user_id(account), name)
        self._users[user.id] = user
        await self.call(user, "signIn", homeserver=self._synapse.url, user=account, password=PASSWORD, name=name)
        return user

    async def call(self, user, method, /, **parameters):
        request = {"id": next(self._ids), "user": user.id, "method": method, "parameters": parameters}
        self._process.stdin.write(f"{json.dumps(request)}\n".encode())
        await until(lambda: request["id"] in self._answers or self._reading.done(), f"{user.name}'s {method}")
        answer = self._answers.pop(request["id"], None) or {"error": self._last_words()}
        assert "error" not in answer, answer["error"]
        return answer["result"]

    async def _read(self):
        async for line in self._process.stdout:
            message = json.loads(line)
            if "rooms" in message:
                self._users[message["user"]].rooms = message["rooms"]
            else:
                self._answers[message["id"]] = message

    def _last_words(self):
        return f"Node.js has exited:\n{self._log.read_text(encoding='utf-8')[-3000:]}"


class ElementUser:
    def __init__(self, element, user_id, name):
        self._element, self.id, self.name = element, user_id, name
        self.rooms = {}

    def pill(self, text):
        return f'<a href="https://matrix.to/#/{self.id}">{text}</a>'

    @property
    def invitations(self):
        return [room for room, state in self.rooms.items() if state["membership"] == "invite"]

    async def create_room(self, *guests):
        """Make an encrypted room, which the guests join."""
        room = await self._call("createRoom", name="Docks")
        await self._until_joined(room)
        for guest in guests:
            await self.invite(room, guest.id)
            await guest.join(room)
        return room

    async def invite(self, room, user_id):
        await self._call("invite", room=room, user=user_id)

    async def join(self, room):
        await until(lambda: room in self.invitations, f"an invitation for {self.name}")
        await self._call("join", room=room)
        await self._until_joined(room)

    async def accept_invitation(self):
        [room] = await until(lambda: self.invitations, f"an invitation for {self.name}")
        await self.join(room)
        return room

    async def learn_device(self, user_id, *, signed=True):
        """Wait until the client has learned by itself of the user's one device.

        It refuses a message from a device that it has yet to learn of, and does not try that message again.
        """

        async def is_known():
            return await self._call("devicesSigned", user=user_id) == [signed]

        await until(is_known, f"{self.name} to see one device of {user_id}, with {signed=}", pause=0.1)

    async def say(self, room, text, *, html=None, mentions=(), reply_to=None):
        relation = {"m.relates_to": {"m.in_reply_to": {"event_id": reply_to}}} if reply_to else {}
        return await self._send(room, "m.room.message", _content(text, html, mentions) | relation)

    async def edit(self, room, message, text, *, html=None):
        fallback = _content(f"* {text}", html and f"* {html}")
        relation = {"rel_type": "m.replace", "event_id": message}
        content = fallback | {"m.new_content": _content(text, html), "m.relates_to": relation}
        return await self._send(room, "m.room.message", content)

    async def react(self, room, message, key):
        relation = {"rel_type": "m.annotation", "event_id": message, "key": key}
        return await self._send(room, "m.reaction", {"m.relates_to": relation})

    async def download(self, post):
        return b64decode(await self._call("download", file=post.content["file"]))

    def posts(self, room, *, sender=None):
        posts = (ElementPost(**post) for post in self.rooms[room]["posts"])
        return [post for post in posts if sender in (None, post.sender)]

    def transcript(self, room):
        return "\n".join(f"[{post.warning}] {post.text}" if post.warning else post.text for post in self.posts(room))

    async def _until_joined(self, room):
        def is_ready():
            state = self.rooms.get(room)
            return state and state["membership"] == "join" and state["encrypted"]

        await until(is_ready, f"{self.name} to be in an encrypted room")

    async def _send(self, room, kind, content):
        return await self._call("send", room=room, type=kind, content=content)

    async def _call(self, method, **parameters):
        return await self._element.call(self, method, **parameters)


def _content(text, html, mentions=()):
    formatted = {"format": "org.matrix.custom.html", "formatted_body": html} if html else {}
    return {"msgtype": "m.text", "body": text, "m.mentions": {"user_ids": [user.id for user in mentions]}, **formatted}
