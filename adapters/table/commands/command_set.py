"""The declared commands together: finding one in a message, reading its arguments, and running it."""

from functools import cached_property
from types import ModuleType

from adapters.campaign.cards import Card
from adapters.campaign.mentions import with_character_names
from adapters.platform.events import Manner, Message
from adapters.platform.protocol import Menus, MenuScope
from adapters.render import guides
from adapters.render.catalogue import LANGUAGES
from adapters.table.commands.declaration import ChatCommand, Group, Invocation, PetitionKind
from adapters.table.commands.permissions import require_access, require_place
from adapters.table.transaction import Transaction
from engine.game import Character
from parser.commands import CommandContext, CommandReader
from parser.commands.message_text import MessageText, as_command, refuse_spoilers

_MENUS = {
    MenuScope.MEMBERS: "start join sheet party gear roll spend pending recap away rules help",
    MenuScope.ADMINS: "start npc scene call damage undo endsession pending party join sheet help",
    MenuScope.PRIVATE_CHATS: "start sheet party pending recap odds secret npc rules help",
}


def _last_retired(tx: Transaction) -> Character | None:
    """A player who has no other character still reaches this one's sheet without naming it."""
    own = [each for each in tx.campaign.game.characters if tx.player and each.player == tx.player.id]
    return own[-1] if own and not tx.is_gm else None


class CommandSet:
    def __init__(self, *modules: ModuleType) -> None:
        declared = [each for module in modules for each in vars(module).values()]
        commands = [each for each in declared if isinstance(each, ChatCommand)]
        self.by_name = {each.name: each for group in Group for each in commands if each.group is group}
        self.petitions = {each.subject: each for each in declared if isinstance(each, PetitionKind)}
        if len(self.by_name) < len(commands):
            raise ValueError("two commands are declared with one name")

    @cached_property
    def reader(self) -> CommandReader:
        return CommandReader(
            (word, name) for each in LANGUAGES for name in self.by_name for word in guides.command_names(name, each)
        )

    def menus(self) -> Menus:
        """The dozen commands that each role needs most."""
        return {
            (scope, language): guides.menu(names.split(), language)
            for scope, names in _MENUS.items()
            for language in LANGUAGES
        }

    def named_in(self, text: str) -> ChatCommand | None:
        return self.by_name.get(self.reader.command_in(text) or "")

    def given_in(self, message: Message) -> ChatCommand | None:
        """A command that is forwarded, emoted or only quoted is not given."""
        is_said = message.manner is Manner.SAID
        return self.named_in(as_command(MessageText(message.text, message.formatting))) if is_said else None

    def context(self, tx: Transaction, message: Message, speaker: Character | None) -> CommandContext:
        """What the parser needs of the campaign to read a message as this character's."""
        game, author = tx.campaign.game, message.reply_to.author if message.reply_to else None
        player = tx.campaign.player_with(author.account) if author and not author.anonymous else None
        replied_to = game.played_by(player.id) if player else None
        return CommandContext(tx.pack, game, speaker, tx.is_gm, LANGUAGES, replied_to, self.reader.names)

    def read(
        self,
        tx: Transaction,
        command: ChatCommand,
        message: Message,
        card: Card | None,
        acting_for: Character | None = None,
        typed: str | None = None,
    ) -> Invocation[object]:
        """`typed` is the command's text, if that is only a part of the message.

        Someone who may not use a command at all is told so, rather than how to type it.
        """
        require_place(tx, command)
        require_access(tx, command.access)
        text = MessageText(message.text, message.formatting)
        if not command.names_accounts:
            text = with_character_names(message, tx.campaign)
        if tx.seat and not command.allows_spoilers:
            refuse_spoilers(text)
        context = self.context(tx, message, acting_for or tx.character or _last_retired(tx))
        args = self.reader.read(
            typed or as_command(text), context, command.build, names_accounts=command.names_accounts
        )
        return Invocation(command, args, message, card, acting_for, self)

    async def run(self, tx: Transaction, invocation: Invocation[object]) -> None:
        require_access(tx, invocation.command.access, is_restricted=invocation.command.is_restricted(tx, invocation))
        await invocation.command.handler(tx, invocation)

    async def grant(self, tx: Transaction, details: dict[str, str]) -> None:
        """Carry out a petition that was answered with a yes."""
        kind = self.petitions[details["subject"]]
        require_access(tx, kind.access)
        await kind.handler(tx, details)
