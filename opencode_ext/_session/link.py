"""A client's requests to the host of a managed server. They go the way of all its others."""

import asyncio
import collections
import contextlib
import secrets
import time
from typing import Any, TypeVar

from opencode_api import OpencodeError, UnexpectedResponseError
from opencode_api._runtime import AsyncTransport, Call, RetryPolicy

from .._errors import InvalidRequest
from .._host import protocol
from .._host.protocol import PIECE_BYTES, Reply, Request

R = TypeVar("R")


class HostLink:
    def __init__(self, transport: AsyncTransport, retry: RetryPolicy) -> None:
        self.transport, self._retry = transport, retry
        self.client_id = secrets.token_hex(16)
        self._leads: collections.deque[float] = collections.deque(maxlen=8)
        """By its latest replies, the host's clock is at least so far ahead of `monotonic`."""

    @property
    def query(self) -> dict[str, Any]:
        return {"protocol": protocol.VERSION, "client": self.client_id}

    def now(self) -> float:
        """Return the time on the host's clock. It errs on the early side, by one way's delay."""
        return time.monotonic() + max(self._leads) if self._leads else time.time()

    async def ask(self, request: Request[R], retry: RetryPolicy | None = None) -> R:
        """Send the host a request, and return its result or raise `InvalidRequest`.

        A further attempt repeats no work.
        """
        body, query = protocol.encode(request), {**self.query, "id": secrets.token_hex(8)}
        for offset in range(0, len(body), PIECE_BYTES):
            piece = body[offset : offset + PIECE_BYTES]
            place = {"offset": offset, "more": offset + len(piece) < len(body) or None}
            reply = await self._post(piece, query | place, retry or self._retry)
        self._leads.append(reply.time - time.monotonic())
        if reply.refusal:
            raise InvalidRequest(reply.refusal)
        return protocol.result_of(request, reply.result)

    async def tell(self, request: Request[None], *, within: float) -> None:
        """Send the host a notice, and give up quietly on a fault or after `within` seconds.

        This suits a notice about a held call, since the host finds out by itself when one is gone.
        """
        # A closed client raises RuntimeError.
        with contextlib.suppress(OpencodeError, RuntimeError, TimeoutError):
            async with asyncio.timeout(within):
                await self.ask(request)

    async def _post(self, body: bytes, query: dict[str, Any], retry: RetryPolicy) -> Reply:
        call = Call(
            "POST", protocol.ASK, bytes, query, body=body, timeout=protocol.SILENCE, blocks=True
        )
        content = await retry.run(lambda: self.transport.send(call))
        try:
            reply: Reply = protocol.decode(content, Reply)
        except ValueError:
            raise UnexpectedResponseError(f"{call} was not answered by the server's host") from None
        return reply
