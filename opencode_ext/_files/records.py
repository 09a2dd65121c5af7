"""What the store remembers of a turn: its two snapshots, and when its tools could write."""

import json
import math
import sqlite3
import time
from typing import Any, NamedTuple, Self

import attrs

from .._turn.work import FINISH_HOOK, Act, Work
from .contents import Damaged


class TurnKey(NamedTuple):
    session_id: str
    prompt_id: str


@attrs.frozen(kw_only=True)
class TurnRecord:
    key: TurnKey
    origin: str
    """The session that ran the turn. A fork has a copy of the record."""
    began_at: float
    opening: int
    """The number of the snapshot that began at that time."""
    runs_shell: bool
    """This is true for a command whose template may have a shell line."""
    acts: list[Act] = attrs.field(factory=list)
    seen_at: float
    """The acts are known up to this time."""
    follower: list[float] | None = None
    """The ID and the start of the process that keeps the acts up to date."""
    closing: int | None = None
    ended_at: float | None = None

    @property
    def is_followed(self) -> bool:
        return bool(self.follower and self.follower == process_mark(int(self.follower[0])))

    @property
    def known_acts(self) -> list[Act]:
        """The turn's acts. One with no end lasts for as long as anyone has seen it go on."""
        horizon = math.inf if self.is_followed else self.seen_at
        return [act._replace(end=min(act.end, horizon)) for act in self.acts]

    def with_work(self, work: Work) -> Self:
        template = [Act(self.began_at, work.prompted_at)] if self.runs_shell else []
        acts = [*template, *work.acts]
        if all(act.call_id != FINISH_HOOK for act in acts):  # The server's history has none.
            acts += (act for act in self.known_acts if act.call_id == FINISH_HOOK)
        return attrs.evolve(self, acts=acts, seen_at=time.time())

    def save(self, database: sqlite3.Connection) -> None:
        indexed = (*self.key, self.origin, self.began_at, self.ended_at, self.opening)
        row = (*indexed, json.dumps(attrs.asdict(self, recurse=False)))
        database.execute("INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?)", row)

    def rivals(self, database: sqlite3.Connection) -> list[Self]:
        """Return the turns of other sessions that were under way at the same time."""
        query = "(ended_at IS NULL OR ended_at > ?) AND began_at < ? AND origin != ?"
        return self.where(database, query, self.began_at, self.ended_at or math.inf, self.origin)

    @classmethod
    def where(cls, database: sqlite3.Connection, condition: str, *values: object) -> list[Self]:
        rows = database.execute(f"SELECT record FROM turns WHERE {condition}", values)
        try:
            return [cls(**_fields_in(row)) for (row,) in rows]
        except (KeyError, TypeError, ValueError):
            raise Damaged("the record of a turn cannot be read") from None


def _fields_in(row: str) -> dict[str, Any]:
    data = json.loads(row)
    acts = [Act(*each) for each in data["acts"]]
    return {**data, "key": TurnKey(*data["key"]), "acts": acts}


def process_mark(pid: int | None = None) -> list[float] | None:
    import psutil

    try:
        process = psutil.Process(pid)
        return [process.pid, process.create_time()]
    except psutil.Error:
        return None
