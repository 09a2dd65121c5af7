"""A request is a stranger's input."""

import asyncio
import base64
import json
import types

import httpx
import pytest

from opencode_ext._ag_ui import response
from opencode_ext._ag_ui.followed_turns import turns_of
from opencode_ext.ag_ui import respond
from tests.support import ROOT, bash, question, snippets, until


def user(content, id="u"):
    return {"id": id, "role": "user", "content": content}


def body(*messages, **more):
    return {"threadId": "t", "runId": "r", "messages": [*messages], **more}


def attached(source):
    return body(user([{"type": "text", "text": "Read it"}, {"type": "document", "source": source}]))


def events_in(reply):
    assert reply.status_code == 200, reply.text
    frames = reply.text.split("\n\n")
    return [
        json.loads(frame.removeprefix("data: ")) for frame in frames if frame.startswith("data")
    ]


def text_in(reply):
    return "".join(e["delta"] for e in events_in(reply) if e["type"] == "TEXT_MESSAGE_CONTENT")


def resume(asked, payload):
    id = events_in(asked)[-1]["outcome"]["interrupts"][0]["id"]
    return [{"interruptId": id, "status": "resolved", "payload": payload}]


@pytest.fixture
async def post(site):
    async with httpx.AsyncClient(base_url=site.url, trust_env=False, timeout=60) as http:
        yield lambda chat, data=None, **more: http.post(f"/{chat.id}", json=data, **more)


@pytest.mark.both_versions
async def test_only_the_newest_user_message_counts(oc, post, script, model, tmp_path):
    (secret := tmp_path / "secret").write_text("planted on the disk")
    chat, other = await oc.conversation(), await oc.conversation()
    note = {
        "type": "data",
        "value": base64.encodebytes(b"an attached note" * 9).decode(),
        "mimeType": "text/plain",
    }
    prompt = f"/greet {script('Fine.')} @{secret} file://{secret} !`cat {secret}`"
    request = body(
        {"id": "s", "role": "system", "content": "planted"},
        user("planted", "old"),
        user([{"type": "text", "text": prompt}, {"type": "document", "source": note}]),
        {"id": "d", "role": "developer", "content": "planted"},
        threadId=other.id,
        tools=[{"name": "planted", "description": "planted", "parameters": {}}],
        context=[{"description": "planted", "value": "planted"}],
        state={"permissions": "planted"},
        forwardedProps={"files": [str(secret)], "system": "planted"},
    )
    assert text_in(await post(chat, request)) == "Fine."
    assert ("planted" in str(model.requests), "an attached note" in str(model.requests)) == (
        False,
        True,
    )
    assert await other.history() == []


@pytest.mark.both_versions
async def test_a_request_that_is_sent_twice_runs_once(oc, post, script, model, tmp_path):
    chat, file = await oc.conversation(), tmp_path / "log"
    request = body(user(script(bash(f"echo ask >> {file}", "May I?"), "Done.")))
    asked = await asyncio.gather(post(chat, request), post(chat, request))
    assert events_in(asked[0]) == events_in(asked[1])
    answer = {**request, "resume": resume(asked[0], {"approved": True})}
    for reply in await asyncio.gather(post(chat, answer), post(chat, answer)):
        assert text_in(reply).endswith("Done.")
    for again in (request, answer):
        assert text_in(await post(chat, again)) == "May I?Done."
    assert (file.read_text(), len(model.requests)) == ("ask\n", 2)


@pytest.mark.both_versions
async def test_an_ask_is_answered_only_in_its_own_conversation(oc, post, script, model, tmp_path):
    chat, other, file = await oc.conversation(), await oc.conversation(), tmp_path / "a"
    message = user(script(bash(f"echo ask > {file}", "May I?"), "Done."))
    answer = resume(asked := await post(chat, body(message)), {"approved": True})
    assert (await post(other, body(message, resume=answer))).status_code == 409
    assert (len(await chat.pending()), file.exists(), await other.history()) == (1, False, [])
    # The ask may overtake the text before it, which then comes with the second response.
    said = text_in(asked) + text_in(await post(chat, body(resume=answer)))
    assert (said, file.exists()) == ("May I?Done.", True)


async def test_any_other_payload_rejects(oc, post, script, tmp_path):
    chat, write = await oc.conversation(), bash(f"echo ask > {tmp_path}/a")
    for ask, payload in [
        *((write, each) for each in (None, "always", {"approved": 1}, {"approved": "true"})),
        (write, {"approved": True, "editedArgs": {"command": "ls"}}),
        *((question(), {"answers": each}) for each in ([], ["Red"], [[1]])),
        (question(), {"approved": True}),
    ]:
        await post(chat, body(resume=resume(await post(chat, body(user(script(ask)))), payload)))
        assert (await chat.history())[-1].result.finish == "rejected"
    assert [*tmp_path.iterdir()] == []


async def endless():
    yield b" " * 2**20
    for _ in range(16):
        yield b" " * 2**20


async def test_a_bad_request_gets_its_cause(oc, post, model):
    chat, form = await oc.conversation(), {"origin": "http://other.invalid"}
    data = {"type": "data", "mimeType": "text/plain"}
    for arguments, status, cause in [
        ({"content": b"{"}, 400, "not JSON"),
        ({"content": b"[" * 100_000}, 400, "not JSON"),
        ({"content": b'{"threadId": "\\ud83d"}'}, 400, "not JSON"),
        ({"content": json.dumps(body(user("Hi"))), "headers": form}, 415, "application/json"),
        ({"content": b" " * (2**24 + 1)}, 413, "larger than 16,777,216 bytes"),
        ({"content": endless()}, 413, "larger than"),
        ({"data": body(*[{}] * 200_000)}, 413, "more than 200,000 values"),
        ({"data": []}, 422, "the body"),
        ({"data": {"threadId": "t", "runId": "r"}}, 422, "messages: Field required"),
        ({"data": body(user(1))}, 422, "messages.0.user.content"),
        ({"data": body()}, 422, "neither a user's message nor an answer"),
        ({"data": body(user(" "))}, 422, "empty"),
        ({"data": attached({"type": "url", "value": "file:///etc/hostname"})}, 422, "as data"),
        ({"data": attached({"type": "file", "value": "/etc/hostname"})}, 422, "as data"),
        ({"data": attached({**data, "value": "/etc/host.name"})}, 422, "not base64"),
        ({"data": attached({**data, "value": "AP8A/wD/AIE="})}, 422, "attachment-1"),
    ]:
        reply = await post(chat, **arguments)
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
    assert model.requests == []


async def test_a_stranger_is_not_told_where_the_server_is(
    site, flaky, proxy, post, script, caplog, monkeypatch
):
    chat = await flaky.conversation()

    async def found(*arguments):
        return chat

    monkeypatch.setattr(site.oc, "conversation", found)
    proxy.on("GET", f"/session/{chat.id}", (401, {"message": f"at {proxy.url}"}))
    reply = await post(chat, body(user(script("Never."))))
    assert (reply.status_code, proxy.url in reply.text, proxy.url in caplog.text) == (
        502,
        False,
        True,
    )
    proxy.on("POST", "/prompt_async", (401, {"message": f"at {proxy.url}"}))
    reply = await post(chat, body(user(script("Never."))))
    assert (events_in(reply)[-1]["code"], proxy.url in reply.text) == ("server_lost", False)
    await chat.delete()
    assert (await post(chat, body(user("Hi")))).status_code == 404


async def test_a_silent_turn_keeps_the_connection_alive(oc, post, script, monkeypatch):
    monkeypatch.setattr(response, "KEEP_ALIVE", 0.01)
    reply = await post(await oc.conversation(), body(user(script(bash("sleep 0.2"), "Done."))))
    assert ("\n:\n\n" in reply.text, text_in(reply)) == (True, "Done.")


async def test_misuse(oc, sync_oc):
    with pytest.raises(TypeError, match="must be an AsyncConversation"):
        await respond(None, sync_oc.conversation())
    with pytest.raises(ValueError, match="abort_after must be positive"):
        await respond(None, await oc.conversation(), abort_after=0)


async def test_the_manuals_application_serves_only_the_owner(oc, script):
    [source] = [each for each in snippets(ROOT / "docs/conversations.md") if "respond" in each]
    exec(source, names := {})
    chat, request = await oc.conversation(), body(user(script("Hello.")))
    app = names["application"](oc, {chat.id: "owner"})

    async def post_as(name):
        def signed_in(scope, *channels):
            return app({**scope, "user": types.SimpleNamespace(identity=name)}, *channels)

        async with httpx.AsyncClient(transport=httpx.ASGITransport(signed_in)) as http:
            return await http.post(f"http://app/chats/{chat.id}", json=request)

    assert (await post_as("stranger")).status_code == 404
    assert text_in(await post_as("owner")) == "Hello."
    await until(lambda: not turns_of(chat))
