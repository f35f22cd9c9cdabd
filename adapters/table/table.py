"""The one way in for every platform's events."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from adapters.ids import MessageId, RoomId, chat_of
from adapters.store.base import StoreError
from adapters.table.committing.turn import Answers, Turn
from adapters.table.committing.turns import Occasion, Overtaken, Turns, World, seen_id
from adapters.table.contract.inbound import (
    Arrival,
    Departure,
    Edit,
    Inbound,
    Message,
    Migration,
    Press,
    Retraction,
    Unreadable,
)
from adapters.table.contract.platform import Platform, Receipt
from adapters.table.delivery.courier import Courier
from adapters.table.delivery.responder import Responder
from adapters.table.handlers import lessons
from adapters.table.hearing import answering, messages, private_chats, story
from adapters.table.hearing.failures import FailureNotices
from adapters.table.hearing.gate import Flood, Gate
from adapters.table.hearing.heard import Heard
from adapters.table.hearing.homes import Homes
from adapters.table.hearing.lobby import Lobby, language_of
from adapters.table.hearing.private_chats import MembershipUnknown, PrivateChats
from adapters.table.objections import Objection
from adapters.table.patience import patiently
from adapters.table.state.archive import Archive, Loaded
from adapters.table.state.campaign import Seat
from adapters.table.upkeep import deletion, terms
from adapters.table.upkeep.moving import follow
from adapters.table.upkeep.reminders import remind
from engine.errors import Refused
from engine.pack import Pack

log = logging.getLogger(__name__)


def _ours_replied_to(message: Message) -> MessageId | None:
    """The message that this one answers, if it may be the bot's: the one quoted, else the head of its thread."""
    if message.reply_to is None:
        return message.thread
    return message.reply_to.id if message.reply_to.author is None else None


class Table:
    def __init__(self, archive: Archive, platform: Platform, pack: Pack, world: World | None = None) -> None:
        """`pack` is the one that new campaigns are pinned to."""
        world = world or World()
        self.courier = Courier(archive, platform, self._follow, world.status_pause)
        self._archive = archive
        self._fetch = platform.fetch
        self._responder = Responder(self.courier, platform, pack)
        self._turns = Turns(archive, self._responder.voice, world, self.courier.spread)
        self._lobby = Lobby(archive, self._turns, self._responder, self.courier.serve, pack)
        self._homes = Homes(archive)
        self._private_chats = PrivateChats(archive, self._homes, platform, self._responder)
        self._gate = Gate(world)
        self._failures = FailureNotices(self._responder, pack, world.clock)
        self._queues: WeakValueDictionary[RoomId, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, event: Inbound) -> Receipt:
        async with self._queues.setdefault(chat_of(event.room.id), asyncio.Lock()):
            try:
                return await self._admit(event)
            except Exception as error:
                log.exception("failed on %r", seen_id(event))
                with suppress(StoreError):
                    await self._lobby.mark_seen(event)
                return await self._failures.answer(event, error)

    async def sweep(self) -> None:
        """Send all that is waiting, whatever hints were lost, and remind those whom a table waits for."""
        rooms = await self.courier.rooms()
        self.courier.forget_all_but(rooms)
        for room in rooms:
            try:
                loaded = await self.courier.look_after(room)
                if loaded and terms.has_month_term(loaded.campaign):
                    await self._turns.arrange(loaded.campaign.id, partial(terms.lift_default_term, self._archive))
                if loaded and loaded.campaign.waits and loaded.campaign.options.reminders.minutes:
                    await self._turns.arrange(loaded.campaign.id, remind)
            except Exception:
                log.exception("the sweep passes over %r", room)
        await deletion.erase_condemned(self._archive, self._turns.now())

    async def _follow(self, chat: RoomId, successor: RoomId) -> None:
        await follow(self._archive, self._turns, self.courier, chat, successor)

    async def _admit(self, event: Inbound) -> Receipt:
        self.courier.set_parked(event.room.id, parked=isinstance(event, Departure))
        if await self._lobby.has_seen(event):
            return Receipt()
        if isinstance(event, Message):
            try:
                self._gate.admit(event)
            except (Refused, Flood) as reason:
                return await self._turn_away(event, reason)
        while True:
            with suppress(Overtaken):
                return await patiently(self._dispatch, event)

    async def _seated(self, room: RoomId, *, hopefully: bool = False) -> tuple[Loaded, Seat] | None:
        if seated := await self._archive.playing_in(room, hopefully=hopefully):
            self.courier.note_served(room, seated[0].campaign.id)  # it may have been imported since the last sweep
        return seated

    async def _turn_away(self, message: Message, reason: Refused | Flood) -> Receipt:
        await self._lobby.mark_seen(message)
        if isinstance(reason, Refused) and (seated := await self._seated(message.room.id)):
            return self._responder.refuse(message, seated[1].language, reason)
        return Receipt(refused=True)

    async def _dispatch(self, event: Inbound) -> Receipt:
        match event:
            case Message() | Press():
                try:
                    return await (self._message(event) if isinstance(event, Message) else self._press(event))
                except MembershipUnknown:
                    await self._lobby.mark_seen(event)
                    return self._responder.fail(event, "membership-unknown")
            case Edit() | Retraction():
                await story.revise(self._archive, event)
            case Arrival() | Unreadable():
                await self._remark(event)
            case Migration():
                await self._follow(event.room.id, event.successor.id)
        return Receipt()

    async def _message(self, message: Message) -> Receipt:
        room, name = message.room, messages.command_in(message)
        seated = await self._seated(room.id, hopefully=name is None)
        if result := private_chats.result_asked_for(message):
            secrets = await self._private_chats.secrets(message, result)
            await self._lobby.mark_seen(message)
            return self._responder.respond(message, secrets)
        choice = await self._private_chats.choose(message, name, seated[0].campaign.id if seated else None)
        if not (found := choice.place if choice else seated):
            receipt = await self._lobby.hear(message, name)
            if name == "start" and (founded := await self._archive.seated(room.id)):
                await self._homes.note(message.sender.account, founded[0].campaign, founded[1])
            return receipt
        loaded, seat = found
        answers = await self._hear(message, name, loaded, seat)
        if choice is None:
            await self._homes.note(message.sender.account, loaded.campaign, seat)
        elif answers:
            choice.announce(answers)
        return self._responder.respond(message, answers, loaded.campaign.id)

    async def _hear(self, message: Message, name: str | None, loaded: Loaded, seat: Seat) -> Answers | None:
        if name in (None, "as"):
            await lessons.study(loaded)
        campaign, ours = loaded.campaign.id, _ours_replied_to(message)
        replied = await self.courier.card_of(campaign, message.room.id, ours) if ours else None
        act = partial(messages.hear, heard=Heard(message, replied, self._fetch, self._turns.arrange))
        occasion = replace(Occasion.of(message, seat.language, name), home=seat)
        return await self._turns.take(loaded, occasion, act)

    async def _press(self, press: Press) -> Receipt:
        seated, choice = await self._seated(press.room.id), press.choice
        if seated is None:
            language = language_of("", press.sender.language)
            refusal = Refused(Objection.FOREIGN_BUTTON)
            return self._responder.refuse(press, language, refusal) if isinstance(choice, str) else Receipt()
        loaded, seat = seated
        if isinstance(choice, str):
            # Someone who has left still has the buttons of the messages that they were sent.
            if answering.shows_secret(choice) and not await self._private_chats.is_in(seat.room, press.sender.account):
                return self._responder.refuse(press, seat.language, Refused(Objection.NOT_YOUR_SECRET))
            act = partial(answering.press_button, token=choice)
        else:
            pressed = await self.courier.card_of(loaded.campaign.id, seat.room, press.message)
            numbered = pressed.choice_numbered(choice) if pressed else None
            if numbered is None:
                return Receipt()  # a reaction like any other
            act = partial(answering.answer, prompt_id=numbered[0], choice=numbered[1])
        answers = await self._turns.take(loaded, Occasion(press.room, press.sender, seen_id(press), seat.language), act)
        await self._homes.note(press.sender.account, loaded.campaign, seat)
        return self._responder.respond(press, answers, loaded.campaign.id)

    async def _remark(self, event: Arrival | Unreadable) -> None:
        seated = await self._seated(event.room.id)
        if seated is None:
            await self._lobby.remark(event)
            return
        loaded, seat = seated

        async def act(turn: Turn) -> None:
            turn.say("back" if isinstance(event, Arrival) else f"undecryptable-{event.cause}", name=turn.sender.name)
            turn.answers.checks_hearing = isinstance(event, Arrival)

        answers = await self._turns.take(loaded, Occasion.of(event, seat.language), act)
        self._responder.respond(event, answers, loaded.campaign.id)
