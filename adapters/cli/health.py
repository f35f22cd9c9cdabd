"""`ghostdice health`."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import typer

from adapters.cli.operator import give_up, load_settings, words

_SECONDS = 5
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def ask() -> None:
    settings = load_settings()
    if settings.monitor_address is None:
        give_up(words("operator-no-monitor"))
    host, port = settings.monitor_address
    try:
        with closing(HTTPConnection(_LOOPBACK_FOR.get(host, host), port, timeout=_SECONDS)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            print(response.read().decode(errors="replace"))
    except (OSError, HTTPException) as error:
        give_up(words("operator-no-answer", address=str(settings.monitor_listen), cause=str(error)))
    if response.status != HTTPStatus.OK:
        raise typer.Exit(1)
