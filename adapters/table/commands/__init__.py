"""One module for each group of the table's own commands. Each registers the requests that it answers with `handle`."""

from collections.abc import Awaitable, Callable
from functools import singledispatch

from adapters.table.transaction import Transaction

granted: dict[str, Callable[[Transaction, dict[str, str]], Awaitable[None]]] = {}
"""What a yes to a petition does, by the petition's subject."""


@singledispatch
async def handle(request: object, tx: Transaction) -> None:
    raise NotImplementedError(type(request))
