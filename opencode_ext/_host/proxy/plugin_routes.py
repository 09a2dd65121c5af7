"""The routes by which the plugin asks the guard, and by which 1.x lists the Python tools."""

from http import HTTPStatus
from typing import Any

from aiohttp import web

from ..._errors import InvalidRequest
from ..._util.log import log
from ..guard.guard import Guard
from ..guard.inquiry import LookUp
from ..protocol import AnyPluginRequest, Reply, encode
from .replies import body_of, json_reply, parsed, streamed

MAX_BYTES = 64 * 2**20


async def answer_the_plugin(request: web.BaseRequest, guard: Guard) -> web.Response:
    message = await parsed(await body_of(request, MAX_BYTES), AnyPluginRequest)
    try:
        reply = encode(Reply(result=await guard.answer(message)))
    except LookUp as wanted:
        reply = encode(Reply(look_up=str(wanted)))
    except InvalidRequest as refusal:
        reply = encode(Reply(refusal=str(refusal)))
    except Exception as error:
        log.exception("a request of the plugin's could not be answered")
        reply = encode(Reply(refusal=f"opencode-ext could not judge this ({type(error).__name__})"))
    return json_reply(reply)


async def list_tools(request: web.BaseRequest, guard: Guard) -> web.StreamResponse:
    listing = guard.tools.listing_for(
        *(request.query.get(key, "") for key in ("directory", "server"))
    )
    if request.method == "GET":
        return await streamed(request, "text/event-stream", listing.notices())
    body = await body_of(request, MAX_BYTES)
    reply = listing.respond(await parsed(body, dict[str, Any])) if body else None
    return json_reply(encode(reply)) if reply else web.Response(status=HTTPStatus.ACCEPTED)
