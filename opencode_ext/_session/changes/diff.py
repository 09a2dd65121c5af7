"""The diff of a span of turns. It is the server's only if we have no snapshot of one of them."""

import asyncio
import posixpath
import time
from collections.abc import Mapping, Sequence

from ..._adapter import Incomplete
from ..._errors import InvalidRequest
from ..._files.journal import UndoneTurn
from ..._host.protocol import Diff
from ..._results import FileChange
from ..history import PastTurn, as_runs, history, place_of
from ..session import Session
from .turn_files import TurnFiles

# Seconds to wait for a file in the server's diff. One that was changed back never shows.
PATIENCE = 5.0


async def diff(session: Session, first: str, last: str) -> list[FileChange]:
    files = await TurnFiles.read(session, {first, last})
    is_working, turns = await session.is_working(), await history(session)
    undone = {id: UndoneTurn(*turn) for id, turn in files.stored.undone.items()}
    # A turn that failed before its first step has a record, and is in no history.
    previous = dict.fromkeys(files.stored.runs_shell) | {
        id: turn.previous for id, turn in undone.items()
    }
    span = _span(first, last, turns, previous, session.id)
    await files.check_in_git("diff")
    stored = [turn for turn in turns if turn.prompt_id in span]
    absent = set(span).difference(turn.prompt_id for turn in stored)
    runs, gone = as_runs(stored), {id: id in undone and undone[id].could_write for id in absent}
    if untracked := files.first_untracked(runs, gone):
        if absent:
            raise InvalidRequest(f"there is no snapshot of the turn {untracked}, and it was undone")
        return await _servers_diff(session, stored)
    under_way = as_runs(turns)[-1].prompt_id if is_working and turns else None
    settled = await files.settled(span, runs, under_way=under_way)
    return await files.store.ask(Diff(span=settled)) if settled else []


async def knows_of(session: Session, prompt_id: str) -> bool:
    """Say whether the history or the snapshot store has a turn with this prompt."""
    stored = (await TurnFiles.read(session, {prompt_id})).stored
    messages = (each.id for each in await session.all_messages())
    return prompt_id in (*stored.runs_shell, *stored.undone, *messages)


async def _servers_diff(session: Session, turns: Sequence[PastTurn]) -> list[FileChange]:
    messages = [message for turn in turns for message in turn.messages]
    before, give_up_at = None, time.monotonic() + PATIENCE
    while True:
        changes, is_whole = await session.adapter.diff(session.info, messages)
        if changes == before and (is_whole or time.monotonic() > give_up_at):
            break
        before = changes
        await asyncio.sleep(0.1)
    root = (await session.adapter.locate(session.directory)).git_root
    named = (path for turn in turns for act in turn.work.acts for path in act.paths or ())
    inner = {posixpath.relpath(path, root) for path in named if path.startswith(f"{root}/")}
    if missing := min(inner.difference(each.path for each in changes), default=None):
        raise Incomplete(f"it lacks {missing}, which an edit tool wrote")
    return changes


def _span(
    first: str,
    last: str,
    turns: Sequence[PastTurn],
    previous: Mapping[str, str | None],
    session_id: str,
) -> list[str]:
    """Return the prompts of these two turns and of those between them."""
    ids = [turn.prompt_id for turn in turns]
    previous = {**previous, **dict(zip(ids, [None, *ids], strict=False))}
    first, last = (
        id if id in previous else ids[place_of(id, turns, session_id)] for id in (first, last)
    )
    span = [last]
    while span[-1] != first:
        if not (before := previous.get(span[-1])) or len(span) > len(previous):
            raise InvalidRequest(f"the turn {last} does not come after the turn {first}")
        span.append(before)
    later = turns[ids.index(last) :] if last in ids else []
    rest_of_its_run = set(as_runs(later)[0].message_ids) if later else set()
    return [*reversed(span), *(t.prompt_id for t in later[1:] if t.prompt_id in rest_of_its_run)]
