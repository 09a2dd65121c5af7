"""Git behaves in the sandbox as it does outside, though placeholders stand in the checkout."""

import asyncio
import contextlib
import os
import subprocess
import sys

import psutil
import pytest

from opencode_ext import Opencode
from tests.sandbox.conftest import SANDBOXED
from tests.support import git, has_ended, until, wait_for
from tests.support.disk import walk


def test_the_users_own_settings_count(setting, project):
    for name in ("notes.mine", "data.big", "new.txt"):
        (project / name).write_text("content\n")
    done = setting.shell(project, "git add -A && git commit -qm Work && git clean -fdq && git hi")
    assert (done.exit_code, done.output) == (0, "a  b\n")
    assert git(project, "show", "--name-only", "--format=").split() == [b"data.big", b"new.txt"]
    assert git(project, "show", "HEAD:data.big").startswith(b"version https://git-lfs")
    assert (project / "notes.mine").exists()


def test_nothing_is_signed(setting, project):
    git(project, "config", "commit.gpgSign", "true")
    git(project, "config", "gpg.program", "false")
    done = setting.shell(project, "git commit --allow-empty -m Work")
    assert (done.exit_code == 0) == setting.is_sandboxed


@pytest.mark.parametrize("folder", ["", "sub"])
def test_placeholders_do_not_disturb_git(setting, project, folder):
    (project / "sub").mkdir()
    (project / "sub/b.txt").touch()
    git(project, "add", ".")
    git(project, "commit", "-m", "Add")
    git(project, "config", "core.hooksPath", ".husky/_")
    before = walk(project, folders=True)
    lines = [
        "touch new && git stash -uq && ! test -e new && git stash pop >/dev/null && git clean -fdq",
        "git status --porcelain && git gc -q",
        f"{sys.executable} -c 'import pygit2; print(pygit2.Repository(\".\").status())'",
    ]
    done = setting.shell(project / folder, " && ".join(lines))
    assert (done.exit_code, done.output) == (0, "{}\n")
    assert walk(project, folders=True) == before


async def test_a_command_that_ends_in_one_worktree_lifts_no_limit_of_another(setting, project):
    targets = [project / ".git" / name for name in ("commondir", "worktrees/new")]
    line = "touch began; until [ -e go ]; do sleep 0.05; done; "
    line += "; ".join(f"echo ././ > {each}" for each in targets)
    async with (
        setting.server.async_client(directory=project) as oc,
        oc.worktree("a") as a,
    ):
        waiting = asyncio.ensure_future(oc.shell(line, directory=a))
        await until(lambda: os.path.exists(f"{a}/began"))

        async def elsewhere():
            async with oc.worktree("b") as b:
                outcomes = [await oc.shell("git status -s", directory=b) for _ in range(3)]
            return [each.exit_code for each in outcomes], os.path.exists(b)

        assert await asyncio.gather(*(elsewhere() for _ in range(4))) == [([0] * 3, False)] * 4
        await oc.shell("touch go", directory=a)
        await waiting
        assert [each.exists() for each in targets] == [not setting.is_sandboxed] * 2


KILLED = """
from opencode_ext import Opencode, Sandbox
Opencode.launch(sandbox=Sandbox()).shell("touch $(git rev-parse --git-dir)/began; sleep 600")
"""


@pytest.mark.parametrize("setting", SANDBOXED, indirect=True, ids=["1.x", "2.x"])
def test_nothing_outlasts_a_kill_and_the_next_launch(setting, project):
    """The launch that cleans up has no sandbox, and is in another folder of the checkout."""
    (project / "sub").mkdir()
    (project / "empty").mkdir()
    before = {*project.rglob("*"), project / ".git/began"}
    command, env = [sys.executable, "-c", KILLED], setting.launch_env
    with subprocess.Popen(command, cwd=project / "sub", env=env) as host:
        wait_for((project / ".git/began").exists)
        tree = [psutil.Process(host.pid), *psutil.Process(host.pid).children(recursive=True)]
        for signal in (psutil.Process.suspend, psutil.Process.kill):
            for process in tree:
                with contextlib.suppress(psutil.NoSuchProcess):
                    signal(process)
    wait_for(lambda: all(map(has_ended, tree)))
    assert {project / ".git/commondir", project / "sub/opencode.json"} <= {*project.rglob("*")}
    with Opencode.launch(directory=project, env=env):
        assert {*project.rglob("*")} == before
