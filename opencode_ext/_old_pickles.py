"""The modules that only pickles of earlier releases name, with what their classes are now."""

import functools
import importlib
import sys
import types

_REFUSAL = "opencode_ext._errors:InvalidRequest"
_MOVED = {
    "_stream.sources": {"Refused": "opencode_api:APIConnectionError"},
    "_preflight": {"Unacceptable": _REFUSAL},
    "_run.backend": {"InvalidRequest": _REFUSAL},
    "_v1.changes": {"Unknowable": _REFUSAL},
    "_line": dict.fromkeys(("InvalidRequest", "Incomplete", "Unreadable"), _REFUSAL),
    "_session.host_link": dict.fromkeys(("HostGone", "Taken"), _REFUSAL),
    "_session.preflight": {"Misfit": "opencode_ext._session.start.preflight:Misfit"},
}


def register() -> None:
    """Let pickle import those modules. Nothing else is imported until it asks for a class."""
    for name, classes in _MOVED.items():
        module = sys.modules[f"opencode_ext.{name}"] = types.ModuleType(f"opencode_ext.{name}")
        vars(module)["__getattr__"] = functools.partial(_look_up, classes)
    # Python imports a module's parent first, and only then looks for the module itself.
    sys.modules["opencode_ext._stream"] = types.ModuleType("opencode_ext._stream")


def _look_up(classes: dict[str, str], name: str) -> object:
    if name not in classes:
        raise AttributeError(name)
    module, _, attribute = classes[name].partition(":")
    return getattr(importlib.import_module(module), attribute)
