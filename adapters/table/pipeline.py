"""The way of a message, from top to bottom: admit, route, read, decide, commit, and hand to delivery."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from adapters.campaign import conversation
from adapters.campaign.cards import JOIN, Card, join_token
from adapters.campaign.errors import TableProblem
from adapters.campaign.flood_control import Flood, FloodControl
from adapters.campaign.mentions import with_character_names
from adapters.campaign.skipped_events import SkippedEvents
from adapters.delivery.room_worker import RoomMover
from adapters.delivery.unbound_rooms import answer_notice, guess_language
from adapters.history.recall import Recollection
from adapters.ids import RoomId, chat_of
from adapters.platform.events import (
    Arrival,
    Departure,
    Edit,
    Inbound,
    Manner,
    Message,
    Migration,
    Press,
    Retraction,
    Unreadable,
    seen_id,
)
from adapters.platform.protocol import Receipt
from adapters.render.lookups import lookup_line
from adapters.retry import with_retry
from adapters.store.base import CommitResult, StoreError
from adapters.table import answers, hints, readers
from adapters.table.answers import ShowSecret
from adapters.table.commands import COMMANDS, ChatCommand, Invocation, journal, rooms, start
from adapters.table.environment import Services
from adapters.table.failures import FailureNotices
from adapters.table.hints import Hint
from adapters.table.private_chats import MembershipUnknown, PrivateChats, result_asked_for
from adapters.table.router import Route, Router
from adapters.table.transaction import Transaction
from adapters.table.turns import note_turn
from engine.commands import Answer, Command, Dismiss
from engine.errors import Refused
from parser.commands.inline import inline_rolls
from parser.recall import KeepNote
from parser.requests import Lookup, Withdrawal
from parser.text import segment

log = logging.getLogger(__name__)

Intent = Invocation[object] | ShowSecret | Lookup | Withdrawal | Hint | KeepNote | Recollection | Command
"""One thing that a sender asks for. Reading a message gives any number of them, and deciding carries them out."""


class Conflict(Exception):
    """The campaign changed while an event was being decided, so the event must be routed and read again."""


class Table:
    def __init__(self, services: Services, room_mover: RoomMover) -> None:
        self.dispatcher = services.dispatcher
        self._services, self._repository, self._replier = services, services.repository, services.replier
        self._room_mover = room_mover
        self._flood_control = FloodControl(services.environment.clock, services.environment.messages_a_minute)
        self._skipped = SkippedEvents(services.repository)
        self._private_chats = PrivateChats(services)
        self._router = Router(services, self._private_chats)
        self._failures = FailureNotices(services)
        self._chat_locks: WeakValueDictionary[RoomId, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, event: Inbound) -> Receipt:
        """Take a chat's events one at a time. Return once the event is committed, and raise nothing."""
        async with self._chat_locks.setdefault(chat_of(event.room.id), asyncio.Lock()):
            try:
                if (turned_away := await self._admit(event)) is not None:
                    return turned_away
                while True:
                    with suppress(Conflict):
                        return await with_retry(self._handle, event)
            except Exception as error:
                if not isinstance(error, MembershipUnknown):
                    log.exception("failed on %r", seen_id(event))
                with suppress(StoreError):
                    await self._skipped.add(event)
                return await self._failures.answer(event, error)

    # ---- Admit

    async def _admit(self, event: Inbound) -> Receipt | None:
        """The receipt for an event that goes no further: a repeat, or a message that is too long or comes too fast."""
        self.dispatcher.set_parked(event.room.id, parked=isinstance(event, Departure))
        if await self._skipped.has(event):
            return Receipt()
        if isinstance(event, Message):
            try:
                self._flood_control.admit(event)
            except (Refused, Flood) as reason:
                await self._skipped.add(event)
                if isinstance(reason, Refused) and (route := await self._router.of_room(event.room.id)):
                    return self._replier.refuse(event, route.language, reason)
                return Receipt(refused=True)
        return None

    # ---- Route

    async def _handle(self, event: Inbound) -> Receipt:
        match event:
            case Message() if result := result_asked_for(event):
                secrets = await self._private_chats.secrets(event, result)
                await self._skipped.add(event)
                return self._replier.respond(event, secrets)
            case Message():
                return await self._handle_message(event)
            case Press():
                return await self._handle_press(event)
            case Arrival() | Unreadable():
                await self._handle_notice(event)
            case Edit() | Retraction():
                await conversation.revise(self._repository, event)
            case Migration():
                await self._room_mover.follow(event.room.id, event.successor.id)
        return Receipt()

    async def _handle_message(self, message: Message) -> Receipt:
        command = COMMANDS.given_in(message)
        route = await self._router.of_message(message, command)
        card = await self._router.card_replied_to(message, route)
        tx = await Transaction.begin(self._services, message, route.loaded, route.language, route.seat)
        with tx.abandoned_on_error(command.name if command else None):
            intents = [JOIN] if start.asks_to_join(message, card) else await self._read(tx, message, command, card)
            await self._decide(tx, intents)
        return await self._deliver(tx, route) if await self._commit(tx, route) else Receipt()

    async def _handle_press(self, press: Press) -> Receipt:
        """A button sends its token. A reaction sends a number, which may be no choice at all."""
        choice, route = press.choice, await self._router.of_room(press.room.id)
        if route is None:
            language, foreign = guess_language("", press.sender.language), Refused(TableProblem.FOREIGN_BUTTON)
            return self._replier.refuse(press, language, foreign) if isinstance(choice, str) else Receipt()
        pressed: str | Answer
        if isinstance(choice, str):
            # Someone who has left still has the buttons of the messages that they were sent.
            if answers.shows_secret(choice) and not await self._private_chats.is_in(
                press.room.id, press.sender.account
            ):
                return self._replier.refuse(press, route.language, Refused(TableProblem.NOT_YOUR_SECRET))
            pressed = JOIN if choice == join_token(route.loaded.campaign.id) else choice
        else:
            card = await self.dispatcher.card_of(route.loaded.campaign.id, press.room.id, press.message)
            if (numbered := card.choice_numbered(choice) if card else None) is None:
                return Receipt()
            pressed = Answer(*numbered)
        tx = await Transaction.begin(self._services, press, route.loaded, route.language)
        with tx.abandoned_on_error():
            await self._decide(tx, [answers.read_token(tx, pressed) if isinstance(pressed, str) else pressed])
        return await self._deliver(tx, route) if await self._commit(tx, route) else Receipt()

    async def _handle_notice(self, event: Arrival | Unreadable) -> None:
        if (route := await self._router.of_room(event.room.id)) is None:
            await self._skipped.add(event)
            answer_notice(self._replier, event)
            return
        tx = await Transaction.begin(self._services, event, route.loaded, route.language)
        tx.say("back" if isinstance(event, Arrival) else f"undecryptable-{event.cause}", name=tx.sender.name)
        tx.replies.checks_privacy_mode = isinstance(event, Arrival)
        if await self._commit(tx, route):
            await self._deliver(tx, route)

    # ---- Read

    async def _read(
        self, tx: Transaction, message: Message, command: ChatCommand | None, card: Card | None
    ) -> Sequence[Intent]:
        """What a message asks for. It is a command, an answer to the `card` that it replies to, or else talk."""
        rooms.note_encryption(tx)
        if command:
            return [COMMANDS.read(tx, command, message, card)]
        if recalling := await journal.read_request(tx, message):
            return [recalling]
        if tx.seat is None:
            if not tx.is_unbound:
                tx.say("private-hint")
            return []
        text = with_character_names(message, tx.campaign)
        if message.manner is Manner.FORWARDED or message.sender.anonymous:
            if tx.is_in_play:
                conversation.add(tx, message)
            if tx.is_in_play and message.sender.anonymous and readers.names_a_move(text, tx.pack):
                raise Refused(TableProblem.ANONYMOUS)
            return []
        table = COMMANDS.context(tx, message, tx.character)
        if card and (answer := readers.read_reply(tx, text, table, card)):
            return answer.commands
        # Typed dice are as plain a request as a command, so they roll out of play too.
        intents: list[Intent] = [*inline_rolls(segment(*text).own)] if "[[" in text.plain else []
        if tx.is_in_play:
            conversation.add(tx, message)
        if hint := await hints.due(tx, text):
            intents.append(hint)
        elif tx.is_in_play:
            request = await readers.read_talk(tx, text, table, emote=message.manner is Manner.EMOTED)
            intents += [*filter(None, [request.withdrawal]), *request.commands, *request.lookups]
        return intents

    # ---- Decide

    async def _decide(self, tx: Transaction, intents: Sequence[Intent]) -> None:
        """Gather records and replies in the transaction. If any intent is refused, none of them counts."""
        for intent in intents:
            match intent:
                case Invocation():
                    await COMMANDS.run(tx, intent)
                case ShowSecret():
                    if not await journal.show_whisper(tx, intent.subject, intent.place):
                        await answers.show_secret(tx, intent)
                case KeepNote() | Recollection():
                    await journal.carry_out(tx, intent)
                case Answer() if intent == JOIN:
                    await start.join_under_own_name(tx)
                case Answer():
                    await answers.settle(tx, intent)
                case Withdrawal():
                    await tx.play(Dismiss(intent.prompt), on_behalf_of=tx.enrol(tx.sender).id)
                case Lookup():
                    tx.reply([lookup_line(tx.voice, tx.campaign.game, intent)])
                case Hint():
                    hints.give(tx, intent)
                case _:
                    await tx.play(intent)
        note_turn(tx, intents)

    # ---- Commit

    async def _commit(self, tx: Transaction, route: Route) -> bool:
        """Store all that the event did, and mark it as seen. False if it had been seen before."""
        result = await tx.store() if tx.has_campaign else CommitResult.COMMITTED
        # A draft's id comes from its message, so its conflict means that this very message has founded it before.
        if result is CommitResult.CONFLICT and not tx.is_draft:
            raise Conflict
        if result is CommitResult.COMMITTED and (tx.records or tx.talk):
            self.dispatcher.publish(tx.campaign)  # each room follows the log, and sends the results from there
        if route.seat is None:
            await self._skipped.add(tx.event)
        await self._router.remember(tx, route)
        return result is CommitResult.COMMITTED

    # ---- Hand to delivery

    async def _deliver(self, tx: Transaction, route: Route) -> Receipt:
        """Send what is no part of the log, such as a refusal or a sheet, straight back to the sender."""
        if tx.wakes_other_bots:
            await self._repository.store.wake(tx.campaign.id)
        if route.choice:
            route.choice.announce(tx.replies)
        return self._replier.respond(tx.event, tx.replies, tx.campaign.id if tx.has_campaign else None)
