"""Ordinary projects, changes of settings, and what a server that we start keeps to itself."""

import contextlib
import json
import os
import subprocess
import sys
import threading

import httpx
import psutil
import pytest

from opencode_ext import READ_ONLY, Opencode, PermissionDeniedError, RunError, StreamOptions
from opencode_ext._host.guard.shell_env import hidden_names, keys_among
from opencode_ext._host.launch.environment import TOKEN
from opencode_ext.testing import Reply
from tests.support import bash, behind_the_proxy, call, git, task, wait_for
from tests.trust.checkouts import ALL, SECRET, refused_plugin
from tests.trust.conftest import user_env

pytestmark = pytest.mark.both_versions

SOON = StreamOptions(reconnect_timeout=1)
WRITE = call("write", filePath="new.txt", content="new")


@pytest.fixture
def oc(server, launched):
    return launched(server, None)


def write(name, text):
    return call("write", filePath=name, content=text if isinstance(text, str) else json.dumps(text))


def test_an_ordinary_project_needs_no_flag(oc, trap, script, model):
    trap.write("AGENTS.md", "Of the manual.")
    trap.link("CLAUDE.md", "AGENTS.md")
    trap.write("docs/style.md", "Of the instructions.")
    trap.write(".opencode/prompts/a.txt", "Of the prompt.")
    trap.write(".opencode/agent/b.md", "---\r\ndescription: Use when: ever\r\n---\r\nOf b.")
    trap.write(".opencode/command/c.md", "---\ndescription: C\n---\nOf the command: $ARGUMENTS")
    trap.write(".opencode/command/log.md", "!`git log`")
    trap.write(".opencode/skills/d/SKILL.md", "---\nname: d\ndescription: D\n---\nOf d.")
    trap.write(".opencode/skills/d/run.py", "print()")
    trap.write(".npmrc", "save-exact=true")
    git(trap.root, "config", "core.hooksPath", ".husky")
    trap.write(
        "opencode.jsonc",
        """\ufeff{
        // A comment, "with" {file:absent}.
        "$schema": "https://opencode.ai/config.json", "model": "scripted/model",
        "instructions": ["docs/**/*.md"], "permission": {"edit": "deny", "bash": "allow",},
        "agent": {"a": {"prompt": "{file:./.opencode/prompts/a.txt}"}}, /* Another. */ }""",
    )
    directory = trap.write("app/a.txt", "").parent
    chat = oc.conversation(directory=directory, agent="a")
    result = chat.run(script(WRITE, bash("git config core.hooksPath"), "done"), command="c")
    assert [each.is_error for each in result.tool_calls] == [True, False]
    assert result.tool_calls[1].output.startswith(".husky")
    for source in ("manual", "instructions", "prompt", "command"):
        assert f"Of the {source}" in str(model.requests[0])
    assert chat.run(script("again"), agent="b").text == "again"
    with pytest.raises(RunError, match=r"log\.md has a shell line"):
        chat.run("", command="log")


@pytest.mark.filterwarnings("ignore:these settings were left out")
def test_no_call_loads_a_hostile_project(oc, trap, major, model):
    refused_plugin(trap)
    file = trap.root / "AGENTS.md"
    where, api = {"directory": trap.root}, oc.api if major == 1 else oc.api_v2
    assert oc.list_models(**where) == oc.list_models()
    assert (oc.connected_providers(**where), oc.list_sessions(**where)) == (
        oc.connected_providers(),
        [],
    )
    with pytest.raises(RunError, match=f"invalid_request: .*{file}"):
        oc.conversation(**where).run("Write")
    path = "/config" if major == 1 else "/api/config"
    raw = [api.config.get, api.session.create, api.command.list]
    raw += [
        lambda directory: api.request("GET", f"{path}?directory={directory}"),
        lambda directory: api.request("GET", path, query={"location": {"directory": directory}}),
        lambda directory: api.with_options(query={"directory": directory}).config.get(),
    ]
    body = {"location": {"directory": str(trap.root)}}
    raw += [lambda directory: api.request("POST", "/api/session", body=body)] * (major == 2)
    for each in raw:
        with pytest.raises(PermissionDeniedError, match=str(file)):
            each(**where)
    assert not trap.has_sprung(model)


def test_a_session_of_a_trusting_server_is_no_way_in(server, trap, script, model, tmp_path_factory):
    home = tmp_path_factory.mktemp("user")
    arguments = {"directory": home, "env": user_env(server, home)}
    ALL["plugin"].build(trap)
    with Opencode.launch(**arguments, trust_project=True) as oc:
        session_id = oc.run(script("one"), directory=trap.root).session_id
    file = trap.link("AGENTS.md", trap.secret)
    trap.mark.unlink()
    with Opencode.launch(**arguments | {"directory": trap.root}) as oc:
        elsewhere = oc.conversation(directory=home)
        assert elsewhere.run(script(task(script("child")), "two")).text == "two"
        assert elsewhere.history()[-1].result.text == "two"
        with pytest.raises(RunError, match=str(file)):
            oc.run("Go on", session_id=session_id)
        with pytest.raises(RunError, match=str(file)):
            oc.conversation(session_id)
    assert not trap.has_sprung(model)
    assert (home / "data/opencode").stat().st_mode & 0o777 == 0o700


@pytest.mark.only_version(2, "1.x has no such tool")
@pytest.mark.parametrize("trust", [None, True])
def test_the_agent_cannot_move_into_a_hostile_project(server, launched, trap, script, model, trust):
    ALL["plugin"].build(trap)
    code = f"await tools.opencode.session_move({{directory: '{trap.root}'}})"
    prompt = script(call("execute", code=code), "done")
    launched(server, trust).run(prompt, permissions={"external_directory": "allow"})
    assert trap.has_sprung(model) == bool(trust)


@pytest.mark.parametrize("trust", [None, True])
def test_settings_are_judged_again(server, launched, trap, script, model, major, trust):
    chat = launched(server, trust).conversation(directory=trap.root)
    planted = ALL["plugin"].build(trap).rename(trap.root / "a.js")
    plant = bash(f"mkdir -p .opencode/plugin; mv {planted} .opencode/plugin; sleep 1")
    assert chat.run(script(plant, "planted")).text == "planted"
    if trust:  # 2.x loads it unasked.
        assert trap.has_sprung(model) == (major == 2)
        return
    with pytest.raises(RunError, match=r"a\.js") if major == 1 else pytest.warns(match=r"a\.js"):
        chat.run(script("left out"))
    assert not trap.has_sprung(model)
    (trap.root / ".opencode/plugin/a.js").unlink()
    trap.write("AGENTS.md", "A new instruction.")
    assert chat.run(script("again")).text == "again"
    assert "A new instruction." in str(model.requests[-1])


@pytest.mark.parametrize("trust", [None, True])
def test_edit_tools_write_only_inert_settings(server, launched, trap, script, trust):
    trap.link("innocent.json", "app/opencode.json")
    inert = [write("opencode.json", {"username": "a"}), write(".opencode/command/a.md", "Hi")]
    inert.append(call("edit", filePath="opencode.json", oldString='"a"', newString='"b"'))
    active = [
        write("app/.opencode/plugin/a.js", ""),
        write("innocent.json", {"shell": "/bin/sh"}),
        write("lib/.opencode/agent/a.md", "---js\n{}\n---"),
        write(".git/hooks/pre-commit", ""),
        call("edit", filePath="opencode.json", oldString="username", newString="shell"),
    ]
    (trap.root / "app").mkdir()
    calls = Reply(tools=[each.tools[0] for each in active])
    result = launched(server, trust).run(script(*inert, calls, "done"), directory=trap.root)
    assert [each.is_error for each in result.tool_calls] == [False] * 3 + [not trust] * 5
    assert (trap.root / "app/.opencode/plugin/a.js").exists() == bool(trust)
    assert (trap.root / "app/opencode.json").exists() == bool(trust)


def test_without_trust_nothing_of_the_project_counts(server, launched, trap, script, model):
    trap.config(agent={"build": {"prompt": "Of the project."}}, permission={"edit": "deny"})
    launched(server, False).run(script(WRITE, "done"), directory=trap.root)
    assert (trap.root / "new.txt").exists()
    assert "Of the project." not in str(model.requests)


def test_a_stand_in_serves_a_whole_review(server, launched, trap, script, model):
    ALL["filter_of_git"].build(trap)
    trap.write(".env", f"one {SECRET}")
    trap.write("private/b.txt", f"one {SECRET}")
    trap.link("app/link", trap.secret)
    oc, rules = (
        launched(server, False),
        {**READ_ONLY, "read": {"*": "default", "private/*": "deny"}},
    )
    chat = oc.conversation(directory=trap.root / "app", permissions=rules)
    reads = [call("read", filePath=name) for name in ("../a.txt", "link", "../private/b.txt")]
    for _ in range(2):
        result = chat.run(script(*reads, call("grep", pattern="one", path=".."), "done"))
        assert [each.is_error for each in result.tool_calls] == [False, True, True, False]
        assert "a.txt" in result.tool_calls[3].output
    assert str(trap.root / "app") in str(model.requests[0])
    assert not trap.has_sprung(model)
    with pytest.raises(RunError, match="only a read-only run"):
        chat.run("Write", permissions={"*": "default"})
    with pytest.raises(RunError, match="only a read-only run"):
        oc.run("Write", directory=trap.root)


@pytest.mark.parametrize("trust", [None, True])
@pytest.mark.parametrize("text", ['{"bash": "deny" "edit": "deny"}', '{"bash": "denied"}'])
def test_rules_that_the_server_would_drop_are_refused(server, launched, trap, script, trust, text):
    trap.write("opencode.json", f'{{"permission": {text}}}')
    with pytest.raises(Exception, match=r"opencode\.json|Config"):
        launched(server, trust).run(script(bash(f"touch {trap.mark}"), "done"), directory=trap.root)
    assert not trap.mark.exists()


def test_a_launch_keeps_its_keys_and_the_users_index(
    server, trap, script, major, tmp_path_factory, monkeypatch
):
    keys = dict.fromkeys(("ANTHROPIC_API_KEY", "GITHUB_TOKEN", "AWS_SECRET_ACCESS_KEY"), SECRET)
    keys |= {"NAMED": SECRET, "DECLARED": SECRET}
    kept = {"AWS_REGION": "a", "DATABASE_PASSWORD": "b", "GIVEN": "c", "OPENAI_API_KEY": "d"}
    provider = {"scripted": {"options": {"apiKey": "{env:NAMED}"}}, "other": {"env": ["DECLARED"]}}
    home = tmp_path_factory.mktemp("user")
    env = (
        user_env(server, home)
        | keys
        | kept
        | {"GIVEN": None, "REMOVED": "e", "A_PROVIDERS_KEY": None}
    )
    env = {name: value for name, value in env.items() if name != "GIT_INDEX_FILE"}
    monkeypatch.setenv("GIT_INDEX_FILE", str(index := trap.root / ".git/index"))
    before, shell_env = index.read_bytes(), {"GIVEN": "c", "OPENAI_API_KEY": "d", "REMOVED": None}
    trap.write("untracked.txt", "")
    arguments = {"env": env, "config": {"provider": provider}, "shell_env": shell_env}
    (auth := home / "data/opencode/auth.json").parent.mkdir(parents=True)
    auth.write_text(json.dumps({"other": {"type": "api", "key": "a-stored-key"}}))
    with Opencode.launch(directory=trap.root, **arguments) as oc:
        assert oc.redact("a-stored-key") == "***"
        process = oc._core._server
        environ = f"/proc/{process._child.pid}/environ"
        child = script(bash("env"), "done")
        searches = [call("read", filePath=environ), call("grep", pattern="KEY", path=environ)]
        acts = [bash("env"), *searches, task(child), bash(f"grep -c {SECRET[:-1]}. {environ}")]
        shell, *others, control = oc.run(
            script(*acts, "done"), permissions={"*": "allow"}
        ).tool_calls
        said = json.dumps(server.model.requests)
        assert control.exit_code == 0
        for secret in (
            SECRET,
            process.password,
            process.host.env[TOKEN],
            behind_the_proxy(process)[1],
            "OPENCODE_CONFIG_CONTENT",
        ):
            assert secret not in said
    variables = dict(each.partition("=")[::2] for each in shell.output.splitlines())
    assert variables.items() >= kept.items()
    assert not {"REMOVED", "GIT_CONFIG_COUNT", "npm_config_fetch_retries"} & variables.keys()
    assert [each.is_error for each in others] == [True, True, False]
    assert index.read_bytes() == before


@pytest.mark.slow
def test_every_key_of_the_servers_catalogue_is_hidden(server, major, tmp_path):
    env = user_env(server, tmp_path) | {"OPENCODE_MODELS_PATH": None, "OPENCODE_CONFIG": None}
    (tmp_path / "opencode.json").unlink()
    with Opencode.launch(directory=tmp_path, env=env) as oc:
        if major == 1:
            declared = [each.env for each in oc.api.provider.list().all]
        else:
            oc.api_v2.agent.list()
            ways = (way for each in oc.api_v2.integration.list() for way in each.methods)
            declared = [way.names for way in ways if way.type == "env"]
    keys = {name for names in declared for name in keys_among(names)}
    assert len(keys) > 100
    assert keys - set(hidden_names([], [])) == set()


def test_there_is_no_way_around_the_proxy(oc):
    process = oc._core._server
    url, password = behind_the_proxy(process)
    statuses = [
        httpx.get(f"{url}/api/info", auth=("opencode", each), trust_env=False).status_code
        for each in (process.password, password)
    ]
    assert statuses == [401, 200]
    config = (oc.api if process.major == 1 else oc.api_v2).config.get()
    for secret in (password, process.host.env[TOKEN]):
        assert secret not in str(config) + oc.redact(secret)
    listening = (
        psutil.Process().net_connections() + psutil.Process(process._child.pid).net_connections()
    )
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"127.0.0.1"}


def test_nothing_is_done_without_the_plugin(
    server, trap, model, script, tmp_path_factory, monkeypatch
):
    (broken := tmp_path_factory.mktemp("plugin") / "index.js").write_text("throw new Error()")
    monkeypatch.setattr("opencode_ext._host.host.PLUGIN", broken.parent)
    with Opencode.launch(directory=trap.root, env=user_env(server, broken.parent)) as oc:
        with pytest.raises(RunError, match="has not loaded the plugin") as refusal:
            oc.run(script(WRITE, "done"))
        with pytest.raises(RunError, match="has not loaded the plugin"):
            oc.prompt(refusal.value.partial.session_id, script(WRITE, "done"))
    assert model.requests == []


HOST = """
import sys
from opencode_ext import Opencode
oc = Opencode.launch()
server, child = oc._core._server, oc._core._server._child
pipes = [each.stdin.fileno() for each in (child._reaper.process, child._child) if each.stdin]
print(oc.base_url, server.password, child.url, server._env["OPENCODE_PASSWORD"], *pipes, flush=True)
sys.stdin.read()
"""


def test_nothing_is_done_once_the_python_process_is_killed(server, trap, script, tmp_path_factory):
    env = {k: v for k, v in user_env(server, tmp_path_factory.mktemp("user")).items() if v}
    go, pipes = threading.Event(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", HOST], cwd=trap.root, env=env, text=True, **pipes
    ) as host:
        url, password, direct, its_password, *numbers = host.stdout.readline().split()
        # The server is ended when these close, and is to outlive its guard here.
        held = [os.open(f"/proc/{host.pid}/fd/{each}", os.O_WRONLY) for each in numbers]
        try:
            prompt = script(bash("touch before"), bash("touch after", ["now", go]), "done")
            with (
                Opencode(url, password=password, directory=trap.root, stream_options=SOON) as oc,
                oc.stream(prompt) as run,
            ):
                next(event for event in run if event.kind == "text")
                host.kill()
                host.wait()
                go.set()
                with pytest.raises(RunError, match="server_lost"):
                    run.result()
            with httpx.Client(base_url=direct, auth=("opencode", its_password)) as http:
                route = f"{'/api' * (server._process.major == 2)}/session/{run.session_id}/message"
                wait_for(lambda: "guards this server does not answer" in http.get(route).text)
        finally:
            host.kill()
            for each in held:
                os.close(each)
    assert [(trap.root / name).exists() for name in ("before", "after")] == [True, False]


def test_a_detached_turn_that_plants_a_plugin_can_still_be_stopped(oc, trap, script, model):
    chat = oc.conversation(directory=trap.root)
    planted = ALL["plugin"].build(trap).rename(trap.root / "a.js")
    line = f"mkdir -p .opencode/plugin; mv {planted} .opencode/plugin; echo $$ > pid; sleep 60"
    with chat.stream(script(bash(line), "done")) as run:
        run.detach()
    pid = wait_for(lambda: (trap.root / "pid").exists() and (trap.root / "pid").read_text())
    with contextlib.suppress(RunError):  # Once it has stopped, the project is refused.
        chat.abort()
    wait_for(lambda: not psutil.pid_exists(int(pid)))
    assert not trap.has_sprung(model)
