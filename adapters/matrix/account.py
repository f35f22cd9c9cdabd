"""The bot's account as the operator's settings describe it, and Matrix's ids as the table knows them."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from adapters.ids import AccountId, BotId, RoomId
from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings

_PLATFORM = "matrix:"
_ADDRESS = re.compile(r"https?://(?P<host>[\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?(/[^\s?#]*)?", re.IGNORECASE)
_USER = re.compile(r"@?(?P<local>[^\s:@]+)(:(?P<server>[^\s/@]+))?")


@dataclass(frozen=True, slots=True)
class Account:
    homeserver: str
    user: str
    """A full user id, or a bare localpart."""
    password: str | None = field(repr=False)
    token: str | None = field(repr=False)
    allowed: frozenset[str]
    data_dir: Path

    @classmethod
    def of(cls, settings: Settings) -> "Account":
        address = (settings.matrix_homeserver or "").rstrip("/")
        user = (settings.matrix_user or "").removeprefix("@")
        return cls(
            homeserver=address if "://" in address else f"https://{address}",
            user=f"@{user}" if ":" in user else user,
            password=settings.matrix_password.get_secret_value() if settings.matrix_password else None,
            token=settings.matrix_token.get_secret_value().strip() if settings.matrix_token else None,
            allowed=frozenset((settings.matrix_allow or "").lower().replace(",", " ").split()),
            data_dir=settings.data_dir,
        )

    def validate(self) -> None:
        if not _ADDRESS.fullmatch(self.homeserver):
            raise Misconfigured("matrix-bad-homeserver")
        if not _USER.fullmatch(self.user):
            raise Misconfigured("matrix-bad-user")
        if not (self.password or self.token):
            raise Misconfigured("matrix-no-credentials")
        if self.token and not re.fullmatch(r"[!-~]+", self.token):
            raise Misconfigured("matrix-token-refused")

    @property
    def name(self) -> str:
        """The user id, as far as it can be told without asking the homeserver."""
        address = _ADDRESS.fullmatch(self.homeserver)
        return self.user if ":" in self.user or not address else f"@{self.user}:{address['host']}"

    @property
    def bot(self) -> BotId:
        return BotId(_PLATFORM + self.name)

    @property
    def folder(self) -> Path:
        return self.data_dir / "matrix" / quote(self.name.removeprefix("@"), safe="")

    def is_user(self, user_id: str) -> bool:
        return self.user.lower() in (user_id.lower(), localpart(user_id).lower())

    def welcomes(self, inviter: str, own_id: str) -> bool:
        allowed = self.allowed or {server_name(own_id).lower()}
        return not allowed.isdisjoint({inviter.lower(), server_name(inviter).lower()})


def is_user_id(text: str) -> bool:
    return bool(re.fullmatch(r"@[!-9;-~]+:[!-~]+", text))


def localpart(user_id: str) -> str:
    return user_id.partition(":")[0].removeprefix("@")


def server_name(user_id: str) -> str:
    return user_id.partition(":")[2]


def account_id(user_id: str) -> AccountId:
    return AccountId(_PLATFORM + user_id)


def room_id(matrix_id: str) -> RoomId:
    return RoomId(_PLATFORM + matrix_id)


def is_matrix(platform_id: AccountId) -> bool:
    return platform_id.startswith(_PLATFORM)


def native(platform_id: AccountId | RoomId) -> str:
    """The id as Matrix knows it."""
    return platform_id.removeprefix(_PLATFORM)
