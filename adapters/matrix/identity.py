"""Replacing a cross-signing identity that another client has made.

It changes neither the bot's session nor its device's keys, and signatures live on the homeserver. So the bot may be
running, and needs no restart.
"""

from adapters.findings import Finding, Health
from adapters.matrix.account import Account
from adapters.matrix.events import Json, dig, text_at
from adapters.matrix.homeserver import Homeserver, RequestRejected, SignedOut
from adapters.matrix.key_store import KeyStore, Session, SigningSeeds
from adapters.matrix.login import find_homeserver, visiting
from adapters.matrix.signing import PublishedKeys, cross_sign, new_seeds, publish_identity
from adapters.platform.protocol import PlatformError
from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings

_PASSWORD = "m.login.password"
_APPROVALS = ("m.oauth", "org.matrix.cross_signing_reset")  # a server behind MAS uses either name


async def reset_identity(settings: Settings) -> Finding:
    account = Account.of(settings)
    server, key_store = Homeserver(account), KeyStore(account.folder)
    try:
        account.validate()
        await find_homeserver(account, server)
        async with visiting(account, server, key_store) as session:
            return await _reset(account, server, session, key_store)
    except Misconfigured as error:
        return error.finding
    except PlatformError as error:
        return Finding(Health.BROKEN, "matrix-unreachable", {"url": account.homeserver, "cause": str(error)})
    finally:
        await server.close()


async def _reset(account: Account, server: Homeserver, session: Session, key_store: KeyStore) -> Finding:
    published = await PublishedKeys.fetch(server, session)
    if published.fingerprint not in (None, key_store.fingerprint(session)):
        # Only keys that are in our own folder may be vouched for.
        raise Misconfigured("matrix-keys-foreign", device=session.device_id, path=str(key_store.folder))
    is_foreign = not (published.cross_signed or published.can_be_signed(key_store.seeds()))
    if is_foreign:
        key_store.prepare()
        await _replace(account, server, session, new_seeds(key_store))
    if not published.fingerprint:
        return Finding(Health.GOOD, "matrix-reset-for-next-start" if is_foreign else "matrix-signing-to-come")
    if obstacle := await cross_sign(server, session, key_store):
        return obstacle
    return Finding(Health.GOOD, "matrix-reset-done" if is_foreign else "matrix-reset-needless")


async def _replace(account: Account, server: Homeserver, session: Session, seeds: SigningSeeds) -> None:
    try:
        try:
            await publish_identity(server, session.user_id, seeds)
        except SignedOut as challenge:
            await publish_identity(server, session.user_id, seeds, _proof(account, session, challenge.answer))
    except (SignedOut, RequestRejected) as error:
        raise Misconfigured("matrix-reset-refused", cause=str(error)) from None


def _proof(account: Account, session: Session, challenge: object) -> Json:
    """The answer to the homeserver's interactive authentication."""
    for stage in _APPROVALS:
        if url := text_at(challenge, "params", stage, "url"):
            raise Misconfigured("matrix-reset-approval", url=url, user=session.user_id)
    flows = dig(challenge, "flows")
    if not (isinstance(flows, list) and any(dig(flow, "stages") == [_PASSWORD] for flow in flows)):
        raise Misconfigured("matrix-reset-no-way")
    if not account.password:
        raise Misconfigured("matrix-reset-needs-password")
    return {
        "type": _PASSWORD,
        "identifier": {"type": "m.id.user", "user": session.user_id},
        "password": account.password,
        "session": text_at(challenge, "session"),
    }
