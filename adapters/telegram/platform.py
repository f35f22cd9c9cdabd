"""The table's `Platform`, on Telegram."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import cached_property, partial

from telegram import BotCommandScope, ChatMember, InputFile, LinkPreviewOptions, ReplyParameters
from telegram.constants import BotCommandLimit, CallbackQueryLimit, FileSizeLimit, MessageLimit, ParseMode

from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.platform.events import Attachment
from adapters.platform.protocol import (
    Envelope,
    Inbox,
    Memory,
    Menus,
    MenuScope,
    Pace,
    PlatformError,
    Rejected,
    TooLarge,
    Traits,
    TryLater,
)
from adapters.platform.views import File, View
from adapters.render.catalogue import DEFAULT_LANGUAGE
from adapters.settings import Settings
from adapters.telegram.addresses import Address, bot_of, group_link, is_group, user_of
from adapters.telegram.allow_list import allowed_ids
from adapters.telegram.backlog import Backlog
from adapters.telegram.budget import Budget
from adapters.telegram.client import FILE_SECONDS, Client, Garbled, NotFound, Result
from adapters.telegram.intake import Intake
from adapters.telegram.keyboard import MOST_BUTTONS, keyboard, spelt_out
from adapters.telegram.markup import as_html, as_plain, spoilers
from adapters.telegram.notes import TelegramNotes
from adapters.telegram.polling import Poller
from adapters.telegram.webhook import Webhook

log = logging.getLogger(__name__)

_MENU_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_MENU_SCOPES = {
    MenuScope.MEMBERS: BotCommandScope.DEFAULT,
    MenuScope.ADMINS: BotCommandScope.ALL_CHAT_ADMINISTRATORS,
    MenuScope.PRIVATE_CHATS: BotCommandScope.ALL_PRIVATE_CHATS,
}
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class TelegramPlatform:
    traits = Traits(
        longest_message=MessageLimit.MAX_TEXT_LENGTH.value,
        has_buttons=True,
        pins_status=True,
        deletes_for_free=True,
        longest_aside=CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH.value,
    )

    def __init__(self, settings: Settings, menus: Menus) -> None:
        self._settings = settings
        self._menus = menus
        self._budget = Budget(settings.telegram_rate_limits)
        self._name = ""
        self._allowed: frozenset[int] = frozenset()
        self._memory: Memory | None = None

    @property
    def bot(self) -> BotId:
        token = self._settings.telegram_token
        return bot_of(token.get_secret_value().strip() if token else "")

    @cached_property
    def _client(self) -> Client:
        """Made on first use, so that it is `connect` that reports wrong settings."""
        return Client(self._settings)

    def pace(self, room: RoomId) -> Pace:
        return self._budget.pace(Address.of(room).chat)

    async def connect(self, memory: Memory) -> None:
        self._memory = memory
        self._allowed = allowed_ids(self._settings)
        me = await self._client.identify()
        self._name = me.username or ""
        if self._name and me.can_join_groups is not False:
            self.traits = replace(self.traits, group_link=group_link(self._name))
            log.info("To add the bot to a group, open %s", self.traits.group_link)

    async def listen(self, inbox: Inbox) -> None:
        assert self._memory is not None
        webhook = Webhook.of(self._settings)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._publish_menus())
                intake = Intake(
                    inbox,
                    tasks,
                    client=self._client,
                    bot_name=self._name,
                    allowed=self._allowed,
                    notes=TelegramNotes(self._memory),
                    send=self.send,
                )
                backlog = Backlog(self._memory, intake, tasks)
                left_over = await backlog.resume()
                if webhook:
                    from adapters.telegram.webhook_server import serve  # a polling bot is spared aiohttp's 10 MB

                    await asyncio.gather(*left_over)
                    await serve(webhook, self._client, intake)
                else:
                    await Poller(self._client, intake, backlog).run()
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def close(self) -> None:
        if client := vars(self).pop("_client", None):
            await client.aclose()

    async def send(self, envelope: Envelope, view: View) -> MessageId:
        address = Address.of(envelope.room)
        send = partial(self._client.bot.send_message, chat_id=address.chat, message_thread_id=address.topic)
        reply = _reply(envelope)
        try:
            sent = await self._show(address, partial(send, reply_parameters=reply), view)
        except Rejected as failure:
            if not reply or not _says(failure, "replied", "reply message"):
                raise
            sent = await self._show(address, send, view)
        return MessageId(str(sent.message_id))

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        """The buttons went with the message."""

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None:
        address = Address.of(envelope.room)
        edit = partial(self._client.bot.edit_message_text, chat_id=address.chat, message_id=int(message))
        try:
            await self._show(address, edit, view)
        except NotFound as failure:
            raise Rejected(str(failure)) from None
        except Rejected as failure:
            if not _says(failure, "message is not modified"):
                raise

    async def delete(self, envelope: Envelope, message: MessageId) -> None:
        chat = Address.of(envelope.room).chat
        try:
            await self._tidy(chat, partial(self._client.bot.delete_message, chat, int(message)), counted=False)
        except Rejected as failure:
            if not _says(failure, "message to delete not found"):
                raise

    async def pin(self, room: RoomId, message: MessageId) -> None:
        chat = Address.of(room).chat
        pin = partial(self._client.bot.pin_chat_message, chat, int(message), disable_notification=True)
        await self._tidy(chat, pin, counted=True)

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        raise Rejected("a secret is a button on Telegram, as the bot's traits say")

    async def send_file(self, envelope: Envelope, file: File) -> None:
        if len(file.data) > FileSizeLimit.FILESIZE_UPLOAD:
            raise TooLarge(f"a bot may send files of {FileSizeLimit.FILESIZE_UPLOAD} bytes at most")
        chat, topic = Address.of(envelope.room)
        document = InputFile(file.data, file.name)
        document.mimetype = file.media_type
        send = partial(
            self._client.uploader.send_document,
            chat,
            document,
            message_thread_id=topic,
            reply_parameters=_reply(envelope),
            read_timeout=FILE_SECONDS,
            write_timeout=FILE_SECONDS,
        )
        async with self._budget.tx(chat, upload=True):
            await self._client.call(send())

    async def fetch(self, attachment: Attachment, most_bytes: int) -> bytes:
        return await self._client.download(attachment.handle, most_bytes)

    async def hears_talk(self, room: RoomId) -> bool:
        chat, client = Address.of(room).chat, self._client
        if not is_group(chat):
            return True
        try:
            me = await client.identify()
            if me.can_read_all_group_messages is not False:
                return True
            return (await client.member(chat, me.id)).status == ChatMember.ADMINISTRATOR
        except PlatformError as failure:
            log.info("Could not tell whether privacy mode hides talk in %s: %s", room, failure)
            return True

    async def has_member(self, room: RoomId, account: AccountId) -> bool:
        chat, user = Address.of(room).chat, user_of(account)
        if user is None or not is_group(chat):
            return user == chat
        return await self._client.has_member(chat, user)

    async def has_admin(self, room: RoomId, account: AccountId) -> bool:
        chat, user = Address.of(room).chat, user_of(account)
        member = await self._client.standing(chat, user) if user is not None and is_group(chat) else None
        return member is not None and member.is_admin

    async def _show(self, address: Address, method: Callable[..., Awaitable[Result]], view: View) -> Result:
        """A result is worth more than its buttons, and Telegram does not say how many bytes of them it takes."""
        method = partial(method, link_preview_options=_NO_PREVIEW)
        markup = keyboard(view.buttons, address.topic)
        try:
            shown = spelt_out(view, view.buttons[MOST_BUTTONS:])
            return await self._show_text(address.chat, partial(method, reply_markup=markup), shown)
        except Rejected as failure:
            if not markup or not _says(failure, "markup", "button"):
                raise
            log.warning("Telegram refused a message's buttons, so it goes without: %s", failure)
        return await self._show_text(address.chat, method, spelt_out(view, view.buttons))

    async def _show_text(self, chat: int, method: Callable[..., Awaitable[Result]], view: View) -> Result:
        """Write the view as HTML, and if Telegram will not have that, as plain text."""
        if html := as_html(view):
            try:
                return await self._write(chat, partial(method, text=html, parse_mode=ParseMode.HTML))
            except Rejected as failure:
                if isinstance(failure, Garbled) or _says(failure, "not modified", "not found"):
                    raise
                log.warning("Telegram refused a message, so it goes as plain text: %s", failure)
        return await self._write(chat, partial(method, text=as_plain(view), entities=spoilers(view)))

    async def _tidy(self, chat: int, request: Callable[[], Awaitable[bool]], *, counted: bool) -> None:
        """A game goes on without a pin or a deletion, so no failure of one may stall or park its room."""
        try:
            await self._write(chat, request, counted=counted)
        except PlatformError as failure:
            if isinstance(failure, TryLater) and failure.seconds:
                raise
            raise Rejected(str(failure)) from None

    async def _write(self, chat: int, request: Callable[[], Awaitable[Result]], *, counted: bool = True) -> Result:
        async with self._budget.tx(chat, counted=counted):
            return await self._client.call(request())

    async def _publish_menus(self) -> None:
        for (scope, language), menu in self._menus.items():
            commands = [
                (name, description[: BotCommandLimit.MAX_DESCRIPTION])
                for name, description in menu
                if _MENU_COMMAND.fullmatch(name)
            ]
            shown_to = BotCommandScope(_MENU_SCOPES[scope])
            code = None if language == DEFAULT_LANGUAGE else language
            try:
                await self._client.call(self._client.bot.set_my_commands(commands, shown_to, code))
            except PlatformError as failure:
                log.warning("Could not set the %s command menu: %s", language, failure)


def _reply(envelope: Envelope) -> ReplyParameters | None:
    return ReplyParameters(int(envelope.reply_to), allow_sending_without_reply=True) if envelope.reply_to else None


def _says(failure: PlatformError, *phrases: str) -> bool:
    return any(phrase in str(failure).lower() for phrase in phrases)
