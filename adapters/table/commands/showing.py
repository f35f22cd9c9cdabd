"""The commands that only show something."""

from msgspec.structs import replace

from adapters import workers
from adapters.campaign.cards import NUMBERS, card, token
from adapters.campaign.model import Seat
from adapters.platform.views import Button, Line
from adapters.render import guides, odds, questions, sheets
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from engine.game import Character
from engine.prompts import Prompt
from parser.commands.requests import ShowHelp, ShowOdds, ShowParty, ShowPending, ShowRules, ShowSheet

_PROMPTS_SHOWN_AGAIN = 6
_QUOTATIONS = ("quote", "wording")


def _reply_with_numbers(tx: Transaction, public: list[Line], numbers: list[Line], figure: int = 0) -> None:
    """Only a GM is told an NPC's numbers: in a private chat outright, elsewhere by button or direct message."""
    if not (numbers and tx.is_gm):
        tx.reply(public)
    elif tx.seat is None:
        tx.reply([*public, *numbers])
    elif tx.voice.traits.has_buttons:
        button = Button(tx.voice.text("secret-button"), token(tx.campaign.id, NUMBERS, figure))
        tx.replies.cards.append(card(public, secret_button=button))
    else:
        tx.reply(public)
        tx.replies.whisper = numbers


@handle.register
async def show_sheet(request: ShowSheet, tx: Transaction) -> None:
    figure = tx.campaign.game.figure(request.who)
    if isinstance(figure, Character):
        tx.reply(sheets.sheet(tx.voice, tx.campaign.game, figure))
    else:
        numbers = sheets.numbers(tx.voice, [figure])
        _reply_with_numbers(tx, [sheets.npc_line(tx.voice, figure)], numbers, figure.id)


@handle.register
async def show_party(request: ShowParty, tx: Transaction) -> None:
    numbers = sheets.all_numbers(tx.voice, tx.campaign.game)
    _reply_with_numbers(tx, sheets.party(tx.voice, tx.campaign), numbers)
    tx.replies.shows_party = True


def _as_seen_from(seat: Seat, prompt: Prompt) -> Prompt:
    """A prompt from before the room was linked can be answered there, but the talk that it quotes is history."""
    if prompt.id > seat.after_prompt:
        return prompt
    return replace(prompt, details=prompt.details | {key: "…" for key in _QUOTATIONS if key in prompt.details})


@handle.register
async def show_pending(request: ShowPending, tx: Transaction) -> None:
    campaign = tx.campaign
    prompts = [_as_seen_from(tx.viewpoint, prompt) for prompt in campaign.game.prompts]
    withheld = tx.voice.aside("pending-withheld") if prompts != campaign.game.prompts else []
    tx.reply([*questions.pending(tx.voice, campaign, prompts, tx.now), *withheld])
    if tx.seat is None:
        return
    asker = tx.player

    def is_theirs(prompt: Prompt) -> bool:
        return asker is not None and (prompt.player == asker.id or (prompt.player is None and asker.is_gm))

    prompts = [prompt for prompt in prompts if is_theirs(prompt) or not prompt.optional]
    prompts.sort(key=lambda prompt: (prompt.optional, not is_theirs(prompt)))
    for prompt in prompts[:_PROMPTS_SHOWN_AGAIN]:
        asked = questions.questions(tx.voice, campaign, [prompt], alone=True, present=asker.id if asker else None)
        tx.replies.cards.append(card([], *asked))


@handle.register
async def show_odds(request: ShowOdds, tx: Transaction) -> None:
    game = tx.campaign.game
    character = game.character(request.who) if request.who else None
    tx.reply(await workers.run(tx.campaign.id, odds.odds_page, tx.voice, game, character, request))


@handle.register
async def show_rules(request: ShowRules, tx: Transaction) -> None:
    tx.reply(guides.rules(tx.voice, request.topic))


@handle.register
async def show_help(request: ShowHelp, tx: Transaction) -> None:
    role = "gm" if tx.is_gm else "player" if tx.character else "newcomer"
    tx.reply(guides.help_page(tx.voice, role, request.command))
