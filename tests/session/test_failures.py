"""Whatever is raised in a run ends it, with one error that holds the cause."""

import pytest

from opencode_ext import RunError, replay
from opencode_ext._v1.fold.fold import V1Fold
from tests.support import ROOT, of_kind, read_to, rest_of
from tests.support.broken_adapter import break_each_call
from tests.support.mock_server import HOLD


async def test_the_transport_raises_in_the_clean_up(oc, mock, tmp_path):
    async with oc.stream(HOLD, record=tmp_path / "run.jsonl") as run:
        events = await read_to(run, "text")
        mock.fail(r"GET /session/\w+", fault := KeyError("lost"))
        mock.release(run.session_id)
        events += await rest_of(run)
        with pytest.raises(RunError, match="KeyError: 'lost'") as caught:
            await run.result()
    assert of_kind(events, "error") + of_kind(events, "result") == events[-1:]
    assert (caught.value.__cause__, caught.value.partial.text) == (fault, HOLD)
    assert list(replay(tmp_path / "run.jsonl"))[-1].error.message == caught.value.message


@pytest.mark.parametrize("method", ["feed", "_event", "_result"])
async def test_a_fold_that_raises_fails_the_run(oc, mock, monkeypatch, method):
    assert (await oc.run("fine")).text == "fine"
    monkeypatch.setattr(V1Fold, method, lambda *arguments, **options: 1 / 0)
    with pytest.raises(RunError, match="ZeroDivisionError") as caught:
        await oc.run("fine")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    assert mock.busy == set()


async def new_session(oc, mock):
    async with oc.stream("one", ephemeral=True) as run:
        await rest_of(run)


async def later_turn(oc, mock):
    async with oc.stream("one", session_id=mock.new_session(), message_id="msg_key") as run:
        await rest_of(run)


async def across_a_gap(oc, mock):
    async with oc.stream(HOLD) as run:
        async for event in run:
            if event.kind == "text":
                mock.cut()
                mock.release(run.session_id)


async def aborted(oc, mock):
    async with oc.stream(HOLD) as run:
        async for event in run:
            if event.kind == "text":
                await run.abort()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("scenario", "reached"),
    [
        (new_session, {"load", "create", "connection", "following", "post", "tidy", "delete"}),
        (later_turn, {"session", "sessions", "busy", "message", "settings", "prepare"}),
        (across_a_gap, {"inbox", "messages", "read_state"}),
        (aborted, {"interrupt"}),
    ],
)
async def test_an_exception_at_each_call_of_an_adapter(mock, scenario, reached, seed):
    broken = await break_each_call(mock.client, lambda oc: scenario(oc, mock), seed)
    assert reached <= set(broken)


def test_a_recording_that_is_nested_too_deep_is_refused(tmp_path):
    header = (ROOT / "tests/recordings/version-1.jsonl").read_text().splitlines()[0]
    (path := tmp_path / "run.jsonl").write_text(
        f'{header}\n{{"a": {"[" * 900}{"]" * 900}}}\n{{}}\n'
    )
    with pytest.raises(ValueError, match="more than 128 levels"):
        list(replay(path))
