"""The settings of opencode 2.x. The plugin transforms its agents, commands, skills and tools."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..._rules.permissions import Rule, as_named_on_2
from ..._tool_events import NAMES_ON_1, NAMES_ON_2
from ..protocol import Configure
from .settings import RuleForm, SettingsDialect, Wanted, folders_up_to

MAX_SKILL_DEPTH = 7


class V2Settings(SettingsDialect):
    resolves_directories = False
    reads_above_the_checkout = True
    lets_the_root_win = False
    reads_config_files_first = False
    lets_files_rename = False
    picks_an_agents_form = True
    has_a_second_loader = False
    shared_skills_switch = None
    can_tune = False
    instruction_names = ("AGENTS.md",)
    takes_instructions_as_text = True
    # The guard checks a session's move.
    known_tools = (
        *("edit", "write", "patch", "read", "glob", "grep", "shell", "skill", "subagent"),
        *("question", "todowrite", "webfetch", "websearch", "execute", "opencode_models"),
        *("opencode_session_rename", "opencode_session_move", "opencode_worktree_list"),
        *("opencode_list_mcp_resources", "opencode_read_mcp_resource"),
    )

    def renamed(self, rules: Sequence[Rule]) -> list[Rule]:
        return as_named_on_2(rules)

    def permission_named(self, name: str, form: RuleForm) -> str:
        if form == "permissions":
            return "" if name in NAMES_ON_2 else NAMES_ON_1.get(name, name)
        return "edit" if name in ("write", "patch", "apply_patch") else NAMES_ON_1.get(name, name)

    def users_folders(
        self, config: Path, in_home: Path, chosen: list[Path]
    ) -> tuple[list[Path], list[Path]]:
        return chosen or [config], []

    def instruction_folders(self, directory: Path, root: Path | None, home: Path) -> list[Path]:
        is_at_home = directory.resolve().is_relative_to(home.resolve())
        return folders_up_to(directory.resolve(), home if is_at_home else root or directory)

    def skill_files(self, markdown: list[Path], folder: Path) -> list[Path]:
        own = {path.parent for path in markdown if path.name == "SKILL.md"}
        return [
            path
            for path in markdown
            if (path.name == "SKILL.md" or (path.parent == folder and folder not in own))
            and own.isdisjoint(path.parent.parents)
            and len(path.relative_to(folder).parts) <= MAX_SKILL_DEPTH
        ]

    def safer_config(self, users_keys: Collection[tuple[str, ...]]) -> dict[str, Any]:
        """Return the config that turns off what would spend money unasked.

        From 2.3.1 on, the server pays for summaries ahead of time. From 2.4 on, it has automations.
        """
        config: dict[str, Any] = {} if ("automations",) in users_keys else {"automations": False}
        if ("compaction", "background") not in users_keys:
            config["compaction"] = {"background": False}
        return config

    def sandbox_config(self, documents: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        # The server takes the last `experimental` as a whole.
        *_, last = [None, *filter(None, (each.get("experimental") for each in documents))]
        has_schedules = isinstance(last, dict) and last.get("schedules")
        config = {"experimental": {**(last or {}), "schedules": False}} if has_schedules else {}
        return {**config, "automations": False}

    def configuration(self, request: Configure, wanted: Wanted) -> dict[str, Any]:
        project, unknown = wanted.project, self.unknown_among(request.tools)
        config = project.as_config()
        if small := config.get("small_model"):
            config["agent"].setdefault("title", {}).setdefault("model", small)
        bases = {name: [*map(Rule._make, rules)] for name, rules in request.agents.items()}
        return {
            "defaults": _defaults(request, wanted, unknown),
            "asked_tools": [] if wanted.has_sandbox else unknown,
            "hidden_tools": unknown if wanted.has_sandbox else [],
            "rules": {name: _rules_after(name, base, wanted) for name, base in bases.items()},
            "agents": {name: _agent(fields) for name, fields in config["agent"].items()},
            "default_agent": config.get("default_agent"),
            "model": _model(config),
            "commands": {
                name: {**command, "model": _model(command), "template": None}
                for name, command in project.commands.items()
            },
            "skills": [
                _without_none(
                    id=skill.id,
                    name=skill.name,
                    description=skill.description,
                    path=skill.path,
                    content=skill.content,
                    autoinvoke=None if skill.is_offered else False,
                )
                for skill in project.skills
            ],
            "instructions": "\n\n".join(
                f"Instructions from: {path}\n{text}" for path, text in project.instructions.items()
            ),
        }


def _rules_after(agent: str, base: list[Rule], wanted: Wanted) -> list[Rule]:
    """Return the rules to append to an agent's own.

    The server's plugin for browsers adds two denials after all of a project's rules.
    """
    added = wanted.rules_after(agent, base)
    is_last = base[-2:-1] == [Rule("browser", "*", "deny")]
    return added + base[-2:] if added and is_last and wanted.project.rules else added


def _defaults(request: Configure, wanted: Wanted, unknown: list[str]) -> list[Rule]:
    """Return the rules that go before the user's own."""
    if wanted.has_sandbox:
        return []
    skills = (*request.skills, *(skill.path for skill in wanted.project.skills))
    folders = dict.fromkeys((*wanted.servers_folders, *(Path(each).parent for each in skills)))
    # A pattern cannot escape a wildcard, and a project names its skills' folders.
    plain = [each.as_posix() for each in folders if not re.search("[*?]", str(each))]
    others = {name.partition("_")[0] for name in request.tools.names if name not in unknown}
    groups = (
        name if (start := name.partition("_")[0]) in (*others, name) else f"{start}_*"
        for name in unknown
    )
    return [
        *[Rule("shell", "*", "ask")] * wanted.asks_for_the_shell,
        Rule("external_directory", "*", "ask"),
        *(Rule("external_directory", f"{folder}/*", "allow") for folder in plain),
        *(Rule(name, "*", "ask") for name in dict.fromkeys(groups)),
    ]


def _agent(fields: dict[str, Any]) -> dict[str, Any]:
    body = {key: fields[key] for key in ("temperature", "top_p") if key in fields}
    own = {key: fields.get(key) for key in ("description", "mode", "hidden", "steps")}
    return {
        "fields": _without_none(**own, system=fields.get("prompt"), model=_model(fields)),
        "body": fields.get("options", {}) | body,
        "is_disabled": fields.get("disable", False),
    }


def _model(holder: dict[str, Any]) -> dict[str, Any] | None:
    provider, _, id = holder.get("model", "").partition("/")
    return _without_none(providerID=provider, id=id, variant=holder.get("variant")) if id else None


def _without_none(**fields: Any) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
