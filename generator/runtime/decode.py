"""Tolerant reading: JSON to the type that an annotation names.

Unknown fields, enum values and variants pass. A missing field or a value of another
JSON type does not, so code downstream can trust the annotations.
"""

from __future__ import annotations

import typing
from collections.abc import Callable
from types import NoneType
from typing import Any, Literal, NoReturn

import attrs

from .shapes import Fallback, Field, cached, fields_of, is_record, members_of, tags_of

Decoder = Callable[[Any], Any]

_ABSENT = object()


class DecodeError(ValueError):
    """Names the place and the types, never the value: it may be a key."""


@cached
def decoder(annotation: Any) -> Decoder:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if annotation is Any:
        return lambda value: value
    if len(members_of(annotation)) > 1:
        return _union(arguments)
    if origin is Literal:
        return decoder(type(arguments[0]))
    if origin is list:
        as_list, item = _exactly(list), decoder(arguments[0])
        return lambda value: [item(each) for each in as_list(value)]
    if origin is dict:
        as_dict, entry = _exactly(dict), decoder(arguments[1])
        return lambda value: {key: entry(each) for key, each in as_dict(value).items()}
    if is_record(annotation):
        return _record(annotation)
    # JavaScript has one kind of number.
    return _exactly(float, int) if annotation in (int, float) else _exactly(annotation)


def _exactly(*kinds: type) -> Decoder:
    def decode(value: Any) -> Any:
        if type(value) not in kinds:
            raise DecodeError(f"expected {kinds[0].__name__}, got {type(value).__name__}")
        return value

    return decode


def _record(cls: type[Any]) -> Decoder:
    """Compile the decoder of a model.

    It is written out field by field, as attrs writes `__init__`. A loop costs half as much again.
    """

    def refuse(data: Any) -> NoReturn:
        raise DecodeError(f"expected an object for {cls.__name__}, got {type(data).__name__}")

    names = {"cls": cls, "new": object.__new__, "refuse": refuse, "absent": _ABSENT}
    lines = [
        "def decode(data):",
        "if type(data) is not dict: refuse(data)",
        "record = new(cls)",
        "record.additional_properties = rest = data.copy()",
    ]
    for field in fields_of(cls):
        names[f"read_{field.name}"] = _field(cls, field)
        value = f"read_{field.name}(value, rest)"
        if field.default is None and not field.also:
            value = f"None if value is absent else {value}"
        if usual_type := _usual_type(field):
            value = f"value if type(value) is {usual_type.__name__} else {value}"
        lines += [f"value = rest.pop({field.key!r}, absent)", f"record.{field.name} = {value}"]
    # An emptied dict keeps its table until it is cleared.
    lines += ["if not rest: rest.clear()", "return record"]
    exec(compile("\n ".join(lines), f"<decoder of {cls.__name__}>", "exec"), names)
    return typing.cast(Decoder, names["decode"])


def _usual_type(field: Field) -> type | None:
    """Return the scalar type that needs no further look. Most fields take this short cut."""
    first = members_of(field.annotation)[0]
    if typing.get_origin(first) is Literal:
        return type(typing.get_args(first)[0])
    return first if first in (str, int, float, bool) else None


def _field(cls: type[Any], field: Field) -> Callable[[Any, dict[str, Any]], Any]:
    """Return a function that reads this field's value, given the object's remaining keys."""
    key, also, required = field.key, field.also, field.required
    decode: Decoder | None = None  # Built late, since a model may contain itself.

    def read(value: Any, rest: dict[str, Any]) -> Any:
        nonlocal decode
        found = key
        if value is _ABSENT and also:
            found, value = also, rest.pop(also, _ABSENT)
        if value is _ABSENT:
            if required:
                raise DecodeError(f"{cls.__name__} lacks {key!r}")
            return field.when_absent()
        if value is None and not required:
            rest[found] = None
            return field.when_absent()
        decode = decode or decoder(field.annotation)
        try:
            return decode(value)
        except DecodeError as error:
            raise DecodeError(f"{cls.__name__}.{key}: {error}") from None

    return read


def _union(members: tuple[Any, ...]) -> Decoder:
    if NoneType in members:
        others = tuple(member for member in members if member is not NoneType)
        present = _union(others) if len(others) > 1 else decoder(others[0])
        return lambda value: None if value is None else present(value)
    if all(map(is_record, members)):
        for key in tags_of(members[0]):
            if len({tags_of(member).get(key) for member in members} - {None}) == len(members):
                return _by_tag(key, members)
    return _best_fit(members)


def _by_tag(key: str, members: tuple[type[Any], ...]) -> Decoder:
    fallback: Any = next((member for member in members if issubclass(member, Fallback)), None)
    classes = {tags_of(member)[key]: member for member in members if member is not fallback}
    decoders: dict[str, Decoder] = {}

    def decode(data: Any) -> Any:
        try:
            tag = data.get(key) if type(data) is dict else None
            if type(tag) is not str or tag not in classes:
                raise DecodeError(f"expected an object whose {key!r} is one of {sorted(classes)}")
            if tag not in decoders:
                decoders[tag] = decoder(classes[tag])
            return decoders[tag](data)
        except DecodeError:
            if fallback is None:
                raise
            return fallback(raw=data)

    return decode


def _best_fit(members: tuple[Any, ...]) -> Decoder:
    """Of the members that can read a value, pick the one that leaves the fewest keys over."""

    def decode(value: Any) -> Any:
        readings = []
        for member in members:
            try:
                reading = decoder(member)(value)
            except DecodeError:
                continue
            if not attrs.has(type(reading)):
                return reading
            if tags_of(member).items() <= value.items():
                readings.append(reading)
        if not readings:
            raise DecodeError(f"this {type(value).__name__} fits no variant")
        return min(readings, key=lambda reading: len(reading.additional_properties))

    return decode
