"""The operator's settings: `GHOSTDICE_…` in the environment or in a `.env` file."""

import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import unquote, unquote_plus

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "GHOSTDICE_"
_ADDRESS = re.compile(r"(?:\[([0-9A-Fa-f:.]+)\]|([\w-]+(?:\.[\w-]+)*)):([0-9]{1,5})")
_PASSWORD_IN_URL = re.compile(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)")
_AnyCase = BeforeValidator(lambda word: str(word).strip().lower())


def _host_and_port(address: str) -> tuple[str, int]:
    if not (found := _ADDRESS.fullmatch(address)) or not 0 < int(found[3]) < 2**16:
        raise ValueError("it must be a host and a port, such as 127.0.0.1:9464")
    return found[1] or found[2], int(found[3])


def _checked_address(address: str) -> str:
    _host_and_port(address)
    return address


def _at_home(path: Path) -> Path:
    """No shell reads a settings file, so `~` would name a folder of that name."""
    return path.expanduser() if path.parts[:1] == ("~",) else path


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_webhook_url: str | None = None
    telegram_webhook_listen: str = "127.0.0.1:8443"
    telegram_webhook_secret: SecretStr | None = None
    telegram_rate_limits: bool = True
    telegram_allow: str | None = None

    matrix_homeserver: str | None = None
    matrix_user: str | None = None
    matrix_password: SecretStr | None = None
    matrix_token: SecretStr | None = None
    matrix_allow: str | None = None

    redis_url: SecretStr | None = None
    redis_durable: bool = False
    data_dir: Annotated[Path, AfterValidator(_at_home)] = Field(
        default_factory=lambda: user_data_path("ghostdice", appauthor=False)
    )
    lease_seconds: float = Field(default=6, ge=0.5, le=3600)
    messages_a_minute: int = Field(default=120, ge=0)

    encoder: bool = True
    encoder_dir: Annotated[Path, AfterValidator(_at_home)] | None = None

    monitor_listen: Annotated[str, AfterValidator(_checked_address)] | None = None
    log_format: Annotated[Literal["text", "json"], _AnyCase] = "text"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _AnyCase] = "info"

    @property
    def monitor_address(self) -> tuple[str, int] | None:
        return _host_and_port(self.monitor_listen) if self.monitor_listen else None

    @property
    def redis_address(self) -> str | None:
        return self.redis_url.get_secret_value() if self.redis_url else None

    @property
    def has_matrix(self) -> bool:
        """Whether any of it is set. The adapter says what is still missing."""
        return any((self.matrix_homeserver, self.matrix_user, self.matrix_password, self.matrix_token))

    @property
    def secrets(self) -> list[str]:
        """Also the parts that are enough by themselves: a URL's password, and a token without its bot's id."""
        found = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        if self.telegram_token:
            found.append(self.telegram_token.get_secret_value().rpartition(":")[2])
        for url in filter(None, (self.redis_address, self.telegram_api_url, self.matrix_homeserver)):
            for password in map("".join, _PASSWORD_IN_URL.findall(url)):
                found += [password, unquote(password), unquote_plus(password)]
        return found
