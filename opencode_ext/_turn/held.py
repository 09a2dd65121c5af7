"""The events that wait while a state read is read, and are then applied on top of it."""

from typing import Generic, TypeVar

import attrs

Event = TypeVar("Event")


@attrs.frozen
class Break:
    """A place among held events at which some may be missing."""

    needs_state: bool = True
    """This is false if a state read that was asked for later covers it."""


class Held(Generic[Event]):
    def __init__(self) -> None:
        self.is_holding = False
        self.items: list[Event | Break] = []

    @property
    def events(self) -> list[Event]:
        return [item for item in self.items if not isinstance(item, Break)]

    @property
    def is_whole(self) -> bool:
        return len(self.events) == len(self.items)

    @property
    def has_new_gap(self) -> bool:
        return Break() in [item for item in self.items if isinstance(item, Break)]

    def begin(self) -> None:
        self.is_holding = True

    def add(self, item: Event | Break) -> None:
        self.items.append(item)

    def release(self) -> list[Event | Break]:
        items, self.items, self.is_holding = self.items, [], False
        return items
