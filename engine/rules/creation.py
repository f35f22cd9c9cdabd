"""Making a character: in one command, or led by prompts through class, scores, kit and first bond."""

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Bond
from engine.commands import Build, Join, OfferBonds, TakeKit, WriteBond
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_room
from engine.game import Character
from engine.ids import PlayerId
from engine.pack import Pack
from engine.prompts import BEFORE_THE_SHEET, Choice, Topic
from engine.rules import run
from engine.rules.choices import SKIP, figure_choice, stat_choice
from engine.rules.gear import put_on_sheet
from engine.rules.sheets import require_free_name
from engine.rules.vitals import BEYOND_HELP
from engine.text import Text, fill, in_language, verbatim

NO_CLASS, SUGGESTED, BY_HAND = "no_class", "suggested", "by_hand"


def _has_own(draft: Draft, player: PlayerId) -> Character | None:
    present = draft.game.played_by(player)
    return present if present and present.status not in BEYOND_HELP and not present.is_second else None


def _require_seat(draft: Draft, player: PlayerId, sketch: Join) -> None:
    name = sketch.name
    if (present := _has_own(draft, player)) and not sketch.may_be_second:
        raise Refused(RuleProblem.ALREADY_JOINED, name=present.name)
    require_free_name(draft, name)
    require_room(len(draft.game.characters) + 1, limits.CHARACTERS, "characters")


@run.register
def join(command: Join, draft: Draft) -> None:
    player, pack = draft.actor.player, draft.pack
    _require_seat(draft, player, command)
    if command.base_hp is not None:
        require_between(command.base_hp, pack.least_base_hp, limits.NUMBER)
    require_between(command.armor, 0, limits.NUMBER)
    check(command.damage or pack.body.damage)
    draft.close_prompts(lambda prompt: prompt.topic in BEFORE_THE_SHEET and prompt.player == player)
    if command.scores:
        _enter(draft, player, command, guided=False)
    elif command.character_class or not pack.classes:
        run(Build(player, command, "scores"), draft)
    else:
        classes = (
            Choice(key, Build(player, replace(command, character_class=key), "scores"), each.name, each.aliases)
            for key, each in pack.classes.items()
            if not each.second or _has_own(draft, player)
        )
        choices = [*classes, Choice(NO_CLASS, Build(player, command, "scores"))]
        draft.ask(Topic.CLASS, choices, player=player, who=command.name)


@run.register
def build(command: Build, draft: Draft) -> None:
    player, sketch, pack = command.player, command.draft, draft.pack
    array = pack.scores.array
    unset = [stat for stat in pack.stats if stat not in sketch.scores]
    if command.step == "scores" and sketch.character_class:
        suggested = dict(zip(pack.classes[sketch.character_class].favours, array, strict=True))
        choices = [
            Choice(SUGGESTED, Build(player, replace(sketch, scores=suggested), "finish")),
            Choice(BY_HAND, Build(player, sketch, "assign")),
        ]
        draft.ask(Topic.SCORES, choices, player=player, who=sketch.name, details={"class": sketch.character_class})
    elif len(unset) > 1:
        score = array[len(sketch.scores)]
        steps = {stat: Build(player, replace(sketch, scores=sketch.scores | {stat: score}), "assign") for stat in unset}
        choices = [stat_choice(pack, stat, step) for stat, step in steps.items()]
        draft.ask(Topic.ASSIGN, choices, player=player, who=sketch.name, details={"score": str(score)})
    else:
        _require_seat(draft, player, sketch)
        _enter(draft, player, replace(sketch, scores=sketch.scores | dict.fromkeys(unset, array[-1])), guided=True)


def _enter(draft: Draft, player: PlayerId, sketch: Join, *, guided: bool) -> None:
    pack = draft.pack
    if missing := [stat.short for key, stat in pack.stats.items() if key not in sketch.scores]:
        raise Refused(RuleProblem.SCORES_MISSING, stats=_listed(missing))
    for score in sketch.scores.values():
        require_between(score, pack.scores.least, pack.scores.most)
    trade = pack.classes.get(sketch.character_class or "")
    base_hp = (trade or pack.body).base_hp if sketch.base_hp is None else sketch.base_hp
    max_hp = base_hp + (sketch.scores[pack.body.hp_stat] if pack.body.hp_stat else 0)
    character = Character(
        id=draft.figure_id(),
        name=sketch.name,
        player=player,
        scores={stat: sketch.scores[stat] for stat in pack.stats},
        character_class=sketch.character_class,
        base_hp=base_hp,
        hp=max_hp,
        max_hp=max_hp,
        damage=sketch.damage or (trade or pack.body).damage,
        armor=sketch.armor,
        is_second=_has_own(draft, player) is not None,
    )
    draft.emit(ev.Entered(character))
    if character.is_second:
        draft.note(ev.Note.SECOND_BODY, character.name)
    if trade and trade.kits:
        kits = (Choice(key, TakeKit(character.id, items), _kit_name(pack, items)) for key, items in trade.kits.items())
        draft.ask_player(character.id, Topic.KIT, [*kits, Choice(SKIP, TakeKit(character.id, ()))])
    elif guided:
        _offer_first_bond(draft, character)


def _listed(texts: list[Text]) -> Text:
    return {language: ", ".join(in_language(text, language) for text in texts) for language in texts[0]}


def _kit_name(pack: Pack, items: tuple[str, ...]) -> Text:
    return _listed([pack.items[item].name for item in items])


@run.register
def take_kit(command: TakeKit, draft: Draft) -> None:
    for item in map(draft.pack.items.__getitem__, command.items):
        put_on_sheet(draft, draft.game.character(command.who), in_language(item.name, draft.actor.language), item.tags)
    _offer_first_bond(draft, draft.game.character(command.who))


def _offer_first_bond(draft: Draft, character: Character) -> None:
    if character.is_second:
        return
    others = draft.game.allies(character)
    if not others or not draft.pack.bonds or character.all(Bond):
        draft.note(ev.Note.READY, character.name)
    elif len(others) == 1:
        run(OfferBonds(character.id, others[0].id), draft)
    else:
        choices = [*(figure_choice(each, OfferBonds(character.id, each.id)) for each in others), Choice(SKIP)]
        draft.ask_player(character.id, Topic.BOND_WITH, choices)


@run.register
def offer_bonds(command: OfferBonds, draft: Draft) -> None:
    other = draft.game.character(command.other)
    sentences = (in_language(fill(text, target=other.name), draft.actor.language) for text in draft.pack.bonds)
    choices = (
        Choice(f"bond{place}", WriteBond(command.who, other.id, sentence), verbatim(sentence))
        for place, sentence in enumerate(sentences, 1)
    )
    draft.ask_player(command.who, Topic.BOND_TEXT, [*choices, Choice(SKIP)], details={"target": other.name})
