"""A throwaway campaign, played a line at a time through the real table."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count

from adapters.campaign.cards import JOIN, join_token, token
from adapters.campaign.model import Campaign
from adapters.campaign.repository import Repository
from adapters.console.attachments import attachment_in
from adapters.console.dice import DiceQueue
from adapters.console.platform import ConsolePlatform, Sent
from adapters.ids import AccountId, MessageId, RoomId
from adapters.platform.events import Message, Press, Quoted, Room, Sender
from adapters.platform.views import View
from adapters.render.catalogue import DEFAULT_LANGUAGE, catalogue
from adapters.runtime.bot import Bot
from adapters.store.sqlite.store import SqliteStore
from adapters.table.environment import Environment
from engine.events import Entry
from engine.pack import Pack, bundled_pack
from engine.prompts import Choice
from engine.text import folded
from parser.prose.scorers.encoder import Encoders, no_encoders
from parser.requests import spellings

_ROOM = Room(RoomId("console:table"), "console")
_SPOKEN = re.compile(r"(?P<name>[^:：>]{1,40})(?:>(?P<to>[^:：]{1,40}))?[:：]\s*(?P<text>.*)", re.DOTALL)
_DICE = re.compile(r"@dice((?:[\s,]+[1-9][0-9]{0,3})*)")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]")
_CHOICE_ID = re.compile(r"[a-z0-9_]+")


@dataclass(frozen=True, slots=True)
class Exchange:
    """What came of one line."""

    sent: list[Sent]
    refused: bool = False


def speaker_of(line: str) -> str | None:
    spoken = _SPOKEN.fullmatch(line.strip())
    return spoken["name"].strip() if spoken and not line.lstrip().startswith(("/", "!", "@")) else None


def _sender(name: str, language: str | None = None) -> Sender:
    return Sender(AccountId(f"console:{name.strip()}"), name.strip(), language)


class ConsoleGame:
    def __init__(
        self, repository: Repository, pack: Pack, language: str | None = None, encoders: Encoders = no_encoders
    ) -> None:
        self._language = language
        self._repository = repository
        self._platform = ConsolePlatform()
        self._dice = DiceQueue()
        self.bot = Bot(repository, self._platform, pack, Environment(dice=self._dice.before, encoders=encoders))
        self._ids = (MessageId(str(number)) for number in count(1))
        self._last_said: dict[AccountId, Quoted] = {}

    async def campaign(self) -> Campaign | None:
        seated = await self._repository.seated(_ROOM.id)
        return seated[0].campaign if seated else None

    async def pack(self) -> Pack:
        seated = await self._repository.seated(_ROOM.id)
        return seated[0].pack if seated else bundled_pack()

    async def entries(self) -> list[Entry]:
        seated = await self._repository.seated(_ROOM.id)
        records = await self._repository.records(seated[0].campaign.id, 0, seated[0].position) if seated else []
        return [record.entry for record in records if record.entry]

    async def language(self) -> str:
        campaign = await self.campaign()
        return campaign.seats[0].language if campaign else DEFAULT_LANGUAGE

    async def enter(self, line: str) -> Exchange:
        """`NAME: text`, `NAME: [choice]`, `NAME>OTHER: a reply to them`, or `@dice 5 3`."""
        line = line.strip()
        if dice := _DICE.fullmatch(line):
            self._dice.load(map(int, dice[1].replace(",", " ").split()))
            return Exchange([])
        if not line:
            return Exchange([])
        if not speaker_of(line) or not (spoken := _SPOKEN.fullmatch(line)):
            return await self._refusal("console-bad-line")
        sender, text = _sender(spoken["name"], self._language), spoken["text"]
        reply_to = self._last_said_by(_sender(spoken["to"])) if spoken["to"] else None
        file = attachment_in(text)
        event: Message | Press = Message(_ROOM, next(self._ids), sender, text, reply_to=reply_to, attachment=file)
        if bracketed := _BRACKETED.fullmatch(text):
            if press := await self._press(sender, bracketed[1]):
                event = press
            elif _CHOICE_ID.fullmatch(bracketed[1]):  # anything else in brackets is an action, as players write them
                return await self._refusal("console-no-such-choice")
        if isinstance(event, Message):
            self._last_said[sender.account] = Quoted(event.id, sender, text=text)
        before = len(self._platform.sent)
        receipt = await self.bot.table.receive(event)
        await self.bot.dispatcher.drain()
        return Exchange(self._platform.sent[before:], receipt.refused)

    def _last_said_by(self, author: Sender) -> Quoted:
        return self._last_said.get(author.account) or Quoted(MessageId("0"), author)

    async def _refusal(self, key: str) -> Exchange:
        view = View(tuple(catalogue(await self.language()).lines(key)))
        return Exchange([Sent(MessageId(""), view)], refused=True)

    async def _press(self, sender: Sender, choice: str) -> Press | None:
        """The newest open prompt with this choice, by id, words or number. The sender's own prompts come first."""
        campaign = await self.campaign()
        if campaign is None:
            return None
        player = campaign.player_with(sender.account)
        addressee = None if player is None or player.is_gm else player.id
        prompts = sorted(
            campaign.game.prompts, key=lambda prompt: (prompt.player == addressee, prompt.id), reverse=True
        )
        for prompt in prompts:
            for place, each in enumerate(prompt.choices):
                pressed = token(campaign.id, prompt.id, place)
                if each in prompt.open_choices and (
                    folded(choice) in map(folded, spellings(each)) or choice == self._number(pressed)
                ):
                    return Press(_ROOM, next(self._ids), sender, MessageId(""), pressed)
        if folded(choice) in map(folded, spellings(Choice(JOIN.choice))) or (player is None and choice == "1"):
            return Press(_ROOM, next(self._ids), sender, MessageId(""), join_token(campaign.id))
        return None

    def _number(self, pressed: str) -> str | None:
        buttons = (button for sent in reversed(self._platform.sent) for button in sent.view.buttons)
        return next((str(button.number) for button in buttons if button.token == pressed), None)


@asynccontextmanager
async def throwaway_game(
    pack: Pack | None = None, language: str | None = None, encoders: Encoders = no_encoders
) -> AsyncIterator[ConsoleGame]:
    store = SqliteStore(None)
    await store.open()
    game = ConsoleGame(Repository(store), pack or bundled_pack(), language, encoders)
    try:
        yield game
    finally:
        await game.bot.dispatcher.stop()
        await store.close()
