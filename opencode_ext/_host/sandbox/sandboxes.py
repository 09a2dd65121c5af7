"""The sandboxes of one server: one for each repository that its sessions work in."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..._errors import InvalidRequest, LaunchError
from ..._files import placeholders
from ..._files.place import data_folder, key_of, root_of
from ..._prompt.sandbox import Sandbox
from ..._rules.paths import Place
from ..._util.programs import find_program, search_path
from ..trust.user import User
from . import script
from .git_config import write_git_config
from .installations import Installations, caches_in, python_of
from .layout import Access, Layout, access_to, layout_of

# These hold other people's files, or the sockets of services.
_HIDDEN = ("/home", "/root", "/tmp", "/var/tmp", "/run", "/var/run", "/var/snap")
_HIDDEN_BY_NAME = (
    *(f"XDG_{each}" for each in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME")),
    *("XDG_RUNTIME_DIR", "CARGO_HOME"),
)
_OF_CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE")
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
        for kind, paths in (("writable", wanted.writable), ("readable", wanted.readable)):
            for path in (each for each in paths if not os.path.exists(each)):
                raise LaunchError(f"the sandbox's {kind} path {path} does not exist")
        if (root := root_of(directory)) and (why := _why_not_writable(root)):
            raise LaunchError(why)
        self._wanted, self._user = wanted, user
        self._home = Path(os.path.realpath(self._user.home))
        installations = Installations(self._home)
        installations.add_managers(user.env)
        for folder in self.path:
            installations.add_folder(Path(folder))
        self._hidden, self._private_files = self._hidden_paths(), installations.private
        self._shown = {*installations.paths, *_and_real(user.skill_folders())}
        self._shown |= {user.data / name for name in ("tool-output", "shell")}  # For long outputs.
        ours = (Path(binary), Path(__file__).parents[2], Path(sys.prefix), *installations.paths)
        self._guarded = {Path(os.path.realpath(each)) for each in ours}
        self._lock = threading.RLock()
        self._reserved: dict[Path, set[Path]] = {}
        """For each checkout, these are the paths at which a command may have a placeholder."""
        self._temporaries: dict[Path, Path] = {}
        self._folder = Path(os.path.realpath(tempfile.mkdtemp(prefix="opencode-ext-sandbox-")))
        # The server knows a shell by its name.
        self.shell = self._folder / Path(self._programs["shell"]).name

    def start(self, env: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, Any]:
        """Try the sandbox, and return what the server's config needs for it."""
        try:
            layout = self.layout(place_of(self._directory), None)
            plan = self._plan(layout, changes, self._wanted.network)
        except InvalidRequest:  # The sessions may all work elsewhere.
            (empty := self._folder / "empty").mkdir()
            plan = self._plan(layout := self._around(empty, empty), changes, self._wanted.network)
        self.shell.write_text(script.wrapper(plan), "utf-8", "surrogateescape")
        self.shell.chmod(0o700)
        try:
            tried = subprocess.run(
                [self.shell, "-c", ":"], cwd=layout.root, env=env, capture_output=True, timeout=30
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise LaunchError(f"the sandbox cannot start: {error}") from None
        if tried.returncode:
            said = tried.stderr.decode(errors="replace").strip()
            raise LaunchError(
                f"the sandbox cannot start: {said}" + f". {_ALLOW}" * ("bwrap" in said)
            )
        # These would run a project's programs, and git on what the agent has made, outside it.
        config: dict[str, Any] = dict.fromkeys(("formatter", "lsp", "snapshot"), False)
        denials = dict.fromkeys(self.denied_tools, "deny")
        return config | {"shell": str(self.shell), "permission": denials}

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

    def variables(
        self, layout: Layout, changes: Mapping[str, str | None], *, network: bool = False
    ) -> dict[str, str]:
        """Return the variables from which the wrapper reads what to mount for one command."""
        return {script.PLAN: self._plan(layout, changes, network or self._wanted.network)}

    def sweep(self) -> None:
        """Delete the temporary files and the caches of each checkout that is gone."""
        with self._lock:
            gone = [root for root in self._temporaries if not root.exists()]
            folders = [self._temporaries.pop(root) for root in gone]
            for root in gone:
                self._reserved.pop(root, None)
                folders.append(self._folder / key_of(root))
        _delete(folders)

    def close(self) -> None:
        for root in self._reserved:
            placeholders.clear(root)
        _delete([self._folder, *self._temporaries.values()])

    def _around(self, root: Path, directory: Path) -> Layout:
        mounts: dict[Path, Access] = dict.fromkeys((*self._hidden, self._folder), "hidden")
        _show((*self._shown, *python_of(root, self._home)), mounts, root)
        mounts |= {path: "hidden" for path in self._private_files if not path.is_relative_to(root)}
        readable = map(Path, self._wanted.readable)
        mounts |= {path: "read" for path in readable if not path.is_relative_to(root)}
        mounts |= dict.fromkeys((self._temporary(root), *map(Path, self._wanted.writable)), "write")
        return layout_of(root, directory, mounts, self._guarded)

    def _plan(self, layout: Layout, changes: Mapping[str, str | None], network: bool) -> str:
        root, env = layout.root, self._user.env
        if why := _why_not_writable(root):
            raise InvalidRequest(why)
        (settings := self._folder / key_of(root) / "git").mkdir(parents=True, exist_ok=True)
        with self._lock:
            (reserved := self._reserved.setdefault(root, set())).update(layout.reserved)
            git = write_git_config(settings, self._user, layout, reserved)
        of_the_network = ["/etc/resolv.conf", *filter(None, map(env.get, _OF_CERTIFICATES))]
        shown = _and_real([*git.readable, *map(Path, of_the_network * network)])
        layout = layout._replace(mounts={**layout.mounts, settings: "read"})
        _show(shown, layout.mounts, root)
        private = {}
        for cache in filter(layout.is_scratch, caches_in(env, self._home)):
            private[cache] = settings.with_name(key_of(cache))
            private[cache].mkdir(exist_ok=True)
        if layout.is_scratch(usual := self._home / ".gitconfig"):  # libgit2 looks only there.
            private[usual] = git.file
        variables = {name: None for name, value in changes.items() if value is None}
        ours = {**variables, **git.variables, "TMPDIR": str(self._temporary(root))}
        return script.plan(layout, self._programs, ours, private, network=network)

    def _temporary(self, root: Path) -> Path:
        """Return a checkout's `TMPDIR`. It is short, since a socket's path may have 107 bytes."""
        with self._lock:
            if root not in self._temporaries:
                parent = "/tmp" if os.access("/tmp", os.W_OK) else None
                self._temporaries[root] = Path(tempfile.mkdtemp(prefix="oc", dir=parent)).resolve()
            return self._temporaries[root]

    def _hidden_paths(self) -> set[Path]:
        user = self._user
        named = (*_HIDDEN, *filter(None, map(user.env.get, _HIDDEN_BY_NAME)))
        own = (user.home, user.data, data_folder(), *user.folders, *user.files())
        paths: list[str | Path] = [*named, *own, os.path.expanduser("~"), tempfile.gettempdir()]
        return {Path(os.path.realpath(each)) for each in paths} - {Path("/")}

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


def place_of(directory: str) -> Place:
    root = root_of(directory)
    return Place(directory, str(root) if root else None, True)


def _show(paths: Iterable[Path], mounts: dict[Path, Access], root: Path) -> None:
    """Make hidden paths readable, but never a hidden folder as a whole."""
    for path in sorted(paths, key=lambda each: len(each.parts)):
        is_hidden = access_to(path, mounts) == "hidden"
        if is_hidden and path not in mounts and not path.is_relative_to(root):
            mounts[path] = "read"


def _and_real(paths: Iterable[Path]) -> list[Path]:
    return [each for path in paths for each in (path, Path(os.path.realpath(path)))]


def _why_not_writable(root: Path) -> str | None:
    """Explain why root could not work in another user's checkout, if this is such a case."""
    is_root = sys.platform != "win32" and os.geteuid() == 0
    owner = root.stat().st_uid if is_root else 0
    if owner == 0:
        return None
    return (
        f"the sandbox takes root's privileges away, so it could not write in {root}, which belongs"
        f" to the user {owner}. Run as that user, or take the folder over with `chown -R 0 {root}`"
    )


def _delete(folders: Iterable[Path]) -> None:
    for folder in folders:
        for inner, _, _ in os.walk(folder):  # Go makes the folders of its cache read-only.
            with contextlib.suppress(OSError):
                os.chmod(inner, 0o700)
        shutil.rmtree(folder, ignore_errors=True)
