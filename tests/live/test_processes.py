"""Forks, signals and exits, each in a process of its own."""

import contextlib
import os
import signal
import subprocess
import sys
import textwrap
import threading

import psutil
import pytest

from opencode_ext.testing import Reply
from tests.support import PATIENCE, bash, has_ended, wait_for

ENDLESS = Reply(["word "] * 6000, delay=0.02)
PRELUDE = """
import asyncio, os, signal, sys, time
from opencode_ext import *

signal.signal(signal.SIGINT, signal.default_int_handler)
URL, PROMPT = sys.argv[1:]

def in_child(function):
    sys.stdout.flush()
    if not os.fork():
        sys.exit(function())
    assert os.wait()[1] == 0
"""


@pytest.fixture
def start(server):
    """Start a program that can reach the shared server."""
    with contextlib.ExitStack() as stack:

        def start(program, prompt="", env=None):
            command = [sys.executable, "-u", "-W", "ignore:This process:DeprecationWarning", "-c"]
            process = subprocess.Popen(
                [*command, PRELUDE + textwrap.dedent(program), server.base_url, prompt],
                env=env or {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def output_of(process):
    """Its stdin stays open, as a terminal's would."""
    code = process.wait(PATIENCE)
    assert (code, process.stderr.read()) == (0, "")
    return process.stdout.read().splitlines()


def was_aborted(oc, session_id):
    error = oc.list_messages(session_id)[-1].info.error
    return error and error.name == "MessageAbortedError"


def test_a_client_that_was_made_before_a_fork_works_on_both_sides(start, script):
    program = """
    with Opencode(URL) as oc:
        oc.api.global_.health()
        in_child(lambda: print(oc.run(PROMPT).text, oc.api.global_.health().healthy))
        print(oc.run(PROMPT).text)
    """
    assert output_of(start(program, script("child", "parent"))) == ["child True", "parent"]


def test_a_client_that_was_used_before_a_fork_says_so_and_the_parents_run_goes_on(start, script):
    program = """
    def use():
        for call in (oc.health, run.abort):
            try:
                call()
            except RuntimeError as error:
                print(error)

    with Opencode(URL) as oc, oc.stream(PROMPT) as run:
        ask = next(event for event in run if event.kind == "permission_asked")
        in_child(use)
        run.reply_permission(ask, "once")
        print(run.result().text)
    """
    refusal = "this client was in use before the process forked: make one client for each process"
    assert output_of(start(program, script(bash("echo ask"), "done"))) == [refusal, refusal, "done"]


def test_a_forked_child_that_exits_leaves_the_parents_server_alone(start, binary):
    program = f"""
    import psutil
    with Opencode.launch(binary="{binary.does("listen(); time.sleep(600)")}"):
        before = psutil.Process().children()
        in_child(lambda: None)
        print(len(before), {{each.status() for each in before}} <= {{"sleeping", "running"}})
    """
    assert output_of(start(program)) == ["2 True"]


def test_a_forked_child_that_lives_on_does_not_keep_the_server_alive(start, binary):
    program = f"""
    oc = Opencode.launch(binary="{binary.does("listen(); time.sleep(600)")}")
    if os.fork():
        os.kill(os.getpid(), signal.SIGKILL)
    sys.stdin.read()
    """
    start(program).wait(PATIENCE)
    wait_for(lambda: not binary.survivors())


@pytest.mark.parametrize(
    "program",
    [
        """
        class Bot:
            def __del__(self):
                self.oc.close()
        bot = Bot()
        bot.oc, bot.itself = Opencode(URL), bot
        block = bot.oc.stream(PROMPT)
        print(next(event for event in block.__enter__() if event.kind == "text").session_id)
        """,
        """
        def words():
            with Opencode(URL) as oc, oc.stream(PROMPT) as run:
                yield from (event for event in run if event.kind == "text")
        half_read = words()
        print(next(half_read).session_id)
        """,
        """
        import atexit
        oc = Opencode(URL)
        atexit.register(lambda: (oc.health(), oc.close()))
        block = oc.stream(PROMPT)
        print(next(event for event in block.__enter__() if event.kind == "text").session_id)
        """,
    ],
    ids=["__del__", "generator", "atexit"],
)
def test_closing_at_exit_does_not_hang_and_the_turn_is_aborted(start, script, sync_oc, program):
    [session_id] = output_of(start(program, script(ENDLESS)))
    assert was_aborted(sync_oc, session_id)


@pytest.mark.parametrize(
    "program",
    [
        """
        with Opencode(URL, stream_options=StreamOptions(drain_grace=600)) as oc:
            with oc.stream(PROMPT) as run:
                print(next(event for event in run if event.kind == "text").session_id)
                run.result()
        """,
        """
        async def main():
            async with AsyncOpencode(URL, stream_options=StreamOptions(drain_grace=600)) as oc:
                async with oc.stream(PROMPT) as run:
                    print(await anext(e.session_id async for e in run if e.kind == "text"))
                    await run.result()
        asyncio.run(main())
        """,
    ],
    ids=["sync", "async"],
)
@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_aborts_at_once(start, script, sync_oc, program, presses):
    process = start(program, script(ENDLESS))
    session_id = process.stdout.readline().strip()
    for _ in range(presses):
        process.send_signal(signal.SIGINT)
        threading.Event().wait(0.25)  # The pace of a person's two presses.
    assert process.wait(PATIENCE) == -signal.SIGINT
    wait_for(lambda: was_aborted(sync_oc, session_id))


@pytest.mark.parametrize("ending", ["exit", "SIGTERM"])
def test_the_agents_commands_end_with_us(start, launch_env, script, tmp_path, ending):
    program = f"""
    oc = Opencode.launch(directory="{tmp_path}")
    with oc.stream(PROMPT) as run:
        run.detach()
    sys.stdin.read()
    """
    orphan, unmarked = "(setsid sleep 600 & echo $! >> a)", "env -i sleep 600 & echo $! >> a"
    prompt = script(bash(f"{orphan}; {unmarked}; echo $$ >> a; mv a pids; sleep 600"))
    process = start(program, prompt, launch_env)
    wait_for((tmp_path / "pids").exists)
    commands = [psutil.Process(int(pid)) for pid in (tmp_path / "pids").read_text().split()]
    process.stdin.close() if ending == "exit" else process.terminate()
    assert len(commands) == 3
    wait_for(lambda: all(map(has_ended, commands)))


def test_a_handler_that_still_waits_for_input_does_not_spoil_the_exit(start, script):
    program = """
    with Opencode(URL) as oc, oc.stream(PROMPT, on_permission=lambda event: input("?\\n")) as run:
        next(event for event in run if event.kind == "permission_asked")
        time.sleep(0.2)
        run.abort()
    """
    assert output_of(start(program, script(bash("echo ask")))) == ["?"]
