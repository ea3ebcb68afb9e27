import pytest

from ksr.importing.pipeline import import_rules


@pytest.mark.parametrize(
    ("opening", "title"),
    [
        ("Night falls. Road to Amber is a quick trading game for two.", "Road to Amber"),
        ("Obstgarten ist ein Kartenspiel für Kinder.", "Obstgarten"),
        ("This is a game for two.", "Rules"),
        ("Wood is a resource.", "Rules"),
    ],
)
def test_a_file_whose_name_says_nothing_is_titled_as_it_introduces_itself(tmp_path, opening, title):
    path = tmp_path / "rules.md"
    path.write_text(f"## Overview\n\n{opening}\n\n## Setup\n\nDeal five cards.\n", encoding="utf-8")
    assert import_rules(path).title == title
