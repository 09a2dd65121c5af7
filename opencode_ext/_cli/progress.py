"""Showing a run on standard error: live at a terminal, and as plain lines elsewhere."""

import contextlib
import sys
from collections.abc import Callable

from .. import HighEvent, Run, RunError, RunResult
from .._prompt.options import NOBODY
from .._util.extras import needs_extra
from .stdio import say


def live_view(stack: contextlib.ExitStack) -> Callable[[Run], None] | None:
    """Return a function that shows a run live, or None if there is no terminal for that."""
    if not sys.stderr.isatty():
        return None
    try:
        with needs_extra("console"):
            from rich.console import Console
        if not sys.stdin.isatty():  # The prompt came through a pipe.
            terminal = stack.enter_context(open("CON" if sys.platform == "win32" else "/dev/tty"))  # noqa: SIM115
            stack.callback(setattr, sys, "stdin", sys.stdin)
            sys.stdin = terminal
    except ImportError as error:
        say(f"warning: there is no live view, and asks will be rejected: {error}")
        return None
    except OSError:
        return None
    from ..console import show

    def follow(run: Run) -> None:
        with contextlib.suppress(RunError):
            show(run, console=Console(stderr=True))

    return follow


def follow_plainly(run: Run, redact: Callable[[str], str]) -> None:
    for event in run:
        report(event, redact)
        if event.kind == "permission_asked":
            run.reply_permission(event, NOBODY)
        elif event.kind == "question_asked":
            run.reject_question(event)
        else:
            continue
        say("  rejected, since there is no terminal to ask at")


def report(event: HighEvent, redact: Callable[[str], str]) -> None:
    indent, event = ("  ", event.event) if event.kind == "subagent" else ("", event)
    if line := _line_for(event):
        say(indent + redact(line).partition("\n")[0][:200])


def _line_for(event: HighEvent) -> str | None:
    match event.kind:
        case "prompt" if event.session_id:
            return f"session {event.session_id}"
        case "tool_use":
            subject = next((each for each in event.input.values() if isinstance(each, str)), "")
            return f"tool {event.name}: {subject}"
        case "tool_result" if event.is_error:
            return f"tool {event.name} failed: {event.output}"
        case "permission_asked":
            return f"asks to use {event.request.permission}: {', '.join(event.request.patterns)}"
        case "question_asked":
            return f"asks: {' '.join(each.question for each in event.request.questions)}"
        case "retry":
            return f"retry {event.attempt}: {event.message}"
        case "compacted" | "reconnected":
            return event.kind
        case "result":
            return _spent(event.result)
        case "error" if event.error.partial.steps:
            return _spent(event.error.partial)
    return None


def _spent(result: RunResult) -> str:
    return f"{result.steps} step{'s' * (result.steps != 1)}, ${result.usage.cost:.4f}"
