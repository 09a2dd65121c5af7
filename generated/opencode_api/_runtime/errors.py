# Written by `make regen`. Do not edit: change spec/ or generator/.
"""
OpencodeError
├── APIError                  the server answered with an error status
│   ├── BadRequestError       400
│   ├── AuthenticationError   401
│   ├── NotFoundError         404
│   ├── ConflictError         409
│   └── ServerError           5xx
├── APIConnectionError        no answer came
│   └── APITimeoutError
└── UnexpectedResponseError   the answer was HTML, or not what the spec describes
"""

from __future__ import annotations

import json
import re
from typing import Any

from .masking import Masker

MAX_QUOTED = 300


class OpencodeError(Exception):
    """The root of this SDK's errors."""


class APIError(OpencodeError):
    """The server answered with an error status.

    `type` is the server's name for the error, and `body` its whole reply: JSON data or text.
    """

    def __init__(
        self, message: str, status: int, type: str | None = None, body: Any = None
    ) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status
        self.type = type
        self.body = body

    def __str__(self) -> str:
        return f"{self.status}{f' {self.type}' if self.type else ''}: {self.message}"


class BadRequestError(APIError):
    """400: the request, or the server's own reply, failed the server's validation."""


class AuthenticationError(APIError):
    """401: the password or token is missing or wrong."""


class NotFoundError(APIError):
    """404: no such session, message, request or other resource."""


class ConflictError(APIError):
    """409: the session is busy."""


class ServerError(APIError):
    """5xx: the server, or a gateway before it, failed."""


class APIConnectionError(OpencodeError):
    """No answer came. The request may or may not have been carried out."""


class APITimeoutError(APIConnectionError):
    """No answer came in time."""


class ServerExitedError(APIConnectionError):
    """The server that this process launched has exited, so no retry can help."""


class UnexpectedResponseError(OpencodeError):
    """The answer was HTML, or not what the spec describes."""


_BY_STATUS = {
    400: BadRequestError,
    401: AuthenticationError,
    404: NotFoundError,
    409: ConflictError,
}


def closed_error() -> RuntimeError:
    return RuntimeError("the client is closed")


def check_status(what: str, status: int, content: bytes, masker: Masker) -> None:
    """Raise the error for any status but a success."""
    if status < 300:
        return
    if status < 400:
        raise UnexpectedResponseError(f"{what} was redirected: use the server's final URL")
    try:
        body = json.loads(content)
    except ValueError:
        body = content.decode(errors="replace")
    body = masker.data(body)
    # Errors come as {name, data: {message}} or as {_tag, message}.
    outer = body if isinstance(body, dict) else {}
    inner = outer["data"] if isinstance(outer.get("data"), dict) else outer
    message = _explanation(inner or body) or f"{what} failed"
    if status == 405:
        message += f". {_which_api(what)}"
    if status == 499:
        message += ": the server's loading of this directory was cut off; call instance.dispose()"
    if status == 413:
        message += ": the request's size is past a limit of the server's or a gateway's"
    if status == 401:
        message += (
            ": pass the server's password as password= or in OPENCODE_SERVER_PASSWORD"
            " (token= is for gateways)"
        )
    kind = ServerError if status >= 500 else _BY_STATUS.get(status, APIError)
    raise kind(message, status, outer.get("_tag") or outer.get("name"), body)


def _which_api(what: str) -> str:
    if " /api/" in what:
        return "Check the base URL, and that the server is opencode 2.x: for 1.x, use `api`"
    return (
        "Check the base URL, and that the server is opencode 1.x: for 2.x, use `api_v2` or"
        " `opencode_api.v2`"
    )


def _explanation(details: Any) -> str:
    if isinstance(details, str):  # A gateway's own page.
        return " ".join(re.sub("<[^<>]*>", " ", details[:2000]).split())[:MAX_QUOTED]
    if not isinstance(details, dict) or not details:
        return ""
    said = str(details.get("message") or details.get("error") or "")
    # For a config that is not JSON, the server quotes the whole file, keys and all.
    if "--- JSONC Input ---" in said:
        said = ", ".join(re.findall(r"(?m)^\w+ at line \d+, column \d+$", said))
    issues = (
        f"{'.'.join(map(str, each.get('path') or ()))}: {each.get('message')}"
        for each in details.get("issues") or ()
        if isinstance(each, dict)
    )
    said = "; ".join(filter(None, dict.fromkeys([said, *issues])))
    if ref := details.get("ref"):
        said += f" (look for {ref})"
    if path := details.get("path"):
        return f"{path}: {said}" if str(path) not in said else said
    rest = {key: value for key, value in details.items() if key not in ("name", "_tag")}
    return said or (json.dumps(rest)[:MAX_QUOTED] if rest else "")


def check_media_type(what: str, content_type: str, expected: str | None = None) -> None:
    """The server answers routes that it lacks with its web page and a 200."""
    found = content_type.partition(";")[0].strip().lower()
    if found == "text/html":
        raise UnexpectedResponseError(f"{what} returned HTML, not the API. {_which_api(what)}")
    if expected and found != expected:
        raise UnexpectedResponseError(f"{what} returned {found or 'no type'}, not {expected}")
