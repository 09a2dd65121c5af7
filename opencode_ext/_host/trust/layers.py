"""One file's settings in one form, whichever major version it was written for.

Only the settings that are listed here are inert, which means that they are plain data. Whatever
else a file has is set aside, and so is a key that a later opencode adds. The form is that of 1.x.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

import msgspec

from ..._rules.permissions import STRICTNESS, Rule, action_for, meant_by
from ..dialects.base import Dialect
from ..dialects.settings import RuleForm
from .documents import Document

Key = tuple[str, ...]

_Count = Annotated[int, msgspec.Meta(ge=0)]
_AGENT_FIELDS: dict[str, Any] = {
    **dict.fromkeys(("prompt", "description", "variant"), str),
    **dict.fromkeys(("hidden", "disable"), bool),
    **dict.fromkeys(("temperature", "top_p"), float),
    "steps": Annotated[int, msgspec.Meta(gt=0)],
    "mode": Literal["primary", "subagent", "all"],
}
_AGENT_SYNONYMS = {"system": "prompt", "disabled": "disable", "maxSteps": "steps"}
# These go to the provider with each call. Any other could make it do more than answer.
_MODEL_OPTIONS = ("reasoningEffort", "reasoningSummary", "textVerbosity", "thinking")
_COMMAND_FIELDS: dict[str, Any] = {
    **dict.fromkeys(("template", "description", "agent", "variant"), str),
    "subtask": bool,
}
TUNING: dict[Key, Any] = {
    ("username",): str,
    ("subagent_depth",): _Count,
    ("watcher", "ignore"): list[str],
    ("attachment", "image"): dict[str, bool | _Count],
    **{("tool_output", key): _Count for key in ("max_lines", "max_bytes")},
    **{("compaction", key): bool for key in ("auto", "prune")},
    **{("compaction", key): _Count for key in ("tail_turns", "preserve_recent_tokens")},
    ("compaction", "reserved"): _Count | str,
    **{("experimental", key): bool for key in ("batch_tool", "continue_loop_on_deny")},
}
_SYNONYMS: dict[Key, Key] = {
    ("snapshots",): ("snapshot",),
    ("media", "image"): ("attachment", "image"),
    ("compaction", "buffer"): ("compaction", "reserved"),
    ("compaction", "keep", "tokens"): ("compaction", "preserve_recent_tokens"),
    ("experimental", "subagent_depth"): ("subagent_depth",),
    ("experimental", "policies"): ("policies",),
    ("plugins",): ("plugin",),
    ("providers",): ("provider",),
    ("reference",): ("references",),
}
_NESTED = {key[:end] for key in (*TUNING, *_SYNONYMS) for end in range(1, len(key))}
# These are about opencode's own interface and upkeep, and mean nothing to a run.
IGNORED = ("$schema", "theme", "keybinds", "tui", "layout", "logLevel", "autoupdate", "update")
_COLOR = re.compile("#[0-9a-fA-F]{6}")
_THEME_COLORS = ("primary", "secondary", "accent", "success", "warning", "error", "info")
_ONLY_OF_2 = {"permissions", "request", "system", "disabled"}
# As a key in the server's tables, these would reach objects that all projects share.
_OF_JAVASCRIPT = ("__proto__", "constructor")


class Layer:
    """The settings of one file, which a later layer can override one by one."""

    def __init__(self, document: Document, dialect: Dialect) -> None:
        self.source, self._document, self._dialect = document.source, document, dialect
        self.values: dict[Key, Any] = {}
        self.rules: list[tuple[str | None, Rule]] = []
        """Each has the agent that it is for, or None if it is for all."""
        self.instructions: list[str] = []
        self.skill_folders: list[str] = []
        self.others: dict[Key, Any] = {}
        """These settings are not inert."""
        self.mistakes = [f"it repeats the key {document.repeated!r}"] * bool(document.repeated)
        """Each says why the file cannot be understood."""
        self.slips = [document.slip] * bool(document.slip)
        """Each says why the server would misread a part that we do understand."""
        for key, value in document.settings.items():
            self._add(key, value)
        self._add_rules(None, document.settings, "")

    def _add(self, key: str, value: Any) -> None:
        match key:
            case _ if value is None or key in (*IGNORED, "tools", "permission", "permissions"):
                pass
            case "agent" | "agents" | "mode":
                for name, fields in self._named(key, value):
                    self._add_agent(key, name, fields)
            case "command" | "commands":
                for name, fields in self._named(key, value):
                    self._add_command(self._place(key, name), name, fields)
            case "model" | "small_model":
                chosen = self._model(value, key, (key,))
                self.values |= {(key,): chosen["model"]} if chosen else {}
            case "default_agent" if self._fits(value, str, key):
                self.values[key,] = value
            case "instructions" if self._fits(value, list[str], key):
                self.instructions += value
            case "skills" if self._fits(value, list[str] | dict[str, list[str]], key):
                lists = value.values() if isinstance(value, dict) else [value]
                self.skill_folders += (each for listed in lists for each in listed)
            case "websearch" if value is False:
                self.rules.append((None, Rule(key, "*", "deny")))
            case _:
                self._add_switch((key,), value)

    def _add_switch(self, written: Key, value: Any) -> None:
        key = _SYNONYMS.get(written, written)
        if key in _NESTED and isinstance(value, dict):
            for name, inner in value.items():
                self._add_switch((*key, name), inner)
        elif key in TUNING:
            if self._fits(value, TUNING[key], ".".join(written)):
                self.values[key] = value
        elif key in (("provider",), ("mcp",), ("mcp", "servers")) and isinstance(value, dict):
            for name, inner in value.items():
                if (*key, name) == ("mcp", "servers"):
                    self._add_switch((*key, name), inner)
                else:
                    self.others[key[0], name] = inner
        elif isinstance(earlier := self.others.get(key), list) and isinstance(value, list):
            self.others[key] = earlier + value
        else:
            self.others[key] = value

    def _add_agent(self, group: str, name: str, fields: dict[str, Any]) -> None:
        place, own = self._place(group, name), ("agent", name)
        self.values[*own, "name"] = name  # An agent with no other field exists too.
        self._add_rules(name, fields, place)
        self._check_form(group, fields, place)
        for written, value in fields.items():
            self._add_agent_field(own, written, value, place)
        if group == "mode":
            self.values[*own, "mode"] = "primary"

    def _add_agent_field(self, own: Key, written: str, value: Any, place: str) -> None:
        key = _AGENT_SYNONYMS.get(written, written)
        match key, value:
            case (("name" | "color" | "tools" | "permission" | "permissions"), _):
                pass
            case _, None:
                self.slips.append(f"its {place + written!r} has no value")
            case "model", _:
                chosen = self._model(value, place + key, (*own, key))
                self.values |= {(*own, field): each for field, each in chosen.items()}
            case _ if key in _AGENT_FIELDS:
                if self._fits(value, _AGENT_FIELDS[key], place + written):
                    self.values[*own, key] = value
            case _ if key in _MODEL_OPTIONS:
                if self._fits(value, str | dict[str, str | int], place + written):
                    self.values[*own, "options", key] = value
            case (("options" | "request" | "body"), dict()):
                for name, inner in value.items():
                    if name in (*_MODEL_OPTIONS, "temperature", "top_p", "body"):
                        self._add_agent_field(own, name, inner, f"{place}{key}.")
                    else:
                        self.others[*own, key, str(name)] = inner
            case _:
                self.others[*own, str(key)] = value

    def _check_form(self, group: str, fields: dict[str, Any], place: str) -> None:
        """Note the slips for which the server drops an agent, or its rules."""
        old, new = fields.keys() & {"permission", "tools"}, fields.keys() & _ONLY_OF_2
        if self._document.is_markdown and self._dialect.picks_an_agents_form:
            if old and new:
                self.slips.append(f"it has {min(new)!r}, with which {min(old)!r} does not count")
        else:
            ignored = old if group == "agents" else {"permissions", "disabled"}
            for key in filter(fields.get, sorted(ignored)):
                self.slips.append(f"its {place + key!r} is of the other version's form")
        color = fields.get("color")
        is_of_a_theme = color in _THEME_COLORS and group != "agents" and "permissions" not in new
        if "color" in fields and not (_COLOR.fullmatch(str(color)) or is_of_a_theme):
            self.slips.append(f'its {place + "color"!r} is not a color such as "#ff0000"')

    def _add_command(self, place: str, name: str, fields: dict[str, Any]) -> None:
        fields = {"subtask" if key == "subagent" else key: each for key, each in fields.items()}
        command = {
            key: fields[key]
            for key, kind in _COMMAND_FIELDS.items()
            if (fields.get(key) is not None or key == "template")
            and self._fits(fields.get(key), kind, place + key)
        }
        if model := fields.get("model"):
            command |= self._model(model, place + "model", ("command", name, "model"))
        self.values["command", name] = command

    def _model(self, value: Any, place: str, key: Key) -> dict[str, str]:
        """Return the model and any variant. A name with no provider is set aside."""
        if not self._fits(value, str | dict[str, str], place):
            return {}
        if isinstance(value, dict):
            value = (
                f"{value.get('providerID', '')}/{value.get('model', '')}#{value.get('variant', '')}"
            )
        model, _, variant = value.partition("#")
        if not all(model.partition("/")):
            self.others[key] = value
            return {}
        return {"model": model, "variant": variant} if variant else {"model": model}

    def _add_rules(self, agent: str | None, fields: Mapping[str, Any], place: str) -> None:
        understood: list[Rule] = []
        misread: list[tuple[str, Rule]] = []
        for form, where, (name, pattern, action) in self._rules_in(fields, place):
            if not (isinstance(action, str) and action in STRICTNESS):
                self.mistakes.append(f"its {where!r} is none of {', '.join(STRICTNESS)}")
                continue
            rule = Rule(meant_by(name), pattern, action)
            if self._dialect.permission_named(name, form) == rule.permission:
                understood.append(rule)
            elif action == "allow":
                continue
            else:
                misread.append((where, rule))
            self.rules.append((agent, rule))
        for where, (name, pattern, action) in misread:
            as_read = action_for([Rule("*", "*", "allow"), *understood], name, pattern)
            if STRICTNESS[as_read] < STRICTNESS[action]:
                spelled = self._dialect.renamed([Rule(name, "", "")])[0].permission
                self.slips.append(f"its {where!r} would match nothing: write {spelled!r}")

    def _rules_in(
        self, fields: Mapping[str, Any], place: str
    ) -> Iterator[tuple[RuleForm, str, tuple[str, str, Any]]]:
        tools, table, listed = map(fields.get, ("tools", "permission", "permissions"))
        if tools is not None and self._fits(tools, dict[str, bool], place + "tools"):
            for name, is_on in tools.items():
                yield "tools", f"{place}tools.{name}", (name, "*", "allow" if is_on else "deny")
        for name, patterns in _as_object(table).items():
            for pattern, action in _as_object("" if patterns is None else patterns).items():
                yield "permission", f"{place}permission.{name}", (str(name), str(pattern), action)
        if listed is not None and self._fits(listed, list[_ListedRule], place + "permissions"):
            for at, rule in enumerate(listed):
                triple = rule["action"], rule["resource"], rule["effect"]
                yield "permissions", f"{place}permissions.{at}", triple

    def _named(self, group: str, value: Any) -> Iterator[tuple[str, dict[str, Any]]]:
        for name, fields in value.items() if self._fits(value, dict[str, Any], group) else ():
            if name in _OF_JAVASCRIPT:
                self.others[group, name] = fields
            elif self._fits(fields, dict[Any, Any], f"{group}.{name}"):
                yield name, fields

    def _place(self, group: str, name: str) -> str:
        return "" if self._document.is_markdown else f"{group}.{name}."

    def _fits(self, value: Any, kind: Any, place: str) -> bool:
        """Say whether the value is of this type, and note a mistake if it is not."""
        try:
            msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            self.mistakes.append(f"its {place!r} has a wrong value ({error})")
            return False
        return True


class _ListedRule(msgspec.Struct):
    action: str
    resource: str
    effect: str


def _as_object(value: Any) -> dict[Any, Any]:
    """Return rules as a table. JavaScript puts the keys that are numbers first."""
    items = value.items() if isinstance(value, Mapping) else [] if value is None else [("*", value)]
    return dict(sorted(items, key=lambda item: not str(item[0]).isdecimal()))
