"""The package as a user gets it: from a wheel, outside the checkout, with no extras."""

import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support import PAGES, ROOT, snippets

USER_TESTS = """
import pytest, opencode_api, opencode_ext

def test_a_turn(opencode, scripted_model):
    assert "site" in opencode_ext.__file__ and "site" in opencode_api.__file__
    scripted_model.script("Say hi", "Hi!")
    assert opencode.run("Say hi").text == "Hi!"
    with pytest.raises(opencode_ext.RunError, match="no reply left for 'Say hi'"):
        opencode.run("Say hi")

def test_missing_extras(opencode, monkeypatch):
    for name in ("pydantic", "uvicorn", "rich.console", "opentelemetry.trace", "ag_ui.core"):
        monkeypatch.setitem(__import__("sys").modules, name, None)
    with pytest.raises(ImportError, match=r'pip install ".\\[output\\]"'):
        opencode.run("hi", output=dict)
    with pytest.raises(ImportError, match=r'pip install ".\\[output\\]"'):
        opencode.serve_tools(len).__enter__()
    with pytest.raises(ImportError, match=r'pip install ".\\[console\\]"'):
        __import__("opencode_ext.console")
    with pytest.raises(ImportError, match=r'pip install ".\\[otel\\]"'):
        __import__("opencode_ext.otel")
    with pytest.raises(ImportError, match=r'pip install ".\\[ag-ui\\]"'):
        __import__("opencode_ext.ag_ui")

def test_the_command(opencode_server, scripted_model):
    import importlib.metadata, os, subprocess, sys
    points = importlib.metadata.distribution("opencode-ext").entry_points
    [script] = points.select(name="opencode-ext")
    program = f"import {script.module} as m; assert 'site' in m.__file__; exit(m.{script.attr}())"
    command = [sys.executable, "-S", "-c", f"from sys import exit; {program}"]
    arguments = ["run", scripted_model.script("Say hi", "Hi!"), "--url", opencode_server.base_url]
    env = {**os.environ, "OPENCODE_SERVER_PASSWORD": opencode_server.password}
    assert subprocess.check_output([*command, *arguments], env=env) == b"Hi!\\n"
"""
USER_CODE = """
from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never, assert_type
import opencode_api
from opencode_api import models
from opencode_ext import AsyncOpencode, HighEvent, Opencode, Reason, RunError, RunResult, TextEvent

@dataclass
class Review:
    score: int

def narrow(event: models.Event, message: models.Message, high: HighEvent) -> None:
    if event.type == "message.part.updated":
        part = event.properties.part
        if part.type == "text":
            assert_type(part, models.TextPart)
        match part:
            case models.ToolPart(state=state) if state.status == "completed":
                assert_type(state.output, str)
    elif event.type == "unknown":
        assert_type(event, models.UnknownEvent)
    if message.role == "assistant":
        assert_type(message.cost, float)
    elif message.role != "user":
        assert_never(message)
    if high.kind == "result":
        assert_type(high.result, RunResult)
    match high:
        case TextEvent(text=text):
            assert_type(text, str)

async def calls(sync: Opencode) -> None:
    assert_type(sync.run("x", output=Review).output, Review)
    assert_type(sync.list_messages("s"), list[models.MessageWithParts])
    assert_type(sync.api.with_raw_response.session.get("s").parse(), models.Session)
    assert_type(RunError("timeout", "", RunResult()).reason, Reason)
    page = sync.api_v2.with_options(timeout=None).session.list()
    assert_type(page.all(), Iterator[opencode_api.v2.models.SessionInfo])
    sync.run("x", on_permission=lambda event: "once", timeout=3)
    sync.run("x", modle="a/b")  # type: ignore[call-overload]
    sync.list_messages(1)  # type: ignore[arg-type]
    async with AsyncOpencode.launch() as oc, oc.stream("x", output=Review) as run:
        assert_type((await run.result()).output.score, int)
        async for session in (await oc.api_v2.session.list()).all():
            assert_type(session, opencode_api.v2.models.SessionInfo)
"""


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    """Runs Python on the wheel and this venv's libraries, without the editable install."""
    folder = tmp_path_factory.mktemp("user")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        assert {name.partition("/")[0].partition("-")[0] for name in archive.namelist()} == {
            "opencode_api",
            "opencode_ext",
        }
        archive.extractall(folder / "site")
    (folder / "project").mkdir()
    env = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join([str(folder / "site"), sysconfig.get_path("purelib")]),
    }

    def python(files, *arguments):
        for name, source in files.items():
            (folder / "project" / name).write_text(source, encoding="utf-8")
        command = [sys.executable, "-S", "-m", *arguments, *files]
        done = subprocess.run(
            command, cwd=folder / "project", env=env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


@pytest.mark.slow
def test_the_pytest_plugin_runs_a_turn(user):
    files = {"test_bot.py": USER_TESTS, "test_manual.py": snippets(ROOT / "docs/testing.md")[0]}
    assert "4 passed" in user(files, "pytest", "-p", "no:asyncio")


@pytest.mark.slow
def test_mypy_narrows_for_users_and_accepts_every_snippet(user):
    prelude = "import opencode_ext\noc = opencode_ext.Opencode()\nchat = oc.conversation()\n"
    files = {
        f"{page.stem.replace('-', '_')}_{index}.py": prelude + snippet
        for page in PAGES
        for index, snippet in enumerate(snippets(page))
    }
    assert len(files) > 15
    assert "no issues" in user({"bot.py": USER_CODE, **files}, "mypy", "--strict")


@pytest.mark.slow
@pytest.mark.long
def test_pyright_narrows_for_users(tmp_path):
    (tmp_path / "bot.py").write_text(USER_CODE, encoding="utf-8")
    pyright = max(ROOT.glob(".tools/pyright-*/node_modules/.bin/pyright"))
    command = [pyright, "--pythonpath", sys.executable, "bot.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith("0 errors"), done.stdout + done.stderr
