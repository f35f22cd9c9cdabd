"""The names of the keys in Redis. `docs/storage.md` says what each holds."""

from adapters.ids import CampaignId

TALK_PARTS = ("head", "story:order", "story:lines", "index")
PENDING_DELETIONS_KEY = "ghostdice:condemned"


def campaign_key(campaign: str, part: str) -> str:
    """The braces are a hash tag: they keep all of a campaign in one slot of a cluster."""
    return f"ghostdice:campaign:{{{campaign}}}:{part}"


def room_key(room: str) -> str:
    return f"ghostdice:room:{room}"


def bot_key(bot: str) -> str:
    return f"ghostdice:bot:{bot}:rooms"


def value_key(key: str) -> str:
    return f"ghostdice:value:{key}"


def data_keys(campaign: CampaignId) -> list[str]:
    """All of a campaign's keys but its seen ids, in the order that the scripts expect."""
    return [campaign_key(campaign, part) for part in (*TALK_PARTS, "log", "notes")]
