"""Taking in a file whose stated size cannot be trusted."""

from collections.abc import AsyncIterable

from adapters.platform.protocol import TooLarge


async def read_at_most(most_bytes: int, chunks: AsyncIterable[bytes]) -> bytes:
    data = bytearray()
    async for chunk in chunks:
        data += chunk
        if len(data) > most_bytes:
            raise TooLarge(f"the file is over {most_bytes} bytes")
    return bytes(data)
