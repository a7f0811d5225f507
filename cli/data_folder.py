"""Where the web app keeps its tables and classes."""

from pathlib import Path

import platformdirs


def data_folder(given: str | None) -> Path:
    return Path(given or platformdirs.user_data_dir("ruleskit", appauthor=False))
