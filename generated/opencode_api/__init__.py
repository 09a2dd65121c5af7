# Written by `make regen`. Do not edit: change spec/ or generator/.
"""A typed client for the v1 HTTP API of opencode, generated from the spec of 1.19.5."""

from . import models
from ._call import RawResponse
from ._client import AsyncClient, Client
from ._errors import (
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
from ._event_stream import AsyncEventStream, EventStream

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
