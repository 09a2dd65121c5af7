"""The base of every model, and what the codecs need to know of its fields."""

from __future__ import annotations

import functools
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self, TypeVar

import attrs

T = TypeVar("T")


def cached(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """mypy takes a class whose instances are unhashable for unhashable itself."""
    return functools.cache(function)


@attrs.define(kw_only=True, eq=False, repr=False)
class Record:
    """A JSON object with known fields.

    Equality and repr live here because compiling them for each class would double
    the cost of its first use.
    """

    additional_properties: dict[str, Any] = attrs.field(factory=dict, repr=False)
    """What the server sent beyond the spec, explicit nulls included."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read the wire form. Raises ValueError if a field is missing or of another type."""
        from ._decode import decoder

        record: Self = decoder(cls)(dict(data))
        return record

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form."""
        data = dict(self.additional_properties)
        for field in fields_of(type(self)):
            value = getattr(self, field.name)
            if value is not None or field.required:
                data[field.key] = _plain(value)
        return data

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(self, field.name) == getattr(other, field.name)
            for field in attrs.fields(type(self))
        )

    def __repr__(self) -> str:
        values = ((f.name, getattr(self, f.name)) for f in attrs.fields(type(self)) if f.repr)
        shown = ", ".join(f"{name}={value!r}" for name, value in values if value is not None)
        return f"{type(self).__name__}({shown})"


@attrs.define(kw_only=True, eq=False, repr=False)
class UnknownVariant(Record):
    """Stands in for a member of a union that is newer than the spec, or malformed."""

    raw: Any = attrs.field(repr=False)
    """The JSON value as it came."""

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON value as it came."""
        raw: dict[str, Any] = self.raw
        return raw


class Field(NamedTuple):
    name: str
    key: str
    also: str | None
    annotation: Any
    default: Any

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING


@cached
def fields_of(cls: type[Record]) -> tuple[Field, ...]:
    """Annotations are resolved on first use, so that unused models cost nothing more."""
    hints = typing.get_type_hints(cls, localns=vars(sys.modules[cls.__module__]))
    return tuple(
        Field(
            f.name, f.metadata.get("key", f.name), f.metadata.get("also"), hints[f.name], f.default
        )
        for f in attrs.fields(cls)
        if not f.inherited
    )


@cached
def tags_of(cls: type[Record]) -> dict[str, str]:
    """The constant fields that tell this class from the others in a union, by wire name."""
    return {
        field.metadata.get("key", field.name): field.default
        for field in attrs.fields(cls)
        if isinstance(field.default, str)
    }


def members_of(annotation: Any) -> tuple[Any, ...]:
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    return typing.get_args(annotation) if is_union else (annotation,)


def is_record(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Record)


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
