"""`ksr model`. Nothing here connects to anything."""

import os

import pytest

MODEL = os.environ.get("KSR_TEST_MODEL")


def test_alone_it_says_that_none_is_installed(ksr):
    assert "ksr model install" in ksr("model").shown
    assert ksr("model", "--json").json["installed"] is False


@pytest.mark.parametrize(("lines", "status"), [(["n"], 0), ([], 2)])
def test_the_size_is_stated_first_and_nothing_is_fetched_without_a_yes(ksr, home, lines, status):
    pytest.importorskip("huggingface_hub", reason="needs the extra `model`")
    outcome = ksr("model", "install", lines=lines)
    assert outcome.status == status and "476 MB" in outcome.said
    assert not (home / "model").exists()


def test_from_goes_with_install(ksr, tmp_path):
    assert ksr("model", "--from", tmp_path).status == 2


@pytest.mark.skipif(not MODEL, reason="KSR_TEST_MODEL names no folder with the model")
def test_it_is_installed_from_a_folder_and_removed(ksr):
    assert ksr("model", "install", "--from", MODEL, "--json").json["installed"] is True
    assert ksr("model", "remove", "--json").json["installed"] is False
