"""Splits a stream into lines, in linear time and bounded memory.

The libraries' own readers will not do: aiohttp's takes quadratic time on long lines and ends
the stream at its limit, and httpx-sse's has no limit.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Callable

HEAD_BYTES = 4096


async def split_lines(
    chunks: AsyncIterator[bytes], limit: int, too_large: Callable[[bytes], None]
) -> AsyncGenerator[bytes, None]:
    """Yield lines without their LF. Of an event past `limit`, `too_large` gets the start."""
    pieces: list[bytes] = []
    size = 0  # Of the event so far, less `pieces`.
    pending = 0
    async for chunk in chunks:
        *lines, rest = chunk.split(b"\n")
        for line in lines:
            if pieces:
                line = b"".join([*pieces, line])
                pieces.clear()
                pending = 0
            if not line or line == b"\r":
                size = 0
            elif size > limit:
                continue
            elif (size := size + len(line)) > limit:
                too_large(line[:HEAD_BYTES])
                continue
            yield line
        if rest:
            pieces.append(rest)
            pending += len(rest)
            if size + pending > limit + 1:  # One more, for the CR of a blank line.
                start = b"".join(piece[:HEAD_BYTES] for piece in pieces[:HEAD_BYTES])[:HEAD_BYTES]
                if size <= limit:
                    too_large(start)
                # Keep just enough to tell this line from a blank one.
                size, pieces, pending = limit + 1, [start[:2]], 0
