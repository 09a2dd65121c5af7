"""How a major version finds its settings, and how the plugin gives it others."""

import abc
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

import attrs

from ..._rules.permissions import Rule
from ..protocol import Configure, Tools

RuleForm: TypeAlias = Literal["tools", "permission", "permissions"]

BUILT_IN_AGENTS = ("build", "plan", "general", "explore", "title", "summary", "compaction")
# Every agent's rules begin so, on 1.x and with our defaults on 2.x.
SERVERS_RULES = [
    Rule("*", "*", "allow"),
    Rule("external_directory", "*", "ask"),
    Rule("read", "*.env", "ask"),
    Rule("read", "*.env.*", "ask"),
    Rule("read", "*.env.example", "allow"),
]


class Skill(NamedTuple):
    path: str
    id: str
    name: str
    description: str | None
    content: str
    is_offered: bool
    """If not, the model is not told of it, and only a caller can run it."""


@attrs.frozen
class ProjectSettings:
    """The inert settings of a project, in the names of 1.x."""

    values: dict[tuple[str, ...], Any] = attrs.field(factory=dict)
    """Each is under its path in a config, such as `("agent", "review", "prompt")`."""
    rules: list[tuple[str | None, Rule]] = attrs.field(factory=list)
    """Each has the agent that it is for, or None if it is for all."""
    skills: list[Skill] = attrs.field(factory=list)
    instructions: dict[str, str] = attrs.field(factory=dict)
    """This has the paths of the files, with their texts if the version takes those."""

    @property
    def commands(self) -> dict[str, dict[str, Any]]:
        return {key[1]: value for key, value in self.values.items() if key[0] == "command"}

    def as_config(self) -> dict[str, Any]:
        """Return the values as nested objects, which the caller may change."""
        config: dict[str, Any] = {"agent": {}}
        for (*path, name), value in self.values.items():
            holder = config
            for part in path:
                holder = holder.setdefault(part, {})
            holder[name] = value
        return config


class Wanted(NamedTuple):
    """The settings that one directory is to get, beyond what the server has loaded by itself."""

    project: ProjectSettings
    rules_after: Callable[[str, list[Rule]], list[Rule]]
    """This takes an agent and its rules so far, and gives those that are to follow them."""
    asks_for_the_shell: bool
    has_sandbox: bool
    home: Path
    servers_folders: list[Path]
    """The server tells the model to use the files in these, which lie outside the project."""


class SettingsDialect(abc.ABC):
    resolves_directories: ClassVar[bool]
    """If so, it looks for settings above the real directory, and not above its spelling."""
    reads_above_the_checkout: ClassVar[bool]
    lets_the_root_win: ClassVar[bool]
    """If so, the `.opencode` of a parent beats that of a subfolder."""
    reads_config_files_first: ClassVar[bool]
    """If so, the user's Markdown agents beat a project's `opencode.json`."""
    lets_files_rename: ClassVar[bool]
    """If so, the `name` in a Markdown file beats the name of the file."""
    picks_an_agents_form: ClassVar[bool]
    """If so, it reads a Markdown agent in the form of one version, and drops the other's keys."""
    has_a_second_loader: ClassVar[bool]
    """If so, a part of it reads a project's settings whatever it is told, and runs its plugins."""
    shared_skills_switch: ClassVar[str | None]
    """It loads `.claude/skills` and the like unless this switch is set. With None, we load them."""
    can_tune: ClassVar[bool]
    """If so, a plugin can set such things as the limits of compaction."""
    instruction_names: ClassVar[tuple[str, ...]]
    takes_instructions_as_text: ClassVar[bool]
    known_tools: ClassVar[tuple[str, ...]]
    """These tools of the server's obey the sandbox, and ask before they leave the project."""

    def unknown_among(self, tools: Tools) -> list[str]:
        """Return the server's own tools that we do not know.

        A tool does not say whose it is. But the user's plugins add theirs after the server's last
        known one, and before our plugin loads.
        """
        last = max(
            (at for at, name in enumerate(tools.early) if name in self.known_tools), default=-1
        )
        of_plugins = tools.early[last + 1 :] if tools.has_plugins else []
        of_servers = tuple(f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)}_" for name in tools.servers)
        return [
            name
            for name in tools.names
            if name not in (*self.known_tools, *of_plugins) and not name.startswith(of_servers)
        ]

    def sandbox_config(self, documents: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """Return settings that turn off what the server would run outside the sandbox."""
        return {}

    @abc.abstractmethod
    def renamed(self, rules: Sequence[Rule]) -> list[Rule]:
        """Return a caller's rules under the server's own names."""

    @abc.abstractmethod
    def permission_named(self, name: str, form: RuleForm) -> str:
        """Return what the server takes this name in a config for, in the names of 1.x."""

    @abc.abstractmethod
    def users_folders(
        self, config: Path, in_home: Path, chosen: list[Path]
    ) -> tuple[list[Path], list[Path]]:
        """Return the user's folders of settings that a project beats, and those that beat it."""

    @abc.abstractmethod
    def instruction_folders(self, directory: Path, root: Path | None, home: Path) -> list[Path]:
        """Return the folders whose `AGENTS.md` goes into the system prompt, nearest first."""

    @abc.abstractmethod
    def skill_files(self, markdown: list[Path], folder: Path) -> list[Path]:
        """Return those of a folder's Markdown files that are skills."""

    @abc.abstractmethod
    def safer_config(self, users_keys: Collection[tuple[str, ...]]) -> dict[str, Any]:
        """Return settings that turn off work which no run would see, unless the user has a say."""

    @abc.abstractmethod
    def configuration(self, request: Configure, wanted: Wanted) -> dict[str, Any]:
        """Return what the plugin is to apply, in the form that its half for this version reads."""


def folders_up_to(directory: Path, top: Path | None) -> list[Path]:
    folders = [directory, *directory.parents]
    return [each for each in folders if not top or each.resolve().is_relative_to(top.resolve())]
