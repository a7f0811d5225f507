"""`serve`."""

import io
import re
import sys
import webbrowser
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import segno
from rich.text import Text

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.languages import is_unicode
from ruleskit.cli.reader import Reader
from ruleskit.cli.screen import Screen
from ruleskit.cli.signals import deaf_to_ctrl_c, stopping_by
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.text import house_rules
from ruleskit.text.messages import Setting, any_of, say
from ruleskit.text.pages.classes import PLAIN_HTTP, forgets
from ruleskit.web import limits
from ruleskit.web.server import Server, lan_addresses, listen
from ruleskit.web.site import Settings
from ruleskit.web.storage import Failure, Storage, data_folder

_PORT, _THIS_MACHINE, _EVERY_INTERFACE = 8000, "127.0.0.1", "0.0.0.0"


def run(
    reader: Reader,
    port: int | None,
    host: str | None,
    on_lan: bool,
    opens: bool,
    url: str | None,
    data: str | None,
    forget_after: int | None,
    most: int | None,
    rate: int | None,
) -> int:
    screen, host = reader.screen, host or (_EVERY_INTERFACE if on_lan else _THIS_MACHINE)
    public_url, defaults = _public_url(url), reader.defaults().as_a_box()
    with listen(host, _PORT if port is None else port) as listening, closing(Storage(data_folder(data))) as storage:
        bound, port = listening.getsockname()[:2]
        local, lan = _urls(bound, port)
        settings = Settings(
            public_url=public_url,
            lan_url=lan[0] if lan else None,
            defaults=defaults,
            lang=screen.page_language.code,
            most_tables=most or limits.TABLES,
            tables_a_minute=limits.TABLES_A_MINUTE if rate is None else rate,
            forget_after=forget_after,
        )
        with suppress(Failure):  # on a full disk, what is stored can still be read
            storage.keep_url(public_url or settings.lan_url or local)
        with deaf_to_ctrl_c():
            server = Server(settings, storage)
        with stopping_by(server.stop):
            _announce(screen, settings, local, lan, storage.path, is_shut=ip_address(bound).is_loopback)
            if opens:  # in a thread, since some browsers do not return until they are closed
                Thread(target=webbrowser.open, args=[public_url or local], daemon=True).start()
            server.run(listening)
    return ANSWERED


def _public_url(typed: str | None) -> str | None:
    if typed is not None and not re.fullmatch(r"https?://[^/?#@\s]+(/[\w.~-]+)*/?", typed, re.ASCII):
        raise refuse(
            say("give the whole address, as in {example}", example="https://example.org/games"), about=Setting("url")
        )
    return typed and typed.rstrip("/")


def _urls(bound: str, port: int) -> tuple[str, list[str]]:
    """The server's address for this machine, and those for others on its network."""

    def url(host: str) -> str:
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    if ip_address(bound).is_unspecified:
        return url("::1" if ":" in bound else _THIS_MACHINE), [] if ":" in bound else list(map(url, lan_addresses()))
    return url(bound), [] if ip_address(bound).is_loopback else [url(bound)]


def _announce(screen: Screen, settings: Settings, local: str, lan: list[str], data: Path, *, is_shut: bool) -> None:
    if screen.wants_json:
        screen.json({"url": settings.public_url or settings.lan_url or local, "local": local, "data": str(data)})
        return
    screen.say(say("Open {url} in a browser.", url=settings.public_url or local), style="bold")
    if settings.public_url:
        screen.say(say("The proxy should forward to {url}.", url=local))
    elif lan:
        screen.say(say("Phones on the same network can open {urls}, or scan this:", urls=any_of(lan)))
        _show_qr_code(screen, lan[0])
        screen.say(PLAIN_HTTP, style="dim")
    elif is_shut:
        screen.say(say("Only this machine can reach it. {option} lets in phones on the same network.", option="--lan"))
    else:
        screen.warn(Fault(say("this machine seems to be on no network")))
    screen.say(*house_rules.of(settings.defaults.ring_box().rules), *house_rules.of(settings.defaults.box().rules))
    if settings.forget_after:
        screen.say(forgets(settings.forget_after))
    screen.say(say("Tables and classes are kept in {file}. Ctrl-C stops the server.", file=data), style="dim")


def _show_qr_code(screen: Screen, url: str) -> None:
    segno.make_qr(url).terminal(code := io.StringIO(), compact=is_unicode(sys.stdout))
    if is_unicode(sys.stdout):
        screen.show(Text(code.getvalue(), "bright_white on black", end=""))  # or a light terminal would invert it
    else:
        screen.write(code.getvalue())
