"""What a client of `serve` can count on when its own process, or the host's, is in trouble."""

import asyncio
import os
import resource
import signal

import pytest

from opencode_ext import READ_ONLY, APIConnectionError, AsyncOpencode, RunError
from tests.live.test_restarts import PASSWORD, serving
from tests.support import through_a_terminal
from tests.trust.checkouts import ALL, Trap

pytestmark = pytest.mark.both_versions


async def test_a_terminal_works_through_the_proxy(oc, major):
    assert "it has 42" in await through_a_terminal(oc, major, "echo it has $((6 * 7))")


async def test_a_missing_directory_gives_a_public_error(oc, major):
    if major == 1:
        assert await oc.list_sessions(directory="/nope") == []
        return
    with pytest.raises(RunError, match="invalid_request: the directory does not exist"):
        await oc.list_sessions(directory="/nope")


@pytest.mark.both_versions(sampled=True)
async def test_a_client_is_guarded_through_any_trouble(launch_env, script, tmp_path):
    with (
        Trap(tmp_path) as trap,
        serving(launch_env, tmp_path, "--host", "127.0.0.2") as (process, url),
    ):
        assert url.startswith("http://127.0.0.2:")
        ALL["plugin"].build(trap)
        async with AsyncOpencode(url, password=PASSWORD, directory=trap.secret.parent) as oc:
            assert (await oc.run(script("done"))).text == "done"

        async with AsyncOpencode(url, password=PASSWORD, directory=trap.root) as oc:
            limits = resource.getrlimit(resource.RLIMIT_NOFILE)
            os.close(lowest_free := os.dup(0))
            resource.setrlimit(resource.RLIMIT_NOFILE, (lowest_free, limits[1]))
            try:
                with pytest.raises(APIConnectionError):
                    await oc.run(script("refused"), permissions=READ_ONLY)
            finally:
                resource.setrlimit(resource.RLIMIT_NOFILE, limits)
            with pytest.raises(RunError, match=r"plugin/a\.js"):
                await oc.run(script("refused"), permissions=READ_ONLY)

            process.send_signal(signal.SIGSTOP)
            try:
                waiting = asyncio.ensure_future(oc.list_sessions())
                with pytest.raises(RunError, match=r"^timeout"):
                    await oc.run(script("late"), timeout=0.5)
                assert not waiting.done()  # It waits too, and has not held up the event loop.
            finally:
                process.send_signal(signal.SIGCONT)
            with pytest.raises(RunError, match=r"plugin/a\.js"):
                await waiting
        assert not trap.mark.exists()
