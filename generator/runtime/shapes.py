"""What the codecs need to know of a model."""

from __future__ import annotations

import functools
import types
import typing
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import attrs

T = TypeVar("T")


def cached(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """Cache a function of a class.

    With `functools.cache` alone, mypy takes a class whose instances are unhashable for unhashable
    itself.
    """
    return functools.cache(function)


class Model:
    """Marks an attrs class whose fields are those of a JSON object."""

    __slots__ = ()


class Fallback:
    """Marks the member of a union that takes, as `raw`, what fits no other."""

    __slots__ = ()


class Field(NamedTuple):
    name: str
    key: str
    also: str | None
    annotation: Any
    default: Any

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING

    def when_absent(self) -> Any:
        """Return the field's default. A user's subclass may have a factory for it."""
        return self.default.factory() if hasattr(self.default, "factory") else self.default


@cached
def fields_of(cls: type[Any]) -> tuple[Field, ...]:
    """Describe the fields of a model.

    Annotations are resolved on first use, so that unused models cost nothing more.
    """
    hints = typing.get_type_hints(cls, localns={})  # Otherwise a field could hide a type.
    return tuple(
        Field(
            f.name, f.metadata.get("key", f.name), f.metadata.get("also"), hints[f.name], f.default
        )
        for f in attrs.fields(cls)
        if f.name != "additional_properties"
    )


@cached
def tags_of(cls: type[Any]) -> dict[str, str]:
    """Return the constant fields that tell this class from others in a union, by wire name."""
    return {
        field.metadata.get("key", field.name): field.default
        for field in attrs.fields(cls)
        if isinstance(field.default, str) and "Literal[" in str(field.type)
    }


def members_of(annotation: Any) -> tuple[Any, ...]:
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    return typing.get_args(annotation) if is_union else (annotation,)


def is_record(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Model)
