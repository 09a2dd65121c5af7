"""What the shared code makes of a server's answers."""

import asyncio
import threading

import pydantic
import pytest

from opencode_ext import APIError, AuthenticationError, RunError
from opencode_ext._host import protocol
from tests.support import PATIENCE, read_to, until
from tests.support.mock_server import HOLD


async def test_a_message_that_is_refused_raises_and_the_turn_goes_on(oc, mock):
    async with oc.stream(HOLD) as run:
        await read_to(run, "text")
        mock.fail("POST .*/prompt_async", 413)
        with pytest.raises(APIError) as caught:
            await run.send("far too long")
        mock.release(run.session_id)
        assert (caught.value.status, (await run.result()).text) == (413, HOLD)


async def test_a_busy_health_route_settles_nothing(oc, mock):
    mock.fail("GET /global/health", 429)
    assert (await oc.run("fine")).text == "fine"
    assert mock.requests[:2] == ["GET /global/health"] * 2


@pytest.mark.parametrize("route", [f"GET {protocol.HELLO}", "GET /global/health"])
async def test_a_refused_password_settles_nothing_about_the_server(oc, mock, route):
    mock.fail(route, 401)
    with pytest.raises(AuthenticationError):
        await oc.run("never")
    assert (await oc.run("fine")).text == "fine"
    assert (len(mock.sessions), mock.requests.count(route)) == (1, 2)


async def test_a_slow_validator_holds_up_no_other_run(oc):
    has_begun, may_end = threading.Event(), threading.Event()

    class Slow(pydantic.BaseModel):
        n: int

        @pydantic.field_validator("n")
        @classmethod
        def wait(cls, n):
            has_begun.set()
            assert may_end.wait(PATIENCE)
            return n

    slow = asyncio.create_task(oc.run('{"n": 1}', output=Slow, output_mode="text"))
    await until(has_begun.is_set)
    assert ((await oc.run("other")).text, slow.done()) == ("other", False)
    may_end.set()
    assert (await slow).output.n == 1


async def test_a_session_with_a_busy_subagent_is_not_idle(oc, mock):
    parent = mock.new_session()
    mock.busy.add(mock.new_session(mock.new_session(parent)))
    assert (await oc.delete_session_if_idle(parent), parent in mock.sessions) == (False, True)
    mock.busy.clear()
    assert (await oc.delete_session_if_idle(parent), parent in mock.sessions) == (True, False)


SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}


@pytest.mark.parametrize(
    ("answer", "value"),
    [
        ('Here it is: {"n": 1}', {"n": 1}),
        ('Not {"m": 2} or {n}, but {"n": 1}.', {"n": 1}),
        ('{"n": 1, "share": 0.5}', {"n": 1, "share": 0.5}),
        ('{"n": 1, "share": 1e999}', None),
        ('Either {"n": 1} or {"n": 2}.', None),
        ('{"n": 1, "deep": ' + "[" * 500 + "]" * 500 + "}", None),
    ],
    ids=["after words", "among misfits", "a fraction", "infinite", "ambiguous", "too deep"],
)
async def test_the_one_object_in_an_answer_that_fits_is_the_value(oc, answer, value):
    running = oc.run(answer, output=SCHEMA, output_mode="text", output_retries=0)
    if value:
        assert (await running).output == value
    else:
        with pytest.raises(RunError, match="invalid_output"):
            await running


async def test_a_schema_that_is_nested_too_deep_is_refused(oc, mock):
    schema = SCHEMA
    for _ in range(500):
        schema = {"type": "object", "properties": {"n": schema}}
    with pytest.raises(ValueError, match="more than 64 levels"):
        await oc.run("hi", output=schema)
    assert mock.requests == []


async def test_an_undo_with_a_word_for_files_sends_nothing(oc, mock):
    chat = await oc.conversation()
    sent = [*mock.requests]
    with pytest.raises(TypeError, match="files must be True or False"):
        await chat.undo("msg_a", files="no")
    assert mock.requests == sent
