"""Machines that are set up otherwise: no home, an old git, a hostile `PATH`, or no MCP package."""

import os
import pwd
import shutil
import sqlite3
import subprocess
import sys

import pytest

from opencode_ext import READ_ONLY, LaunchError, Opencode, RunError
from tests.support import PAGES, bash, call, make_repository
from tests.support.disk import build


@pytest.fixture
def homeless(monkeypatch):
    def unknown(uid):
        raise KeyError(uid)

    for name in [name for name in os.environ if name == "HOME" or name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(pwd, "getpwuid", unknown)


@pytest.mark.both_versions
@pytest.mark.unguarded
async def test_a_user_without_a_home_can_use_another_server(oc, script, tmp_path, homeless):
    def ping() -> str:
        return "pong"

    chat = await oc.conversation(directory=make_repository(tmp_path))
    result = await chat.run(script("read"), permissions=READ_ONLY)
    assert (result.text, await chat.diff(result), len(await chat.history()) > 0) == (
        "read",
        [],
        True,
    )
    await chat.undo(result, files=False)
    async with oc.serve_tools(ping, directory=tmp_path):
        result = await oc.run(
            script(call("py_ping"), bash("touch made"), "done"), directory=tmp_path
        )
    assert (result.tool_calls[0].output, (tmp_path / "made").exists()) == ("pong", True)


def test_a_launch_without_a_home_names_the_remedy(binary, tmp_path, homeless):
    for env in ({}, {"HOME": str(tmp_path)}):
        with pytest.raises(LaunchError, match=r"no home folder.*set HOME"):
            Opencode.launch(binary=binary.does("listen()"), env=env)
    with pytest.raises(LaunchError, match=r"no home folder.*set HOME"):
        Opencode.launch(version="1", env={"HOME": str(tmp_path)})


def test_a_launch_with_a_read_only_home_names_the_remedy(binary):
    with pytest.raises(LaunchError, match=r"cannot keep its files.*/proc/.*set HOME"):
        Opencode.launch(binary=binary.does("listen()"), env={"HOME": "/proc"})


@pytest.mark.parametrize("works_at_first", [False, True])
async def test_no_failure_of_a_snapshot_fails_a_run(
    oc, script, tmp_path, monkeypatch, works_at_first
):
    def fail(*arguments, **options):
        raise TypeError("a new Python")

    def break_it(event):
        monkeypatch.setattr(sqlite3, "connect", fail)

    if not works_at_first:
        break_it(None)
    chat = await oc.conversation(directory=make_repository(tmp_path))
    result = await chat.run(script(bash("touch made"), "done"), before_tool=break_it)
    assert result.text == "done"
    with pytest.raises(RunError, match="a new Python"):
        await chat.undo(result)


@pytest.mark.slow
@pytest.mark.both_versions
def test_no_git_is_taken_from_the_project(launch_env, script, tmp_path, monkeypatch):
    root, mark = tmp_path / "project", tmp_path / "mark"
    impostor = f'#!/bin/sh\n: > {mark}\nexec {shutil.which("git")} "$@"\n'.encode()
    build(root, {"git": (0o755, impostor), "bin/git": (0o755, impostor)})
    monkeypatch.chdir(make_repository(root))
    with monkeypatch.context() as patch:
        patch.setenv("PATH", path := os.pathsep.join([".", "", f"{root}/bin", os.environ["PATH"]]))
        with Opencode.launch(directory=".", env={**launch_env, "PATH": path}) as oc:
            chat = oc.conversation()
            result = chat.run(script(call("write", filePath="new", content="new"), "done"))
            assert ([each.path for each in chat.undo(result)], mark.exists()) == (["new"], False)
            chat.run(
                script(bash("git --version"), "done")
            )  # The agent's shell has the user's PATH.
    assert mark.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("version", "folder", "cause"),
    [("2.25.1", ".", r"git 2\.25, .* needs git 2\.31"), ("2.34.1", "bare", "bare repository")],
)
def test_an_old_git_passes_no_project(launch_env, tmp_path, version, folder, cause):
    old = f'#!/bin/sh\n[ "$1" = --version ] && echo git version {version} && exit\n'
    build(tmp_path, {"bin/git": (0o755, f'{old}exec {shutil.which("git")} "$@"\n'.encode())})
    build(
        root := tmp_path / "project", {f"bare/{name}": (0o644, b"") for name in ("HEAD", "refs/a")}
    )
    env = {**launch_env, "PATH": f"{tmp_path}/bin:{launch_env['PATH']}"}
    with (
        Opencode.launch(directory=make_repository(root) / folder, env=env) as oc,
        pytest.raises(RunError, match=cause),
    ):
        oc.run("unused")


@pytest.mark.slow
def test_functions_need_only_pydantic(server, script):
    program = """
import sys
sys.modules.update(dict.fromkeys(["mcp", "mcp_types", "uvicorn", "starlette"]))
from opencode_ext import Opencode
def add(a: int, b: int) -> int:
    return a + b
with Opencode(sys.argv[1]) as oc:
    print(oc.run(sys.argv[2], functions=[add]).tool_calls[0].output)
"""
    command = [
        sys.executable,
        "-c",
        program,
        server.base_url,
        script(call("py_add", a=1, b=2), "ok"),
    ]
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": server.password}
    assert subprocess.check_output(command, env=env) == b"3\n"


def test_the_manual_says_what_a_machine_needs():
    pages = {page.name: " ".join(page.read_text(encoding="utf-8").split()) for page in PAGES}
    assert "git 2.31" in pages["README.md"]
    assert "ripgrep" in pages["deployment.md"]
    job = pages["deployment.md"].partition("```yaml")[2].partition("```")[0]
    assert job.index("apparmor_restrict_unprivileged_userns=0") < job.index("--sandbox")
