"""Files that wait a few minutes at a secret address, so that a browser can fetch them by an ordinary link."""

import asyncio
import secrets
from typing import NamedTuple

from . import limits


class File(NamedTuple):
    content: str | bytes
    media_type: str
    headers: dict[str, str]


class Downloads(dict[str, File]):
    def keep(self, file: File) -> str:
        """Returns its ticket."""
        if len(self) >= limits.DOWNLOADS:
            del self[next(iter(self))]
        self[ticket := secrets.token_urlsafe(18)] = file
        asyncio.get_running_loop().call_later(limits.KEPT_DOWNLOAD, self.pop, ticket, None)
        return ticket
