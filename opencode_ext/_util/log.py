"""The package's logger, silent until the application configures logging, and its warnings."""

import inspect
import logging
import warnings
import weakref

from opencode_api._runtime import Masker

log = logging.getLogger("opencode_ext")
log.addHandler(logging.NullHandler())
# Not a WeakSet, which cannot be read while another thread adds to it.
_maskers: set[weakref.ref[Masker]] = set()


def mask_in_log(masker: Masker) -> None:
    """All clients share the logger, so a line is masked for each of them."""
    _maskers.add(weakref.ref(masker, _maskers.discard))


_OURS = ("opencode_ext.", "opencode_api.")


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


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Attribute a warning to the nearest line outside this SDK."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith(_OURS):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, stacklevel=level)
