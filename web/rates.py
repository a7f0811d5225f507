"""How often something may be done."""

from time import monotonic


class Bucket:
    """Allows so many things a second, and so many at once."""

    def __init__(self, a_second: float, at_once: int) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left, self._when = float(at_once), monotonic()

    def is_full(self) -> bool:
        self._left = min(self._left + (monotonic() - self._when) * self._a_second, self._at_once)
        self._when = monotonic()
        return self._left >= self._at_once

    def has_one(self) -> bool:
        return self.is_full() or self._left >= 1

    def take(self) -> bool:
        if not self.has_one():
            return False
        self._left -= 1
        return True
