"""Python functions as tools of the agent, served over MCP on loopback."""

import asyncio
import contextlib
import functools
import inspect
import re
import secrets
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any

from opencode_api import APITimeoutError, AsyncClient, OpencodeError, models

from ._extras import needs_extra
from ._log import log
from ._threads import call_handler

with needs_extra("tools"):
    import uvicorn
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from starlette.responses import Response
    from starlette.types import ASGIApp, Receive, Scope, Send

NAME = "py"
# The server's own limit for a call is a minute.
CALL_TIMEOUT_MS = 24 * 3600 * 1000


@contextlib.asynccontextmanager
async def serve(
    api: AsyncClient, functions: Sequence[Callable[..., Any]], directory: str | None
) -> AsyncIterator[None]:
    token = secrets.token_urlsafe(24)
    async with _listening(_guarded(_application(functions), token)) as url:
        headers = {"Authorization": f"Bearer {token}"}
        config = models.McpRemoteConfig(
            url=url, headers=headers, oauth=False, timeout=CALL_TIMEOUT_MS
        )
        try:
            await _register(api, config, directory)
            yield
        finally:
            try:
                await api.mcp.disconnect(NAME, directory=directory, timeout=10)
            except OpencodeError as error:
                log.warning("could not withdraw the Python tools: %s", error)


async def _register(
    api: AsyncClient, config: models.McpRemoteConfig, directory: str | None
) -> None:
    try:
        status = (await api.mcp.add(name=NAME, config=config, directory=directory))[NAME]
    except APITimeoutError as error:
        problem = str(error)
    else:
        if status.status == "connected":
            return
        problem = getattr(status, "error", status.status)
    raise OpencodeError(
        f"the opencode server cannot reach the Python tools at {config.url} ({problem}). They are"
        " served on loopback, so it must run on this machine, outside any container or proxy"
    )


def _application(functions: Sequence[Callable[..., Any]]) -> ASGIApp:
    names = [getattr(function, "__name__", "") for function in functions]
    if (
        not functions
        or len(set(names)) < len(names)
        or not all(re.fullmatch(r"\w+", n, re.ASCII) for n in names)
    ):
        raise ValueError(
            f"serve_tools takes one or more functions with distinct ASCII names, not {names}"
        )
    server: MCPServer[Any] = MCPServer(NAME, log_level=None)
    for function in functions:
        server.add_tool(
            _as_tool(function), description=inspect.getdoc(function), structured_output=False
        )
    return server.streamable_http_app(json_response=True, stateless_http=True)


def _as_tool(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    async def tool(**arguments: Any) -> Any:
        try:
            return await call_handler(functools.partial(function, **arguments))
        except Exception as error:
            log.warning("the tool %s failed", function.__name__, exc_info=True)
            # Of any other exception, the model would learn only that there was one.
            raise ToolError(f"{type(error).__name__}: {error}") from error

    return tool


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
