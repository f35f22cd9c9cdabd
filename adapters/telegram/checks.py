"""What `ghostdice doctor` asks Telegram. It changes nothing there, so it is safe beside a running bot."""

from contextlib import aclosing

from telegram import User

from adapters.findings import Finding, Health
from adapters.platform.protocol import PlatformError
from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings
from adapters.telegram.addresses import group_link
from adapters.telegram.allow_list import allowed_ids
from adapters.telegram.client import Client
from adapters.telegram.webhook import Webhook


async def check_telegram(settings: Settings) -> list[Finding]:
    if not settings.telegram_token:
        return [Finding(Health.WARNING, "telegram-token-missing")]
    try:
        allowed = allowed_ids(settings)
        async with aclosing(Client(settings)) as client:
            private = [Finding(Health.GOOD, "telegram-allow-good", {"count": len(allowed)})] if allowed else []
            return [*_account(await client.identify()), *private, await _delivery(client, settings)]
    except Misconfigured as failure:
        return [failure.finding]
    except PlatformError as failure:
        return [Finding(Health.BROKEN, "telegram-unreachable", {"cause": str(failure)})]


def _account(me: User) -> list[Finding]:
    name = {"name": me.username or me.first_name}
    return [
        Finding(Health.GOOD, "telegram-token-good", name),
        Finding(Health.WARNING, "telegram-privacy-on", name)
        if me.can_read_all_group_messages is False
        else Finding(Health.GOOD, "telegram-privacy-off"),
        Finding(Health.BROKEN, "telegram-groups-closed", name)
        if me.can_join_groups is False
        else Finding(Health.GOOD, "telegram-groups-open", {"link": group_link(name["name"])}),
    ]


async def _delivery(client: Client, settings: Settings) -> Finding:
    try:
        wanted = Webhook.of(settings)
        found = await client.call(client.bot.get_webhook_info())
    except Misconfigured as failure:
        return failure.finding
    except PlatformError as failure:
        return Finding(Health.WARNING, "telegram-webhook-unknown", {"cause": str(failure)})
    if not wanted:
        if found.url:
            return Finding(Health.WARNING, "telegram-webhook-left-over")
        return Finding(Health.GOOD, "telegram-polling")
    if found.url != wanted.url:
        return Finding(Health.WARNING, "telegram-webhook-unregistered")
    # Telegram remembers its last error long after the cause is gone.
    if found.last_error_message and found.pending_update_count:
        cause = client.redact(found.last_error_message)
        return Finding(Health.BROKEN, "telegram-webhook-failing", {"cause": cause, "count": found.pending_update_count})
    return Finding(Health.GOOD, "telegram-webhook-good")
