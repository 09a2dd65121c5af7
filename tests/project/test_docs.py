"""The manual's tables and programs. test_installed type-checks every snippet."""

import contextlib
import json
import os
import re
import subprocess
import sys
import sysconfig

import attrs
import griffe
import pytest

from generator.inputs import Inputs
from opencode_api import v2
from opencode_ext import Opencode, RunOptions, RunResult, StreamOptions
from opencode_ext.testing import Reply
from tests.support import ROOT, call, make_repository, snippets
from tests.support.spec import INPUTS

INPUTS_2 = Inputs.read(ROOT / "spec/v2")
GUIDES = re.findall(
    r"(\S+)\.md", (ROOT / "mkdocs.yml").read_text().split("Guides:")[1].split(":")[0]
)
TUTORIAL = re.findall(
    r"```python\n((?:(?!```).)*)```\n\n```text\n(.*?)```",
    (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"),
    re.DOTALL,
)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def output_of(program, **options):
    return subprocess.check_output([sys.executable, "-c", program], text=True, **options)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("updating-the-spec", [each["name"] for each in INPUTS.overrides + INPUTS_2.overrides]),
        ("runs", [*RunOptions.__optional_keys__, *attrs.fields_dict(RunResult)]),
        ("reliability", attrs.fields_dict(StreamOptions)),
        ("testing", attrs.fields_dict(Reply)),
    ],
)
def test_tables_are_complete(page, names):
    assert [name for name in names if f"`{name}`" not in read(f"docs/{page}.md")] == []


def test_the_page_on_the_command_has_every_flag():
    usage = subprocess.check_output([sys.executable, "-m", "opencode_ext", "run", "-h"], text=True)
    flags = set(re.findall(r"--[a-z-]+", usage)) - {"--help"}
    assert flags == set(re.findall(r"`(--[a-z-]+)", read("docs/command.md")))


def test_every_public_name_has_a_docstring():
    loader = griffe.GriffeLoader(search_paths=[ROOT, ROOT / "generated"], allow_inspection=False)
    loader.load("opencode_api")
    top = loader.load("opencode_ext")
    packages = [top, *(top[name] for name in ("ag_ui", "cli", "console", "otel", "testing"))]
    names = [package[str(name)] for package in packages for name in package.exports]
    members = [each for name in names if name.is_class for each in name.all_members.values()]
    methods = [each for each in members if each.is_function or "property" in each.labels]
    assert names
    assert [
        each.path for each in names + methods if each.name[0] != "_" and not each.docstring
    ] == []


def test_the_first_example_runs(launch_env, model, tmp_path):
    model.script("Explain this project", "It is empty.")
    output = output_of(snippets(ROOT / "README.md")[0], cwd=tmp_path, env=launch_env)
    assert output == "It is empty. 0.00012\n"


@pytest.mark.parametrize("step", range(4))
@pytest.mark.slow
def test_the_tutorial_prints_what_it_shows(step, tmp_path):
    program, shown = TUTORIAL[step]
    assert output_of(program, cwd=tmp_path) == shown


@pytest.fixture
def reader(server, model, tmp_path, monkeypatch):
    """Works in a repository, where `launch` gives the server that is running already."""
    (tmp_path / "Makefile").write_text("install test:\n\t@echo The $@ is done.\n")
    monkeypatch.chdir(make_repository(tmp_path))
    monkeypatch.setattr(
        Opencode, "launch", lambda directory, **_: server.client(directory=directory)
    )
    model.script("", Reply("Fine.", repeat=True))


EDIT = call("edit", filePath="a.txt", oldString="two", newString="three")
# For each guide, this has the model's script, and what the guide's first program then prints.
FIRST_PROGRAMS = {
    "runs": ({"Fix it": [EDIT, "Fixed."]}, "Fixed. ['{}/a.txt']\n"),
    "conversations": ({"Which finding": ["The first."]}, "The first.\n"),
    "undo": ({"Fix the typo": [EDIT, "Fixed."]}, "a.txt 1 1\n"),
    "permissions": ({"Review": [EDIT, "I could not edit."]}, "I could not edit.\n"),
    "sandbox": ({}, "The install is done.\n\nFine.\n"),
    "typed-output": ({"verdict": [call("StructuredOutput", approved=True, findings=[])]}, "True\n"),
    "python-tools": ({"Who": [call("py_owner_of", path="billing/a"), "Ask them."]}, "Ask them.\n"),
    "hooks": ({"Update": [call("write", filePath="a.lock", content="x"), "No."]}, "No.\n"),
    "unattended": ({"typos": [Reply("No key.", status=401)]}, "provider 0.0\n"),
    "client": ({"Say hello": ["Hello."]}, "Hello.\n"),
    "deployment": ({}, "Fine.\n"),
    "recording": ({}, "prompt\nstep_start\ntext\nstep_finish\nresult\n"),
    "low-level": ({}, "200 application/json 2\n"),
}
LAST_READ_BY_THE_MODEL = {"python-tools": "payments", "hooks": "Leave lock files alone."}


def first_program_prints(guide, capfd):
    exec(snippets(ROOT / f"docs/{guide}.md")[0], {"__name__": __name__})
    return capfd.readouterr().out


def test_each_guide_has_a_test_of_its_first_program():
    # test_installed runs the one of "testing".
    assert {*GUIDES} == {*FIRST_PROGRAMS, "tracing", "command", "testing"}


@pytest.mark.parametrize("guide", FIRST_PROGRAMS)
def test_what_a_guides_first_program_prints(reader, model, guide, capfd, tmp_path):
    scripts, expected = FIRST_PROGRAMS[guide]
    for prompt, replies in scripts.items():
        model.script(prompt, *replies)
    assert first_program_prints(guide, capfd) == expected.format(tmp_path)
    assert ("three" in (tmp_path / "a.txt").read_text()) == (guide == "runs")
    assert LAST_READ_BY_THE_MODEL.get(guide, "") in json.dumps(model.calls[-1].messages[-1])


def test_the_guide_to_tracing_prints_two_spans(reader, capfd):
    spans = re.findall(r'(?m)^    "name": "(.*)"', first_program_prints("tracing", capfd))
    assert spans == ["chat model", "invoke_agent"]


@pytest.mark.slow
@pytest.mark.long
def test_the_shell_lines_of_the_command(launch_env, model, tmp_path):
    model.script("Explain this project", "It is small.")
    model.script("Fix the typo", EDIT, "Fixed.")
    lines = re.search(r"```sh\n(.*?)```", read("docs/command.md"), re.DOTALL)[1]
    env = launch_env | {
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    }
    said = subprocess.check_output(["sh", "-ec", lines], cwd=make_repository(tmp_path), env=env)
    assert said == b"It is small.\nFixed.\nFixed.\n"
    assert "+three" in (tmp_path / "fix.patch").read_text()


def test_the_guide_to_conversations_runs(reader):
    with Opencode.launch(directory=".") as oc:
        names = {"oc": oc, "chat": oc.conversation()}
        names["chat"].run("Hello")
        for snippet in snippets(ROOT / "docs/conversations.md")[1:]:
            exec(snippet, names)
        chat, answer = names["chat"], names["answer"]
        with contextlib.closing(names["db"]):
            assert answer(chat.id, "Once more") == "Fine."
            history = chat.history()
            chat.delete()
            assert answer(chat.id, "And again") == "Fine."
        assert chat.history()[: len(history)] == history


@pytest.mark.only_version(2, "it wraps that version's client")
def test_the_sdk_of_ones_own_works(proxy, tmp_path):
    [source] = [each for each in snippets(ROOT / "docs/low-level.md") if "class Tickets" in each]
    exec(source, names := {})
    with v2.Client(proxy.url, password=proxy.password, directory=tmp_path) as shared:
        tickets = names["Tickets"](shared, "key-of-acme")
        assert (tickets.cost(tickets.open("Printer")), tickets.cost("ses_absent")) == (0, None)
        assert ([*tickets.titles()], tickets.server_version()[0]) == (["Printer"], "2")
    assert proxy.headers["/api/info"]["x-api-key"] == "key-of-acme"
