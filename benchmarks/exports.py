"""Exporting and restoring a long conversation, on a real server."""

import json
import statistics
import time

from opencode_ext import Opencode
from opencode_ext.testing import Reply, ScriptedServer, ToolCall

ROUNDS = 5


def times_on(binary: str, turns: int) -> list[tuple[float, float]]:
    """Return the seconds of an export and of a restore, for so many turns and ten times as many."""
    read = Reply(tools=[ToolCall("read", {"filePath": "a.txt"})])
    with ScriptedServer(binary=binary) as server, server.client() as oc:
        (server.directory / "a.txt").write_text("A line.\n" * 20)
        server.model.script("Read", *[read, Reply("word " * 20)] * 10 * turns)
        id, medians = oc.conversation().id, []
        for count in (turns, 9 * turns):
            for _ in range(count):
                oc.run("Read it", session_id=id)
            exports, restores = zip(*(_round(oc, id) for _ in range(ROUNDS)), strict=True)
            medians.append((statistics.median(exports), statistics.median(restores)))
    return medians


def _round(oc: Opencode, session_id: str) -> tuple[float, float]:
    chat, began = oc.conversation(session_id), time.perf_counter()
    text = json.dumps(chat.export())
    exported = time.perf_counter()
    chat.delete()
    deleted = time.perf_counter()
    oc.restore(json.loads(text))
    return exported - began, time.perf_counter() - deleted
