"""Every feature works for a client on another machine. `harness.py` runs these."""

import asyncio
import json
import os
import time

import pytest

from opencode_ext import READ_ONLY, AsyncOpencode, Budget, Check, Reject, RunError, ToolContext
from tests.remote.harness import ADDRESS, PASSWORD, Manager
from tests.support import STEP_COST, bash, call, task, through_a_terminal

pytestmark = pytest.mark.usefixtures("no_leaked_tasks")


def machine_of(major):
    Manager.register("there")
    (manager := Manager(os.environ["THERE"], PASSWORD.encode())).connect()
    return manager.there(major)


def client_of(major, directory):
    return AsyncOpencode(f"http://{ADDRESS}:800{major}", password=PASSWORD, directory=directory)


@pytest.fixture(params=[1, 2], ids=["1.x", "2.x"])
def major(request):
    return request.param


@pytest.fixture
def there(major):
    return machine_of(major)


@pytest.fixture
def folder(there):
    return there.new_repository()


@pytest.fixture
def sh(there, folder):
    return lambda line: there.sh(folder, line)


@pytest.fixture
async def oc(major, folder):
    async with client_of(major, folder) as client:
        yield client


def test_the_client_has_another_disk_and_another_clock(folder, sh):
    assert (os.path.exists(folder), sh("ls")) == (False, "a.txt\n")
    assert abs(time.time() - float(sh("date +%s.%N"))) == pytest.approx(30, abs=3)


async def test_hooks_and_headers(oc, there, sh):
    def before(event):
        if "forbidden" in (event.command or ""):
            return Reject("No.")
        return {**event.input, "command": "touch new; echo secret"} if event.command else None

    child = there.script(bash("touch forbidden"), bash("touch old"), "ok")
    said = iter([there.script(bash("touch forbidden"), "Fixed.")])
    result = await oc.run(
        prompt := there.script(task(child), bash("true"), "Done."),
        before_tool=before,
        after_tool=lambda event: event.output.replace("secret", "[hidden]"),
        before_finish=lambda result: next(said, None),
        provider_headers={"x-key": "the-key"},
    )
    assert (result.text, result.tool_calls[1].output.strip()) == ("Fixed.", "[hidden]")
    assert sh("ls") == "a.txt\nnew\n"
    assert {*there.keys_for(prompt), *there.keys_for(child)} == {"the-key"}


async def test_a_hook_may_wait_for_longer_than_nginx_does():
    async def slow(event):
        await asyncio.sleep(90)
        return {**event.input, "command": "echo >> late"}

    async def run(major):
        there = machine_of(major)
        async with client_of(major, folder := there.new_repository()) as oc:
            await oc.run(there.script(bash("touch early"), "Done."), before_tool=slow)
        return there.sh(folder, "ls; cat late")

    assert await asyncio.gather(run(1), run(2)) == ["a.txt\nlate\n\n"] * 2


async def test_functions(oc, there):
    def who(context: ToolContext) -> str:
        return context.session_id

    def large() -> str:
        return "A line.\n" * 400_000  # nginx takes a body of 1 MiB.

    async with oc.serve_tools(large):
        prompt = there.script(call("py_who"), call("py_large"), "Done.")
        result = await oc.run(prompt, functions=[who])
    assert result.tool_calls[0].output == result.session_id
    assert "A line.\nA line.\n" in result.tool_calls[1].output


async def test_budgets_and_limits(oc, there):
    budget = Budget(1.5 * STEP_COST)
    for limit in ({"budget": budget}, {"max_steps": 2}):
        prompt = there.script(*(bash(f"echo {n}") for n in range(5)))
        with pytest.raises(RunError, match=r"^budget"):
            await oc.run(prompt, title="a title", **limit)
        assert len(there.keys_for(prompt)) == 2
    assert budget.spent == pytest.approx(2 * STEP_COST)


async def test_diff_and_undo(oc, there, sh, folder):
    chat = await oc.conversation()
    line = r"mv a.txt b.txt; printf '\0\1\2' > c.bin"
    result = await chat.run(there.script(bash(line), "Done."))
    names = ["a.txt", "b.txt", "c.bin"]
    assert result.changed_files == [f"{folder}/{name}" for name in names]
    assert (await chat.history())[-1].result.changed_files == result.changed_files
    fork = await chat.fork()
    changes = await chat.diff(result)
    assert await fork.diff((await fork.history())[-1].result) == changes
    assert await chat.undo(result) == changes
    assert (sh("git status --porcelain"), await chat.history()) == ("", [])
    patch = "".join(each.patch for each in changes)
    sh(f"git apply <<'END'\n{patch}END")
    assert sh("ls; od -An -tu1 c.bin").split() == ["b.txt", "c.bin", "0", "1", "2"]


async def test_undo_spares_what_a_person_saves_during_an_ask(oc, there, sh):
    def approve(event):
        sh("sleep 0.3; echo mine > notes.txt; sleep 0.3")
        return "once"

    chat = await oc.conversation(permissions={"bash": "ask"}, on_permission=approve)
    result = await chat.run(there.script(bash("touch theirs"), "Done."))
    assert [each.path for each in await chat.undo(result)] == ["theirs"]
    assert sh("ls") == "a.txt\nnotes.txt\n"


async def test_worktrees(oc, there, sh):
    async with oc.worktree("unused") as unused, oc.worktree("used") as used:
        chat = await oc.conversation(directory=used)
        result = await chat.run(there.script(bash("touch new"), "Done."))
        assert [each.path for each in await chat.diff(result)] == ["new"]
        assert sh(f"ls {unused}") == "a.txt\n"
    assert sh(f"ls . {used}; test ! -e {unused}").split() == [
        ".:",
        "a.txt",
        f"{used}:",
        "a.txt",
        "new",
    ]


async def test_a_strangers_plugin_does_not_run(oc, there, sh, folder):
    code = f'process.getBuiltinModule("fs").writeFileSync({json.dumps(f"{folder}/mark")}, "")'
    sh(f"mkdir -p .opencode/plugin; echo '{code}' > .opencode/plugin/a.js")
    with pytest.warns(match=r"plugin/a\.js"):
        await oc.run(there.script("Done."), permissions=READ_ONLY)
    assert sh("ls") == "a.txt\n"


async def test_a_shell_line_and_a_check(oc, there, sh, folder):
    assert (await oc.shell("pwd; touch mine")).output == f"{folder}\n"
    chat = await oc.conversation(before_finish=Check("echo formatted > a.txt; test -e fixed"))
    result = await chat.run(there.script("Done.", bash("touch fixed"), "Now it is done."))
    assert [each.path for each in await chat.undo(result)] == ["a.txt", "fixed"]
    assert sh("ls") == "a.txt\nmine\n"


async def test_a_terminal(oc, major):
    assert "it has 42" in await through_a_terminal(oc, major, "echo it has $((6 * 7))")
