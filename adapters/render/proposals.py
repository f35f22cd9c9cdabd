"""What the bot offers to do on a GM's words, each in a few words that name whom it concerns."""

from collections.abc import Iterable, Mapping

from adapters.platform.views import Line
from adapters.render import assets
from adapters.render.voice import Voice, plain, signed, yes_no
from engine import commands as c
from engine.assets import Bonus
from engine.ids import AssetId, FigureId
from engine.prompts import Choice, Prompt
from engine.rules.proposals import commands_in, name_key
from engine.tags import Tags


def proposal_lines(voice: Voice, prompt: Prompt) -> list[Line]:
    summaries = [_Summaries(voice, prompt.details).of(command) for command in commands_in(prompt.choices[0])]
    if len(summaries) == 1:
        return voice.lines("prompt-proposal", what=summaries[0])
    return [*voice.lines("prompt-proposals"), *(plain(f"• {summary}") for summary in summaries)]


def approval_lines(voice: Voice, prompt: Prompt) -> list[Line]:
    (command,) = commands_in(prompt.choices[0])
    return voice.lines("prompt-approval", what=_Summaries(voice, prompt.details).of(command))


def alternative_label(voice: Voice, prompt: Prompt, choice: Choice) -> str:
    assert choice.command is not None
    return _Summaries(voice, prompt.details).of(choice.command)


def modifier_words(voice: Voice, modifiers: Iterable[c.Modifier]) -> str:
    """Each with a space before it."""
    words = (assets.added(each.amount) if each.amount else voice.text(f"edge-{each.edge}") for each in modifiers)
    return "".join(f" {each}" for each in words)


class _Summaries:
    def __init__(self, voice: Voice, details: Mapping[str, str]) -> None:
        self._voice, self._details = voice, details

    def of(self, command: c.Command) -> str:
        if isinstance(command, c.Together):
            return "; ".join(map(self.of, command.commands))
        who = getattr(command, "who", ())
        names = self._names(who if isinstance(who, tuple) else (who,))
        return self._voice.text(f"proposed-{command.__struct_config__.tag}", who=names, **self._arguments(command))

    def _names(self, figures: Iterable[FigureId]) -> str:
        return ", ".join(self._details.get(name_key(figure), "?") for figure in figures)

    def _arguments(self, command: c.Command) -> dict[str, str]:
        voice = self._voice
        match command:
            case c.Damage():
                return {"amount": self._damage(command)}
            case c.Heal(amount=amount):
                return {"amount": amount}
            case c.Call(attempt=attempt):
                stat = f" +{voice.short(attempt.stat)}" if attempt.stat else ""
                return {"move": voice.move(attempt.move) + stat + modifier_words(voice, attempt.modifiers)}
            case c.Debilitate(stat=stat) | c.Cure(stat=stat):
                return {"debility": voice.debility(stat), "named": yes_no(stat)}
            case c.GrantBonus(boost=boost, until=until):
                return {"bonus": assets.describe(voice, Bonus(AssetId(0), boost, until))}
            case c.AwardXp(amount=xp):
                return {"amount": signed(xp)}
        return self._gear_arguments(command) or self._stage_arguments(command)

    def _gear_arguments(self, command: c.Command) -> dict[str, str]:
        voice = self._voice
        match command:
            case c.AddItem(name=name, tags=tags):
                return {"item": assets.with_tags(voice, name, tags)}
            case c.TakeItem(name=name, tags=tags, count=count, price=price):
                item = assets.with_tags(voice, assets.counted(name, count), tags)
                return {"item": item, "price": assets.money(voice, price), "bought": yes_no(price)}
            case c.ChangeMoney(by=by):
                return {"money": ("+" if by > 0 else "") + assets.money(voice, by)}
        return {}

    def _stage_arguments(self, command: c.Command) -> dict[str, str]:
        voice = self._voice
        match command:
            case c.AddNpc(name=name, count=count, like=like):
                is_graded = like in c.GRADES and command.hp is None
                grade = voice.text(f"choice-{like}") if is_graded else voice.name(voice.pack.enemies, like)
                counted = name if count == 1 else f"{name} ×{count}"
                return {"name": f"{counted} ({grade})" if grade and grade != name else counted}
            case c.ForceStatus(status=status):
                return {"status": voice.name(voice.pack.statuses, status)}
            case c.SetClock(name=name, size=size, ticks=ticks):
                return {"name": name, "change": ("○" * (size or 0) + (f" {signed(ticks)}" if ticks else "")).strip()}
            case c.StartScene(title=title):
                return {"title": title, "titled": yes_no(title)}
        return {}

    def _damage(self, damage: c.Damage) -> str:
        voice = self._voice
        source = self._names([damage.source]) if damage.source else ""
        traits = assets.tags(voice, Tags(piercing=damage.piercing, ignores_armor=damage.ignores_armor))
        amount = " ".join(filter(None, (source and f"({source})", damage.amount)))
        return f"{amount} ({traits})" if traits else amount
