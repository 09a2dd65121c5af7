"""No operation of either spec makes a managed server load a project that has not been judged."""

import contextlib
import re
import secrets

import httpx
import pytest

from generator.normalise import operations_in
from opencode_ext import Opencode, PermissionDeniedError, RunError
from tests.support import behind_the_proxy, call, wait_for
from tests.support.spec import DOCUMENT, second_document
from tests.trust.checkouts import Trap, refused_plugin
from tests.trust.conftest import user_env

pytestmark = pytest.mark.both_versions

# Any field with such a name gets the project, or one of the things that lie in it.
PLACES = re.compile(r"dir|path$|cwd|^from$|root$|folder|worktree$|canonical", re.IGNORECASE)
IDS = {"session": re.compile(r"sessionID|parentID"), "project": re.compile(r"projectID|^project$")}
GENERIC = [
    {"params": {"directory": "{}"}},
    {"params": {"location[directory]": "{}"}},
    {"headers": {"x-opencode-directory": "{}"}},
]


class Walk:
    """For each operation, this has a valid request for every field that can name the project."""

    def __init__(self, document, directory, ids):
        self.document, self.directory, self.ids = document, directory, ids

    def requests(self):
        for path, method, operation in operations_in(self.document):
            whole = self.whole_request(operation)
            for place in self.places(whole):
                yield operation["operationId"], self.request(method, path, whole, place)
            for way in GENERIC:
                request = self.request(method, path, whole, ())
                for part, fields in way.items():
                    request[part] |= dict.fromkeys(fields, self.directory)
                yield operation["operationId"], request

    def whole_request(self, operation):
        parts = {name: {"properties": {}, "required": []} for name in ("path", "query", "header")}
        for each in operation.get("parameters", ()):
            parts[each["in"]]["properties"][each["name"]] = each["schema"]
            parts[each["in"]]["required"] += [each["name"]] * each.get("required", False)
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            parts["body"] = body["schema"]
        return {"properties": parts, "required": [*parts]}

    def request(self, method, path, whole, place):
        given = self.example(whole, place)
        query = {}
        for name, value in given["query"].items():
            nested = isinstance(value, dict)
            query |= {f"{name}[{k}]": v for k, v in value.items()} if nested else {name: value}
        url = re.sub(r"{(\w+)}", lambda found: str(given["path"][found[1]]), path).replace("*", "a")
        headers = {name: str(value) for name, value in given["header"].items()}
        return {
            "method": method,
            "url": url,
            "params": query,
            "headers": headers,
            "json": given.get("body"),
        }

    def variants(self, schema):
        if "$ref" in schema:
            return self.variants(
                self.document["components"]["schemas"][schema["$ref"].split("/")[-1]]
            )
        union = schema.get("anyOf") or schema.get("oneOf")
        return [each for member in union for each in self.variants(member)] if union else [schema]

    def value_for(self, name):
        if PLACES.search(name):
            return self.directory
        return next((self.ids[kind] for kind, names in IDS.items() if names.search(name)), None)

    def places(self, schema, above=()):
        found = []
        for variant in self.variants(schema) if len(above) < 4 else ():
            if variant.get("type") == "string" and self.value_for(above[-1]):
                found.append(above)
            for name, inner in variant.get("properties", {}).items():
                found += self.places(inner, (*above, name))
        return [*dict.fromkeys(found)]

    def example(self, schema, place, name=""):
        """Return the least value that fits, with the field at `place` set."""
        variants = self.variants(schema)
        schema = next(
            (v for v in variants if place and place[0] in v.get("properties", ())), variants[0]
        )
        if "properties" in schema:
            value = {}
            for key in dict.fromkeys([*schema.get("required", ()), *place[:1]]):
                inner = place[1:] if key in place[:1] else ()
                is_the_field = (key,) == place
                value[key] = (
                    self.value_for(key)
                    if is_the_field
                    else self.example(schema["properties"][key], inner, key)
                )
            return value
        if "enum" in schema or "const" in schema:
            return schema.get("enum", [schema.get("const")])[0]
        if schema.get("type") == "string":
            prefix = re.match(r"\^?(\w*)", schema.get("pattern", ""))[1]
            return self.ids["harmless"] if name == "sessionID" else f"{prefix}_a"
        return {"array": [], "boolean": False, "integer": 1, "number": 1}.get(
            schema.get("type"), {}
        )


@contextlib.contextmanager
def with_an_old_session(server, home, traps):
    """Give a new server that knows a session in each project, from before that had a plugin."""
    (harmless := home / "harmless").mkdir()
    env = user_env(server, home) | {"XDG_CONFIG_HOME": str(home / "config")}
    with Opencode.launch(directory=harmless, env=env) as oc:
        ids = [oc.conversation(directory=trap.root).id for trap in traps]
        projects = [oc.list_sessions(directory=trap.root)[0].project_id for trap in traps]
    for trap in traps:
        refused_plugin(trap)
    with Opencode.launch(directory=harmless, env=env) as oc:
        yield oc, [{"session": s, "project": p} for s, p in zip(ids, projects, strict=True)]


def test_no_operation_loads_a_project_unjudged(server, trap, major, tmp_path_factory):
    document = DOCUMENT if major == 1 else second_document()
    with (
        Trap(tmp_path_factory.mktemp("control")) as control,
        with_an_old_session(server, tmp_path_factory.mktemp("user"), [trap, control]) as (oc, ids),
    ):
        process, walked, refused = oc._core._server, set(), 0
        walk = Walk(document, str(trap.root), ids[0] | {"harmless": oc.conversation().id})
        with httpx.Client(base_url=oc.base_url, auth=("opencode", process.password)) as http:
            for name, request in walk.requests():
                with http.stream(**request, timeout=30) as response:
                    refused += response.status_code == 403
                walked.add(name)
                assert not trap.mark.exists(), request
        assert len(walked) == len([*operations_in(document)]) > 100
        assert refused > 2 * len(walked)

        # The server loads in the background. Once the control has sprung, so would the trap have.
        url, password = behind_the_proxy(process)
        route = "/api/session/{}/permission"
        direct = {"auth": ("opencode", password), "timeout": 60}
        httpx.get(url + route.format(ids[1]["session"]), **direct)
        if major == 1:
            wait_for(control.mark.exists)
        else:  # It runs no project's plugin anyway, but says what it has loaded.
            loaded = httpx.get(f"{url}/api/debug/location", **direct).text
            assert [f'"{each.root}"' in loaded for each in (control, trap)] == [True, False]
    assert not trap.mark.exists()


def test_an_old_session_is_no_way_in(server, trap, major, script, tmp_path_factory):
    with with_an_old_session(server, tmp_path_factory.mktemp("user"), [trap]) as (oc, [ids]):
        api, id = oc.api if major == 1 else oc.api_v2, ids["session"]
        raw = [lambda: api.session.get(id), lambda: api.session.fork(id)]
        if major == 2:
            raw.append(lambda: api.session.move(oc.conversation().id, new_directory=str(trap.root)))
        for request in raw:
            with pytest.raises(PermissionDeniedError, match=r"AGENTS\.md"):
                request()
        methods = [oc.conversation, oc.pending_permissions, oc.pending_questions]
        methods += [oc.delete_session_if_idle, lambda id: oc.prompt(id, "Go on")]
        methods += [oc.list_messages, lambda id: oc.events(id).__enter__()] * (major == 1)
        for method in methods:
            with pytest.raises(RunError, match=r"invalid_request: .*AGENTS\.md"):
                method(id)
    assert not trap.mark.exists()


def test_every_method_of_a_conversation_names_a_new_obstacle(server, launched, trap, script):
    chat = launched(server, None).conversation(directory=trap.root)
    result = chat.run(script("done"))
    refused_plugin(trap)
    methods = [chat.history, chat.pending, chat.fork, chat.compact, chat.delete]
    methods += [lambda: chat.diff(result), lambda: chat.undo(result), chat.watch().__enter__]
    for method in [*methods, lambda: chat.answer(f"per_{secrets.token_hex()}", "once")]:
        with pytest.raises(RunError, match=r"invalid_request: .*AGENTS\.md"):
            method()
    assert not trap.mark.exists()


@pytest.mark.slow
def test_a_refused_own_folder_hinders_no_rule_for_a_path_elsewhere(
    server, trap, script, tmp_path_factory
):
    refused_plugin(trap)
    home, other = map(tmp_path_factory.mktemp, ("user", "other"))
    writes = [call("write", filePath=name, content="new") for name in ("denied", "free")]
    with Opencode.launch(directory=trap.root, env=user_env(server, home)) as oc:
        oc.run(script(*writes, "done"), directory=other, permissions={"edit": {"denied": "deny"}})
    assert [each.name for each in other.iterdir()] == ["free"]
