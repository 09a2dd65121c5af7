"""Answer permissions and questions by policy, with nobody watching: auto_reply.py URL"""

import sys
from typing import Literal

from opencode_ext import Opencode, PermissionAskedEvent, QuestionAskedEvent, Reject

# Whole commands: a prefix such as "git" would also let `git push --force` through.
SAFE_COMMANDS = {"git status", "make test"}


def on_permission(event: PermissionAskedEvent) -> Literal["once"] | Reject:
    ask = event.request
    if ask.permission == "bash" and set(ask.patterns) <= SAFE_COMMANDS:
        return "once"
    return Reject(f"You may only run: {', '.join(sorted(SAFE_COMMANDS))}")


def on_question(event: QuestionAskedEvent) -> list[list[str]]:
    return [[option.label for option in each.options[:1]] for each in event.request.questions]


with Opencode(sys.argv[1]) as oc:
    result = oc.run("Do the tests pass?", on_permission=on_permission, on_question=on_question)
    print(result.text, f"({len(result.denied)} denied)")
