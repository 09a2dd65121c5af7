"""Python tools over MCP on loopback, for a server that lacks our plugin."""

import asyncio
import contextlib
import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from typing import Any

from opencode_api._runtime import Masker

from ..._prompt.functions import PREFIX, Toolbox
from ..._prompt.mcp_server import PYTHON_TOOLS, ToolServer
from ..._util.extras import needs_extra
from .listing import as_listed

with needs_extra("tools"):
    import uvicorn
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import CallToolResult, Tool
    from starlette.responses import Response
    from starlette.types import ASGIApp, Receive, Scope, Send

    from .mcp_calls import Calls, Cancelled, calling_session, tracking_calls, unless_cancelled


@contextlib.asynccontextmanager
async def serve(toolbox: Toolbox, masker: Masker, calls: Calls) -> AsyncIterator[ToolServer]:
    token = secrets.token_urlsafe(24)
    masker.add([token])
    mcp = _Tools(toolbox, masker, calls)
    application = tracking_calls(mcp.streamable_http_app(json_response=True, stateless_http=True))
    async with _listening(_guarded(application, token)) as url:
        yield ToolServer(PYTHON_TOOLS, url, {"Authorization": f"Bearer {token}"})


class _Tools(MCPServer[Any]):
    def __init__(self, toolbox: Toolbox, masker: Masker, calls: Calls) -> None:
        super().__init__(PYTHON_TOOLS, log_level=None)
        self._toolbox, self._masker, self._calls = toolbox, masker, calls

    async def list_tools(self) -> list[Tool]:
        definitions = self._toolbox.definitions.items()
        return [Tool.model_validate(as_listed(name, each)) for name, each in definitions]

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        call = self._toolbox.call(PREFIX + name, arguments, calling_session(), self._masker)
        try:
            return CallToolResult.model_validate(await unless_cancelled(call, self._calls))
        except Cancelled:
            raise ToolError("the call was cancelled") from None


def _guarded(application: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        target = application
        if scope["type"] == "http":
            given = dict(scope["headers"]).get(b"authorization", b"")
            if not secrets.compare_digest(given, f"Bearer {token}".encode()):
                target = Response(status_code=401)
            elif scope["method"] != "POST":  # A standing GET stream would hold up shutdown.
                target = Response(status_code=405)
        await target(scope, receive, send)

    return guard


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C is the application's.


@contextlib.asynccontextmanager
async def _listening(application: ASGIApp) -> AsyncIterator[str]:
    config = uvicorn.Config(
        application, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=1
    )
    server = _Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        task = asyncio.create_task(server.serve([listener]), name="opencode-ext-tools")
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            server.should_exit = True
            await asyncio.shield(task)
