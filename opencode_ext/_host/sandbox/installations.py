"""The parts of a hidden folder that programs need in order to run."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

_OF_PROGRAMS = ("bin", "sbin", "shims")
# The rest of a prefix may be private, as are `~/.cargo/credentials.toml` and `~/.local/share`.
_OF_A_PREFIX = (
    *(*_OF_PROGRAMS, "lib", "lib64", "libexec", "include", "share", "ssl", "conda-meta"),
    *("pyvenv.cfg", "versions", "version", "installs", "plugins", "pyenv.d"),
)
MAX_LINKS = 10


def installations_on(path: Iterable[Path], home: Path) -> Iterator[Path]:
    for folder in filter(Path.is_dir, path):
        yield from _installation_of(folder, home)
        for program in filter(Path.is_symlink, _entries(folder)):
            yield from _behind(program, home)


def python_of(root: Path, home: Path) -> Iterator[Path]:
    """The agent can change where a venv leads, so that counts only if a Python is there."""
    for program in (root / name / "bin" / "python" for name in (".venv", "venv")):
        if any(Path(os.path.realpath(program)).parent.parent.glob("lib/python3*/os.py")):
            yield from (each for each in _behind(program, home) if not each.is_relative_to(root))


def _behind(program: Path, home: Path) -> Iterator[Path]:
    for _ in range(MAX_LINKS):
        if not (program.is_symlink() and program.is_file() and os.access(program, os.X_OK)):
            return
        program = Path(os.path.normpath(program.parent / os.readlink(program)))
        is_installed = program.parent.name in _OF_PROGRAMS
        yield from _installation_of(program.parent, home) if is_installed else [program]


def _installation_of(programs: Path, home: Path) -> Iterator[Path]:
    yield programs
    if programs.name in _OF_PROGRAMS and (prefix := programs.parent) != home:
        names = ("lib",) if prefix == home / ".local" else _OF_A_PREFIX
        yield from filter(Path.exists, (prefix / name for name in names))


def _entries(folder: Path) -> list[Path]:
    try:
        return [*folder.iterdir()]
    except OSError:
        return []
