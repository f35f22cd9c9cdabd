"""XP, levels and techs."""

from engine import events as ev
from engine import limits
from engine.assets import Bonus, Until
from engine.commands import AwardXp, GrantTech, LevelUp
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Character
from engine.pack import Pack
from engine.prompts import Topic
from engine.rules import run
from engine.rules.bonuses import check_boost
from engine.rules.choices import stat_choice
from engine.rules.learning import learnable, offer_moves_to_learn
from engine.rules.vitals import resize


def level_cost(pack: Pack, level: int) -> int:
    """The XP that it takes to leave this level."""
    return level + pack.growth.level_cost


def lifetime_xp(pack: Pack, character: Character) -> int:
    return character.xp + sum(level_cost(pack, level) for level in range(1, character.level))


def earn_xp(draft: Draft, character: Character, amount: int) -> None:
    before = character.xp
    draft.adjust(character, "xp", max(amount, -before))
    if before < level_cost(draft.pack, character.level) <= character.xp:
        draft.emit(ev.LevelWithinReach(character.ref))


def set_score(draft: Draft, character: Character, stat: str, score: int) -> None:
    require_between(score, draft.pack.scores.least, draft.pack.scores.most)
    if by := score - character.scores[stat]:
        draft.emit(ev.ScoreChanged(character.ref, stat, by, score))
        if stat == draft.pack.body.hp_stat:
            resize(draft, character, by)


@run.register
def award_xp(command: AwardXp, draft: Draft) -> None:
    require_between(command.amount, -limits.NUMBER, limits.NUMBER)
    draft.begin_result()
    for who in command.who:
        character = draft.game.character(who)
        if not max(command.amount, -character.xp):
            draft.note(ev.Note.UNCHANGED, character.name)
        earn_xp(draft, character, command.amount)


@run.register
def level_up(command: LevelUp, draft: Draft) -> None:
    character, pack = draft.game.character(command.who), draft.pack
    cost = level_cost(pack, character.level)
    if character.xp < cost:
        raise Refused(RuleProblem.NOT_ENOUGH_XP, name=character.name, xp=character.xp, cost=cost)
    draft.close_prompts(lambda prompt: prompt.topic is Topic.LEVEL_UP and prompt.about == character.id)
    raisable = [stat for stat, score in character.scores.items() if score < pack.scores.most]
    if command.stat and command.stat not in raisable:
        raise Refused(RuleProblem.SCORE_AT_MOST, stat=pack.stats[command.stat].name, most=pack.scores.most)
    if command.stat is None and raisable:
        choices = (stat_choice(pack, stat, LevelUp(character.id, stat)) for stat in raisable)
        draft.ask_player(character.id, Topic.LEVEL_UP, choices)
        return
    draft.begin_result()
    draft.note(ev.Note.LEVELLED_UP, character.name)
    draft.adjust(character, "level", 1)
    draft.adjust(character, "xp", -cost)
    if command.stat:
        set_score(draft, character, command.stat, character.scores[command.stat] + 1)
    draft.adjust(character, "tech_points", pack.growth.tech_points)
    if character.level % pack.growth.tactical_every == 0:
        draft.adjust(character, "tactical_points", pack.growth.tactical_points)
    offer_moves_to_learn(draft, character, [key for key in learnable(pack, character) if pack.moves[key].classes])


@run.register
def grant_tech(command: GrantTech, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_short(command.name, limits.NAME_LENGTH)
    require_between(command.cost, 0, limits.NUMBER)
    check_boost(command.boost)
    gauge: ev.Gauge = "tactical_points" if command.tactical else "tech_points"
    if (points := getattr(character, gauge)) < command.cost:
        raise Refused(RuleProblem.NOT_ENOUGH_POINTS, name=character.name, points=points, cost=command.cost)
    draft.begin_result()
    draft.gain(character, Bonus(draft.asset_id(), command.boost, Until(), tech=command.name))
    draft.adjust(character, gauge, -command.cost)
