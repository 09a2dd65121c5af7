"""Whose requests may restart a launched server. Those of a turn that has died with it may not."""

import contextvars
from collections.abc import Callable

may_restart: contextvars.ContextVar[Callable[[], bool]] = contextvars.ContextVar(
    "may_restart", default=lambda: True
)
