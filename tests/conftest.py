import os
import re
import shutil
import signal

import pytest
from browsing import PHONE
from hypothesis import HealthCheck, settings
from playwright.sync_api import Error, sync_playwright

NO_BROWSER = "no browser could be started"
OURS = ("http://127.0.0.1:", "blob:", "file:", "data:")
EXPECTED = re.compile("WebSocket connection|status of 4|ERR_CONNECTION")  # what a browser logs of a refusal

_ANY_PACE = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=120, derandomize=True, **_ANY_PACE)
settings.register_profile("long", max_examples=5_000, derandomize=False, **_ANY_PACE)
settings.load_profile("quick")

# A run under `nohup` or `&` ignores these, and so would the commands that tests stop with them.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=6, help="how often a server under play is killed")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


def pytest_terminal_summary(terminalreporter):
    if missed := [each for each in terminalreporter.stats.get("skipped", ()) if NO_BROWSER in str(each.longrepr)]:
        told = f"{len(missed)} tests of pages DID NOT RUN: {NO_BROWSER}. Install Chromium to run them."
        terminalreporter.write_line(told, yellow=True, bold=True)


@pytest.fixture(autouse=True)
def _plain_surroundings(monkeypatch, tmp_path):
    """English, 80 columns, no box, and an empty folder to work in."""
    for name in ("RULESKIT_BOX", "LANGUAGE", "LC_MESSAGES", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def browser():
    """One that is on the path, or else Playwright's own."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip(NO_BROWSER)
        yield launched


@pytest.fixture
def phone(browser):
    """Opens an address in a browser of its own. Afterwards, nothing may have gone wrong in any page."""
    contexts, troubles = [], []

    def open_(url, locale="en", script="", **options):
        contexts.append(context := browser.new_context(viewport=PHONE, has_touch=True, locale=locale, **options))
        context.set_default_timeout(20_000)
        context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: EXPECTED.search(message.text) or troubles.append(message.text))
        page.on("request", lambda request: request.url.startswith(OURS) or troubles.append(request.url))
        page.goto(url)
        return page

    yield open_
    assert troubles == []
    for context in contexts:
        context.close()
