"""A run's own connections to its MCP servers, whose tools it offers as it does its functions."""

import asyncio
import contextlib
import hashlib
import re
import tempfile
from collections.abc import AsyncIterator
from typing import IO, Any
from urllib.parse import urlsplit

from opencode_api._runtime import Masker, is_loopback

from .._errors import InvalidRequest
from .._prompt.functions import MAX_NAME_LENGTH, Tool, Toolbox
from .._prompt.mcp_server import ToolServer
from .._prompt.tool_results import content_of, readable
from .._tool_events import classify_tool
from .._util.descendants import end_all
from .._util.extras import needs_extra
from .._util.reaper import Reaper, new_marker
from .._util.tasks import all_of, to_the_end
from .._util.threads import in_thread

with needs_extra("tools"):
    import httpx2
    import mcp
    from mcp.client.sse import sse_client
    from mcp.client.stdio import stdio_client
    from mcp.client.streamable_http import streamable_http_client

# In seconds.
CONNECT_DEADLINE, CLOSE_DEADLINE = 30.0, 10.0
MAX_MESSAGE_BYTES = 64 * 2**20
# The names of opencode's own tools begin so.
_OF_THE_SERVER = ("opencode_", "experimental_")


@contextlib.asynccontextmanager
async def connected(toolbox: Toolbox, masker: Masker) -> AsyncIterator[Toolbox]:
    """Yield the toolbox with its servers' tools. Raise `InvalidRequest` if one is out of reach."""
    connections = [_Connection(each, masker) for each in toolbox.servers]
    try:
        tools: dict[str, Tool] = {}
        for tool in [tool for each in connections for tool in await each.tools()]:
            is_built_in = classify_tool(tool.name) != "mcp" or tool.name.startswith(_OF_THE_SERVER)
            if is_built_in or tool.name in tools or tool.name in toolbox.definitions:
                raise InvalidRequest(f"another tool is named {tool.name}: rename the MCP server")
            tools[tool.name] = tool
        yield toolbox.with_tools(tools)
    finally:
        await to_the_end(all_of(*(each.aclose() for each in connections)))


class _Connection:
    """A connection to one `McpServer`.

    It lives in a task of its own, since the library cancels the task in which it fails.
    """

    def __init__(self, server: ToolServer, masker: Masker) -> None:
        self._server, self._masker = server, masker
        self._tools: list[Tool] | None = None
        self._why_not = f"it did not answer within {CONNECT_DEADLINE:g} s"
        self._settled, self._closing = asyncio.Event(), asyncio.Event()
        self._task = asyncio.create_task(self._hold(), name="opencode-ext-tools")

    async def tools(self) -> list[Tool]:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CONNECT_DEADLINE):
                await self._settled.wait()
        if self._tools is None:
            why = self._masker.text(self._why_not)[-2000:]
            raise InvalidRequest(f"the MCP server {self._server.name!r} cannot be reached: {why}")
        return self._tools

    async def aclose(self) -> None:
        self._closing.set()
        if self._tools is not None:
            await asyncio.wait([self._task], timeout=CLOSE_DEADLINE)
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _hold(self) -> None:
        with tempfile.TemporaryFile("w+", errors="replace") as errors:
            try:
                async with self._transport(errors) as transport, mcp.Client(transport) as client:
                    self._tools = [each async for each in self._listed(client)]
                    self._settled.set()
                    await self._closing.wait()
            except Exception as error:
                errors.seek(0)
                self._why_not = f"{_cause_of(error)} {errors.read(2**20)}".strip()
            finally:
                self._settled.set()

    @contextlib.asynccontextmanager
    async def _transport(self, errors: IO[str]) -> AsyncIterator[Any]:
        server = self._server
        if not server.url:
            reaper = Reaper(None, marker := new_marker())
            [program, *arguments], env = server.command, {**server.env, marker: "1"}
            wanted = mcp.StdioServerParameters(command=program, args=arguments, env=env)
            try:
                yield stdio_client(wanted, errors)  # type: ignore[arg-type]
            finally:
                await to_the_end(in_thread(end_all, marker))
                reaper.dismiss()
        elif urlsplit(server.url).path.rstrip("/").endswith("/sse"):  # This is the older protocol.
            yield sse_client(server.url, httpx_client_factory=lambda *_, **__: self._http())
        else:
            async with self._http() as http:
                yield streamable_http_client(
                    server.url, http_client=http, max_sse_event_size=MAX_MESSAGE_BYTES
                )

    def _http(self) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(
            headers=self._server.headers,
            timeout=httpx2.Timeout(CONNECT_DEADLINE, read=None),
            trust_env=not is_loopback(urlsplit(self._server.url or "").hostname or ""),
        )

    async def _listed(self, client: mcp.Client) -> AsyncIterator[Tool]:
        cursor = None
        while True:
            page = await client.list_tools(cursor=cursor)
            for each in page.tools:
                yield _McpTool(client, self._server.name, each, self._masker)
            if not (cursor := page.next_cursor):
                return


class _McpTool:
    def __init__(self, client: mcp.Client, server: str, tool: mcp.Tool, masker: Masker) -> None:
        self._client, self._own_name, self._masker = client, tool.name, masker
        self.name = re.sub(r"[^A-Za-z0-9_-]", "_", f"{server}_{tool.name}")
        if len(self.name) > MAX_NAME_LENGTH:
            digest = hashlib.sha256(tool.name.encode()).hexdigest()[:6]
            self.name = self.name[: max(MAX_NAME_LENGTH - len(digest), len(server) + 1)] + digest
        self.definition: dict[str, Any] = {
            "description": masker.text(tool.description or ""),
            "inputSchema": masker.data(tool.input_schema),
            "server": server,
        }

    async def call(self, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]:
        """Return the tool's result. It is masked, since a server may quote its own headers."""
        result, content = await self._client.call_tool(self._own_name, arguments), []
        for each in result.content:
            data = each.model_dump(mode="json", by_alias=True, exclude_none=True)
            if each.type == "image":
                content.append({key: data[key] for key in ("type", "data", "mimeType")})
            elif isinstance(text := data.get("resource", data).get("text"), str):
                content.append({"type": "text", "text": readable(self._masker.text(text))})
            else:  # The model gets no audio or other binary data, but learns that it is there.
                about = {**data.get("resource", data), "data": None, "blob": None}
                content += content_of(self._masker.data({k: v for k, v in about.items() if v}))
        content = content or content_of(self._masker.data(result.structured_content))
        return {"content": content, "isError": result.is_error}


def _cause_of(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return f"{type(error).__name__}: {error}"
