"""The generator, on the pinned spec and on specs that a later release might bring."""

import copy
import importlib
import json
import os
import shutil
import subprocess

import attrs
import httpx
import pytest

from generator import engine
from generator.__main__ import HASHES, PLATFORMS, main
from generator.build import PACKAGE, _tidy, build, describe
from generator.inputs import GeneratorError, Inputs
from generator.naming import identifier, singular
from generator.overrides import apply_overrides
from tests.api.wire import Wire
from tests.support import ROOT
from tests.support.registry import Registry
from tests.support.spec import DOCUMENT, INPUTS

STRING = {"type": "string"}


def thing(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def operation(id, reply, **more):
    return {
        "operationId": id,
        "responses": {
            "200": {"description": "", "content": {"application/json": {"schema": reply}}}
        },
        **more,
    }


def query(name, **more):
    return {"name": name, "in": "query", "schema": STRING, **more}


def git(root, *arguments):
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    return subprocess.run(
        ["git", *identity, *arguments], cwd=root, check=True, capture_output=True
    ).stdout


@pytest.fixture
def checkout(tmp_path):
    for name in ("spec", "generated", "docs", "opencode_ext"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for command in (["init"], ["add", "."], ["commit", "-m", "release"]):
        git(tmp_path, *command)
    return tmp_path


@pytest.mark.slow
@pytest.mark.long
def test_regen_rebuilds_the_same_bytes_and_check_notices_an_edit(checkout, capsys):
    shutil.rmtree(checkout / PACKAGE)
    main(["regen"], checkout)
    assert (git(checkout, "status", "--porcelain"), capsys.readouterr().out) == (
        b"",
        "no change to the API\n",
    )
    main(["check"], checkout)
    assert capsys.readouterr().out == "generated/ is fresh\n"
    (checkout / PACKAGE / "models.py").write_text("")
    (checkout / PACKAGE / "stray.py").write_text("")
    with pytest.raises(SystemExit, match=r"out of date: \S+models\.py, \S+stray\.py"):
        main(["check"], checkout)
    main(["regen"], checkout)
    assert git(checkout, "status", "--porcelain") == b""


@pytest.mark.long
def test_fetch_takes_the_spec_of_the_server(checkout, sync_oc):
    (checkout / "spec/VERSION").unlink()
    (checkout / "spec/openapi.json").unlink()
    main(["fetch"], checkout)
    assert (checkout / "spec/VERSION").read_text() == f"{sync_oc.health()}\n"
    assert "/session" in json.loads((checkout / "spec/openapi.json").read_bytes())["paths"]


def test_hashes_are_added_and_a_known_one_is_never_replaced(tmp_path, monkeypatch, capsys):
    (file := tmp_path / HASHES).parent.mkdir(parents=True)
    file.write_text(json.dumps({"opencode-linux-x64@1.0.1": "known"}))
    for name in [each for each in os.environ if each.lower().startswith("npm_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    with Registry(b"") as registry:
        monkeypatch.setenv("npm_config_registry", registry.url)
        for version in ("1.0.1", "1.99.0"):
            main(["hashes", version], tmp_path)
    listed = {f"opencode-{each}@1.0.1": registry.integrity for each in PLATFORMS}
    assert json.loads(file.read_text()) == listed | {"opencode-linux-x64@1.0.1": "known"}
    assert "the registry has no opencode-linux-x64@1.99.0" in capsys.readouterr().out


@pytest.fixture(scope="module")
def next_release():
    document = copy.deepcopy(INPUTS.document)
    schemas, paths = document["components"]["schemas"], document["paths"]
    schemas["AssistantMessageTime"] = thing(zone=STRING)  # The name of an older, inline type.
    schemas["EventMoonRose"] = thing(
        id=STRING,
        type={"const": "moon.rose", **STRING},
        properties=thing(at=ref("AssistantMessageTime")),
    )
    schemas["Event"]["anyOf"] = [
        ref("EventMoonRose"),
        *(e for e in schemas["Event"]["anyOf"] if e != ref("EventLspUpdated")),
    ]
    schemas["Todo"]["properties"] |= {
        "priority": {"type": "integer"},
        "class": {"type": ["string", "null"]},
        "2fa": {"allOf": [STRING, {"minLength": 1}]},
        "next": ref("Todo"),
    }
    capabilities = schemas["Model"]["properties"]["capabilities"]
    capabilities["required"].remove("toolcall")
    del capabilities["properties"]["toolcall"], schemas["Pty"]["properties"]["exitCode"]
    schemas["GlobalSession"]["properties"]["share"]["properties"]["secret"] = STRING
    schemas["Pty"]["properties"]["colour"] = STRING
    schemas["Pty"]["properties"]["title"]["deprecated"] = True
    schemas["Pty"]["required"].append("colour")
    schemas["Session"]["required"].append("agent")
    schemas["Event"]["discriminator"] = {"propertyName": "type"}
    paths["/session/{sessionID}/todo"]["get"]["deprecated"] = True
    schemas["GlobalEvent"]["required"].remove("directory")
    del paths["/pty/{ptyID}/connect"], paths["/skill"], paths["/tui/control/next"]
    body = {"content": {"application/json": {"schema": thing(timeout={"type": "integer"})}}}
    reply = thing(entries={"type": "array", "items": {"oneOf": [thing(a=STRING), thing(b=STRING)]}})
    paths["/moon"] = {
        "post": operation(
            "moon.import",
            reply,
            requestBody=body,
            parameters=[
                {
                    "name": "phases",
                    "in": "query",
                    "explode": False,
                    "schema": {"type": "array", "items": STRING},
                },
                {
                    "name": "near",
                    "in": "query",
                    "style": "deepObject",
                    "explode": True,
                    "schema": thing(x=STRING),
                },
            ],
            description='Ends a docstring: """ \\',
        )
    }
    table = {**INPUTS.table, "aliases": {"Task": "Todo", "Lost": "Gone"}}
    return build(attrs.evolve(INPUTS, document=document, table=table))


def test_the_report_says_what_changed_for_users(next_release):
    assert {
        "added operation moon.import_",
        "removed operation app.skills",
        "added event moon.rose",
        "removed event lsp.updated",
        "added model MoonImportResultEntryA",
        "added model AssistantMessageTimeInfo",
        "removed model Skill",
        "added field Todo.class_",
        "added required field Pty.colour",
        "now required: field Session.agent",
        "deprecated operation session.todo",
        "deprecated field Pty.title",
        "removed field Pty.exit_code",
        "retyped field Todo.priority: str -> int",
        "added alias Task",
    } <= set(next_release.changes)
    assert not [line for line in next_release.changes if "AssistantMessageTime." in line]


def test_what_no_longer_applies_is_named(next_release):
    assert [notice.split("'")[1] for notice in next_release.notices] == [
        "global-directory", "capabilities", "pty-websocket",
        "SessionShare", "TuiControlRequest", "Skill", "ForbiddenBody", "tui.control.next",
        "Lost", "ticket",
    ]  # fmt: skip


def test_the_client_of_another_spec_works(next_release, tmp_path, monkeypatch):
    for name, text in next_release.files.items():
        if name.startswith(PACKAGE):
            path = tmp_path / name.replace(PACKAGE, "next_api")
            path.parent.mkdir(exist_ok=True, parents=True)
            path.write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    package = importlib.import_module("next_api")
    todo = {"content": "a", "status": "b", "priority": 1, "class": "c", "2fa": "d"}
    decoded = package.models.Task.from_dict({**todo, "next": todo}).next
    assert (decoded.class_, decoded.n2fa) == ("c", "d")
    with package.Client() as api, pytest.raises(TypeError, match="body_timeout must be int"):
        api.moon.import_(body_timeout="soon")
    assert "deprecated" in package.SessionResource.todo.__deprecated__
    wire = Wire(httpx.Response(204))
    api = wire.client(package.Client).with_raw_response
    api.moon.import_(body_timeout=1, phases=["new", "full"], near={"x": "y"})
    assert wire.requests[0].url.query == b"phases=new,full&near%5Bx%5D=y"


def small(reply, schemas=(), **more):
    components = {
        "Event": {"anyOf": [thing(type={"enum": [kind], **STRING}) for kind in "ab"]},
        **dict(schemas),
    }
    paths = {
        "/e": {"get": operation("e", ref("Event"))},
        "/x": {"get": operation("x", reply, **more)},
    }
    document = {
        "info": INPUTS.document["info"],
        "paths": paths,
        "components": {"schemas": components},
    }
    return attrs.evolve(INPUTS, document=document, overrides=[], surface={})


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        (small(ref("Absent")), "refers to Absent"),
        (small({"allOf": [thing(a=STRING), thing(b=STRING)]}), "allOf over several objects"),
        (small(thing(userID=STRING, user_id=STRING)), "two fields of XResult have the same name"),
        (small({"anyOf": [thing(a=STRING), thing(a={"type": "integer"})]}), "both known as"),
        (
            small(
                STRING,
                parameters=[{"name": "id", "in": "path", "required": True, "schema": STRING}],
            ),
            "Incorrect path templating",
        ),
        (small({**STRING, "nullable": True}), "x, reply 200 has the keyword 'nullable'"),
        (small(thing(a={"if": {}})), r"x, reply 200\.a has the keyword 'if'"),
        (small(STRING, security=[{"key": []}]), "x has the keyword 'security'"),
        (small({"anyOf": [STRING], "properties": {}}), "combines anyOf and properties"),
        (small(ref("A"), {"A": ref("A")}), "A stands only for itself"),
        (
            small(
                ref("Json"), {"Json": {"anyOf": [STRING, {"type": "array", "items": ref("Json")}]}}
            ),
            "the alias Json contains itself",
        ),
        (
            small(
                STRING,
                requestBody={"content": {"multipart/form-data": {"schema": thing(a=STRING)}}},
            ),
            "x takes a body of multipart/form-data",
        ),
        *(
            (small(STRING, parameters=[{"name": "p", "in": place, "schema": STRING, **more}]), said)
            for place, more, said in [
                (
                    "query",
                    {"style": "pipeDelimited"},
                    "x has the query parameter p in the style pipe",
                ),
                ("query", {"style": "deepObject", "explode": True}, "deepObject"),
                ("cookie", {}, "the cookie parameter"),
            ]
        ),
        (small({"type": "nonsense"}), "Failed to parse"),
        (small(thing(a=True)), r"x, reply 200\.a is not an object"),
        (small({**thing(a=STRING), "required": ["b"]}), "requires 'b', and does not describe it"),
        (small(thing(**{"%": STRING})), "a field of XResult has no name in Python"),
        (
            small(STRING, parameters=[query("a", **{"in": "header"})], **{"x-websocket": True}),
            "x is a WebSocket",
        ),
        (small(STRING, operationId="x.%"), "x.% needs the name"),
        (small(STRING, parameters=[query("%")]), "x has no name for its query argument '%'"),
        (
            attrs.evolve(INPUTS, document={**INPUTS.document, "paths": {"/x": {"get": {}}}}),
            "get /x is not an operation that can be generated",
        ),
        (
            attrs.evolve(INPUTS, overrides=[{"name": "typo", "pointer": "/info", "sett": {}}]),
            "'typo' needs set",
        ),
    ],
)
def test_nothing_is_dropped_in_silence(inputs, said):
    with pytest.raises(GeneratorError, match=said):
        build(inputs)


@pytest.mark.parametrize(
    ("added", "said"),
    [
        (operation("x", ref("Absent")), "refers to Absent"),
        (operation("v2.x", STRING), "v2.x would be taken for a preview"),
        (
            operation("x", STRING, parameters=[query("location[directory]", explode=False)]),
            r"x has the query parameter location\[directory\]",
        ),
    ],
)
def test_what_breaks_the_conventions_of_2x_is_refused(added, said):
    inputs = Inputs.read(ROOT / "spec/v2")
    paths = {**inputs.document["paths"], "/api/x": {"get": added}}
    with pytest.raises(GeneratorError, match=said):
        build(attrs.evolve(inputs, document={**inputs.document, "paths": paths}))


def test_a_template_that_gives_invalid_python_is_named_with_the_line():
    with pytest.raises(GeneratorError, match=r"the template for a\.py .* a\.py:2:"):
        _tidy("a = 1\nb = = 2\n", "a.py")


def test_a_deprecated_parameter_says_so():
    api = describe(small(STRING, parameters=[query("old", deprecated=True)]))
    assert "old: Deprecated." in api.render("_client.py")


@pytest.mark.parametrize("lost", ["schemas", "operation"])
def test_what_the_engine_drops_without_a_warning_is_noticed(monkeypatch, lost):
    parse = engine.parse

    def lossy(document):
        parsed, environment = parse(document)
        (parsed.models if lost == "schemas" else parsed.endpoint_collections_by_tag).clear()
        return parsed, environment

    monkeypatch.setattr(engine, "parse", lossy)
    with pytest.raises(GeneratorError, match=f"the engine dropped the(se)? {lost}"):
        build(small(STRING))


def test_overrides_leave_the_spec_alone_and_notice_a_fixed_one():
    assert INPUTS.document == json.loads((ROOT / "spec/openapi.json").read_bytes()) != DOCUMENT
    notices = apply_overrides(DOCUMENT, INPUTS.overrides)[1]
    fixed = {"heartbeat", "global-payload", "global-directory", "agent-nulls", "error-shapes"}
    assert fixed <= {notice.split("'")[1] for notice in notices}


def test_words():
    assert [identifier(key) for key in ("sessionID", "toolIDs", "$schema", "_tag", "list")] == [
        "session_id",
        "tool_ids",
        "schema",
        "tag",
        "list_",
    ]
    assert [singular(word) for word in ("Policies", "Matches", "Hunks", "Status")] == [
        "Policy",
        "Match",
        "Hunk",
        "StatusEntry",
    ]


@pytest.mark.slow
@pytest.mark.long
def test_api_check(checkout, capsys):
    def edit(path, old, new):
        text = (checkout / path).read_text(encoding="utf-8")
        assert old in text
        (checkout / path).write_text(text.replace(old, new), encoding="utf-8")

    models = f"{PACKAGE}/models.py"
    edit(models, "class Skill(Record)", "class AgentSkill(Record)")
    edit(models, "\ndef parse_event(", "\nSkill: TypeAlias = AgentSkill\ndef parse_event(")
    edit(models, 'Literal["allow", "deny", "ask"]', 'Literal["allow", "deny", "ask", "defer"]')
    edit(f"{PACKAGE}/v2/_client.py", "ExperimentalFsResource", "PromotedFsResource")
    edit(f"{PACKAGE}/v2/__init__.py", "ExperimentalFsResource", "PromotedFsResource")
    main(["api-check", "HEAD"], checkout)
    assert "no public name" in capsys.readouterr().out

    edit(models, "    slug: str\n", "    slug: int\n    colour: str\n")
    edit(f"{PACKAGE}/_client.py", "def fork(", "def split(")
    edit(f"{PACKAGE}/_client.py", "no_reply: bool", "silent: bool")
    edit("opencode_ext/_prompt/options.py", "    max_steps: int | None\n", "")
    edit("opencode_ext/_client/async_client.py", "roots: bool = False", "top: bool = False")
    edit("opencode_ext/__init__.py", '    "replay",\n', "")
    edit("opencode_ext/_results.py", "    steps: int = 0\n", "")
    edit(f"{PACKAGE}/v2/_client.py", "def interrupt(", "def halt(")
    edit(f"{PACKAGE}/v2/_client.py", "subpath: str", "below: str")
    edit(f"{PACKAGE}/v2/_client.py", "archived: bool | None =", "archived: str | None =")
    edit(f"{PACKAGE}/v2/_client.py", "-> Page[models.SessionInfo]", "-> Page[models.ShellInfo]")
    edit(f"{PACKAGE}/v2/models.py", "    pid: int\n", "")
    edit(f"{PACKAGE}/v2/models.py", "    hostname: str", "    hostname: int")
    edit(f"{PACKAGE}/_runtime/errors.py", "Error(APIConnectionError)", "Error(OpencodeError)")
    with pytest.raises(SystemExit) as caught:
        main(["api-check", "HEAD"], checkout)
    for sign in (
        "APITimeoutError: Base class was removed",
        "Session.slug",
        "Session.colour",
        "SessionResource.fork",
        "(no_reply)",
        "max_steps",
        "(roots)",
        "replay",
        "RunResult.steps",
        "SessionResource.interrupt",
        "(subpath)",
        "SessionResource.list: Type was changed (archived)",
        "SessionResource.list: Type was changed (the reply)",
        "v2.models.ServerInfo.pid",
        "v2.models.ServerInfo.hostname",
    ):
        assert sign in str(caught.value)
    with pytest.raises(SystemExit, match="git knows no commit 'nope'"):
        main(["api-check", "nope"], checkout)
