"""What a line of talk asks of the table: the one way in to the readers of requests, prose and narration."""

import re
from dataclasses import replace
from functools import lru_cache

from engine.commands import Answer, Call, Command, Declare, Dismiss, Perform, Propose, Together
from engine.game import Character
from engine.prompts import Prompt, Topic
from parser import prose
from parser.actors import shares
from parser.commands import CommandContext
from parser.commands.message_text import MessageText
from parser.context import Context
from parser.engine_commands import commands_of, declaration_of
from parser.mode import Mode
from parser.narration import read_narration
from parser.orders import orders_met, read_order
from parser.prose.scorers.encoder import Encoders
from parser.reading import Reading, Reason
from parser.requests import Request, Situation, Withdrawal, explains_away, read_gear, read_request
from parser.scene import scene_of
from parser.text import segment
from parser.tuning import tuned
from parser.vocabulary import Scene, Vocabulary

_FOR_ANOTHER_BOT = re.compile(r"/\w+(?:@\w+|\s*$)", re.ASCII)
# A player calls the same few moves by name all evening.
_read_named = lru_cache(maxsize=64)(prose.read_named)


def read_named_move(text: MessageText, table: CommandContext, vocabulary: Vocabulary, mode: Mode) -> Declare | None:
    """The speaker's move, if the text is its name and little else. This is quick, and needs no context."""
    character = table.speaker
    if character is None or _doubts(table, None if table.is_gm else character):
        return None  # the name may be an answer
    if shares(text, table):
        return None
    return _named_move(text, table, vocabulary, Mode.NATURAL if table.is_gm else mode)


def _named_move(text: MessageText, table: CommandContext, vocabulary: Vocabulary, mode: Mode) -> Declare | None:
    if (character := table.speaker) is None:
        return None
    reading = _read_named(text.plain, vocabulary, scene_of(character, table, text.plain), text.formatting)
    return declaration_of(reading, character, table, mode) if reading else None


def read_talk(text: MessageText, situation: Situation, vocabulary: Vocabulary, *, emote: bool) -> Request:
    """A request comes first. Whatever else a GM says is narration, and whatever else a player says is prose."""
    if _FOR_ANOTHER_BOT.match(text.plain):
        return Request()
    request = read_request(segment(*text), situation) or Request(is_all=False)
    if request.is_all:
        return request
    if situation.is_gm:
        named = _named_move(text, situation.table, vocabulary, Mode.NATURAL)  # how a GM plays a character
        commands: list[Command] = [named] if named else _narrated(text, situation)
    else:
        commands = _read_actions(text, situation, vocabulary, emote=emote)
        request = replace(request, withdrawal=_overtaken(commands, situation))
    return replace(request, commands=(*request.commands, *commands))


def _read_actions(text: MessageText, situation: Situation, vocabulary: Vocabulary, *, emote: bool) -> list[Command]:
    """What each of the speaker's characters does."""
    if not (parts := shares(text, situation.table)):
        return read_action(text, situation, vocabulary, emote=emote)
    commands: list[Command] = []
    for character, words, is_sure in parts:
        own = [] if is_sure else read_action(words, situation, vocabulary, emote=emote)
        if any(isinstance(each, Declare) and each.doubt is None for each in own):
            commands += own
        else:
            theirs = replace(situation, table=replace(situation.table, speaker=character))
            request = read_request(segment(*words), theirs)
            commands += (
                request.commands if request and request.is_all else read_action(words, theirs, vocabulary, emote=emote)
            )
    return commands


def _overtaken(commands: list[Command], situation: Situation) -> Withdrawal | None:
    """A declaration in pieces is one act, so a later piece takes the place of the question about an earlier one."""
    for declared in (each for each in commands if isinstance(each, Declare)):
        moves = {attempt.move for attempt in declared.attempts}
        for doubt in _doubts(situation.table, situation.game.character(declared.who))[-1:]:
            if doubt.id in situation.fresh and doubt.picks == 1 and any(each.id in moves for each in doubt.choices):
                return Withdrawal(doubt.id)
    return None


def read_action(
    text: MessageText, situation: Situation, vocabulary: Vocabulary, *, emote: bool = False
) -> list[Command]:
    """What the speaker's character does."""
    table, character, mode = situation.table, situation.character, situation.mode
    if character is None:
        return []
    scene = scene_of(character, table, text.plain)
    reading = _read_prose(text, vocabulary, scene, situation.context, situation.encoders, emote=emote)
    reading = tuned(reading, situation.leanings)
    # Someone who is down may describe what they like, and is told why not only if they call a move by name.
    if not (character.hp or situation.player is None or any(candidate.named for candidate in reading.candidates)):
        return []
    analysis = prose.analyse(segment(*text), vocabulary, scene, emote=emote)
    gear = [] if mode is Mode.EXPLICIT else read_gear(analysis, situation, has_move=bool(reading.candidates))
    # Handing someone a medkit sounds like helping them, and throwing a gun away like an attack.
    is_doubtful = reading.candidates and (reading.reason or reading.candidates[0].target in scene.allies)
    if is_doubtful and explains_away(gear, analysis):
        return gear
    is_open = not reading.candidates or reading.reason is Reason.PARAPHRASE
    if is_open and mode is not Mode.EXPLICIT and (order := read_order(segment(*text), table, vocabulary, scene)):
        return [*gear, order]
    return [*gear, *commands_of(reading, character, table, mode)]


@lru_cache(maxsize=16)
def _read_prose(
    text: MessageText, vocabulary: Vocabulary, scene: Scene, context: Context, encoders: Encoders, *, emote: bool
) -> Reading:
    """A message that is decided again after a conflict is not read again, or a long post could lose for ever."""
    return prose.read(
        text.plain, vocabulary, scene, emote=emote, formatting=text.formatting, context=context, encoders=encoders
    )


def _narrated(text: MessageText, situation: Situation) -> list[Command]:
    """All that a post books is one result, and one message."""
    table = situation.table
    narration = read_narration(text.plain, table.pack, table.game, situation.context, text.formatting)
    booked = [*narration.commands, *([Propose(narration.proposals)] if narration.proposals else [])]
    answers: list[Command] = []
    for call in [command for command in booked if isinstance(command, Call)]:
        # A call is the GM's answer to any question about what that character has just said.
        for doubt in (each for who in call.who for each in _doubts(table, table.game.character(who))[-1:]):
            answers.append(Answer(doubt.id, call.attempt.move) if _offers(doubt, call) else Dismiss(doubt.id))
            if _offers(doubt, call):
                booked.remove(call)
    called = {who for command in narration.commands if isinstance(command, Call) for who in command.who}
    booked += (order for order in orders_met(segment(*text), table.game) if order.who not in called)
    return [*answers, *(booked if len(booked) < 2 else [Together(tuple(booked))])]


def _doubts(table: CommandContext, about: Character | None = None) -> list[Prompt]:
    doubts = (prompt for prompt in table.game.prompts if prompt.topic is Topic.DOUBT)
    return [prompt for prompt in doubts if about is None or prompt.about == about.id]


def _offers(prompt: Prompt, call: Call) -> bool:
    attempt = call.attempt
    offered = (each.command.attempt for each in prompt.open_choices if isinstance(each.command, Perform))
    is_plain = len(call.who) == 1 and not (attempt.bonus or attempt.modifiers)
    return is_plain and any(each.move == attempt.move and attempt.stat in (None, each.stat) for each in offered)
