"""Which moves a character has, and which they could learn."""

from engine.assets import LearnedMove
from engine.errors import Refused, RuleProblem
from engine.game import Character
from engine.pack.model import Move, Pack
from engine.text import in_language


def moves_of(pack: Pack, character: Character) -> dict[str, Move]:
    """Those that come with their class and level and those learned, less any that one of them replaces."""
    earned = _earned(pack, character)
    replaced = {pack.moves[key].replaces for key in earned}
    return {key: move for key, move in pack.moves.items() if key in earned and key not in replaced}


def own_moves(pack: Pack, character: Character) -> dict[str, Move]:
    """Those that set the character apart."""
    return {key: move for key, move in moves_of(pack, character).items() if move.standing or not move.is_basic}


def _earned(pack: Pack, character: Character) -> set[str]:
    earned = {each.move for each in character.all(LearnedMove)} & pack.moves.keys()
    free = {key: move for key, move in pack.moves.items() if not move.must_be_learned}
    while more := {key for key, move in free.items() if key not in earned and not _lack(move, character, earned)}:
        earned |= more
    return earned


def _lack(move: Move, character: Character, earned: set[str]) -> str | None:
    if move.classes and character.character_class not in move.classes:
        return "class"
    if character.level < move.level:
        return "level"
    return "move" if {move.requires, move.replaces} - {None, *earned} else None


def picks_left(character: Character) -> int:
    """Each level after the first gives one."""
    return character.level - 1 - sum(each.picked for each in character.all(LearnedMove))


def has_had(pack: Pack, character: Character, key: str) -> bool:
    """Also if another move has replaced it."""
    return key in _earned(pack, character)


def obstacle_to_learning(pack: Pack, character: Character, key: str) -> str | None:
    """Why the character cannot pick or buy a move, its price aside."""
    move = pack.moves[key]
    if (lack := _lack(move, character, _earned(pack, character))) or move.is_for_sale:
        return lack
    if not move.classes:
        return "gift"
    return None if picks_left(character) > 0 else "pick"


def require_move(pack: Pack, character: Character, key: str) -> None:
    if key not in moves_of(pack, character):
        earned = _earned(pack, character)
        why = "replaced" if key in earned else _lack(pack.moves[key], character, earned) or "unlearned"
        raise not_their_move(pack, character, key, why)


def not_their_move(pack: Pack, character: Character, key: str, why: str) -> Refused:
    move = pack.moves[key]
    classes = [pack.classes[each].name for each in move.classes]
    languages = dict.fromkeys(language for name in classes for language in name)
    return Refused(
        RuleProblem.NOT_THEIR_MOVE,
        name=character.name,
        move=move.name,
        why=why,
        level=move.level,
        classes={language: ", ".join(in_language(name, language) for name in classes) for language in languages},
        other=pack.moves[move.requires or move.replaces or key].name,
    )
