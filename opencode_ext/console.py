"""A live view of a run in the terminal. Needs the `console` extra."""

from collections.abc import Iterator
from typing import Any

from opencode_api._runtime import Masker

from ._client.sync_run import Run, control_of
from ._events import (
    HighEvent,
    PermissionAskedEvent,
    QuestionAskedEvent,
    ToolResultEvent,
    ToolUseEvent,
)
from ._results import Output, RunResult, in_words
from ._util.encoding import printable
from ._util.extras import needs_extra

with needs_extra("console"):
    from rich.console import Console, Group, RenderableType
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

__all__ = ["show"]

_TODO_MARKS = {"completed": "[x]", "in_progress": "[>]", "cancelled": "[-]"}
_ROWS_A_SCROLL = 5
_SUBJECTS = ("command", "filePath", "path", "pattern", "url", "description")


def show(run: Run[Output], *, console: Console | None = None) -> RunResult[Output]:
    """Show a run as it goes, put its asks to the user, and return its result.

    When its output is piped, it prints plain text. If input has ended, asks are rejected. A turn
    that ends without a result raises `RunError`.
    """
    control = control_of(run)
    handlers = control.request.handlers
    view = _View(console or Console(), control.directory, control.masker)
    try:
        for event in run:
            if event.kind == "permission_asked":
                ask = event.request
                view.print(
                    view.text(f"? Allow {ask.permission}: {', '.join(ask.patterns)}", "bold yellow")
                )
                if not handlers.on_permission:
                    _ask_permission(view, run, event)
            elif event.kind == "question_asked" and not handlers.on_question:
                _ask_questions(view, run, event)
            else:
                view.add(event)
    finally:
        view.pause()
    return run.result()


class _View:
    """The live view of one run.

    Finished lines scroll away. Below them are the unfinished line and the running tools.
    """

    def __init__(self, console: Console, directory: str, masker: Masker) -> None:
        self._console, self._directory, self._masker = console, directory, masker
        self._is_plain = console.options.ascii_only
        self._live: Live | None = None
        self._line: list[str] = []
        self._part, self._style = "", ""
        self._running: dict[tuple[str, str], Spinner] = {}

    def add(self, event: HighEvent, indent: str = "") -> None:
        match event.kind:
            case "text" | "thinking" if not indent:
                self._write(
                    event.part_id, event.text, "dim italic" if event.kind == "thinking" else ""
                )
            case "tool_use":
                self._end_line()
                self._running[event.message_id, event.call_id] = Spinner(
                    "line" if self._is_plain else "dots", self._label(event, indent)
                )
            case "tool_result" if event.tool_kind == "todo" and not event.is_error:
                self._running.pop((event.message_id, event.call_id), None)  # The list says it.
            case "tool_result":
                self._running.pop((event.message_id, event.call_id), None)
                bad, good = ("x ", "+ ") if self._is_plain else ("✗ ", "✓ ")
                mark = (bad, "red") if event.is_error else (good, "green")
                self.print(Text.assemble(mark, self._label(event, indent)))
                if event.is_error:
                    self.print(self.text("  " + event.output.partition("\n")[0], "red"))
            case "todo_updated":
                for todo in event.todos:
                    self.print(
                        self.text(
                            f"{indent}  {_TODO_MARKS.get(todo.status, '[ ]')} {todo.content}",
                            "cyan",
                        )
                    )
            case "retry":
                self.print(self.text(f"{indent}retry {event.attempt}: {event.message}", "yellow"))
            case "compacted" | "reconnected":
                self.print(Text(f"{indent}({event.kind})", "yellow"))
            case "subagent":
                self.add(event.event, "  ")
            case "result":
                self._summarise(event.result)
            case "error":
                self.print(self.text(str(event.error), "bold red"))
                self._summarise(event.error.partial)
        self._redraw()

    def text(self, content: str, style: str = "") -> Text:
        """Make styled text in which nothing acts as markup or an escape code, or shows a secret."""
        content = printable(self._masker.text(content))
        encoding = self._console.encoding
        return Text(content.encode(encoding, "replace").decode(encoding), style)

    def print(self, line: Text) -> None:
        self._end_line()
        self._console.print(line, soft_wrap=True)

    def ask(self, prompt: str) -> str | None:
        """Ask the user for a line, and return it, or None if input has ended."""
        self.pause()
        try:
            answer = self._console.input(Text(prompt, "bold")).strip()
        except EOFError:
            answer = None
        if answer is None or not self._console.is_terminal:
            self._console.print()
        return answer

    def pause(self) -> None:
        self._end_line()
        if self._live:
            self._live.stop()
            self._live = None

    def _write(self, part_id: str, text: str, style: str) -> None:
        if part_id != self._part:
            self._end_line()
            self._part, self._style = part_id, style
        finished, newline, rest = text.rpartition("\n")
        if newline:
            lines, self._line = "".join([*self._line, finished]).removesuffix("\r"), []
            self._console.print(self.text(lines, style), soft_wrap=True)
        if rest:
            self._line.append(rest)

    def _end_line(self) -> None:
        if self._line:
            self._write(self._part, "\n", self._style)

    def _redraw(self) -> None:
        if self._console.is_terminal and not self._live:
            self._live = Live(
                console=self._console,
                get_renderable=lambda: Group(*self._unfinished()),
                transient=True,
                refresh_per_second=20,
            )
            self._live.start()

    def _unfinished(self) -> Iterator[RenderableType]:
        if line := self._masker.text("".join(self._line)):
            # Only its end, since this is drawn many times a second. It scrolls by several rows.
            step = self._console.width * _ROWS_A_SCROLL
            start = max(len(line) // step - 1, 0) * step
            yield self.text(line[start : len(line) - self._masker.unfinished(line)], self._style)
        yield from list(self._running.values())

    def _label(self, call: ToolUseEvent | ToolResultEvent, indent: str) -> Text:
        subject = next((str(call.input[key]) for key in _SUBJECTS if key in call.input), "")
        subject = self._masker.text(subject)  # Before it is cut short.
        return Text.assemble(
            indent,
            self.text(call.name, "bold"),
            self.text(f" {subject}".partition("\n")[0][:200].rstrip(), "dim"),
        )

    def _summarise(self, result: RunResult[Any]) -> None:
        self._running.clear()
        self.print(Text(f"\n{in_words(result.usage)}", "dim"))
        for path in result.changed_files:
            self.print(self.text(f"changed {path.removeprefix(self._directory + '/')}", "dim"))


def _ask_permission(view: _View, run: Run[Any], event: PermissionAskedEvent) -> None:
    answer = view.ask("  yes, always, no, or what to do instead: ")
    if answer is None:
        run.reply_permission(event, "reject", "Nobody is there to approve this.")
    elif answer.lower() in ("y", "yes"):
        run.reply_permission(event, "once")
    elif answer.lower() in ("a", "always"):
        run.reply_permission(event, "always")
    else:
        run.reply_permission(event, "reject", None if answer.lower() in ("", "n", "no") else answer)


def _ask_questions(view: _View, run: Run[Any], event: QuestionAskedEvent) -> None:
    answers = []
    for question in event.request.questions:
        view.print(view.text(f"? {question.question}", "bold yellow"))
        labels = {str(number): option.label for number, option in enumerate(question.options, 1)}
        for number, option in zip(labels, question.options, strict=True):
            view.print(view.text(f"  {number}. {option.label}: {option.description}"))
        if not (
            answer := view.ask(
                f"  {'numbers' if question.multiple else 'a number'}, or your own answer: "
            )
        ):
            run.reject_question(event)
            return
        picks = answer.replace(",", " ").split() if question.multiple else [answer]
        answers.append(
            [labels[pick] for pick in picks] if picks and set(picks) <= labels.keys() else [answer]
        )
    run.reply_question(event, answers)
