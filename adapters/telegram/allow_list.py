"""The users and groups that a private bot serves, as the settings give them."""

import re

from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings

_ID = re.compile(r"-?[1-9][0-9]{0,18}")


def allowed_ids(settings: Settings) -> frozenset[int]:
    """Empty if the bot is for everyone. A value that is set and names nobody must not open it to all."""
    if not (value := (settings.telegram_allow or "").strip()):
        return frozenset()
    entries = value.replace(",", " ").split() or [value]
    if wrong := next((entry for entry in entries if not _ID.fullmatch(entry)), None):
        # A token pasted here by mistake has a colon, and what follows that is secret.
        raise Misconfigured("telegram-allow-wrong", entry=re.sub(":.+", ":…", wrong)[:40])
    return frozenset(map(int, entries))
