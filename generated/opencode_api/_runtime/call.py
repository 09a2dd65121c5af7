# Written by `make regen`. Do not edit: change spec/ or generator/.
"""One call of an operation: its request and the reading of its reply, without I/O."""

from __future__ import annotations

import json
import typing
from collections.abc import Iterable, Mapping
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
    location: tuple[str, Directory | None] | None = None
    """For 2.x: whether the directory goes in the query or in the body, and which it is."""
    is_wrapped: bool = False
    """Whether the reply is `{data}`."""
    headers: Mapping[str, str] = attrs.field(factory=dict)
    body: Any = ...
    timeout: float | None = None
    blocks: bool = False
    """Whether the reply waits for a model or a person, and so has no default read timeout."""

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def url(self, settings: Settings) -> str:
        scope = settings.scope(*self.scope, self.path) if self.scope else {}
        if self.location and self.location[0] == "query":
            scope = {"location[directory]": settings.location(self.location[1], self.path)}
        return settings.url(self.path, {**scope, **self.query})

    def request(self, settings: Settings, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        headers, content = {**settings.headers, **self.headers}, None
        body = self.body
        if self.location and self.location[0] == "body":
            directory = settings.location(self.location[1], self.path)
            body = {**body, "location": {"directory": directory}} if directory else body
        if isinstance(body, bytes):
            headers["content-type"], content = "application/octet-stream", body
        elif body is not ...:
            headers["content-type"] = "application/json"
            content = json.dumps(body).encode()  # Escapes lone surrogates; httpx would fail.
        limit = settings.timeout if self.timeout is None else self.timeout
        timeout = httpx.Timeout(limit, read=self.timeout if self.blocks else limit)
        return http.build_request(
            self.method, self.url(settings), headers=headers, content=content, timeout=timeout
        )

    def accept(self, response: httpx.Response, settings: Settings) -> RawResponse[Any]:
        check_status(str(self), response.status_code, response.content, settings.masker)
        if self.returns is not bytes:
            check_media_type(str(self), response.headers.get("content-type", ""))
        return RawResponse(self, response)


class Page(list[T]):
    """Part of a listing. Pass `next` or `previous` as `cursor` for the page beside it."""

    def __init__(
        self, items: Iterable[T] = (), next: str | None = None, previous: str | None = None
    ) -> None:
        super().__init__(items)
        self.next, self.previous = next, previous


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
            elif self._call.returns is bytes:
                value = self.content
            elif self._call.returns is not None:
                value = self._decode(json.loads(self.content))
        except ValueError as error:
            raise UnexpectedResponseError(
                f"{self._call} returned what opencode's API does not describe: {error}"
            ) from None
        result: T = value
        return result

    def _decode(self, data: Any) -> Any:
        returns = self._call.returns
        if typing.get_origin(returns) is Page:
            wrapper = decoder(dict[str, Any])(data)
            items = decoder(list.__class_getitem__(typing.get_args(returns)))(wrapper.get("data"))
            cursors = decoder(dict[str, str | None])(wrapper.get("cursor", {}))
            return Page(items, cursors.get("next"), cursors.get("previous"))
        inner = decoder(dict[str, Any])(data).get("data") if self._call.is_wrapped else data
        return decoder(returns)(inner)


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
