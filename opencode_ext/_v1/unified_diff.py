"""A file's two versions as a patch that `git apply` takes."""

import difflib
import re
from typing import NamedTuple

from .._results import FileChange

_NO_NEWLINE = "\n\\ No newline at end of file\n"


class Versions(NamedTuple):
    """A file's old and new text. None stands for a file that does not exist."""

    before: str | None
    after: str | None


def versions_in(patch: str, status: str | None) -> Versions:
    """Recover a file's old and new text from a patch whose context is the whole file."""
    body = patch.partition("\n@@")[2].partition("\n")[2]
    marked = re.findall(r"(?m)^([ +-])([^\n]*)(\n\\[^\n]*)?", body)
    lines = [(mark, text if is_cut else f"{text}\n") for mark, text, is_cut in marked]
    before, after = ("".join(text for mark, text in lines if mark != other) for other in "+-")
    return Versions(
        None if status == "added" else before,
        None if status == "deleted" else after,
    )


def file_change(path: str, versions: Versions) -> FileChange | None:
    """Return the change between two versions of a file, or None if it ended as it began."""
    before, after = versions
    if before == after:
        return None
    old, new = _quoted(f"a/{path}"), _quoted(f"b/{path}")
    header = f"diff --git {old} {new}\n"
    if before is None:
        header, old = f"{header}new file mode 100644\n", "/dev/null"
    if after is None:
        header, new = f"{header}deleted file mode 100644\n", "/dev/null"
    lines = list(difflib.unified_diff(_lines(before), _lines(after)))[2:]
    hunks = "".join(line if line.endswith("\n") else line + _NO_NEWLINE for line in lines)
    marks = [line[0] for line in lines]
    patch = f"{header}--- {old}\n+++ {new}\n{hunks}" if hunks else header
    return FileChange(path, patch, marks.count("+"), marks.count("-"))


def _lines(text: str | None) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text or "")


def _quoted(name: str) -> str:
    """Quote a file's name as git does.

    A file's name is the model's choice, and must not add lines to the patch.
    """
    if re.fullmatch(r"[\w./+@=,-]+", name):
        return name
    return '"' + re.sub(r'["\\\x00-\x1f]', lambda found: f"\\{ord(found[0]):03o}", name) + '"'
