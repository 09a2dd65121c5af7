"""The parts of a hidden folder that programs need in order to run."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

_OF_PROGRAMS = ("bin", "sbin", "shims")
# The rest of a prefix may be private, as are `~/.cargo/credentials.toml` and `~/.local/share`.
_OF_A_PREFIX = (
    *(*_OF_PROGRAMS, "lib", "lib64", "libexec", "include", "share", "ssl", "conda-meta", "boot"),
    *("pyvenv.cfg", "versions", "version", "installs", "plugins", "pyenv.d"),
)
# A prefix with the first of these files is a JDK or a release of Go, which need the others.
_OF_A_TOOLCHAIN = (("release", "conf", "jmods"), ("go.env", "VERSION", "pkg", "src"))
# A variable names each of these folders. Its default and the parts that hold no secret follow.
_OF_MANAGERS = {
    "RUSTUP_HOME": (".rustup", "toolchains", "settings.toml"),
    "VOLTA_HOME": (".volta", "tools"),
    "XDG_DATA_HOME": (".local/share", "uv/python", "pipx/shared"),
    "HOME": ("", ".tool-versions"),
}
# Package managers keep what they have downloaded here, and expect to find it in a later command.
_CACHES = {
    "CARGO_HOME": (".cargo", "registry", "git"),
    "GOPATH": ("go", "pkg"),
    "XDG_CACHE_HOME": (".cache", ""),
    "XDG_DATA_HOME": (".local/share", "uv/python", "pnpm/store"),
    "HOME": ("", ".npm", ".m2/repository", ".gradle"),
}
_STARTED_BY_A_SCRIPT = re.compile(rb"(?:\A#!|\bexec\b)[ '\"]*(/[^\s'\"\0]+)")
_PRIVATE = re.compile(r"\.env|\.(npm|net|pypi)rc|credential|secret|token|^auth\.|\.(pem|key)$")


class Installations:
    """The programs of some folders, with the interpreters and the libraries that they lead to."""

    def __init__(self, home: Path) -> None:
        self.paths: set[Path] = set()
        self.private: set[Path] = set()
        """These files lie among the programs, and their names say that they hold secrets."""
        self._home, self._seen = home, set[Path]()

    def add_folder(self, folder: Path) -> None:
        """Add a folder of `PATH`."""
        self._add_installation(folder)
        for entry in _entries(folder):
            if _is_a_program(entry):
                self.add_program(entry)
            elif _PRIVATE.search(entry.name.lower()) and folder.is_relative_to(self._home):
                self.private.update([entry] * (entry.is_file() and not entry.is_symlink()))

    def add_managers(self, env: Mapping[str, str]) -> None:
        """Add the toolchains from which a program such as rustup's `cargo` chooses."""
        for path in filter(Path.exists, _named(_OF_MANAGERS, env, self._home)):
            self.paths.add(path)
            for linked in filter(Path.is_symlink, _entries(path)):
                self._add_installation(linked.resolve() / "bin")

    def add_program(self, program: Path) -> None:
        """Add what a link leads to, or what a script starts."""
        if program in self._seen:
            return
        self._seen.add(program)
        for target in filter(_is_a_program, _started_by(program)):
            if "node_modules" in target.parts:
                self.paths.add(Path(*target.parts[: target.parts.index("node_modules") + 1]))
            elif target.parent.name in _OF_PROGRAMS:
                self._add_installation(target.parent)
            else:
                self.paths.add(target)
            self.add_program(target)

    def _add_installation(self, programs: Path) -> None:
        if programs in self.paths or not programs.is_dir():
            return
        self.paths.add(programs)
        if programs.name in _OF_PROGRAMS and (prefix := programs.parent) != self._home:
            names = ["lib"] if prefix == self._home / ".local" else [*_OF_A_PREFIX]
            names += (n for each in _OF_A_TOOLCHAIN if (prefix / each[0]).is_file() for n in each)
            self.paths.update(filter(Path.exists, (prefix / name for name in names)))
        self._add_installation(programs.resolve())


def python_of(root: Path, home: Path) -> set[Path]:
    """Return the Python behind a project's venv. The agent could lead that link anywhere else."""
    found = Installations(home)
    for program in (root / name / "bin" / "python" for name in (".venv", "venv")):
        real = Path(os.path.realpath(program))
        if not real.is_relative_to(root) and any(real.parent.parent.glob("lib/python3*/os.py")):
            found.add_program(program)
    return found.paths


def caches_in(env: Mapping[str, str], home: Path) -> list[Path]:
    return [*_named(_CACHES, env, home)]


def _named(
    table: Mapping[str, tuple[str, ...]], env: Mapping[str, str], home: Path
) -> Iterator[Path]:
    for variable, (default, *parts) in table.items():
        folder = Path(os.path.realpath(env.get(variable) or home / default))
        yield from (folder / part for part in parts)


def _started_by(program: Path) -> Iterable[Path]:
    with contextlib.suppress(OSError):
        if program.is_symlink():
            return [Path(os.path.normpath(program.parent.resolve() / os.readlink(program)))]
        with program.open("rb") as file:
            head = file.read(2048)
        if head.startswith(b"#!"):
            return [Path(os.fsdecode(each)) for each in _STARTED_BY_A_SCRIPT.findall(head)]
    return []


def _is_a_program(path: Path) -> bool:
    return os.path.isfile(path) and os.access(path, os.X_OK)


def _entries(folder: Path) -> list[Path]:
    try:
        return [*folder.iterdir()]
    except OSError:
        return []
