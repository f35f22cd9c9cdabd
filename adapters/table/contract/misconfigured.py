"""A platform's settings are wrong."""

from adapters.findings import Finding, Health
from adapters.table.contract.platform import CannotConnect
from adapters.table.wording.catalogue import catalogue


class Misconfigured(CannotConnect):
    """What stops the bot from starting is also a finding of `ghostdice doctor`."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(catalogue().text(key, **arguments))
        self.finding = Finding(Health.BROKEN, key, arguments)
