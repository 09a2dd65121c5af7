"""The name, the description and the parameters of anything that Python can call."""

import functools
import inspect
import re
import sys
import types
import typing
from collections.abc import Callable
from typing import Any

from .._results import ToolContext


def name_of(function: Callable[..., Any]) -> str:
    """Return a function's name. A partial has its function's, and an object its class's."""
    inner = _inside(function)
    # A decorator cannot copy the name of something that has none.
    is_named = hasattr(function, "__name__") and hasattr(
        getattr(function, "__wrapped__", function), "__name__"
    )
    if is_named:
        return function.__name__
    if inner:
        return name_of(inner)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", type(function).__name__).lower().strip("_")


def description_of(function: Callable[..., Any]) -> str:
    inner, text = _inside(function), inspect.getdoc(function)
    if inner and text in (None, inspect.getdoc(functools.partial)):
        return description_of(inner)
    own_call = type(function).__call__
    return text or (inspect.getdoc(own_call) if inspect.isfunction(own_call) else None) or ""


def parameters_of(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Return the parameters that are still open, with their annotations evaluated."""
    innermost = _innermost(function)
    module = sys.modules.get(getattr(innermost, "__module__", ""))
    scope = getattr(innermost, "__globals__", vars(module) if module else {})
    parameters = []
    for each in _signature_of(function).parameters.values():
        if each.annotation is not each.empty:
            holder = types.SimpleNamespace(__annotations__={each.name: each.annotation})
            try:
                hints = typing.get_type_hints(holder, scope, include_extras=True)
            except NameError as error:
                raise TypeError(
                    f"the type of {each.name!r} in {name_of(function)} cannot be found ({error}):"
                    " define it at the top level of the module"
                ) from None
            each = each.replace(annotation=hints[each.name])
        parameters.append(each)
    return parameters


def is_a_context(annotation: object) -> bool:
    """Say whether this is `ToolContext`, perhaps optional or annotated."""
    is_a_wrapper = typing.get_origin(annotation) in (
        typing.Annotated,
        typing.Union,
        types.UnionType,
    )
    return annotation is ToolContext or (
        is_a_wrapper and any(map(is_a_context, typing.get_args(annotation)))
    )


def is_an_async_generator(function: Callable[..., Any]) -> bool:
    outermost = function.func if isinstance(function, functools.partial) else function
    return any(map(inspect.isasyncgenfunction, (outermost, type(outermost).__call__)))


def _signature_of(function: Callable[..., Any]) -> inspect.Signature:
    """Return the signature without what a partial binds. `inspect` would keep its keywords."""
    if isinstance(function, functools.partial):
        whole = _signature_of(function.func)
        bound = {*whole.bind_partial(*function.args, **function.keywords).arguments}
        return whole.replace(parameters=[p for n, p in whole.parameters.items() if n not in bound])
    is_a_decorator = not (inspect.ismethod(function) or hasattr(function, "__signature__"))
    if is_a_decorator and (inner := _inside(function)):
        return _signature_of(inner)
    return inspect.signature(function)


def _inside(function: Callable[..., Any]) -> Callable[..., Any] | None:
    if isinstance(function, functools.partial):
        return function.func
    return getattr(function, "__wrapped__", None)


def _innermost(function: Callable[..., Any]) -> Callable[..., Any]:
    return _innermost(inner) if (inner := _inside(function)) else function
