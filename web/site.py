"""What one running server is: its settings, its storage and workers, and the addresses by which it is known."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from werkzeug.http import parse_accept_header

from ruleskit.schemas.document import Defaults, Json
from ruleskit.text.language import Translation, code_of, language
from ruleskit.text.messages import say

from . import limits
from .downloads import Downloads
from .errors import Refused
from .rates import Bucket
from .storage import Storage
from .work import Asker, Remembered, Work

LANGUAGE_COOKIE = "ruleskit-lang"

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None  # that a reverse proxy gives it, with no last slash
    lan_url: str | None = None
    defaults: Defaults = field(default_factory=Defaults)
    lang: str = "en"  # for a browser that asks for none of ours
    most_tables: int = limits.TABLES
    tables_a_minute: int = limits.TABLES_A_MINUTE
    forget_after: int | None = None  # days without use

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path


class Site:
    def __init__(self, settings: Settings, storage: Storage) -> None:
        self.settings, self.storage, self.work = settings, storage, Work()
        self.downloads = Downloads()
        self.views = Remembered[Json](limits.VIEWS_KEPT)
        self._rates: dict[tuple[str, str], Bucket] = {}

    def link(self, request: HTTPConnection, path: str) -> str:
        """An address that works for others, even if the host came by `localhost`."""
        lan_url = self.settings.lan_url if request.url.hostname in _THIS_MACHINE else None
        return f"{self.settings.public_url or lan_url or str(request.base_url).rstrip('/')}{path}"

    def is_plain_http(self, request: HTTPConnection) -> bool:
        """Whether others reach it over a network that could be listened to."""
        link = urlsplit(self.link(request, ""))
        return link.scheme == "http" and link.hostname not in _THIS_MACHINE

    def is_own_page(self, request: HTTPConnection) -> bool:
        """Whether it comes from a page of this server's, or from a program, which sends no origin."""
        origin = request.headers.get("origin")
        hosts = request.headers.get("host", ""), urlsplit(self.settings.public_url or "").netloc
        return origin is None or origin.lower().partition("://")[2] in [host.lower() for host in hosts if host]

    def language(self, request: HTTPConnection) -> Translation:
        accepted = [each for each, weight in parse_accept_header(request.headers.get("accept-language")) if weight]
        wishes = [request.query_params.get("lang", ""), request.cookies.get(LANGUAGE_COOKIE, ""), *accepted]
        return language(next(filter(None, map(code_of, wishes)), self.settings.lang))

    def hold_to_the_rate(self, request: HTTPConnection, class_id: str = "") -> None:
        """Counts what an address makes. With `class_id`, it counts those who join that class from it instead."""
        rate, maker = self.settings.tables_a_minute, (asker(request).address, class_id)
        if rate and not self._rates.setdefault(maker, Bucket(rate / 60, rate)).take():
            joining = say("From one address, {n} pupils a minute may join a class. Try again soon.", n=rate)
            making = say("One address may make {n} tables or sets a minute. Try again soon.", n=rate)
            raise Refused("limit", joining if class_id else making)

    def tries_at_a_code(self, request: HTTPConnection, class_id: str) -> list[Bucket]:
        """The wrong codes that are left to this address, and to everyone."""
        rates = {asker(request).address: limits.WRONG_CODES, "everyone": 3 * limits.WRONG_CODES}
        return [self._rates.setdefault((who, f"codes of {class_id}"), Bucket(n / 60, n)) for who, n in rates.items()]

    def forget_rested_rates(self) -> None:
        self._rates = {maker: bucket for maker, bucket in self._rates.items() if not bucket.is_full()}


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def asker(request: HTTPConnection) -> Asker:
    client = request.headers.get("ruleskit-client") or request.headers.get("authorization", "")
    return Asker(request.client.host if request.client else "", client)
