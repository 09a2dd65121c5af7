"""Exporting and importing sessions on 2.x."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from opencode_api.v2 import AsyncClient

from .._turn import metadata_keys

Data = dict[str, Any]

_ROUTES_OF_NOTES = {"user": "prompt", "synthetic": "synthetic"}


async def export(api: AsyncClient, session_id: str) -> Data:
    """Return a session as data. The server's export lacks the notes that no turn has seen."""
    id = quote(session_id, safe="")
    data = (await api.request("GET", f"/api/experimental/session/{id}/export"))["data"]
    inbox = (await api.request("GET", f"/api/session/{id}/inbox"))["data"]
    return {**data, "inbox": [each for each in inbox if each["type"] in _ROUTES_OF_NOTES]}


async def restore(api: AsyncClient, sessions: Sequence[Data], directory: str) -> None:
    for session in sessions:
        info = {key: each for key, each in session["info"].items() if key != "fork"}
        body = {"info": info, "messages": session["messages"], "location": {"directory": directory}}
        await api.request("POST", "/api/experimental/session/import", body=body)
        for note in session["inbox"]:
            body = {**note["payload"], "id": note["id"], "delivery": note["delivery"]}
            if files := body.get("files"):
                body["files"] = [*map(_as_input, files)]
            route = f"/api/session/{quote(info['id'], safe='')}/{_ROUTES_OF_NOTES[note['type']]}"
            await api.request("POST", route, body={**body, "resume": False})


def essence(session: Mapping[str, Any]) -> object:
    info = session["info"]
    return {
        **{key: info.get(key) for key in ("id", "title", "agent", "model", "permissions")},
        "metadata": metadata_keys.lasting(info.get("metadata")),
        "messages": session["messages"],
        "inbox": [[each["id"], each["payload"]["text"]] for each in session["inbox"]],
    }


def _as_input(file: Data) -> Data:
    named: Data = {key: file[key] for key in ("name", "description") if key in file}
    return {"uri": f"data:{file['mime']};base64,{file['data']}", **named}
