"""Input as people really have it, and errors that name their cause."""

import dataclasses
import datetime
import io
import json
import re
import sys
import typing

import pydantic
import pytest
from rich.console import Console

from opencode_ext import APIError, Opencode, RunError
from opencode_ext.console import show
from tests.live.test_client_methods import PNG
from tests.support import bash, call

pytestmark = pytest.mark.both_versions

OGG = b"OggS\0\2" + bytes(40)
PDF = b"%PDF-1.4\n%%EOF\n"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Has no `build` agent, and a model with no price that declares every kind of input."""
    directory = tmp_path_factory.mktemp("project")
    kinds = {"input": ["text", "image", "pdf", "audio"], "output": ["text"]}
    config = {
        "agent": {"build": {"disable": True}, "plain": {"model": "scripted/all"}},
        "default_agent": "plain",
        "provider": {"scripted": {"models": {"all": {"tool_call": True, "modalities": kinds}}}},
    }
    (directory / "opencode.json").write_text(json.dumps(config))
    return directory


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
async def test_a_text_file_with_a_bom(oc, script, model, tmp_path, encoding):
    text = "\ufeff" * encoding.endswith("be") + "GIF café\r\n完"
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    await oc.run(script("ok"), files=[tmp_path / "a.txt"], max_attachment_bytes=sys.maxsize)
    said = json.dumps(model.requests[0]["messages"][-1], ensure_ascii=False)
    assert ("GIF café\\r\\n完" in said, "\ufeff" in said) == (True, False)


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (("a.txt", "café".encode("cp1252")), "a.txt is not UTF-8 text: save it as UTF-8"),
        (("a.txt", "no BOM".encode("utf-16-le")), "save it as UTF-8"),
        (("a.png", b"PK\3\4" + bytes(40)), "a.png is application/zip"),
        (("a.txt", "text"), "the content of a.txt must be bytes, not str"),
    ],
)
async def test_a_file_that_cannot_be_attached(oc, file, said):
    with pytest.raises((TypeError, ValueError), match=said):
        await oc.run("hi", files=[file])


@pytest.mark.only_version(1, "uses 1.x's own routes")
async def test_media_is_known_by_its_bytes(oc, script, project):
    files = [("photo.jpg", PNG), ("paper", PDF)]
    result = await oc.run(script("seen"), files=files, directory=project)
    parts = (await oc.list_messages(result.session_id))[0].parts
    assert [part.mime for part in parts if part.type == "file"] == ["image/png", "application/pdf"]


@pytest.mark.only_version(1, "2.x leaves out a file that the provider cannot take")
async def test_a_file_that_the_provider_refuses_does_not_break_the_session(oc, script, project):
    with pytest.raises(RunError, match=r"memo.ogg \(audio/ogg\), now removed") as caught:
        await oc.run(script("heard"), files=[("memo.ogg", OGG)], directory=project)
    assert (await oc.run(script("next"), session_id=caught.value.partial.session_id)).text == "next"


async def test_a_variant_that_would_do_nothing_warns(oc, script, project):
    with pytest.warns(UserWarning, match="has no variant 'hihg'"):
        await oc.run(script("ok"), directory=project, variant="hihg")


def test_a_console_that_is_not_utf_8(sync_oc, script):
    screen = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    with sync_oc.stream(script(bash("echo 完"), "café ✓")) as run:
        assert show(run, console=Console(file=screen)).text == "café ✓"
    assert re.match(r"\+ \w+ echo \?\ncafé \?", screen.buffer.getvalue().decode("cp1252"))


class Dated(pydantic.BaseModel):
    day: datetime.date
    count: int

    @pydantic.model_validator(mode="before")
    @classmethod
    def unchanged(cls, data):
        return data


class Inner(typing.TypedDict):
    n: int


@dataclasses.dataclass
class Outer:
    inner: Inner
    more: list["Outer"] = dataclasses.field(default_factory=list)


LETTERS = {
    "type": "object",
    "patternProperties": {r"^\p{L}$": {"pattern": r"^\p{L}+$"}},
    "additionalProperties": False,
}
DAY, ONE = datetime.date(2024, 2, 29), {"inner": {"n": 1}}


@pytest.mark.parametrize(
    ("output", "right", "value", "wrong"),
    [
        (
            Dated,
            {"day": str(DAY), "count": 1},
            Dated(day=DAY, count=1),
            {"day": str(DAY), "count": "1"},
        ),
        (Outer, {**ONE, "more": [ONE]}, Outer({"n": 1}, [Outer({"n": 1})]), {"more": []}),
        (LETTERS, {"é": "Ωmega"}, {"é": "Ωmega"}, {"é": "R2"}),
        (LETTERS, {}, {}, {"2": "a"}),
    ],
    ids=["before validator", "TypedDict in a dataclass", "pattern", "pattern of a name"],
)
async def test_a_right_output_is_taken_and_a_wrong_one_is_not(
    oc, script, output, right, value, wrong
):
    assert (await oc.run(script(call("StructuredOutput", **right)), output=output)).output == value
    with pytest.raises(RunError, match="invalid_output"):
        await oc.run(script(call("StructuredOutput", **wrong)), output=output)


def anything(**options: str) -> None: ...
def by_position(path: str, /) -> None: ...
def wordy() -> None: ...


wordy.__name__ = "w" * 62


@pytest.mark.parametrize(
    ("function", "said"),
    [(anything, "variadic keyword"), (by_position, "positional-only"), (wordy, "64 characters")],
)
async def test_a_tool_that_no_model_could_call(oc, function, said):
    with pytest.raises((TypeError, ValueError), match=said):
        async with oc.serve_tools(function):
            pass


@pytest.mark.parametrize(
    ("config", "said"),
    [
        ('{"permission": {"bash": "prompt"}}', r'opencode.json: permission.bash: .* got "prompt"$'),
        ('{"apiKey" "sk-not-known"}', r"opencode.json: ColonExpected at line 1, column 11$"),
    ],
)
@pytest.mark.unguarded
@pytest.mark.only_version(1, "2.x passes over what is wrong in a config")
async def test_a_bad_config_is_named(oc, tmp_path, config, said):
    (tmp_path / "opencode.json").write_text(config)
    with pytest.raises(APIError, match=said):
        await oc.run("hi", directory=tmp_path)


async def test_other_errors_name_their_cause(flaky, proxy):
    proxy.on("POST", "/prompt_async", (413, "<html><h1>Nope</h1></html>"))
    with pytest.raises(RunError, match=r"413: .*Nope.*size is past a limit"):
        await flaky.run("hi")
    with pytest.raises(RunError, match="is a file: pass its folder"):
        await flaky.run("hi", directory=__file__)
    with pytest.raises(ValueError, match="from 1 to 65535, not 99999"):
        Opencode("127.0.0.1:99999")
