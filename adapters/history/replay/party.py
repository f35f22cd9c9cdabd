"""The party at the end of the replay: sheets, trends and bonds. Only characters are here, never an NPC."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from adapters.history.replay import charts
from adapters.history.replay.blocks import Palette
from adapters.render import assets
from adapters.render.sheets import dotted, status
from adapters.render.voice import Voice, signed
from engine import events as ev
from engine.assets import Bond, Bonus, Debility, Debt, Hold, Item, Ref
from engine.game import Character, Game
from engine.ids import FigureId
from engine.pack.model import Outcome
from engine.rules.perks import total_armor

_TimedEvents = list[tuple[float, ev.Event]]
"""What happened to one character, each at its time from 0 to 1."""
_LEAST_LUCK_SHOWN = 5
"""A chart reaches at least this far each way, so that one fair roll does not look like a streak."""


@dataclass(frozen=True, slots=True)
class Trend:
    title: str
    summary: str
    chart: charts.StepChart


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    colour: int
    about: str
    vitals: str
    scores: list[tuple[str, str, str]]
    """Each stat's name, score and modifier."""
    holdings: dict[str, list[str]]
    trends: list[Trend]
    outcomes: str
    description: dict[str, str]
    """Looks, drive and cyberbody, by their titles."""
    portrait: str
    """The address of a picture. It is only linked to, since a replay fetches nothing."""


@dataclass(frozen=True, slots=True)
class BondRow:
    holder: charts.Person
    other: charts.Person
    text: str


def sheets(voice: Voice, palette: Palette, game: Game, standing: Sequence[ev.Entry]) -> list[Sheet]:
    """The entries have been through `seen_by`."""
    by_figure: defaultdict[FigureId | None, _TimedEvents] = defaultdict(list)
    played = [entry for entry in standing if entry.number]
    for place, entry in enumerate(played, 1):
        for event in entry.events:
            by_figure[ev.subject_of(event)].append((place / (len(played) + 1), event))
    return [_sheet(voice, palette, character, by_figure[character.id]) for character in game.characters]


def _sheet(voice: Voice, palette: Palette, character: Character, events: _TimedEvents) -> Sheet:
    pack = voice.pack
    about = (
        voice.name(pack.classes, character.character_class),
        voice.text("replay-level", level=character.level, xp=character.xp),
        status(voice, character),
    )
    held = [asset for asset in character.assets if not isinstance(asset, Hold) or asset.amount]
    holdings = {
        voice.text(f"sheet-{kind.__struct_config__.tag}"): described
        for kind in (Debility, Bonus, Hold, Item, Debt)
        if (described := [assets.describe(voice, asset) for asset in held if isinstance(asset, kind)])
    }
    aspects = {"looks": character.looks, "drive": character.drive, "cyberbody": character.cyberbody}
    hp = f"{character.hp}/{character.max_hp}"
    rolls = [(time, event) for time, event in events if isinstance(event, ev.MoveMade) and event.outcome]
    outcomes = Counter(roll.outcome for _, roll in rolls)
    return Sheet(
        name=character.name,
        colour=palette.of_player(character.player),
        about=dotted(*about),
        vitals=voice.text(
            "sheet-vitals", hp=hp, armor=str(total_armor(pack, character)), damage=character.damage or ""
        ),
        scores=[
            (voice.short(stat), str(score), signed(pack.scores.modifier(score)))
            if pack.scores.modifiers
            else (voice.short(stat), signed(score), "")
            for stat, score in character.scores.items()
        ],
        holdings=holdings,
        trends=[_health(voice, character, events), *([_luck(voice, rolls)] if rolls else [])],
        outcomes=" · ".join(f"{voice.text(f'outcome-{each}')} {outcomes[each]}" for each in Outcome) if rolls else "",
        description={voice.text(f"aspect-{aspect}"): text for aspect, text in aspects.items() if text},
        portrait=character.portrait if character.portrait.startswith(("https://", "http://")) else "",
    )


def _health(voice: Voice, character: Character, events: _TimedEvents) -> Trend:
    changes = [(time, event) for time, event in events if isinstance(event, ev.Adjusted) and event.gauge == "hp"]
    first = changes[0][1].now - changes[0][1].by if changes else character.hp
    points = [(0.0, first), *((time, change.now) for time, change in changes), (1.0, character.hp)]
    values = [hp for _, hp in points]
    return Trend(
        voice.text("gauge-hp"),
        voice.text("replay-health", least=min(values), now=character.hp),
        charts.steps(points, 0, max(character.max_hp, *values)),
    )


def _luck(voice: Voice, rolls: Sequence[tuple[float, ev.MoveMade]]) -> Trend:
    """How far the dice of a character's moves have run above or below the average, bonuses aside."""
    thrown = [[part for part in roll.parts if part.basis is ev.Basis.ROLL and part.dice] for _, roll in rolls]
    got = [sum(-die.face if part.minus else die.face for part in parts for die in part.dice) for parts in thrown]
    fair = [sum(map(_average, parts)) for parts in thrown]
    running = list(accumulate(value - due for value, due in zip(got, fair, strict=True)))
    reach = max(_LEAST_LUCK_SHOWN, *map(abs, running))
    return Trend(
        voice.text("replay-luck"),
        voice.text("replay-luck-summary", average=f"{fmean(got):.1f}", fair=f"{fmean(fair):.1f}"),
        charts.steps([(0, 0), *zip((time for time, _ in rolls), running, strict=True)], -reach, reach),
    )


def _average(part: ev.Part) -> float:
    return sum(die.sides + 1 for die in part.dice) / (-2 if part.minus else 2)


def bond_rows(palette: Palette, game: Game) -> list[BondRow]:
    bonds = [(character.ref, bond) for character in game.characters for bond in character.all(Bond)]
    names = {bond.other.id: bond.other.name for _, bond in bonds} | {each.id: each.name for each in game.characters}

    def person(ref: Ref) -> charts.Person:
        return charts.Person(ref.id, names[ref.id], palette.of_figure(ref.id))

    return [BondRow(person(holder), person(bond.other), bond.text) for holder, bond in bonds]
