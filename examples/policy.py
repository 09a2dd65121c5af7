"""A policy layer that rewrites commands, guards files and redacts output: policy.py URL PROMPT

`make test` runs code that the agent can edit, so use a server from `opencode-ext serve --sandbox`.
"""

import re
import sys
from typing import Any

from opencode_ext import Opencode, Reject, ToolResultEvent, ToolUseEvent

# Whole commands: a prefix such as "git" would also let `git push --force` through.
COMMANDS = {"git status": "git status --short", "make test": "make --silent test"}
CARD_NUMBER = re.compile(r"\b(?:\d{4}[ -]?){3}\d{4}\b")


def before_tool(event: ToolUseEvent) -> Reject | dict[str, Any] | None:
    if event.command in COMMANDS:
        return {**event.input, "command": COMMANDS[event.command]}
    if event.command is not None:
        return Reject(f"You may only run: {', '.join(COMMANDS)}")
    if event.tool_kind == "file_write" and any(path.endswith(".lock") for path in event.paths):
        return Reject("Lock files are generated, so leave them alone.")
    return None


def after_tool(event: ToolResultEvent) -> str | None:
    text, count = CARD_NUMBER.subn("[card number]", event.output)
    return text if count else None


with Opencode(sys.argv[1], directory=".") as oc:
    result = oc.run(sys.argv[2], before_tool=before_tool, after_tool=after_tool)
for call in result.tool_calls:
    print("denied" if call.is_error else "ran", call.command or " ".join(call.paths))
print(result.text)
