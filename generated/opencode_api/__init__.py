# Written by `make regen`. Do not edit: change spec/ or generator/.
"""A typed client for the v1 HTTP API of opencode, generated from the spec of 1.19.5."""

import sys

from . import models
from ._client import AsyncClient, Client
from ._runtime import decode as _decode
from ._runtime import errors as _errors
from ._runtime.call import RawResponse
from ._runtime.errors import (
    APIConnectionError,
    APIError,
    APITimeoutError,
    AuthenticationError,
    BadRequestError,
    ConflictError,
    NotFoundError,
    OpencodeError,
    ServerError,
    UnexpectedResponseError,
)
from ._runtime.event_stream import AsyncEventStream, EventStream

__all__ = [
    "APIConnectionError",
    "APIError",
    "APITimeoutError",
    "AsyncClient",
    "AsyncEventStream",
    "AuthenticationError",
    "BadRequestError",
    "Client",
    "ConflictError",
    "EventStream",
    "NotFoundError",
    "OpencodeError",
    "RawResponse",
    "ServerError",
    "UnexpectedResponseError",
    "models",
]

# Errors that earlier releases pickled name these modules.
sys.modules.update({f"{__name__}._decode": _decode, f"{__name__}._errors": _errors})
