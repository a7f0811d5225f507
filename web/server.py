"""Listening: the socket, the addresses to tell people, and uvicorn."""

import asyncio
import errno
import gc
import ipaddress
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import ifaddr
import uvicorn

from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Setting, say

from . import limits
from .app import application, do_the_chores
from .site import Settings, Site
from .storage import Storage

_BACKLOG = 2048
_TICK = 0.1  # seconds
_SILENCE = 10  # seconds between the protocol's own pings, and for its answer, before a socket counts as lost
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
    """This machine's addresses, the likeliest first. On Windows only an address has its interface's name."""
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


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to the command line, which calls `Server.stop`."""
        yield


class Server:
    def __init__(self, settings: Settings, storage: Storage) -> None:
        _allow_many_sockets()
        # A closed connection leaves cycles, so they are collected often; but not among what is loaded by now.
        gc.set_threshold(2_000, 5, 5)
        gc.freeze()
        self._site, self._is_stopping = Site(settings, storage), False
        self._app = application(self._site)
        self._config = uvicorn.Config(
            self._app,
            lifespan="off",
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

    def run(self, listening: socket.socket) -> None:
        asyncio.run(self._serve(listening))

    def stop(self) -> None:
        self._is_stopping = True

    async def _serve(self, listening: socket.socket) -> None:
        address, servers = listening.getsockname()[:2], [_Uvicorn(self._config)]
        async with asyncio.TaskGroup() as tasks:
            chores = tasks.create_task(do_the_chores(self._app))
            tasks.create_task(servers[0].serve([listening]))
            while not (self._is_stopping and servers[-1].started):
                await asyncio.sleep(_TICK)
                # On Windows, asyncio closes the listener if one accept fails (CPython's bug 93821). Its connections
                # go on, and another server takes the new ones.
                if listening.fileno() < 0:
                    with suppress(InvalidInput):  # the next tick tries again
                        listening = listen(*address)
                        servers.append(_Uvicorn(self._config))
                        tasks.create_task(servers[-1].serve([listening]))
            chores.cancel()
            self._site.work.stop()  # so that whoever waits for it is told, and not cut off
            for server in servers:
                server.should_exit = True
        self._site.work.close()
