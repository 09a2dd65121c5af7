"""What the generated code runs on. This list is all of it that `opencode_ext` may use."""

from .call import Call, connection_error
from .decode import decoder
from .encode import encode
from .errors import ServerExitedError, check_media_type, check_status, closed_error
from .event_stream import EVENT_STREAM, open_stream
from .json_text import json_reader
from .masking import Masker, secrets_in
from .record import Record
from .retry import RetryPolicy, is_transient
from .settings import (
    DEFAULT_TIMEOUT,
    DEFAULT_URL,
    PERCENT_ESCAPE,
    Directory,
    Settings,
    resolve_directory,
)
from .throttle import urgently
from .transport import AsyncTransport, sharing, transport_of

__all__ = [
    "DEFAULT_TIMEOUT",
    "DEFAULT_URL",
    "EVENT_STREAM",
    "PERCENT_ESCAPE",
    "AsyncTransport",
    "Call",
    "Directory",
    "Masker",
    "Record",
    "RetryPolicy",
    "ServerExitedError",
    "Settings",
    "check_media_type",
    "check_status",
    "closed_error",
    "connection_error",
    "decoder",
    "encode",
    "is_transient",
    "json_reader",
    "open_stream",
    "resolve_directory",
    "secrets_in",
    "sharing",
    "transport_of",
    "urgently",
]
