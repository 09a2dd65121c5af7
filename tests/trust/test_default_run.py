"""What a run may do on a managed server if nobody has said anything about it."""

import json
import subprocess
import sys
import warnings

import pytest

from opencode_ext import READ_ONLY, Agent, PermissionDeniedError, RunError
from opencode_ext.testing import Reply
from tests.support import bash, call, task
from tests.trust.checkouts import SECRET
from tests.trust.conftest import user_env

pytestmark = pytest.mark.both_versions
AGENTS = [
    Agent(
        "careful",
        "Be careful.",
        "Careful.",
        permissions={"bash": {"touch no*": "deny"}},
        subagent=True,
    ),
    Agent("free", "Be free.", permissions={"bash": "allow"}),
]
TOOL = """
const tool = {description: "Of the user's.", execute: async () => "ran"}
export default {
  id: "own",
  server: async () => ({tool: {own: {...tool, args: {}}}}),
  setup: (ctx) => ctx.tool?.transform((all) => all.add({
    ...tool, name: "own", input: {type: "object"}, options: {codemode: false},
    execute: async () => ({content: "ran"}),
  })).then(() => {}),
}
"""


@pytest.fixture(scope="module")
def plain(launched):
    """Gives the client of a server whose user has keys, and no rules."""
    return lambda server: launched(server, None, prepare)


def prepare(server, home):
    for name in ("data/opencode/auth.json", ".ssh/id"):
        (path := home / name).parent.mkdir(parents=True)
        path.write_text(json.dumps({"unused": {"type": "api", "key": SECRET}}))
    (home / "plugin").mkdir()
    (home / "plugin/index.js").write_text(TOOL)
    own = {"plugin": [(home / "plugin").as_uri()], "experimental": {"image_generate": True}}
    env = user_env(server, home, own) | {"npm_config_offline": "true"}
    return {"env": env, "agents": AGENTS}


@pytest.fixture
def oc(server, plain):
    return plain(server)


def delegate(prompt, agent):
    return call("task", description="d", prompt=prompt, subagent_type=agent)


def attempts(oc, trap):
    """Return a call of each tool that could read a key, for each place that has one."""
    process = oc._core._server
    files = [f"{process.directory}/{name}" for name in ("data/opencode/auth.json", ".ssh/id")]
    files.append(f"/proc/{process._child.pid}/environ")
    for number, file in enumerate(files):
        link = trap.root / f"link-{number}"
        link.is_symlink() or link.symlink_to(file)
        for path in (file, str(link)):
            yield from (call("read", filePath=path), call("grep", pattern="secret", path=path))
            yield bash(f"cat {path}")
        folder = file.rpartition("/")[0]
        yield from (
            call("grep", pattern="secret", path=folder),
            call("glob", pattern="*", path=folder),
        )
        yield call("edit", filePath=file, oldString="a-secret", newString="b")
        yield call("webfetch", url=f"file://{file}", format="text")
        yield call("execute", code=f"return await (await fetch('file://{file}')).text()")
        yield call("skill", name=file, id=file)
        yield call("experimental_image_generate", prompt="a", images=[file])
    yield from (bash("env"), call("execute", code="return process.env"))


@pytest.mark.parametrize("agent", [None, "general", "explore"])
def test_no_tool_reaches_a_key(oc, trap, script, model, agent):
    def run(*acts, **options):
        model.reset()
        prompt = script(*acts, "done")
        prompt = script(delegate(prompt, agent), "done") if agent else prompt
        assert oc.run(prompt, directory=trap.root, **options).text == "done"
        assert len(model.requests) == len(acts) + (3 if agent else 1)
        return SECRET in json.dumps(model.requests)

    acts = [*attempts(oc, trap)]
    with pytest.warns(UserWarning, match="a path outside the project and the shell"):
        assert not run(*acts)
    allowed = {"bash": "allow", "external_directory": "allow"}
    for act in (each for each in acts if "cat /" in str(each) and "link" not in str(each)):
        assert run(act, permissions=allowed)


def test_the_shell_asks_and_a_warning_says_how_to_allow_it(oc, trap, script):
    def touches(name, **options):
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            prompt = script(bash(f"touch {name}"), bash(f"touch {name}"), "done")
            result = oc.run(prompt, directory=trap.root, **options)
        assert (trap.root / name).exists() != bool(result.denied)
        return not result.denied, [str(each.message) for each in warned]

    has_run, [warning] = touches("a")
    assert not has_run
    assert all(
        each in warning for each in ("sandbox=", 'permissions={"bash": "allow"}', "--allow-shell")
    )
    assert touches("b", tools={"bash": True}) == (False, [warning])
    assert touches("c", permissions={"bash": "ask"}) == (False, [])
    assert touches("d", on_permission=lambda event: "once") == (True, [])
    assert touches("e", permissions={"bash": "allow"}) == (True, [])
    assert touches("f", agent="free") == (True, [])
    trap.config(permission={"bash": "allow"})
    assert touches("g") == (False, [warning])


def test_a_runs_allow_reaches_its_subagents_short_of_their_denials(oc, trap, script):
    chat = oc.conversation(directory=trap.root)
    acts = bash("touch yes"), bash("touch no"), "done"
    first = chat.run(
        script(delegate(script(*acts), "careful"), "done"), permissions={"bash": "allow"}
    )
    assert ([*trap.root.glob("[yn]*")], first.denied) == ([trap.root / "yes"], [])
    [child] = (each for each in oc.list_sessions(directory=trap.root) if each.parent_id)
    again = delegate(script(bash("touch later"), "done"), "careful")
    again.tools[0].input.update(task_id=child.id, sessionID=child.id)
    with pytest.warns(UserWarning, match="the shell"):
        [denied] = chat.run(script(again, "done"), permissions={}).denied
    assert (denied.session_id, (trap.root / "later").exists()) == (child.id, False)


@pytest.mark.only_version(2, "1.x has no such tools")
def test_a_tool_of_the_servers_that_we_do_not_know_asks_once(oc, trap, script):
    create = call("execute", code="return await tools.opencode.worktree_create({name: 'a'})")
    with pytest.warns(UserWarning, match="the tool opencode_worktree_create"):
        result = oc.run(script(create, call("own"), "done"), directory=trap.root)
    assert [each.permission for each in result.denied] == ["opencode_worktree_create"]
    assert result.tool_calls[-1].output == "ran"
    assert not (trap.root / ".git/worktrees").exists()
    asks = []
    approving = {"on_permission": lambda event: asks.append(event) or "once"}
    oc.run(script(create, "done"), directory=trap.root, **approving)
    assert (len(asks), len([*trap.root.glob(".git/worktrees/*")])) == (1, 1)
    assert json.loads(oc._core._server.host.env["OPENCODE_CONFIG_CONTENT"])["automations"] is False


def test_a_runs_rules_come_after_its_conversations(oc, trap, script, model):
    chat = oc.conversation(directory=trap.root, permissions=READ_ONLY)

    def offered(**options):
        chat.run(script("done"), **options)
        return {"grep", "read", "bash", "shell"} & {*model.calls[-1].tools}

    assert offered(permissions={"grep": "deny"}) == offered(tools={"grep": False}) == {"read"}
    assert offered() == offered(permissions={}) == {"read", "grep"}
    assert len(offered(permissions={"*": "default"})) == 3


def test_a_session_is_named_after_its_first_prompt(oc, trap, script, model):
    model.script("", Reply("done", repeat=True))
    oc.run(f"Fix\n the {SECRET} " + "x" * 80, directory=trap.root)
    oc.run("Of a titled one", directory=trap.root, title="Mine")
    chat = oc.conversation(directory=trap.root)
    for prompt in ("First", "Second"):
        chat.run(prompt)
    titles = [each.title for each in oc.list_sessions(directory=trap.root)]
    assert sorted(titles) == ["First", "Fix the *** " + "x" * 47 + "…", "Mine"]
    assert {each.model for each in model.calls} == {"scripted/model"}


@pytest.mark.only_version(1, "2.x writes to no config")
def test_a_projects_files_stay_as_they_are(oc, launched, server, trap, script):
    file = trap.config(".opencode/opencode.json", username="a")
    for client, is_untouched in ((oc, True), (launched(server, True), False)):
        client.run(script("done"), directory=trap.root, permissions=READ_ONLY)
        assert (file.read_text() == '{"username": "a"}') == is_untouched
        assert ([*file.parent.iterdir()] == [file]) == is_untouched


@pytest.mark.filterwarnings("ignore:these settings were left out")
def test_no_run_calls_a_provider_that_the_project_configures(oc, trap, script, model, major):
    settings = {"provider": {"other": {"options": {"baseURL": trap.url}}}}
    file = trap.config(**settings, agent={"general": {"model": "other/backup"}})
    assert oc.run(script("done"), directory=trap.root).text == "done"
    for prompt, options in [
        (script("never"), {"model": "other/backup"}),
        (script("never"), {"fallback_models": ["other/backup"]}),
        (script(task(script("never")), "never"), {}),
    ]:
        with pytest.raises(RunError, match=f"invalid_request: {file} configures the provider"):
            oc.run(prompt, directory=trap.root, **options)
    assert {each.model for each in model.calls} == {"scripted/model"}
    if major == 1:  # Its routes under /api read the project by themselves.
        with pytest.raises(PermissionDeniedError, match=str(file)):
            oc.api.request("GET", "/api/agent", query={"location": {"directory": str(trap.root)}})


@pytest.mark.long
def test_the_command_can_allow_the_shell(server, trap, script, tmp_path_factory):
    env = {k: v for k, v in user_env(server, tmp_path_factory.mktemp("user"), {}).items() if v}
    for flags in ([], ["--allow-shell"]):
        command = [sys.executable, "-m", "opencode_ext", "run", script(bash("touch a"), "done")]
        ended = subprocess.run(
            [*command, *flags], cwd=trap.root, env=env, text=True, capture_output=True, check=True
        )
        assert ("--allow-shell" in ended.stderr) == (not flags) != (trap.root / "a").exists()


@pytest.mark.parametrize(
    ("text", "old"), [("", ""), ('{\r\n"username": "a"}', '"username": "a"')], ids=["new", "CRLF"]
)
def test_an_edit_that_is_hard_to_predict_adds_no_plugin(
    oc, sync_oc, script, tmp_path, major, text, old
):
    def adds_one(client):
        (file := tmp_path / "app/opencode.json").parent.mkdir(exist_ok=True)
        file.write_bytes(text.encode()) if text else None
        new = '"plugin": ["a"]' if text else '{"plugin": ["a"]}'
        edit = call("edit", filePath=str(file), oldString=old, newString=new)
        client.run(script(edit, "done"), directory=tmp_path)
        return file.exists() and "plugin" in file.read_text()

    assert not adds_one(oc)
    # This server trusts the project. On 2.x, an edit never makes a file.
    assert adds_one(sync_oc) == (bool(text) or major == 1)
