"""Cross-signing, which nio lacks: clients may withhold their keys from a device that its owner has not signed."""

import base64
import secrets
from dataclasses import dataclass

import nio
from Crypto.Signature import eddsa

from adapters.findings import Finding, Health
from adapters.matrix.events import Json, dig, text_at
from adapters.matrix.homeserver import Homeserver, RequestRejected, SignedOut
from adapters.matrix.key_store import KeyStore, Session, SigningSeeds


@dataclass(frozen=True, slots=True)
class PublishedKeys:
    """What the homeserver tells others about one of our devices, and about the account."""

    session: Session
    device: Json
    master: Json
    self_signing: Json

    @classmethod
    async def fetch(cls, server: Homeserver, session: Session) -> "PublishedKeys":
        user = session.user_id
        answer = await server.call("POST", "keys", "query", body={"device_keys": {user: [session.device_id]}})
        return cls(
            session,
            device=answer.get("device_keys", {}).get(user, {}).get(session.device_id, {}),
            master=answer.get("master_keys", {}).get(user, {}),
            self_signing=answer.get("self_signing_keys", {}).get(user, {}),
        )

    @property
    def fingerprint(self) -> str | None:
        return text_at(self.device, "keys", f"ed25519:{self.session.device_id}") or None

    @property
    def cross_signed(self) -> bool:
        signers = self.self_signing.get("keys", {})
        return any(dig(self.device, "signatures", self.session.user_id, key_id) for key_id in signers)

    def can_be_signed(self, seeds: SigningSeeds | None) -> bool:
        """Whether the account has no cross-signing keys yet, or has the ones that we made."""
        if not self.master:
            return True
        return seeds is not None and _Key(seeds.self_signing).id in self.self_signing.get("keys", {})


def foreign_identity(session: Session, key_store: KeyStore) -> Finding:
    return Finding(Health.WARNING, "matrix-signing-foreign", {"user": session.user_id, "path": str(key_store.folder)})


async def cross_sign(server: Homeserver, session: Session, key_store: KeyStore) -> Finding | None:
    """Sign our device, or say what stands in the way. An account's existing keys are never replaced."""
    published = await PublishedKeys.fetch(server, session)
    if published.cross_signed:
        return None
    seeds = key_store.seeds()
    if not published.can_be_signed(seeds):
        return foreign_identity(session, key_store)
    seeds, user = seeds or new_seeds(key_store), session.user_id
    try:
        if not published.master:
            await publish_identity(server, user, seeds)
        signed = {user: {session.device_id: _Key(seeds.self_signing).sign(user, published.device)}}
        answer = await server.call("POST", "keys", "signatures", "upload", body=signed)
    except (SignedOut, RequestRejected) as error:  # here a 401 asks for interactive authentication
        return _refused(str(error))
    return _refused(str(answer["failures"])) if answer.get("failures") else None


def new_seeds(key_store: KeyStore) -> SigningSeeds:
    seeds = SigningSeeds(secrets.token_bytes(32), secrets.token_bytes(32))
    key_store.keep_seeds(seeds)  # before they are published, or a crash would leave an identity that nobody holds
    return seeds


async def publish_identity(server: Homeserver, user: str, seeds: SigningSeeds, auth: Json | None = None) -> None:
    master, self_signing = _Key(seeds.master), _Key(seeds.self_signing)
    identity = {
        "master_key": master.describe(user, "master"),
        "self_signing_key": master.sign(user, self_signing.describe(user, "self_signing")),
    }
    await server.call("POST", "keys", "device_signing", "upload", body=identity | ({"auth": auth} if auth else {}))


def _refused(cause: str) -> Finding:
    return Finding(Health.WARNING, "matrix-signing-refused", {"cause": cause})


class _Key:
    def __init__(self, seed: bytes) -> None:
        self._private = eddsa.import_private_key(seed)
        self._public = _unpadded(self._private.public_key().export_key(format="raw"))
        self.id = f"ed25519:{self._public}"

    def describe(self, user: str, usage: str) -> Json:
        return {"user_id": user, "usage": [usage], "keys": {self.id: self._public}}

    def sign(self, user: str, document: Json) -> Json:
        bare = {name: value for name, value in document.items() if name not in ("signatures", "unsigned")}
        signature = eddsa.new(self._private, "rfc8032").sign(nio.Api.to_canonical_json(bare).encode())
        return bare | {"signatures": {user: {self.id: _unpadded(signature)}}}


def _unpadded(data: bytes) -> str:
    return base64.b64encode(data).decode().rstrip("=")
