"""Python functions as tools of the agent, for `functions=` and `serve_tools` alike."""

import contextlib
import copy
import functools
import inspect
import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Protocol, Self

from opencode_api._runtime import Masker

from .._results import ToolContext
from .._util.extras import needs_extra
from .._util.log import log
from .._util.threads import call_handler, in_thread
from . import signatures
from .mcp_server import PYTHON_TOOLS, McpServer, address_of

with needs_extra("output"):
    import pydantic

    from .tool_results import content_of
    from .typed_dicts import portable

PREFIX = f"{PYTHON_TOOLS}_"
MAX_NAME_LENGTH = 64


class Tool(Protocol):
    name: str
    definition: dict[str, Any]
    """This has the `description`, the `inputSchema`, and the `server` that the name begins with."""

    async def call(self, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]: ...


class Toolbox:
    """A set of tools, with definitions and results in the Model Context Protocol's form."""

    def __init__(self, items: Sequence[Callable[..., Any] | McpServer]) -> None:
        self.servers = [address_of(each) for each in items if isinstance(each, McpServer)]
        """The tools of these are added once a run has connected to them."""
        if len({each.name for each in self.servers}) < len(self.servers):
            raise ValueError("two MCP servers have the same name")
        functions = [_Function(each) for each in items if not isinstance(each, McpServer)]
        names = [each.name for each in functions]
        are_plain = all(re.fullmatch(r"\w+", name, re.ASCII) for name in names)
        if not items or len(set(names)) < len(names) or not are_plain:
            raise ValueError(
                f"Python tools are one or more functions with distinct ASCII names, not {names}"
            )
        self._tools: dict[str, Tool] = {PREFIX + each.name: each for each in functions}
        self.needing_a_caller = [each.name for each in functions if each.contexts]

    @property
    def definitions(self) -> dict[str, dict[str, Any]]:
        return {name: tool.definition for name, tool in self._tools.items()}

    @property
    def secrets(self) -> list[str]:
        return [secret for each in self.servers for secret in each.secrets]

    def with_tools(self, more: Mapping[str, Tool]) -> Self:
        twin = copy.copy(self)
        twin._tools = {**self._tools, **more}
        return twin

    async def call(
        self, name: str, arguments: dict[str, Any], session_id: str | None, masker: Masker
    ) -> dict[str, Any]:
        """Call a tool, and return the result for the model, who also reads any error."""
        tool = self._tools[name]
        try:
            return await tool.call(arguments, session_id)
        except Exception as error:
            log.warning("the tool %s failed", tool.name, exc_info=True)
            why = f"Error executing tool {tool.name}: {type(error).__name__}: {error}"
            return {"content": content_of(masker.text(why)), "isError": True}


class _Function:
    """One function, with the schema that its signature gives."""

    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function):
            raise TypeError(f"a Python tool must be a function, not {type(function).__name__}")
        self._function, self.name = function, signatures.name_of(function)
        if signatures.is_an_async_generator(function):
            raise TypeError(f"{self.name} is an async generator, and a tool must return its result")
        parameters = signatures.parameters_of(function)
        _check_callable_by_a_model(self.name, parameters)
        self.contexts = [p.name for p in parameters if signatures.is_a_context(p.annotation)]
        """These parameters are hidden from the model."""
        shown = [each for each in parameters if each.name not in self.contexts]
        # A parameter may have a name that pydantic keeps for itself, such as `schema` or `_x`.
        self._names = {f"argument_{at}": each.name for at, each in enumerate(shown)}
        config = pydantic.ConfigDict(alias_generator=self._names.__getitem__)
        try:
            fields: dict[str, Any] = dict(zip(self._names, map(_field_for, shown), strict=True))
            self._model = pydantic.create_model(
                f"{self.name}Arguments", __config__=config, **fields
            )
            schema = self._model.model_json_schema()
        except pydantic.PydanticUserError as error:
            raise TypeError(
                f"a model cannot write the arguments of {self.name} as JSON: bind the others with"
                f" functools.partial. {error.message.partition('. ')[0]}"
            ) from None
        description = signatures.description_of(function)
        self.definition: dict[str, Any] = {
            "description": description,
            "inputSchema": schema,
            "server": PYTHON_TOOLS,
        }

    async def call(self, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]:
        given = {self._names[field]: value for field, value in self._validated(arguments)}
        if self.contexts:
            if not session_id:
                raise RuntimeError("the server did not say which session calls")
            given |= dict.fromkeys(self.contexts, ToolContext(session_id=session_id))
        value = await call_handler(functools.partial(self._function, **given))
        if isinstance(value, str):
            return {"content": content_of(value)}
        return {"content": await in_thread(content_of, value)}  # It may run a generator.

    def _validated(self, arguments: dict[str, Any]) -> Any:
        """Check the arguments. Models often send a list or an object as a string of JSON."""
        try:
            valid = self._model.model_validate(arguments)
        except pydantic.ValidationError as error:
            wrong = {each["loc"][0] for each in error.errors() if each["loc"]}
            arguments = {k: _from_json(v) if k in wrong else v for k, v in arguments.items()}
            valid = self._model.model_validate(arguments)
        schema = self.definition["inputSchema"]
        _check_known(arguments, [schema], schema.get("$defs", {}))
        return valid


def _check_known(value: object, schemas: list[Any], definitions: Mapping[str, Any]) -> None:
    """Refuse a key that none of these schemas has, at any depth. Pydantic would pass over it."""
    plain = []
    for schema in schemas:
        schema = schema if isinstance(schema, dict) else {}
        if members := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            schemas += members
        elif "$ref" in schema:
            schemas.append(definitions[schema["$ref"].rpartition("/")[2]])
        elif schema.get("type") in (None, "object" if isinstance(value, dict) else "array"):
            plain.append(schema)
    if not plain or not all(each.get("type") for each in plain):
        return
    if isinstance(value, list):
        for item in value:
            _check_known(item, [each.get("items") for each in plain], definitions)
    for key, item in value.items() if isinstance(value, dict) else ():
        named = [each.get("properties") for each in plain]
        inner = [names[key] for names in named if names and key in names]
        others = (each.get("additionalProperties", "properties" not in each) for each in plain)
        if not (inner := inner + [each for each in others if each is not False]):
            known = ", ".join(name for names in named for name in names or ()) or "none"
            raise TypeError(f"there is no argument {key!r}; the arguments are: {known}")
        _check_known(item, inner, definitions)


def _field_for(parameter: inspect.Parameter) -> tuple[Any, Any]:
    annotation = parameter.annotation
    if annotation is parameter.empty:
        annotation = Annotated[Any, pydantic.WithJsonSchema({"type": "string"})]
    return portable(annotation), ... if parameter.default is parameter.empty else parameter.default


def _from_json(value: object) -> object:
    with contextlib.suppress(ValueError):
        return json.loads(value) if isinstance(value, str) else value
    return value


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
