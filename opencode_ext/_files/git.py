"""Running the git program, so that no hook, monitor or inherited variable acts on it."""

import contextlib
import functools
import os
import re
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import attrs

from .._util.programs import find_program, search_path
from .place import FilesError

# An older git ignores GIT_CONFIG_COUNT, by which we keep a repository's hooks from the server.
OLDEST = (2, 31)

# Git sets these for a hook. With them, it would work on that hook's repository.
OF_A_REPOSITORY = re.compile(
    "GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|PREFIX"
    "|IMPLICIT_WORK_TREE|GRAFT_FILE|SHALLOW_FILE|CONFIG|CONFIG_PARAMETERS|QUARANTINE_PATH)"
)
_SETTINGS = ("core.fsmonitor=", f"core.hooksPath={os.devnull}")


class GitError(FilesError):
    """A git command has run and failed."""


class NoGit(FilesError):
    """Git is not installed, or does not start."""


@attrs.frozen
class Git:
    """The options and the variables that a series of git commands share."""

    project: Path
    """No program is taken from this folder."""
    options: Sequence[str | Path]
    variables: Mapping[str, str] = attrs.field(factory=dict)
    umask: int = -1
    may_fetch: bool = False
    """A partial clone fetches the files that it lacks, by whatever means its config names."""

    @classmethod
    def in_checkout(cls, root: str | Path, git_folder: Path | None = None) -> Self:
        """Make a `Git` that works on one checkout.

        The folders are named outright, so that no setting leads to another work tree.
        """
        git_folder = git_folder or Path(root, ".git")
        return cls(Path(root), ["-C", root, f"--git-dir={git_folder}", f"--work-tree={root}"])

    def with_index(self, index: Path) -> Self:
        return attrs.evolve(self, variables={**self.variables, "GIT_INDEX_FILE": str(index)})

    def with_setting(self, setting: str) -> Self:
        return attrs.evolve(self, options=[*self.options, "-c", setting])

    def __call__(self, *arguments: str | Path, input: bytes = b"", passing: int = 0) -> bytes:
        """Run git, and return its output. The exit status `passing` counts as a success too."""
        with self.process(*arguments) as process:
            return _output_of(process, input, passing)

    @contextlib.contextmanager
    def meanwhile(self, *arguments: str | Path) -> Iterator[Callable[[], bytes]]:
        """Start a command, and give a function that waits for its output."""
        with self.process(*arguments) as process:
            yield lambda: _output_of(process, b"", 0)

    def process(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        offline = [] if self.may_fetch else ["protocol.allow=never"]
        settings = [word for setting in (*_SETTINGS, *offline) for word in ("-c", setting)]
        program = self._program()
        try:
            return subprocess.Popen(
                [program.path, "--no-optional-locks", *settings, *self.options, *arguments],
                env={**_inherited(), "LC_ALL": "C", **self.variables, "PATH": program.search_path},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                umask=self.umask,
                start_new_session=True,  # After Ctrl-C, the closing snapshot is still wanted.
            )
        except OSError as error:
            _find.cache_clear()
            raise NoGit(f"git cannot be run ({error})") from None

    @property
    def version(self) -> tuple[int, int]:
        return self._program().version

    def _program(self) -> "_Program":
        return _find(self.variables.get("PATH", os.environ.get("PATH", os.defpath)), self.project)


class _Program(NamedTuple):
    path: str
    version: tuple[int, int]
    search_path: str
    """Git finds the programs that it runs itself, such as filters, on this `PATH`."""


@functools.lru_cache
def _find(path_variable: str, project: Path) -> _Program:
    """Return the git to use for a project. Raise `FilesError` if it is missing or too old."""
    folders = os.pathsep.join(search_path({"PATH": path_variable}, outside=project))
    if not (path := find_program("git", {"PATH": folders, "PATHEXT": ".EXE"})):
        raise NoGit("git cannot be run, since it is not on PATH")
    return _Program(path, _checked_version(path), folders)


@functools.lru_cache
def _checked_version(path: str) -> tuple[int, int]:
    """Return the version of this git. Raise `FilesError` if that is older than `OLDEST`."""
    try:
        said = subprocess.run(
            [path, "--version"], env=_inherited(), stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        raise NoGit(f"git cannot be run ({error})") from None
    if not (found := re.search(rb"git version (\d+)\.(\d+)", said.stdout)):
        raise NoGit(f"git cannot be run: {path} does not tell its version")
    if (version := (int(found[1]), int(found[2]))) < OLDEST:
        raise FilesError(
            f"{path} is git {version[0]}.{version[1]}, and opencode-ext needs git"
            f" {OLDEST[0]}.{OLDEST[1]} or later"
        )
    return version


def _inherited() -> dict[str, str]:
    return {
        name: value for name, value in os.environ.items() if not name.upper().startswith("GIT_")
    }


def joined(paths: Iterable[str]) -> bytes:
    return os.fsencode("".join(f"{path}\0" for path in paths))


def split(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]


def _output_of(process: subprocess.Popen[bytes], input: bytes, passing: int) -> bytes:
    output, errors = process.communicate(input)
    if process.returncode not in (0, passing):
        said = "; ".join(errors.decode(errors="replace").strip().splitlines()[-3:])
        raise GitError(f"git says: {said or f'exit status {process.returncode}'}")
    return output
