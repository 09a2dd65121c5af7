# Written by `make regen`. Do not edit: change spec/ or generator/.
"""Listings that come a page at a time."""

from __future__ import annotations

import typing
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from typing import Any, Self, TypeVar

from .errors import UnexpectedResponseError

T = TypeVar("T")


class Page(list[T]):
    """Part of a listing. Pass `next` or `previous` as the cursor for the page beside it."""

    next: str | None
    previous: str | None
    additional_properties: dict[str, Any]
    """Whatever else the server has sent beside the items and the cursors."""

    def __init__(
        self, items: Iterable[T] = (), next: str | None = None, previous: str | None = None
    ) -> None:
        super().__init__(items)
        self.next, self.previous = next, previous
        self._fetch: Callable[[str], Any] = _no_client
        self._goes_back, self.additional_properties = False, {}

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        """Let pydantic take a page for a list. One that is a page already keeps its cursors."""
        from pydantic_core import core_schema

        def validate(value: Any, as_list: Callable[[Any], list[Any]]) -> Any:
            items = as_list(value)
            return value if isinstance(value, cls) and items == value else cls(items)

        items = handler.generate_schema(list.__class_getitem__(typing.get_args(source) or Any))
        return core_schema.no_info_wrap_validator_function(validate, items)

    def all(self) -> Iterator[T]:
        """Iterate the listing from this page to its end.

        Raises:
            UnexpectedResponseError: The server gave a cursor for the second time.
        """
        pages = self._pages()
        for page in [*pages][::-1] if self._goes_back else pages:
            yield from page

    def __reduce__(self) -> tuple[type[Self], tuple[list[T], str | None, str | None]]:
        """Pickle the page without its client, since that holds a password."""
        return type(self), (list(self), self.next, self.previous)

    def _pages(self) -> Iterator[Page[T]]:
        page, seen = self, set[str]()
        yield page
        while cursor := _cursor_after(page, seen):
            yield (page := self._fetch(cursor))


class AsyncPage(Page[T]):
    """A `Page` of an async client."""

    async def all(self) -> AsyncIterator[T]:  # type: ignore[override]
        """Iterate the listing from this page to its end, with `async for`."""
        held: list[Page[T]] = []
        page, seen = self, set[str]()
        while True:
            if self._goes_back:
                held.append(page)
            else:
                for item in page:
                    yield item
            if not (cursor := _cursor_after(page, seen)):
                break
            page = await self._fetch(cursor)
        for earlier in reversed(held):
            for item in earlier:
                yield item


def continued(page: Page[T], fetch: Callable[[str], Any], *, goes_back: bool) -> Page[T]:
    """Give a page the means to fetch the others.

    If the listing `goes_back`, each page comes before the one that led to it.
    """
    page._fetch, page._goes_back = fetch, goes_back
    return page


def _cursor_after(page: Page[T], seen: set[str]) -> str | None:
    if not page or not page.next:
        return None
    if page.next in seen:
        raise UnexpectedResponseError("the server gave a cursor again, so the listing has no end")
    seen.add(page.next)
    return page.next


def _no_client(cursor: str) -> Any:
    raise RuntimeError("this page is a copy with no client: pass its `next` to the listing")
