"""The GM's stage: NPCs, scenes and clocks."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, repeat

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import ChanceToResolve
from engine.behaviour import Behaviour
from engine.commands import GRADES, AddNpc, Remove, SetClock, SetRange, StartScene
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_room, require_short
from engine.game import Clock, Figure, Game, Npc, copy_figure
from engine.ids import FigureId
from engine.pack import Pack
from engine.pack.model import Enemy
from engine.prompts import Prompt, Topic
from engine.rules import run
from engine.rules.gear import check_tags
from engine.rules.lapsing import end_situation
from engine.rules.sheets import require_free_name
from engine.tags import Tags
from engine.text import folded, in_language

_OUTLAST_A_SCENE = {
    Topic.CLASS, Topic.SCORES, Topic.ASSIGN, Topic.KIT, Topic.BOND_WITH, Topic.BOND_TEXT,
    Topic.LEVEL_UP, Topic.LEARN, Topic.CURE, Topic.QUESTIONS, Topic.PETITION, Topic.APPROVAL,
}  # fmt: skip


def _model(pack: Pack, like: str | None) -> Enemy | None:
    """The grades are the pack's weakest enemy, its middle one, and one of its toughest."""
    if like not in GRADES or not pack.enemies:
        return pack.enemies.get(like or "")
    ranked = sorted(pack.enemies.values(), key=lambda enemy: enemy.hp)
    place = (0, len(ranked) // 2, len(ranked) * 3 // 4)[GRADES.index(like)]
    return replace(ranked[place], tags=Tags(), instinct=None, moves=())


def _behaviour(enemy: Enemy, language: str) -> Behaviour:
    moves = tuple(in_language(move, language) for move in enemy.moves)
    return Behaviour(in_language(enemy.instinct or {}, language), moves)


def _check_behaviour(behaviour: Behaviour) -> None:
    require_room(len(behaviour.moves), limits.ENEMY_MOVES, "enemy_moves")
    require_short(behaviour.description, limits.DESCRIPTION_LENGTH)
    for words in (behaviour.instinct, behaviour.qualities, *behaviour.moves):
        require_short(words, limits.SENTENCE_LENGTH)


def _described(pack: Pack, game: Game, command: AddNpc, language: str) -> Npc:
    name = folded(command.name)
    known = [*game.prepared, *game.npcs]
    own = next(((e.max_hp, e.armor, e.damage, e.tags, e.behaviour) for e in known if folded(e.name) == name), None)
    stock = (enemy for enemy in pack.enemies.values() if name in map(folded, enemy.spellings))
    model = next(stock, None) or _model(pack, command.like)
    base = own or ((model.hp, model.armor, model.damage, model.tags, _behaviour(model, language)) if model else None)
    # A GM who gives hit points is describing their own NPC, whatever else goes by that name. It only
    # borrows a stock enemy's die, or it could never hit back.
    blank = (command.hp, 0, model.damage if model else None, Tags(), Behaviour())
    hp, armor, damage, tags, behaviour = blank if command.hp is not None or base is None else base
    if hp is None:
        raise Refused(RuleProblem.NPC_NEEDS_HP, name=command.name)
    npc = Npc(
        id=FigureId(0),
        name=command.name,
        hp=hp,
        max_hp=hp,
        armor=command.armor if command.armor is not None else max(armor, (command.tags or tags).armor),
        damage=command.damage or damage,
        tags=tags if command.tags is None else Tags() if command.tags == Tags() else tags.updated(command.tags),
        behaviour=command.behaviour or behaviour,
    )
    require_short(npc.name, limits.NAME_LENGTH)
    require_between(npc.hp, 1, limits.NUMBER)
    require_between(npc.armor, 0, limits.NUMBER)
    check(npc.damage or "0")
    check_tags(npc.tags)
    _check_behaviour(command.behaviour or Behaviour())
    return npc


def _numbered(draft: Draft, name: str) -> Iterator[str]:
    stem = f"{name}-" if name[-1].isdigit() else name
    first = 2 if draft.game.named(name) else 1
    return (f"{stem}{number}" for number in count(first) if not draft.game.named(f"{stem}{number}"))


@run.register
def add_npc(command: AddNpc, draft: Draft) -> None:
    npc = _described(draft.pack, draft.game, command, draft.actor.language)
    if command.prepare:
        draft.emit(ev.Prepared(npc, audience=ev.GMS))
        require_room(len(draft.game.prepared), limits.NPCS, "npcs")
        return
    require_between(command.count, 1, limits.NPCS)
    require_room(len(draft.game.npcs) + command.count, limits.NPCS, "npcs")
    namesake = draft.game.named(npc.name)
    if command.count > 1 or (isinstance(namesake, Npc) and (command.hp is None or not namesake.hp)):
        names = list(islice(_numbered(draft, npc.name), command.count))
    else:
        require_free_name(draft, npc.name)
        names = [npc.name]
    draft.note(ev.Note.APPEARED, ", ".join(names))
    looks = command.looks * len(names) if len(command.looks) == 1 else command.looks
    for name, words in zip(names, chain(looks, repeat("")), strict=False):
        require_short(words, limits.SENTENCE_LENGTH)
        draft.emit(ev.Entered(replace(npc, id=draft.figure_id(), name=name, looks=words), audience=ev.GMS))


@run.register
def set_range(command: SetRange, draft: Draft) -> None:
    for figure in map(draft.game.figure, command.who):
        if not isinstance(figure, Npc):
            raise Refused(RuleProblem.NOT_AN_NPC, name=figure.name)
        if figure.range == command.range:
            draft.note(ev.Note.UNCHANGED, figure.name)
        draft.replace(figure, "range", command.range)


def _send_off(draft: Draft, figures: Iterable[Figure]) -> None:
    leaving = {figure.id: copy_figure(figure) for figure in figures}
    if leaving:
        draft.begin_result()
        draft.note(ev.Note.DEPARTED, ", ".join(figure.name for figure in leaving.values()))
    for figure in leaving.values():
        draft.emit(ev.Left(figure, audience=ev.GMS))
    draft.close_prompts(lambda prompt: prompt.about in leaving)


@run.register
def remove(command: Remove, draft: Draft) -> None:
    _send_off(draft, map(draft.game.figure, command.who))


@run.register
def start_scene(command: StartScene, draft: Draft) -> None:
    def stale(prompt: Prompt) -> bool:
        return prompt.topic not in _OUTLAST_A_SCENE and prompt.details.get("move") != draft.pack.rolling.death_move

    require_short(command.title, limits.SENTENCE_LENGTH)
    draft.emit(ev.SceneChanged(draft.game.scene, command.title))
    _send_off(draft, draft.game.npcs)
    draft.close_prompts(stale)
    end_situation(draft)
    for character in draft.game.characters:
        draft.lose(character, character.all(ChanceToResolve), quietly=True)


@run.register
def set_clock(command: SetClock, draft: Draft) -> None:
    old = draft.game.clock(command.name)
    require_short(command.name, limits.NAME_LENGTH)
    if old is None and not command.size:
        raise Refused(RuleProblem.NO_SUCH_CLOCK, name=command.name)
    start = old or Clock(command.name, 0, 0)
    size = start.size if command.size is None else command.size
    require_between(size, 0, limits.CLOCK_SIZE)
    draft.begin_result()
    filled = min(size, max(0, start.filled + command.ticks))
    draft.emit(ev.ClockChanged(old, Clock(start.name, filled, size) if size else None))
    require_room(len(draft.game.clocks), limits.CLOCKS, "clocks")
