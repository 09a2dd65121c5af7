"""Every 2.x operation on the real server: its reply fits the spec, decodes and round-trips."""

import asyncio
import sys

import aiohttp
import pytest

from opencode_api import NotFoundError
from opencode_api.v2 import models
from opencode_ext.testing import Reply, ScriptedServer
from tests.api.tour import MCP_SERVER, Tour
from tests.support import binary_of, call, git, wait_for
from tests.support.spec import second_document

NOT_EXERCISED = {
    "debug.heapDump": "writes hundreds of megabytes",
    "websearch.query": "needs the internet",
    "plugin.check": "needs the internet",
    "plugin.update": "needs the internet",
    "plugin.gui": "needs a plugin that has a user interface",
    "rpc.call": "needs a plugin that offers calls",
    "experimental.integration.wellknown.add": "needs an organisation's sign-in server",
    "experimental.generate.image": "needs an image model",
    "experimental.generate.decisions": "needs a decision model",
    "experimental.voice.session": "needs a voice model",
    **dict.fromkeys(
        [
            "integration.connect.external",
            *(f"integration.command.{name}" for name in ("connect", "status", "cancel")),
            *(f"integration.oauth.{name}" for name in ("connect", "status", "complete", "cancel")),
        ],
        "needs an account with a provider",
    ),
}
MODEL = models.ModelRef(provider_id="scripted", id="model")


class SecondVersion(Tour):
    def __init__(self, server, api):
        super().__init__(server, second_document())
        self.api, self.extra = api, api.experimental

    def ran(self, *replies):
        """A session with one turn, and that turn's prompt."""
        id = self.api.session.create(title="tour").id
        prompt = self.api.session.prompt(id, text=self.script(f"go {id}", *replies))
        self.extra.session.wait(id)
        return id, prompt.id

    def visit_catalogue(self):
        api, extra = self.api, self.extra
        api.location.reload()
        self.ran("loaded")
        for read in (
            api.server.info, api.location.get, api.config.get, api.config.shells, api.agent.list,
            api.command.list, api.skill.list, api.provider.list, api.model.list, api.model.default,
            api.plugin.list, api.reference.list, api.websearch.providers, api.debug.location.list,
            extra.usage.limits, extra.voice.models_, extra.migration.v1.status, extra.session.stats,
        ):  # fmt: skip
            read()
        assert (api.agent.get("build").id, api.provider.get("scripted").id) == ("build", "scripted")
        assert api.server.connect(api.server.pair().code)

    def visit_credentials(self):
        api = self.api
        name = api.integration.get(api.integration.list()[0].id).id
        made = api.credential.create(integration_id=name, value=models.CredentialKey(key="k"))
        api.credential.update(made.id, label="renamed")
        api.credential.activate(made.id)
        api.integration.connect.key("scripted", key="other")
        for credential in api.credential.list():
            api.credential.remove(credential.id)

    def visit_files(self):
        api, extra = self.api, self.extra
        extra.fs.write(path="a.txt", body=b"changed\n")
        assert api.fs.read("a.txt") == b"changed\n"
        assert "a.txt" in [entry.path for entry in api.fs.list()]
        extra.fs.watch(path="a.txt")
        extra.fs.unwatch(path="a.txt")
        api.fs.find(query="a.txt")
        assert api.vcs.get().branch
        assert [each.file for each in api.vcs.status() + api.vcs.diff(mode="working")] == [
            "a.txt"
        ] * 2
        api.vcs.base()
        api.vcs.branch.list()
        git(self.server.directory, "checkout", "a.txt")
        (plain := self.server.directory.with_name("plain")).mkdir()
        api.vcs.init(directory=plain)
        assert (plain / ".git").exists()

    def visit_sessions(self):
        session, extra = self.api.session, self.extra.session
        with self.api.event.subscribe() as events:
            id, prompt_id = self.ran(call("write", filePath="new.txt", content="x"), "written")
            assert next(events).type == "server.connected"
        with extra.log(id) as log:
            assert next(log)["type"] == "log.synced"
        self.exercised |= {"event.subscribe", "experimental.session.log"}
        assert session.diff(id)[0].file == "new.txt"
        assert session.message.get(id, prompt_id) == session.message.list(id, order="asc")[0]
        session.update(id, title="renamed")
        assert session.get(id) in session.list(search="renamed")
        session.view(id, idle=session.get(id).time.idle)
        session.context(id)
        fork = session.fork(id)
        exported = extra.export(fork.id)
        session.remove(fork.id)
        assert extra.import_(info=exported.info, messages=exported.messages).id == fork.id
        assert session.revert.stage(id, message_id=prompt_id).message_id == prompt_id
        session.revert.clear(id)
        extra.wait(id)
        session.revert.stage(id, message_id=prompt_id)
        session.revert.commit(id)
        assert session.active() == {}

    def visit_session_state(self):
        session, extra = self.api.session, self.extra
        id, _ = self.ran("one")
        self.script("", Reply("fine", repeat=True))
        self.script(f"go {id}", Reply("fine", repeat=True))
        entries = extra.session.instructions.entry
        entries.put(id, "tone", value="Be brief.")
        assert [entry.key for entry in entries.list(id)] == ["tone"]
        entries.remove(id, "tone")
        session.switch_agent(id, agent="build")
        session.switch_model(id, model=MODEL)
        session.environment(id, variables={"A": "b"})
        note = session.synthetic(id, text="a note", resume=False)
        assert [item.id for item in session.inbox.list(id)] == [note.id]
        session.inbox.update(id, note.id, delivery="queue")
        session.inbox.cancel(id, note.id)
        extra.session.skill(id, id=self.api.skill.list()[0].id, resume=False)
        session.shell(id, command="echo hi")
        session.command(id, name="greet", text="you")
        session.compact(id)
        session.background(id)
        extra.session.wait(id)
        assert not session.interrupt(id).interrupted
        assert session.generate(id, prompt="Say it").text == "fine"
        assert extra.generate.text(prompt="Say it", model=MODEL).text == "fine"
        assert extra.generate.text_legacy(prompt="Say it", model=MODEL).text == "fine"

    def visit_asks(self):
        api, session = self.api, self.api.session
        rule = models.PermissionRule(action="shell", resource="*", effect="ask")
        id = session.create(permissions=[rule]).id
        session.permission.create(id, action="shell", resources=["ls"], save=["ls"])
        [ask] = wait_for(api.permission.request.list)
        assert session.permission.list(id) == [session.permission.get(id, ask.id)]
        session.permission.reply(id, ask.id, decision="always")
        [saved] = wait_for(api.permission.saved.list)
        assert api.permission.saved.update(saved.id, resource="pwd").resource == "pwd"
        api.permission.saved.remove(saved.id)
        fields = [models.FormStringField(key="name")]
        one, two = (session.form.create(id, title="t", body_fields=fields) for _ in range(2))
        assert len(api.form.list()) == len(session.form.list(id)) == 2
        session.form.reply(id, one.id, answer={"name": "x"})
        session.form.cancel(id, two.id)
        assert session.form.get(id, one.id).id == one.id

    def visit_schedules(self):
        schedule, id = self.extra.schedule, self.api.session.create().id
        made = schedule.create(
            session_id=id, prompt="later", when=models.ScheduleWhenInputIn(in_="2 hours")
        )
        assert schedule.pause(made.id).id == schedule.resume(made.id).id
        assert schedule.list(session_id=id) == [schedule.get(made.id)]
        schedule.delete(made.id)

    def visit_artifacts(self):
        artifacts = self.extra.artifacts
        assert [provider.id for provider in artifacts.providers()] == ["local"]
        (self.server.directory / "index.html").write_text("<p>one")
        made = artifacts.create(title="t", files={"index.html": "index.html"})
        artifacts.update(made.id, files={"index.html": "index.html"})
        assert [each.id for each in artifacts.list()] == [artifacts.get(made.id).info.id]
        assert artifacts.view(made.id, "index.html")
        artifacts.delete(made.id)
        with pytest.raises(NotFoundError):
            self.extra.media.get("0" * 64)
        self.exercised.add("experimental.media.get")

    def visit_mcp(self):
        mcp = self.extra.mcp
        mcp.add("notes", config=models.McpLocalConfig(command=[sys.executable, "-c", MCP_SERVER]))
        assert [each.name for each in self.api.mcp.list()] == ["notes"]
        assert wait_for(lambda: self.api.mcp.resource.catalog().resources)[0].uri == "note://a"
        mcp.disconnect("notes")
        mcp.connect("notes")
        mcp.remove("notes")
        self.open(mcp.client(name="mine", ticket=mcp.client.token(name="mine").ticket))
        self.exercised.add("experimental.mcp.client")

    def visit_shells(self):
        shell, pty = self.api.shell, self.api.pty
        id = shell.create(command="echo hi; sleep 60").id
        assert [each.id for each in shell.list()] == [shell.get(id).id]
        assert wait_for(lambda: shell.output(id).output) == "hi\n"
        shell.remove(id)
        id = pty.create(command="sh").id
        assert pty.update(id, title="t").title == "t"
        assert pty.list() == [pty.get(id)]
        self.open(pty.connect(id, ticket=pty.connect.token(id).ticket))
        self.exercised.add("pty.connect")
        pty.remove(id)

    def visit_lasting_terminals(self):
        pty, session_id = self.extra.persistent_pty, self.api.session.create().id
        try:
            id = pty.create(session_id, command="sh", args=[], title="t", env={}).id
            assert pty.update(id, title="u").title == "u"
            assert [each.id for each in pty.list(session_id)] == [pty.get(id).id]
            pty.snapshot(id)
            pty.read(session_id)
            self.open(pty.connect(id, ticket=pty.connect_token(id).ticket))
            self.exercised.add("experimental.persistentPty.connect")
            pty.remove(id)
            pty.handoff()
        finally:
            pty.shutdown()

    def visit_projects(self):
        api, id = self.api, self.api.location.get().project.id
        assert api.project.update(id, name="named").name in [
            each.name for each in api.project.list()
        ]
        tree = api.worktree.create(project_id=id, name="side").directory
        api.worktree.refresh(project_id=id)
        assert tree in [each.directory for each in api.worktree.list(project_id=id)]
        session_id = api.session.create().id
        api.session.move(session_id, new_directory=tree)
        wait_for(lambda: api.session.get(session_id).location.directory == tree)
        api.worktree.remove(project_id=id, worktree_directory=tree, force=True)

    def visit_settings(self):
        self.extra.config.update(shell="sh")
        self.api.debug.location.evict()

    def open(self, url):
        async def handshake():
            async with aiohttp.ClientSession() as http, http.ws_connect(url):
                pass

        asyncio.run(handshake())


@pytest.mark.slow
def test_every_operation_is_exercised_or_has_a_reason(opencode_config, monkeypatch, subtests):
    config = {"command": opencode_config["command"]}
    config["experimental"] = {"artifacts": True, "schedules": True}
    with ScriptedServer(config=config, binary=binary_of(2)) as server, server.client() as oc:
        missed = SecondVersion(server, oc.api_v2).take(monkeypatch, subtests)
    assert missed == NOT_EXERCISED.keys()
