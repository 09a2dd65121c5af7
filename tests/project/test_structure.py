"""The shape of the code: what imports what, what is public, and that the two clients match."""

import ast
import importlib.util
import inspect
import pkgutil
import subprocess
import sys
import typing

import pytest

import opencode_api
import opencode_ext
import opencode_ext.testing
from tests.support import ROOT


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parent.parts).removeprefix("generated.")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield importlib.util.resolve_name("." * node.level + (node.module or ""), package)


def imported_by(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert paths
    return {name for path in paths for name in imports_of(path)}


def test_the_turn_state_has_no_io_and_no_clock():
    values = ("_errors", "_events", "_messages", "_results")
    names = imported_by("opencode_ext/_turn/*.py", *(f"opencode_ext/{each}.py" for each in values))
    pure = {
        "__future__",
        "attrs",
        "collections.abc",
        "math",
        "ntpath",
        "posixpath",
        "typing",
        "typing_extensions",
    }
    allowed = pure | {
        "opencode_api",
        "opencode_api._record",
        *(f"opencode_ext.{each}" for each in values),
    }
    assert {name for name in names - allowed if not name.startswith("opencode_ext._turn")} == set()


@pytest.mark.parametrize(
    ("layer", "above"),
    [
        ("generated/**/*.py", ("opencode_ext", "generator")),
        (
            "opencode_ext/_stream/*.py",
            ("opencode_ext._turn", "opencode_ext._run", "opencode_ext._client"),
        ),
        ("opencode_ext/_run/*.py", ("opencode_ext._client", "opencode_ext._sync")),
        ("opencode_ext/_[a-z]*.py", ("opencode_ext.testing", "opencode_ext.console", "generator")),
    ],
)
def test_imports_point_one_way(layer, above):
    assert [name for name in imported_by(layer) if name.startswith(above)] == []


def test_nothing_is_public_by_accident():
    def public_modules(package):
        return {each.name for each in pkgutil.iter_modules(package.__path__) if each.name[0] != "_"}

    assert public_modules(opencode_api) == {"models"}
    assert public_modules(opencode_ext) == {"console", "testing"}
    assert public_modules(opencode_ext.testing) == set()
    events = {kind.__name__ for kind in typing.get_args(opencode_ext.HighEvent)}
    errors = {name for name in opencode_api.__all__ if name.endswith("Error")}
    assert set(opencode_ext.__all__) == events | errors | {
        "AsyncOpencode", "AsyncRun", "GlobalEventStream", "HighEvent", "LaunchError", "Opencode",
        "PromptAck", "Reject", "Run", "RunError", "RunOptions", "RunResult", "StreamError",
        "StreamOptions", "UnsupportedServerError", "Usage", "classify_tool", "final_text",
        "new_message_id", "new_part_id", "reasoning_text", "replay",
    }  # fmt: skip
    for package in (opencode_ext, opencode_ext.testing):
        assert all(getattr(package, name) and name in dir(package) for name in package.__all__)
        assert not hasattr(package, "Turn")


@pytest.mark.parametrize("name", ["Opencode", "Run"])
def test_sync_and_async_have_the_same_members_and_arguments(name):
    def members(cls):
        return {
            key.replace("aclose", "close"): [
                (p.name, p.kind, p.default, str(p.annotation).replace("Async", ""))
                for p in inspect.signature(getattr(value, "fget", value)).parameters.values()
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
            ["aiohttp", "jsonschema", "mcp", "pydantic", "pytest"],
        ),
    ],
)
def test_what_is_unused_is_not_imported(statement, absent):
    program = f"{statement}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(absent) & set(loaded) == set()
