"""The flaws of a rule pack, and how a written move was understood."""

from collections.abc import Iterator, Sequence

from adapters.platform.views import Line, Span, Style
from adapters.render import guides
from adapters.render.assets import added
from adapters.render.catalogue import Catalogue
from adapters.render.voice import Voice, plain, signed, yes_no
from engine.pack import effects as fx
from engine.pack.flaws import Flaw, PackProblem


def cause(catalogue: Catalogue, flaw: Flaw) -> str:
    key = f"misplaced-{flaw.details['why']}" if flaw.problem is PackProblem.MISPLACED else f"defect-{flaw.problem}"
    return catalogue.text(key, known=flaw.suggestion, **flaw.details)


def placed_cause(catalogue: Catalogue, flaw: Flaw) -> str:
    return ": ".join(filter(None, (flaw.place, cause(catalogue, flaw))))


def understanding(voice: Voice, key: str) -> list[Line]:
    """Its page of the rules, then what the bot will carry out itself, and the words that fire it."""
    move = voice.pack.moves[key]
    done: list[Line] = [
        (Span(f"⚙ {tier}", Style.STRONG), Span(_effects(voice, result.effects)))
        for outcome, tier in guides.tiers(voice).items()
        if (result := move.result(outcome)) and result.effects
    ]
    done += [plain(f"⚙ {_option(voice, option)}") for option in move.hold.values() if option.effects]
    phrases = ", ".join(f"“{phrase}”" for phrase in move.examples)
    return [
        *guides.rules(voice, key),
        *voice.heading("move-carried-out", any=yes_no(done)),
        *done,
        *voice.lines("move-fires", phrases=phrases, any=yes_no(phrases)),
    ]


def _option(voice: Voice, option: fx.Option) -> str:
    return " → ".join(filter(None, (voice.of(option.name), _effects(voice, option.effects))))


def _effects(voice: Voice, effects: Sequence[fx.Effect]) -> str:
    return ", ".join(voice.text(f"effect-{each.__struct_config__.tag}", **dict(_gaps(voice, each))) for each in effects)


def _gaps(voice: Voice, effect: fx.Effect) -> Iterator[tuple[str, str]]:
    match effect:
        case fx.DealDamage():
            yield "amount", effect.amount or added(effect.extra or "0")
            yield "of", "level" if effect.by_level else "amount" if effect.amount else "more" if effect.extra else "own"
        case fx.SufferDamage():
            yield "amount", effect.amount or ""
            yield "of", "through" if effect.ignores_armor else "amount" if effect.amount else "enemy"
        case fx.GainHold(amount):
            yield "amount", str(amount)
        case fx.GiveForward(amount, to):
            yield from (("amount", signed(amount)), ("to", to))
        case fx.RegainHp():
            yield from (("amount", effect.amount or f"{effect.percent}%"), ("to", effect.to))
        case fx.SufferDebility(stat):
            yield "name", voice.debility(stat)
        case fx.SetStatus(status):
            yield "name", voice.name(voice.pack.statuses, status)
        case fx.TickClock():
            yield "name", voice.of(effect.name)
        case fx.Choose(options, by, picks):
            listed = " / ".join(_option(voice, option) for option in options.values())
            yield from (("options", listed), ("by", by), ("picks", str(picks)))
