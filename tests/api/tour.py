"""Calling every operation of a major version, and checking each reply against its spec."""

import json
import re

from generator.normalise import operations_in
from opencode_api import RawResponse
from opencode_api._runtime.record import _plain
from tests.support import make_repository, unknowns_in
from tests.support.spec import problems

MCP_SERVER = """
from mcp.server import MCPServer
server = MCPServer("notes")
@server.resource("note://a")
def note(): return "a"
server.run()
"""


class Tour:
    """It needs a server of its own, since it changes the config and reloads directories."""

    def __init__(self, server, document):
        self.server, self.script, self.document = server, server.model.script, document
        self.operations = {op["operationId"]: (*at, op) for *at, op in operations_in(document)}
        self.exercised, self.mismatches = set(), []

    def take(self, monkeypatch, subtests):
        """Call each `visit_` method in order. Returns the operations that none has called."""
        parse = RawResponse.parse

        def checked_parse(response):
            self.check(response._call, response, value := parse(response))
            return value

        make_repository(self.server.directory)
        monkeypatch.setattr(RawResponse, "parse", checked_parse)
        for name in [name for name in vars(type(self)) if name.startswith("visit_")]:
            with subtests.test(name):
                getattr(self, name)()
        assert self.mismatches == []
        return self.operations.keys() - self.exercised

    def check(self, call, response, value):
        if call.path.startswith("/opencode-ext/"):
            return
        self.exercised.add(id := self.operation_of(call))
        declared = self.operations[id][2]["responses"][str(response.status_code)].get("content", {})
        if "application/json" in declared:
            raw = json.loads(response.content)
            raw = raw.get("data") if call.is_wrapped else raw
            found = problems(raw, declared["application/json"]["schema"], self.document)
            found += ["does not round-trip"] * (_plain(value) != raw)
            found += unknowns_in(value)
            self.mismatches += [f"{id}: {each}" for each in found]

    def operation_of(self, call):
        matches = [
            (path.count("{"), id)
            for id, (path, verb, _) in self.operations.items()
            if verb == call.method.lower()
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), call.path)
        ]
        return min(matches)[1]
