"""Reading and forging exports and proofs, from what the docs say of them."""

import json
from hashlib import sha256
from io import BytesIO
from zlib import crc32

from adapters.backup.exporting import export
from adapters.campaign.sealed_files import Reader
from adapters.history.proof.offline import check_file


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def lines_of(data):
    return [json.loads(line) for line in data.splitlines()]


def joined(lines):
    return b"".join(compact(line) + b"\n" for line in lines)


def resealed(lines):
    """The file with all its checksums made good, as a careful forger would leave it."""
    body = joined(line | {"crc32": crc32(compact(line["data"]))} if "crc32" in line else line for line in lines[:-1])
    return body + joined([{"kind": "end", "sha256": sha256(body).hexdigest()}])


def checked(data):
    """The report on a file's dice, and what is wrong with the file itself."""
    report, refusal = check_file(Reader(BytesIO(data)))
    return report, refusal and refusal.problem


async def exported(room, *, public=False):
    stream = BytesIO()
    await export(room.venue.store, (await room.loaded()).campaign.id, stream, public=public)
    return stream.getvalue()
