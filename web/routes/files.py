"""The scripts, styles and fonts. Each is read and compressed once, since a whole class asks for it in one second."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ruleskit.pictures.board.sources import installed

# Each is served under its path in the source, so that the scripts import one another as they lie.
_FOLDERS = ("web/static", "pictures/board", "pictures/fonts", "puzzles/drill/static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


@cache
def _served() -> dict[str, Path]:
    found = ((folder, path) for folder in _FOLDERS for path in installed(folder).iterdir())
    return {f"{folder}/{path.name}": path for folder, path in found if path.suffix in _TYPES}


@cache
def _read(path: Path) -> tuple[bytes, bytes, str]:
    content = path.read_bytes()
    return content, gzip.compress(content, 6), f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'


async def file(request: Request) -> Response:
    if not (path := _served().get(request.path_params["path"])):
        raise HTTPException(404)
    content, compressed, tag = _read(path)
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = compressed, "gzip"
    return Response(content, headers=headers, media_type=_TYPES[path.suffix])
