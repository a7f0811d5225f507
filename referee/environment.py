"""The environment of the processes that a command starts."""

import os

_SAFE_PATH, _SET_BY_US = "PYTHONSAFEPATH", "ruleskit"


def shield_workers() -> None:
    """Or one would import a `copy.py` that lies in the current folder."""
    os.environ[_SAFE_PATH] = os.environ.get(_SAFE_PATH) or _SET_BY_US


def of_the_user() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if (name, value) != (_SAFE_PATH, _SET_BY_US)}
