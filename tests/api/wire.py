"""A generated client on a mock transport."""

import inspect
import operator

import httpx

from generator.naming import identifier
from opencode_api import Client


class Wire:
    """Answers with `replies` in turn, and then with the last for good."""

    def __init__(self, *replies):
        self.replies, self.requests = list(replies) or [httpx.Response(200, json=True)], []

    def __call__(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        return httpx.Response(reply.status_code, headers=reply.headers, content=reply.content)

    def client(self, kind=Client, **arguments):
        library = httpx.AsyncClient if hasattr(kind, "aclose") else httpx.Client
        http = library(transport=httpx.MockTransport(self))
        return kind(http_client=http, **arguments)


async def settled(value):
    return await value if inspect.isawaitable(value) else value


def method(api, operation_id):
    return operator.attrgetter(
        ".".join(identifier(w, reserved={"models"}) for w in operation_id.split("."))
    )(api)
