# Written by `make regen`. Do not edit: change spec/ or generator/.
"""The base of the clients and of their groups of operations."""

from __future__ import annotations

import copy
import functools
from collections.abc import Awaitable, Callable
from typing import Any, Generic, ParamSpec, TypeVar, cast

from .reply import RawResponse
from .transport import AsyncTransport, Transport

P = ParamSpec("P")
T = TypeVar("T")
AnyTransport = TypeVar("AnyTransport", Transport, AsyncTransport)


class Resource(Generic[AnyTransport]):
    def __init__(self, transport: AnyTransport) -> None:
        self._transport: AnyTransport = transport


def transport_of(resource: Resource[AnyTransport]) -> AnyTransport:
    """Return a resource's transport.

    It is a function, since every attribute of a client is a name that the spec may want.
    """
    return resource._transport


def on_transport(resource: T, transport: Transport | AsyncTransport) -> T:
    """Copy a resource onto another transport.

    The copy keeps what a user's subclass has set, but not the groups that it has made.
    """
    twin = copy.copy(resource)
    assert isinstance(twin, Resource)
    for name in [*vars(twin)]:
        if isinstance(getattr(type(twin), name, None), functools.cached_property):
            delattr(twin, name)
    Resource.__init__(twin, transport)
    return twin


def sharing(kind: type[T], other: Resource[Any]) -> T:
    """Make a client of the other major version, on the same connections."""
    client = object.__new__(kind)
    assert isinstance(client, Resource)
    Resource.__init__(client, transport_of(other))
    return client


def raw_twin(resource: T) -> T:
    """Return a resource with the same operations, each returning its `RawResponse`."""
    assert isinstance(resource, Resource)
    return on_transport(resource, transport_of(resource).twin(parses=False))


def raw(method: Callable[P, T]) -> Callable[P, RawResponse[T]]:
    """Give its true type to a method of a `raw_twin`."""
    return cast("Callable[P, RawResponse[T]]", method)


def async_raw(method: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[RawResponse[T]]]:
    return cast("Callable[P, Awaitable[RawResponse[T]]]", method)
