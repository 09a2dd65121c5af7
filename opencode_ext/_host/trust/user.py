"""The user's own settings, which are trusted, and which the server reads by itself."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from opencode_api._runtime import secrets_in

from ..._rules.paths import with_home
from ..dialects.base import Dialect
from ..launch.environment import CONFIG, SERVERS_PASSWORDS, home_in
from .documents import (
    CONFIG_NAMES,
    FILE,
    Document,
    Objection,
    config_at,
    config_in,
    filled,
    text_of,
)
from .layers import Key, Layer
from .settings_files import (
    CODE_FOLDERS,
    FOLDER,
    SHARED_SKILLS,
    SKILL_FOLDERS,
    Source,
    files_below,
    markdown_files_in,
)
from .slips import checked_layer, layer_as_served
from .stamps import note


class User:
    def __init__(self, env: Mapping[str, str], dialect: Dialect) -> None:
        """Read the user's settings. `env` is the server's environment, without our plugin."""
        self.env, self._dialect = dict(env), dialect
        self.home = home_in(env)
        self.search_path = os.pathsep.join(os.get_exec_path(env))
        self.data, config, *_ = folders_written_by_the_server(env)
        chosen = [*map(Path, filter(None, [env.get("OPENCODE_CONFIG_DIR")]))]
        self._below, self._above = dialect.users_folders(config, self.home / FOLDER, chosen)
        self.folders = [config, self.home / FOLDER, *chosen]
        self._first_files = [config / "config.json", *_configs_in(self._below)]
        self._first_files += map(Path, filter(None, [env.get("OPENCODE_CONFIG")]))
        loaded = (*self._below, *self._above, *self._first_files)
        shared = (self.home / name for name in SHARED_SKILLS)
        self._real = {Path(os.path.realpath(each)) for each in (*loaded, *shared)}

    def owns(self, path: Path) -> bool:
        """Say whether the server loads this path as the user's. A project's link to one is not."""
        place = Path(os.path.realpath(path.parent), path.name)
        return any(map(place.is_relative_to, self._real))

    def has_set(self, *switches: str) -> bool:
        """Say whether any of the variables `OPENCODE_<switch>` is true."""
        return any(
            self.env.get(f"OPENCODE_{each}", "").lower() in ("1", "true") for each in switches
        )

    def reads_skills_in(self, shared_folder: str) -> bool:
        switches = ["DISABLE_CLAUDE_CODE", "DISABLE_CLAUDE_CODE_SKILLS"] * (
            "claude" in shared_folder
        )
        return not self.has_set(*switches, *filter(None, [self._dialect.shared_skills_switch]))

    @property
    def has_code(self) -> bool:
        """Whether the user's own settings load plugins or tools.

        Plugins and tools import a package that the server installs for them.
        """
        names = (f'"{key}"' for key in ("plugin", "plugins"))
        return any(
            (folder / name).is_dir() for folder in self.folders for name in CODE_FOLDERS
        ) or any(name in text for name in names for _, text in self.texts())

    def skill_folders(self) -> Iterator[Path]:
        """Yield the folders that hold the user's own skills, with their guides and scripts."""
        usual = [folder / name for folder in self.folders for name in SKILL_FOLDERS]
        usual += (self.home / name for name in SHARED_SKILLS if self.reads_skills_in(name))
        usual.append(folders_written_by_the_server(self.env)[2] / "skills")
        yield from filter(Path.is_dir, usual)
        named = []
        for source, text in self.texts():
            with contextlib.suppress(Objection):
                skills = config_in(source, filled(text, self.env)).settings.get("skills")
                paths = skills.get("paths") if isinstance(skills, dict) else skills
                for each in paths if isinstance(paths, list) else ():
                    named.append(Path(with_home(str(each), str(self.home))))
        for folder in filter(Path.is_absolute, (*usual, *named)):
            with contextlib.suppress(Objection, OSError):
                yield from (each.parent for each in files_below(folder) if each.name == "SKILL.md")

    def files(self) -> list[Path]:
        return _existing([*self._first_files, *_configs_in(self._above)])

    def texts(self) -> Iterator[tuple[str, str]]:
        yield from ((str(path), text_of(path)) for path in self.files())
        yield CONFIG, self.env.get(CONFIG, "")

    def layers(self) -> tuple[list[Layer], list[Layer], list[Layer]]:
        """Return the user's settings in three groups, by what of a project's beats them.

        Those are the ones below a project's config files, the ones below its `.opencode`, and the
        rest. It raises `Malformed` if the server would lose a restriction of theirs.
        """

        def of(files: list[Path], folders: list[Path]) -> list[Layer]:
            sources = [Source(path, "config") for path in _existing(files)]
            sources += (source for folder in folders for source in markdown_files_in(folder))
            return [*filter(None, (layer_as_served(s, self.env, self._dialect) for s in sources))]

        rules = f'{{"permission": {self.env.get("OPENCODE_PERMISSION") or "{}"}}}'
        inline = [
            config_in(CONFIG, filled(self.env.get(CONFIG, ""), self.env)),
            config_in("OPENCODE_PERMISSION", rules),
        ]
        first, markdown = of(self._first_files, []), of([], self._below)
        last = of(_configs_in(self._above), self._above)
        last += (checked_layer(each, self._dialect) for each in inline)
        if self._dialect.reads_config_files_first:
            return first, markdown, last
        return first + markdown, [], last

    def active_keys(self) -> set[Key]:
        """Return the keys of the settings that are not inert. A malformed file fails each run."""
        with contextlib.suppress(Objection):
            return {key for part in self.layers() for layer in part for key in layer.others}
        return set()

    def secrets(self) -> Iterator[str]:
        """Yield the keys that the server has in its variables and its files."""
        yield from secrets_in({k: v for k, v in self.env.items() if k not in SERVERS_PASSWORDS})
        with contextlib.suppress(Objection):  # No server can use such a file either.
            for logins in _existing([self.data / "auth.json"]):
                yield from secrets_of_logins(config_at(logins).settings.values())
        for path in (*self.files(), None):
            with contextlib.suppress(Objection):
                text = text_of(path) if path else self.env.get(CONFIG, "")
                document = config_in(path or CONFIG, filled(text, self.env))
                yield from (
                    self._with_files(each, document) for each in secrets_in(document.settings)
                )

    def _with_files(self, value: str, document: Document) -> str:
        """Return a value with the text of each `{file:…}` in it."""
        folder = Path(document.source).parent
        with contextlib.suppress(Objection):
            return FILE.sub(
                lambda found: text_of(folder / with_home(found[1], str(self.home))).strip(), value
            )
        return value


def secrets_of_logins(logins: Iterable[Any]) -> Iterator[str]:
    for login in (each for each in logins if isinstance(each, dict)):
        yield from secrets_in([login, {"token": login.get("access"), "key": login.get("refresh")}])


def folders_written_by_the_server(env: Mapping[str, str]) -> list[Path]:
    """Return its folders for data, config, cache and state. It does not start without them."""
    usual = {
        "DATA": ".local/share",
        "CONFIG": ".config",
        "CACHE": ".cache",
        "STATE": ".local/state",
    }
    return [
        Path(env.get(f"XDG_{kind}_HOME") or home_in(env) / folder, "opencode")
        for kind, folder in usual.items()
    ]


def _configs_in(folders: list[Path]) -> list[Path]:
    return [folder / name for folder in folders for name in CONFIG_NAMES]


def _existing(paths: list[Path]) -> list[Path]:
    for path in paths:
        note(path)
    return [*filter(Path.is_file, paths)]
