"""The shell text that runs one command in bubblewrap, with its placeholders and their locks."""

import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..._files.placeholders import COMMONDIR, FILE_MODE, FILES, FOLDER_MODE, NO_OTHER
from .layout import Layout

PLAN = "OPENCODE_EXT_SANDBOX"


def wrapper(first_plan: str) -> str:
    """Return the program that serves as the agent's shell. It runs the plan in its variables.

    No hook comes before a shell line in a command's template, so that gets the first plan.
    """
    return f"""#!/bin/sh
plan=${{{PLAN}-}}
[ -n "$plan" ] || plan={shlex.quote(first_plan)}
unset {PLAN}
eval "$plan"
"""


def plan(
    layout: Layout,
    programs: Mapping[str, str],
    env: Mapping[str, str | None],
    private: Mapping[Path, Path],
    *,
    network: bool,
) -> str:
    """Return the script for one command. `private` maps paths inside to the sandbox's own files."""
    flock, shell = shlex.quote(programs["flock"]), shlex.quote(programs["shell"])
    options = ["--unshare-all", *["--share-net"] * network, "--die-with-parent", "--new-session"]
    options += ["--cap-drop", "ALL", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
    options += [word for each in _mounts(layout) for word in each]
    for inside, own in private.items():
        options += ["--bind" if own.is_dir() else "--symlink", str(own), str(inside)]
    for name, value in env.items():
        options += [] if value is None else ["--setenv", name, value]
    # These are unset before bubblewrap starts, since /proc would show them otherwise.
    unset = [name for name, value in env.items() if value is None and name.isidentifier()]
    before, after = [f"unset {' '.join(unset)}", "trap : HUP INT TERM"], []
    # Taking a placeholder away would unmount it in the other commands too.
    for number, (folder, paths) in enumerate(layout.reserved_by_lock().items(), 3):
        before += [f"exec {number}<{shlex.quote(str(folder))} && {flock} -s {number} || exit 126"]
        before += map(_reserving, paths)
        after += [f"if {flock} -xn {number}; then :", *map(_releasing, paths), "fi 2>/dev/null"]
    closing = " ".join(f"{number}<&-" for number in range(3, 10))
    command = f'{shlex.join([programs["bwrap"], *options])} --chdir "$PWD" {shell} "$@" {closing}'
    return "\n".join([*before, command, "status=$?", *after, "exit $status"])


def _mounts(layout: Layout) -> Iterator[list[str]]:
    for path, access in sorted(layout.mounts.items(), key=lambda each: len(each[0].parts)):
        if access != "hidden":
            option = "--bind" if access == "write" else "--ro-bind"
            yield [option if path in layout.reserved else f"{option}-try", str(path), str(path)]
        elif path.is_dir():
            yield ["--tmpfs", str(path)]
        elif path.exists():
            yield ["--ro-bind", "/dev/null", str(path)]


def _reserving(path: Path) -> str:
    name = shlex.quote(str(path))
    why = shlex.quote(f"the sandbox cannot keep {path} from being replaced, since it is a link")
    make = f"command -p mkdir -m {FOLDER_MODE:o} {name}"
    if path.name in FILES:
        make = f"(umask {0o777 - FILE_MODE:o}; set -C; : >{name})"
    elif path.name == COMMONDIR:  # Git must never find it empty.
        new = f"{name}.$$"
        make = f"echo {NO_OTHER} >{new} && command -p ln {new} {name}; command -p rm {new}"
    check = f"[ ! -L {name} ] || {{ echo {why} >&2; exit 126; }}"
    return f"{check}; [ -e {name} ] || {{ {make}; }} 2>/dev/null"


def _releasing(path: Path) -> str:
    name = shlex.quote(str(path))
    if path.name == COMMONDIR:
        return f'read -r other <{name} && [ "$other" = {NO_OTHER} ] && command -p rm {name}'
    marks = f"f -perm {FILE_MODE:o}" if path.name in FILES else f"d -perm -{FOLDER_MODE:o}"
    return f"command -p find {name} -maxdepth 0 -type {marks} -empty -delete"
