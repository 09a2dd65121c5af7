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

from opencode_api._runtime import Masker

from .._errors import UnsupportedServerError
from .._line import ToolEndpoint
from .._results import ToolContext
from .._util.extras import needs_extra
from .._util.log import log
from .._util.threads import call_handler

with needs_extra("tools"):
    import uvicorn
    from mcp.server import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from starlette.responses import Response
    from starlette.types import ASGIApp, Receive, Scope, Send

    from .tool_calls import Calls, Cancelled, calling_session, tracking_calls, unless_cancelled

NAME = "py"
MAX_NAME_LENGTH = 64


@contextlib.asynccontextmanager
async def serve(
    functions: Sequence[Callable[..., Any]], masker: Masker, calls: Calls, *, no_caller: str | None
) -> AsyncIterator[ToolEndpoint]:
    for function in filter(_context_parameters, functions) if no_caller else ():
        raise UnsupportedServerError(f"{function.__name__} takes a ToolContext, but {no_caller}")
    token = secrets.token_urlsafe(24)
    masker.add([token])
    application = tracking_calls(_application(functions, masker, calls))
    async with _listening(_guarded(application, token)) as url:
        yield ToolEndpoint(NAME, url, {"Authorization": f"Bearer {token}"})


def _application(functions: Sequence[Callable[..., Any]], masker: Masker, calls: Calls) -> ASGIApp:
    names = [getattr(function, "__name__", "") for function in functions]
    if (
        not functions
        or len(set(names)) < len(names)
        or not all(re.fullmatch(r"\w+", n, re.ASCII) for n in names)
    ):
        raise ValueError(
            f"serve_tools takes one or more functions with distinct ASCII names, not {names}"
        )
    for function in functions:
        _check_callable_by_a_model(function)
    server: MCPServer[Any] = MCPServer(NAME, log_level=None)
    for function in functions:
        server.add_tool(
            _as_tool(function, masker, calls),
            description=inspect.getdoc(function),
            structured_output=False,
        )
    return server.streamable_http_app(json_response=True, stateless_http=True)


def _check_callable_by_a_model(function: Callable[..., Any]) -> None:
    name = function.__name__
    if len(f"{NAME}_{name}") > MAX_NAME_LENGTH:
        raise ValueError(
            f"the tool name {NAME}_{name} is too long: providers take {MAX_NAME_LENGTH} characters"
        )
    for each in inspect.signature(function).parameters.values():
        if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            raise TypeError(
                f"{name} has the {each.kind.description} parameter {each.name!r}, and a model"
                " passes each argument by its name"
            )


def _as_tool(function: Callable[..., Any], masker: Masker, calls: Calls) -> Callable[..., Any]:
    contexts = _context_parameters(function)

    @functools.wraps(function)
    async def tool(**arguments: Any) -> Any:
        try:
            arguments |= {name: ToolContext(session_id=calling_session()) for name in contexts}
            call = call_handler(functools.partial(function, **arguments))
            return await unless_cancelled(call, calls)
        except Cancelled:
            raise ToolError("the call was cancelled") from None
        except Exception as error:
            log.warning("the tool %s failed", function.__name__, exc_info=True)
            # Of any other exception, the model would learn only that there was one.
            raise ToolError(masker.text(f"{type(error).__name__}: {error}")) from None

    if contexts:  # The model must not see them.
        whole = inspect.signature(function, eval_str=True)
        shown = [each for name, each in whole.parameters.items() if name not in contexts]
        vars(tool)["__signature__"] = whole.replace(parameters=shown)
    return tool


def _context_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.items()
    return [
        name
        for name, each in parameters
        if each.annotation is ToolContext
        or str(each.annotation).rpartition(".")[2] == "ToolContext"
    ]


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
