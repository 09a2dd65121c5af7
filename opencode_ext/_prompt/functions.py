"""Python functions as tools of the agent, for `functions=` and `serve_tools` alike."""

import contextvars
import functools
import inspect
import re
from collections.abc import Callable, Sequence
from typing import Any

from opencode_api._runtime import Masker

from .._results import ToolContext
from .._util.extras import needs_extra
from .._util.log import log
from .._util.threads import call_handler

with needs_extra("tools"):
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.server.mcpserver.tools import Tool
    from mcp.types import CallToolResult, TextContent

PREFIX = "py_"
MAX_NAME_LENGTH = 64

_caller: contextvars.ContextVar[str | None] = contextvars.ContextVar("caller")


class Toolbox:
    """Its tools and their results are in the terms of the Model Context Protocol."""

    def __init__(self, functions: Sequence[Callable[..., Any]]) -> None:
        for function in functions:
            if not callable(function):
                raise TypeError(f"a Python tool must be a function, not {type(function).__name__}")
        names = [_name_of(function) for function in functions]
        are_plain = all(re.fullmatch(r"\w+", name, re.ASCII) for name in names)
        if not names or len(set(names)) < len(names) or not are_plain:
            raise ValueError(
                f"Python tools are one or more functions with distinct ASCII names, not {names}"
            )
        self._tools = {PREFIX + _name_of(each): _as_tool(each) for each in functions}
        self.needing_a_caller = [_name_of(each) for each in functions if _context_parameters(each)]

    @property
    def definitions(self) -> dict[str, dict[str, Any]]:
        return {
            name: {"description": tool.description, "inputSchema": tool.parameters}
            for name, tool in self._tools.items()
        }

    async def call(
        self, name: str, arguments: dict[str, Any], session_id: str | None, masker: Masker
    ) -> CallToolResult:
        _caller.set(session_id)
        try:
            no_context: Any = None
            result = await self._tools[name].run(arguments, no_context, convert_result=True)
        except ToolError as error:
            text = TextContent(type="text", text=masker.text(str(error)))
            return CallToolResult(content=[text], is_error=True)
        assert isinstance(result, CallToolResult)
        return result

    async def answer(self, question: dict[str, Any], masker: Masker) -> dict[str, Any]:
        """The host of a server has passed this call on."""
        result = await self.call(question["tool"], question["input"], question["session"], masker)
        return result.model_dump(mode="json", by_alias=True, exclude_none=True)


def _name_of(function: Callable[..., Any]) -> str:
    return getattr(function, "__name__", "")


def _as_tool(function: Callable[..., Any]) -> Tool:
    _check_callable_by_a_model(function)
    contexts = _context_parameters(function)

    @functools.wraps(function)
    async def tool(**arguments: Any) -> Any:
        try:
            if contexts and not _caller.get():
                raise RuntimeError("the server did not say which session calls")
            arguments |= {name: ToolContext(session_id=_caller.get() or "") for name in contexts}
            return await call_handler(functools.partial(function, **arguments))
        except Exception as error:
            log.warning("the tool %s failed", function.__name__, exc_info=True)
            # Of any other exception, the model would learn only that there was one.
            raise ToolError(f"{type(error).__name__}: {error}") from None

    if contexts:  # The model must not see them.
        whole = inspect.signature(function, eval_str=True)
        shown = [each for name, each in whole.parameters.items() if name not in contexts]
        vars(tool)["__signature__"] = whole.replace(parameters=shown)
    return Tool.from_function(tool, description=inspect.getdoc(function), structured_output=False)


def _check_callable_by_a_model(function: Callable[..., Any]) -> None:
    name = function.__name__
    if len(PREFIX + name) > MAX_NAME_LENGTH:
        raise ValueError(
            f"the tool name {PREFIX}{name} is too long: providers take {MAX_NAME_LENGTH} characters"
        )
    for each in inspect.signature(function).parameters.values():
        if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            raise TypeError(
                f"{name} has the {each.kind.description} parameter {each.name!r}, and a model"
                " passes each argument by its name"
            )


def _context_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.items()
    return [
        name
        for name, each in parameters
        if each.annotation is ToolContext
        or str(each.annotation).rpartition(".")[2] == "ToolContext"
    ]
