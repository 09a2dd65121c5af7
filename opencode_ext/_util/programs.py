"""Finding a program on `PATH`, and never in the current folder or a project.

Either may be a stranger's. Windows searches the current folder first, and so does any system
whose `PATH` has a relative entry. So programs are always started by their absolute paths.
"""

import itertools
import os
import sys
from collections.abc import Mapping
from pathlib import Path


def find_program(
    wanted: str, env: Mapping[str, str], *, outside: str | Path | None = None
) -> str | None:
    """Return the program's absolute path. A bare name is never found in the project `outside`."""
    folders = [""] if os.path.dirname(wanted) else search_path(env)
    suffixes = [""]
    if sys.platform == "win32" and not os.path.splitext(wanted)[1]:
        suffixes = env.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
    for folder, suffix in itertools.product(folders, suffixes):
        path = os.path.join(folder, wanted + suffix)
        is_program = os.path.isfile(path) and os.access(path, os.X_OK)
        if is_program and not (folder and is_in_project(folder, outside)):
            return os.path.abspath(path)
    return None


def search_path(env: Mapping[str, str], *, outside: str | Path | None = None) -> list[str]:
    """Return the absolute folders of `PATH`, without those in the project `outside`."""
    folders = filter(os.path.isabs, os.get_exec_path(env))
    return [folder for folder in folders if not is_in_project(folder, outside)]


def is_in_project(folder: str, project: str | Path | None) -> bool:
    """Say whether a folder lies in a project. A checkout of the home folder is the user's own."""
    if not project or not Path(os.path.realpath(folder)).is_relative_to(project):
        return False
    return not Path(os.path.realpath(os.path.expanduser("~"))).is_relative_to(project)
