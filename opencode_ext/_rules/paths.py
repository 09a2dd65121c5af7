"""Rules for paths, which mean the same on both versions and from any subfolder.

A caller writes a path from the root of the project, or from the root of the file system. A server
matches its own spelling, which depends on the version and on the session's folder. So for each
folder on the way to the session's, we work out what the rules say of the files below it, and say
that again in the server's spelling. The last match wins, so the longest spelling comes last.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .permissions import Rule
from .wildcards import matches, remainders

OF_PATHS = ("read", "edit")

_ABSOLUTE = re.compile("/|[A-Za-z]:/")
_HOME = re.compile(r"^(~|\$HOME)(?=/|$)")


class Place(NamedTuple):
    """The folder in which a session works, with the roots from which its paths count."""

    directory: str
    git_root: str | None
    counts_from_root: bool
    """If not, the server spells a path from the directory, and one outside the project in full."""

    @property
    def root(self) -> str:
        return self.git_root or self.directory

    def contains(self, path: str) -> bool:
        return is_within(path, self.directory) or is_within(path, self.root)

    def spell(self, path: str) -> str:
        if self.counts_from_root:
            return _relative(path, self.git_root or "/")
        return _relative(path, self.directory) if self.contains(path) else _slashed(path)


def is_within(path: str, folder: str) -> bool:
    return f"{_slashed(path)}/".startswith(_slashed(folder).rstrip("/") + "/")


def names_home(rules: Sequence[Rule]) -> bool:
    return any(_HOME.match(rule.pattern) for rule in rules)


def from_home(rules: Sequence[Rule], home: str) -> list[Rule]:
    return [rule._replace(pattern=with_home(rule.pattern, home)) for rule in rules]


def with_home(pattern: str, home: str) -> str:
    return _HOME.sub(lambda _: home, pattern)


def names_paths(rules: Sequence[Rule]) -> bool:
    return any(rule.permission in OF_PATHS and rule.pattern != "*" for rule in rules)


def respelled(rules: Sequence[Rule], project: Place, session: Place) -> list[Rule]:
    """Rewrite the rules for paths so that they match as the server spells paths.

    The two places differ only if the session works from a stand-in for the project.
    """
    meant = [each for rule in rules for each in _as_meant(rule)]
    folders = sorted(_way_to(project.directory), key=lambda each: len(_start(session.spell(each))))
    spelled = list(meant)
    if not _start(session.spell(folders[0])):
        spelled = [each for rule in meant for each in _seen_from(folders[0], rule, project)]
    for folder in folders:
        start = _start(session.spell(folder))
        wanted = [each for rule in meant for each in _seen_from(folder, rule, project)]
        for permission in OF_PATHS:
            if _below(spelled, permission, start) != (own := _below(wanted, permission, "")):
                spelled += [Rule(permission, start + rest, action) for rest, action in own]
    return spelled


def _as_meant(rule: Rule) -> list[Rule]:
    """Rewrite a rule for paths into the patterns that its author meant.

    People write `./a`, `folder/` and `**/a`, which the server would not match as they expect.
    """
    if rule.permission not in OF_PATHS:
        return [rule]
    pattern = _slashed(rule.pattern)
    pattern = posixpath.normpath(f"{pattern}*" if pattern.endswith("/") else pattern)
    spellings = dict.fromkeys((pattern, re.sub(r"(^|(?<=/))\*\*/", "", pattern)))
    return [rule._replace(pattern=re.sub(r"\*+", "*", each)) for each in spellings]


def _seen_from(folder: str, rule: Rule, project: Place) -> list[Rule]:
    if rule.permission not in OF_PATHS:
        return [rule]
    starts = [_slashed(folder)]
    if not _ABSOLUTE.match(rule.pattern):
        starts = [_relative(folder, project.root)]
        starts += [] if project.git_root else [_relative(folder, "/")]
    rests = (rest for start in starts for rest in remainders(rule.pattern, _start(start)))
    return [rule._replace(pattern=rest) for rest in dict.fromkeys(rests)]


def _below(rules: Sequence[Rule], permission: str, start: str) -> list[tuple[str, str]]:
    said = [("*", "default")]
    for rule in (each for each in rules if matches(each.permission, permission)):
        for rest in remainders(rule.pattern, start):
            said = [*([] if rest == "*" else said), (rest, rule.action)]
    return said


def _way_to(directory: str) -> Iterator[str]:
    yield (folder := posixpath.normpath(_slashed(directory)))
    while (parent := posixpath.dirname(folder)) not in (folder, ""):
        yield (folder := parent)


def _start(folder: str) -> str:
    """Return what the paths of a folder's files begin with."""
    return "" if folder == "." else folder.rstrip("/") + "/"


def _relative(path: str, folder: str) -> str:
    return posixpath.relpath(f"/{_slashed(path)}", f"/{_slashed(folder)}")


def _slashed(path: str) -> str:
    return path.replace("\\", "/")
