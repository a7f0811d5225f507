"""The yardstick for the server: the same Starlette and uvicorn, with no rules and no storage.

A message that has a `size` is answered with one of that size to everyone at its table.
"""

import json
import socket
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

tables = defaultdict[str, list[WebSocket]](list)


async def live(client: WebSocket) -> None:
    await client.accept()
    (table := tables[client.path_params["table"]]).append(client)
    async for text in client.iter_text():
        if size := json.loads(text).get("size"):
            state = '{"type": "state", "filler": "'.ljust(size - 2, "x") + '"}'
            for each in table:
                await each.send_text(state)


if __name__ == "__main__":
    listening = socket.create_server(("127.0.0.1", 0))
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    print(json.dumps({"local": f"http://127.0.0.1:{listening.getsockname()[1]}"}), flush=True)
    app = Starlette(routes=[WebSocketRoute("/api/tables/{table}/live", live)])
    config = uvicorn.Config(app, ws="websockets-sansio", ws_per_message_deflate=False, log_level="error")
    uvicorn.Server(config).run([listening])
