"""The sandboxes of one server: one for each repository that its sessions work in."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._errors import InvalidRequest, LaunchError
from ..._files.git import Git
from ..._files.place import FilesError, data_folder, key_of, root_of
from ..._prompt.sandbox import Sandbox
from ..._rules.paths import Place
from ..._util.programs import find_program, search_path
from ..trust.user import User
from . import script
from .installations import installations_on, python_of
from .layout import Access, Layout, access_to, layout_of

# These hold other people's files, or the sockets of services.
_HIDDEN = ("/home", "/root", "/tmp", "/var/tmp", "/run", "/var/run", "/var/snap")
# These run in the server, which has the network.
_OF_THE_NETWORK = ("webfetch", "websearch", "codesearch", "execute")
_INSTALL = "install it with your package manager, as in `apt install bubblewrap`"
_ALLOW = (
    "It needs user namespaces: allow them with the sysctl kernel.unprivileged_userns_clone=1 or"
    " kernel.apparmor_restrict_unprivileged_userns=0, or in your container's security options"
)


class Sandboxes:
    def __init__(self, wanted: Sandbox, user: User, binary: str, directory: str) -> None:
        if platform.system() != "Linux":
            raise LaunchError(
                "the sandbox needs Linux: run this in a container or a virtual machine"
            )
        self.path = [*filter(os.path.isdir, search_path(user.env))]
        """The agent could make any other folder of `PATH`, and put a `git` there for the server."""
        self.denied_tools = () if wanted.network else _OF_THE_NETWORK
        self._directory = directory
        self._programs = self._find_programs()
        for path in (each for each in wanted.writable if not os.path.exists(each)):
            raise LaunchError(f"the sandbox's writable path {path} does not exist")
        self._wanted, self._user = wanted, user
        self._home = Path(os.path.realpath(self._user.home))
        self._hidden = self._hidden_paths(user.env)
        self._installations = {*installations_on(map(Path, self.path), self._home)}
        ours: tuple[str | Path, ...] = (
            binary,
            Path(__file__).parents[2],
            sys.prefix,
            *self._installations,
        )
        self._guarded = {Path(os.path.realpath(each)) for each in ours}
        self._lock = threading.RLock()
        self._in_use: dict[tuple[Path, ...], Layout] = {}
        self._folder = Path(os.path.realpath(tempfile.mkdtemp(prefix="opencode-ext-sandbox-")))

    def start(self, env: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, Any]:
        """Tries the sandbox, and returns what the server's config needs for it."""
        root = root_of(self._directory)
        try:
            layout = self.layout(Place(self._directory, str(root) if root else None, True), None)
        except InvalidRequest:  # The sessions may all work elsewhere.
            layout = self._around(self._temporary(self._folder), self._folder)
        # The server knows a shell by its name.
        shell = self._folder / Path(self._programs["shell"]).name
        shell.write_text(script.wrapper(self._plan(layout, changes)), "utf-8", "surrogateescape")
        shell.chmod(0o700)
        try:
            tried = subprocess.run(
                [shell, "-c", ":"], cwd=layout.root, env=env, capture_output=True, timeout=30
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise LaunchError(f"the sandbox cannot start: {error}") from None
        if tried.returncode:
            said = tried.stderr.decode(errors="replace").strip()
            raise LaunchError(
                f"the sandbox cannot start: {said}" + f". {_ALLOW}" * ("bwrap" in said)
            )
        # These would run a project's programs, and git on what the agent has made, outside it.
        config: dict[str, Any] = {
            "shell": str(shell),
            **dict.fromkeys(("formatter", "lsp", "snapshot"), False),
        }
        return config | {"permission": dict.fromkeys(self.denied_tools, "deny")}

    def layout(self, place: Place, stands_for: str | None) -> Layout:
        root, directory = (Path(os.path.realpath(each)) for each in (place.root, place.directory))
        if any(each.is_relative_to(root) for each in (self._home, self._folder)):
            raise InvalidRequest(
                f"The sandbox cannot hold {root}, since that holds the user's own files."
            )
        layout = self._around(root, directory)
        if stands_for:
            layout.mounts[root_of(stands_for) or Path(stands_for)] = "read"
        return layout

    def variables(self, layout: Layout, changes: Mapping[str, str | None]) -> dict[str, str]:
        """The wrapper reads from these what to mount."""
        self._in_use[tuple(layout.reserved)] = layout
        return {script.PLAN: self._plan(layout, {k: v for k, v in changes.items() if v is None})}

    def sweep(self) -> None:
        for key, layout in [*self._in_use.items()]:
            command = ["/bin/sh", "-c", script.release(layout, self._programs["flock"])]
            if not subprocess.run(command, capture_output=True).returncode:
                self._in_use.pop(key, None)

    def close(self) -> None:
        self.sweep()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _around(self, root: Path, directory: Path) -> Layout:
        mounts: dict[Path, Access] = dict.fromkeys((*self._hidden, self._folder), "hidden")
        shown = [*self._installations, *python_of(root, self._home)]
        shown += [self._user.data / name for name in ("tool-output", "shell")]  # For long outputs.
        shown += [Path(os.path.realpath("/etc/resolv.conf"))] * self._wanted.network
        for path in sorted(shown, key=lambda each: len(each.parts)):
            if (
                access_to(path, mounts) == "hidden"
                and path not in mounts
                and not path.is_relative_to(root)
            ):
                mounts[path] = "read"
        mounts |= dict.fromkeys((self._temporary(root), *map(Path, self._wanted.writable)), "write")
        mounts[self._git_settings(root)] = "read"
        return layout_of(root, directory, mounts, self._guarded)

    def _plan(self, layout: Layout, changes: Mapping[str, str | None]) -> str:
        env = {
            **{name: None for name, value in changes.items() if value is None},
            "TMPDIR": str(self._temporary(layout.root)),
            "GIT_CONFIG_GLOBAL": str(self._git_settings(layout.root) / "config"),
        }
        with self._lock:
            ignored = self._git_settings(layout.root) / "ignore"
            known = os.fsdecode(ignored.read_bytes()).splitlines()
            with ignored.open("ab") as file:
                file.writelines(
                    os.fsencode(f"{each}\n") for each in script.ignored_stand_ins(layout) - {*known}
                )
        return script.plan(layout, self._programs, env, network=self._wanted.network)

    def _temporary(self, root: Path) -> Path:
        (folder := self._folder / key_of(root)).mkdir(exist_ok=True)
        return folder

    def _git_settings(self, root: Path) -> Path:
        """Returns the folder of a config that has the user's name and email, and no more."""
        with self._lock:
            if not (folder := self._folder / f"{key_of(root)}.git").exists():
                folder.mkdir()
                (folder / "ignore").touch()
                git = Git(root, ["-C", root], {"HOME": str(self._user.home)})
                settings = {"core.excludesFile": str(folder / "ignore")}
                with contextlib.suppress(FilesError):
                    for key in ("user.name", "user.email"):
                        settings[key] = os.fsdecode(git("config", "--get", key, passing=1)).strip()
                    for key in filter(settings.get, settings):
                        git("config", "--file", folder / "config", "--", key, settings[key])
        return folder

    def _hidden_paths(self, env: Mapping[str, str]) -> set[Path]:
        user = self._user
        named = (
            env.get(f"XDG_{each}")
            for each in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR")
        )
        paths = (
            *_HIDDEN,
            user.home,
            os.path.expanduser("~"),
            tempfile.gettempdir(),
            data_folder(),
            user.data,
        )
        every: tuple[str | Path, ...] = (*paths, *filter(None, named), *user.folders, *user.files())
        return {Path(os.path.realpath(each)) for each in every} - {Path("/")}

    def _find_programs(self) -> dict[str, str]:
        env, project = {"PATH": os.pathsep.join(self.path)}, root_of(self._directory)
        found = {
            name: find_program(name, env, outside=project) for name in ("bwrap", "flock", "bash")
        }
        if not found["bwrap"]:
            raise LaunchError(f"the sandbox needs bubblewrap, and bwrap is not on PATH: {_INSTALL}")
        if not found["flock"]:
            raise LaunchError("the sandbox needs flock, which is not on PATH: install util-linux")
        return {
            "bwrap": found["bwrap"],
            "flock": found["flock"],
            "shell": found["bash"] or "/bin/sh",
        }
