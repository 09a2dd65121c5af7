"""Finding a program on `PATH`, and never in the current folder, which may be a stranger's."""

import itertools
import os
import sys
from collections.abc import Mapping


def find_program(wanted: str, env: Mapping[str, str]) -> str | None:
    on_path = [folder for folder in os.get_exec_path(env) if os.path.isabs(folder)]
    suffixes = [""]
    if sys.platform == "win32" and not os.path.splitext(wanted)[1]:
        suffixes = env.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
    for folder, suffix in itertools.product([""] if os.path.dirname(wanted) else on_path, suffixes):
        path = os.path.join(folder, wanted + suffix)
        if os.path.isfile(path) and os.access(path, os.X_OK):
            return os.path.abspath(path)
    return None
