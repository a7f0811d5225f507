"""Listening: the socket, the addresses to tell people, and uvicorn."""

import asyncio
import errno
import gc
import ipaddress
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import ifaddr
import uvicorn

from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Setting, say

from . import limits
from .app import application
from .site import Settings
from .storage import Storage

_BACKLOG = 2048
_SILENCE = 10  # seconds between the protocol's own pings, and for its answer, before a line counts as lost
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "vethernet", "tun", "utun", "wg")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family, backlog=_BACKLOG)
        # Its connections inherit this. Without it, a state that follows a ping waits 40 ms for an acknowledgement.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return listening
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise refuse(say("port {port} is in use; choose another", port=str(port)), about=Setting("port")) from None
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        address = f"{host}:{port}"
        raise refuse(say("nothing can listen on {address}: {why}", address=address, why=why)) from None


def lan_addresses() -> list[str]:
    """From this machine's own interfaces, the likeliest first. On Windows only an address has its interface's name."""
    found = [
        (each.nice_name.lower().startswith(_VIRTUAL), ipaddress.ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, address) for virtual, address in found if not (address.is_loopback or address.is_link_local)]
    return [str(address) for _, address in sorted(usable, key=lambda each: (each[0], not each[1].is_private))]


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 1 << 16) if hard > 0 else 1 << 13), hard))


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, storage: Storage) -> None:
        _allow_many_sockets()
        # A closed connection leaves cycles, so they are collected often; but not among what is loaded by now.
        gc.set_threshold(2_000, 5, 5)
        gc.freeze()
        self._app = application(settings, storage)
        config = uvicorn.Config(
            self._app,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_READ,
            ws_ping_interval=_SILENCE,
            ws_ping_timeout=_SILENCE,
            ws_per_message_deflate=False,
            proxy_headers=settings.public_url is not None,
            access_log=False,  # a table's address is all that keeps it private
            log_level="error",
            server_header=False,
            backlog=_BACKLOG,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Those are the command line's, which calls `stop`."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        self._listening, self._address = sockets[0], sockets[0].getsockname()[:2]
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        """On Windows, asyncio closes the listener if one accept fails (CPython's bug 93821), so it is opened again."""
        if self._listening.fileno() < 0:
            with suppress(InvalidInput):  # the next tick tries again
                self._listening = listen(*self._address)
                kind: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
                protocol = partial(kind, config=self.config, server_state=self.server_state, app_state={})
                loop = asyncio.get_running_loop()
                self.servers.append(await loop.create_server(protocol, sock=self._listening, backlog=_BACKLOG))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.site.work.stop()  # so that whoever waits for it is told, and not cut off
        await super().shutdown(sockets)

    def stop(self) -> None:
        self.should_exit = True
