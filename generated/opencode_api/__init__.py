# Written by `make regen`. Do not edit: change spec/ or generator/.
"""A typed client for the v1 HTTP API of opencode, generated from the spec of 1.19.5."""

import importlib
import sys
from typing import TYPE_CHECKING

from ._runtime import decode as _decode
from ._runtime import errors as _errors
from ._runtime.errors import (
    APIConnectionError,
    APIError,
    APITimeoutError,
    AuthenticationError,
    BadRequestError,
    ConflictError,
    NotFoundError,
    OpencodeError,
    PermissionDeniedError,
    RateLimitError,
    ServerError,
    UnexpectedResponseError,
)
from ._runtime.event_stream import AsyncEventStream, EventStream
from ._runtime.pages import AsyncPage, Page
from ._runtime.reply import RawResponse

if TYPE_CHECKING:
    from . import models
    from . import v2 as v2
    from ._client import AsyncClient, Client

__all__ = [
    "APIConnectionError",
    "APIError",
    "APITimeoutError",
    "AsyncClient",
    "AsyncEventStream",
    "AsyncPage",
    "AuthenticationError",
    "BadRequestError",
    "Client",
    "ConflictError",
    "EventStream",
    "NotFoundError",
    "OpencodeError",
    "Page",
    "PermissionDeniedError",
    "RateLimitError",
    "RawResponse",
    "ServerError",
    "UnexpectedResponseError",
    "models",
]
__version__ = "0.3.0"

# Errors that earlier releases pickled name these modules.
sys.modules.update({f"{__name__}._decode": _decode, f"{__name__}._errors": _errors})

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """On first use, so that a program for one major version never loads the other's."""
        if name in ("models", "v2"):
            return importlib.import_module(f".{name}", __name__)
        if name in ("AsyncClient", "Client"):
            return getattr(importlib.import_module("._client", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
