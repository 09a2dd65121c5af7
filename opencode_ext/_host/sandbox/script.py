"""The shell text that runs one command in bubblewrap.

A path that does not exist cannot be made read-only, so a stand-in is put there while any command of
that repository runs. It is an empty folder, or an empty file that the agent's git ignores. Taking
it away would unmount it in the other commands too, so each holds a shared lock on the root.
"""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..._files.place import is_stand_in
from ..trust.documents import CONFIG_NAMES
from .layout import Layout

PLAN = "OPENCODE_EXT_SANDBOX"
# Git cannot read a folder of this name, so the stand-in is a file that changes nothing.
COMMON, NO_OTHER = "commondir", "."


def wrapper(first_plan: str) -> str:
    """No hook comes before a shell line in a command's template, so that gets the first plan."""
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
    *,
    network: bool,
) -> str:
    """Variables are unset before bubblewrap starts, since /proc would show them otherwise."""
    flock, shell = shlex.quote(programs["flock"]), shlex.quote(programs["shell"])
    options = ["--unshare-all", *["--share-net"] * network, "--die-with-parent", "--new-session"]
    options += ["--cap-drop", "ALL", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"]
    options += [word for each in _mounts(layout) for word in each]
    options += [
        word
        for name, value in env.items()
        if value is not None
        for word in ("--setenv", name, value)
    ]
    unset = [name for name, value in env.items() if value is None and name.isidentifier()]
    return "\n".join(
        [
            f"unset {' '.join(unset)}",
            "trap : HUP INT TERM",
            f"exec 9<{shlex.quote(str(layout.root))} && {flock} -s 9 || exit 126",
            *map(_reserving, layout.reserved),
            f'{shlex.join([programs["bwrap"], *options])} --chdir "$PWD" {shell} "$@" 9<&-',
            "status=$?",
            f"if {flock} -xn 9; then :",
            *map(_releasing, layout.reserved),
            "fi 2>/dev/null",
            "exit $status",
        ]
    )


def _mounts(layout: Layout) -> Iterator[list[str]]:
    for path, access in sorted(layout.mounts.items(), key=lambda each: len(each[0].parts)):
        if access != "hidden":
            optional = "" if path in layout.reserved else "-try"
            yield [
                ("--bind" if access == "write" else "--ro-bind") + optional,
                str(path),
                str(path),
            ]
        elif path.is_dir():
            yield ["--tmpfs", str(path)]
        elif path.exists():
            yield ["--ro-bind", "/dev/null", str(path)]


def _reserving(path: Path) -> str:
    name = shlex.quote(str(path))
    why = shlex.quote(f"the sandbox cannot keep {path} from being replaced, since it is a link")
    make = f"command -p mkdir -p {name}"
    if path.name in CONFIG_NAMES:  # The server could not load a project in which this is a folder.
        make = f"(umask 377; set -C; : >{name}) 2>/dev/null"
    elif path.name == COMMON:  # Git must never find it empty.
        new = f"{name}.$$"
        linking = f"echo {NO_OTHER} >{new} && command -p ln {new} {name}; command -p rm {new}"
        make = f"{{ {linking}; }} 2>/dev/null"
    return f"[ ! -L {name} ] || {{ echo {why} >&2; exit 126; }}; [ -e {name} ] || {make}"


def _releasing(path: Path) -> str:
    name = shlex.quote(str(path))
    if path.name == COMMON:
        return f'read -r other <{name} && [ "$other" = {NO_OTHER} ] && command -p rm {name}'
    if path.name in CONFIG_NAMES:
        return f"command -p find {name} -maxdepth 0 -type f -empty -perm 400 -delete"
    return f"command -p rmdir {name}"


def ignored_stand_ins(layout: Layout) -> set[str]:
    """Returns the lines for git's file of ignored paths."""
    configs = (each for each in layout.reserved if each.name in CONFIG_NAMES)
    missing = (each for each in configs if not os.path.lexists(each) or is_stand_in(each))
    return {re.sub(r"([][*?\\])", r"\\\1", f"/{each.relative_to(layout.root)}") for each in missing}


def release(layout: Layout, flock: str) -> str:
    """A command that is killed cannot take its stand-ins away."""
    root = shlex.quote(str(layout.root))
    return "\n".join(
        [
            f"exec 9<{root} && {shlex.quote(flock)} -xn 9 || exit 1",
            *map(_releasing, layout.reserved),
            "exit 0",
        ]
    )
