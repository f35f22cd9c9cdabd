"""The bot's log, with no secret in it."""

import logging
from collections.abc import Iterable

_CHATTY_LIBRARIES = ("httpx", "httpcore", "nio", "peewee", "aiohttp.access")
_SHORTEST_SECRET = 4


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        """Later lines are indented, so that no text in a message can pass for a record of its own."""
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return "\n    ".join(text.splitlines())


def start_logging(secrets: Iterable[str], level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for library in _CHATTY_LIBRARIES:
        logging.getLogger(library).setLevel(max(level, logging.WARNING))
