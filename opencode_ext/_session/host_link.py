"""The way from a client to the Python process that has started its server, and guards it."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any, Self

import attrs

from .._line import InvalidRequest
from .._util.threads import in_thread

TIMEOUT = 60.0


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
            case {"id": str(id), "port": int(port), "token": str(token)}:
                with contextlib.suppress(InvalidRequest):
                    await (link := cls(id, port, token)).ask("load", None)
                    return link
        return None

    @property
    def options(self) -> dict[str, Any]:
        return attrs.asdict(self)

    async def ask(self, event: str, directory: str | None, **facts: Any) -> dict[str, Any]:
        """Raises `InvalidRequest` if the host refuses, or is not there."""
        reply = await in_thread(self._post, {"event": event, "directory": directory, **facts})
        if refusal := reply.get("refusal"):
            raise InvalidRequest(refusal)
        return dict(reply)

    def _post(self, question: dict[str, Any]) -> Any:
        import http.client  # The caller's own HTTP client may lead anywhere.

        headers = {"authorization": f"Bearer {self.token}", "connection": "close"}
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, TIMEOUT)) as to:
            try:
                to.request("POST", "/", json.dumps(question).encode(), headers)
                with to.getresponse() as response:
                    return json.load(response)
            except (OSError, http.client.HTTPException, ValueError):
                return {"refusal": "the Python process that guards this server does not answer"}
