"""Finding the files that the server reads when it loads a directory."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..dialects.base import Dialect
from .documents import AGENT_FOLDERS, CONFIG_NAMES, Objection
from .stamps import note
from .user import CODE_FOLDERS, User

INSTRUCTION_NAMES = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")
FOLDER_NAMES = (".opencode", ".claude/skills", ".agents/skills")
MAX_FILES = 10_000

Kind = Literal["config", "agent", "command", "skill", "package", "lock", "text", "other"]

_AT_THE_TOP: dict[str, Kind] = {
    **dict.fromkeys(CONFIG_NAMES, "config"),
    **dict.fromkeys((".gitignore", ".ds_store", "bun.lock"), "text"),
    "package.json": "package",
    "package-lock.json": "lock",
}


class Source(NamedTuple):
    path: Path
    kind: Kind
    project: Path
    """It may read what is in this folder."""
    name: str = ""
    """An agent or a command is called so."""

    def check_reach(self, path: Path) -> None:
        note(path)
        real, project = Path(os.path.realpath(path)), os.path.realpath(self.project)
        what = "is a link to" if path == self.path else "reads"
        if not real.is_relative_to(project):
            raise Objection(self.path, f"{what} {real}, which is outside the project")
        if is_private(real.relative_to(project)) and real != Path(
            os.path.realpath(self.path.parent), self.path.name
        ):
            raise Objection(self.path, f"{what} {real}, which may hold keys")


def is_private(path: Path) -> bool:
    name = path.name.lower()
    is_env = (name.endswith(".env") or ".env." in name) and not name.endswith(".env.example")
    return is_env or ".git" in path.parts


def way_up(directory: str) -> list[Path]:
    """One version climbs the path as it is spelled, and the other the real one."""
    starts = (Path(os.path.abspath(directory)), Path(os.path.realpath(directory)))
    return [*dict.fromkeys(folder for start in starts for folder in (start, *start.parents))]


def git_root_of(folder: Path) -> Path | None:
    return next(
        (each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None
    )


def sources_of(directory: str, user: User, dialect: Dialect) -> Iterator[Source]:
    root, home = git_root_of(Path(os.path.realpath(directory))), os.path.realpath(user.home)
    for folder in way_up(directory):
        real = Path(os.path.realpath(folder))
        is_above = bool(root) and not real.is_relative_to(root or "")
        if str(real) == home or (is_above and not dialect.reads_above_the_checkout):
            continue
        for name in (*CONFIG_NAMES, *FOLDER_NAMES, *(() if is_above else INSTRUCTION_NAMES)):
            note(path := folder / name)
            if os.path.lexists(path) and not user.owns(path):
                yield from _walk(path, folder, folder if is_above else root or folder)


def source_at(path: Path, folder: Path, project: Path) -> Source:
    """`folder` holds the config file, or the folder of settings that the file is in."""
    top, *parts = path.relative_to(folder).as_posix().lower().split("/")
    name = "/".join(path.relative_to(folder).with_suffix("").parts[2:])
    if not parts:
        return Source(path, "config" if top in CONFIG_NAMES else "text", project)
    is_markdown, kind = parts[-1].endswith(".md"), _AT_THE_TOP.get("/".join(parts))
    if parts[0] in ("skill", "skills"):  # Nothing runs a skill's scripts but the agent's shell.
        is_skill = parts[-1] == "skill.md" or (is_markdown and len(parts) == 2)
        return Source(path, "skill" if is_skill else "text", project, path.parent.name)
    if is_markdown and parts[0] in AGENT_FOLDERS:
        kind = "agent"
    elif is_markdown and parts[0] in ("command", "commands"):
        kind = "command"
    elif (
        parts[0] not in CODE_FOLDERS
        and (parts[-1].endswith((".md", ".txt")) or parts[0] == "themes")
    ) or parts[-1] in (".gitkeep", ".gitignore", ".ds_store"):
        kind = "text"
    return Source(path, kind or "other", project, name)


def _walk(start: Path, folder: Path, project: Path) -> Iterator[Source]:
    waiting, count = [start], 0
    while waiting:
        path, count = waiting.pop(), count + 1
        if count > MAX_FILES:  # A circle of links ends here too.
            raise Objection(start, f"has more than {MAX_FILES:,} files, and so cannot be judged")
        source = source_at(path, folder, project)
        if not path.is_file():  # A file is noted if it is read, and its folder says if it is gone.
            note(path)
        if path is start or path.is_symlink():
            source.check_reach(path)
        if path.is_file():
            yield source
        elif not path.is_dir():
            if path.exists():
                raise Objection(path, "is not a plain file")
        elif path.relative_to(folder).as_posix() != ".opencode/node_modules":
            waiting += sorted(path.iterdir(), reverse=True)
