"""What a client of `serve` can count on when its own process, or the host's, is in trouble."""

import asyncio
import resource
import shutil
import signal
from pathlib import Path

import pytest

from opencode_ext import READ_ONLY, APIConnectionError, AsyncOpencode, RunError
from tests.support import bash, git, make_repository, of_kind, through_a_terminal
from tests.support.serve import PASSWORD, serving
from tests.trust.checkouts import Trap, refused_plugin

pytestmark = pytest.mark.both_versions


async def test_a_terminal_works_through_the_proxy(oc, major):
    assert "it has 42" in await through_a_terminal(oc, major, "echo it has $((6 * 7))")


async def test_a_missing_directory_gives_a_public_error(oc, major):
    if major == 1:
        assert await oc.list_sessions(directory="/nope") == []
        return
    with pytest.raises(RunError, match="invalid_request: the directory does not exist"):
        await oc.list_sessions(directory="/nope")


@pytest.mark.filterwarnings("ignore:these settings were left out")
async def test_a_client_is_guarded_through_any_trouble(launch_env, script, tmp_path):
    with (
        Trap(tmp_path) as trap,
        serving(launch_env, tmp_path, "--host", "127.0.0.2") as (process, url),
    ):
        assert url.startswith("http://127.0.0.2:")
        refused_plugin(trap)
        async with AsyncOpencode(url, password=PASSWORD, directory=trap.secret.parent) as oc:
            assert (await oc.run(script("done"))).text == "done"

        async with AsyncOpencode(url, password=PASSWORD, directory=trap.root) as oc:
            limits = resource.getrlimit(resource.RLIMIT_NOFILE)
            # With a higher limit, a descriptor that is closed meanwhile would be free again.
            resource.setrlimit(resource.RLIMIT_NOFILE, (3, limits[1]))
            try:
                with pytest.raises(APIConnectionError):
                    await oc.run(script("refused"), permissions=READ_ONLY)
            finally:
                resource.setrlimit(resource.RLIMIT_NOFILE, limits)
            with pytest.raises(RunError, match=r"AGENTS\.md"):
                await oc.run(script("refused"))
            assert (await oc.run(script("read"), permissions=READ_ONLY)).text == "read"

            process.send_signal(signal.SIGSTOP)
            try:
                waiting = asyncio.ensure_future(oc.list_sessions())
                with pytest.raises(RunError, match=r"^timeout"):
                    await oc.run(script("late"), timeout=0.5)
                assert not waiting.done()  # It waits too, and has not held up the event loop.
            finally:
                process.send_signal(signal.SIGCONT)
            assert await waiting
        assert not trap.mark.exists()


@pytest.mark.long
async def test_a_turn_in_the_clients_own_store_is_served_from_there(
    launch_env, own_store, script, tmp_path
):
    """That is where release 0.2.0 has put its snapshots."""
    with serving(launch_env, make_repository(tmp_path)) as (_, url):
        async with AsyncOpencode(url, password=PASSWORD, directory=tmp_path) as oc:
            chat = await oc.conversation()
            old = await chat.run(script(bash("touch old"), "done"))
            assert not own_store.exists()
            hosts = Path(launch_env["XDG_DATA_HOME"], "opencode-ext/snapshots")
            shutil.move(hosts, own_store / "snapshots")
            new = await chat.run(script(bash("touch new"), "done"))
            listed = [each.result.changed_files for each in of_kind(await chat.history(), "result")]
            assert listed == [[str(tmp_path / "old")], [str(tmp_path / "new")]]
            for turn, name in ((new, "new"), (old, "old")):
                assert [each.path for each in await chat.undo(turn)] == [name]
                assert [each.path for each in await chat.diff(turn)] == [name]
    assert git(tmp_path, "status", "--porcelain") == b""
