"""Raw reads plus `json.loads`, with no HTTP library and no types: `floor.py URL COUNT`."""

import json
import socket
import sys
import time

host, port = sys.argv[1].removeprefix("http://").split(":")
left = int(sys.argv[2])
start = time.process_time()
with socket.create_connection((host, int(port))) as connection:
    connection.sendall(
        f"GET /event?directory=/flood/{left} HTTP/1.1\r\nhost: {host}\r\n\r\n".encode()
    )
    rest = ""
    while left:
        *lines, rest = (rest + connection.recv(2**16).decode()).split("\n")
        left -= sum(
            "delta" in json.loads(line[6:])["properties"]
            for line in lines
            if line.startswith("data: ")
        )
print(json.dumps({"cpu": time.process_time() - start}))
