"""Signing in, as the same device from one start to the next."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.matrix.account import Account
from adapters.matrix.events import Json, text_at
from adapters.matrix.homeserver import Homeserver, RequestRejected, SignedOut
from adapters.matrix.key_store import KeyStore, Session
from adapters.matrix.signing import PublishedKeys
from adapters.render.catalogue import catalogue
from adapters.runtime.misconfigured import Misconfigured

log = logging.getLogger(__name__)


async def sign_in(account: Account, server: Homeserver, key_store: KeyStore) -> Session:
    """Leave `server` signed in as a device that has no keys but those in the key store."""
    await find_homeserver(account, server)
    key_store.prepare()
    session = await resume(account, server, key_store)
    if session is None:
        earlier = key_store.session()
        session = await log_in(account, server, earlier.device_id if earlier else None)
        key_store.keep_session(session)
    published = (await PublishedKeys.fetch(server, session)).fingerprint
    if published == key_store.fingerprint(session) or (account.token and not published):
        return session
    if account.token:
        raise Misconfigured("matrix-keys-foreign", device=session.device_id, path=str(key_store.folder))
    if published:
        log.warning(catalogue().text("matrix-keys-lost", device=session.device_id, path=str(key_store.folder)))
    else:
        # The device was signed out, and others' clients may hold it for dead from now on.
        await server.call("POST", "logout", body={})
    successor = await log_in(account, server, None)
    key_store.hand_down(session, successor)
    key_store.keep_session(successor)
    return successor


@asynccontextmanager
async def visiting(account: Account, server: Homeserver, key_store: KeyStore) -> AsyncIterator[Session]:
    """For a command that runs beside the bot: the bot's session, or else one that leaves no trace."""
    resumed = await resume(account, server, key_store)
    session = resumed or await log_in(account, server, None)
    try:
        yield session
    finally:
        if not resumed:
            await server.call("POST", "logout", body={})


async def find_homeserver(account: Account, server: Homeserver) -> None:
    if not await server.speaks_matrix():
        raise Misconfigured("matrix-not-a-homeserver", url=account.homeserver)


async def resume(account: Account, server: Homeserver, key_store: KeyStore) -> Session | None:
    """The session of the operator's token, or else of the last login if it is still good."""
    earlier = None if account.token else key_store.session()
    token = earlier.access_token if earlier else account.token
    if token is None:
        return None
    server.token = token
    try:
        identity = await server.call("GET", "account", "whoami")
    except (SignedOut, RequestRejected):
        if account.token:
            raise Misconfigured("matrix-token-refused") from None
        return None
    user_id, device_id = text_at(identity, "user_id"), text_at(identity, "device_id")
    if not account.is_user(user_id):
        raise Misconfigured("matrix-wrong-user", expected=account.user, actual=user_id)
    if not device_id:
        raise Misconfigured("matrix-token-deviceless")
    return Session(user_id, device_id, token)


async def log_in(account: Account, server: Homeserver, device_id: str | None) -> Session:
    request: Json = {
        "type": "m.login.password",
        "identifier": {"type": "m.id.user", "user": account.user},
        "password": account.password,
        "initial_device_display_name": "ghostdice",
    }
    server.token = None
    try:
        answer = await server.call("POST", "login", body=request | ({"device_id": device_id} if device_id else {}))
    except (SignedOut, RequestRejected) as error:
        raise Misconfigured("matrix-password-refused", user=account.user, cause=str(error)) from None
    server.token = answer["access_token"]
    return Session(answer["user_id"], answer["device_id"], answer["access_token"])
