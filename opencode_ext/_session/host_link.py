"""The way from a client to the Python process that has started its server, and guards it."""

import asyncio
import contextlib
import json
from collections.abc import Mapping
from typing import Any, Self

import attrs

from .._line import InvalidRequest

TIMEOUT = 60.0


class HostGone(InvalidRequest):
    pass


@attrs.frozen(repr=False)
class HostLink:
    """The server's config holds these, so whoever has its password can have them."""

    id: str
    port: int
    token: str

    @classmethod
    async def found_in(cls, options: Mapping[str, Any]) -> Self | None:
        """The server may be in a container, whose loopback is not ours."""
        match options:
            case {"id": str(id), "port": int(port), "token": str(token)} if token.isprintable():
                with contextlib.suppress(InvalidRequest):
                    await (link := cls(id, port, token)).ask("load", None)
                    return link
        return None

    @property
    def options(self) -> dict[str, Any]:
        return attrs.asdict(self)

    async def ask(self, event: str, directory: str | None, **facts: Any) -> dict[str, Any]:
        """Raises `InvalidRequest` if the host refuses."""
        try:
            async with asyncio.timeout(TIMEOUT):
                reply = await self._post({"event": event, "directory": directory, **facts})
        except (OSError, ValueError):
            raise HostGone("the Python process that guards this server does not answer") from None
        if refusal := reply.get("refusal"):
            raise InvalidRequest(refusal)
        return dict(reply)

    async def _post(self, question: dict[str, Any]) -> Any:
        """It is not sent with the caller's HTTP client, which may lead anywhere."""
        body = json.dumps(question)
        head = (
            f"POST / HTTP/1.0\r\nauthorization: Bearer {self.token}\r\ncontent-length: {len(body)}"
        )
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with contextlib.closing(writer):
            writer.write(f"{head}\r\n\r\n{body}".encode())
            return json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
