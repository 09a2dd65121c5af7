"""The releases of opencode in our cache.

A program gets its name there only once it is whole. Its receipt holds its hash, so one that has
been cut short or altered since is not used.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..._errors import LaunchError
from ..._files.place import FilesError, cache_folder
from ..._util.log import log
from .builds import Build, this_platform
from .download import Progress, download

# Seconds between two tries for the lock of a release that another process is downloading.
POLL = 0.2


def servers_folder() -> Path:
    return cache_folder() / "servers"


def installed(version: str) -> str | None:
    """Return the program of this release, if the cache has it unaltered."""
    with contextlib.suppress(OSError, FilesError, ValueError):
        program = _program_of(Build(version, this_platform()))
        digest, stamp = _receipt_of(program).read_text("ascii").splitlines()
        if stamp == _stamp_of(program):
            return str(program)
        if digest == _digest_of(program):  # It has only been copied, as by a CI cache.
            with contextlib.suppress(OSError):
                _write_receipt(program, digest)
            return str(program)
    return None


def install(version: str, env: Mapping[str, str], progress: Progress) -> str:
    """Return the program of this release, which is downloaded unless the cache has it."""
    if found := installed(version):
        return found
    build = Build(version, this_platform())
    with _naming_the_cause(version):
        (program := _program_of(build)).parent.mkdir(parents=True, exist_ok=True)
        with _locked(program.with_name("lock"), progress):
            if not installed(version):
                log.info("installing opencode %s into %s", version, program.parent)
                unfinished = program.with_name("unfinished")
                try:
                    download(build, unfinished, env, progress)
                    os.replace(unfinished, program)
                finally:
                    unfinished.unlink(missing_ok=True)
                _write_receipt(program, _digest_of(program))
    return str(program)


def make_default(version: str) -> None:
    """Have a plain `launch` use this release, if it finds no other program."""
    with _naming_the_cause(version):
        if default_version() != version:  # A cache that holds all it needs may be read-only.
            _replace(servers_folder() / "default", version)


def default_version() -> str | None:
    with contextlib.suppress(OSError, FilesError, ValueError):
        return (servers_folder() / "default").read_text("ascii").strip()
    return None


def _program_of(build: Build) -> Path:
    return servers_folder() / f"{build.version}-{build.platform}" / build.program_name


def _receipt_of(program: Path) -> Path:
    return program.with_name("receipt")


def _write_receipt(program: Path, digest: str) -> None:
    _replace(_receipt_of(program), f"{digest}\n{_stamp_of(program)}\n")


def _digest_of(program: Path) -> str:
    with program.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _stamp_of(program: Path) -> str:
    """Return what changes whenever the file does, which spares most launches the hashing."""
    status = program.stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _replace(path: Path, text: str) -> None:
    (unfinished := path.with_name(f"{path.name}.{os.urandom(4).hex()}")).write_text(text)
    os.replace(unfinished, path)


@contextlib.contextmanager
def _locked(path: Path, progress: Progress) -> Iterator[None]:
    import filelock

    lock = filelock.FileLock(path)
    while not lock.is_locked:
        progress(0, None)
        with contextlib.suppress(filelock.Timeout):
            lock.acquire(timeout=POLL)
    try:
        yield
    finally:
        lock.release()


@contextlib.contextmanager
def _naming_the_cause(version: str) -> Iterator[None]:
    try:
        yield
    except (OSError, FilesError) as error:
        raise LaunchError(f"opencode {version} cannot be installed: {error}") from None
