from importlib.resources import files
from pathlib import Path


def installed(path: str) -> Path:
    """Where a script or a style is, from its path in the source, such as `pictures/board/park.js`."""
    package, _, within = path.partition("/")
    return Path(str(files(f"ruleskit.{package}")), within)
