"""The user's own settings, which are trusted."""

import contextlib
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from opencode_api._runtime import secrets_in

from ..launch.environment import CONFIG, home_in
from .documents import (
    AGENT_FOLDERS,
    CONFIG_NAMES,
    VARIABLE,
    Document,
    Objection,
    agent_in,
    config_in,
    text_of,
)
from .stamps import note

CODE_FOLDERS = ("plugin", "plugins", "tool", "tools")


class User:
    def __init__(self, env: Mapping[str, str]) -> None:
        """`env` is the server's, before we have added our plugin."""
        self._env = env
        self.home = home_in(env)
        self.search_path = os.pathsep.join(os.get_exec_path(env))
        config = Path(env.get("XDG_CONFIG_HOME") or self.home / ".config") / "opencode"
        self.data = Path(env.get("XDG_DATA_HOME") or self.home / ".local" / "share") / "opencode"
        cache = Path(env.get("XDG_CACHE_HOME") or self.home / ".cache") / "opencode"
        state = Path(env.get("XDG_STATE_HOME") or self.home / ".local" / "state") / "opencode"
        self.written_folders = [self.data, config, cache, state]
        """The server does not start unless it has these."""
        self.folders = [config, self.home / ".opencode"]
        self.folders += map(Path, filter(None, [env.get("OPENCODE_CONFIG_DIR")]))
        self._files = [config / "config.json"]
        self._files += [folder / name for folder in self.folders for name in CONFIG_NAMES]
        self._files += map(Path, filter(None, [env.get("OPENCODE_CONFIG")]))
        self._real = {Path(os.path.realpath(each)) for each in (*self.folders, *self._files)}

    def owns(self, path: Path) -> bool:
        """A link of a project's to one of these is not the user's."""
        place = Path(os.path.realpath(path.parent), path.name)
        return any(map(place.is_relative_to, self._real))

    @property
    def has_code(self) -> bool:
        """Plugins and tools import a package that the server installs for them."""
        names = (f'"{key}"' for key in ("plugin", "plugins"))
        return any(
            (folder / name).is_dir() for folder in self.folders for name in CODE_FOLDERS
        ) or any(name in text for name in names for _, text in self.texts())

    def files(self) -> Iterator[Path]:
        for path in self._files:
            note(path)
            if path.is_file():
                yield path

    def texts(self) -> Iterator[tuple[str, str]]:
        yield from ((str(path), text_of(path)) for path in self.files())
        yield CONFIG, self._env.get(CONFIG, "")

    def documents(self) -> tuple[list[Document], list[Document]]:
        """Returns those that a project's settings are laid over, and those that lie over them."""
        *below, inline = (config_in(source, self.filled(text)) for source, text in self.texts())
        for folder in (each / name for each in self.folders for name in AGENT_FOLDERS):
            for each in (folder, *folder.rglob("*/")):
                note(each)
            for path in filter(Path.is_file, sorted(folder.rglob("*.md"))):
                name = path.relative_to(folder).with_suffix("").as_posix()
                below.append(agent_in(path, name, text_of(path)))
        rules = f'{{"permission": {self._env.get("OPENCODE_PERMISSION") or json.dumps({})}}}'
        return below, [inline, config_in("OPENCODE_PERMISSION", rules)]

    def secrets(self) -> Iterator[str]:
        """Returns the keys that the server has in its files."""
        for path in filter(Path.is_file, (*self._files, self.data / "auth.json")):
            with contextlib.suppress(Objection):  # No server can use it either.
                settings = config_in(path, self.filled(text_of(path))).settings
                yield from secrets_in(settings)
                for login in settings.values() if path.name == "auth.json" else ():
                    yield from secrets_in(
                        {"token": login.get("access"), "key": login.get("refresh")}
                    )

    def filled(self, text: str) -> str:
        return VARIABLE.sub(lambda found: self._env.get(found[1], ""), text)
