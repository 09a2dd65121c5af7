"""Typed output. The server passes the schema to the model but validates nothing."""

import json
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any

import attrs
import typing_extensions

from .._util.extras import needs_extra
from .options import OutputSpec


@attrs.frozen
class OutputType:
    schema: dict[str, Any]
    validate: Callable[[Any], Any]
    """Returns the typed value, or raises ValueError with the reason."""


def output_type(spec: OutputSpec) -> OutputType:
    with needs_extra("output"):
        result = _from_schema(dict(spec)) if isinstance(spec, Mapping) else _from_type(spec)
    if result.schema.get("type") != "object":
        raise ValueError(
            "output must describe a JSON object, as a tool's arguments are one: wrap it in a field"
        )
    return result


def _from_schema(schema: dict[str, Any]) -> OutputType:
    import jsonschema
    import referencing
    from referencing.exceptions import Unresolvable

    kind = jsonschema.validators.validator_for(schema)
    try:
        kind.check_schema(schema)
    except jsonschema.SchemaError as error:
        raise ValueError(f"output is not a valid JSON Schema: {error.message}") from None
    validator = kind(schema, registry=referencing.Registry())  # An empty one fetches no URL.

    def validate(value: Any) -> Any:
        try:
            problems = [
                f"{each.json_path}: {each.message}" for each in validator.iter_errors(value)
            ]
        except Unresolvable as error:
            problems = [f"the schema's $ref {error.ref!r} leads nowhere"]
        if problems:
            raise ValueError("; ".join(problems))
        return value

    return OutputType(schema, validate)


def _from_type(spec: type[Any]) -> OutputType:
    import pydantic

    try:
        adapter: pydantic.TypeAdapter[Any] = pydantic.TypeAdapter(_portable(spec, {}))
        schema = adapter.json_schema()
    except (pydantic.PydanticUserError, pydantic.PydanticUndefinedAnnotation) as error:
        raise TypeError(
            f"output must be a dataclass, TypedDict, pydantic model or JSON Schema: {error}"
        ) from None
    if "$ref" in schema:  # A recursive type.
        schema |= schema["$defs"][schema.pop("$ref").rpartition("/")[2]]

    def validate(value: Any) -> Any:
        try:
            return adapter.validate_json(json.dumps(value), strict=True)
        except pydantic.ValidationError as error:
            problems = (
                f"{'.'.join(map(str, ['$', *each['loc']]))}: {each['msg']}"
                for each in error.errors()
            )
            raise ValueError("; ".join(problems)) from None

    return OutputType(schema, validate)


def _portable(annotation: Any, made: dict[Any, Any]) -> Any:
    """Before Python 3.12, pydantic takes only typing_extensions' TypedDict, so remake typing's."""
    if sys.version_info >= (3, 12):
        return annotation
    if typing.is_typeddict(annotation):
        if annotation not in made:
            remake: Any = typing_extensions.TypedDict
            twin = made[annotation] = remake(annotation.__name__, {}, total=annotation.__total__)
            hints = typing.get_type_hints(annotation, include_extras=True)
            twin.__annotations__ = {key: _portable(hint, made) for key, hint in hints.items()}
            twin.__required_keys__, twin.__doc__ = annotation.__required_keys__, annotation.__doc__
        return made[annotation]
    arguments = typing.get_args(annotation)
    remade = tuple(_portable(each, made) for each in arguments)
    if remade == arguments:
        return annotation
    origin = typing.get_origin(annotation)
    return (typing.Union if origin is types.UnionType else origin)[
        remade if len(remade) > 1 else remade[0]
    ]
