"""Writes the recordings and pickles that later releases must open: write_fixtures.py FOLDER

Run it once for each release and each major version of opencode, with that release's checkout first
on PYTHONPATH and that version's server in OPENCODE_BIN.
"""

import asyncio
import contextlib
import pickle
import sys
import threading
import uuid
from pathlib import Path

import attrs

import opencode_ext
from opencode_api import models
from opencode_ext import PromptAck, Reject, StreamOptions, new_message_id, replay
from opencode_ext.testing import Reply, ScriptedServer, ToolCall
from tests.support import bash, is_idle, question, read_to, rest_of, task, todos, until, unused_url
from tests.support.proxy import LOSE_REPLY, LOSE_REQUEST, FaultProxy
from tests.support.versions import abort_session, delete_session, is_v2

NEVER = threading.Event()
ENDLESS = Reply(["so far", NEVER])
QUICK = StreamOptions(backoff_min=0.02, backoff_max=0.1, drain_grace=0.05)
SCHEMA = {"type": "object", "properties": {"score": {"type": "integer"}}}
CONFIG = {"permission": {"bash": {"*": "allow", "echo ask*": "ask"}}}
ENV = {"OPENCODE_EXPERIMENTAL_BACKGROUND_SUBAGENTS": "true"}


async def write_recordings(folder, server, proxy):
    def script(*replies):
        return server.model.script(f"task-{uuid.uuid4().hex}", *replies)

    @contextlib.asynccontextmanager
    async def recorded(name, *replies, attach=None, **options):
        path = folder / f"{name}.jsonl"
        async with (
            oc.attach(attach, record=path)
            if attach
            else oc.stream(script(*replies), record=path, **options)
        ) as run:
            yield run
        text = path.read_text(encoding="utf-8")
        place = str(server.directory)
        path.write_text(text.replace(place, "/project").replace(place[1:], "project"), "utf-8")
        path.with_suffix(".pickle").write_bytes(pickle.dumps(replay(path)))

    async def whole(name, *replies, **options):
        async with recorded(name, *replies, **options) as run:
            await rest_of(run)
        return run.session_id

    async with proxy.client(stream_options=QUICK) as oc, server.async_client() as other:
        write = Reply(tools=[ToolCall("write", {"filePath": "a.txt", "content": "完成"})])
        session_id = await whole(
            "everything",
            Reply(status=429),
            Reply("Planning.", thinking="Hm.", tools=todos("a").tools),
            attrs.evolve(write, input_tokens=199_000),
            task(script(bash("echo asked"), "From the subagent.")),
            question(),
            "Done: 完成",
            on_permission=lambda event: Reject("No."),
            on_question=lambda event: [["Red"]],
        )
        await whole("attached", attach=session_id)
        await whole("rejected", bash("echo asked"), on_permission=lambda event: "reject")
        await whole("provider", Reply("wrong key", status=401))
        await whole("refused", "unused", model="no/such")
        await whole("budget", bash("true"), ENDLESS, max_steps=1)
        await whole("timeout", ENDLESS, timeout=2)
        for name, score in (("output", 7), ("invalid-output", "7")):
            reply = Reply(tools=[ToolCall("StructuredOutput", {"score": score})])
            await whole(name, reply, output=SCHEMA)
        for name, fault in (("lost-request", LOSE_REQUEST), ("lost-reply", LOSE_REPLY)):
            proxy.on("POST", "/prompt_async", fault)
            await whole(name, "Once.")
        call = task(script(ENDLESS)).tools[0]
        behind = Reply(tools=[ToolCall("task", {**call.input, "background": True})])
        async with recorded("background", behind, "Started.") as run:
            await read_to(run, "step_finish")
            await until(lambda: is_idle(other, run.session_id))
        await abort_session(other, run.session_id)

        endings = {
            "aborted": lambda run: run.abort(),
            "aborted-by-another": lambda run: abort_session(other, run.session_id),
            "deleted": lambda run: delete_session(other, run.session_id),
        }
        for name, end in endings.items():
            async with recorded(name, ENDLESS) as run:
                await read_to(run, "text")
                await end(run)
                await rest_of(run)
        async with recorded("detached", ENDLESS) as run:
            await read_to(run, "text")
            await run.detach()

        go = threading.Event()
        first = Reply(["before ", go, "during"], tools=task(script("Child.")).tools)
        async with recorded("outage", first, "After.", message_id=new_message_id()) as run:
            await read_to(run, "text")
            proxy.down()
            go.set()
            await until(lambda: is_idle(other, run.session_id))
            proxy.up()
            await rest_of(run)
        async with recorded("restarted", ENDLESS) as run:
            await read_to(run, "text")
            # A restart, as the run sees it: a gap, the same history, and no session at work.
            nobody = {"data": {}} if await is_v2(other) else {}
            proxy.on("GET", "/session/status", (200, nobody), times=-1)
            proxy.cut()
            await rest_of(run)


async def errors():
    found = [
        getattr(opencode_ext, name)("it failed", 400, "Kind", {"message": "it failed"})
        if issubclass(getattr(opencode_ext, name), opencode_ext.APIError)
        else getattr(opencode_ext, name)("it failed")
        for name in opencode_ext.__all__
        if name.endswith("Error") and name != "RunError"
    ]
    try:
        models.Todo.from_dict({})
    except ValueError as error:
        found.append(error)
    options = StreamOptions(max_attempts=1)
    async with opencode_ext.AsyncOpencode(unused_url(), stream_options=options) as oc:
        try:
            await oc.events().__aenter__()
        except opencode_ext.APIConnectionError as error:
            found.append(error)
    return found


def main(folder):
    folder.mkdir(parents=True)
    with (
        ScriptedServer(config=CONFIG, env=ENV) as server,
        FaultProxy(server.base_url, server.password) as proxy,
    ):
        asyncio.run(write_recordings(folder, server, proxy))
    described = [(error, type(error).__name__, str(error)) for error in asyncio.run(errors())]
    ack = PromptAck(message_id="msg_1", part_ids=["prt_1"])
    (folder / "values.pickle").write_bytes(pickle.dumps({"errors": described, "ack": ack}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
