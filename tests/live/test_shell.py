"""`oc.shell` and `Check`, with no sandbox. tests/sandbox has them in one."""

import asyncio
import os
import subprocess
import sys

import psutil
import pytest

from opencode_ext import READ_ONLY, Check, Opencode, RunError, ShellResult
from tests.support import bash, call, has_ended, make_repository, until, wait_for

pytestmark = pytest.mark.both_versions

# One child has a session of its own and no parent, and one has no variables either.
TREE = (
    "(setsid sh -c 'echo $$ >> pids; exec sleep 600' &);"
    " env -i sh -c 'echo $$ >> pids; exec sleep 600' & echo $$ >> pids; echo began; wait"
)


def tree_in(folder):
    pids = (folder / "pids").read_text().split() if (folder / "pids").exists() else []
    return len(pids) == 3 and [psutil.Process(int(pid)) for pid in pids]


def is_gone(pid):
    try:
        return has_ended(psutil.Process(int(pid)))
    except psutil.NoSuchProcess:
        return True


async def test_a_command_gives_its_status_and_output_and_calls_no_model(oc, model, tmp_path):
    done = await oc.shell("pwd; printf 'caf\\xc3\\xa9 \\xff' >&2; exit 3", directory=tmp_path)
    assert done == ShellResult(exit_code=3, output=f"{tmp_path}\ncafé \ufffd")
    assert (await oc.shell("cat; kill -9 $$")).exit_code == 137
    assert (model.calls, await oc.list_sessions(directory=tmp_path)) == ([], [])

    output = (await oc.shell("yes | head -c 3145728; echo end")).output
    assert output.startswith("[The first 2,097,156 bytes of the output were cut.]\n")
    assert (output[-6:], len(output) < 2**20 + 100) == ("y\nend\n", True)
    with pytest.raises(RunError, match=r"invalid_request: .* no folder /absent"):
        await oc.shell("true", directory="/absent")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"command": ["ls"]}, TypeError),
        ({"command": " "}, ValueError),
        ({"command": "ls", "timeout": 0}, ValueError),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, error):
    with Opencode() as unconnected:
        for each in (unconnected.shell, Check):
            with pytest.raises(error, match=r"command|timeout"):
                each(**arguments)


@pytest.mark.slow
def test_it_has_the_variables_of_the_agents_shell(launch_env, script, tmp_path):
    env = launch_env | {"OPENAI_API_KEY": "a-providers-key", "KEPT": "a", "GONE": "b"}
    line = "env | grep -E '^(OPENAI|KEPT|GONE|GIVEN|GIT_CONFIG|OPENCODE_.*(PASSW|TOKEN))' | sort"
    with Opencode.launch(directory=tmp_path, env=env, shell_env={"GIVEN": "c", "GONE": None}) as oc:
        [agents] = oc.run(script(bash(line), "done"), permissions={"bash": "allow"}).tool_calls
        assert oc.shell(line).output.split() == agents.output.split() == ["GIVEN=c", "KEPT=a"]


@pytest.mark.parametrize("cause", ["timeout", "cancellation", "timeout of a check"])
async def test_the_whole_tree_of_processes_is_ended(oc, script, tmp_path, cause):
    if cause == "timeout":
        done = await oc.shell(TREE, directory=tmp_path, timeout=2)
        assert (done.exit_code, done.output.split("\n")) == (
            124,
            ["began", "", "[The command was stopped at its timeout of 2 s.]"],
        )
    elif cause == "cancellation":
        running = asyncio.ensure_future(oc.shell(TREE, directory=tmp_path))
        await until(lambda: tree_in(tmp_path))
        running.cancel()
        await asyncio.wait([running])
    else:
        async with oc.stream(script("done"), before_finish=Check(TREE), directory=tmp_path) as run:
            await until(lambda: tree_in(tmp_path))
            await run.abort()
    await until(lambda: all(map(is_gone, (tmp_path / "pids").read_text().split())))


async def test_a_command_runs_once_through_a_cut_and_ends_with_a_killed_caller(
    server, flaky, proxy, tmp_path
):
    line = "echo once >> log; until [ -e go ]; do sleep 0.05; done; cat log"
    running = asyncio.ensure_future(flaky.shell(line, directory=tmp_path))
    await until((tmp_path / "log").exists)
    proxy.cut()
    (tmp_path / "go").touch()
    assert (await running).output == "once\n"

    program = "import sys, opencode_ext as o; o.Opencode(sys.argv[1]).shell(sys.argv[2])"
    command = [sys.executable, "-c", program, server.base_url, f"cd {tmp_path}; {TREE}"]
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}
    with subprocess.Popen(command, env=env) as caller:
        tree = wait_for(lambda: tree_in(tmp_path))
        caller.kill()
    wait_for(lambda: all(map(has_ended, tree)))


async def test_a_check_sends_the_agent_back_with_its_output(oc, script, model, tmp_path):
    check = Check("seq 100000; test -e fixed || { echo It is broken.; exit 7; }")
    chat = await oc.conversation(directory=tmp_path, before_finish=check)
    model.script("status 7", call("write", filePath="fixed", content=""), "Now it is done.")
    assert (await chat.run(script("Done."))).text == "Now it is done."
    complaint = [each.text for each in await chat.history() if each.kind == "prompt"][-1]
    assert complaint.endswith("100000\nIt is broken.\n")
    assert ("was cut" in complaint, len(complaint) < 20_300) == (True, True)


@pytest.mark.unguarded
async def test_an_unmanaged_server_has_neither(oc, model):
    for refused in (oc.shell("true"), oc.run("unsent", before_finish=Check("true"))):
        with pytest.raises(RunError, match=r"invalid_request: .* needs a managed server"):
            await refused
    assert model.calls == []


@pytest.mark.parametrize("kind", ["check", "function", "read-only"])
async def test_what_the_finish_hook_writes_is_the_turns(server, oc, script, tmp_path, kind):
    file = make_repository(tmp_path) / "a.txt"
    hook = Check("echo formatted > a.txt")
    if kind == "function":
        hook = lambda result: file.write_text("formatted\n") and None  # noqa: E731
    rules = READ_ONLY if kind == "read-only" else None
    chat = await oc.conversation(directory=tmp_path, before_finish=hook, permissions=rules)
    turn = await chat.run(script(bash("echo edited >> a.txt"), "done"))
    assert turn.changed_files == [str(file)]
    async with server.async_client() as other:
        [change] = await (await other.conversation(chat.id)).undo(turn)
    assert ("+formatted" in change.patch, file.read_text()) == (True, "one\ntwo\n")
