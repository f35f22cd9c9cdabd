"""The rule packs that are stored with a campaign."""

from msgspec import Struct

from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.repository import Repository, pack_key, pack_note
from engine.pack import Pack

_PACKS_KEPT = 10
_KEPT_NOTE = "packs"


class _KeptPacks(Struct, frozen=True):
    format: int
    digests: list[str]
    """The latest last."""


async def store_pack(repository: Repository, changes: Changes, pack: Pack) -> str:
    """Give its digest. The oldest is blanked in the same commit, and a few stay for readers of older snapshots."""
    digest, note = pack_note(pack)
    stored = await repository.note(changes.campaign.id, _KEPT_NOTE)
    earlier = decode(stored, _KeptPacks).digests if stored else [changes.campaign.pack]
    digests = [*(each for each in earlier if each != digest), digest]
    changes.notes |= {pack_key(each): b"" for each in digests[:-_PACKS_KEPT]}
    changes.notes |= note | {_KEPT_NOTE: encode(_KeptPacks(FORMAT, digests[-_PACKS_KEPT:]))}
    return digest
