# Written by `make regen`. Do not edit: change spec/ or generator/.
"""`attrs.define`, put off until a class is first used.

attrs takes about 0.4 ms to write a class's methods. There are over 400 models, and a
program uses a few dozen of them.
"""

import os
import sys
import threading
from collections.abc import Callable
from typing import Any

import attrs

# Whatever makes, inspects, copies or unpickles a model looks one of these up first.
_WRITTEN_BY_ATTRS = ("__init__", "__attrs_attrs__", "__getstate__", "__setstate__")
_FIELD = type(attrs.field())
_lock = threading.RLock()
if sys.platform != "win32":  # A child must not inherit it held by a thread that it lacks.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def define(**options: bool) -> Callable[[type], type]:
    def with_slots(draft: type) -> type:
        body = {name: value for name, value in vars(draft).items() if name != "__dict__"}
        declared = {name: body.pop(name, attrs.NOTHING) for name in draft.__annotations__}

        def complete() -> None:
            fields = {
                name: value if isinstance(value, _FIELD) else attrs.field(default=value)
                for name, value in declared.items()
            }
            flags: dict[str, Any] = {"init": True, "getstate_setstate": True, **options}
            # Without `slots`, attrs changes the class in place, and it has its slots already.
            attrs.define(cls, these=fields, slots=False, **flags)

        body |= {name: _Unwritten(complete) for name in _WRITTEN_BY_ATTRS}
        cls = type(draft.__name__, draft.__bases__, {**body, "__slots__": tuple(declared)})
        return cls

    return with_slots


class _Unwritten:
    """Holds an attribute's place in a class, until attrs replaces it."""

    def __init__(self, complete: Callable[[], None]) -> None:
        self._complete = complete

    def __set_name__(self, cls: type, name: str) -> None:
        self._cls, self._name = cls, name

    def __get__(self, instance: object, owner: type) -> Any:
        with _lock:
            if vars(self._cls)[self._name] is self:
                self._complete()
        written = vars(self._cls)[self._name]
        return written.__get__(instance, owner) if callable(written) else written
