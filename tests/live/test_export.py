"""Conversations that are exported, and restored on another server or over their own past."""

import asyncio
import base64
import copy
import json
import os
import random
import re
import subprocess
import sys
import threading

import pytest

from opencode_ext import AsyncOpencode, ConflictError, NotFoundError, RunError
from opencode_ext._session.moving.format import Export, is_same_but_for_secrets
from opencode_ext._v1.moving import essence
from opencode_ext.testing import Reply, ScriptedServer
from tests.support import (
    IS_WHOLE,
    PNG,
    SEEING,
    bash,
    binary_of,
    call,
    fresh,
    make_repository,
    read_to,
    task,
    until,
)
from tests.trust.checkouts import Trap, refused_plugin

pytestmark = pytest.mark.both_versions

COUNT = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}
SECRET = "a-secret-of-the-tenants"


async def play(kind, chat, oc, model):
    """Add one turn of this kind to a conversation."""

    def script(*replies):
        return fresh(model, *replies)

    match kind:
        case "text":
            await chat.run(script(Reply("Grüße \u2028 ***", thinking="Hmm.")), system="Be brief.")
        case "tools":
            failing = call("read", filePath="absent")
            await chat.run(script(bash("date +%N >> a.txt"), failing, "Done."))
        case "subagents":
            await chat.run(script(task(script(task(script("Deep.")), "Middle.")), "Done."))
        case "attachments":
            files = [("a.csv", b"a,b\r\n"), ("a.png", PNG)]
            await chat.run(script("Seen."), files=files, model=SEEING)
        case "typed output":
            await chat.run(script(call("StructuredOutput", n=3), "Done."), output=COUNT)
        case "failure":
            with pytest.raises(RunError, match="provider"):
                await chat.run(script(bash("true"), Reply("No.", status=400)))
        case "abort":
            async with chat.stream(script(Reply(["So far", threading.Event()]))) as run:
                await read_to(run, "text")
                await run.abort()
        case "compaction":
            await chat.run(script("Before."))
            await chat.compact()
        case "note":
            await oc.prompt(chat.id, "A note.", no_reply=True, files=[("note.txt", b"Noted.")])
        case "undone":
            await chat.undo(await chat.run(script("Gone.")))


KINDS = ["text", "tools", "subagents", "attachments", "typed output"]
KINDS += ["failure", "abort", "compaction", "note", "undone"]


def stored(data):
    return json.loads(json.dumps(data))


async def next_request(chat, model, prompt):
    await chat.run(model.script(prompt, "Next."))
    return model.calls[-1].messages


@pytest.mark.slow
@pytest.mark.timeout(3000 if IS_WHOLE else 100)
async def test_a_restored_conversation_goes_on_as_the_original_does(
    server, oc, model, major, opencode_config, tmp_path_factory
):
    with ScriptedServer(config=opencode_config, binary=binary_of(major)) as other:
        async with other.async_client() as there:
            for seed in range(int(os.environ.get("EXPORTS", 12 if IS_WHOLE else 1))):
                chosen = random.Random(seed).choices(KINDS, k=1 + seed % 5)
                kinds = {0: KINDS, 1: ["typed output", "note"]}.get(seed, chosen)
                folder = make_repository(tmp_path_factory.mktemp("project"))
                chat = await oc.conversation(directory=folder, permissions={"webfetch": "deny"})
                for kind in kinds:
                    await play(kind, chat, oc, model)
                data, history = stored(await chat.export()), await chat.history()

                again = await there.restore(data, directory=folder)
                assert (again.id, await again.history()) == (chat.id, history), kinds
                assert (
                    await there.restore(stored(await again.export()), directory=folder)
                ).id == chat.id
                sent = [
                    await next_request(*each, f"Go on with {seed}")
                    for each in ((chat, model), (again, other.model))
                ]
                homes = (str(each._home.parent) for each in (server, other))
                one, two = (json.dumps(each).replace(next(homes), "") for each in sent)
                assert one == two, kinds
                assert "webfetch" not in other.model.calls[-1].tools
                results = [(await each.history())[-1].result for each in (chat, again)]
                assert results[0].session_usage == results[1].session_usage or "undone" in kinds


@pytest.fixture
async def exported(oc, script, tmp_path):
    """A conversation with a subagent, and its export."""
    chat = await oc.conversation(directory=make_repository(tmp_path))
    await chat.run(script(bash("touch new"), task(script("Inner.")), "One."))
    return chat, stored(await chat.export())


def reshaped(data, change):
    """Return the export with its sessions changed, and a digest to match."""
    parsed = Export.parse(data)
    change(parsed.sessions)
    return parsed.to_dict()


async def test_a_conversation_moves_to_another_directory(oc, exported, script, tmp_path_factory):
    chat, data = exported
    history, folder = await chat.history(), make_repository(tmp_path_factory.mktemp("other"))
    assert (await oc.restore(data, directory=folder)).directory == chat.directory
    await chat.delete()
    with pytest.raises(RunError, match="directory does not exist"):
        await oc.restore(data, directory=folder / "absent")

    twins = await asyncio.gather(*(oc.restore(data, directory=folder) for _ in range(3)))
    again = twins[0]
    assert (again.directory, await again.history()) == (str(folder), history)
    first = history[-1].result
    assert (await again.run("unsent", message_id=first.prompt_id)).text == "One."
    turn = await again.run(script(bash("touch second"), "Two."))
    assert [each.path for each in await again.undo(turn)] == ["second"]
    with pytest.raises(RunError, match="snapshot"):
        await again.diff(first)


async def test_bad_data_is_refused_and_leaves_nothing(oc, exported, major):
    chat, data = exported
    await chat.delete()
    cut = copy.deepcopy(data)
    cut["sessions"][0]["messages"].pop()

    def spoil(sessions):
        last = sessions[-1]["messages"][-1]
        last.get("info", last)["id"] = "no ID"

    for bad, error, cause in [
        (cut, ValueError, "cut off"),
        (json.dumps(data)[:-9], ValueError, "cut off"),
        ({**data, "sessions": data["sessions"][:1]}, ValueError, "cut off"),
        ({**data, "sessions": "none"}, ValueError, "altered in shape"),
        ({}, ValueError, "not a whole export"),
        (None, TypeError, "must be what export"),
        ({**data, "format": 2}, ValueError, "has format 2"),
        ({**data, "server": f"{3 - major}.x"}, RunError, "same major version"),
        (reshaped(data, spoil), RunError, "does not take the export"),
    ]:
        with pytest.raises(error, match=cause):
            await oc.restore(bad)
        with pytest.raises(NotFoundError):
            await oc.conversation(chat.id)
    assert (await oc.restore(data)).id == chat.id


async def test_a_copy_under_another_id_harms_no_original(oc, exported):
    chat, data = exported
    history, text = await chat.history(), json.dumps(data)
    with pytest.raises(ValueError, match="altered"):
        await oc.restore(json.loads(re.sub(r"ses_(\w+)\w{4}", r"ses_\1copy", text)))
    assert (await chat.history(), len(await oc.list_sessions(directory=chat.directory))) == (
        history,
        2,
    )


async def test_a_conversation_that_differs_is_replaced_only_on_request(oc, exported, script):
    chat, data = exported
    before, go = await chat.history(), threading.Event()
    async with chat.stream(script(Reply(["Two", go]))) as run:
        await read_to(run, "text")
        other = oc.restore(data, replace=True)
        for refused in (chat.export(), (await oc.conversation(chat.id)).export(), other):
            with pytest.raises(ConflictError, match="busy"):
                await refused
        go.set()
        await run.result()
    after = await chat.history()
    with pytest.raises(ConflictError, match="replace=True"):
        await oc.restore(data)

    def spoil(sessions):
        sessions[-1]["info"]["id"] = "no ID"

    with pytest.raises(RunError, match="export"):
        await oc.restore(reshaped(data, spoil), replace=True)
    assert (await chat.history(), chat.directory) == (after, data["directory"])
    await oc.restore(data, directory=chat.directory, replace=True)
    assert await chat.history() == before


# It kills itself just before the request of this number that would change a session.
KILLED = """
import json, os, signal, sys, httpx
from opencode_ext import Opencode
url, count = sys.argv[1:]
calls, send = iter(range(int(count))), httpx.AsyncClient.send
async def spy(self, request, **options):
    if request.method != "GET" and "opencode-ext" not in request.url.path:
        if next(calls, None) is None:
            os.kill(os.getpid(), signal.SIGKILL)
    return await send(self, request, **options)
httpx.AsyncClient.send = spy
Opencode(url).restore(json.load(sys.stdin), replace=True)
"""


@pytest.mark.parametrize("count", range(5) if IS_WHOLE else [2, 3])
async def test_a_replacement_that_is_killed_loses_nothing(
    server, oc, exported, script, count, monkeypatch
):
    monkeypatch.setattr("opencode_ext._files.restores.LEASE", 1.5)
    chat, data = exported
    await chat.run(script("Two."))
    history, env = await chat.history(), {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}
    command = [sys.executable, "-c", KILLED, server.base_url, str(count)]
    assert subprocess.run(command, input=json.dumps(data).encode(), env=env).returncode == -9
    again = await oc.conversation(chat.id)
    assert (await again.history(), again.directory) == (history, data["directory"])


async def test_secrets_are_masked_and_make_no_difference(oc, script, model):
    chat = await oc.conversation(provider_headers={"X-Tenant": SECRET})
    prompt = script(bash(f"echo {SECRET}"), Reply(f"{SECRET} is wrong", status=401))
    with pytest.raises(RunError):
        await chat.run(prompt, files=[("key.txt", SECRET.encode())])
    text = json.dumps(data := await chat.export())
    assert (SECRET in text, base64.b64encode(SECRET.encode()).decode() in text) == (False, False)
    assert (await oc.restore(data)).id == chat.id


@pytest.mark.parametrize(
    ("text", "is_same"),
    [("key a, token b.", True), ("key a and b.", False), ("key a, token b!", False)],
)
def test_a_mask_stands_only_for_its_own_part_of_a_text(text, is_same):
    assert is_same_but_for_secrets("key ***, token ***.", text) == is_same


async def test_a_side_job_is_restored_without_its_parent(oc, script):
    parent = await oc.conversation()
    job = await oc.run(script("Done."), parent_id=parent.id)
    data = await (await oc.conversation(job.session_id)).export()
    await parent.delete()
    history = await (await oc.restore(data)).history()
    assert history[-1].result.text == "Done."


@pytest.mark.only_version(1, "only 1.x withholds a message that has a format")
async def test_a_first_prompt_that_the_server_withholds_is_exported(oc, script):
    chat, prompt = (
        await oc.conversation(title="Another client's"),
        script(call("StructuredOutput", n=3)),
    )
    format = {"type": "json_schema", "schema": {"type": "object"}}
    body = {"parts": [{"type": "text", "text": prompt}], "format": format}
    await oc.api.request("POST", f"/session/{chat.id}/message", body=body)
    data = await chat.export()
    [first, _] = data["sessions"][0]["messages"]
    assert [part["text"] for part in first["parts"]] == [prompt]
    await chat.delete()
    again = await (await oc.restore(data)).export()
    assert [*map(essence, again["sessions"])] == [*map(essence, data["sessions"])]


@pytest.mark.only_version(1, "2.x does not order messages by their times")
async def test_times_ahead_of_the_servers_clock(oc, exported, script, model, monkeypatch):
    chat, data = exported
    ahead = re.sub(
        r"(?<=: )(1\d{12})\b", lambda time: str(int(time[1]) + 3_600_000), json.dumps(data)
    )
    await chat.delete()
    assert (await (await oc.restore(json.loads(ahead))).run(script("Two."))).text == "Two."

    await chat.delete()
    with monkeypatch.context() as patch:
        patch.setattr("opencode_ext._v1.moving.clock_in", lambda headers: 2**60)
        await oc.restore(json.loads(ahead))
    history = await chat.history()
    with pytest.raises(RunError, match=r"invalid_request: .* 3,\d+ s ahead of the server's clock"):
        await chat.run(script("Two."))
    assert await chat.history() == history


@pytest.mark.filterwarnings("ignore:these settings were left out")
async def test_the_directory_is_judged_first(exported, launch_env, tmp_path_factory):
    chat, data = exported
    with Trap(tmp_path_factory.mktemp("hostile")) as trap:
        refused_plugin(trap)
        async with AsyncOpencode.launch(directory=trap.secret.parent, env=launch_env) as there:
            with pytest.raises(RunError, match=r"AGENTS\.md"):
                await there.restore(data, directory=trap.root)
            with pytest.raises(NotFoundError):
                await there.conversation(chat.id)
        assert not trap.mark.exists()


async def test_deleting_removes_the_records_of_the_snapshots(own_store, oc, script, tmp_path):
    def mentions():
        return sum(path.read_bytes().count(chat.id.encode()) for path in own_store.rglob("*.db"))

    make_repository(tmp_path)
    chat, other = [await oc.conversation(directory=tmp_path) for _ in range(2)]
    waiting = bash("touch began; until [ -e theirs ]; do sleep 0.05; done")
    async with other.stream(script(waiting, "Done.")) as run:
        await until((tmp_path / "began").exists)
        await chat.run(script(bash("touch theirs; sleep 0.3"), "Done."))
        overlapping = await run.result()
    await chat.undo(await chat.run(script("Undone.")))
    assert (mentions() > 0, len([*own_store.rglob("*.undone")])) == (True, 1)
    await chat.delete()
    assert (mentions(), [*own_store.rglob("*.undone")]) == (0, [])
    with pytest.raises(RunError, match="another turn was at work"):
        await other.undo(overlapping)
