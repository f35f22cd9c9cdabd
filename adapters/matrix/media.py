"""Files, which the homeserver keeps apart from the events that name them. In an encrypted room it gets ciphertext."""

import asyncio
import json
import re

from nio.crypto.attachments import decrypt_attachment, encrypt_attachment
from nio.exceptions import EncryptionError

from adapters.matrix.events import Json, dig, text_at
from adapters.matrix.homeserver import Homeserver
from adapters.platform.events import Attachment
from adapters.platform.protocol import Rejected, TooLarge
from adapters.platform.views import File

_ADDRESS = re.compile(r"mxc://([A-Za-z0-9\[][A-Za-z0-9.:\]-]{0,254})/([A-Za-z0-9_-]{1,255})")


def attachment_of(content: Json) -> Attachment | None:
    if text_at(content, "msgtype") not in ("m.file", "m.image"):
        return None
    source = content.get("file") or {"url": text_at(content, "url")}
    return Attachment(text_at(content, "filename") or text_at(content, "body"), json.dumps(source))


async def upload(server: Homeserver, file: File, *, encrypted: bool) -> Json:
    """Gives the content of a message that holds the file."""
    # Synapse may cut off a body that is too long, which would pass for an outage.
    most = await server.upload_limit()
    if most is not None and len(file.data) > most:
        raise TooLarge(f"the homeserver takes files of {most} bytes at most")
    info = {"mimetype": file.media_type, "size": len(file.data)}
    content: Json = {"msgtype": "m.file", "body": file.name, "filename": file.name, "info": info, "m.mentions": {}}
    if not encrypted:
        return content | {"url": await server.upload(file.data, file.media_type)}
    ciphertext, keys = await asyncio.to_thread(encrypt_attachment, file.data)
    return content | {"file": keys | {"url": await server.upload(ciphertext, "application/octet-stream")}}


async def download(server: Homeserver, attachment: Attachment, most_bytes: int) -> bytes:
    """The sender wrote the address, so it is only ever a name to ask our own homeserver for."""
    source = json.loads(attachment.handle)
    if not (address := _ADDRESS.fullmatch(text_at(source, "url"))):
        raise Rejected("the file has no Matrix address")
    data = await server.download(address[1], address[2], most_bytes)
    if dig(source, "key") is None:
        return data
    keys = text_at(source, "key", "k"), text_at(source, "hashes", "sha256"), text_at(source, "iv")
    try:
        return bytes(await asyncio.to_thread(decrypt_attachment, data, *keys))
    except (EncryptionError, ValueError) as error:
        raise Rejected(f"the file cannot be decrypted: {error}") from None
