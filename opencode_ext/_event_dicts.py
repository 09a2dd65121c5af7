"""Reading an event back from what `to_dict` gave."""

import contextlib
import functools
import types
import typing
from collections.abc import Mapping
from typing import Any

import attrs

from ._errors import RunError
from ._events import HighEvent

_KINDS = {attrs.fields(kind).kind.default: kind for kind in typing.get_args(HighEvent)}
_MAX_NESTING = 30


def event_from_dict(data: Mapping[str, Any]) -> HighEvent:
    """Return the event that `event.to_dict()` gave this data for.

    A typed output comes back as plain data. Raises `ValueError`, naming the field, if the data is
    not an event's.
    """
    event: HighEvent = _load(HighEvent, data, "event")
    return event


def _load(hint: Any, data: Any, where: str) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if where.count(".") > _MAX_NESTING:
        raise ValueError("the event is nested too deeply")
    if hint is Any or isinstance(hint, typing.TypeVar):
        return data
    if hint == HighEvent:
        kind = _expect(Mapping, data, where).get("kind")
        if not isinstance(kind, str) or kind not in _KINDS:
            raise ValueError(f"{where}.kind is {kind!r}, and the kinds are {', '.join(_KINDS)}")
        return _load(_KINDS[kind], data, where)
    if origin in (typing.Union, types.UnionType):
        return _load_one_of(arguments, data, where)
    if origin is typing.Literal:
        if data not in arguments:
            raise ValueError(f"{where} must be one of {', '.join(map(repr, arguments))}")
        return data
    if origin is list:
        items = enumerate(_expect(list, data, where))
        return [_load(arguments[0], item, f"{where}[{index}]") for index, item in items]
    if origin is dict:
        members = _expect(Mapping, data, where).items()
        return {key: _load(arguments[1], item, f"{where}.{key}") for key, item in members}
    if hint is RunError or attrs.has(hint):
        return _load_object(hint, _expect(Mapping, data, where), where)
    return data if hint is float and type(data) is int else _expect(hint, data, where)


def _load_one_of(hints: tuple[Any, ...], data: Any, where: str) -> Any:
    if data is None and types.NoneType in hints:
        return None
    first, *others = (hint for hint in hints if hint is not types.NoneType)
    for hint in others:
        with contextlib.suppress(ValueError):
            return _load(hint, data, where)
    return _load(first, data, where)


def _load_object(kind: Any, data: Mapping[str, Any], where: str) -> Any:
    hints, required = _fields_of(kind)
    if missing := [name for name in required if name not in data]:
        raise ValueError(f"{where} lacks {', '.join(missing)}")
    given = hints.keys() & data.keys()
    return kind(**{name: _load(hints[name], data[name], f"{where}.{name}") for name in given})


@functools.cache
def _fields_of(kind: Any) -> tuple[dict[str, Any], list[str]]:
    if kind is RunError:
        return typing.get_type_hints(kind.__init__), ["reason", "message", "partial"]
    hints, fields = typing.get_type_hints(kind), attrs.fields(kind)
    required = [field.name for field in fields if field.default is attrs.NOTHING]
    return {field.name: hints[field.name] for field in fields if field.init}, required


def _expect(kind: Any, data: Any, where: str) -> Any:
    if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
        wanted = "dict" if kind is Mapping else kind.__name__
        raise ValueError(f"{where} must be {wanted}, not {type(data).__name__}")
    return data
