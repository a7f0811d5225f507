"""The options. pytest loads this in every run, so it stands outside `ruleskit` and imports none of it."""

import os

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ruleskit")
    group.addoption("--ruleskit", action="store_true", help="Collect each check in ruleskit's files as a test.")
    group.addoption("--ruleskit-program", metavar="CMD", help="Put those checks to another referee.")
    group.addoption("--ruleskit-seconds", metavar="N", type=int, help="How long it has for each. Default: 10.")
    group.addoption(
        "--ruleskit-box", metavar="FILE", default=os.environ.get("RULESKIT_BOX"), help="A box. Default: $RULESKIT_BOX."
    )
    group.addoption(
        "--ruleskit-strict",
        action="store_true",
        help="Fail a check whose position has a warning, or which holds only if something is added.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("ruleskit") or config.getoption("ruleskit_program") is not None:
        from .collecting import Collecting

        config.pluginmanager.register(Collecting(config), "ruleskit-checks")
