"""python -m ruleskit.browser.pocket FOLDER: the web app's pages as plain files, with the Python that answers them."""

import base64
import gzip
import hashlib
import json
import mimetypes
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import Template

import resvg_py

from ruleskit.schemas.document import GAMES, Defaults
from ruleskit.text.language import SCRIPTS, language
from ruleskit.text.pages import LANGUAGES
from ruleskit.web.ask.practice import course_of
from ruleskit.web.pages import STATIC, Pages

from . import python
from .python import ROOT

_HERE = Path(__file__).parent
_SERVICE_WORKER = "keeper.js"  # browsers that have a copy look for the next build at this address
_MEGABYTES = 10  # compressed
_ICONS = (192, 512)
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".txt": "text/plain; charset=utf-8"}
_PAGES = {"": Pages.home, "box/": Pages.box, "sprint/": Pages.sprint} | {
    f"{page.__name__}/{game}/": partial(page, game=game)
    for page in (Pages.ask, Pages.learn, Pages.practise)
    for game in GAMES
}

File = tuple[str, str | bytes]


def _pages() -> Iterator[File]:
    """Every address in them is relative, so that the site may lie under any path."""
    for code in SCRIPTS:
        for path, page in _PAGES.items():
            root = "/".join([".."] * (path.count("/") + 1))
            pages = Pages(language(code), Defaults(), f"{root}/{code}", root, "./", f"{root}/{{}}/{path}".format, True)
            yield f"{code}/{path}index.html", page(pages)
        for game in GAMES:
            yield f"{code}/api/courses/{game}.json", json.dumps(course_of(game, code))
    links = "\n".join(f'<p><a href="{code}/" hreflang="{code}">{LANGUAGES[code]}</a></p>' for code in SCRIPTS)
    yield "index.html", Template((_HERE / "door.html").read_text("utf-8")).substitute(links=links)


def _for_a_home_screen() -> Iterator[File]:
    icon = (ROOT / "browser/shared/icon.svg").read_text("utf-8").replace('"0 0 32 32"', '"-8 -8 48 48"')
    for size in _ICONS:
        yield f"icon-{size}.png", resvg_py.svg_to_bytes(icon, width=size, background="#2b1b57")
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"} for size in _ICONS]
    colours = {"theme_color": "#2b1b57", "background_color": "#f6f3fc"}
    manifest = {"name": "ruleskit", "start_url": "./", "scope": "./", "display": "standalone", "icons": icons}
    yield "manifest.json", json.dumps(manifest | colours)


def _files() -> Iterator[File]:
    yield from _pages()
    yield from _for_a_home_screen()
    for folder in (ROOT / top / path for top, path in STATIC):
        for file in sorted(folder.iterdir()):
            if file.suffix in (".js", ".css", ".svg", ".ttf") and not file.name.startswith("drill."):
                yield f"files/{file.relative_to(ROOT).as_posix()}", file.read_bytes()
    for name in ("pocket.js", "copy.js", "door.js"):
        yield f"files/browser/pocket/{name}", (_HERE / name).read_bytes()
    yield "python-worker.js", (_HERE / "python-worker.js").read_bytes()
    yield from ((f"pyodide/{name}", content) for name, content in python.files())
    ours = [("ruleskit", ROOT / "LICENSE"), ("Vazirmatn", ROOT / "pictures/fonts/OFL.txt")]
    licences = [*((name, file.read_text("utf-8")) for name, file in ours), *python.licences()]
    yield "licences.txt", "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in licences)


def _service_worker(files: dict[str, bytes]) -> bytes:
    """It lists every file, so it changes whenever one does."""
    listed = {
        path: {
            "integrity": base64.b64encode(hashlib.sha256(content).digest()).decode(),
            "size": len(content),
            "type": _TYPES.get(Path(path).suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream",
        }
        for path, content in files.items()
    }
    return f"const FILES = {json.dumps(listed)};\n".encode() + (_HERE / "service-worker.js").read_bytes()


def main(folder: Path) -> int:
    if folder.exists() and any(folder.iterdir()) and not (folder / _SERVICE_WORKER).exists():
        sys.exit(f"{folder} holds something other than an earlier build.")
    files = {path: each.encode() if isinstance(each, str) else each for path, each in _files()}
    files[_SERVICE_WORKER] = _service_worker(files)
    files |= {".nojekyll": b"", ".gitattributes": b"* -text\n"}  # for GitHub Pages
    shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    megabytes = sum(len(gzip.compress(content, 6)) for content in files.values()) / 1e6
    print(f"{folder}: {len(files)} files, {megabytes:.1f} MB compressed; the limit is {_MEGABYTES}.")
    return int(megabytes > _MEGABYTES)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
