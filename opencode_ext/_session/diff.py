"""The diff of a span of turns. It is the server's only if we have no snapshot of one of them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from .._files import journal
from .._results import FileChange
from .._run.backend import InvalidRequest
from .._run.feed import PastTurn
from .._util.threads import in_thread
from .past import as_runs, place_of
from .session import Session
from .turn_files import TurnFiles


async def diff(
    files: TurnFiles, first: str, last: str, find: Callable[[str], Awaitable[Session]]
) -> list[FileChange]:
    session = files.session
    is_working, turns = await session.is_working(), await session.history()
    undone = await in_thread(journal.undone_turns, session.id)
    # A turn that failed before its first step has a record, and is in no history.
    previous = dict.fromkeys(files.records) | {id: turn.previous for id, turn in undone.items()}
    span = _span(first, last, turns, previous, session.id)
    await files.check_in_git("diff")
    stored = [turn for turn in turns if turn.prompt_id in span]
    absent = set(span).difference(turn.prompt_id for turn in stored)
    runs, gone = as_runs(stored), {id: id in undone and undone[id].could_write for id in absent}
    if untracked := files.first_untracked(runs, gone):
        if absent:
            raise InvalidRequest(f"there is no snapshot of the turn {untracked}, and it was undone")
        return await session.servers_diff(stored)
    under_way = as_runs(turns)[-1].prompt_id if is_working and turns else None
    records = await files.settled(span, runs, find, under_way=under_way)
    if not (records and files.checkout):
        return []
    return await files.snapshots.in_turn(files.checkout.root, files.checkout.diff, records)


def _span(
    first: str,
    last: str,
    turns: Sequence[PastTurn],
    previous: Mapping[str, str | None],
    session_id: str,
) -> list[str]:
    """Returns the prompts of these two turns and of those between them."""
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
