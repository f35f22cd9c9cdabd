"""Answers that go straight back to where an event came from."""

from adapters.ids import CampaignId, platform_of
from adapters.table.committing.turn import Answers
from adapters.table.committing.turns import seen_id
from adapters.table.contract.inbound import Arrival, Message, Press, Unreadable
from adapters.table.contract.platform import Envelope, Platform, Receipt
from adapters.table.contract.view import Line, View
from adapters.table.delivery.courier import Courier
from adapters.table.delivery.parcels import Parcel
from adapters.table.state.cards import card
from adapters.table.wording import secrets
from adapters.table.wording.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from adapters.table.wording.refusals import refusal
from adapters.table.wording.voice import Voice
from engine.errors import Refused
from engine.pack import Pack

Answerable = Message | Press | Arrival | Unreadable


def _envelope(event: Answerable) -> Envelope:
    room, key = event.room.id, seen_id(event)
    match event:
        case Message():
            return Envelope(room, key, reply_to=event.id, thread=event.thread)
        case Press():
            return Envelope(room, key, reply_to=event.message)
        case Unreadable():
            return Envelope(room, key, reply_to=event.id)
    return Envelope(room, key)


class Responder:
    def __init__(self, courier: Courier, platform: Platform, pack: Pack) -> None:
        self._courier = courier
        self._platform = platform
        self._pack = pack

    def voice(self, language: str, pack: Pack | None = None) -> Voice:
        return Voice(pack or self._pack, language, platform_of(self._platform.bot), self._platform.traits)

    def in_every_language(self, key: str, first: str = DEFAULT_LANGUAGE, /, **arguments: str) -> list[Line]:
        languages = sorted(LANGUAGES, key=lambda language: language != first)
        blocks = ([(), *self.voice(language).lines(key, **arguments)] for language in languages)
        return [line for block in blocks for line in block][1:]

    def respond(self, event: Answerable, answers: Answers | None, campaign: CampaignId | None = None) -> Receipt:
        if answers is None:
            return Receipt()
        aside = None
        if isinstance(event, Press) and self._platform.traits.has_buttons and (answers.refused or answers.whisper):
            voice, lines = answers.voice, answers.whisper or list(answers.cards[0].lines)
            if answers.whisper or secrets.fits_aside(voice, lines):
                return Receipt(answers.refused, View(tuple(lines)).text)
            aside = View(tuple(secrets.cut_for_aside(voice, lines, voice.lines("refusal-cut")))).text
        if answers.cards or answers.files or answers.whisper or answers.checks_hearing:
            account = None if isinstance(event, Arrival) else event.sender.account
            self._courier.answer(Parcel(_envelope(event), answers, account, campaign))
        return Receipt(answers.refused, aside)

    def refuse(self, event: Answerable, language: str, error: Refused, command: str | None = None) -> Receipt:
        voice = self.voice(language)
        return self.respond(event, Answers(voice, [card(refusal(voice, error, command))], refused=True))

    def fail(self, event: Answerable, key: str) -> Receipt:
        """For when not even the room's language can be found."""
        answers = Answers(self.voice(DEFAULT_LANGUAGE), [card(self.in_every_language(key))], refused=True)
        return self.respond(event, answers)
