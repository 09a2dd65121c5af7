"""One call of an operation, and the request that it becomes."""

from __future__ import annotations

import json
import math
import ntpath
import posixpath
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import attrs
import httpx

from .encode import encode
from .errors import APIConnectionError, ServerExitedError
from .masking import Masker
from .parameters import DEEP_OBJECT, Style, query_string
from .settings import Directory, Settings

Located: TypeAlias = Literal["query", "body", "filter"]
"""Where 2.x takes the directory. As a filter, it narrows a listing of all projects."""


@attrs.frozen(repr=False)
class Call:
    method: str
    path: str
    returns: Any = None
    query: Mapping[str, Any] = attrs.field(factory=dict)
    styles: Mapping[str, Style] = attrs.field(factory=dict)
    """Those of the query's parameters that are not OpenAPI's default."""
    scope: tuple[Directory | None, str | None] | None = None
    """The directory and the workspace of a call to 1.x."""
    location: tuple[Located, Directory | None] | None = None
    is_wrapped: bool = False
    """Whether the reply is `{data}`."""
    headers: Mapping[str, str] = attrs.field(factory=dict)
    body: Any = ...
    timeout: float | None = None
    """None stands for the client's, and infinity for no limit."""
    blocks: bool = False
    """Whether the reply waits for a model or a person, and so has no default read timeout."""
    consumes: bool = False
    """Whether it is a GET that uses something up, and so must not be repeated."""
    max_retries: int | None = None
    secrets: tuple[str, ...] = ()
    """Those that it carries beyond the client's."""

    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    def url(self, settings: Settings) -> str:
        values = {**self._place(settings), **self.query}
        query = query_string(values, {"location": DEEP_OBJECT, **self.styles})
        return f"{settings.base_url}{self.path}?{query}".removesuffix("?")

    def request(self, settings: Settings, http: httpx.Client | httpx.AsyncClient) -> httpx.Request:
        headers, content, body = dict(settings.headers), None, self._located_body(settings)
        if isinstance(body, bytes):
            headers["content-type"], content = "application/octet-stream", body
        elif body is not ...:
            headers["content-type"] = "application/json"
            content = json.dumps(body).encode()  # Escapes lone surrogates; httpx would fail.
        return http.build_request(
            self.method,
            self.url(settings),
            headers={**headers, **self.headers},
            content=content,
            timeout=self._timeout(settings.timeout),
        )

    def masker(self, settings: Settings) -> Masker:
        return settings.masker.extended(self.secrets)

    def _place(self, settings: Settings) -> Mapping[str, Any]:
        """Return the query parameters that choose the project."""
        match self.location:
            case "query", directory:
                return {"location": {"directory": settings.location(directory)}}
            case "filter", directory if directory is not None or not self._names_its_own_scope():
                return {"directory": _as_stored(settings.location(directory))}
        return settings.scope(*self.scope) if self.scope else {}

    def _names_its_own_scope(self) -> bool:
        """Tell whether a listing must not be narrowed to the client's directory.

        A project's sessions, and a session's children, may be in any directory.
        """
        has_parent = self.query.get("parentID") not in (None, "null")
        return has_parent or bool(self.query.get("project") or self.query.get("cursor"))

    def _located_body(self, settings: Settings) -> Any:
        if not (self.location and self.location[0] == "body" and isinstance(self.body, dict)):
            return self.body
        given = self.body.get("location") or {}
        directory = settings.location(self.location[1] or given.get("directory"))
        return (
            {**self.body, "location": given | {"directory": directory}} if directory else self.body
        )

    def _timeout(self, default: httpx.Timeout) -> httpx.Timeout:
        if self.timeout is not None:
            return httpx.Timeout(None if self.timeout == math.inf else self.timeout)
        return httpx.Timeout(**{**default.as_dict(), "read": None}) if self.blocks else default


def _as_stored(directory: str | None) -> str | None:
    """Normalise a directory.

    The server tidies a path when it stores one, and not when it compares.
    """
    return directory and (posixpath if directory[0] == "/" else ntpath).normpath(directory)


def connection_error(call: Call, settings: Settings, cause: Exception) -> APIConnectionError:
    if report := settings.exit_report():
        return ServerExitedError(report)
    said = call.masker(settings).text(str(cause))
    return APIConnectionError(
        f"{call} got no answer from {settings.base_url} ({type(cause).__name__}: {said})."
        " Check the URL, and that `opencode serve` is running there"
    )


def fields(*given: tuple[str, str, Any, Any, bool]) -> dict[str, Any]:
    """Check and encode arguments, each as (wire name, name, value, annotation, required).

    Where any JSON will do, null is a value, and `...` leaves the argument out.
    """
    return {
        key: encode(value, annotation, name)
        for key, name, value, annotation, required in given
        if required or value is not (... if annotation is Any else None)
    }
