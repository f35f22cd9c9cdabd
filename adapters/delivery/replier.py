"""Answers that go straight back to where an event came from."""

from adapters.campaign.cards import card
from adapters.delivery.dispatcher import Dispatcher
from adapters.delivery.replies import AddressedReplies, Replies
from adapters.ids import CampaignId, platform_of
from adapters.platform.events import Arrival, Message, Press, Unreadable, seen_id
from adapters.platform.protocol import Envelope, Platform, Receipt
from adapters.platform.views import Line, View
from adapters.render import secrets
from adapters.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from adapters.render.refusals import refusal
from adapters.render.voice import Voice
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


class Replier:
    def __init__(self, dispatcher: Dispatcher, platform: Platform, pack: Pack) -> None:
        self._dispatcher = dispatcher
        self._platform = platform
        self._pack = pack

    def voice(self, language: str, pack: Pack | None = None) -> Voice:
        return Voice(pack or self._pack, language, platform_of(self._platform.bot), self._platform.traits)

    def in_every_language(self, key: str, first: str = DEFAULT_LANGUAGE, /, **arguments: str) -> list[Line]:
        languages = sorted(LANGUAGES, key=lambda language: language != first)
        blocks = ([(), *self.voice(language).lines(key, **arguments)] for language in languages)
        return [line for block in blocks for line in block][1:]

    def respond(self, event: Answerable, replies: Replies | None, campaign: CampaignId | None = None) -> Receipt:
        if replies is None:
            return Receipt()
        aside = None
        if isinstance(event, Press) and self._platform.traits.has_buttons and (replies.refused or replies.whisper):
            voice, lines = replies.voice, replies.whisper or list(replies.cards[0].lines)
            if replies.whisper or secrets.fits_aside(voice, lines):
                return Receipt(replies.refused, View(tuple(lines)).text)
            aside = View(tuple(secrets.cut_for_aside(voice, lines, voice.lines("refusal-cut")))).text
        if replies.cards or replies.files or replies.whisper or replies.checks_privacy_mode:
            account = None if isinstance(event, Arrival) else event.sender.account
            self._dispatcher.answer(AddressedReplies(_envelope(event), replies, account, campaign))
        return Receipt(replies.refused, aside)

    def refuse(self, event: Answerable, language: str, error: Refused, command: str | None = None) -> Receipt:
        voice = self.voice(language)
        return self.respond(event, Replies(voice, [card(refusal(voice, error, command))], refused=True))

    def fail(self, event: Answerable, key: str) -> Receipt:
        """For when not even the room's language can be found."""
        replies = Replies(self.voice(DEFAULT_LANGUAGE), [card(self.in_every_language(key))], refused=True)
        return self.respond(event, replies)
