"""Traces of live runs, read from the OpenTelemetry SDK's in-memory exporter."""

import asyncio
import collections
import json
import threading

import pytest
from opentelemetry.sdk.trace import SpanProcessor, Tracer, TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import StatusCode

from opencode_ext import RunError
from opencode_ext.otel import instrument
from opencode_ext.testing import Reply
from tests.support import STEP_COST, bash, of_kind, read_to, rest_of, task, versions

pytestmark = pytest.mark.both_versions
NEVER = threading.Event()


class Traces(SpanProcessor):
    def __init__(self):
        self.started, self.exporter = [], InMemorySpanExporter()
        self.provider = TracerProvider(shutdown_on_exit=False)
        self.provider.add_span_processor(self)
        self.provider.add_span_processor(SimpleSpanProcessor(self.exporter))

    def on_start(self, span, parent_context=None):
        self.started.append(span.context.span_id)

    @property
    def spans(self):
        spans = self.exporter.get_finished_spans()
        assert sorted(span.context.span_id for span in spans) == sorted(self.started)
        assert all(span.start_time <= span.end_time for span in spans)
        return spans

    def named(self, operation):
        return [span for span in self.spans if span.name.split()[0] == operation]

    def below(self, parent):
        own = (s for s in self.spans if s.parent and s.parent.span_id == parent.context.span_id)
        return collections.Counter(span.name.split()[0] for span in own)

    def text(self):
        return "".join(span.to_json() for span in self.spans)


@pytest.fixture
def traces(caplog):
    yield Traces()
    assert [r for r in caplog.get_records("call") if r.name.startswith("opentelemetry")] == []


def test_a_sync_run_with_a_subagent(sync_oc, script, traces):
    seen = []
    sync_oc.add_observer(seen.append)
    instrument(sync_oc)
    instrument(sync_oc, traces.provider)
    inner = script(bash("echo inner-secret"), "from below")
    prompt = script(bash("exit 3"), task(inner), Reply("the answer", cache_read_tokens=50))
    with traces.provider.get_tracer("app").start_as_current_span("job") as job:
        result = sync_oc.run(prompt)

    [root] = traces.named("invoke_agent")
    assert (root.parent.span_id, root.status.status_code) == (job.context.span_id, StatusCode.UNSET)
    assert root.attributes["gen_ai.conversation.id"] == result.session_id
    assert root.attributes["opencode.usage.cost"] == result.usage.cost
    assert traces.below(root) == {"chat": 3, "execute_tool": 2}
    by_id = {span.attributes["gen_ai.tool.call.id"]: span for span in traces.named("execute_tool")}
    shell, delegation = (by_id[call.call_id] for call in result.tool_calls)
    assert traces.below(delegation) == {"chat": 2, "execute_tool": 1}
    assert shell.attributes["process.exit.code"] == 3
    for span, call in zip((shell, delegation), result.tool_calls, strict=True):
        assert (span.start_time / 1e9, span.end_time / 1e9) == pytest.approx(
            (call.started_at, call.ended_at), abs=1e-4
        )
    chats = traces.named("chat")
    assert sum(s.attributes["opencode.usage.cost"] for s in chats) == pytest.approx(
        result.usage.cost
    )
    assert {s.attributes.get("gen_ai.agent.name") for s in chats} == {None, "general"}
    assert chats[-1].name == "chat model"
    assert {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "scripted",
        "gen_ai.request.model": "model",
        "gen_ai.response.finish_reasons": ("stop",),
        "gen_ai.usage.input_tokens": 150,
        "gen_ai.usage.cache_read.input_tokens": 50,
        "gen_ai.usage.output_tokens": 10,
    }.items() <= dict(chats[-1].attributes).items()
    for content in (prompt, inner, "inner-secret", "from below", "the answer"):
        assert content not in traces.text()
    assert seen[-1].result == result


async def test_runs_at_once_each_have_their_callers_span(oc, script, traces):
    instrument(oc, traces.provider)
    chat = await oc.conversation()

    async def job(calls):
        with traces.provider.get_tracer("app").start_as_current_span(f"job {calls}"):
            await chat.run(script(*[bash("true")] * calls, "done"))

    await asyncio.gather(job(1), job(2))
    roots = {span.parent.span_id: span for span in traces.named("invoke_agent")}
    for span in traces.named("job"):
        calls = int(span.name[-1])
        assert traces.below(roots[span.context.span_id]) == {
            "chat": calls + 1,
            "execute_tool": calls,
        }


async def test_content_is_opt_in_and_never_holds_a_key(server, script, traces, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", key := "sk-0123456789abcdef")
    prompt = script(bash(f"echo got {key}"), Reply(["it is ", key[:6], key[6:]]))
    async with server.async_client() as oc:
        instrument(oc, traces.provider, content=True)
        await oc.run(f"{prompt} {key}")
    [root], [tool] = traces.named("invoke_agent"), traces.named("execute_tool")
    assert (
        json.loads(root.attributes["gen_ai.input.messages"])[0]["parts"][0]["content"]
        == f"{prompt} ***"
    )
    for span in (root, traces.named("chat")[-1]):
        assert json.loads(span.attributes["gen_ai.output.messages"])[0]["parts"] == [
            {"type": "text", "content": "it is ***"}
        ]
    assert json.loads(tool.attributes["gen_ai.tool.call.arguments"])["command"] == "echo got ***"
    assert tool.attributes["gen_ai.tool.call.result"].strip() == "got ***"
    assert key not in traces.text()


async def test_an_abort_inside_a_subagent(oc, script, traces):
    instrument(oc, traces.provider)
    async with oc.stream(script(task(script(Reply(["so far", NEVER]))))) as run:
        async for event in run:
            if event.kind == "subagent" and event.event.kind == "text":
                await run.abort()
    [root], [delegation] = traces.named("invoke_agent"), traces.named("execute_tool")
    assert (root.attributes["error.type"], root.status.status_code) == ("aborted", StatusCode.ERROR)
    assert traces.below(delegation) == {"chat": 1}


async def test_a_first_call_that_fails_has_its_provider(oc, script, traces):
    instrument(oc, tracer_provider=traces.provider)
    await oc.run(script(Reply(status=500), "done"))
    chats = [(s.attributes["gen_ai.provider.name"], s.status.is_ok) for s in traces.named("chat")]
    assert chats == [("scripted", False), ("scripted", True)]


async def test_a_gap_a_retry_and_an_ask(flaky, oc, proxy, script, traces):
    instrument(flaky, traces.provider)
    go = threading.Event()
    replies = [Reply("busy", status=429), bash("echo ask"), bash("true", text=["a", go])]
    prompt = script(*replies, task(script("below")), "done")
    async with flaky.stream(prompt, on_permission=lambda event: "once") as run:
        await read_to(run, "text")
        proxy.down()
        go.set()
        async with oc.attach(run.session_id) as onlooker:
            await onlooker.result()
        proxy.up()
        assert of_kind(await rest_of(run), "result")
    [root] = traces.named("invoke_agent")
    assert [event.name for event in root.events] == [
        "opencode.retry",
        "opencode.permission_asked",
        "opencode.reconnected",
    ]
    assert traces.below(root) == {"chat": 5, "execute_tool": 3}
    costs = [span.attributes.get("opencode.usage.cost") for span in traces.named("chat")]
    assert costs == [None, *[pytest.approx(STEP_COST)] * 5]


async def test_a_failure_a_refusal_and_a_detach(oc, script, traces):
    instrument(oc, traces.provider)
    for options in ({}, {"agent": "nobody"}):
        with pytest.raises(RunError):
            await oc.run(script(Reply("quoted words", status=401)), **options)
    async with oc.stream(script(bash("sleep 60"))) as run:
        await read_to(run, "tool_use")
        await run.detach()
    await versions.abort_session(oc, run.session_id)
    errors = {
        name: [span.attributes.get("error.type") for span in traces.named(name)]
        for name in ("invoke_agent", "chat", "execute_tool")
    }
    assert errors == {
        "invoke_agent": ["provider", "invalid_request", None],
        "chat": ["provider", "unfinished"],
        "execute_tool": ["unfinished"],
    }
    assert "quoted words" not in traces.text()


async def test_tracing_that_fails_never_fails_a_run(oc, script, traces, caplog, monkeypatch):
    monkeypatch.setattr(Tracer, "start_span", lambda *arguments, **options: 1 / 0)
    instrument(oc, traces.provider)
    assert (await oc.run(script(bash("true"), "done"))).text == "done"
    assert "ZeroDivisionError" in caplog.text
