"""The client's helpers, and input as people give it."""

import asyncio
import base64
import contextlib
import os
import threading

import pytest

from opencode_api import models
from opencode_ext import (
    AsyncOpencode,
    AuthenticationError,
    NotFoundError,
    OpencodeError,
    RunError,
    ServerError,
    UnexpectedResponseError,
    UnsupportedServerError,
    final_text,
    new_message_id,
)
from opencode_ext.testing import Reply
from tests.support import bash, read_to

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)


async def test_prompt_then_attach(oc, script):
    first = await oc.run(script("earlier"))
    with pytest.warns(UserWarning, match="no variant 'high'"):
        ack = await oc.prompt(
            first.session_id, script("later"), model="scripted/org/seeing", variant="high"
        )
    async with oc.attach(first.session_id) as run:
        result = await run.result()
    assert (result.text, result.prompt_id, result.model_id) == (
        "later",
        ack.message_id,
        "org/seeing",
    )
    stored = await oc.api.session.message(first.session_id, ack.message_id)
    assert ([part.id for part in stored.parts], stored.info.model.variant) == (ack.part_ids, "high")


async def test_prompt_is_idempotent_and_checked(oc, script, model):
    session, key, prompt = (
        await oc.api.session.create(),
        new_message_id(),
        script(Reply(status=400), "again"),
    )
    with pytest.raises(RunError):
        await oc.run(prompt, session_id=session.id, message_id=key)
    assert (await oc.prompt(session.id, prompt, message_id=key)).message_id == key
    with pytest.raises(RunError, match="no agent 'nope'"):
        await oc.prompt(session.id, "hi", agent="nope")
    assert (await oc.run(script("next"), session_id=session.id)).text == "next"
    assert len(model.requests) == 2


def test_health_and_the_catalogue(sync_oc):
    assert sync_oc.health().startswith("1.")
    assert [provider.id for provider in sync_oc.connected_providers()] == ["scripted", "other"]
    active = {model.id for model in sync_oc.list_models()}
    assert active == {"backup", "model", "org/seeing", "summary", "title"}
    assert {
        model.id for model in sync_oc.list_models(active_only=False, connected_only=False)
    } == active | {"early"}
    provider = sync_oc.get_provider("scripted")
    assert provider.options["apiKey"] not in repr(provider)
    with pytest.raises(NotFoundError, match="no provider 'nope'; it has other, scripted"):
        sync_oc.get_provider("nope")


async def test_260_sessions_are_all_listed(oc, tmp_path):
    made = await asyncio.gather(*(oc.api.session.create(directory=tmp_path) for _ in range(260)))
    assert {each.id for each in await oc.list_sessions(directory=tmp_path)} == {
        each.id for each in made
    }


@pytest.mark.long
async def test_several_pages_of_messages_are_read_whole_and_in_order(oc):
    session = await oc.api.session.create()
    ids = [new_message_id() for _ in range(2000)]
    for index, id in enumerate(ids):
        format = models.OutputFormatText() if index in (1, 30) else None
        await oc.api.session.prompt(
            session.id, parts=[], message_id=id, no_reply=True, format=format
        )
    assert [message.info.id for message in await oc.list_messages(session.id)] == ids


async def test_a_message_that_cannot_be_had_is_reported(oc, script):
    session = await oc.api.session.create()
    parts = [models.TextPartInput(text=script("prose"))]
    await oc.api.session.prompt(session.id, parts=parts, format=models.OutputFormatText())
    with pytest.warns(UserWarning, match="the first message of session .* is left out"):
        assert [final_text(message) for message in await oc.list_messages(session.id)] == ["prose"]


async def test_delete_session_if_idle(oc, server, script, tmp_path):
    go = threading.Event()
    async with (
        server.async_client(directory=tmp_path) as other,
        other.stream(script(Reply(["a", go]))) as run,
    ):
        await read_to(run, "text")
        assert not await other.delete_session_if_idle(run.session_id)
        assert not await oc.delete_session_if_idle(run.session_id)  # From another directory.
        go.set()
        await run.result()
    assert await oc.delete_session_if_idle(run.session_id)
    with pytest.raises(NotFoundError):
        await oc.api.session.get(run.session_id)


async def test_a_failed_status_query_or_delete_is_an_error(flaky, proxy):
    session = await flaky.api.session.create()
    proxy.on("GET", "/session/status", (500, {}))
    with pytest.raises(ServerError):
        await flaky.delete_session_if_idle(session.id)
    assert proxy.count("DELETE", session.id) == 0
    proxy.on("DELETE", session.id, (200, False))
    with pytest.raises(OpencodeError, match="did not delete"):
        await flaky.delete_session_if_idle(session.id)


@pytest.mark.parametrize(
    "form", ["http://{}/", " {} ", "http://{}/prefix/", "HTTP://opencode:{password}@{}"]
)
async def test_base_urls(proxy, script, form):
    url = form.format(proxy.url.removeprefix("http://"), password=proxy.password)
    async with AsyncOpencode(url, password=None if "@" in url else proxy.password) as oc:
        assert (await oc.run(script("ok"))).text == "ok"
        assert proxy.password not in oc.base_url
    assert all(path.startswith("/prefix/") == ("prefix" in form) for _, path in proxy.requests)


async def test_directories(oc, script, tmp_path, monkeypatch):
    name = "项目 a+b 100% &x=#"
    folder = tmp_path / name
    folder.mkdir()
    (tmp_path / "link").symlink_to(folder)
    monkeypatch.setenv("HOME", str(tmp_path))
    with contextlib.chdir(tmp_path):
        for directory in (folder, f"{folder}/", f"~/{name}", name, "link"):
            result = await oc.run(script(bash("pwd"), "ok"), directory=directory)
            assert result.tool_calls[0].output.strip() == str(folder)
    again = await oc.run(script(bash("pwd"), "ok"), session_id=result.session_id)
    assert again.tool_calls[0].output.strip() == str(folder)


async def test_a_percent_escape_in_a_directory_is_refused(oc, tmp_path):
    folder = tmp_path / "p%20q"
    folder.mkdir()
    with pytest.raises(RunError, match="literal %20"):
        await oc.run("hi", directory=folder)
    session = await oc.api.session.create(directory=folder)
    assert session.directory == str(folder)
    with pytest.raises(RunError, match="literal %20"):
        await oc.run("hi", session_id=session.id)


async def test_text_files_as_people_save_them(oc, script, model, tmp_path):
    text = "première ligne\n第二行 100%\n"
    saved = {
        "plain.txt": text,
        "bom.md": f"\ufeff{text}",
        "CRLF.TXT": text.replace("\n", "\r\n"),
        "Makefile": text,
        "code.ts": text,
    }
    for name, content in saved.items():
        (tmp_path / name).write_bytes(content.encode())
    await oc.run(
        script("read"), files=[*(tmp_path / name for name in saved), ("notes", text.encode())]
    )
    said = [part["text"] for part in model.requests[0]["messages"][-1]["content"]]
    assert (said.count(text), said.count(saved["CRLF.TXT"])) == (5, 1)


async def test_an_image_goes_only_to_a_model_that_sees(oc, script, model):
    files = [("dot.PNG", PNG)]
    with pytest.raises(
        ValueError, match=r"scripted/model does not accept image/png, the type of dot\.PNG"
    ):
        await oc.run("look", files=files)
    first = await oc.run(script("seen"), files=files, model="scripted/org/seeing")
    await oc.run(script("seen"), files=files, session_id=first.session_id)
    assert model.requests[-1]["messages"][-1]["content"][-1]["image_url"]["url"].startswith(
        "data:image/png"
    )


@pytest.mark.parametrize(
    ("options", "error", "said"),
    [
        ({"files": ["absent.txt"]}, FileNotFoundError, "absent.txt"),
        ({"files": "a.txt"}, TypeError, "must be a list"),
        ({"files": [b"bytes"]}, TypeError, "a path or .name, bytes."),
        (
            {"files": [("a", b"123"), ("b", b"456")], "max_attachment_bytes": 5},
            ValueError,
            "b takes the attachments past",
        ),
        (
            {"files": [os.devnull.replace("null", "zero")]},
            ValueError,
            "max_attachment_bytes=20971520",
        ),
        ({"files": [("a.bin", b"\xff\xfd")]}, ValueError, "is not UTF-8 text"),
        ({"files": [("a.txt", "hi".encode("utf-16-le"))]}, ValueError, "is not UTF-8 text"),
        ({"prompt": " \n"}, ValueError, "the prompt is empty"),
        ({"prompt": None}, TypeError, "prompt must be str"),
        ({"model": "gpt"}, ValueError, "provider/model"),
        ({"session_id": ""}, ValueError, "session_id is empty"),
        ({"directory": ""}, ValueError, "directory is empty"),
        ({"message_id": "job-1"}, ValueError, "new_message_id"),
        ({"session_id": "ses_1", "ephemeral": True}, ValueError, "cannot go with session_id"),
        ({"session_id": "ses_1", "parent_id": "ses_2"}, ValueError, "cannot go with session_id"),
        ({"timeout": 0}, ValueError, "above zero"),
        ({"max_cost": float("nan")}, ValueError, "finite"),
        ({"max_steps": 1.5}, TypeError, "an int"),
        ({"tools": ["bash"]}, TypeError, "tools must be Mapping"),
        ({"on_permission": "once"}, TypeError, "must be a function"),
        ({"modle": "a/b"}, TypeError, "unknown option 'modle'"),
        ({"record": "/absent/run.jsonl"}, FileNotFoundError, "run.jsonl"),
        ({"output": list[int]}, ValueError, "JSON object"),
        ({"output": {"type": 7}}, ValueError, "not a valid JSON Schema"),
        ({"output": threading.Thread}, TypeError, "must be a dataclass"),
    ],
)
async def test_refused_before_anything_is_sent(flaky, proxy, options, error, said):
    with pytest.raises(error, match=said):
        await flaky.run(**{"prompt": "hi", **options})
    assert proxy.requests == []


async def test_a_wrong_password(proxy):
    async with proxy.client(password="hunter2-hunter2") as oc:
        with pytest.raises(
            AuthenticationError, match="password= or in OPENCODE_SERVER_PASSWORD"
        ) as caught:
            await oc.run("hi")
    assert "hunter2" not in repr(caught.value)
    assert len(proxy.requests) == 1


async def test_a_server_that_is_not_opencode(flaky, proxy):
    for answer in ("<html>", {"healthy": True, "version": "3.0.0"}):
        proxy.on("GET", "/health", (200, answer))
        with pytest.raises(UnsupportedServerError, match="opencode-ext install"):
            await flaky.health()
    proxy.on("GET", "/health", (200, {"healthy": False, "version": "1.19.5"}))
    with pytest.raises(OpencodeError, match="unhealthy"):
        await flaky.health()
    proxy.on("POST", "/session", (200, "<html>"))
    with pytest.raises(UnexpectedResponseError, match="returned HTML"):
        await flaky.run("hi")


async def test_an_old_server_gets_one_warning(flaky, proxy):
    proxy.on("GET", "/health", (200, {"healthy": True, "version": "1.18.4"}), times=2)
    with pytest.warns(UserWarning, match=r"1\.18\.4 is older than 1\.18\.15") as caught:
        assert [await flaky.health(), await flaky.health()] == ["1.18.4"] * 2
    assert [warning.filename for warning in caught] == [__file__]
