"""Help and the pages of the rules."""

from collections.abc import Iterable, Mapping, Sequence

from adapters.platform.views import Line, Span, Style, fold_if_long
from adapters.render import assets
from adapters.render.catalogue import catalogue
from adapters.render.examples import fitted
from adapters.render.voice import Voice, plain
from engine.pack.model import Move, Outcome


def command_names(command: str, language: str) -> list[str]:
    """The ways to type a command in a language. Help shows the first."""
    return catalogue(language).text(f"names-{command}").split(", ")


def menu(commands: Iterable[str], language: str) -> list[tuple[str, str]]:
    """Each command and what it does, for a platform's command menu."""
    return [(command, catalogue(language).text(f"summary-{command}")) for command in commands]


def _typed(voice: Voice, command: str) -> Span:
    return Span(voice.traits.command_prefix + command_names(command, voice.language)[0], Style.CODE)


def private_welcome(voice: Voice) -> list[Line]:
    link = voice.traits.group_link
    return [*voice.lines("welcome-private"), *(voice.lines("telegram-add-to-group", link=link) if link else ())]


def command_help(voice: Voice, command: str) -> list[Line]:
    heading = (_typed(voice, command), Span(f" — {voice.text(f'summary-{command}')}", Style.STRONG))
    return fold_if_long([heading, *fitted(voice, f"usage-{command}")])


def overview(voice: Voice, role: str, groups: Mapping[str, Sequence[str]]) -> list[Line]:
    """What someone in this role should do first, and then the commands of each group."""
    lines = voice.lines("help-more")
    for group, commands in groups.items():
        typed = (span for command in commands for span in (Span(" "), _typed(voice, command)))
        lines.append((Span(voice.text(f"help-group-{group}"), Style.STRONG), *typed))
    return [*voice.lines(f"help-for-{role}"), *fold_if_long(lines)]


def tiers(voice: Voice) -> dict[Outcome | None, str]:
    rolled: dict[Outcome | None, str] = {outcome: f"{span} " for outcome, span in voice.pack.rolling.spans.items()}
    return rolled | {None: ""}


def _rolled_with(voice: Voice, move: Move) -> str:
    if move.always or move.standing:
        return ""
    added = "/".join(voice.short(stat) for stat in move.stats) or (voice.text("part-bonds") if move.adds_bonds else "")
    return voice.pack.dice_of(move) + (f" +{added}" if added else "")


def price(voice: Voice, move: Move) -> str:
    prices = {"tech": move.tech_points, "tactical": move.tactical_points}
    return ", ".join(voice.text(f"price-{kind}", points=points) for kind, points in prices.items() if points)


def access(voice: Voice, move: Move) -> str:
    """Who has a move, in a few words."""
    classes = ", ".join(voice.name(voice.pack.classes, each) for each in move.classes)
    terms = (
        classes and voice.text("access-classes", classes=classes),
        voice.text("access-level", level=move.level) if move.level > 1 else "",
        move.requires and voice.text("access-requires", move=voice.move(move.requires)),
        move.replaces and voice.text("access-replaces", move=voice.move(move.replaces)),
        price(voice, move) or (voice.text("access-picked" if classes else "access-given") if move.learned else ""),
    )
    return " · ".join(filter(None, terms))


def _named(voice: Voice, key: str, moves: Iterable[Move]) -> list[Line]:
    names = ", ".join(voice.of(move.name) for move in moves)
    return voice.lines(key, names=names) if names else []


def _move_page(voice: Voice, move: Move) -> list[Line]:
    lines = [
        plain(f"{voice.of(move.name)} {_rolled_with(voice, move)}".strip(), Style.STRONG),
        *(plain(words, Style.SOFT) for words in [access(voice, move)] if words),
        *map(plain, voice.of(move.trigger).splitlines()),
    ]
    for mark, stat in (move.attack.stat_by_mark if move.attack else {}).items():
        lines += voice.lines("rules-stat-by-mark", mark=voice.name(voice.pack.marks, mark), stat=voice.short(stat))
    if move.best:
        lines.append((Span(f"{move.best.least}+ ", Style.STRONG), Span(voice.of(move.best.rule))))
    for outcome, tier in tiers(voice).items():
        if result := move.result(outcome):
            lines.append((Span(tier, Style.STRONG), Span(voice.of(result.rule))))
        elif outcome is Outcome.MISS and move.strong:
            lines.append((Span(tier, Style.STRONG), Span(voice.text("rules-miss", xp=voice.pack.rolling.miss_xp))))
    for option in move.hold.values():
        lines.append(plain(f"• {voice.of(option.name)}" + (f": {voice.of(option.rule)}" if option.rule else "")))
    return [*lines, *map(plain, voice.of(move.note or {}).splitlines()), *_sources(voice, move.sources)]


def _sources(voice: Voice, sources: Iterable[str]) -> list[Line]:
    named = ", ".join(voice.text(f"source-{source}") for source in dict.fromkeys(sources))
    return voice.aside("rules-sources", sources=named) if named else []


def _classes_page(voice: Voice) -> list[Line]:
    pack, lines = voice.pack, []
    for key, trade in pack.classes.items():
        lines += voice.heading("rules-class", name=voice.of(trade.name), base=trade.base_hp, damage=trade.damage)
        lines += [
            plain("• " + ", ".join(voice.of(pack.items[item].name) for item in kit)) for kit in trade.kits.values()
        ]
        moves = [move for move in pack.moves.values() if key in move.classes]
        lines += _named(voice, "rules-class-moves", (move for move in moves if not move.must_be_learned))
        lines += _named(voice, "rules-class-picks", (move for move in moves if move.must_be_learned))
    return lines


def _enemies_page(voice: Voice) -> list[Line]:
    return [
        voice.lines(
            "rules-enemy",
            name=assets.with_tags(voice, voice.of(enemy.name), enemy.tags),
            hp=enemy.hp,
            armor=enemy.armor,
            damage=enemy.damage,
        )[0]
        for enemy in voice.pack.enemies.values()
    ]


def _prices_page(voice: Voice) -> list[Line]:
    lines = [
        plain(f"• {assets.with_tags(voice, voice.of(item.name), item.tags)} · {assets.money(voice, item.price)}")
        for item in voice.pack.items.values()
        if item.price is not None
    ]
    return [*lines, *_sources(voice, ["house"])] if lines else voice.lines("rules-none")


def rules(voice: Voice, topic: str | None) -> list[Line]:
    return fold_if_long(_rules_page(voice, topic))


def _rules_page(voice: Voice, topic: str | None) -> list[Line]:
    pack = voice.pack
    if topic in pack.moves:
        return _move_page(voice, pack.moves[topic])
    if topic in pack.topics:
        page = pack.topics[topic]
        return [plain(voice.of(page.name), Style.STRONG), *map(plain, voice.of(page.text).splitlines())]
    if topic == "prices":
        return _prices_page(voice)
    if topic:
        listing = _classes_page(voice) if topic == "classes" else _enemies_page(voice)
        sources = [source for each in getattr(pack, topic).values() for source in each.sources]
        return [*listing, *_sources(voice, sources)] or voice.lines("rules-none")
    moves = ", ".join(voice.of(move.name) for move in pack.moves.values() if not (move.classes or move.is_for_sale))
    topics = ", ".join(voice.of(each.name) for each in pack.topics.values())
    return [
        plain(voice.of(pack.name), Style.STRONG),
        *voice.lines("rules", moves=moves, topics=topics),
        *_named(voice, "rules-for-sale", (move for move in pack.moves.values() if move.is_for_sale)),
        plain(voice.of(pack.credit), Style.SOFT),
    ]
