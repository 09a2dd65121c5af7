"""One call of an operation: its request and the reading of its reply, without I/O."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import attrs
import httpx

from .decode import decoder
from .encode import encode
from .errors import (
    APIConnectionError,
    ServerExitedError,
    UnexpectedResponseError,
    check_media_type,
    check_status,
)
from .settings import Directory, Settings

T = TypeVar("T")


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

    def accept(self, response: httpx.Response, settings: Settings) -> RawResponse[Any]:
        check_status(str(self), response.status_code, response.content, settings.masker)
        check_media_type(str(self), response.headers.get("content-type", ""))
        return RawResponse(self, response)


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
    if report := settings.exit_report():
        return ServerExitedError(report)
    said = settings.masker.text(str(cause))
    return APIConnectionError(
        f"{what} got no answer from {settings.base_url} ({type(cause).__name__}: {said})."
        " Check the URL, and that `opencode serve` is running there"
    )


def fields(*given: tuple[str, str, Any, Any, bool]) -> dict[str, Any]:
    """Check and encode arguments, each as (wire name, name, value, annotation, required)."""
    return {
        key: encode(value, annotation, name)
        for key, name, value, annotation, required in given
        if required or value is not None
    }
