"""Rooms that belong to no campaign yet."""

from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256

from cachetools import LRUCache

from adapters.campaign.cards import card
from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Campaign, Options, Player, Seat
from adapters.campaign.records import News, OptionsSaved, Origin, PackPinned, PlayerSaved, SeatSaved
from adapters.campaign.repository import Loaded, Repository, pack_note
from adapters.campaign.seeds import begin_seed
from adapters.delivery.replier import Replier
from adapters.delivery.replies import Replies
from adapters.ids import CampaignId, RoomId
from adapters.platform.events import Arrival, Inbound, Message, Unreadable, seen_id
from adapters.platform.protocol import Receipt
from adapters.render import guides
from adapters.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from adapters.store.base import SEEN_SECONDS, CommitResult
from adapters.table.commands import rooms
from adapters.table.committer import Committer, Occasion
from engine.errors import Refused
from engine.game import Game
from engine.ids import PlayerId
from engine.pack import Pack
from parser import commands
from parser.commands.requests import Keeping, Link, ShowHelp, ShowRules, Start
from parser.text.conventions import language_by_script

Bind = Callable[[RoomId, CampaignId], Awaitable[None]]
_IDS_KEPT = 200


def language_of(text: str, app_language: str | None, otherwise: str = DEFAULT_LANGUAGE) -> str:
    """The best guess, for a room that has no language of its own."""
    if (written := language_by_script(text)) and written in LANGUAGES:
        return written
    code = (app_language or "").partition("-")[0].lower()
    return code if code in LANGUAGES else otherwise


def _founding(message: Message, pack: Pack, language: str, now: int) -> Changes:
    """A campaign's first records. Its id comes from the message, so that founding it twice finds it there."""
    room, sender = message.room, message.sender
    campaign = Campaign(FORMAT, CampaignId(sha256(f"{room.id} {message.id}".encode()).hexdigest()[:16]))
    changes = Changes(Loaded(campaign, pack), now, Origin(room.id, message.id, message.thread))
    digest, changes.notes = pack_note(pack)
    seed = begin_seed(changes, 1)
    gm = Player(PlayerId(1), sender.name, (sender.account,), is_gm=True)
    changes.announce(
        News.STARTED,
        PackPinned(digest),
        seed,
        OptionsSaved(Options(keeping=Keeping.KEEP)),
        PlayerSaved(gm),
        SeatSaved(Seat(id=2, room=room.id, title=room.title, language=language, host=gm.id, encrypted=room.encrypted)),
        name=gm.name,
        commitment=seed.digest,
    )
    return changes


def _short(event: Inbound) -> str:
    return sha256(seen_id(event).encode()).hexdigest()[:12]


class UnboundRooms:
    def __init__(self, repository: Repository, committer: Committer, replier: Replier, bind: Bind, pack: Pack) -> None:
        self._repository = repository
        self._committer = committer
        self._replier = replier
        self._bind = bind
        self._pack = pack
        self._seen: LRUCache[RoomId, list[str]] = LRUCache(10_000)

    async def has_seen(self, event: Inbound) -> bool:
        """Whether this was turned away, or came before the room had a campaign. It must not take effect now."""
        return _short(event) in await self._seen_in(event.room.id)

    async def _seen_in(self, room: RoomId) -> list[str]:
        if (seen := self._seen.get(room)) is None:
            seen = self._seen[room] = (await self._repository.recall(f"lobby:{room}") or "").split()
        return seen

    async def mark_seen(self, event: Inbound) -> None:
        room = event.room.id
        seen = self._seen[room] = [*await self._seen_in(room), _short(event)][-_IDS_KEPT:]
        await self._repository.remember(f"lobby:{room}", " ".join(seen), SEEN_SECONDS)

    async def remark(self, event: Arrival | Unreadable) -> None:
        await self.mark_seen(event)
        language = language_of("", event.language if isinstance(event, Arrival) else None)
        if isinstance(event, Unreadable):
            lines = self._replier.in_every_language(f"undecryptable-{event.cause}", language, name=event.sender.name)
        else:
            lines = self._replier.in_every_language("welcome-private" if event.room.private else "welcome", language)
        voice = self._replier.voice(language)
        self._replier.respond(event, Replies(voice, [card(lines)], checks_hearing=isinstance(event, Arrival)))

    async def hear(self, message: Message, command: str | None) -> Receipt:
        language = language_of(message.text, message.sender.language)
        try:
            receipt = await self._obey(message, command, language) if command else Receipt()
        except Refused as refusal:
            receipt = self._replier.refuse(message, language, refusal, command)
        await self.mark_seen(message)
        return receipt

    async def _obey(self, message: Message, command: str, language: str) -> Receipt:
        if command not in ("start", "link", "help", "rules"):
            raise Refused(TableProblem.NOT_PLAYING if message.room.private else TableProblem.NO_CAMPAIGN)
        voice = self._replier.voice(language)
        match commands.read_command(
            message.text, commands.CommandContext(self._pack, Game(), speaker=None, is_gm=False, languages=LANGUAGES)
        ):
            case ShowHelp(topic):
                lines = guides.help_page(voice, "stranger", topic)
            case ShowRules(topic):
                lines = guides.rules(voice, topic)
            case Start(None) if message.room.private:  # Telegram sends this whenever someone opens a chat with a bot
                lines = voice.lines("welcome-private")
            case _ if message.sender.anonymous:
                raise Refused(TableProblem.ANONYMOUS)
            case Start(chosen):
                return await self._start(message, chosen or language)
            case Link(str(code)):
                return await self._link(message, code)
            case _:
                raise Refused(TableProblem.NO_CAMPAIGN)
        return self._replier.respond(message, Replies(voice, [card(lines)]))

    async def _start(self, message: Message, language: str) -> Receipt:
        changes = _founding(message, self._pack, language, self._committer.now())
        await self._bind(message.room.id, changes.campaign.id)
        if await self._committer.commit(changes, seen_id(message)) is not CommitResult.COMMITTED:
            return Receipt()
        replies = Replies(self._replier.voice(language), checks_hearing=True)
        return self._replier.respond(message, replies, changes.campaign.id)

    async def _link(self, message: Message, code: str) -> Receipt:
        invited_to = await self._repository.recall(rooms.invitation_key(code))
        loaded = await self._repository.load(CampaignId(invited_to) if invited_to else None)
        if loaded is None or loaded.campaign.is_deleted:
            raise Refused(TableProblem.BAD_CODE)
        campaign = loaded.campaign
        await self._bind(message.room.id, campaign.id)
        language = language_of(message.text, message.sender.language, otherwise=campaign.seats[0].language)
        replies = await self._committer.take(
            loaded, Occasion.of(message, language), partial(rooms.ask_to_link, code=code)
        )
        return self._replier.respond(message, replies, campaign.id)
