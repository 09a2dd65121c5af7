"""What the generated code runs on. This list is all of it that `opencode_ext` may use."""

from .brief import Brief
from .call import Call, connection_error
from .decode import decoder
from .deferred import define
from .encode import encode
from .errors import ServerExitedError, check_media_type, check_status, closed_error
from .event_stream import EVENT_STREAM, open_stream
from .json_text import json_reader
from .masking import MASK, Masker, secrets_in
from .pydantic_field import Form, field_schema, json_schema
from .record import Record
from .resource import sharing, transport_of
from .retry import WRITES, RetryPolicy, is_transient
from .settings import (
    DEFAULT_TIMEOUT,
    DEFAULT_URL,
    PERCENT_ESCAPE,
    Directory,
    Settings,
    is_loopback,
    resolve_directory,
)
from .throttle import urgently
from .transport import AsyncTransport

__all__ = [
    "DEFAULT_TIMEOUT",
    "DEFAULT_URL",
    "EVENT_STREAM",
    "MASK",
    "PERCENT_ESCAPE",
    "WRITES",
    "AsyncTransport",
    "Brief",
    "Call",
    "Directory",
    "Form",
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
    "define",
    "encode",
    "field_schema",
    "is_loopback",
    "is_transient",
    "json_reader",
    "json_schema",
    "open_stream",
    "resolve_directory",
    "secrets_in",
    "sharing",
    "transport_of",
    "urgently",
]
