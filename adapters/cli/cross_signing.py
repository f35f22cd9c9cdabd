"""`ghostdice reset-cross-signing`."""

import asyncio

import typer

from adapters.cli.logs import Censor, start_logging
from adapters.cli.operator import give_up, load_settings, words
from adapters.findings import Health
from adapters.matrix.identity import reset_identity


def reset(*, confirmed: bool) -> None:
    settings = load_settings()
    start_logging(settings, "error")
    if not confirmed and settings.matrix_user:
        typer.confirm(words("matrix-reset-question", user=settings.matrix_user), abort=True)
    outcome = asyncio.run(reset_identity(settings))
    told = Censor(settings.secrets)(words(outcome.key, **outcome.arguments))
    if outcome.health is not Health.GOOD:
        give_up(told)
    print(told)
