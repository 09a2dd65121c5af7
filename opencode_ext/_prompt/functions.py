"""Python functions as tools of the agent, for `functions=` and `serve_tools` alike."""

import contextlib
import functools
import inspect
import json
import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from opencode_api._runtime import Masker

from .._results import ToolContext
from .._util.extras import needs_extra
from .._util.log import log
from .._util.threads import call_handler

with needs_extra("output"):
    import pydantic
    import pydantic_core

    from .typed_dicts import portable

PREFIX = "py_"
MAX_NAME_LENGTH = 64


class Toolbox:
    """A set of functions, with definitions and results in the Model Context Protocol's form."""

    def __init__(self, functions: Sequence[Callable[..., Any]]) -> None:
        for function in functions:
            if not callable(function):
                raise TypeError(f"a Python tool must be a function, not {type(function).__name__}")
        names = [getattr(function, "__name__", "") for function in functions]
        are_plain = all(re.fullmatch(r"\w+", name, re.ASCII) for name in names)
        if not names or len(set(names)) < len(names) or not are_plain:
            raise ValueError(
                f"Python tools are one or more functions with distinct ASCII names, not {names}"
            )
        self._tools = {PREFIX + each.__name__: _Tool(each) for each in functions}
        self.needing_a_caller = [each.name for each in self._tools.values() if each.contexts]

    @property
    def definitions(self) -> dict[str, dict[str, Any]]:
        return {
            name: {"description": tool.description, "inputSchema": tool.schema}
            for name, tool in self._tools.items()
        }

    async def call(
        self, name: str, arguments: dict[str, Any], session_id: str | None, masker: Masker
    ) -> dict[str, Any]:
        """Call a function, and return the result for the model, who also reads any error."""
        tool = self._tools[name]
        try:
            return {"content": _content_of(await tool.call(arguments, session_id))}
        except Exception as error:
            log.warning("the tool %s failed", tool.name, exc_info=True)
            why = f"Error executing tool {tool.name}: {type(error).__name__}: {error}"
            return {"content": _content_of(masker.text(why)), "isError": True}


class _Tool:
    """One function, with the schema that its signature gives."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function, self.name = function, function.__name__
        self.description = inspect.getdoc(function) or ""
        parameters = inspect.signature(function, eval_str=True).parameters.values()
        _check_callable_by_a_model(self.name, [*parameters])
        self.contexts = [each.name for each in parameters if each.annotation is ToolContext]
        """These parameters are hidden from the model."""
        shown = [each for each in parameters if each.name not in self.contexts]
        # A parameter may have a name that pydantic keeps for itself, such as `schema` or `_x`.
        self._names = {f"argument_{at}": each.name for at, each in enumerate(shown)}
        fields: dict[str, Any] = dict(zip(self._names, map(_field_for, shown), strict=True))
        config = pydantic.ConfigDict(alias_generator=self._names.__getitem__)
        self._model = pydantic.create_model(f"{self.name}Arguments", __config__=config, **fields)
        self.schema = self._model.model_json_schema()

    async def call(self, arguments: dict[str, Any], session_id: str | None) -> Any:
        given = {self._names[field]: value for field, value in self._validated(arguments)}
        if self.contexts:
            if not session_id:
                raise RuntimeError("the server did not say which session calls")
            given |= dict.fromkeys(self.contexts, ToolContext(session_id=session_id))
        return await call_handler(functools.partial(self._function, **given))

    def _validated(self, arguments: dict[str, Any]) -> Any:
        """Check the arguments. Models often send a list or an object as a string of JSON."""
        try:
            return self._model.model_validate(arguments)
        except pydantic.ValidationError as error:
            wrong = {each["loc"][0] for each in error.errors() if each["loc"]}
        mended = {k: _from_json(v) if k in wrong else v for k, v in arguments.items()}
        return self._model.model_validate(mended)


def _field_for(parameter: inspect.Parameter) -> tuple[Any, Any]:
    annotation = parameter.annotation
    if annotation is parameter.empty:
        annotation = Annotated[Any, pydantic.WithJsonSchema({"type": "string"})]
    return portable(annotation), ... if parameter.default is parameter.empty else parameter.default


def _from_json(value: object) -> object:
    with contextlib.suppress(ValueError):
        return json.loads(value) if isinstance(value, str) else value
    return value


def _content_of(value: Any) -> list[dict[str, Any]]:
    """Return what the model reads of a function's result: text as it is, and all else as JSON."""
    if value is None:
        return []
    if hasattr(value, "to_image_content"):  # This is the `Image` of the MCP package.
        return [value.to_image_content().model_dump(mode="json", by_alias=True, exclude_none=True)]
    if not isinstance(value, str):
        value = pydantic_core.to_json(value, indent=2, fallback=str).decode()
    return [{"type": "text", "text": value}]


def _check_callable_by_a_model(name: str, parameters: Sequence[inspect.Parameter]) -> None:
    if len(PREFIX + name) > MAX_NAME_LENGTH:
        raise ValueError(
            f"the tool name {PREFIX}{name} is too long: providers take {MAX_NAME_LENGTH} characters"
        )
    for each in parameters:
        if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            raise TypeError(
                f"{name} has the {each.kind.description} parameter {each.name!r}, and a model"
                " passes each argument by its name"
            )
