"""Taking the changes of some turns back, all or nothing. Each function needs the store's lock."""

import os
import stat
from collections.abc import Sequence

from . import journal
from .authors import Authorship
from .journal import Undoing
from .moves import move, obstacles, present_versions
from .patches import check_copied
from .place import FilesError, make_private
from .snapshots import change_from
from .store import Store
from .versions import Change, has_same_content, in_all

MAX_NAMED = 20


def net_changes(turns: Sequence[Authorship]) -> list[Change]:
    return in_all(change for turn in turns for change in turn.changes)


def plan(turns: Sequence[Authorship], store: Store, overwritten: Sequence[str]) -> list[Change]:
    """Return the moves, or refuse if they could destroy anything but the turns' own work.

    `overwritten` has the ignored files that the turns have changed, of which there is no copy.
    """
    if overwritten:
        raise FilesError(
            f"nothing was undone, as an edit tool has changed {_listed(overwritten)}, which git"
            " ignores, so there is no copy to go back to. Pass files=False, and take the other"
            " changes back with `git apply --reverse` and the turn's diff"
        )
    changes = net_changes(turns)
    files = [change for change in changes if not change.is_of_a_folder]
    check_copied(files)
    now = present_versions([change.path for change in files], store.root, store.contents)
    doubts = _doubts(turns)
    moves, reasons = [change.reversed() for change in changes if change.is_of_a_folder], {}
    for path, before, after, _ in files:
        present = now[path]
        # A mode that the turns left alone is the user's to change.
        if before.mode == after.mode and stat.S_IFMT(present.mode) == stat.S_IFMT(before.mode):
            before = before._replace(mode=present.mode)
        if present == before:
            continue
        if path in doubts or not has_same_content(present, after):
            reasons[path] = doubts.get(path, "it has changed since")
        moves.append(Change(path, present, before))
    reasons = dict.fromkeys(obstacles(moves, store.root), "it is in the way") | reasons
    if reasons:
        named = [f"{path} ({reason})" for path, reason in reasons.items()]
        raise FilesError(
            "nothing was undone, as that could destroy someone else's work in"
            f" {_listed(named)}. Save and revert that first, or pass files=False"
        )
    store.contents.check({v.id for each in moves for v in (each.before, each.after) if v.id})
    return moves


def carry_out(moves: Sequence[Change], undoing: Undoing, store: Store) -> None:
    """Move the files, and leave the journal with the session."""
    handed_over = journal.journal_of(undoing.session_id)
    make_private(handed_over.parent)
    journal.write(
        journal.moving_in(store.folder), undoing._replace(root=str(store.root), moves=list(moves))
    )
    try:
        move(moves, store.root, store.contents)
        os.replace(journal.moving_in(store.folder), handed_over)
    except (OSError, FilesError) as error:
        roll_back(store)
        raise FilesError(
            f"nothing was undone, since a file cannot be put back ({error})"
        ) from error


def take_back(undoing: Undoing, store: Store) -> None:
    """Put the files back as they were before an undo whose history has to stay."""
    os.replace(journal.journal_of(undoing.session_id), journal.moving_in(store.folder))
    roll_back(store)


def roll_back(store: Store) -> None:
    if undoing := journal.undoing_in(journal.moving_in(store.folder)):
        moves = [change_from(each) for each in undoing.moves or ()]
        move([each.reversed() for each in moves], store.root, store.contents)
        journal.moving_in(store.folder).unlink()


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(sorted(names)[:MAX_NAMED]) + more


def _doubts(turns: Sequence[Authorship]) -> dict[str, str]:
    doubts: dict[str, str] = {}
    latest: dict[str, Change] = {}
    for turn in turns:
        doubts |= turn.doubts
        for change in turn.changes:
            earlier, latest[change.path] = latest.get(change.path), change
            if earlier and not has_same_content(earlier.after, change.before):
                doubts[change.path] = "it changed between two of the turns"
    return doubts
