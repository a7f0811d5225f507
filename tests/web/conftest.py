import pytest
from serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared, so each test makes tables of its own."""
    running = Server(tmp_path_factory.mktemp("data"), "--rate", "0")
    yield running
    assert running.stop() == ""


@pytest.fixture
def own_server(tmp_path):
    """For a test that gives options, or kills it."""
    servers = []

    def start(*options):
        servers.append(Server(tmp_path / "data", *options))
        return servers[-1]

    yield start
    assert [running.stop() for running in servers] == [""] * len(servers)
