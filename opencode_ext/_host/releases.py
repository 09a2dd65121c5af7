"""Releases of opencode that the user's npm has installed into our cache."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from .._errors import LaunchError
from .._util.log import log
from .process import Process
from .programs import find_program

_PACKAGES = {"1": "opencode-ai", "2": "@opencode/cli"}


def cache_folder() -> Path:
    import platformdirs

    return Path(platformdirs.user_cache_dir("opencode-ext", appauthor=False), "servers")


def cached(version: str, env: Mapping[str, str]) -> str | None:
    return _program_in(cache_folder() / version, env)


def installed(
    version: str,
    env: Mapping[str, str],
    run: Callable[[list[str], str], Process],
    check_wanted: Callable[[], None],
) -> str:
    """Returns its program. A folder gets the release's name only once that program has run."""
    import filelock

    if program := cached(version, env):
        return program
    try:
        (cache := cache_folder()).mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(cache / f"{version}.lock")
        while not lock.is_locked:
            check_wanted()
            with contextlib.suppress(filelock.Timeout):
                lock.acquire(timeout=0.2)
        try:
            if not cached(version, env):
                _install(version, cache, env, run)
        finally:
            lock.release()
    except OSError as error:
        raise LaunchError(f"opencode {version} cannot be installed: {error}") from None
    return installed(version, env, run, check_wanted)


def _install(
    version: str, cache: Path, env: Mapping[str, str], run: Callable[[list[str], str], Process]
) -> None:
    if not (npm := find_program("npm", env)):
        raise LaunchError(f"version={version!r} needs npm, which is not on PATH: install Node.js")
    for unfinished in (*cache.glob(f"{version}~*"), cache / version):
        shutil.rmtree(unfinished, ignore_errors=True)
    folder = tempfile.mkdtemp(prefix=f"{version}~", dir=cache)
    package = _PACKAGES[version.partition(".")[0]]
    log.info("installing opencode %s into %s", version, cache)
    try:
        # No path is an argument, since on Windows npm is a batch file, whose shell would read it.
        done = run(
            [npm, "install", "--prefix", ".", "--no-audit", "--no-fund", f"{package}@{version}"],
            folder,
        )
        if done.stop() or not (program := _program_in(Path(folder), env)):
            raise LaunchError(f"npm could not install {package}@{version}:\n{done.output}")
        if (tried := run([program, "--version"], folder)).stop() or version not in tried.output:
            raise LaunchError(
                f"the opencode {version} that npm has installed does not run:\n{tried.output}"
            )
        os.rename(folder, cache / version)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _program_in(folder: Path, env: Mapping[str, str]) -> str | None:
    return find_program(str(folder / "node_modules" / ".bin" / "opencode"), env)
