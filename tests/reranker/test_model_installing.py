"""Installing, with two small files in place of the model's and a server on this computer in place of the Hub."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from ksr.errors import KsrError, StorageError
from ksr.reranker import manifest, open_model
from ksr.reranker.installing import NAME, REVISION, ModelStatus, install, remove, status

for library in manifest.LIBRARIES:
    pytest.importorskip(library, reason="the extra `model` is not installed")

VOCABULARY, WEIGHTS = manifest.VOCABULARY.name, manifest.WEIGHTS.name
CONTENTS = {VOCABULARY: b"pieces " * 100, WEIGHTS: b"weights " * 5000}
SIZE = sum(map(len, CONTENTS.values()))


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        hub.requests.append(self)
        name = self.path.removeprefix(f"/{NAME}/resolve/{REVISION}/")
        body = hub.files.get(name, b"")
        status = hub.status if name in hub.files else 404
        if hub.resumes:
            status, body = 206, body[int(self.headers["Range"].strip("bytes=-")) :]
        self.send_response(status)
        for header, value in {"X-Repo-Commit": REVISION, "ETag": '"tag"', "Content-Length": len(body)}.items():
            self.send_header(header, str(value))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD()[: self.server.most_bytes])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    from huggingface_hub import constants

    files = [manifest.ModelFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in CONTENTS.items()]
    monkeypatch.setattr(manifest, "FILES", tuple(files))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.status, server.most_bytes = dict(CONTENTS), [], 200, None
        server.resumes = False
        address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("HF_ENDPOINT", address)
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def folder(home):
    return home / "model"


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "Größe [1]"
    path.mkdir()
    for name, data in {**CONTENTS, "pytorch_model.bin": b"a pickle"}.items():
        (path / name).write_bytes(data)
    return path


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}


def fetched(hub):
    return [Path(request.path).name for request in hub.requests if request.command == "GET"]


def test_a_download_reports_its_progress_and_prints_nothing(folder, capfd):
    assert status(folder) == ModelStatus(installed=False, damage=None, has_extra=True)
    steps = []
    assert install(folder, progress=lambda *step: steps.append(step))
    assert held(folder) == CONTENTS
    assert steps == sorted(steps)
    assert {(0, SIZE), (len(CONTENTS[VOCABULARY]), SIZE), (SIZE, SIZE)} <= set(steps)
    assert status(folder) == ModelStatus(installed=True, damage=None, has_extra=True)
    assert capfd.readouterr() == ("", "")


def test_the_hub_is_asked_for_the_files_alone_and_gets_no_token(folder, hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    install(folder)
    assert {request.path for request in hub.requests} == {f"/{NAME}/resolve/{REVISION}/{name}" for name in CONTENTS}
    for request in hub.requests:
        assert "Authorization" not in request.headers
        assert {part.split("/")[0] for part in request.headers["User-Agent"].split("; ")} <= {
            "unknown",
            "hf_hub",
            "python",
        }


def test_installing_again_fetches_only_what_is_damaged(folder, source, hub):
    install(folder, source=source)
    assert not install(folder)
    assert hub.requests == []
    (folder / VOCABULARY).write_bytes(CONTENTS[VOCABULARY].upper())
    assert status(folder).damage
    assert install(folder)
    assert (fetched(hub), held(folder)) == ([VOCABULARY], CONTENTS)


def test_two_installations_at_once_download_once(folder, hub):
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(install, [folder, folder])) == [False, True]
    assert (fetched(hub), held(folder)) == (list(CONTENTS), CONTENTS)


@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        ({"status": 403}, "127.0.0.1 answered with HTTP status 403"),
        ({"status": 503}, "HTTP status 503"),
        ({"files": {VOCABULARY: CONTENTS[VOCABULARY]}}, "HTTP status 404"),
        ({"most_bytes": 1000}, "connection to 127.0.0.1 failed"),
        ({"files": {**CONTENTS, WEIGHTS: CONTENTS[WEIGHTS].upper()}}, "model.safetensors is damaged"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(folder, hub, capfd, mishap, cause):
    vars(hub).update(mishap)
    with pytest.raises(KsrError, match=f"{cause}.*from a copy"):
        install(folder)
    assert (held(folder), open_model(folder), capfd.readouterr()) == ({}, None, ("", ""))


def test_a_download_goes_on_where_it_broke_off(folder, hub):
    hub.resumes, hub.most_bytes = True, 15_000
    assert install(folder)
    assert (held(folder), fetched(hub).count(WEIGHTS)) == (CONTENTS, 3)


def test_no_network(folder, hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(KsrError, match="Check your network"):
        install(folder)


@pytest.mark.parametrize(("scheme", "cause"), [("socks5", "'socksio' package"), ("socks", "Unknown scheme")])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(folder, hub, monkeypatch, scheme, cause):
    from huggingface_hub import close_session

    close_session()
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("all_proxy", f"{scheme}://ina:sesame@127.0.0.1:{hub.server_port}")
    with pytest.raises(KsrError, match=f"{cause}.*proxy that is set in ALL_PROXY") as raised:
        install(folder)
    assert "sesame" not in str(raised.value)


def test_offline_mode_is_named(folder, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(KsrError, match="HF_HUB_OFFLINE"):
        install(folder)


@pytest.mark.parametrize("library", ["numpy", "huggingface_hub"])
def test_a_missing_extra_is_reported_before_any_download(folder, hub, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(KsrError, match=rf"{library}.*\[model\]"):
        install(folder)
    assert hub.requests == []


def test_too_little_room_is_reported_before_any_download(folder, hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=SIZE - 1))
    with pytest.raises(StorageError, match="needs 1 MB, but the disk has only 0 MB"):
        install(folder)
    assert hub.requests == []


@pytest.mark.parametrize("copying", [False, True])
def test_a_disk_that_fills_up_meanwhile(folder, source, copying):
    def fill(done, total):
        if done == total:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(StorageError, match="the disk is full"):
        install(folder, source=source if copying else None, progress=fill)
    assert held(folder) == {}


def test_ctrl_c_leaves_nothing(folder):
    def interrupt(done, total):
        if done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        install(folder, progress=interrupt)
    assert held(folder) == {}


def test_a_killed_installation_is_not_used_and_can_be_repeated(folder):
    program = (
        "import os, pathlib, sys; from ksr.reranker import installing, manifest;"
        f"from ksr.reranker.manifest import ModelFile; manifest.FILES = {manifest.FILES};"
        "installing.install(pathlib.Path(sys.argv[1]), progress=lambda done, total: done == total and os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", program, folder]).returncode == 9
    with pytest.raises(KsrError, match="only partly installed"):
        open_model(folder)
    assert install(folder)
    assert held(folder) == CONTENTS


def test_a_copy_needs_no_network_and_takes_only_the_models_files(folder, source, hub, monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    steps = []
    assert install(folder, source=source, progress=lambda *step: steps.append(step))
    assert (held(folder), steps[-1], hub.requests) == (CONTENTS, (SIZE, SIZE), [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "no folder of this name"),
        (lambda source: (source / WEIGHTS).unlink(), "model.safetensors is missing"),
        (lambda source: (source / WEIGHTS).write_text("version https://git-lfs"), "model.safetensors is incomplete"),
        (lambda source: (source / WEIGHTS).write_bytes(CONTENTS[WEIGHTS].upper()), "belongs to another model"),
    ],
)
def test_a_wrong_source_is_refused(folder, source, spoil, cause):
    spoil(source)
    with pytest.raises(KsrError, match=f"{cause}.*Name a folder that holds"):
        install(folder, source=source)
    assert open_model(folder) is None


def test_removing_takes_the_model_and_nothing_else(folder):
    assert not remove(folder)
    install(folder)
    (folder / manifest.STAGING).mkdir()
    (folder / "notes.txt").write_bytes(b"mine")
    assert remove(folder)
    assert (held(folder), open_model(folder)) == ({"notes.txt": b"mine"}, None)
