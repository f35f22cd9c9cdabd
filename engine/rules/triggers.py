"""From a declaration to a roll, or to a question for the GM."""

from msgspec.structs import replace

from engine.commands import Attempt, Call, Declare, OfferMoves, Perform
from engine.draft import Draft
from engine.game import Character, Game
from engine.pack import Pack
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.choices import NONE
from engine.rules.crossed_posts import call_off, fallen_target
from engine.rules.orders import drop_order
from engine.rules.repertoire import moves_of, require_move
from engine.rules.retiring import require_serving
from engine.rules.typed import check_typed
from engine.rules.vitals import require_active
from engine.rules.weapons import Doubt, doubt_about, is_equipped, is_with_drawn_weapon, may_use_stat

WHICH_ATTACK = "which_attack"
"""The one doubt of the parser's that gear can settle."""
OTHER, ROLL = "other", "roll"
_MOVES_OFFERED = 3
_ABOUT_WHAT_WAS_MEANT = (WHICH_ATTACK, Doubt.WRONG_STAT, Doubt.NO_WEAPON, Doubt.OTHER_WEAPON)
"""The doubts that their author can settle. Every other needs a ruling."""


def weigh(pack: Pack, game: Game, character: Character, declaration: Declare) -> tuple[Declare, dict[str, str]]:
    """Let the sheet settle a declaration's doubt, or raise one. Also gives the details of a doubt raised."""
    if declaration.doubt == WHICH_ATTACK:
        equipped = [each for each in declaration.attempts if is_equipped(pack, game, character, each)]
        equipped = [each for each in equipped if is_with_drawn_weapon(pack, game, character, each)] or equipped
        if len(equipped) == 1:
            declaration = replace(declaration, attempts=tuple(equipped), doubt=None)
    first = declaration.attempts[0]
    if not (raised := doubt_about(pack, game, character, first)):
        return declaration, {}
    doubt, details = raised
    if declaration.doubt:
        return declaration, details | ({} if doubt == declaration.doubt else {"also": doubt.value})
    attempts = (first, *_alternatives(pack, game, character, first, doubt))
    return replace(declaration, attempts=attempts, doubt=doubt.value), details


def _declarable(pack: Pack, character: Character) -> list[str]:
    theirs = moves_of(pack, character)
    return [key for key in pack.declarable if key in theirs]


def _within_means(pack: Pack, character: Character, declaration: Declare) -> Declare:
    """Of several readings, those whose moves the character has. A sure reading never gives way to another."""
    theirs = moves_of(pack, character)
    attempts = tuple(each for each in declaration.attempts if each.move in theirs)
    if not (attempts and declaration.doubt):
        require_move(pack, character, declaration.attempts[0].move)
    return replace(declaration, attempts=attempts)


def _alternatives(pack: Pack, game: Game, character: Character, attempt: Attempt, doubt: Doubt) -> list[Attempt]:
    others = [replace(attempt, move=key) for key in _declarable(pack, character) if key != attempt.move]
    if doubt is Doubt.WRONG_STAT:
        return [other for other in others if attempt.stat in pack.moves[other.move].stats]
    if doubt is Doubt.COVERED:
        return []
    return [other for other in others if is_equipped(pack, game, character, other)]


def _move_choice(draft: Draft, character: Character, attempt: Attempt) -> Choice:
    if not may_use_stat(draft.pack, draft.game, character, attempt):
        attempt = replace(attempt, stat=None)
    move = draft.pack.moves[attempt.move]
    return Choice(attempt.move, Perform(character.id, attempt), move.name, move.aliases)


def needs_ruling(draft: Draft, command: Perform) -> bool:
    """Whether the attack that an author says they meant has a doubt of its own, such as an empty gun."""
    raised = doubt_about(draft.pack, draft.game, draft.game.character(command.who), command.attempt)
    return raised is not None and raised[0] not in _ABOUT_WHAT_WAS_MEANT


def _called(draft: Draft, character: Character, move: str) -> Attempt | None:
    for prompt in draft.game.prompts:
        call = prompt.choices[0].command
        is_theirs = prompt.topic is Topic.CALL and prompt.about == character.id
        if is_theirs and isinstance(call, Perform) and call.attempt.move == move:
            return call.attempt
    return None


def _answering(called: Attempt, own: Attempt) -> Attempt:
    """The player's words, with what the GM's call adds to them. A modifier that they repeat from it counts once."""
    target = own.target or (called.target if own.among is None else None)
    granted = {f"{called.bonus:+}", *(each.amount or each.edge for each in called.modifiers)}
    added = (each for each in own.modifiers if (each.amount or each.edge) not in granted)
    modifiers = (*called.modifiers, *added)
    return replace(own, stat=called.stat, target=target, bonus=own.bonus or called.bonus, modifiers=modifiers)


@run.register
def declare(command: Declare, draft: Draft) -> None:
    character = draft.game.character(command.who)
    require_serving(character)
    require_active(draft, character)
    command = _within_means(draft.pack, character, command)
    first = command.attempts[0]
    check_typed(first)
    drop_order(draft, character.id)
    if fallen := fallen_target(draft, first):
        call_off(draft, character, fallen.name)
        return
    called = _called(draft, character, first.move)
    if called and command.doubt is None and first.stat in (None, called.stat):
        run(Perform(character.id, _answering(called, first)), draft)
        return
    weighed, details = weigh(draft.pack, draft.game, character, command)
    if weighed.doubt is None:
        run(Perform(character.id, weighed.attempts[0]), draft)
        return
    offered = weighed.attempts[:_MOVES_OFFERED]
    draft.ask_gm(
        character.id,
        Topic.DOUBT,
        [
            *(_move_choice(draft, character, attempt) for attempt in offered),
            Choice(OTHER, OfferMoves(replace(weighed, attempts=offered[:1], quote=""))),
            Choice(NONE),
        ],
        details={"doubt": weighed.doubt, "quote": weighed.quote, "wording": weighed.wording, **details},
        picks=min(weighed.acts, len(offered)),
        author=character.player,
        is_ruling=weighed.doubt not in _ABOUT_WHAT_WAS_MEANT,
    )


@run.register
def offer_moves(command: OfferMoves, draft: Draft) -> None:
    declaration = command.declaration
    character = draft.game.character(declaration.who)
    attempts = (replace(declaration.attempts[0], move=key) for key in _declarable(draft.pack, character))
    choices = [*(_move_choice(draft, character, attempt) for attempt in attempts), Choice(NONE)]
    draft.ask_gm(
        character.id,
        Topic.WHICH_MOVE,
        choices,
        details={"wording": declaration.wording, "doubt": declaration.doubt or ""},
        author=character.player,
        is_ruling=declaration.doubt not in _ABOUT_WHAT_WAS_MEANT,
    )


@run.register
def call(command: Call, draft: Draft) -> None:
    attempt = command.attempt
    check_typed(attempt)
    characters = [draft.game.character(who) for who in command.who]
    characters = [each for each in characters if attempt.move in moves_of(draft.pack, each)] or characters
    able = [each for each in characters if each.hp] or characters
    for character in [each for each in able if each.player not in draft.actor.absent] or able:
        require_serving(character)
        require_active(draft, character)
        require_move(draft.pack, character, attempt.move)
        details = {"move": attempt.move, "stat": attempt.stat or ""}
        draft.ask_player(character.id, Topic.CALL, [Choice(ROLL, Perform(character.id, attempt))], details=details)
