"""Every 1.x operation on the real server: its reply fits the spec, decodes and round-trips."""

import sys

import pytest

from opencode_api import models
from opencode_ext import new_message_id
from opencode_ext.testing import Reply, ScriptedServer, ToolCall
from tests.api.tour import MCP_SERVER, Tour
from tests.support import bash, git, question, wait_for
from tests.support.spec import DOCUMENT

NOT_EXERCISED = {
    "global.upgrade": "upgrades the server",
    "find.text": "needs the internet, from which the server fetches ripgrep",
    "tui.control.next": "waits for a request to an attached terminal UI",
    "session.share": "needs the internet",
    "session.unshare": "needs the internet",
    "experimental.console.switchOrg": "needs an account",
    "provider.oauth.authorize": "needs an account with a provider",
    "provider.oauth.callback": "needs an account with a provider",
    "mcp.auth.start": "needs an account with an OAuth server",
    "mcp.auth.callback": "needs an account with an OAuth server",
    "mcp.auth.authenticate": "needs an account with an OAuth server, and opens a browser",
}
MODEL = {"provider_id": "scripted", "model_id": "model"}


class FirstVersion(Tour):
    def __init__(self, server, oc):
        super().__init__(server, DOCUMENT)
        self.oc, self.api = oc, oc.api

    def visit_catalogue(self):
        api = self.api
        for read in (
            api.global_.health, api.global_.config.get, api.config.get, api.config.providers,
            api.provider.list, api.provider.auth, api.app.agents, api.app.skills, api.command.list,
            api.lsp.status, api.formatter.status, api.tool.ids, api.path.get,
            api.experimental.capabilities.get, api.experimental.console.get,
            api.experimental.console.list_orgs,
        ):  # fmt: skip
            read()
        assert api.tool.list(provider="scripted", model="model")
        assert api.app.log(service="tests", level="info", message="hello", extra={"a": 1})
        assert api.auth.set("other", body=models.ApiAuth(key="k"))
        assert api.auth.remove("other")

    def visit_files(self):
        api = self.api
        (self.server.directory / "a.txt").write_text("needle\nchanged\n")
        assert "a.txt" in [node.name for node in api.file.list(path=".")]
        assert api.file.read(path="a.txt").content.startswith("needle")
        api.file.status()
        assert wait_for(lambda: api.find.files(query="a.txt", dirs=False))
        api.find.symbols(query="a")
        assert api.vcs.get().branch
        assert (
            [each.file for each in api.vcs.status()]
            == [each.file for each in api.vcs.diff(mode="git")]
            == ["a.txt"]
        )
        patch = api.vcs.diff.raw()
        git(self.server.directory, "checkout", "a.txt")
        assert api.vcs.apply(patch=patch).applied
        git(self.server.directory, "checkout", "a.txt")

    def visit_sessions(self):
        api, script = self.api.session, self.script
        rule = models.PermissionRule(permission="bash", pattern="echo ask*", action="ask")
        id = api.create(title="tour", permission=[rule], metadata={"a": 1}).id
        write = ToolCall("write", {"filePath": "new.txt", "content": "x"})
        text = script("write it", Reply(tools=[write], thinking="Hm."), "written")
        reply = api.prompt(id, parts=[models.TextPartInput(text=text)])
        prompt_id = reply.info.parent_id
        assert wait_for(lambda: api.diff(id, message_id=prompt_id))[0].file == "new.txt"
        assert api.revert(id, message_id=prompt_id).revert.message_id == prompt_id
        assert api.unrevert(id).revert is None
        assert api.update(id, title="renamed").title == api.get(id).title
        fork = api.fork(id)
        assert len(api.messages(fork.id)) == len(api.messages(id, limit=9)) == 3
        assert api.children(id) == api.todo(id) == []
        assert {id, fork.id} <= {each.id for each in api.list(roots=True)}
        assert self.api.experimental.session.list(limit=1)[0].project
        self.api.experimental.session.background(id)

        part = next(each for each in api.message(id, reply.info.id).parts if each.type == "text")
        part.text = "edited"
        assert self.api.part.update(id, part.message_id, part.id, body=part) == part
        assert self.api.part.delete(id, part.message_id, part.id)
        assert api.delete_message(id, reply.info.id)

        script("", Reply("fine", repeat=True))
        assert api.shell(fork.id, agent="build", command="echo hi").parts[0].state.output == "hi\n"
        assert api.summarize(fork.id, **MODEL)
        assert api.command(api.create().id, command="greet", arguments="you").info.finish == "stop"
        assert api.init(api.create().id, **MODEL, message_id=new_message_id())
        assert api.delete(fork.id)
        self.asks(id)

    def asks(self, id):
        api = self.api
        text = self.script("ask me", bash("echo ask 1"), bash("echo ask 2"), question(), question())
        api.session.prompt_async(id, parts=[models.TextPartInput(text=text)])
        assert api.permission.reply(wait_for(api.permission.list)[0].id, reply="once")
        assert api.session.status()[id].type == "busy"
        assert api.permission.respond(id, wait_for(api.permission.list)[0].id, response="once")
        assert api.question.reply(wait_for(api.question.list)[0].id, answers=[["Red"]])
        assert api.question.reject(wait_for(api.question.list)[0].id)
        assert api.session.abort(id)

    def visit_mcp(self):
        mcp = self.api.mcp
        config = models.McpLocalConfig(command=[sys.executable, "-c", MCP_SERVER])
        assert mcp.add(name="a/b c", config=config)["a/b c"].status == "connected"
        assert [each.uri for each in self.api.experimental.resource.list().values()] == ["note://a"]
        assert mcp.disconnect("a/b c")
        assert mcp.connect("a/b c")
        assert mcp.auth.remove("a/b c").success
        assert list(mcp.status()) == ["a/b c"]

    def visit_terminals(self):
        pty = self.api.pty
        assert pty.shells()
        id = pty.create(command="sh").id
        assert pty.update(id, title="t", size=models.PtySize(rows=9, cols=40)).title == "t"
        assert pty.list() == [pty.get(id)]
        assert pty.connect(id, ticket=pty.connect_token(id).ticket).startswith("ws://")
        self.exercised.add("pty.connect")  # test_pty_websocket opens it.
        assert pty.remove(id)

    def visit_tui(self):
        tui = self.api.tui
        for act in (
            tui.open_help,
            tui.open_sessions,
            tui.open_themes,
            tui.open_models,
            tui.submit_prompt,
            tui.clear_prompt,
        ):
            assert act()
        assert tui.execute_command(command="agent_cycle")
        assert tui.show_toast(message="hi", variant="info")
        assert tui.select_session(session_id=self.api.session.create().id)
        assert tui.control.response(body={"a": 1})
        with self.api.event.subscribe() as events, self.api.global_.event() as everything:
            assert next(events).type == next(everything).payload.type == "server.connected"
            assert tui.append_prompt(text="one")
            properties = models.EventTuiPromptAppendProperties(text="two")
            assert tui.publish(body=models.TuiPromptAppend(properties=properties))
            texts = (event.properties.text for event in events if event.type == "tui.prompt.append")
            assert (next(texts), next(texts)) == ("one", "two")
        self.exercised |= {"event.subscribe", "global.event"}

    def visit_projects(self):
        api = self.api
        project = api.project.current()
        assert api.project.update(project.id, name="named").name in [
            each.name for each in api.project.list()
        ]
        api.project.directories(project.id)
        assert api.experimental.project_copy.generate_name(project.id).name
        plain = self.server.directory.with_name("plain")
        plain.mkdir()
        assert api.project.init_git(directory=plain).vcs == "git"

        with self.oc.events(all_directories=True) as events:
            tree = api.worktree.create(name="side")
            next(event for event in events if event.type == "worktree.ready")
        assert tree.directory in api.worktree.list()
        id = api.session.create().id
        api.experimental.control_plane.move_session(
            session_id=id, destination=models.MoveSessionDestination(directory=tree.directory)
        )
        assert api.session.get(id).directory == tree.directory
        assert api.worktree.reset(worktree_directory=tree.directory)
        assert api.worktree.remove(worktree_directory=tree.directory)

    def visit_workspaces(self):
        api, workspaces = self.api, self.api.experimental.workspace
        assert "worktree" in [adapter.type for adapter in workspaces.adapter.list()]
        workspace = workspaces.create(type="worktree")
        workspaces.sync_list()
        assert workspace.id in [each.id for each in workspaces.list()]
        workspaces.status()
        id = api.session.create().id
        workspaces.warp(id=workspace.id, session_id=id)
        workspaces.warp(id=None, session_id=id)
        assert api.sync.start()
        id = api.session.create().id
        history = [each for each in api.sync.history.list(body={}) if each.aggregate_id == id]
        events = [
            models.SyncReplayEvent(id=e.id, aggregate_id=id, seq=e.seq, type=e.type, data=e.data)
            for e in history
        ]
        assert (
            api.sync.replay(source_directory=str(self.server.directory), events=events).session_id
            == id
        )
        assert api.sync.steal(session_id=id, workspace=workspace.id).session_id == id
        assert workspaces.remove(workspace.id).id == workspace.id

    def visit_settings(self):
        assert self.api.config.update(username="local").username == "local"
        assert self.api.instance.dispose()
        assert self.api.global_.config.update(username="global").username == "global"
        assert self.api.global_.dispose()


@pytest.mark.slow
def test_every_operation_is_exercised_or_has_a_reason(opencode_config, monkeypatch, subtests):
    config, env = {"command": opencode_config["command"]}, {"OPENCODE_EXPERIMENTAL_WORKSPACES": "1"}
    with ScriptedServer(config=config, env=env) as server, server.client() as oc:
        missed = FirstVersion(server, oc).take(monkeypatch, subtests)
    assert missed == NOT_EXERCISED.keys()
