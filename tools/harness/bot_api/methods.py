"""The methods of the Bot API that the stand-in knows. Each takes the call's parameters and gives its result."""

from __future__ import annotations

import math
import re
import time
from collections import deque
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from tools.harness.bot_api.chats import Chat
from tools.harness.bot_api.content import Content, read_content, units
from tools.harness.bot_api.messages import Document, Message
from tools.harness.bot_api.refusal import Refusal, require, too_many_requests
from tools.harness.bot_api.wire import Json

if TYPE_CHECKING:
    from tools.harness.bot_api.server import BotApi


class Methods:
    def __init__(self, api: BotApi) -> None:
        self._api = api
        self._writes: deque[tuple[float, Chat]] = deque()

    async def get_me(self, _: Json) -> Json:
        api = self._api
        return api.bot.wire() | {"can_join_groups": api.joins_groups, "can_read_all_group_messages": not api.privacy}

    async def get_updates(self, call: Json) -> list[Json]:
        updates = self._api.updates
        updates.allowed = call.get("allowed_updates", updates.allowed)
        return await updates.poll(call.get("offset", 0), min(call.get("limit", 100), 100), call.get("timeout", 0))

    async def set_webhook(self, call: Json) -> bool:
        # Telegram wants HTTPS on a public host. The stand-in calls nothing but this machine.
        require(urlsplit(call["url"]).hostname == "127.0.0.1", "bad webhook: Failed to resolve host")
        secret = call.get("secret_token", "none")
        require(re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret), "secret token contains unallowed characters")
        return self._change_webhook(call, call)

    async def delete_webhook(self, call: Json) -> bool:
        return self._change_webhook(call, {})

    async def get_webhook_info(self, _: Json) -> Json:
        updates = self._api.updates
        info = {"url": updates.webhook.get("url", ""), "pending_update_count": len(updates.pending)}
        if updates.webhook_error:
            info |= {"last_error_date": int(time.time()), "last_error_message": updates.webhook_error}
        return info | {"has_custom_certificate": False}

    async def set_my_commands(self, call: Json) -> bool:
        require(len(call["commands"]) <= 100, "BOT_COMMANDS_TOO_MUCH")
        menu = [(each["command"], each["description"]) for each in call["commands"]]
        for command, description in menu:
            require(re.fullmatch(r"[a-z0-9_]{1,32}", command), "BOT_COMMAND_INVALID")
            require(1 <= len(description) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        self._api.menus[call.get("scope", {"type": "default"})["type"], call.get("language_code", "")] = menu
        return True

    async def get_chat_member(self, call: Json) -> Json:
        chat = self._chat(call)
        if call["user_id"] == self._api.bot.id:
            return chat.membership()
        user = require(self._api.users.get(call["user_id"]), "member not found")
        return {"user": user.wire(), **chat.standing(user)}

    async def send_message(self, call: Json) -> Json:
        return self._post(self._chat(call), call, read_content(call)).wire()

    async def send_document(self, call: Json) -> Json:
        chat, upload = self._chat(call), call["document"]
        document = Document(upload.filename, upload.file.read(), upload.content_type)
        upload.file.close()
        require(document.data, "file must be non-empty")
        if len(document.data) > self._api.most_upload_bytes:
            raise Refusal(413, "Request Entity Too Large")
        message = self._post(chat, call, Content(""), document=document)
        for member in chat.members:
            member.seen.append(document.data.decode(errors="replace"))
        return message.wire()

    async def get_file(self, call: Json) -> Json:
        """Telegram need not give the size, so the stand-in never does."""
        document = require(self._api.document(call["file_id"]), "invalid file_id")
        require(len(document.data) <= 20_000_000, "file is too big")
        return dict.fromkeys(["file_id", "file_unique_id"], call["file_id"]) | {
            "file_path": f"documents/{call['file_id']}"
        }

    async def edit_message_text(self, call: Json) -> Json:
        chat, content = self._chat(call), read_content(call)
        message = require(self._find(chat, call), "message to edit not found")
        require(message.author is self._api.bot, "message can't be edited")
        require(content != message.content, "message is not modified: the content and reply markup are the same")
        self._count_write(chat)
        chat.show(content)
        message.versions.append(content)
        return message.wire()

    async def delete_message(self, call: Json) -> bool:
        chat = self._chat(call)
        message = require(self._find(chat, call), "message to delete not found")
        allowed = message.author is self._api.bot or chat.bot_status == "administrator"
        require(allowed and time.time() - message.date < 48 * 3600, "message can't be deleted")
        message.delete()
        return True

    async def pin_chat_message(self, call: Json) -> bool:
        chat = self._chat(call)
        allowed = chat.kind == "private" or chat.bot_status == "administrator"
        require(allowed, "not enough rights to manage pinned messages in the chat")
        message = require(self._find(chat, call), "message to pin not found")
        self._count_write(chat)
        message.pinned = True
        return True

    async def answer_callback_query(self, call: Json) -> bool:
        api, press = self._api, call["callback_query_id"]
        require(press in api.presses and press not in api.answers, "query is too old or query ID is invalid")
        require(units(call.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        api.answers[press] = call
        api.presses[press].seen.append(call.get("text", ""))
        return True

    def _post(self, chat: Chat, call: Json, content: Content, **details: object) -> Message:
        require(chat.bot_status != "restricted", "have no write access to the chat")
        topic = call.get("message_thread_id") if chat.forum else None
        if topic:
            opening = chat.history.get(topic)
            require(opening and opening.topic == topic and not opening.deleted, "message thread not found")
        reply, target = call.get("reply_parameters"), None
        if reply:
            target = self._find(chat, reply)
            require(target or reply.get("allow_sending_without_reply"), "message to be replied not found")
        self._count_write(chat)
        chat.show(content)
        message = chat.post(self._api.bot, content, topic=topic, reply_to=target, **details)
        self._api.on_send(message)
        return message

    def _change_webhook(self, call: Json, webhook: Json) -> bool:
        updates = self._api.updates
        updates.allowed = call.get("allowed_updates", updates.allowed)
        if call.get("drop_pending_updates"):
            updates.pending.clear()
        updates.set_webhook(webhook)
        return True

    def _chat(self, call: Json) -> Chat:
        chat_id = call.get("chat_id", 0)
        known = self._api.users[chat_id].private if chat_id in self._api.users else self._api.chats.get(chat_id)
        chat = require(known, "chat not found")
        if chat.successor:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refusal(400, description, migrate_to_chat_id=chat.successor.id)
        if chat.has_bot:
            return chat
        if chat.kind != "private":
            raise Refusal(403, f"Forbidden: bot was kicked from the {chat.kind} chat")
        if chat.bot_status == "kicked":
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")

    @staticmethod
    def _find(chat: Chat, call: Json) -> Message | None:
        message = chat.history.get(call["message_id"])
        return message if message and not message.deleted else None

    def _count_write(self, chat: Chat) -> None:
        """30 a second overall, 20 a minute in a group, and one a second in a chat, with bursts of five."""
        if not self._api.rate_limits:
            return
        now = time.monotonic()
        while self._writes and self._writes[0][0] < now - 60:
            self._writes.popleft()
        here = [moment for moment, where in self._writes if where is chat]
        limits = [([moment for moment, _ in self._writes], 30, 1), (here, 5, 5)]
        for moments, most, seconds in limits if chat.kind == "private" else [*limits, (here, 20, 60)]:
            if len(moments) >= most and moments[-most] + seconds > now:
                raise too_many_requests(math.ceil(moments[-most] + seconds - now))
        self._writes.append((now, chat))
