import shutil
from pathlib import Path

import pytest
from serving import Server


@pytest.fixture
def server(tmp_path):
    """On a copy of the stored database."""
    shutil.copy(Path(__file__).with_name("database-2") / "ruleskit.sqlite3", tmp_path)
    running = Server(tmp_path)
    yield running
    assert running.stop() == ""
