"""The package's logger, silent until the application configures logging, and its warnings."""

import inspect
import logging
import warnings

log = logging.getLogger("opencode_ext")
log.addHandler(logging.NullHandler())


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Attribute a warning to the nearest line outside this package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("opencode_ext."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, stacklevel=level)
