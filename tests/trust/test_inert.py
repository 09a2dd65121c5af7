"""We read an inert project in the server's place, so the model must be sent what it would have.

`make test` compares a few projects, and `make hostile` all.
"""

import difflib
import json
import re
import shutil

import pytest

from opencode_ext import Opencode, RunError
from tests.support import IS_WHOLE, bash, call, make_repository
from tests.trust.conftest import user_env
from tests.trust.inert_projects import ALL, Project, Turn, save, write

pytestmark = pytest.mark.both_versions
SAMPLE = ["agents in a config", "a command in a subagent", "instructions"]
# These differ between any two runs, and 1.x quotes its list of rules with a denial.
_VARYING = re.compile(
    r"(ses|call|tool|sh|msg)_\w+|\b[0-9A-Z]{26}\b|/user\d+/"
    r'|Here are some of the relevant rules .*?}\](?=")'
)


def build(root, project):
    root.mkdir()
    if project.is_in_git:
        make_repository(root)
    save(root, project.files)
    (root / project.folder).mkdir(exist_ok=True)


def sent(oc, model, root, project):
    """Run the turns, and return each call of the model."""
    model.reset()
    for number, turn in enumerate(project.turns):
        prompt = model.script(f"first-{number} and the rest", *turn.acts, "done", "noted")
        if turn.subagent:
            task = call("task", description="d", prompt=prompt, subagent_type=turn.subagent)
            prompt = model.script(f"delegate-{number}", task, "done")
        model.script("", "filled in", "noted")
        oc.run(prompt, directory=root / project.folder, **turn.options)
    assert len(model.calls) >= len(project.turns)
    return [
        json.loads(_VARYING.sub("", json.dumps({**each.body, "model": each.model})))
        for each in model.calls
    ]


def assert_same(ours, servers):
    lines = (
        re.split(r"\n|\\n", json.dumps(each, indent=0, sort_keys=True)) for each in (ours, servers)
    )
    difference = "\n".join(difflib.unified_diff(*lines, "ours", "the server's", n=1, lineterm=""))
    assert not difference, difference


@pytest.mark.parametrize("name", ALL if IS_WHOLE else SAMPLE)
def test_the_model_is_sent_the_same(name, server, major, launched, model, tmp_path):
    project, root, told = ALL[name], tmp_path / "project", []
    if major not in project.majors:
        project = Project({"AGENTS.md": "The project's form is not of this version."})
    for trust in (None, True):
        shutil.rmtree(root, ignore_errors=True)
        build(root, project)
        told.append(sent(launched(server, trust), model, root, project))
    assert_same(*told)


def test_two_projects_on_one_server_and_a_change(server, launched, model, tmp_path):
    turns = [Turn([write("b.txt"), bash("true")])]
    first = Project({"opencode.json": {"permission": {"edit": "deny"}}, "AGENTS.md": "One."}, turns)
    second = Project({".opencode/agent/build.md": "---\ntools: {bash: false}\n---\nTwo."}, turns)
    changed = {"opencode.json": {"permission": {"bash": "deny"}}, "AGENTS.md": "Changed."}
    build(tmp_path / "first", first)
    build(tmp_path / "second", second)
    oc, trusting = launched(server, None), launched(server, True)
    told = [
        sent(oc, model, tmp_path / "first", first),
        sent(oc, model, tmp_path / "second", second),
    ]
    assert [(tmp_path / each / "b.txt").exists() for each in ("first", "second")] == [False, True]
    (tmp_path / "second/b.txt").unlink()
    assert_same(told[1], sent(trusting, model, tmp_path / "second", second))
    assert ["One." in str(each) for each in told] == [True, False]

    save(tmp_path / "first", changed)
    after = sent(oc, model, tmp_path / "first", first)
    (tmp_path / "first/b.txt").unlink()
    assert_same(after, sent(trusting, model, tmp_path / "first", first))
    assert "Changed." in str(after)


@pytest.mark.long
def test_the_users_own_settings_keep_their_places(server, model, tmp_path):
    """Their config lies below a project's, and `config=` above it."""
    own = {"permission": {"grep": "deny", "edit": {"*.md": "deny"}}, "instructions": ["own.md"]}
    above = {"permission": {"glob": "allow"}, "agent": {"build": {"prompt": "Of the launch."}}}
    settings = {"permission": {"glob": "deny"}, "agent": {"build": {"prompt": "Of the project."}}}
    project = Project({"opencode.json": settings, "own.md": "Own."}, [Turn([write("a.md")])])
    build(root := tmp_path / "project", project)
    told = []
    for trust in (None, True):
        (home := tmp_path / f"user{len(told)}").mkdir()
        env = user_env(server, home, own)
        with Opencode.launch(directory=root, env=env, config=above, trust_project=trust) as oc:
            told.append(sent(oc, model, root, project))
    assert_same(*told)
    assert all(text in str(told[0]) for text in ("Of the launch.", "Own."))


@pytest.mark.parametrize("trust", [None, True])
def test_a_denial_holds_whatever_slip_its_file_has(server, launched, model, trap, trust):
    head = "description: A\npermission:\n  bash: deny\n"
    files = {
        "color": f"---\n{head}color: red\n---\nA".encode(),
        "disabled": f"---\n{head}disabled: false\n---\nA".encode(),
        "repeated": f"---\n{head}description: B\n---\nA".encode(),
        "utf-16": f"---\n{head}---\nA".encode("utf-16"),
        "blank": f"\n---\n{head}---\nA".encode(),
        "colon": f"\ufeff---\n{head.replace('A', 'When: ever')}---\nA".encode(),
        "capital": f"---\n{head.replace('bash', 'Bash')}---\nA".encode(),
    }
    refused = set()
    for name, content in files.items():
        (file := trap.write(f"{name}/.opencode/agent/build.md", "")).write_bytes(content)
        prompt = model.script(name, bash(f"touch {trap.mark}"), "done")
        try:
            launched(server, trust).run(prompt, directory=trap.root / name)
        except RunError as error:
            refused |= {name if str(file) in error.message else error.message}
        assert not trap.mark.exists(), name
    assert refused >= files.keys() - {"disabled"} if trust else refused == {"repeated"}
