"""What Python programmers pass as functions, and what those return."""

import base64
import dataclasses
import functools
import json
import socket
from typing import Annotated

import pydantic
import pytest
from mcp.server.mcpserver import Image

from opencode_api._runtime import Masker
from opencode_ext import ToolContext, ToolResultEvent, ToolUseEvent
from opencode_ext._prompt.functions import Toolbox
from tests.support import PNG


def orders(tenant: str, status: str, token: "NotDefined" = None) -> str:  # noqa: F821
    """List the orders."""
    return f"{tenant} {status} {token}"


def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments, **options):
        return function(*arguments, **options)

    return wrapper


class Shop:
    @logged
    def orders(self, status: "str") -> str:
        """List the orders."""
        return f"acme {status} a-token"


class Orders:
    async def __call__(self, status: str) -> str:
        """List the orders."""
        return f"acme {status} a-token"


@dataclasses.dataclass
class Item:
    name: str
    dry_run: bool = False


class Basket(pydantic.BaseModel):
    items: list[Item]
    labels: dict[str, int] = {}


async def call(function, **arguments):
    [name] = (toolbox := Toolbox([function])).definitions
    return await toolbox.call(name, arguments, "ses_1", Masker())


async def text_of(function, **arguments):
    return (await call(function, **arguments))["content"][0]["text"]


def bound():
    return functools.partial(orders, "acme", token="a-token")


@pytest.mark.parametrize(
    "function",
    [
        bound(),
        functools.partial(orders, tenant="acme", token="a-token"),
        functools.update_wrapper(bound(), orders),
        functools.partial(logged(orders), "acme", token="a-token"),
        logged(bound()),
        Shop().orders,
        Orders(),
    ],
)
async def test_bound_values_are_hidden_and_fixed(function):
    [(name, definition)] = Toolbox([function]).definitions.items()
    assert (name, definition["description"]) == ("py_orders", "List the orders.")
    assert [*definition["inputSchema"]["properties"]] == ["status"]
    assert await text_of(function, status="open") == "acme open a-token"
    for key in ("tenant", "token"):
        assert (await call(function, status="open", **{key: "globex"}))["isError"]


async def test_an_unknown_argument_is_an_error_at_any_depth():
    def buy(basket: Basket | None, dry_run: bool = False) -> Basket | None:
        return basket

    good = {"items": [{"name": "anvil", "dry_run": True}], "labels": {"any": 1}}
    for form in (good, json.dumps(good)):
        assert json.loads(await text_of(buy, basket=form)) == good
    for bad in (
        {"basket": None, "dryRun": True},
        {"basket": {"items": [{"name": "anvil", "dryRun": True}]}},
    ):
        assert "there is no argument 'dryRun'; the arguments are: " in await text_of(buy, **bad)


@pytest.mark.parametrize("value", [[("ann", None, 3)], [], {"a": [[]]}, 0, False])
async def test_a_results_shape_survives(value):
    def rows():
        return value

    assert json.loads(await text_of(rows)) == json.loads(json.dumps(value))


@pytest.mark.parametrize("kind", [ToolContext | None, Annotated[ToolContext, "who"]])
async def test_a_context_may_be_optional(kind):
    def who(context: kind = None) -> str:
        return context.session_id

    assert await text_of(who) == "ses_1"


async def test_a_result_is_an_image_or_text_or_an_error():
    async def kinds(value):
        def draw():
            return value

        result = await call(draw)
        return "error" if result.get("isError") else [each["type"] for each in result["content"]]

    async def pieces():
        yield "text"

    values = [PNG, ["A chart:", PNG], b"plain", b"\xff\x00", pieces()]
    assert [await kinds(each) for each in values] == [
        ["image"],
        ["text", "image"],
        ["text"],
        "error",
        "error",
    ]


def test_what_a_model_cannot_call_is_refused_with_its_cause():
    async def stream():
        yield 1

    def query(connection: socket.socket):
        pass

    causes = {stream: "async generator", query: "functools.partial", orders: "'token' in orders"}
    for function, cause in causes.items():
        with pytest.raises(TypeError, match=cause):
            Toolbox([function])


@pytest.mark.parametrize("kind", [ToolUseEvent, ToolResultEvent])
def test_an_event_of_a_unit_test_is_like_a_real_one(kind):
    assert kind(name="bash", input={"command": "git push"}).command == "git push"
    assert kind(name="write", input={"filePath": "a.lock"}).paths == ["a.lock"]


class Picture:
    def _repr_png_(self):
        return PNG


@pytest.mark.parametrize("image", [Picture(), Image(data=PNG, format="png")], ids=["Pillow", "MCP"])
async def test_another_librarys_image_is_an_image(image):
    def draw():
        return ["A chart.", image]

    [text, shown] = (await call(draw))["content"]
    assert (text["text"], shown["mimeType"]) == ("A chart.", "image/png")
    assert base64.b64decode(shown["data"]) == PNG
