"""The bot's log, as text or as JSON lines, with no secret in it."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from urllib.parse import quote, quote_plus

from adapters.settings import Settings

_SHORTEST_SECRET = 4
# Credentials that are known by where they stand, such as the token that a Matrix login is given.
_CREDENTIAL = re.compile(
    r"""(?<=://)[^\s/]+(?=@) | (?<=Bearer\ )[^\s'"]+ | (?<=access_token=)[^\s&'"]+ | (?<=password=)[^\s&'"]+""",
    re.VERBOSE,
)


def _spellings(secret: str) -> set[str]:
    """As it stands, in a URL, in a `repr` and in JSON."""
    quoted = (repr(secret), repr(secret.encode())[1:], json.dumps(secret), json.dumps(secret, ensure_ascii=False))
    return {secret, quote(secret), quote(secret, safe=""), quote_plus(secret), *(each[1:-1] for each in quoted)}


class Censor:
    def __init__(self, secrets: Iterable[str]) -> None:
        spellings = {each for secret in secrets if len(secret) >= _SHORTEST_SECRET for each in _spellings(secret)}
        self._spellings = sorted(spellings, key=len, reverse=True)  # one secret may hold another

    def __call__(self, text: str) -> str:
        for spelling in self._spellings:
            text = text.replace(spelling, "***")
        return _CREDENTIAL.sub("***", text)


class _Text(logging.Formatter):
    def __init__(self, censor: Censor) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._censor = censor

    def format(self, record: logging.LogRecord) -> str:
        """Later lines are indented, so that no text in a message can pass for a record of its own."""
        return "\n    ".join(self._censor(super().format(record)).splitlines())


class _Json(logging.Formatter):
    def __init__(self, censor: Censor) -> None:
        super().__init__()
        self._censor = censor

    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self._censor(record.getMessage()),
        }
        if record.exc_info:
            fields["exception"] = self._censor(self.formatException(record.exc_info))
        return json.dumps(fields)


def start_logging(settings: Settings, level: str | None = None) -> None:
    handler = logging.StreamHandler()
    handler.setLevel((level or settings.log_level).upper())
    handler.setFormatter((_Json if settings.log_format == "json" else _Text)(Censor(settings.secrets)))
    # Below a warning, the libraries print whole requests and answers, the GM's secrets among them.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("adapters").setLevel(min(handler.level, logging.WARNING))
    logging.captureWarnings(True)
