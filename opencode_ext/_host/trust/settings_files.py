"""Finding the files of settings that the server would read for a directory."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..._prompt.front_matter import language_of
from .documents import (
    CONFIG_NAMES,
    Document,
    Malformed,
    config_at,
    markdown_at,
    text_of,
)
from .stamps import note

FOLDER = ".opencode"
# Other agents keep their skills here, and opencode reads those too.
SHARED_SKILLS = (".claude/skills", ".agents/skills")
CODE_FOLDERS = ("plugin", "plugins", "tool", "tools")
SKILL_FOLDERS = ("skill", "skills")
MAX_FILES = 10_000

Kind = Literal["config", "command", "agent", "mode"]
MARKDOWN_KINDS: tuple[Kind, ...] = ("command", "agent", "mode")


class Source(NamedTuple):
    """One file of settings."""

    path: Path
    kind: Kind
    name: str = ""
    """An agent or a command is called so."""

    def document(self, env: dict[str, str] | None, *, may_rename: bool) -> Document:
        """Parse the file. If it `may_rename` itself, the name in it beats that of the file."""
        if self.kind == "config":
            return config_at(self.path, env)
        return self.as_config(markdown_at(self.path, self.body_key), may_rename=may_rename)

    @property
    def body_key(self) -> str:
        return "template" if self.kind == "command" else "prompt"

    def as_config(self, markdown: Document, *, may_rename: bool) -> Document:
        name = markdown.settings.get("name", self.name) if may_rename else self.name
        return markdown._replace(settings={self.kind: {str(name): markdown.settings}})


def configs_in(folder: Path) -> list[Source]:
    return [Source(folder / name, "config") for name in CONFIG_NAMES if exists(folder / name)]


def markdown_files_in(folder: Path) -> Iterator[Source]:
    """Yield the commands, agents and modes of a folder such as `.opencode`."""
    for kind in MARKDOWN_KINDS:
        for group in (folder / kind, folder / f"{kind}s"):
            for path in files_below(group):
                name = path.relative_to(group).with_suffix("").as_posix()
                if path.suffix == ".md" and not (kind == "mode" and "/" in name):
                    yield Source(path, kind, name)


def files_below(start: Path, *, skipped: tuple[str, ...] = ()) -> list[Path]:
    """Return a folder's files in order, through links. `skipped` has patterns for names."""
    found, waiting, count = [], [start], 0
    while waiting:
        path, count = waiting.pop(), count + 1
        if count > MAX_FILES:
            raise Malformed(start, f"it has more than {MAX_FILES:,} files")
        if path.is_symlink() or not path.is_file():  # Any other file is noted if it is read.
            note(path)
        if path.is_file():
            found.append(path)
        elif path.is_dir() and not _is_a_circle(path):
            waiting += (each for each in path.iterdir() if not any(map(each.match, skipped)))
    return sorted(found, key=Path.as_posix)


def exists(path: Path) -> bool:
    """Say whether a file is there. Reading anything else by that name could block."""
    note(path)
    if path.exists() and not path.is_file():
        raise Malformed(path, "it is not a plain file")
    return path.exists()


def is_a_script(path: Path) -> bool:
    """Say whether a Markdown file has front matter that is not YAML, which the server may run."""
    return language_of(text_of(path)) not in ("yaml", "yml")


def is_inside(path: Path, project: Path) -> bool:
    """Say whether a path leads to one of the project's own files, and to none that holds keys."""
    note(path)
    real, folder = Path(os.path.realpath(path)), os.path.realpath(project)
    return real.is_relative_to(folder) and not is_private(real.relative_to(folder))


def is_private(path: Path) -> bool:
    name = path.name.lower()
    is_env = (name.endswith(".env") or ".env." in name) and not name.endswith(".env.example")
    return is_env or ".git" in map(str.lower, path.parts)


def way_up(directory: str) -> list[Path]:
    """Return the directory and its parents, both as it is spelled and as it really is."""
    starts = (Path(os.path.abspath(directory)), Path(os.path.realpath(directory)))
    return [*dict.fromkeys(folder for start in starts for folder in (start, *start.parents))]


def git_root_of(folder: Path) -> Path | None:
    return next(
        (each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None
    )


def _is_a_circle(folder: Path) -> bool:
    return folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve())
