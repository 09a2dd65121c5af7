"""Changes as patches that `git apply` takes. Git writes them, from the copies in the store."""

import itertools
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .._results import FileChange
from .contents import Contents
from .git import joined
from .place import FilesError
from .versions import ABSENT, Change, Version


def check_copied(changes: Iterable[Change]) -> None:
    for change in changes:
        if why := change.after.why_uncopied or change.before.why_uncopied:
            raise FilesError(f"the turn changed {change.path}, of which there is no copy: {why}")


def patches_of(changes: Iterable[Change], contents: Contents) -> list[FileChange]:
    shown = sorted((c for c in changes if c.has_patch), key=lambda c: os.fsencode(c.path))
    check_copied(shown)
    if not shown:
        return []
    contents.check({side.id for each in shown for side in (each.before, each.after) if side.mode})
    patches = _patches(shown, contents, attributes="")
    # A patch is a str, so it can hold other bytes than UTF-8 only in git's binary form.
    if raw := [change for change in shown if not _is_text(patches[change.path])]:
        patches |= _patches(raw, contents, attributes="* -diff\n")
    return [_file_change(path, patch.decode()) for path, patch in patches.items()]


def _patches(changes: Sequence[Change], contents: Contents, *, attributes: str) -> dict[str, bytes]:
    with contents.scratch() as scratch:
        (scratch / "attributes").write_text(attributes)
        before = _tree({c.path: c.before for c in changes}, contents, scratch / "before")
        after = _tree({c.path: c.after for c in changes}, contents, scratch / "after")
        git = contents.bare.with_setting(f"core.attributesFile={scratch / 'attributes'}")
        whole = git("diff-tree", "-r", "--patch", "--binary", "--no-renames", before, after)
    pieces = re.split(rb"(?m)^(?=diff --git )", whole)[1:]
    # A file that becomes a link has two pieces under one heading.
    by_file = itertools.groupby(pieces, key=lambda piece: piece[: piece.index(b"\n")])
    patches = [b"".join(group) for _, group in by_file]
    return dict(zip((change.path for change in changes), patches, strict=True))


def _tree(files: dict[str, Version], contents: Contents, index: Path) -> str:
    git = contents.bare.with_index(index)
    entries = (f"{v.git_mode} {v.id}\t{path}" for path, v in files.items() if v != ABSENT)
    git("update-index", "-z", "--index-info", input=joined(entries))
    return git("write-tree").decode().strip()


def _is_text(patch: bytes) -> bool:
    return b"\0" not in patch and patch.decode(errors="replace").encode() == patch


def _file_change(path: str, patch: str) -> FileChange:
    bodies = [piece.partition("\n@@")[2] for piece in patch.split("\ndiff --git ")]
    additions, deletions = (sum(body.count(f"\n{mark}") for body in bodies) for mark in "+-")
    return FileChange(path, patch, additions, deletions)
