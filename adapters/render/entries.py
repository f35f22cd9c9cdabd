"""One log entry as one message."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from adapters.campaign.model import Player
from adapters.platform.views import Line, Span, Style
from adapters.render import assets, sheets, sums
from adapters.render.changes import change_lines
from adapters.render.voice import Voice, plain, yes_no
from engine import events as ev
from engine.pack.effects import Status
from engine.pack.model import Outcome
from engine.rules.perks import added_results, own_result
from engine.text import fill

_ICONS = {ev.MoveMade: "🎲", ev.DiceRolled: "🎲", ev.Hit: "💥", ev.Healed: "💚", ev.SessionEnded: "🏁"}
_ANY_CHANGE = "📝"
_OWN_ICONS = ("⏱", "⭐", "🎬")


def entry_lines(voice: Voice, entry: ev.Entry) -> list[Line]:
    """All but its prompts. The entry has been through `seen_by`."""
    events = entry.events
    lines = [line for place in range(len(events)) for line in _event_lines(voice, events, place)]
    icon = next((_ICONS[type(event)] for event in events if type(event) in _ICONS), _ANY_CHANGE)
    if entry.rewind and entry.rewind.result == entry.number:
        is_amended = bool(lines)
        icon = "✏️" if is_amended else "↩️"
        heading = voice.heading("amended" if is_amended else "undone")[0]
        roll, rest = lines[:2], lines[2:]
        if undone := entry.rewind.roll:
            roll = _move(voice, undone)[:1]
        lines = [(*heading, Span(" · "), *roll[0]), *roll[1:]] if is_amended or undone else [heading]
        lines += [*_taken_back(voice, entry), *rest]
    elif entry.rewind:
        lines = [*lines[:1], *_taken_back(voice, entry), *lines[1:]]
    lines += [line for event in events for line in _narration(voice, event)]
    if any(
        isinstance(each, ev.Replaced) and (each.trait, each.new) == ("status", Status.BRAIN_DEAD) for each in events
    ):
        lines += voice.aside("how-to-revive")
    if lines and entry.number:
        lines[0] = _numbered(lines[0], icon, entry.number)
    return lines


def _numbered(line: Line, icon: str, number: int) -> Line:
    """A line that opens with an icon of its own keeps that one."""
    first, *rest = line
    own, _, words = first.text.partition(" ")
    if icon == _ANY_CHANGE and own in _OWN_ICONS:
        icon, first = own, replace(first, text=words)
    return (Span(f"{icon} #{number} ", Style.STRONG), first, *rest)


def _secrets(entry: ev.Entry) -> list[ev.Event]:
    return [event for event in entry.all_events if event.audience is not None and not isinstance(event, ev.Left)]


def has_secrets(entry: ev.Entry) -> bool:
    """Whether the entry shows in the rooms, and has more in it than they see."""
    return any(not isinstance(event, ev.Prepared) for event in _secrets(entry))


def secret_lines(voice: Voice, entry: ev.Entry, player: Player) -> list[Line]:
    """What this player may see of an entry, and the room may not."""
    secrets = _secrets(entry.seen_by(player.id, is_gm=player.is_gm))
    lines = [
        line
        for place, secret in enumerate(secrets)
        for line in (
            _dice(voice, secret, secrets[:place])
            if isinstance(secret, ev.DiceRolled)
            else _event_lines(voice, [secret], 0)
        )
    ]
    if lines:
        lines[0] = (Span(f"🔒 #{entry.number} " if entry.number else "🔒 "), *lines[0])
    return lines


def _netted(changes: Sequence[ev.Change]) -> list[ev.Change]:
    """A gauge or a status that goes there and back is shown once, from where it began to where it ends."""
    net: dict[Hashable, ev.Change] = {}
    for place, change in enumerate(changes):
        if isinstance(change, ev.Adjusted):
            earlier = net.get(key := (change.who.id, change.gauge))
            by = change.by + (earlier.by if isinstance(earlier, ev.Adjusted) else 0)
            net[key] = ev.Adjusted(change.who, change.gauge, by, change.now)
        else:
            net[(change.who.id, change.trait) if isinstance(change, ev.Replaced) else place] = change
    return [change for change in net.values() if not isinstance(change, ev.Adjusted) or change.by]


def _is_redone(change: ev.Change, event: ev.Event) -> bool:
    match change, event:
        case ev.Gained(_, regained), ev.Lost(_, spent):
            return regained == spent
        case (ev.Adjusted(who, "hp"), ev.Hit(who=again)) | (ev.Replaced(who, "status"), ev.Replaced(again, "status")):
            return who == again
    return False


def _taken_back(voice: Voice, entry: ev.Entry) -> list[Line]:
    """A rewind's changes, but for those that the entry goes on to make again."""
    assert entry.rewind
    lines = [
        line
        for change in _netted(entry.rewind.changes)
        if not any(_is_redone(change, event) for event in entry.events)
        if not isinstance(change, ev.SceneChanged) or change.new
        for line in change_lines(voice, change)
    ]
    struck = [event.who for event in entry.events if isinstance(event, ev.Hit)]
    lines += [line for shown in entry.rewind.shown if shown.who not in struck for line in _shown(voice, shown)]
    return [tuple(replace(span, style=Style.SOFT) for span in line) for line in lines]


def _shown(voice: Voice, shown: ev.Shown) -> list[Line]:
    key = "returned" if shown.returned else "shown"
    return voice.lines(key, who=shown.who.name, health=sums.health(shown.condition))


def _event_lines(voice: Voice, events: Sequence[ev.Event], place: int) -> list[Line]:
    event, earlier = events[place], events[:place]
    match event:
        case ev.MoveMade():
            return _move(voice, event)
        case ev.Hit():
            is_first = not any(isinstance(each, ev.Report) for each in earlier)
            return [*(_hit_heading(event, events) if is_first else ()), *_hit(voice, event)]
        case ev.Shown():
            return _shown(voice, event)
        case ev.Healed(who, parts, regained, after):
            amount = sums.equation(sums.terms(voice, parts), max(0, ev.total(parts)))
            capped = regained is not None and regained < ev.total(parts)
            return voice.lines("healed", who=who.name, sum=amount, health=sums.health(after), capped=yes_no(capped))
        case ev.DiceRolled():
            return _dice(voice, event, earlier)
        case ev.Adjusted(who, "hp") if any(
            isinstance(each, ev.Hit | ev.Healed) and each.who == who for each in earlier
        ):
            return []
        case ev.EnemyRecalled(name, behaviour):
            return [plain(name, Style.STRONG), *sheets.behaviour(voice, behaviour)]
        case ev.Replaced(who, "status") if ev.Noted(ev.Note.DESTROYED, who.name) in earlier:
            return []
        case ev.Prepared(npc):
            return [*voice.lines("prepared", name=npc.name), *sheets.stat_block(voice, npc)]
        case ev.Noted() | ev.Chose() | ev.LevelWithinReach() | ev.SessionEnded():
            return _remark(voice, event)
    return change_lines(voice, event) if isinstance(event, ev.Change) else []


def _remark(voice: Voice, event: ev.Noted | ev.Chose | ev.LevelWithinReach | ev.SessionEnded) -> list[Line]:
    match event:
        case ev.Noted(ev.Note.SET_BY_HAND, who):
            return voice.heading("note-set_by_hand", who=who)
        case ev.Noted(note, who, details):
            return voice.lines(f"note-{note}", who=who, **voice.details(details))
        case ev.Chose(who, name):
            return voice.heading("chose", who=who, choice=voice.of(name))
        case ev.LevelWithinReach(who):
            return voice.lines("level-within-reach", who=who.name)
    return sheets.session_end(voice, event)


def _move(voice: Voice, made: ev.MoveMade) -> list[Line]:
    move = voice.move(made.attempt.move) + (f" ({made.weapon})" if made.weapon else "")
    lines = [plain(f"{made.who.name} · {move}" + (f" → {made.target.name}" if made.target else ""), Style.STRONG)]
    if made.outcome:
        worked = f"{sums.terms(voice, made.parts)} = {sums.number(ev.total(made.parts))} · "
        lines.append((Span(worked), Span(voice.text(f"outcome-{made.outcome}"), Style.STRONG)))
    return lines


def _hit_heading(first: ev.Hit, events: Sequence[ev.Event]) -> list[Line]:
    victims = dict.fromkeys(event.who.name for event in events if isinstance(event, ev.Hit) and event.who)
    sides = [first.blow.source.name if first.blow.source else "", ", ".join(victims)]
    return [plain(" → ".join(filter(None, sides)), Style.STRONG)] if any(sides) else []


def _hit(voice: Voice, hit: ev.Hit) -> list[Line]:
    if hit.who is None or hit.after is None:
        return voice.lines("damage-shown", sum=sums.damage(voice, hit))
    return voice.lines("damage", sum=sums.damage(voice, hit), who=hit.who.name, health=sums.health(hit.after))


def _dice(voice: Voice, rolled: ev.DiceRolled, earlier: Sequence[ev.Event]) -> list[Line]:
    """Rolls that follow each other under one label share a heading."""
    total = ev.total(rolled.parts)
    worked = [Span(f"{sums.terms(voice, rolled.parts)} = "), Span(sums.number(total), Style.STRONG)]
    if rolled.goal:
        verdict = voice.text("goal-met" if rolled.goal.holds(total) else "goal-missed")
        worked += [Span(f" ({sums.threshold(rolled.goal)}) · "), Span(verdict, Style.STRONG)]
    if earlier and isinstance(earlier[-1], ev.DiceRolled) and earlier[-1].label == rolled.label:
        return [tuple(worked)]
    return [plain(sheets.dotted(rolled.by, rolled.label), Style.STRONG), tuple(worked)]


def _narration(voice: Voice, event: ev.Event) -> list[Line]:
    """What hands the narration back to the table. It comes last, after the numbers."""
    if isinstance(event, ev.Chose):
        return [plain(voice.of(event.text))] if event.text else []
    if not isinstance(event, ev.MoveMade):
        return []
    result = own_result(voice.pack, event)
    names = {"who": event.who.name, "target": event.target.name if event.target else ""}
    hint = assets.tags(voice, event.hint) if event.hint else ""
    lines = voice.aside("weapon-hint", weapon=event.weapon or "", tags=hint) if hint else []
    if result and result.text:
        lines.append(plain(voice.of(fill(result.text, **names))))
    elif event.outcome is Outcome.MISS:
        lines += voice.lines("miss", who=event.who.name)
    for key, added in added_results(voice.pack, event):
        lines.append(plain(f"{voice.move(key)}: {voice.of(fill(added.text or added.rule, **names))}"))
    return lines
