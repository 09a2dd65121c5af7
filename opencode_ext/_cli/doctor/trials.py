"""Each trial keeps one promise on a scripted server, or raises."""

import os
import threading
from pathlib import Path
from typing import Any

from ... import Opencode, Reject, RunResult
from ..._files.git import Git
from ..._files.place import root_of
from ...testing import Reply, ScriptedServer, ToolCall
from .cuttable_relay import Relay

# Seconds for each, so that all together stay under a minute.
FIRST_TIMEOUT, TIMEOUT = 20, 6
STEP_COST = 0.00012


class Broken(Exception):
    pass


def _expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise Broken(f"{what} is {found!r}, and should be {wanted!r}")


def _call(name: str, **input: Any) -> Reply:
    return Reply(tools=[ToolCall(name, input)])


def _write(name: str) -> Reply:
    return _call("write", filePath=name, content="new")


def _play(server: ScriptedServer, prompt: str, *replies: Reply | str, **options: Any) -> RunResult:
    with server.client() as oc:
        return oc.run(server.model.script(prompt, *replies), **{"timeout": TIMEOUT, **options})


def _files_in(folder: Path) -> set[str]:
    return set(os.listdir(folder)) - {".git"}


def a_turn(server: ScriptedServer) -> None:
    result = _play(server, "a turn", _write("made"), "It is made.", timeout=FIRST_TIMEOUT)
    _expect("the answer", result.text, "It is made.")
    _expect("the folder", _files_in(server.directory), {"made"})


def a_gap(server: ScriptedServer) -> None:
    go = threading.Event()
    prompt, text = server.model.script("a gap", Reply(["one ", go, "two ", "three"])), ""
    with (
        Relay(server.base_url) as relay,
        Opencode(relay.url, username="opencode", password=server.password) as oc,
        oc.stream(prompt, timeout=TIMEOUT) as run,
    ):
        kinds = set[str]()
        for event in run:
            kinds.add(event.kind)
            text += event.text if event.kind == "text" else ""
            if text and not go.is_set():
                relay.cut()
                go.set()
        run.result()
    _expect("the text across the gap", (text, "reconnected" in kinds), ("one two three", True))


def a_denial(server: ScriptedServer) -> None:
    _play(server, "a denial", _write("denied"), "done", permissions={"edit": "deny"})
    _expect("the folder", _files_in(server.directory), {"made"})


def a_hook(server: ScriptedServer) -> None:
    result = _play(
        server,
        "a hook",
        _write("rejected"),
        _call("read", filePath="made"),
        "done",
        before_tool=lambda event: Reject("No.") if event.tool_kind == "file_write" else None,
        after_tool=lambda event: "replaced",
    )
    _expect("the folder", _files_in(server.directory), {"made"})
    _expect("the output", result.tool_calls[-1].output, "replaced")


def a_subagents_cost(server: ScriptedServer) -> None:
    child = server.model.script("the part", "ok")
    delegate = _call("task", description="part", prompt=child, subagent_type="general")
    usage = _play(server, "the whole", delegate, "done").usage
    _expect("the cost, in steps,", round(usage.cost / STEP_COST, 6), 3)


def an_undo(server: ScriptedServer) -> None:
    (folder := server.directory.with_name("repository")).mkdir()
    (folder / "old").write_text("old")
    Git(root_of(os.getcwd()) or folder, [])("init", "--quiet", folder)
    prompt = server.model.script(
        "an undo", _call("read", filePath="old"), _write("old"), _write("new"), "done"
    )
    with server.client(directory=folder) as oc:
        chat = oc.conversation(timeout=FIRST_TIMEOUT)
        _expect("the diff", [each.path for each in chat.undo(chat.run(prompt))], ["new", "old"])
    _expect("the folder", (_files_in(folder), (folder / "old").read_text()), ({"old"}, "old"))


def the_sandbox(server: ScriptedServer) -> None:
    outside = server.directory.with_name("outside")
    command = _call("bash", command="touch inside ../outside", description="touch")
    rules = {"external_directory": "allow"}
    _play(
        server,
        "the sandbox",
        command,
        _write(str(outside)),
        "done",
        permissions=rules,
        timeout=FIRST_TIMEOUT,
    )
    _expect("the folder", _files_in(server.directory), {"inside"})
    _expect("the file outside", outside.exists(), False)


OF_ANY_SERVER = {
    "a turn": a_turn,
    "a gap": a_gap,
    "a denial": a_denial,
    "a hook": a_hook,
    "a subagent's cost": a_subagents_cost,
    "an undo": an_undo,
}
