import httpx
import pytest
from starlette.testclient import TestClient
from web.phones import Phone, Server

from ksr import Library
from ksr.web.app import guarded_app
from ksr.web.table import Table


class Evening:
    """A table that is served within this process."""

    def __init__(self, game=None, players=None, assistant=None):
        self.library, self.told = Library(), []
        self.table = Table(self.library, lambda text: self.told.append(text.en), assistant)
        if game:
            self.table.play(game, players)
        self.app = guarded_app(self.table, "127.0.0.1:8642", "en")

    def stranger(self):
        return TestClient(self.app, base_url="http://127.0.0.1:8642", follow_redirects=False)

    def phone(self, lang="en"):
        return Phone(self.stranger(), self.app.url, lang)


@pytest.fixture
def evening():
    return Evening


@pytest.fixture
def serve():
    """Starts `ksr serve` on loopback, in a process of its own."""
    servers = []

    def start(*words):
        servers.append(Server(*words))
        return servers[-1]

    yield start
    for server in servers:
        server.process.kill()
        server.process.communicate()


@pytest.fixture
def join():
    clients = []

    def phone(server):
        clients.append(httpx.Client(trust_env=False, timeout=60))
        return Phone(clients[-1], server.url)

    yield phone
    for client in clients:
        client.close()
