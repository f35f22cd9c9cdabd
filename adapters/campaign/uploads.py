"""Rule packs that a GM uploads."""

import asyncio
import logging

from adapters.campaign.errors import TableProblem
from adapters.pack_files import MOST_BYTES, too_large
from adapters.platform.events import Attachment
from adapters.platform.protocol import Platform, PlatformError, TooLarge
from engine.errors import Refused

log = logging.getLogger(__name__)
_FETCH_SECONDS = 60


async def fetch_pack(platform: Platform, attachment: Attachment) -> bytes:
    try:
        async with asyncio.timeout(_FETCH_SECONDS):
            return await platform.fetch(attachment, MOST_BYTES)
    except TooLarge as error:
        raise too_large() from error
    except (PlatformError, TimeoutError) as error:
        log.info("a rule pack could not be fetched: %r", error)
        raise Refused(TableProblem.FILE_UNAVAILABLE, name=attachment.name[:80]) from error
