import pytest
from assistant.stand_ins import BOOK

import ksr as api


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "orchard.md"
    path.write_text(BOOK, encoding="utf-8")
    return path


@pytest.fixture
def library(book):
    library = api.Library()
    library.add(book)
    return library
