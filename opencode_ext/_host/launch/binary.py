"""Finding the program of opencode when no `version` is asked for. Nothing is downloaded."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..._errors import LaunchError
from ..._util.programs import find_program
from ..._versions import INSTALL

# The npm package's command is such a file until the package's install script has replaced it.
_PLACEHOLDER = b"postinstall script was not run"
_BEHIND_A_SHIM = ("opencode-ai/bin/opencode.exe", "@opencode/cli/bin/opencode.exe")


def find_binary(
    binary: str | os.PathLike[str] | None, env: Mapping[str, str], *, outside: Path | None = None
) -> str:
    """Return `binary`, `OPENCODE_BIN`, the one on `PATH`, or the release last installed.

    One on `PATH` is passed over if it is npm's placeholder, or lies in the project `outside`.
    """
    named = os.path.expanduser(binary or env.get("OPENCODE_BIN") or "")
    found = find_program(named or "opencode", env, outside=outside)
    if found and not _is_placeholder(Path(found)):
        return found
    if not named and (program := _installed_last()):
        return program
    if found:
        raise LaunchError(
            f"{found} is only npm's placeholder, since npm has not run the install script of its"
            f" package: run {INSTALL}" + ", and use the program that it prints" * bool(named)
        )
    raise LaunchError(
        f"{named or 'opencode'} was not found: run {INSTALL}, or pass version= (--server-version),"
        " or name the program in binary= or OPENCODE_BIN"
    )


def _installed_last() -> str | None:
    from .releases import default_version, installed

    if not (version := default_version()):
        return None
    if not (program := installed(version)):
        raise LaunchError(
            f"opencode {version} has been removed or altered since it was installed: run"
            f" `opencode-ext install {version}`"
        )
    return program


def _is_placeholder(program: Path) -> bool:
    """Say whether this is npm's placeholder, or the shim that leads to it on Windows."""
    start = _start_of(program).replace(b"\\", b"/")
    folders = (program.parent / "node_modules", program.parent.parent)
    behind = (f / name for name in _BEHIND_A_SHIM if name.encode() in start for f in folders)
    return any(_PLACEHOLDER in text for text in (start, *map(_start_of, behind)))


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(1024)
    except OSError:
        return b""
