"""Where Telegram is to post updates, as the settings give it."""

import hmac
import re
from dataclasses import dataclass, field

from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str = field(repr=False)
    host: str
    port: int
    secret: str = field(repr=False)

    @classmethod
    def of(cls, settings: Settings) -> "Webhook | None":
        if not settings.telegram_webhook_url or not settings.telegram_token:
            return None
        address = re.fullmatch(r"\[?(.+?)\]?:([0-9]{1,5})", settings.telegram_webhook_listen)
        if not address or int(address[2]) > 65535:
            raise Misconfigured("telegram-webhook-listen-wrong", listen=settings.telegram_webhook_listen)
        if settings.telegram_webhook_secret:
            secret = settings.telegram_webhook_secret.get_secret_value()
        else:  # derived, so that a restarted process and a standby accept what is already on its way
            secret = hmac.digest(settings.telegram_token.get_secret_value().encode(), b"webhook", "sha256").hex()
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise Misconfigured("telegram-webhook-secret-wrong")
        return cls(settings.telegram_webhook_url, address[1], int(address[2]), secret)
