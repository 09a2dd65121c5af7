"""Exporting and importing sessions on 1.x, which has no routes for that.

It can replay events, though, so an import is a list of the events that would have made the session.
"""

import posixpath
import secrets
from collections.abc import Iterator, Mapping, Sequence
from email.utils import parsedate_to_datetime
from time import time as now
from typing import Any

from opencode_api import AsyncClient

from .._adapter import ReadMessages
from .._errors import InvalidRequest
from .._turn import metadata_keys
from .._turn.stored import SessionInfo

Data = dict[str, Any]

# SQLite refuses a condition that names many more sessions.
MAX_EXCLUDED = 900
_OF_ONE_SERVER = ("workspaceID", "share")
_NO_TOKENS = {"input": 0, "output": 0, "reasoning": 0, "cache": {"read": 0, "write": 0}}


async def export(api: AsyncClient, session: SessionInfo, read: ReadMessages) -> Data:
    stored, is_whole = await read()
    messages = [each.raw.to_dict() for each in stored]
    if not is_whole:
        messages.insert(0, await _first_message(api, session, {each.id for each in stored}))
    return {"info": session.raw.to_dict(), "messages": messages}


async def restore(api: AsyncClient, sessions: Sequence[Data], directory: str) -> None:
    reply = await api.project.with_raw_response.current(directory=directory)
    project, root = reply.parse(), (await api.path.get(directory=directory)).worktree
    path = posixpath.relpath(directory.replace("\\", "/"), root.replace("\\", "/"))
    place = {"projectID": project.id, "directory": directory, "path": "" if path == "." else path}
    # The server orders messages by their times, so a later prompt must not come before these.
    times = [time for session in sessions for time in _times_in(session)]
    latest = max(each for time in times for each in time.values())
    if (lead := latest - clock_in(reply.headers)) >= 0:
        for time in times:
            time |= {key: max(each - int(lead) - 1, 0) for key, each in time.items()}
    for session in sessions:
        kept = {key: each for key, each in session["info"].items() if key not in _OF_ONE_SERVER}
        # The server adds up the cost of the steps again.
        info = {**kept, **place, "cost": 0, "tokens": _NO_TOKENS}
        events = [
            {"id": f"evt_{secrets.token_hex(13)}", "aggregateID": info["id"], "seq": at, **event}
            for at, event in enumerate(_events_of(info, session["messages"]))
        ]
        body = {"directory": directory, "events": events}
        await api.request("POST", "/sync/replay", query={"directory": directory}, body=body)


def essence(session: Mapping[str, Any]) -> object:
    def timeless(item: Data) -> Data:
        state = {"state": timeless(item["state"])} if "state" in item else {}
        return {**item, **state, "time": None, "summary": item.get("summary") is True}

    info = session["info"]
    return {
        **{key: info.get(key) for key in ("id", "title", "agent", "model", "permission")},
        "metadata": metadata_keys.lasting(info.get("metadata")),
        "reverted at": info.get("revert", {}).get("messageID"),
        "messages": [[*map(timeless, (m["info"], *m["parts"]))] for m in session["messages"]],
    }


def clock_in(headers: Mapping[str, str]) -> float:
    """Return the server's time in milliseconds. It is rounded down to a whole second."""
    date = headers.get("date")
    return (parsedate_to_datetime(date).timestamp() if date else now()) * 1000


def _times_in(session: Data) -> Iterator[dict[str, int]]:
    parts = [part for message in session["messages"] for part in message["parts"]]
    holders = [session["info"], *(message["info"] for message in session["messages"]), *parts]
    holders += (part["state"] for part in parts if "state" in part)
    return (each["time"] for each in holders if each.get("time"))


def _events_of(info: Data, messages: Sequence[Data]) -> Iterator[Data]:
    def event(kind: str, **data: object) -> Data:
        return {"type": f"{kind}.1", "data": {"sessionID": info["id"], **data}}

    yield event("session.created", info=info)
    for message in messages:
        if any(each["sessionID"] != info["id"] for each in (message["info"], *message["parts"])):
            raise InvalidRequest("the export has been altered: a message is another session's")
        yield event("message.updated", info=message["info"])
        for part in message["parts"]:
            yield event("message.part.updated", part=part, time=message["info"]["time"]["created"])


async def _first_message(api: AsyncClient, session: SessionInfo, known: set[str]) -> Data:
    """Return a first message that has a format. Only the server's log of events can give it."""
    listed = await api.request("GET", "/experimental/session", query={"limit": MAX_EXCLUDED})
    others = {each["id"]: 2**31 for each in listed if each["id"] != session.id}
    where = {"directory": session.directory}
    infos, parts = dict[str, Data](), dict[str, Data]()
    for event in await api.request("POST", "/sync/history", query=where, body=others):
        kind, data = event["type"].rpartition(".")[0], event["data"]
        if event["aggregate_id"] != session.id:
            continue
        if kind == "message.updated":
            infos[data["info"]["id"]] = data["info"]
        elif kind == "message.part.updated":
            parts[data["part"]["id"]] = data["part"]
        elif kind in ("message.removed", "message.part.removed"):
            parts.pop(data["partID"], None) if "partID" in data else infos.pop(
                data["messageID"], None
            )
    if len(missing := infos.keys() - known) != 1:
        raise InvalidRequest(
            f"the server cannot return the first message of session {session.id}, whose typed"
            ' output came through its own tool: use output_mode="text" for a first prompt'
        )
    [id] = missing
    return {
        "info": infos[id],
        "parts": [parts[k] for k in sorted(parts) if parts[k]["messageID"] == id],
    }
