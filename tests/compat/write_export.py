"""Writes an export that later releases must restore: write_export.py FILE

Run it once for each format and each major version, with that version's server in OPENCODE_BIN.
"""

import asyncio
import json
import sys
from pathlib import Path

from opencode_ext.testing import ScriptedServer
from tests.live.test_export import KINDS, play
from tests.support import make_repository

SEEING = {"tool_call": True, "modalities": {"input": ["text", "image"], "output": ["text"]}}
CONFIG = {
    "subagent_depth": 2,
    "experimental": {"subagent_depth": 2},
    "agent": {"general": {"permission": {"task": "allow"}}},
    "provider": {"scripted": {"models": {"org/seeing": SEEING}}},
}


async def main(file):
    with ScriptedServer(config=CONFIG) as server:
        make_repository(server.directory)
        async with server.async_client() as oc:
            chat = await oc.conversation(permissions={"webfetch": "deny"})
            for kind in KINDS:
                await play(kind, chat, oc, server.model)
            history = [event.to_dict() for event in await chat.history()]
            stored = {"export": await chat.export(), "history": history}
    Path(file).write_text(json.dumps(stored) + "\n")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
