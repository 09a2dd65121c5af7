"""
OpencodeError
├── APIError                  the server answered with an error status
│   ├── BadRequestError       400
│   ├── AuthenticationError   401
│   ├── PermissionDeniedError 403
│   ├── NotFoundError         404
│   ├── ConflictError         409
│   ├── RateLimitError        429
│   └── ServerError           5xx
├── APIConnectionError        no answer came
│   └── APITimeoutError
└── UnexpectedResponseError   the answer was HTML, or not what the spec describes
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

import httpx

from .masking import Masker

MAX_QUOTED = 300
_IS_HTML = "returned HTML, not the API"


class OpencodeError(Exception):
    """The root of this SDK's errors."""


class APIError(OpencodeError):
    """The server answered with an error status.

    `type` is the server's name for the error, and `body` its whole reply: JSON data or text.
    """

    message: str
    status: int
    type: str | None
    body: Any

    def __init__(
        self,
        message: str,
        status: int,
        type: str | None = None,
        body: Any = None,
        *,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status
        self.type = type
        self.body = body
        self._headers = dict(headers or {})  # A pickle must not depend on httpx's internals.

    @property
    def headers(self) -> httpx.Headers:
        """The reply's headers, without its cookies and with known secrets masked."""
        return httpx.Headers(self._headers, encoding="utf-8")

    def __str__(self) -> str:
        return f"{self.status}{f' {self.type}' if self.type else ''}: {self.message}"


class BadRequestError(APIError):
    """400: the request, or the server's own reply, failed the server's validation."""


class AuthenticationError(APIError):
    """401: the password or token is missing or wrong."""


class PermissionDeniedError(APIError):
    """403: the server, or a gateway before it, does not allow this."""


class NotFoundError(APIError):
    """404: no such session, message, request or other resource."""


class ConflictError(APIError):
    """409: the session is busy."""


class RateLimitError(APIError):
    """429: there were too many requests. `headers` may say when to try again."""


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


BY_STATUS: dict[int, type[APIError]] = {
    400: BadRequestError,
    401: AuthenticationError,
    403: PermissionDeniedError,
    404: NotFoundError,
    409: ConflictError,
    429: RateLimitError,
}


def closed_error() -> RuntimeError:
    return RuntimeError("the client is closed")


def check_status(what: str, response: httpx.Response, content: bytes, masker: Masker) -> None:
    """Raise the error for any status but a success."""
    status = response.status_code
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
    kind = ServerError if status >= 500 else BY_STATUS.get(status, APIError)
    headers = {k: masker.text(v) for k, v in response.headers.items() if k != "set-cookie"}
    raise kind(message, status, outer.get("_tag") or outer.get("name"), body, headers=headers)


def may_lack_the_route(error: OpencodeError) -> bool:
    """Tell whether an error may mean that the server has no such route.

    2.x answers such a request with no body, and 1.x with its web page.
    """
    is_bare = isinstance(error, APIError) and error.status in (404, 405) and not error.body
    return is_bare or (isinstance(error, UnexpectedResponseError) and _IS_HTML in str(error))


def say_that_the_route_is_lacking(error: OpencodeError, what: str, version: str) -> None:
    said = f"this server is opencode {version}, which has no route {what}"
    if isinstance(error, UnexpectedResponseError):
        said = f"{what} {_IS_HTML}. Unless a gateway sent that page, {said}"
    if (" /api/" in what) == version.startswith("1."):
        said += f". {_which_api(what)}"
    error.args = (said, *error.args[1:])
    if isinstance(error, APIError):
        error.message = said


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
    """Refuse a reply whose media type is not the expected one.

    The server answers routes that it lacks with its web page and a 200.
    """
    found = content_type.partition(";")[0].strip().lower()
    if found == "text/html":
        raise UnexpectedResponseError(f"{what} {_IS_HTML}. {_which_api(what)}")
    if expected and found != expected:
        raise UnexpectedResponseError(f"{what} returned {found or 'no type'}, not {expected}")
