"""The words of one room: its language, its platform's ways, and the terms of its rule pack."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from adapters.campaign.model import Player
from adapters.ids import AccountId, RoomId, platform_of
from adapters.platform.protocol import Traits
from adapters.platform.views import Line, Span, Style
from adapters.render.catalogue import Argument, Catalogue, catalogue
from engine.pack import Pack
from engine.pack.model import Named
from engine.text import Text, in_language


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@dataclass(frozen=True, slots=True)
class Voice:
    pack: Pack
    language: str
    platform: str
    traits: Traits

    @property
    def catalogue(self) -> Catalogue:
        return catalogue(self.language, self.traits.command_prefix)

    def speaking(self, language: str) -> "Voice":
        return replace(self, language=language)

    def serves(self, place: RoomId | AccountId) -> bool:
        return platform_of(place) == self.platform

    def text(self, key: str, /, **arguments: Argument) -> str:
        return self.catalogue.text(key, **arguments)

    def lines(self, key: str, /, **arguments: Argument) -> list[Line]:
        return self.catalogue.lines(key, **arguments)

    def heading(self, key: str, /, **arguments: Argument) -> list[Line]:
        return self.catalogue.lines(key, Style.STRONG, **arguments)

    def aside(self, key: str, /, **arguments: Argument) -> list[Line]:
        return self.catalogue.lines(key, Style.SOFT, **arguments)

    def of(self, text: Text) -> str:
        return in_language(text, self.language)

    def name(self, among: Mapping[str, Named], key: str | None) -> str:
        """An id that the pack lacks is shown as it is, since a log may outlive the pack that it began with."""
        return self.of(among[key].name) if key and key in among else key or ""

    def move(self, move: str | None) -> str:
        return self.name(self.pack.moves, move)

    def short(self, stat: str | None) -> str:
        return self.of(self.pack.stats[stat].short) if stat in self.pack.stats else stat or ""

    def debility(self, stat: str | None) -> str:
        return self.of(self.pack.stats[stat].debility.name) if stat in self.pack.stats else stat or ""

    def details(self, details: Mapping[str, str]) -> dict[str, Argument]:
        """Stored details as a catalogue wants them: ids become names, and `has-x` says whether there is an x."""
        pack = self.pack
        worded: dict[str, Argument] = dict(details)
        named: dict[str, Mapping[str, Named]] = {"move": pack.moves, "range": pack.ranges, "status": pack.statuses}
        for key, among in named.items():
            if key in details:
                worded[key] = self.name(among, details[key])
        if "stat" in details:
            worded |= {"stat": self.short(details["stat"]), "debility": self.debility(details["stat"])}
        return worded | {f"has-{key}": yes_no(value) for key, value in details.items()}

    def mentions(self, players: Iterable[Player]) -> Line:
        """The names of those who can be notified on this platform."""
        accounts = ((player, next(filter(self.serves, player.accounts), None)) for player in players)
        named = [Span(player.name, mention=account) for player, account in accounts if account]
        return tuple(span for each in named for span in (Span(" "), each))


def yes_no(value: object) -> str:
    return "yes" if value else "no"


def on_off(on: bool) -> str:
    return "on" if on else "off"


def plain(text: str, style: Style = Style.PLAIN) -> Line:
    return (Span(text, style),)
