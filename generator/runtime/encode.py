"""Strict writing: an argument to JSON, or an error before anything is sent."""

from __future__ import annotations

import math
import typing
from collections.abc import Mapping, Sequence
from types import NoneType
from typing import Any, Literal

from .decode import DecodeError, decoder
from .record import Record, UnknownVariant
from .shapes import fields_of, is_record, members_of


def encode(value: Any, annotation: Any, where: str) -> Any:
    """Return `value` as JSON data. `where` names it in errors, which never quote free text."""
    if annotation is Any:
        return _any(value, where)
    members = members_of(annotation)
    if isinstance(value, Mapping) and not any(map(_is_mapping, members)):
        value = _from_wire_form(value, members, where)
    choices: list[Any] = []
    for member in members:
        origin, arguments = typing.get_origin(member), typing.get_args(member)
        if origin is Literal:
            if any(type(choice) is type(value) and choice == value for choice in arguments):
                return value
            choices += arguments
        elif origin in (list, Sequence):
            if isinstance(value, Sequence) and not isinstance(value, str | bytes):
                return [encode(v, arguments[0], f"{where}[{i}]") for i, v in enumerate(value)]
        elif _is_mapping(member):
            if isinstance(value, Mapping):
                return {
                    encode(key, str, f"a key of {where}"): encode(
                        v, arguments[1], f"{where}[{key!r}]"
                    )
                    for key, v in value.items()
                }
        elif isinstance(value, Record):
            if isinstance(value, member):
                return _record(value, where)
        elif _is_scalar(value, member):
            return value if member is bytes else _any(value, where)
    if choices and isinstance(value, str):
        raise ValueError(f"{where} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    expected = " or ".join(getattr(m, "__name__", str(m)) for m in members if m is not NoneType)
    raise TypeError(f"{where} must be {expected}, not {type(value).__name__}")


def _is_mapping(annotation: Any) -> bool:
    return typing.get_origin(annotation) in (dict, Mapping)


def _is_scalar(value: Any, kind: type) -> bool:
    if isinstance(value, bool):
        return kind is bool
    return isinstance(value, (int, float) if kind is float else kind)


def _from_wire_form(value: Mapping[str, Any], members: tuple[Any, ...], where: str) -> Any:
    """Decode a dict in the server's spelling into the model that it stands for."""
    known = [m for m in members if is_record(m) and not issubclass(m, UnknownVariant)]
    if not known:
        return value
    try:
        return decoder(typing.Union[*known])(_any(value, where))
    except DecodeError as error:
        raise ValueError(f"{where}: {error}") from None


def _record(record: Record, where: str) -> Any:
    if isinstance(record, UnknownVariant):
        return _any(record.raw, where)
    data: dict[str, Any] = _any(record.additional_properties, where)
    for field in fields_of(type(record)):
        value = getattr(record, field.name)
        if value is None and not field.required:
            data.pop(field.key, None)  # The server refuses the nulls that it sends.
        else:
            data[field.key] = encode(value, field.annotation, f"{where}.{field.name}")
    return data


def _any(value: Any, where: str) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{where} must be finite, not {value}")
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Record):
        return _record(value, where)
    return encode(value, list[Any] if isinstance(value, Sequence) else dict[str, Any], where)
