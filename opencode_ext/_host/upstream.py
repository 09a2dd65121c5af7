"""The host's connections to opencode, which listens behind the proxy."""

import base64
import json
from typing import Any
from urllib.parse import quote

import aiohttp

# In bytes, for a URL and for a header.
MAX_HEADER = 100 * 1024


class Unreachable(Exception):
    """opencode does not answer. It may have died."""


class Upstream:
    def __init__(self, password: str) -> None:
        self.url = ""
        login = base64.b64encode(f"opencode:{password}".encode()).decode()
        self.authorization = f"Basic {login}"
        self.http = aiohttp.ClientSession(
            # The server closes a connection that has been idle for five seconds.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
            auto_decompress=False,
            skip_auto_headers=("accept", "accept-encoding", "content-type", "user-agent"),
            max_line_size=MAX_HEADER,
            max_field_size=MAX_HEADER,
        )

    def move_to(self, url: str) -> None:
        self.url = url

    async def call(self, method: str, route: str, /, *ids: str, **query: str) -> Any:
        """Return the JSON of a reply, or None if there is no such thing. `ids` fill the route."""
        path = route.format(*(quote(each, safe="") for each in ids))
        headers = {"authorization": self.authorization}
        try:
            async with self.http.request(
                method, self.url + path, params=query, headers=headers
            ) as response:
                content = await response.read()
        except aiohttp.ClientError as error:
            raise Unreachable(type(error).__name__) from None
        if response.status in (400, 404, 409) and ids:
            return None
        if not response.ok:
            raise Unreachable(f"{method} {route} has answered {response.status}")
        return json.loads(content or "null")
