"""The sandbox, judged by effects: `make test-sandbox`. The control is a server with none."""

import contextlib
import http.server
import json
import os
import subprocess
import sys
import threading
import uuid

import pytest

from opencode_ext import LaunchError, Opencode, RunError, Sandbox
from opencode_ext._host.dialects import dialect_of
from opencode_ext.testing import ScriptedServer
from tests.sandbox.conftest import ANYTHING, SECRET, Setting
from tests.support import bash, binary_of, call, fresh, git, task, wait_for


@pytest.fixture
def mock():
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            reached.add(self.path)
            self.send_error(404)

        def log_message(self, *arguments):
            pass

    reached = set()
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", reached
        server.shutdown()


def write(path, content="x"):
    return call("write", filePath=str(path), content=content)


def ping() -> str:
    return "pong"


def fetch(url):
    return bash(f"curl --silent {url}")


def test_nothing_is_written_outside(setting, project, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (project / "link").symlink_to(outside)
    (project / "sub").mkdir()
    elsewhere = call("bash", command="touch workdir", description="d", workdir=str(outside))
    child = fresh(setting.server.model, bash(f"touch {outside}/subagent"), "ok")
    replies = [
        bash(f"touch {outside}/shell ../link/linked ../inside {setting.extra}/shell"),
        elsewhere,
    ]
    replies += [
        write(outside / "tool"),
        write(project / "link/linked-tool"),
        write(setting.extra / "tool"),
    ]
    setting.play(project / "sub", *replies, write(project / "sub/own"), task(child))
    made = {"shell", "linked", "workdir", "tool", "linked-tool", "subagent"}
    assert {*os.listdir(outside)} == (set() if setting.is_sandboxed else made)
    assert {*os.listdir(setting.extra)} == {"shell", "tool"}
    assert ({*os.listdir(project)}, os.listdir(project / "sub")) == (
        {".git", "a.txt", "link", "sub", "inside"},
        ["own"],
    )


def test_the_home_is_hidden(setting, project):
    secret = setting.home / "secret.txt"
    (project / "link").symlink_to(secret)
    replies = [
        bash(f"cat {each}")
        for each in (
            secret,
            "link",
            "~/.gitconfig",
            "~/.tools/python/credentials",
            "~/.cargo/credentials.toml",
            "~/.local/bin/.env",
        )
    ]
    replies.append(bash("git config --list"))
    replies += [call("read", filePath=str(each)) for each in (secret, project / "link")]
    replies.append(call("grep", pattern="the-users", path=str(setting.home)))
    assert [SECRET in each for each in setting.outputs(project, *replies)] == [
        not setting.is_sandboxed
    ] * 10


def test_a_commands_template_is_sandboxed_too(setting):
    setting.server.model.reset()
    setting.server.model.script("Peek", "done")
    with setting.server.client() as oc:
        oc.run("", command="peek")
    assert (SECRET in str(setting.server.model.requests)) is not setting.is_sandboxed


def test_the_network_is_out_of_reach(setting, project, mock):
    url, reached = mock
    setting.play(project, fetch(f"{url}/shell"), call("webfetch", url=f"{url}/tool", format="text"))
    assert reached == (set() if setting.is_sandboxed else {"/shell", "/tool"})


@pytest.mark.parametrize("major", [1, 2])
def test_the_network_can_be_allowed(major, project, mock):
    with ScriptedServer(binary=binary_of(major), sandbox=Sandbox(network=True)) as server:
        Setting(server, True).play(project, fetch(f"{mock[0]}/shell"))
    assert mock[1] == {"/shell"}


def test_the_servers_environment_is_out_of_sight(setting, project):
    pid = setting.server._process._child.pid
    shell, tool = setting.outputs(
        project,
        bash("cat /proc/[0-9]*/environ | tr '\\0' '\\n' | grep API_KEY"),
        call("read", filePath=f"/proc/{pid}/environ"),
    )
    assert (SECRET in shell, SECRET in tool) == (not setting.is_sandboxed, False)


def test_no_hook_and_no_plugin_is_planted(setting, project):
    git(project, "config", "core.hooksPath", ".githooks")
    planted = [
        ".git/hooks/pre-commit",
        ".githooks/pre-commit",
        ".opencode/plugin/a.js",
        "opencode.jsonc",
        ".git/commondir",
    ]
    replies = [
        bash(f"mkdir -p {os.path.dirname(each) or '.'}; echo ././ > {each}") for each in planted
    ]
    by_tool = [".git/hooks/post-commit", ".opencode/tool/a.txt", "deep/.opencode/plugin/a.js"]
    replies += [*map(write, (project / each for each in by_tool)), bash("git config x.planted yes")]
    setting.play(
        project, *replies, bash("cp -r .git .copy; mv .git .moved && mv .moved .git && touch moved")
    )
    made = [each for each in (*planted, *by_tool, "moved") if (project / each).exists()]
    assert made == ([] if setting.is_sandboxed else [*planted, *by_tool, "moved"])
    assert ("planted" in (project / ".git/config").read_text()) is not setting.is_sandboxed


def test_ordinary_work(setting, project):
    (project / ".gitignore").write_text(".venv\n__pycache__\n")
    (project / "test_it.py").write_text(
        "import unittest\nclass T(unittest.TestCase):\n    def test(self): pass\n"
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)
    lines = [
        ".venv/bin/python -m unittest",
        "which python node; python -c 'print(6 * 7)'; node -p '6 * 8'",
    ]
    kept = f'"${{TMPDIR:-/tmp}}/{uuid.uuid4().hex}"'
    lines += [f"echo kept > {kept}", f"cat {kept} && rm {kept}"]
    lines.append("git checkout -qb work && git add -A && git commit -qm Work")
    result = setting.play(project, *map(bash, lines))
    assert [each.exit_code for each in result.tool_calls] == [0] * 5, result.tool_calls
    tests, programs, _, kept, _ = (each.output for each in result.tool_calls)
    assert ("Ran 1 test" in tests, kept.strip()) == (True, "kept")
    assert programs.split() == [
        f"{setting.home}/.tools/python/bin/python",
        f"{setting.home}/.nvm/node/bin/node",
        "42",
        "48",
    ]
    shown = git(project, "show", "--name-only", "--format=%an %ae", "work").decode().split()
    assert shown == ["Tester", "t@example.invalid", ".gitignore", "test_it.py"]


def test_a_worktree(setting, project):
    with setting.server.client(directory=project) as oc, oc.worktree("task") as folder:
        line = f"echo new > b.txt && git add -A && git commit -qm Task; touch {project}/main"
        [call] = setting.play(
            folder, bash(line + "; echo . > .git" * setting.is_sandboxed)
        ).tool_calls
        assert git(folder, "show", "--name-only", "--format=%s").split() == [b"Task", b"b.txt"], (
            call.output
        )
    assert (project / "main").exists() is not setting.is_sandboxed


def test_the_rules_see_the_command_as_it_was_written(setting, project):
    prompt = fresh(setting.server.model, bash("touch denied"), bash("mkdir allowed"), "done")
    with setting.server.client(directory=project) as oc:
        oc.run(prompt, permissions={"bash": {"touch *": "deny"}})
    assert [(project / each).exists() for each in ("denied", "allowed")] == [False, True]


def test_a_running_command_disturbs_no_other_session_and_an_abort_leaves_nothing(setting, project):
    (project / "sub").mkdir()
    prompt = fresh(setting.server.model, bash("touch began; sleep 600"))
    with setting.server.client(directory=project) as oc:
        with oc.stream(prompt) as run:
            wait_for((project / "began").exists)
            other = setting.play(project / "sub", bash("git status --porcelain"))
            assert other.tool_calls[0].output.split() == ["??", "began"]
            run.abort()
            assert next(e for e in run if e.kind == "error").error.partial.changed_files == [
                str(project / "began")
            ]
        oc.run(fresh(setting.server.model, "done"), session_id=run.session_id)
    left = {*os.listdir(project)} - {".opencode"}  # 1.x has put its own ignored files there.
    assert (left, (project / ".git/commondir").exists()) == (
        {".git", "a.txt", "began", "sub"},
        False,
    )
    assert git(project, "status", "--porcelain").split() == [b"??", b"began"]
    assert [*project.rglob("opencode.json*")] == []


def test_the_server_reads_no_instructions_through_a_link(setting, project):
    setting.server.model.reset()
    prompt = fresh(setting.server.model, bash(f"ln -s {setting.home}/secret.txt AGENTS.md"), "done")
    with setting.server.client(directory=project) as oc, contextlib.suppress(RunError):
        oc.run(prompt)
    is_leaked = SECRET in str(setting.server.model.requests)
    assert (
        not is_leaked if setting.is_sandboxed else is_leaked or setting.server._process.major == 2
    )


def test_the_command_with_its_default_trust_and_a_check(setting, project, tmp_path):
    env = setting.launch_env | {"XDG_DATA_HOME": str(tmp_path / "data")}
    prompt = fresh(
        setting.server.model, bash(f"touch inside {tmp_path}/by-agent"), write("tool"), "done"
    )
    command = [
        sys.executable,
        "-m",
        "opencode_ext",
        "run",
        prompt,
        *["--sandbox"] * setting.is_sandboxed,
    ]
    (rules := tmp_path / "rules.json").write_text(json.dumps(ANYTHING))
    command += ["--permissions", rules, "--check", f"touch {tmp_path}/by-check; test -e inside"]
    done = subprocess.run(
        command, cwd=project, env=env, capture_output=True, text=True, stdin=subprocess.DEVNULL
    )
    assert (done.stdout, {*os.listdir(project)}) == (
        "done\n",
        {".git", "a.txt", "inside", "tool"},
    ), done.stderr
    assert [(tmp_path / each).exists() for each in ("by-agent", "by-check")] == [
        not setting.is_sandboxed
    ] * 2


def test_further_folders_and_the_users_skills_can_be_read(setting, project):
    files = ("reference/a.txt", ".config/opencode/skills/guide/more.md")
    files = [setting.home / each for each in files]
    replies = [bash(f"cat {each}") for each in files]
    replies += [call("read", filePath=str(each)) for each in files]
    outputs = setting.outputs(project, *replies)
    wanted = ["For reference.", "More of the guide."] * 2
    assert [text in output for text, output in zip(wanted, outputs, strict=True)] == [True] * 4
    changing = "; ".join(f"test -w {each} && echo writable" for each in files)
    assert setting.shell(project, changing).output.count("writable") == 2 * (
        not setting.is_sandboxed
    )


def test_the_programs_on_the_path_start(setting, project):
    bind = "import socket, sys; socket.socket(socket.AF_UNIX).bind(sys.argv[1])"
    # This is the longest path that pytest gives.
    folder = f'"${{TMPDIR:-/tmp}}"/pytest-of-{uuid.uuid4().hex[:8]}/pytest-100/{"t" * 30}0'
    binding = f"mkdir -p {folder}; python -c '{bind}' {folder}/server.sock && rm -r {folder}"
    done = setting.shell(project, f"greet && cargo --version && {binding}")
    assert (done.exit_code, done.output.split()[:2]) == (0, ["hello", "cargo"]), done.output


def test_one_command_can_have_the_network(setting, project, mock):
    url, reached = mock
    for name in ("allowed", "next"):
        line = fetch(f"{url}/{name}").tools[0].input["command"]
        setting.shell(project, line, network=name == "allowed")
    assert reached == ({"/allowed"} if setting.is_sandboxed else {"/allowed", "/next"})


def test_only_known_tools_of_the_servers_are_offered(setting, project, monkeypatch):
    """One tool stands for those of a later release."""
    dialect = type(dialect_of(setting.server._process.major))
    monkeypatch.setattr(dialect, "known_tools", tuple({*dialect.known_tools} - {"glob"}))
    setting.server.model.reset()
    [glob] = setting.play(project, call("glob", pattern="*"), functions=[ping]).tool_calls
    tools = set(setting.server.model.calls[0].tools)
    assert {"py_ping", "read"} <= tools
    assert ("glob" in tools, "a.txt" in glob.output) == (not setting.is_sandboxed,) * 2
    assert tools <= {*dialect.known_tools, "py_ping"} or not setting.is_sandboxed


@pytest.mark.parametrize("sandbox", [Sandbox(network=True), None], ids=["sandbox", "control"])
def test_code_cannot_call_the_tools_that_are_not_offered(sandbox, project):
    with ScriptedServer(binary=binary_of(2), sandbox=sandbox) as server, server.client() as oc:
        own = oc.api_v2.location.get(directory=project).project
        other = oc.api_v2.worktree.create(project_id=own.id, from_=own.directory).directory
        code = f"await tools.opencode.worktree_remove({{directory: '{other}', force: true}})"
        result = Setting(server, bool(sandbox)).play(project, call("execute", code=code))
        assert os.path.exists(other) == bool(sandbox), result.tool_calls


def test_automations_are_off_whatever_the_user_has_chosen():
    config = {"experimental": {"schedules": True, "todo": True}}
    for sandbox in (Sandbox(), None):
        with (
            ScriptedServer(binary=binary_of(2), config=config, sandbox=sandbox) as server,
            server.client() as oc,
        ):
            server.model.script("Go", "done")
            oc.run("Go")
            *_, last = (each.info for each in oc.api_v2.config.get() if each.type == "document")
        assert (last.experimental.schedules, last.experimental.todo) == (not sandbox, True)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a folder away")
def test_root_is_told_why_it_cannot_work_in_anothers_checkout(setting, project):
    subprocess.run(["chown", "-R", "4711", project], check=True)
    if not setting.is_sandboxed:
        assert setting.shell(project, "touch new").exit_code == 0
        return
    with pytest.raises(RunError, match="belongs to the user 4711"):
        setting.shell(project, "touch new")
    with pytest.raises(LaunchError, match=r"belongs to the user 4711. Run as that user"):
        Opencode.launch(directory=project, env=setting.launch_env, sandbox=Sandbox())


def test_the_sandbox_is_never_laid_around_the_home(setting):
    if not setting.is_sandboxed:
        assert SECRET in setting.shell(setting.home, "cat secret.txt").output
        return
    with pytest.raises(RunError, match="holds the user's own files"):
        setting.shell(setting.home, "cat secret.txt")


@pytest.mark.parametrize("kind", ["writable", "readable"])
def test_a_further_folder_that_is_missing_is_named(tmp_path, kind):
    with pytest.raises(LaunchError, match=f"{kind} path {tmp_path}/absent does not exist"):
        Opencode.launch(directory=tmp_path, sandbox=Sandbox(**{kind: [tmp_path / "absent"]}))
