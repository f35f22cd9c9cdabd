"""The commands that only show something."""

from msgspec.structs import replace

from adapters.table import workers
from adapters.table.committing.turn import Turn
from adapters.table.contract.view import Button, Line
from adapters.table.handlers import handle
from adapters.table.state.campaign import Seat
from adapters.table.state.cards import NUMBERS, card, token
from adapters.table.wording import guides, odds, questions, sheets
from engine.game import Character
from engine.prompts import Prompt
from parser.commands.requests import ShowHelp, ShowOdds, ShowParty, ShowPending, ShowRules, ShowSheet

_PROMPTS_SHOWN_AGAIN = 6
_QUOTATIONS = ("quote", "wording")


def _reply_with_numbers(turn: Turn, public: list[Line], numbers: list[Line], figure: int = 0) -> None:
    """Only a GM is told an NPC's numbers: in a private chat outright, elsewhere by button or direct message."""
    if not (numbers and turn.is_gm):
        turn.reply(public)
    elif turn.seat is None:
        turn.reply([*public, *numbers])
    elif turn.voice.traits.has_buttons:
        button = Button(turn.voice.text("secret-button"), token(turn.campaign.id, NUMBERS, figure))
        turn.answers.cards.append(card(public, secret_button=button))
    else:
        turn.reply(public)
        turn.answers.whisper = numbers


@handle.register
async def show_sheet(request: ShowSheet, turn: Turn) -> None:
    figure = turn.campaign.game.figure(request.who)
    if isinstance(figure, Character):
        turn.reply(sheets.sheet(turn.voice, turn.campaign.game, figure))
    else:
        numbers = sheets.numbers(turn.voice, [figure])
        _reply_with_numbers(turn, [sheets.npc_line(turn.voice, figure)], numbers, figure.id)


@handle.register
async def show_party(request: ShowParty, turn: Turn) -> None:
    numbers = sheets.all_numbers(turn.voice, turn.campaign.game)
    _reply_with_numbers(turn, sheets.party(turn.voice, turn.campaign), numbers)
    turn.answers.shows_party = True


def _as_seen_from(seat: Seat, prompt: Prompt) -> Prompt:
    """A prompt from before the room was linked can be answered there, but the talk that it quotes is history."""
    if prompt.id > seat.after_prompt:
        return prompt
    return replace(prompt, details=prompt.details | {key: "…" for key in _QUOTATIONS if key in prompt.details})


@handle.register
async def show_pending(request: ShowPending, turn: Turn) -> None:
    campaign = turn.campaign
    prompts = [_as_seen_from(turn.viewpoint, prompt) for prompt in campaign.game.prompts]
    withheld = turn.voice.aside("pending-withheld") if prompts != campaign.game.prompts else []
    turn.reply([*questions.pending(turn.voice, campaign, prompts, turn.now), *withheld])
    if turn.seat is None:
        return
    asker = turn.player

    def is_theirs(prompt: Prompt) -> bool:
        return asker is not None and (prompt.player == asker.id or (prompt.player is None and asker.is_gm))

    prompts = [prompt for prompt in prompts if is_theirs(prompt) or not prompt.optional]
    prompts.sort(key=lambda prompt: (prompt.optional, not is_theirs(prompt)))
    for prompt in prompts[:_PROMPTS_SHOWN_AGAIN]:
        asked = questions.questions(turn.voice, campaign, [prompt], alone=True, present=asker.id if asker else None)
        turn.answers.cards.append(card([], *asked))


@handle.register
async def show_odds(request: ShowOdds, turn: Turn) -> None:
    game = turn.campaign.game
    character = game.character(request.who) if request.who else None
    turn.reply(await workers.run(turn.campaign.id, odds.odds_page, turn.voice, game, character, request))


@handle.register
async def show_rules(request: ShowRules, turn: Turn) -> None:
    turn.reply(guides.rules(turn.voice, request.topic))


@handle.register
async def show_help(request: ShowHelp, turn: Turn) -> None:
    role = "gm" if turn.is_gm else "player" if turn.character else "newcomer"
    turn.reply(guides.help_page(turn.voice, role, request.command))
