"""The operator's settings: `GHOSTDICE_…` in the environment or in a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GHOSTDICE_", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_webhook_url: str | None = None
    telegram_webhook_listen: str = "127.0.0.1:8443"
    telegram_webhook_secret: SecretStr | None = None
    telegram_rate_limits: bool = True

    matrix_homeserver: str | None = None
    matrix_user: str | None = None
    matrix_password: SecretStr | None = None
    matrix_token: SecretStr | None = None
    matrix_allow: str | None = None

    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("ghostdice", appauthor=False))
    lease_seconds: float = Field(default=6, ge=0.5, le=3600)

    @property
    def redis_address(self) -> str | None:
        return self.redis_url.get_secret_value() if self.redis_url else None

    @property
    def has_matrix(self) -> bool:
        """Whether any of it is set. The adapter says what is still missing."""
        return any((self.matrix_homeserver, self.matrix_user, self.matrix_password, self.matrix_token))

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
