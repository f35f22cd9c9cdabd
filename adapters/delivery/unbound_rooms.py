"""Rooms that belong to no campaign, and so have no language of their own."""

from adapters.campaign.cards import card
from adapters.delivery.replier import Replier
from adapters.delivery.replies import Replies
from adapters.platform.events import Arrival, Unreadable
from adapters.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from parser.text.conventions import language_by_script


def guess_language(text: str, app_language: str | None, otherwise: str = DEFAULT_LANGUAGE) -> str:
    code = (app_language or "").partition("-")[0].lower()
    return language_by_script(text) or (code if code in LANGUAGES else otherwise)


def answer_notice(replier: Replier, event: Arrival | Unreadable) -> None:
    language = guess_language("", event.language if isinstance(event, Arrival) else None)
    if isinstance(event, Unreadable):
        lines = replier.in_every_language(f"undecryptable-{event.cause}", language, name=event.sender.name)
    else:
        lines = replier.in_every_language("welcome-private" if event.room.private else "welcome", language)
    replier.respond(
        event, Replies(replier.voice(language), [card(lines)], checks_privacy_mode=isinstance(event, Arrival))
    )
