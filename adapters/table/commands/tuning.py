"""What a table has learnt from its GM's answers: which questions to ask less, and which moves to roll unasked."""

from adapters.campaign.records import LeaningsSaved
from adapters.render.tuning import tuning_lines
from adapters.table.commands.declaration import Access, Group, Invocation, command, petition
from adapters.table.transaction import Transaction
from engine.prompts import Prompt, Topic
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER
from parser.commands import Parts
from parser.tuning import TUNED, Leaning, after_ruling


@command("tuning", Group.TABLE, Access.GM_TO_CHANGE)
async def show_or_reset(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if invocation.args.words:
        tx.add(LeaningsSaved({}))
    tx.reply(tuning_lines(tx.voice, tx.campaign.leanings))


async def count_ruling(tx: Transaction, prompt: Prompt, choice: str) -> None:
    move = prompt.choices[0].id
    if prompt.topic is Topic.DOUBT and prompt.details["doubt"] in TUNED and choice != OTHER:
        leanings = after_ruling(tx.campaign.leanings, move if choice == NONE else choice, is_confirmed=choice != NONE)
        tx.add(LeaningsSaved(leanings))
        if choice == move and leanings[move].has_earned_trust:
            await tx.petition(go_hands_free.subject, {"move": move})


@petition("hands_free", Access.GM)
async def go_hands_free(tx: Transaction, details: dict[str, str]) -> None:
    tx.add(LeaningsSaved(tx.campaign.leanings | {details["move"]: Leaning(is_hands_free=True)}))
    tx.reply(tuning_lines(tx.voice, tx.campaign.leanings))
