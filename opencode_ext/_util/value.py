"""The base of events and results, which print briefly and can be fields of pydantic's."""

import typing
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from opencode_api._runtime import Brief, Form, field_schema, json_schema

from .loading import fields_of, load
from .plain import plain


class Value(Brief):
    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return field_schema(source, _PLAIN_FORM)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> Any:
        return json_schema(schema, handler)


def _load(source: Any, data: Mapping[str, Any]) -> Any:
    """Load a value from its JSON form.

    The one generic value is a result, whose argument is the type of its output.
    """
    cls = typing.get_origin(source) or source
    value = load(cls, data, cls.__name__)
    if source is cls or value.output is None:
        return value
    from pydantic import TypeAdapter

    output = TypeAdapter(*typing.get_args(source)).validate_python(value.output)
    return attrs.evolve(value, output=output)


def _fields(cls: Any) -> Iterator[tuple[str, Any, bool]]:
    hints, required = fields_of(cls)
    return ((name, hint, name in required or name == "kind") for name, hint in hints.items())


_PLAIN_FORM = Form("plain", _load, plain, _fields)
