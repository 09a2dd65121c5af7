"""The shape of the code: what imports what, what is public, and that the two clients match."""

import ast
import collections
import graphlib
import importlib.util
import inspect
import pkgutil
import re
import subprocess
import sys
import typing

import attrs
import pytest

import opencode_api
import opencode_ext
import opencode_ext.ag_ui
import opencode_ext.console
import opencode_ext.otel
import opencode_ext.testing
from opencode_api import models
from tests.support import ROOT
from tests.support.spec import OPERATIONS

SOURCES = sorted([*ROOT.glob("opencode_ext/**/*.py"), *ROOT.glob("generated/**/*.py")])
VALUES = {"_errors", "_events", "_ids", "_results", "_tool_events", "_versions"}
SELVES = ("self", "super()")
ADAPTERS = {"_v1", "_v2"}
ON_THE_PUBLIC_API = {"ag_ui", "_ag_ui", "otel", "_spans", "cli", "_cli"}
# These modules of the client are there for the command and for AG-UI.
ITS_OWN_PARTS = ("redaction", "workers", "check_shell")
# Each part may import the values, `_util` and these.
MAY_IMPORT = {
    "_util": set(),
    "_rules": set(),
    "_prompt": set(),
    "_sse": set(),
    "_turn": set(),
    "protocol": {"_turn"},
    "_files": {"_turn", "protocol"},
    "_adapter": {"_prompt", "_sse", "_turn"},
    **{name: {"_adapter", "_prompt", "_sse", "_turn"} for name in ADAPTERS},
    "_session": {"_adapter", "_prompt", "_sse", "_turn", "_files", "protocol"},
    "_run": {"_adapter", "_prompt", "_turn", "_session", "protocol"},
    "_host": {"_adapter", "_prompt", "_turn", "_files", "protocol"},
    "_client": {
        "_adapter",
        "_prompt",
        "_sse",
        "_turn",
        "_files",
        "_session",
        "_run",
        "_host",
        "protocol",
        *ADAPTERS,
    },
    "console": {"_client"},
    # These use the public API alone.
    "ag_ui": {"_ag_ui"},
    "_ag_ui": {"_client"},
    "otel": {"_spans"},
    "_spans": set(),
    "cli": {"_cli"},
    "_cli": {"console", "_prompt", "_client", "_host", "_files", "testing"},
    "__main__": {"cli"},
    "testing": {"_client", "_host", "_adapter", "_prompt"},
    "_old_pickles": set(),
    **{name: set() for name in VALUES},
}


def name_of(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(parts).removeprefix("generated.").removesuffix(".__init__")


TREES = {name_of(path): ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}
PACKAGES = {name_of(path) for path in SOURCES if path.stem == "__init__"}
OURS = [name for name in TREES if name.startswith("opencode_ext.")]


def part_of(module):
    """The protocol lies in `_host`, and is a part of its own since both sides speak it."""
    return "protocol" if module.endswith("_host.protocol") else module.split(".")[1]


def is_of_a_fold(module):
    return ".fold." in module or part_of(module) == "_turn"


def is_a_dialect(module):
    return "._host.dialects." in module


def nodes_in(modules, kind):
    return [(m, node) for m in modules for node in ast.walk(TREES[m]) if isinstance(node, kind)]


def imports_of(module):
    """All of them, even those in a function or for type checkers only."""
    package = module if module in PACKAGES else module.rpartition(".")[0]
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{base}.{alias.name}"
                owner = inner in TREES and __import__(base, fromlist=[alias.name])
                found = getattr(owner, alias.name, None)
                yield inner if inspect.ismodule(found) else base


def test_imports_point_one_way():
    assert {part_of(module) for module in OURS} == MAY_IMPORT.keys()
    for module in OURS:
        part = part_of(module)
        allowed = {
            part,
            "_util",
            *(["_rules"] if part != "_util" else ()),
            *(VALUES if part != "_util" else ()),
            *MAY_IMPORT[part],
        }
        imported = {part_of(name) for name in imports_of(module) if name in OURS}
        assert imported <= allowed, module
    for module in TREES:
        above = ("generator", *(["opencode_ext"] if module.startswith("opencode_api") else []))
        assert [name for name in imports_of(module) if name.startswith(above)] == [], module


def test_ag_ui_tracing_and_the_command_use_the_public_api_alone():
    for module in (each for each in OURS if part_of(each) in ON_THE_PUBLIC_API):
        imported = set(imports_of(module))
        assert not VALUES & {part_of(name) for name in imported if name in OURS}, module
        assert not [name for name in imported if name.startswith("opencode_api")], module
        private = {name for name in imported if name.startswith("opencode_ext._client")}
        assert private <= {f"opencode_ext._client.{name}" for name in ITS_OWN_PARTS}, module


def test_only_the_counterparts_of_the_two_versions_share_a_file_name():
    parts = collections.defaultdict(list)
    for module in set(OURS) - PACKAGES:
        parts[module.rpartition(".")[2]].append(part_of(module))
    shared = {name: sorted(found) for name, found in parts.items() if len(found) > 1}
    counterparts = (["_v1", "_v2"], ["_turn", "_v1", "_v2"])
    assert {name for name, found in shared.items() if found not in counterparts} == set()


def test_there_is_no_import_circle():
    graph = {module: set(imports_of(module)) & TREES.keys() for module in TREES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(TREES)


def test_the_generated_internals_are_reached_through_one_list():
    for module in OURS:
        private = {name for name in imports_of(module) if name.startswith("opencode_api._")}
        assert private <= {"opencode_api._runtime"}, module
        for node in ast.walk(TREES[module]):
            if isinstance(node, ast.ImportFrom) and node.module == "opencode_api._runtime":
                assert {alias.name for alias in node.names} <= set(opencode_api._runtime.__all__)


def test_the_folds_have_no_io_and_no_clock():
    pure = {"__future__", "abc", "attrs", "collections.abc", "enum", "math", "ntpath", "posixpath"}
    pure |= {"collections", "pydantic_core", "re", "traceback", "typing", "typing_extensions"}
    pure |= {"opencode_api", "opencode_api.models", "opencode_api._runtime"}
    pure |= {"opencode_api.v2.models", "functools", "itertools"}
    pure |= {"contextlib", "html", "inspect", "pydantic", "types"}
    to_check, seen = [module for module in OURS if is_of_a_fold(module)], set()
    assert to_check
    while to_check:
        seen.add(module := to_check.pop())
        imported = set(imports_of(module))
        assert imported - set(OURS) <= pure, module
        to_check += imported & set(OURS) - seen


def wire_knowledge(tree):
    """Calls of the generated client, and the names of the server's routes and events."""
    events = {kind.__name__ for kind in typing.get_args(models.Event)}
    words = {attrs.fields(kind).type.default for kind in typing.get_args(models.Event)}
    words = {word for word in words if "." in word}
    words |= {path for _, path, _ in OPERATIONS.values()} - {"/mcp"}  # Our tools' own path too.
    groups = {name for name in dir(opencode_api.AsyncClient) if name[0] != "_"}
    groups -= {"aclose", "base_url", "request", "with_options"}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)) if text in words:
                yield text
            case ast.Attribute(attr=name) if name in events:
                yield name
            case ast.Attribute(value=owner, attr=name) if name in groups:
                if ast.unparse(owner).endswith("api"):
                    yield ast.unparse(node)
            case ast.Call(func=ast.Name(id="Call"), args=[ast.Constant(), path, *_]):
                yield from [] if ast.unparse(path).startswith("protocol.") else ["Call"]


def test_only_an_adapter_knows_routes_and_wire_events():
    known = {module: set(wire_knowledge(TREES[module])) for module in OURS}
    knowing = (module for module in OURS if known[module] and not is_a_dialect(module))
    assert {*map(part_of, knowing)} == ADAPTERS
    assert {"/event", "session.created", "EventSessionIdle", "api.mcp"} <= set().union(
        *known.values()
    )


def test_sessions_and_runs_never_ask_which_version_they_are_on():
    shared = [module for module in OURS if part_of(module) in ("_session", "_run")]
    asked = [
        (module, ast.unparse(node))
        for module, node in nodes_in(shared, ast.Compare | ast.Match)
        if re.search(
            r"\b(adapter|major|fold\.version|V[12]\w*)\b(?![.\w])", ast.unparse(node).split(":")[0]
        )
    ]
    assert asked == []


def test_only_a_dialect_knows_how_the_major_versions_differ_in_the_host():
    """The launcher only finds out which one it has."""
    host = [each for each in OURS if part_of(each) == "_host" and not is_a_dialect(each)]
    asking = {
        module.removeprefix("opencode_ext._host.")
        for module, node in nodes_in(host, ast.Compare | ast.Match | ast.Subscript | ast.Call)
        if re.search(r"\b(major|V[12]Dialect)\b|[\"'][12]\.[\"']", ast.unparse(node).split(":")[0])
    }
    assert asking == {"dialects", "launch.launcher"}


def test_an_adapter_never_sleeps_or_retries():
    """The exceptions make up for what only one version does."""
    adapters = [
        module for module in OURS if part_of(module) in ADAPTERS and not is_of_a_fold(module)
    ]
    waiting = {
        module.removeprefix("opencode_ext.")
        for module, node in nodes_in(adapters, ast.Call)
        if re.match(r"[\w.]*(sleep\((?!0\))|retry\.run\()", ast.unparse(node))
    }
    assert waiting <= {"_v1.reloads", "_v1.late_prompts", "_v2.plugins"}


def test_one_driver_feeds_every_fold():
    calls = nodes_in(OURS, ast.Call)
    feeding = {module for module, call in calls if ast.unparse(call.func).endswith("fold.feed")}
    assert feeding == {"opencode_ext._turn.driver"}


def test_the_parts_of_a_fold_and_of_a_run_own_their_state():
    owners = [m for m in OURS if is_of_a_fold(m) or part_of(m) in ("_run", "_session")]
    set_from_outside = [
        (module, ast.unparse(node))
        for module, node in nodes_in(owners, ast.Attribute)
        if isinstance(node.ctx, ast.Store) and ast.unparse(node.value) != "self"
        if node.attr != "__cause__"
    ]
    assert set_from_outside == []


def test_no_module_uses_the_private_attributes_of_another():
    """The client's own parts may, so that what they need of it does not have to be public."""
    for module in TREES.keys() - {f"opencode_ext._client.{name}" for name in ITS_OWN_PARTS}:
        tree = TREES[module]
        attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
        own = {node.attr for node in attributes if ast.unparse(node.value) in SELVES}
        own |= {"_asdict", "_fields", "_make", "_replace"}  # Public members of a named tuple.
        private = {node.attr for node in attributes if re.fullmatch("_[a-z].*[^_]", node.attr)}
        assert private <= own, module


def public_objects():
    for package in (
        opencode_ext,
        opencode_ext.testing,
        opencode_ext.ag_ui,
        opencode_ext.console,
        opencode_ext.otel,
        opencode_api,
    ):
        yield from (getattr(package, name) for name in package.__all__)


def function_of(member):
    """Of a property, cached or not, or of a class method."""
    inner = (getattr(member, name, None) for name in ("fget", "func", "__func__"))
    return next(filter(None, inner), member)


def signatures():
    """Each public class and function, and each public method."""
    for each in public_objects():
        if inspect.isclass(each) or inspect.isfunction(each):
            yield each
        for name, member in vars(each).items() if inspect.isclass(each) else ():
            member = getattr(member, "fget", getattr(member, "__func__", member))
            if inspect.isfunction(member) and name[0] != "_":
                yield member


def test_every_type_in_a_public_signature_can_be_imported():
    public = [*public_objects(), *(getattr(models, name) for name in models.__all__)]

    def check(hint, owner):
        for argument in hint if isinstance(hint, list) else typing.get_args(hint):
            check(argument, owner)
        kind = typing.get_origin(hint) or hint
        if inspect.isclass(kind) and kind.__module__.startswith("opencode_"):
            assert kind in public, owner

    for each in signatures():
        for name, hint in typing.get_type_hints(each).items():
            if name[0] != "_":
                check(hint, each)


@pytest.mark.parametrize("name", ["Opencode", "Run", "Conversation"])
def test_each_sync_method_is_a_def_with_the_docstring_of_its_twin(name):
    sync, twin = getattr(opencode_ext, name), getattr(opencode_ext, f"Async{name}")
    [written] = ast.parse(inspect.getsource(sync)).body
    defs = {node.name for node in written.body if isinstance(node, ast.FunctionDef)}
    for key in (key for key in vars(sync) if key[0] != "_"):
        assert key in defs
        assert getattr(sync, key).__doc__ == getattr(twin, key.replace("close", "aclose")).__doc__


def test_nothing_is_public_by_accident():
    def public_modules(package):
        return {each.name for each in pkgutil.iter_modules(package.__path__) if each.name[0] != "_"}

    assert public_modules(opencode_api) == {"models", "v2"}
    assert public_modules(opencode_ext) == {"ag_ui", "cli", "console", "otel", "testing"}
    assert public_modules(opencode_ext.testing) == set()
    events = {kind.__name__ for kind in typing.get_args(opencode_ext.HighEvent)}
    errors = {name for name in opencode_api.__all__ if name.endswith("Error")}
    assert set(opencode_ext.__all__) == events | errors | {
        "AsyncOpencode", "AsyncRun", "GlobalEventStream", "HighEvent", "LaunchError", "Opencode",
        "PromptAck", "Reject", "Run", "RunError", "RunOptions", "RunResult", "StreamError",
        "StreamOptions", "UnsupportedServerError", "Usage", "classify_tool", "final_text",
        "new_message_id", "new_part_id", "reasoning_text", "replay", "Answers", "AttachOptions",
        "Launch", "PermissionReply", "PromptOptions", "Reason", "ToolKind", "READ_ONLY",
        "Permissions", "AsyncConversation", "Conversation", "ConversationOptions", "FileChange",
        "event_from_dict", "ToolContext", "Agent", "Budget", "Sandbox", "Check", "ShellResult",
        "McpServer",
    }  # fmt: skip
    for package in (opencode_ext, opencode_ext.testing):
        assert all(getattr(package, name) and name in dir(package) for name in package.__all__)
        assert not hasattr(package, "Turn")


@pytest.mark.parametrize("name", ["Opencode", "Run", "Conversation"])
def test_sync_and_async_have_the_same_members_and_arguments(name):
    def members(cls):
        return {
            key.replace("aclose", "close"): [
                (p.name, p.kind, p.default, str(p.annotation).replace("Async", ""))
                for p in inspect.signature(function_of(value)).parameters.values()
            ]
            for key, value in inspect.getmembers(cls)
            if key[0] != "_" or (key, name) == ("__init__", "Opencode")
        }

    assert members(getattr(opencode_ext, name)) == members(getattr(opencode_ext, f"Async{name}"))


@pytest.mark.parametrize(
    ("statement", "absent"),
    [
        ("import opencode_ext.testing._plugin", ["httpx", "opencode_api"]),
        (
            "from opencode_ext import Opencode",
            ["aiohttp", "jsonschema", "mcp", "pydantic", "pytest", "opencode_api.v2", "sqlite3"],
        ),
    ],
)
def test_what_is_unused_is_not_imported(statement, absent):
    # Coverage has imported sqlite3 before the program begins.
    program = f"import sys; early = {{*sys.modules}}; {statement}; print(*{{*sys.modules}} - early)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(absent) & set(loaded) == set()
