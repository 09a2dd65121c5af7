"""Reading a value back from the data that `plain` gave, by its annotations."""

import contextlib
import functools
import inspect
import types
import typing
from collections.abc import Mapping
from typing import Any

import attrs

_MAX_NESTING = 30


def load(hint: Any, data: Any, where: str) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if where.count(".") > _MAX_NESTING:
        raise ValueError(f"the {where.partition('.')[0]} is nested too deeply")
    if hint is Any or isinstance(hint, typing.TypeVar):
        return data
    if origin is types.UnionType and (kinds := _kinds_of(hint)):
        kind = _expect(Mapping, data, where).get("kind")
        if not isinstance(kind, str) or kind not in kinds:
            raise ValueError(f"{where}.kind is {kind!r}, and the kinds are {', '.join(kinds)}")
        return load(kinds[kind], data, where)
    if origin in (typing.Union, types.UnionType):
        return _load_one_of(arguments, data, where)
    if origin is typing.Literal:
        if data not in arguments:
            raise ValueError(f"{where} must be one of {', '.join(map(repr, arguments))}")
        return data
    if origin is list:
        items = enumerate(_expect(list, data, where))
        return [load(arguments[0], item, f"{where}[{index}]") for index, item in items]
    if origin is dict:
        members = _expect(Mapping, data, where).items()
        return {key: load(arguments[1], item, f"{where}.{key}") for key, item in members}
    if attrs.has(hint) or issubclass(hint, Exception):
        return _load_object(hint, _expect(Mapping, data, where), where)
    return data if hint is float and type(data) is int else _expect(hint, data, where)


@functools.cache
def _kinds_of(hint: Any) -> dict[str, Any]:
    """Map the kinds in a union of events to their classes."""
    members = typing.get_args(hint)
    if members and all(attrs.has(each) and "kind" in attrs.fields_dict(each) for each in members):
        return {attrs.fields(each).kind.default: each for each in members}
    return {}


def _load_one_of(hints: tuple[Any, ...], data: Any, where: str) -> Any:
    if data is None and types.NoneType in hints:
        return None
    first, *others = (hint for hint in hints if hint is not types.NoneType)
    for hint in others:
        with contextlib.suppress(ValueError):
            return load(hint, data, where)
    return load(first, data, where)


def _load_object(kind: Any, data: Mapping[str, Any], where: str) -> Any:
    hints, required = fields_of(kind)
    if missing := [name for name in required if name not in data]:
        raise ValueError(f"{where} lacks {', '.join(missing)}")
    given = hints.keys() & data.keys()
    return kind(**{name: load(hints[name], data[name], f"{where}.{name}") for name in given})


@functools.cache
def fields_of(kind: Any) -> tuple[dict[str, Any], list[str]]:
    """Return the annotations of a class's fields, and the names of the required ones."""
    if not attrs.has(kind):
        parameters = inspect.signature(kind).parameters.values()
        required = [each.name for each in parameters if each.default is each.empty]
        return typing.get_type_hints(kind), required
    hints, fields = typing.get_type_hints(kind), attrs.fields(kind)
    required = [field.name for field in fields if field.default is attrs.NOTHING]
    return {field.name: hints[field.name] for field in fields if field.init}, required


def _expect(kind: Any, data: Any, where: str) -> Any:
    if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
        wanted = "dict" if kind is Mapping else kind.__name__
        raise ValueError(f"{where} must be {wanted}, not {type(data).__name__}")
    return data
