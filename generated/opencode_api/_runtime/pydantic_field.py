# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Lets a class be a field of pydantic's, which is imported only when pydantic itself asks."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from .shapes import members_of

_DESCRIBE = "opencode_describe"
_SCALARS = {bool: "bool", int: "int", float: "float", str: "str", type(None): "none"}


class Form(NamedTuple):
    """How a family of classes looks as JSON."""

    name: str
    load: Callable[[Any, Mapping[str, Any]], Any]
    """It gets a class and its data."""
    dump: Callable[[Any], Any]
    fields: Callable[[Any], Iterable[tuple[str, Any, bool]]]
    """It gives each key of a class, with its annotation and whether it is required."""


def field_schema(source: Any, form: Form) -> Any:
    """Build the pydantic schema for one of our classes, or a generic one with its argument."""
    from pydantic import TypeAdapter
    from pydantic_core import PydanticSerializationUnexpectedValue, core_schema

    cls = typing.get_origin(source) or source
    argument = next(map(TypeAdapter, typing.get_args(source)), None)

    def validate(value: Any) -> Any:
        if isinstance(value, cls):
            return value
        if not isinstance(value, Mapping):
            raise ValueError(f"expected a {cls.__name__} or its dict, got {type(value).__name__}")
        return form.load(source, value)

    def serialise(value: Any, go_on: Callable[[Any], Any]) -> Any:
        if not isinstance(value, cls):  # A union then tries its next member.
            raise PydanticSerializationUnexpectedValue(f"expected a {cls.__name__}")
        return go_on(form.dump(value))  # This applies `include` and `exclude`.

    return core_schema.no_info_plain_validator_function(
        validate,
        serialization=core_schema.wrap_serializer_function_ser_schema(
            serialise, schema=core_schema.any_schema()
        ),
        metadata={_DESCRIBE: lambda: _described(source, form, argument and argument.core_schema)},
    )


def json_schema(schema: Any, handler: Callable[[Any], Any]) -> Any:
    return handler(schema["metadata"][_DESCRIBE]())


def _described(source: Any, form: Form, argument: Any) -> Any:
    """Build the schema that describes a class in JSON Schema.

    This schema only documents: it would refuse the newer values that our readers pass.
    """
    from pydantic_core import core_schema as core

    classes: dict[str, Any] = {}

    def describe(hint: Any) -> Any:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if len(members_of(hint)) > 1:
            return core.union_schema([*map(describe, arguments)])
        if origin is Literal:
            return core.literal_schema([*arguments])
        if origin is list:
            return core.list_schema(describe(arguments[0]))
        if origin is dict:
            return core.dict_schema(core.str_schema(), describe(arguments[1]))
        if hint in _SCALARS:
            return {"type": _SCALARS[hint]}
        if isinstance(hint, typing.TypeVar) and argument:
            return core.nullable_schema(argument)
        if hint is Any or not isinstance(origin or hint, type):
            return core.any_schema()
        return refer_to(origin or hint, arguments)

    def refer_to(cls: type, arguments: tuple[Any, ...]) -> Any:
        """Return a reference to the schema of a class.

        pydantic takes the name from before the colon, and tells namesakes apart by the rest.
        """
        name = cls.__name__ + "".join(f"_{getattr(each, '__name__', '')}" for each in arguments)
        reference = f"{cls.__module__}.{name}:{form.name}{abs(hash(arguments))}"
        if reference not in classes:
            classes[reference] = None  # A class may contain itself.
            fields = {
                key: core.typed_dict_field(describe(hint), required=is_required)
                for key, hint, is_required in form.fields(cls)
            }
            classes[reference] = core.typed_dict_schema(fields, ref=reference)
        return core.definition_reference_schema(reference)

    return core.definitions_schema(describe(source), [*classes.values()])
