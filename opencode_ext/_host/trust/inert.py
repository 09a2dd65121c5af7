"""The settings that are only data. Whatever is not listed here is not, a new key included."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .documents import Document, mapping

# The values of the last six are judged on their own.
KEYS = frozenset(
    {
        *("$schema", "model", "small_model", "default_agent", "subagent_depth", "username"),
        *("timezone", "theme", "keybinds", "tui", "layout", "logLevel", "snapshot", "snapshots"),
        *("watcher", "compaction", "tool_output", "attachment", "media", "command", "commands"),
        *("agent", "agents", "mode", "permission", "permissions", "tools", "instructions"),
    }
)
AGENT_KEYS = frozenset(
    {
        *("model", "variant", "temperature", "top_p", "prompt", "system", "description", "mode"),
        *("hidden", "color", "steps", "maxSteps", "disable", "disabled", "tools", "permission"),
        *("permissions", "reasoningEffort", "reasoningSummary", "textVerbosity", "thinking"),
    }
)
EXPERIMENTAL_KEYS = frozenset(
    {"todo", "subagent_depth", "disable_paste_summary", "batch_tool", "continue_loop_on_deny"}
)
SWITCHED_OFF: Mapping[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("formatter", "lsp", "autoshare", "warming"), lambda value: value is False),
    **dict.fromkeys(("plugin", "plugins"), lambda value: value == []),
    **dict.fromkeys(("mcp", "provider", "providers"), lambda value: value == {}),
    "share": lambda value: value in ("disabled", "manual"),
    "autoupdate": lambda value: value in (False, "notify"),
    "update": lambda value: value in ("disable", "notify"),
    "websearch": lambda value: value is False,
}


def active_keys(document: Document) -> Iterator[str]:
    """Raises `ValueError` if a part has the wrong shape."""
    for key, value in document.settings.items():
        if key == "experimental":
            yield from (f"{key}.{each}" for each in mapping(value, key).keys() - EXPERIMENTAL_KEYS)
        elif key not in KEYS and not (key in SWITCHED_OFF and SWITCHED_OFF[key](value)):
            yield key
    for name, agent in document.agents():
        for key, value in mapping(agent, name).items():
            if key not in AGENT_KEYS and (key, value) not in (("name", name), ("options", {})):
                yield f"agent.{name}.{key}"
