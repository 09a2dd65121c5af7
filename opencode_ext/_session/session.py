"""What diff and undo need of one session."""

from collections.abc import Sequence
from typing import Protocol

from .._results import FileChange
from .._run.feed import PastTurn


class Session(Protocol):
    id: str
    directory: str

    async def history(self) -> list[PastTurn]: ...

    async def is_working(self) -> bool: ...

    async def is_in_git(self) -> bool: ...

    async def servers_diff(self, turns: Sequence[PastTurn]) -> list[FileChange]: ...

    async def message_ids(self) -> tuple[list[str], str | None]:
        """Also returns the message at which a revert has been left open."""

    async def drop_messages(self, message_ids: Sequence[str]) -> None: ...
