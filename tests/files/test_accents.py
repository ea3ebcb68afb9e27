import pytest

from ksr.errors import KsrError
from ksr.files.reading import decode


def test_an_endless_run_of_accents_is_refused_and_other_scripts_are_not():
    with pytest.raises(KsrError, match="damaged"):
        decode(("a" + "\u0301\u0323" * 200_000).encode(), "table.yaml")
    assert decode(("規則" * 200).encode(), "rules.txt") == "規則" * 200
