"""`make demo`: one real turn, shown live."""

import contextlib
import os
import subprocess
import sys
import tempfile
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


def scripted_client(stack: contextlib.ExitStack, prompt: str) -> Opencode:
    print("The opencode server is real. The model is scripted, so no API key is needed.")
    server = stack.enter_context(ScriptedServer(config=ASK_FIRST))
    subprocess.run(["git", "init", "--quiet"], cwd=server.directory, check=True)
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
    return server.client()


def main() -> None:
    model, prompt = os.environ.get("DEMO_MODEL"), os.environ.get("DEMO_PROMPT") or PROMPT
    if prompt != PROMPT and not model:
        sys.exit("The scripted model knows one answer: pass MODEL=provider/model with PROMPT.")
    with contextlib.ExitStack() as stack:
        if model:
            scratch = tempfile.mkdtemp(prefix="opencode-demo-")
            print(f"Using your opencode set-up, in {scratch}")
            oc = Opencode.launch(directory=scratch, config=ASK_FIRST)
        else:
            oc = scripted_client(stack, prompt)
        stack.enter_context(oc)
        print(f"\n> {prompt}\n", flush=True)
        # With nobody at the keyboard, only the scripted model's one known write is approved.
        unattended = not model and not sys.stdin.isatty()
        with oc.stream(
            prompt, model=model or None, on_permission=approve if unattended else None
        ) as run:
            show(run)


def approve(event: PermissionAskedEvent) -> Literal["once"]:
    return "once"


if __name__ == "__main__":
    try:
        main()
    except (RunError, KeyboardInterrupt):
        sys.exit(1)  # `show` has said why.
    except (OpencodeError, ValueError) as error:
        sys.exit(str(error))
