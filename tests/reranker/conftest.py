import os
from pathlib import Path

import pytest

from ksr.reranker import open_model


@pytest.fixture(scope="session")
def model_folder():
    """The real model. Tests must not change it."""
    if not (folder := os.environ.get("KSR_TEST_MODEL")):
        pytest.skip("KSR_TEST_MODEL does not name the folder of an installed model; see docs/model.md")
    return Path(folder)


@pytest.fixture(scope="session")
def model(model_folder):
    opened = open_model(model_folder)
    assert opened, f"KSR_TEST_MODEL names {model_folder}, which holds no model"
    return opened
