# Written by `make regen`. Do not edit: change spec/ or generator/.
"""One call of an operation: its request and the reading of its reply, without I/O."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

import attrs
import httpx

from ._decode import decoder
from ._encode import encode
from ._errors import (
    APIConnectionError,
    APIError,
    APITimeoutError,
    OpencodeError,
    UnexpectedResponseError,
    check_media_type,
    check_status,
)
from ._settings import Directory, Settings

T = TypeVar("T")

RETRY_DELAYS = (0.2, 0.6)
RETRIED_STATUSES = (429, 502, 503, 504)


@attrs.frozen(repr=False)
class Call:
    method: str
    path: str
    returns: Any = None
    query: Mapping[str, Any] = attrs.field(factory=dict)
    scope: tuple[Directory | None, str | None] | None = None
    headers: Mapping[str, str] = attrs.field(factory=dict)
    body: Any = ...
    timeout: float | None = None
    blocks: bool = False
    """Whether the reply waits for a model or a person, and so has no default read timeout."""

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def url(self, settings: Settings) -> str:
        scope = settings.scope(*self.scope) if self.scope else {}
        return settings.url(self.path, {**scope, **self.query})

    def request(self, settings: Settings, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        headers, content = {**settings.headers, **self.headers}, None
        if self.body is not ...:
            headers["content-type"] = "application/json"
            content = json.dumps(self.body).encode()  # Escapes lone surrogates; httpx would fail.
        limit = settings.timeout if self.timeout is None else self.timeout
        timeout = httpx.Timeout(limit, read=self.timeout if self.blocks else limit)
        return http.build_request(
            self.method, self.url(settings), headers=headers, content=content, timeout=timeout
        )

    def retry_delay(self, error: OpencodeError, attempt: int) -> float:
        """How long to wait before another try. Raises `error` if there is to be none."""
        passing = (
            error.status in RETRIED_STATUSES
            if isinstance(error, APIError)
            else type(error) is APIConnectionError
        )
        if self.method != "GET" or not passing or attempt >= len(RETRY_DELAYS):
            raise error
        return RETRY_DELAYS[attempt]

    def accept(self, response: httpx.Response) -> RawResponse[Any]:
        check_status(str(self), response.status_code, response.content)
        check_media_type(str(self), response.headers.get("content-type", ""))
        return RawResponse(self, response)

    @contextlib.contextmanager
    def translating_errors(self, settings: Settings) -> Iterator[None]:
        try:
            yield
        except httpx.TimeoutException as error:
            raise APITimeoutError(
                f"{self} timed out at {settings.base_url} ({type(error).__name__})"
            ) from error
        except httpx.RequestError as error:
            raise connection_error(str(self), settings, error) from error


class RawResponse(Generic[T]):
    """A successful reply, with its status and headers."""

    def __init__(self, call: Call, response: httpx.Response) -> None:
        self._call = call
        self.status_code = response.status_code
        self.headers = response.headers
        self.content = response.content

    def parse(self) -> T:
        """Return what the plain method returns."""
        value: Any = None
        try:
            if self._call.returns is str and "json" not in self.headers.get("content-type", ""):
                value = self.content.decode(errors="replace")
            elif self._call.returns is not None:
                value = decoder(self._call.returns)(json.loads(self.content))
        except ValueError as error:
            raise UnexpectedResponseError(
                f"{self._call} returned what the opencode v1 API does not describe: {error}"
            ) from None
        result: T = value
        return result


def connection_error(what: str, settings: Settings, cause: Exception) -> APIConnectionError:
    return APIConnectionError(
        f"{what} got no answer from {settings.base_url} ({type(cause).__name__}: {cause})."
        " Check the URL, and that `opencode serve` is running there"
    )


def fields(*given: tuple[str, str, Any, Any, bool]) -> dict[str, Any]:
    """Check and encode arguments, each as (wire name, name, value, annotation, required)."""
    return {
        key: encode(value, annotation, name)
        for key, name, value, annotation, required in given
        if required or value is not None
    }
