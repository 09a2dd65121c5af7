"""The base of every model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Self

import attrs

from .brief import Brief
from .decode import decoder
from .pydantic_field import Form, field_schema, json_schema
from .shapes import Fallback, Model, fields_of, tags_of


@attrs.define(kw_only=True, eq=False, repr=False)
class Record(Model, Brief):
    """A JSON object with known fields.

    Equality lives here, since compiling it for each class would slow down its first use.
    """

    additional_properties: dict[str, Any] = attrs.field(factory=dict, repr=False)
    """What the server sent beyond the spec, explicit nulls included."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read the wire form.

        Raises:
            ValueError: A field is missing or of another type, or the data is another variant's.
        """
        for key, tag in tags_of(cls).items():
            if data.get(key, tag) != tag:
                raise ValueError(f"the {key!r} of a {cls.__name__} must be {tag!r}")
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

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return field_schema(source, _WIRE_FORM)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: Any) -> Any:
        return json_schema(schema, handler)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(self, field.name) == getattr(other, field.name)
            for field in attrs.fields(type(self))
        )


@attrs.define(kw_only=True, eq=False, repr=False)
class UnknownVariant(Record, Fallback):
    """Stands in for a member of a union that is newer than the spec, or malformed."""

    raw: Any = attrs.field(repr=False)
    """The JSON value as it came."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Keep the data as it is."""
        return cls(raw=dict(data))

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON value as it came."""
        raw: dict[str, Any] = self.raw
        return raw


def _wire_fields(cls: type[Record]) -> Iterator[tuple[str, Any, bool]]:
    for field in () if issubclass(cls, UnknownVariant) else fields_of(cls):
        yield field.key, field.annotation, field.required or field.key in tags_of(cls)


_WIRE_FORM = Form(
    "wire", lambda cls, data: cls.from_dict(data), lambda record: record.to_dict(), _wire_fields
)


def _plain(value: Any) -> Any:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value
