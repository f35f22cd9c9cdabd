"""`ghostdice doctor`."""

import typer

from adapters.cli.logs import Censor, start_logging
from adapters.cli.operator import load_settings, misspelt_settings, words
from adapters.encoders import check_encoders
from adapters.findings import Finding, Health
from adapters.matrix.checks import check_matrix
from adapters.store.checks import check_store
from adapters.telegram.checks import check_telegram

_MARKS = {Health.GOOD: "✔", Health.WARNING: "!", Health.BROKEN: "✖"}


async def examine() -> None:
    settings = load_settings()
    start_logging(settings, "error")
    findings = [
        *misspelt_settings(),
        *await check_telegram(settings),
        *(await check_matrix(settings) if settings.has_matrix else ()),
        *await check_store(settings.redis_address, settings.data_dir, is_vouched_for=settings.redis_durable),
        *check_encoders(settings),
    ]
    if not (settings.telegram_token or settings.has_matrix):
        findings.append(Finding(Health.BROKEN, "operator-no-account"))
    censor = Censor(settings.secrets)
    for finding in findings:
        print(_MARKS[finding.health], censor(words(finding.key, **finding.arguments)).replace("\n", "\n  "))
    if any(finding.health is Health.BROKEN for finding in findings):
        raise typer.Exit(1)
