"""The package's logger, silent until the application configures logging, and its warnings."""

import contextvars
import inspect
import logging
import warnings
import weakref
from typing import Any

from opencode_api._runtime import Masker

log = logging.getLogger("opencode_ext")
log.addHandler(logging.NullHandler())
# Not a WeakSet, which cannot be read while another thread adds to it.
_maskers: set[weakref.ref[Masker]] = set()


def mask_in_log(masker: Masker) -> None:
    """Mask a client's secrets in the log.

    All clients share the logger, so a line is masked for each of them.
    """
    _maskers.add(weakref.ref(masker, _maskers.discard))


_OURS = ("opencode_ext.", "opencode_api.", "contextlib")
_Line = tuple[str, int, dict[str, Any]]
_caller: contextvars.ContextVar[_Line] = contextvars.ContextVar("caller")


def _mask(record: logging.LogRecord) -> bool:
    message = record.getMessage()
    trace = logging.Formatter().formatException(record.exc_info) if record.exc_info else ""
    masked, masked_trace = message, trace
    for masker in filter(None, (each() for each in _maskers.copy())):
        masked, masked_trace = masker.text(masked), masker.text(masked_trace)
    if masked != message:
        record.msg, record.args = masked, None
    if masked_trace != trace:
        record.exc_info, record.exc_text = None, masked_trace
    return True


log.addFilter(_mask)


def note_caller() -> None:
    """Remember the user's line, for a warning that a task or another thread gives on its behalf."""
    if found := _callers_line():
        _caller.set(found)


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Give a warning, and attribute it to the user's line that has led to it."""
    file, line, scope = _callers_line() or _caller.get((__file__, 1, globals()))
    shown = scope.setdefault("__warningregistry__", {})
    warnings.warn_explicit(message, category, file, line, scope.get("__name__", ""), shown)


def _callers_line() -> _Line | None:
    """Return the user's line that has led here, or None if none is on the stack."""
    frame = inspect.currentframe()
    while frame and (name := frame.f_globals.get("__name__", "")).startswith(_OURS):
        frame = frame.f_back
    if not frame or name.startswith(("asyncio.", "anyio.")):
        return None
    return frame.f_code.co_filename, frame.f_lineno, frame.f_globals
