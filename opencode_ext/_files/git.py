"""Running the git program, so that no hook, monitor or inherited variable acts on it."""

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self

import attrs

from .place import FilesError

_SETTINGS = ("core.fsmonitor=", f"core.hooksPath={os.devnull}", "protocol.allow=never")


class GitError(FilesError):
    """Git has run and failed."""


@attrs.frozen
class Git:
    """The options and the variables that a series of git commands share."""

    options: Sequence[str | Path]
    variables: Mapping[str, str] = attrs.field(factory=dict)
    umask: int = -1

    @classmethod
    def in_checkout(cls, root: str | Path, git_folder: Path | None = None) -> Self:
        """The folders are named outright, so that no setting leads to another work tree."""
        git_folder = git_folder or Path(root, ".git")
        return cls(["-C", root, f"--git-dir={git_folder}", f"--work-tree={root}"])

    def with_index(self, index: Path) -> Self:
        return attrs.evolve(self, variables={**self.variables, "GIT_INDEX_FILE": str(index)})

    def with_setting(self, setting: str) -> Self:
        return attrs.evolve(self, options=[*self.options, "-c", setting])

    def __call__(self, *arguments: str | Path, input: bytes = b"", passing: int = 0) -> bytes:
        """Returns the output. The exit status `passing` counts as a success too."""
        with self.process(*arguments) as process:
            return _output_of(process, input, passing)

    @contextlib.contextmanager
    def meanwhile(self, *arguments: str | Path) -> Iterator[Callable[[], bytes]]:
        """Starts a command, and gives a function that waits for its output."""
        with self.process(*arguments) as process:
            yield lambda: _output_of(process, b"", 0)

    def process(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith("GIT_")}
        settings = [word for setting in _SETTINGS for word in ("-c", setting)]
        try:
            return subprocess.Popen(
                ["git", "--no-optional-locks", *settings, *self.options, *arguments],
                env={**inherited, "LC_ALL": "C", **self.variables},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                umask=self.umask,
                start_new_session=True,  # After Ctrl-C, the closing snapshot is still wanted.
            )
        except OSError as error:
            raise FilesError(f"git cannot be run ({error})") from None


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
