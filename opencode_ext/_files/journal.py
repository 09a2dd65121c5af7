"""The record of an undo that is under way, by which the next call finishes it or rolls it back.

An undo has two halves. While files move, its record lies in the checkout's folder, and whoever
takes the lock next rolls it back. Then one rename hands the record to the session, whose next call
deletes the rest of the history.
"""

import contextlib
import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from .place import (
    FilesError,
    checkout_folder,
    folders_above,
    has_store,
    key_of,
    make_private,
    store_folder,
)


class Undoing(NamedTuple):
    session_id: str
    prompt_ids: list[str]
    message_ids: list[str]
    root: str | None = None
    """This is None if no file is to move."""
    moves: list[Any] | None = None


class UndoneTurn(NamedTuple):
    """What `diff` still needs of a turn that the history has lost."""

    previous: str | None
    could_write: bool


def moving_in(checkout: Path) -> Path:
    return checkout / "moving.json"


def cut_off_above(store: Path, directory: str) -> list[Path]:
    """Return the roots around this directory in which files are moving, or were."""
    return [
        each
        for each in folders_above(directory)
        if os.path.exists(moving_in(checkout_folder(store, each)))
    ]


def journal_of(session_id: str) -> Path:
    return Path(_journal_name(store_folder(), session_id))


def _journal_name(store: Path, session_id: str) -> str:
    """Return the path of a session's undo journal, as a string.

    Each run asks for a new name, and Python 3.12 never frees the names of a `Path`.
    """
    return os.path.join(store, "sessions", f"{key_of(session_id)}.undoing")


def may_be_unfinished(session_id: str, directory: str) -> bool:
    """Tell whether an undo may have been cut off. It is quick where there is no store."""
    if not has_store():
        return False
    store = store_folder()
    return os.path.exists(_journal_name(store, session_id)) or bool(cut_off_above(store, directory))


def forget(session_id: str) -> None:
    """Delete the record of a session's undo, if it has one."""
    with contextlib.suppress(OSError, FilesError):
        journal_of(session_id).unlink()


def forget_all(session_id: str) -> None:
    forget(session_id)
    with contextlib.suppress(OSError, FilesError):
        journal_of(session_id).with_suffix(".undone").unlink()


def undoing_in(path: Path) -> Undoing | None:
    data = _read(path)
    return None if data is None else Undoing(*data)


def undone_turns(session_id: str) -> dict[str, UndoneTurn]:
    data = (has_store() and _read(journal_of(session_id).with_suffix(".undone"))) or {}
    return {prompt_id: UndoneTurn(*turn) for prompt_id, turn in data.items()}


def note_undone(session_id: str, turns: dict[str, UndoneTurn]) -> None:
    write(journal_of(session_id).with_suffix(".undone"), undone_turns(session_id) | turns)


def write(path: Path, data: object) -> None:
    """Write a private JSON file atomically."""
    make_private(path.parent)
    unfinished = path.with_suffix(f".{os.getpid()}")
    unfinished.touch(0o600)
    unfinished.write_text(json.dumps(data))
    os.replace(unfinished, path)


def _read(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes()) if os.path.exists(path) else None
    except ValueError:
        raise FilesError(f"{path} of the snapshot store is damaged: delete it") from None
