"""Opening a model that is absent or damaged."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from ksr.errors import KsrError
from ksr.reranker import open_model
from ksr.reranker.installing import install, status
from ksr.reranker.manifest import STAGING, VOCABULARY, WEIGHTS


@pytest.fixture(scope="module")
def copy(model_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    install(folder, source=model_folder)
    yield folder
    shutil.rmtree(folder)


@contextmanager
def changed(path, start, length, change):
    with path.open("r+b", buffering=0) as file:
        file.seek(start)
        before = file.read(length)
        file.seek(start)
        file.write(change(before))
        try:
            yield
        finally:
            file.seek(start)
            file.write(before)


def flipped(data):
    return bytes(byte ^ 1 for byte in data)


def zeroed(data):
    return bytes(len(data))


def test_a_folder_without_a_model_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert [open_model(path) for path in (tmp_path, tmp_path / "absent", tmp_path / "file")] == [None] * 3


def test_looking_for_a_model_loads_none_of_its_libraries(tmp_path):
    program = (
        "import pathlib, sys, ksr.reranker.installing as installing; from ksr.reranker import open_model;"
        "folder = pathlib.Path(sys.argv[1]); open_model(folder); installing.status(folder);"
        "print({'numpy', 'sentencepiece', 'threadpoolctl', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (STAGING, "only partly installed"),
        (WEIGHTS.name, "sentencepiece.bpe.model is missing"),
        (VOCABULARY.name, "sentencepiece.bpe.model is incomplete"),
    ],
)
def test_part_of_a_model_is_reported(tmp_path, name, cause):
    (tmp_path / name).touch()
    with pytest.raises(KsrError, match=f"{cause}.*installed again") as raised:
        open_model(tmp_path)
    assert status(tmp_path).damage == raised.value.faults[0]


@pytest.mark.parametrize(
    ("file", "start", "length", "change"),
    [
        pytest.param(WEIGHTS, 0, 1, flipped, id="length of the header"),
        pytest.param(WEIGHTS, 500, 1, flipped, id="header"),
        pytest.param(WEIGHTS, WEIGHTS.size // 2, 1, flipped, id="one bit of a rare word"),
        pytest.param(WEIGHTS, WEIGHTS.size // 3, 4096, zeroed, id="a block of words"),
        pytest.param(WEIGHTS, WEIGHTS.size - 30_000_000, 64, lambda data: b"\xff" * 64, id="NaN in a layer"),
        pytest.param(WEIGHTS, WEIGHTS.size - 1, 1, flipped, id="last byte"),
        pytest.param(VOCABULARY, VOCABULARY.size // 2, 1, flipped, id="vocabulary"),
    ],
)
def test_changed_bytes_are_found(copy, file, start, length, change):
    with changed(copy / file.name, start, length, change), pytest.raises(KsrError, match=f"{file.name} is damaged"):
        open_model(copy)


@pytest.mark.parametrize("library", ["numpy", "safetensors", "sentencepiece", "threadpoolctl"])
def test_a_missing_library_is_named(model_folder, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(KsrError, match=rf"{library}.*pip install .*\[model\]"):
        open_model(model_folder)
    assert not status(model_folder).has_extra


@pytest.mark.filterwarnings("error")
def test_damage_after_opening_gives_an_error_and_no_score(copy, model_folder):
    model = open_model(copy)
    not_numbers = changed(copy / WEIGHTS.name, 1_000_000, 10_000_000, lambda data: b"\xff" * len(data))
    with not_numbers, pytest.raises(KsrError, match="is damaged"):
        model.scores("who wins?", ["The richest player wins."])
    os.truncate(copy / WEIGHTS.name, 2_000_000)
    with pytest.raises(KsrError, match="is damaged"):
        model.scores("who wins?", ["The richest player wins."])
    assert install(copy, source=model_folder)
