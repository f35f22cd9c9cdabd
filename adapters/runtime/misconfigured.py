"""A platform's settings are wrong."""

from adapters.findings import Finding, Health
from adapters.platform.protocol import CannotConnect
from adapters.render.catalogue import catalogue


class Misconfigured(CannotConnect):
    """What stops the bot from starting is also a finding of `ghostdice doctor`."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(catalogue().text(key, **arguments))
        self.finding = Finding(Health.BROKEN, key, arguments)
