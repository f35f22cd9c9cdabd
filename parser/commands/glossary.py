"""Every word that a terminal can be at this table: keywords, the rule pack's terms and the game's names."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from engine.assets import Item
from engine.game import Figure
from engine.pack.model import Named
from engine.text import folded
from parser.commands.context import CommandContext
from parser.commands.nicknames import nicknames
from parser.commands.words import Spelling, by_terminal
from parser.items import item_names
from parser.terms import move_spellings


def spellings(terminal: str, context: CommandContext) -> list[Spelling]:
    known = by_terminal().get(terminal, [])
    if terminal == "LANGUAGE":
        return [(word, code) for word, code in known if code in context.languages]
    if tag := context.pack.tags.get(terminal.lower()):
        return [*known, *((word, "") for word in tag.spellings)]
    return [*_SOURCES[terminal](context), *known] if terminal in _SOURCES else known


def _terms(named: Mapping[str, Named]) -> Iterator[Spelling]:
    for key, term in named.items():
        yield from ((word, key) for word in (*term.spellings, key, key.replace("_", " ")))


def _moves(context: CommandContext) -> Iterator[Spelling]:
    for key, words in move_spellings(context.pack).items():
        yield from ((word, key) for word in (*words, key, key.replace("_", " ")))


def _called(context: CommandContext, figures: Sequence[Figure]) -> Iterator[Spelling]:
    yield from ((figure.name, str(figure.id)) for figure in figures)
    yield from ((name, str(each.id)) for name, each in nicknames(context).items() if each in figures)


def _owners(context: CommandContext) -> Iterator[Spelling]:
    player = context.speaker.player if context.speaker else None
    return _called(context, [each for each in context.game.characters if context.is_gm or each.player == player])


def _ailments(context: CommandContext) -> Iterator[Spelling]:
    return ((word, key) for key, stat in context.pack.stats.items() for word in stat.debility.spellings)


def _options(context: CommandContext) -> Iterator[Spelling]:
    for move in context.pack.moves.values():
        for key, option in move.hold.items():
            yield from ((word, key) for word in (*option.name.values(), *option.aliases, key))


def _items(context: CommandContext) -> Iterator[Spelling]:
    carried = {item.name: item for character in context.game.characters for item in character.all(Item)}
    yield from ((name, name) for item in carried.values() for name in item_names(item, context.pack))
    endings = [(ending, name) for name in carried for ending in _endings(name)]
    uses = Counter(folded(word) for word in (*carried, *(ending for ending, _ in endings)))
    yield from ((ending, name) for ending, name in endings if uses[folded(ending)] == 1)


def _endings(name: str) -> list[str]:
    """rifle for "assault rifle", and 소총 for 돌격소총."""
    last = name.split()[-1]
    within = [] if last.isascii() else [last[start:] for start in range(1, len(last) - 1)]
    return [word for word in (last, *within) if word != name and word.isalpha()]


def _topics(context: CommandContext) -> Iterator[Spelling]:
    pack = context.pack
    yield from (*_terms(pack.moves), *_terms(pack.topics))
    yield from ((word, "classes") for word, _ in _terms(pack.classes))
    yield from ((word, "enemies") for word, _ in _terms(pack.enemies))


_SOURCES: dict[str, Callable[[CommandContext], Iterable[Spelling]]] = {
    # One name is several terminals, so that a rule can tell whom it means by where it stands.
    "FIGURE": lambda at: _called(at, at.game.figures),
    "ANOTHER": lambda at: _called(at, at.game.figures),
    "SOURCE": lambda at: _called(at, at.game.figures),
    "TARGET": lambda at: _called(at, at.game.figures),
    "CHARACTER": lambda at: _called(at, at.game.characters),
    "PARTNER": lambda at: _called(at, at.game.characters),
    "OWNER": _owners,
    "ALL_OWNERS": lambda at: by_terminal()["EVERYONE"] if at.is_gm else (),
    "ITEM": _items,
    "CLOCK": lambda at: ((clock.name, clock.name) for clock in at.game.clocks),
    "KIT_ITEM": lambda at: ((name, key) for key, item in at.pack.items.items() for name in item.spellings),
    "MOVE": _moves,
    "ANY_MOVE": lambda at: (*_moves(at), *_terms({key: move for key, move in at.pack.moves.items() if move.standing})),
    "HOLD_MOVE": lambda at: _terms({key: move for key, move in at.pack.moves.items() if move.hold}),
    "OPTION": _options,
    "STAT": lambda at: _terms(at.pack.stats),
    "OLD_STAT": lambda at: _terms(at.pack.stats),
    "AILMENT": _ailments,
    "DEBILITY": lambda at: (*_ailments(at), *_terms(at.pack.stats)),
    "STATUS": lambda at: _terms(at.pack.statuses),
    "RANGE": lambda at: _terms(at.pack.ranges),
    "MARK": lambda at: _terms(at.pack.marks),
    "CLASS": lambda at: _terms(at.pack.classes),
    "TOPIC": _topics,
    "COMMAND": lambda at: at.command_names,
}
NAMES = frozenset({"FIGURE", "ANOTHER", "SOURCE", "TARGET", "CHARACTER", "PARTNER", "OWNER", "ITEM", "CLOCK"})
"""The terminals whose words the table made up."""
