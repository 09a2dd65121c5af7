# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Reading the reply to a call, without I/O."""

from __future__ import annotations

import json
import typing
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import attrs
import httpx

from .call import Call
from .decode import decoder
from .errors import UnexpectedResponseError, check_media_type, check_status
from .pages import Page, continued
from .settings import Settings

T = TypeVar("T")


def check_reply(call: Call, response: httpx.Response, settings: Settings) -> None:
    if not response.is_success:
        check_status(str(call), response, response.content, call.masker(settings))
    if call.returns is not bytes:
        check_media_type(str(call), response.headers.get("content-type", ""))


class RawResponse(Generic[T]):
    """A successful reply, with its status and headers."""

    status_code: int
    headers: httpx.Headers
    content: bytes

    def __init__(self, call: Call, response: httpx.Response, send: Callable[[Call], Any]) -> None:
        self._call, self._send = call, send
        self.status_code = response.status_code
        self.headers = response.headers
        self.content = response.content

    def parse(self) -> T:
        """Return what the plain method returns."""
        value: Any = None
        returns = self._call.returns
        try:
            if returns is str and "json" not in self.headers.get("content-type", ""):
                value = self.content.decode(errors="replace")
            elif returns is bytes:
                value = self.content
            elif returns is not None and (self.content or returns is not Any):
                value = self._decode(json.loads(self.content))
        except ValueError as error:
            raise UnexpectedResponseError(
                f"{self._call} returned what opencode's API does not describe: {error}"
            ) from None
        result: T = value
        return result

    def _decode(self, data: Any) -> Any:
        kind = typing.get_origin(self._call.returns)
        if isinstance(kind, type) and issubclass(kind, Page):
            return self._page(kind, data)
        inner = decoder(dict[str, Any])(data).get("data") if self._call.is_wrapped else data
        return decoder(self._call.returns)(inner)

    def _page(self, kind: type[Page[Any]], data: Any) -> Page[Any]:
        call, send = self._call, self._send
        items = decoder(list.__class_getitem__(typing.get_args(call.returns)))
        if call.is_wrapped:
            wrapper = decoder(dict[str, Any])(data)
            cursors = decoder(dict[str, str | None])(wrapper.get("cursor", {}))
            page = kind(items(wrapper.get("data")), cursors.get("next"), cursors.get("previous"))
            page.additional_properties |= {
                k: v for k, v in wrapper.items() if k not in ("data", "cursor")
            }
        else:  # 1.x pages only its messages, from the newest back.
            page = kind(items(data), self.headers.get("x-next-cursor"))

        def fetch(cursor: str) -> Any:
            # A cursor of 2.x holds its order, and the server refuses to be told it again.
            at = {"cursor": cursor, "order": None} if call.is_wrapped else {"before": cursor}
            return send(attrs.evolve(call, query={**call.query, **at}))

        return continued(page, fetch, goes_back=not call.is_wrapped)
