"""A person with an encrypting Matrix client.

async with MatrixUser(synapse, "Yuna") as yuna, MatrixUser(synapse, "Ren") as ren:
    room = await yuna.create_room(ren, bot_user_id, encrypted=True)  # Ren joins, the bot is invited
    await yuna.sees_join(room, bot_user_id)
    await ren.say(room, "I duck")
    prompt = await yuna.sees(room, "Which move", sender=bot_user_id)
    await yuna.press(room, prompt.id, 2)
    assert "the secret" not in ren.everything()

Rooms, events and users go by their Matrix ids. Where a user is asked for, a `MatrixUser` will do too.
"""

from __future__ import annotations

import asyncio
import contextlib
import io
import json
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

import nio
from nio.crypto.attachments import decrypt_attachment
from nio.store import SqliteMemoryStore

from tools.harness.synapse import PASSWORD, Synapse, unique
from tools.harness.waiting import until

Json = dict[str, Any]

_FILTER = {"room": {"timeline": {"limit": 1000}}}


def keycap(number: int) -> str:
    return "🔟" if number == 10 else f"{number}\ufe0f\u20e3"


@dataclass
class Post:
    """A message as a client shows it, with its edits applied."""

    id: str
    sender: str
    content: Json
    encrypted: bool
    reply_to: str | None
    thread: str | None
    edited: bool = False
    reactions: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return str(self.content.get("body", ""))

    @property
    def html(self) -> str:
        return str(self.content.get("formatted_body", ""))


class MatrixUser:
    """Registers a new account with the display name `name`, and syncs in the background."""

    def __init__(self, synapse: Synapse, name: str) -> None:
        self.name = name
        config = nio.AsyncClientConfig(store=SqliteMemoryStore, max_timeout_retry_wait_time=0.2)
        self.client = nio.AsyncClient(synapse.url, config=config)
        self._events: dict[str, dict[str, nio.Event]] = {}
        self._audiences: dict[str, set[tuple[str, str]]] = {}

    async def __aenter__(self) -> Self:
        _ok(await self.client.register(unique("user"), PASSWORD))
        self.id: str = self.client.user_id
        _ok(await self.client.set_displayname(self.name))
        _ok(await self.client.keys_upload())
        self._syncing = asyncio.create_task(self._sync())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._syncing.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._syncing
        await self.client.close()

    async def create_room(
        self,
        *guests: MatrixUser | str,
        encrypted: bool = False,
        direct: bool = False,
        name: str | None = None,
        **options: object,
    ) -> str:
        """Make a room and invite the guests. Those who are a `MatrixUser` join it."""
        state = [nio.EnableEncryptionBuilder().as_dict()] if encrypted else []
        invited = [_id(guest) for guest in guests]
        created = await self.client.room_create(
            name=name, is_direct=direct, invite=invited, initial_state=state, **options
        )
        room: str = _ok(created).room_id
        await self.sees_join(room, self)
        await until(lambda: self.client.rooms[room].encrypted == encrypted, "the room's encryption")
        await until(lambda: set(invited) <= set(self.client.rooms[room].users), "the invitations")
        for guest in guests:
            if isinstance(guest, MatrixUser):
                await guest.join(room)
        return room

    async def invite(self, room: str, user: MatrixUser | str) -> None:
        _ok(await self.client.room_invite(room, _id(user)))
        await until(lambda: _id(user) in self.client.rooms[room].users, "the invitation")

    async def join(self, room: str) -> None:
        _ok(await self.client.join(room))
        await self.sees_join(room, self)

    async def accept_invitation(self) -> str:
        """Wait to be invited, as to a direct chat; join, and return the room."""
        room: str = next(iter(await until(lambda: self.client.invited_rooms, f"an invitation for {self.name}")))
        await self.join(room)
        return room

    async def leave(self, room: str) -> None:
        _ok(await self.client.room_leave(room))

    async def kick(self, room: str, user: MatrixUser | str) -> None:
        _ok(await self.client.room_kick(room, _id(user)))
        await until(lambda: _id(user) not in self.client.rooms[room].users, "the kick")

    async def say(
        self,
        room: str,
        text: str,
        *,
        reply_to: str | None = None,
        thread: str | None = None,
        mentions: Iterable[MatrixUser | str] = (),
        msgtype: str = "m.text",
    ) -> str:
        """Send a message, and return its id."""
        content: Json = {"msgtype": msgtype, "body": text, "m.mentions": {"user_ids": [_id(user) for user in mentions]}}
        relation: Json = {"m.in_reply_to": {"event_id": reply_to or thread}} if reply_to or thread else {}
        if thread:
            relation |= {"rel_type": "m.thread", "event_id": thread, "is_falling_back": not reply_to}
        return await self.send(room, content | ({"m.relates_to": relation} if relation else {}))

    async def reply(self, room: str, message: str, text: str) -> str:
        return await self.say(room, text, reply_to=message)

    async def send_file(self, room: str, name: str, data: bytes, caption: str | None = None) -> str:
        encrypted = self.client.rooms[room].encrypted
        uploaded, keys = await self.client.upload(io.BytesIO(data), encrypt=encrypted, filesize=len(data))
        address = {"url": _ok(uploaded).content_uri}
        content = {"msgtype": "m.file", "body": caption or name, "filename": name}
        return await self.send(room, content | ({"file": keys | address} if encrypted else address))

    async def download(self, post: Post) -> bytes:
        keys = post.content.get("file")
        data: bytes = _ok(await self.client.download((keys or post.content)["url"])).body
        return decrypt_attachment(data, keys["key"]["k"], keys["hashes"]["sha256"], keys["iv"]) if keys else data

    async def emote(self, room: str, text: str) -> str:
        return await self.say(room, text, msgtype="m.emote")

    async def edit(self, room: str, message: str, text: str) -> str:
        new = {"msgtype": "m.text", "body": text}
        relation = {"rel_type": "m.replace", "event_id": message}
        return await self.send(room, new | {"body": f"* {text}", "m.new_content": new, "m.relates_to": relation})

    async def redact(self, room: str, message: str) -> str:
        return str(_ok(await self.client.room_redact(room, message)).event_id)

    async def react(self, room: str, message: str, key: str) -> str:
        relation = {"rel_type": "m.annotation", "event_id": message, "key": key}
        return await self.send(room, {"m.relates_to": relation}, "m.reaction")

    async def press(self, room: str, message: str, number: int) -> str:
        """Answer a prompt with the reaction for that choice."""
        return await self.react(room, message, keycap(number))

    async def send(self, room: str, content: Json, kind: str = "m.room.message") -> str:
        if self.client.rooms[room].encrypted:
            await self._learn_devices(room)
        return str(_ok(await self.client.room_send(room, kind, content, ignore_unverified_devices=True)).event_id)

    @contextlib.asynccontextmanager
    async def keys_held_back(self, room: str) -> AsyncIterator[None]:
        """What is said inside the block is encrypted with a key that goes out only as the block ends."""
        await self._learn_devices(room)
        olm = self.client.olm
        olm.create_outbound_group_session(room)
        members = list(self.client.rooms[room].users)
        keys = list(olm.share_group_session_parallel(room, members, ignore_unverified_devices=True))
        olm.outbound_group_sessions[room].shared = True
        yield
        for _, messages in keys:
            method, path, body = nio.Api.to_device(
                self.client.access_token, "m.room.encrypted", messages, unique("key")
            )
            async with await self.client.send(method, path, body) as response:
                assert response.ok

    async def sees_join(self, room: str, user: MatrixUser | str) -> None:
        def joined() -> bool:
            member = room in self.client.rooms and self.client.rooms[room].users.get(_id(user))
            return bool(member and not member.invited)

        await until(joined, f"{_id(user)} to join")

    async def sees(self, room: str, text: str, *, sender: MatrixUser | str | None = None) -> Post:
        """Wait for a message that holds `text`, and return the newest such `Post`."""
        found = await until(
            lambda: [post for post in self.posts(room, sender=sender) if text in post.text],
            lambda: f"{text!r} in:\n{self.transcript(room)}",
        )
        return found[-1]

    def events(self, room: str) -> list[Json]:
        """The room's timeline as JSON, decrypted where this user has the key."""
        return [event.source for event in self._timeline(room)]

    def posts(self, room: str, *, sender: MatrixUser | str | None = None) -> list[Post]:
        """The room's messages, oldest first, less those that were redacted."""
        posts: dict[str, Post] = {}
        for event in self._timeline(room):
            _show(event, posts)
        return [post for post in posts.values() if sender is None or post.sender == _id(sender)]

    def transcript(self, room: str, *, sender: MatrixUser | str | None = None) -> str:
        return "\n".join(post.text for post in self.posts(room, sender=sender))

    def everything(self) -> str:
        """All that this user received in any room, as one text to search: edited and redacted messages too."""
        return json.dumps([self.events(room) for room in self._events], ensure_ascii=False)

    def _timeline(self, room: str) -> list[nio.Event]:
        events = self._events.get(room, {})
        for event_id, event in events.items():
            if isinstance(event, nio.MegolmEvent):
                with contextlib.suppress(nio.EncryptionError):
                    events[event_id] = self.client.decrypt_event(event)
        return list(events.values())

    async def _learn_devices(self, room: str) -> None:
        """Ask the server who is here now, so that no test depends on how far this client has synced."""
        _ok(await self.client.joined_members(room))
        self.client.users_for_key_query.update(self.client.rooms[room].users)
        _ok(await self.client.keys_query())
        audience = {(user, device) for user, devices in self.client.room_devices(room).items() for device in devices}
        if self._audiences.get(room) != audience:
            self.client.invalidate_outbound_session(room)
        self._audiences[room] = audience

    async def _sync(self) -> None:
        while True:
            response = await self.client.sync(timeout=10_000, sync_filter=_FILTER)
            if isinstance(response, nio.SyncError):
                await asyncio.sleep(0.1)
                continue
            for room, news in (response.rooms.join | response.rooms.leave).items():
                for event in news.timeline.events:
                    self._events.setdefault(room, {}).setdefault(event.source["event_id"], event)
            if self.client.should_upload_keys:
                await self.client.keys_upload()


def _show(event: nio.Event, posts: dict[str, Post]) -> None:
    kind, content = event.source["type"], event.source["content"]
    relation = content.get("m.relates_to")
    relation = relation if isinstance(relation, dict) else {}
    target = posts.get(relation.get("event_id", ""))
    if kind == "m.room.redaction":
        posts.pop(content.get("redacts") or event.source.get("redacts"), None)
    elif kind == "m.reaction" and target:
        target.reactions.append(relation["key"])
    elif relation.get("rel_type") == "m.replace":
        if target and target.sender == event.sender and "m.new_content" in content:
            target.content, target.edited = content["m.new_content"], True
    elif kind == "m.room.message" and content:
        reply_to = None if relation.get("is_falling_back") else relation.get("m.in_reply_to", {}).get("event_id")
        thread = relation["event_id"] if relation.get("rel_type") == "m.thread" else None
        encrypted = getattr(event, "decrypted", False)
        posts[event.event_id] = Post(event.event_id, event.sender, content, encrypted, reply_to, thread)


def _id(user: MatrixUser | str) -> str:
    return user.id if isinstance(user, MatrixUser) else user


def _ok(response: nio.Response) -> nio.Response:
    assert not isinstance(response, nio.ErrorResponse), response
    return response
