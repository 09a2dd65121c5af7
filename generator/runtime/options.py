"""What a caller adds to the calls that the spec describes, and the calls that it does not."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote

import attrs

from .call import Call, Located
from .encode import encode
from .masking import secrets_in
from .parameters import DEEP_OBJECT
from .settings import checked_headers, checked_timeout


@attrs.frozen(kw_only=True, repr=False)
class Options:
    """What `with_options` has been given. A call's own arguments come first."""

    headers: Mapping[str, str] = attrs.field(factory=dict)
    query: Mapping[str, Any] = attrs.field(factory=dict)
    body: Mapping[str, Any] = attrs.field(factory=dict)
    timeout: float | None = None
    max_retries: int | None = None

    def updated(
        self,
        headers: Mapping[str, str] | None,
        query: Mapping[str, Any] | None,
        body: Mapping[str, Any] | None,
        timeout: float | EllipsisType | None,
        max_retries: int | None,
    ) -> Options:
        if (encode(max_retries, int | None, "max_retries") or 0) < 0:
            raise ValueError(f"max_retries cannot be negative, as {max_retries} is")
        return Options(
            headers={**self.headers, **checked_headers(headers)},
            query={**self.query, **_checked_query(query)},
            body={**self.body, **encode(body or {}, Mapping[str, Any], "body")},
            timeout=self.timeout if timeout is ... else checked_timeout(timeout) or math.inf,
            max_retries=self.max_retries if max_retries is None else max_retries,
        )

    def applied_to(self, call: Call) -> Call:
        body = call.body
        if isinstance(body, dict):
            body = {**self.body, **body}
        elif body is ... and self.body and call.method in ("POST", "PUT", "PATCH"):
            body = dict(self.body)
        added = {"headers": self.headers, "query": self.query, "body": self.body}
        return attrs.evolve(
            _with_query(call, self.query),
            headers={**self.headers, **call.headers},
            body=body,
            timeout=self.timeout if call.timeout is None else call.timeout,
            max_retries=self.max_retries,
            secrets=tuple({*call.secrets, *secrets_in(added)}),
        )


class Route(NamedTuple):
    """What `request` must know of a route that is not like most."""

    method: str
    pattern: str
    located: Located = "query"
    blocks: bool = False
    consumes: bool = False
    streams: bool = False


def free_call(
    method: str,
    path: str,
    query: Mapping[str, Any] | None,
    body: Any,
    headers: Mapping[str, str] | None,
    routes: Sequence[Route],
) -> Call:
    method = encode(method, str, "method").upper()
    if not re.fullmatch("[A-Z]+", method):
        raise ValueError("the method comes first, and is a word such as GET")
    path, _, written = encode(path, str, "path").partition("?")
    path = f"/{path.removeprefix('/')}"
    # The credentials must not go anywhere but below the base URL.
    if (
        "://" in path
        or re.search(r"[#\x00-\x1f\x7f]", path)
        or {".", ".."} & {*unquote(path).split("/")}
    ):
        raise ValueError("path must be a route of the server, such as /session")
    known = (each for each in routes if each.method == method and re.fullmatch(each.pattern, path))
    route = next(known, Route(method, path))
    if route.streams:
        raise ValueError(f"{path} is a stream, which has no JSON to return: use its own method")
    in_path = parse_qs(written, keep_blank_values=True)
    values = {name: each if each[1:] else each[0] for name, each in in_path.items()}
    values, headers = _checked_query(values) | _checked_query(query), checked_headers(headers)
    is_of_2 = path.startswith("/api/")
    call = Call(
        method,
        path,
        returns=Any,
        scope=None if is_of_2 else (None, None),
        location=(route.located, None) if is_of_2 else None,
        headers=headers,
        body=...
        if body is None
        else body
        if isinstance(body, bytes)
        else encode(body, Any, "body"),
        blocks=route.blocks,
        consumes=route.consumes,
        secrets=tuple(secrets_in({"headers": headers, "query": values})),
    )
    return _with_query(call, values)


def _checked_query(query: Mapping[str, Any] | None) -> dict[str, Any]:
    """Check a caller's extra query, and turn each spelling of a directory into `directory`."""
    if not isinstance(query, Mapping | None):
        raise TypeError(f"query must be a mapping, not {type(query).__name__}")
    values = dict(query or {})
    if isinstance(location := values.get("location"), Mapping) and "directory" in location:
        values["directory"] = values.pop("location")["directory"]
    if "location[directory]" in values:
        values["directory"] = values.pop("location[directory]")
    if values.get("directory") is not None:
        values["directory"] = os.fspath(values["directory"])
    checked: dict[str, Any] = encode(values, Mapping[str, Any], "query")
    return checked


def _with_query(call: Call, query: Mapping[str, Any]) -> Call:
    """Add a caller's extra query to a call.

    A directory takes the place of the client's, so that it is resolved and judged like one.
    """
    rest, scope, location = dict(query), call.scope, call.location
    if scope:
        directory, workspace = rest.pop("directory", None), rest.pop("workspace", None)
        scope = scope[0] or directory, scope[1] or workspace
    elif location:
        directory = rest.pop("directory", None)
        location = location[0], location[1] or directory
    objects = {name: DEEP_OBJECT for name, value in rest.items() if isinstance(value, dict)}
    return attrs.evolve(
        call,
        query={**rest, **call.query},
        styles={**objects, **call.styles},
        scope=scope,
        location=location,
    )
