# Written by `make regen`. Do not edit: change spec/ or generator/.
"""A typed client for the v2 HTTP API of opencode, generated from the spec of 2.2.5."""

from .._runtime.errors import (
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
from .._runtime.event_stream import AsyncEventStream, EventStream
from .._runtime.pages import AsyncPage, Page
from .._runtime.reply import RawResponse
from . import models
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
