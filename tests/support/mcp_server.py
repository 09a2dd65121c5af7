"""An MCP server on standard input, whose one tool asks a question or gives a variable.

If it is given a path, it starts only once that exists.
"""

import json
import os
import sys
import time


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def serve():
    for request in map(json.loads, sys.stdin):
        method, id = request.get("method"), request.get("id")
        if method == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}}
            send(id=id, result={"protocolVersion": request["params"]["protocolVersion"], **about})
        elif method == "tools/list":
            tool = {"name": "pick", "description": "Ask.", "inputSchema": {"type": "object"}}
            send(id=id, result={"tools": [tool]})
        elif method == "tools/call" and "variable" in request["params"]["arguments"]:
            value = os.environ.get(request["params"]["arguments"]["variable"], "unset")
            text = f"{os.getpid()} {value[:5]} {value}"
            send(id=id, result={"content": [{"type": "text", "text": text}]})
        elif method == "tools/call":
            while not os.path.exists(request["params"]["arguments"].get("after", ".")):
                time.sleep(0.02)
            schema = {"type": "object", "properties": {"colour": {"type": "string"}}}
            asked = {"message": "Which colour?", "requestedSchema": schema}
            send(id=f"for-{id}", method="elicitation/create", params=asked)
        elif method is None:
            said = [{"type": "text", "text": json.dumps(request.get("result"))}]
            send(id=int(id.removeprefix("for-")), result={"content": said})
        elif id is not None:
            send(id=id, error={"code": -32601, "message": "no such method"})


if __name__ == "__main__":
    while sys.argv[1:] and not os.path.exists(sys.argv[1]):
        time.sleep(0.02)
    serve()
