"""What `ghostdice doctor` finds on Matrix. It leaves the bot's session and keys alone, so the bot may be running."""

import os
from collections.abc import AsyncIterator

from adapters.findings import Finding, Health
from adapters.matrix.account import Account
from adapters.matrix.homeserver import Homeserver
from adapters.matrix.key_store import KeyStore, Session
from adapters.matrix.login import find_homeserver, visiting
from adapters.matrix.signing import PublishedKeys, foreign_identity
from adapters.platform.protocol import PlatformError
from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings


async def check_matrix(settings: Settings) -> list[Finding]:
    account = Account.of(settings)
    server = Homeserver(account)
    findings = []
    try:
        async for finding in _examine(account, server, KeyStore(account.folder)):
            findings.append(finding)
    except Misconfigured as error:
        findings.append(error.finding)
    except PlatformError as error:
        findings.append(Finding(Health.BROKEN, "matrix-unreachable", {"url": account.homeserver, "cause": str(error)}))
    finally:
        await server.close()
    return findings


async def _examine(account: Account, server: Homeserver, key_store: KeyStore) -> AsyncIterator[Finding]:
    account.validate()
    await find_homeserver(account, server)
    yield Finding(Health.GOOD, "matrix-homeserver-found", {"url": account.homeserver})

    key_store.check_writable()
    async with visiting(account, server, key_store) as session:
        published = await PublishedKeys.fetch(server, session)
    yield Finding(Health.GOOD, "matrix-signed-in", {"user": session.user_id})
    yield _keys(account, session, published, key_store)
    yield _signing(session, published, key_store)
    if os.name == "posix" and key_store.folder.exists() and key_store.folder.stat().st_mode & 0o077:
        yield Finding(Health.WARNING, "matrix-folder-open", {"path": str(key_store.folder)})


def _keys(account: Account, session: Session, published: PublishedKeys, key_store: KeyStore) -> Finding:
    where = {"device": session.device_id, "path": str(key_store.folder)}
    on_disk = key_store.fingerprint(session)
    if published.fingerprint is None:
        return Finding(Health.GOOD, "matrix-keys-to-come", {"path": str(key_store.folder)})
    if published.fingerprint == on_disk:
        return Finding(Health.GOOD, "matrix-keys-match", where)
    if account.token:
        return Finding(Health.BROKEN, "matrix-keys-foreign", where)
    return Finding(Health.WARNING, "matrix-keys-lost", where)


def _signing(session: Session, published: PublishedKeys, key_store: KeyStore) -> Finding:
    if published.cross_signed:
        return Finding(Health.GOOD, "matrix-signed")
    if not published.can_be_signed(key_store.seeds()):
        return foreign_identity(session, key_store)
    if published.fingerprint:
        return Finding(Health.WARNING, "matrix-unsigned")
    return Finding(Health.GOOD, "matrix-signing-to-come")
