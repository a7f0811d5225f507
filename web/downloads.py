"""Files that wait a few minutes at a secret address, so that a browser can fetch them by an ordinary link."""

import asyncio
import secrets
from collections.abc import Awaitable
from typing import NamedTuple

from . import limits


class File(NamedTuple):
    content: str | bytes
    media_type: str
    headers: dict[str, str]


class Downloads:
    """A ticket is given out before its file is made, so that what is deleted meanwhile withdraws it too."""

    def __init__(self) -> None:
        self._owners: dict[str, str] = {}  # the class or table of each ticket
        self._files: dict[str, File] = {}

    async def keep(self, owner: str, making: Awaitable[File]) -> str:
        """Returns its ticket."""
        self._owners[ticket := secrets.token_urlsafe(18)] = owner
        try:
            file = await making
        except BaseException:
            self._forget(ticket)
            raise
        if len(self._files) >= limits.DOWNLOADS:
            self._forget(next(iter(self._files)))
        if ticket in self._owners:
            self._files[ticket] = file
            asyncio.get_running_loop().call_later(limits.KEPT_DOWNLOAD, self._forget, ticket)
        return ticket

    def file(self, ticket: str) -> File | None:
        return self._files.get(ticket)

    def withdraw(self, owner: str) -> None:
        for ticket in [each for each, its in self._owners.items() if its == owner]:
            self._forget(ticket)

    def _forget(self, ticket: str) -> None:
        self._owners.pop(ticket, None)
        self._files.pop(ticket, None)
