"""The keys with which other devices open a channel to ours: one-time keys, and a fallback for when those run out."""

import nio

from adapters.matrix.events import Json, Sync, dig
from adapters.matrix.homeserver import Homeserver

ALGORITHM = "signed_curve25519"


class Prekeys:
    def __init__(self, server: Homeserver) -> None:
        self._server = server
        self._needs_fallback = False

    def absorb(self, olm: nio.crypto.Olm, sync: Sync) -> None:
        counts, fallbacks = sync.device_one_time_keys_count, sync.device_unused_fallback_key_types
        olm.uploaded_key_count = None if counts is None else counts.get(ALGORITHM, 0)
        self._needs_fallback = fallbacks is not None and ALGORITHM not in fallbacks

    async def publish_device(self, olm: nio.crypto.Olm) -> None:
        olm.account.shared, self._needs_fallback = False, True
        await self.replenish(olm)

    async def replenish(self, olm: nio.crypto.Olm) -> None:
        if olm.account.shared and olm.uploaded_key_count is None:
            # No count means zero. Asking makes sure, for new keys at every sync would push out those still in use.
            olm.uploaded_key_count = await self._upload({})
        if not (olm.should_upload_keys or self._needs_fallback):
            return
        keys = olm.share_keys() if olm.should_upload_keys else {}
        if fallback := self._unpublished_fallback(olm):
            keys["fallback_keys"] = fallback
        olm.save_account()  # or a crash would leave keys on the server whose private halves are lost
        olm.handle_response(nio.KeysUploadResponse(0, await self._upload(keys)))
        self._needs_fallback = False

    def _unpublished_fallback(self, olm: nio.crypto.Olm) -> Json:
        account = olm.account._account  # nio has no fallback keys, but the vodozemac account inside it has
        # The account holds only its last two, so one whose upload failed is offered again.
        if self._needs_fallback and not account.fallback_key:
            account.generate_fallback_key()
        signed = {}
        for key_id, key in account.fallback_key.items():
            bare = {"key": key.to_base64(), "fallback": True}
            signatures = {olm.user_id: {f"ed25519:{olm.device_id}": olm.sign_json(bare)}}
            signed[f"{ALGORITHM}:{key_id}"] = bare | {"signatures": signatures}
        return signed

    async def _upload(self, keys: Json) -> int:
        """Gives the number of one-time keys that the homeserver then has."""
        count = dig(await self._server.call("POST", "keys", "upload", body=keys), "one_time_key_counts", ALGORITHM)
        return count if isinstance(count, int) else 0
