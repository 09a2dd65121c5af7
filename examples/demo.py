"""`make demo`: one real turn, shown live, and then its diff and its undo."""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal

from opencode_ext import Opencode, OpencodeError, PermissionAskedEvent, RunError
from opencode_ext.console import show
from opencode_ext.testing import Reply, ScriptedServer, ToolCall

ASK_FIRST = {"permission": {"edit": "ask", "bash": "ask"}}
PROMPT = "Write a haiku about a dropped connection to haiku.txt"
HAIKU = "the socket falls still\nall night the agent works on\nnot one word is lost\n"


def plan(status: str) -> ToolCall:
    todo = {"content": "Write haiku.txt", "status": status, "priority": "high"}
    return ToolCall("todowrite", {"todos": [todo]})


def prepared(folder: Path) -> Path:
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    (folder / "haiku.txt").write_text("to be written\n")
    return folder


def scripted_client(stack: contextlib.ExitStack, prompt: str) -> Opencode:
    print("The opencode server is real. The model is scripted, so no API key is needed.")
    server = stack.enter_context(ScriptedServer(config=ASK_FIRST))
    write = ToolCall("write", {"filePath": "haiku.txt", "content": HAIKU})
    server.model.script(
        prompt,
        Reply(
            thinking="Five, seven, five. I should plan it, then save it.",
            tools=[plan("in_progress")],
            delay=0.05,
        ),
        Reply("I have one. Saving it now.", tools=[write], delay=0.05),
        Reply(tools=[plan("completed")]),
        Reply(f"Here is the haiku:\n\n{HAIKU}", delay=0.05),
    )
    return server.client(directory=prepared(server.directory))


def main() -> None:
    model, prompt = os.environ.get("DEMO_MODEL"), os.environ.get("DEMO_PROMPT") or PROMPT
    if prompt != PROMPT and not model:
        sys.exit("The scripted model knows one answer: pass MODEL=provider/model with PROMPT.")
    with contextlib.ExitStack() as stack:
        if model:
            scratch = tempfile.mkdtemp(prefix="opencode-demo-")
            print(f"Using your opencode set-up, in {scratch}")
            oc = Opencode.launch(directory=prepared(Path(scratch)), config=ASK_FIRST)
        else:
            oc = scripted_client(stack, prompt)
        stack.enter_context(oc)
        print(f"\nopencode {oc.health()}\n> {prompt}\n", flush=True)
        # With nobody at the keyboard, only the scripted model's one known write is approved.
        unattended = not model and not sys.stdin.isatty()
        chat = oc.conversation(model=model or None, on_permission=approve if unattended else None)
        with chat.stream(prompt) as run:
            turn = show(run)
        patch = "".join(change.patch for change in chat.diff(turn))
        print("\n" + "".join(c if c.isprintable() or c in "\n\t" else "?" for c in patch))
        undone = ", ".join(repr(change.path) for change in chat.undo(turn)) or "nothing"
        haiku = Path(chat.directory, "haiku.txt").read_text()
        print(f"Undid {undone}, so haiku.txt holds {haiku!r} again.\n")


def approve(event: PermissionAskedEvent) -> Literal["once"]:
    return "once"


if __name__ == "__main__":
    try:
        main()
    except (RunError, KeyboardInterrupt):
        sys.exit(1)  # `show` has said why.
    except (OpencodeError, ValueError) as error:
        sys.exit(str(error))
