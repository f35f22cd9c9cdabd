"""The flaws of a rule pack, and how a written move was understood."""

from collections.abc import Iterator
from dataclasses import dataclass

from adapters.platform.views import Line, Span, Style
from adapters.render import guides
from adapters.render.assets import added
from adapters.render.catalogue import Catalogue
from adapters.render.voice import Voice, plain, signed, yes_no
from engine.dice import Formula
from engine.pack import Pack
from engine.pack.changing import PackSwap
from engine.pack.effects import Effects, Option, Status
from engine.pack.flaws import BadPack, Flaw, PackProblem
from engine.pack.model import Perk
from engine.text import Text

_FLAWS_SHOWN = 10


def cause(catalogue: Catalogue, flaw: Flaw) -> str:
    key = f"misplaced-{flaw.details['why']}" if flaw.problem is PackProblem.MISPLACED else f"defect-{flaw.problem}"
    return catalogue.text(key, known=flaw.suggestion, **flaw.details)


def placed_cause(catalogue: Catalogue, flaw: Flaw) -> str:
    return ": ".join(filter(None, (flaw.place, cause(catalogue, flaw))))


def flaw_lines(voice: Voice, bad: BadPack) -> list[Line]:
    lines = voice.lines("pack-flawed", count=len(bad.flaws))
    for flaw in bad.flaws[:_FLAWS_SHOWN]:
        lines += voice.lines("pack-flaw", line=flaw.line, cause=placed_cause(voice.catalogue, flaw))
    return lines + (voice.aside("pack-more-flaws") if len(bad.flaws) > _FLAWS_SHOWN else [])


def differences(voice: Voice, old: Pack, new: Pack) -> list[Line]:
    """The moves that a new pack adds, changes and takes away."""
    moves = {
        "added": [move for key, move in new.moves.items() if key not in old.moves],
        "changed": [move for key, move in new.moves.items() if old.moves.get(key, move) != move],
        "gone": [old.moves[key] for key in PackSwap(old, new).lost_moves],
    }
    named = {kind: ", ".join(voice.of(move.name) for move in each) for kind, each in moves.items() if each}
    return [line for kind, names in named.items() for line in voice.lines(f"pack-{kind}", names=names)]


def understanding(voice: Voice, key: str) -> list[Line]:
    """Its page of the rules, then what the bot will carry out itself, and the words that fire it."""
    move, wording = voice.pack.moves[key], _Wording(voice)
    done: list[Line] = [plain(f"⚙ {words}") for perk in move.perks for words in wording.perk(perk)]
    if move.best and move.best.effects:
        done.append((Span(f"⚙ {move.best.least}+ ", Style.STRONG), Span(wording.effects(move.best.effects))))
    done += [
        (Span(f"⚙ {tier}", Style.STRONG), Span(wording.effects(result.effects)))
        for outcome, tier in guides.tiers(voice).items()
        if (result := move.result(outcome)) and result.effects
    ]
    done += [plain(f"⚙ {wording.option(option)}") for option in move.hold.values() if option.effects]
    phrases = ", ".join(f"“{phrase}”" for phrase in move.examples)
    return [
        *guides.rules(voice, key),
        *voice.heading("move-carried-out", any=yes_no(done)),
        *done,
        *(voice.heading("move-read-out") if done and move.read_out else ()),
        *(plain(f"💬 {clause}") for clause in move.read_out if done),
        *([] if move.standing else voice.lines("move-fires", phrases=phrases, any=yes_no(phrases))),
    ]


@dataclass(frozen=True, slots=True)
class _Wording:
    """An `EffectWording` in one room's voice."""

    voice: Voice

    def effects(self, effects: Effects) -> str:
        return ", ".join(
            self.voice.text(f"effect-{each.__struct_config__.tag}", **each.describe(self)) for each in effects
        )

    def perk(self, perk: Perk) -> Iterator[str]:
        voice, moves = self.voice, ", ".join(map(self.voice.move, perk.moves))
        on = f"{moves}: " if moves else ""
        if perk.bonus:
            yield on + voice.text("perk-bonus", amount=signed(perk.bonus))
        if perk.damage:
            yield on + voice.text("perk-damage", amount=added(perk.damage))
        if perk.armor:
            yield voice.text("perk-armor", amount=signed(perk.armor))
        if perk.stat:
            yield on + voice.text("perk-stat", stat=voice.short(perk.stat), use=perk.use)
        if perk.result:
            totals = {
                (True, True): f" {perk.least}–{perk.most}",
                (True, False): f" {perk.least}+",
                (False, True): f" {perk.most}−",
            }
            span = totals.get((perk.least is not None, perk.most is not None), "")
            yield f"{moves}{span}: {self.effects(perk.result.effects) or voice.text('perk-reminder')}"

    def move(self, move: str | None) -> str:
        return self.voice.move(move)

    def option(self, option: Option) -> str:
        return " → ".join(filter(None, (self.text(option.name), self.effects(option.effects))))

    def text(self, text: Text) -> str:
        return self.voice.of(text)

    def signed(self, number: int) -> str:
        return signed(number)

    def added(self, formula: Formula) -> str:
        return added(formula)

    def debility(self, stat: str) -> str:
        return self.voice.debility(stat)

    def status(self, status: Status) -> str:
        return self.voice.name(self.voice.pack.statuses, status)
