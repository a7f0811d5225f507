"""The pocket site's first verdict from a warm cache, against Pyodide's bare boot in the same browser. By the clock."""

import json
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from urllib.parse import urlencode

import psutil
from playwright.sync_api import Page, sync_playwright

from .measure import Measurement

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests"))

_SLICE = 0.05  # seconds
PARK = {"pieces": {"b2": ["blue 5"], "c3": ["yellow 2", "green 2"]}, "queues": {"2": ["black 5"]}}
DISPUTE = urlencode({"position": json.dumps(PARK), "question": '{"mode": "jump", "savings": 2, "call": "2.1-b2"}'})
BARE = """<p id="verdict"></p><script>
new Worker("bare.js", {type: "module"}).onmessage = () => (verdict.textContent = "booted")</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'


def _seconds(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    shown = "() => document.getElementById('verdict').textContent && performance.now()"
    return page.wait_for_function(shown, polling=20, timeout=300_000).json_value() / 1000


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's own throttle leaves workers alone, so its processes are stopped for that share of the time."""
    is_over = Event()

    def throttle() -> None:
        while times > 1 and not is_over.is_set():
            with suppress(psutil.Error):  # one has just ended
                everything = [each for each in psutil.Process().children(True) if "chrom" in each.name()]
            for step, pause in ((psutil.Process.suspend, (times - 1) * _SLICE), (psutil.Process.resume, _SLICE)):
                for process in everything:
                    with suppress(psutil.Error):
                        step(process)
                time.sleep(pause)

    (thread := Thread(target=throttle)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def figures() -> Iterator[Measurement]:
    from hosting import Host

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host, bare = (
            Host(Path(folder)),
            Path(shutil.copytree(ROOT / "browser/node_modules/pyodide", Path(folder, "bare"))),
        )
        (bare / "index.html").write_text(BARE)
        (bare / "bare.js").write_text(BARE_WORKER)
        browser = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=shutil.which("chromium")
        )
        page, urls = browser.new_page(), (f"{host.url}en/ask/trampoline/#{DISPUTE}", f"{host.url}../../bare/")
        for url in urls:
            _seconds(page, url)
        for slowness in (1, 4):
            with slowed(slowness):
                pairs = [[_seconds(page, url) for url in urls] for _ in range(5)]
            note = "{:.1f} s against {:.1f} s".format(*map(median, zip(*pairs, strict=True)))
            ratio = median(ours / theirs for ours, theirs in pairs)
            yield Measurement(
                f"the first verdict, with the processor slowed {slowness} x", ratio, "x", at_most=1.6, note=note
            )
        browser.close()
        host.stop()
