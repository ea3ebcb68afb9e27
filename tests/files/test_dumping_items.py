import pytest
import yaml

from ksr.files.dumping import dump, dump_item


@pytest.mark.parametrize(
    "text",
    ["No", "010", "a: b # c", "one\n\n- two\n  three\n", " indented\nline\n", "Würfel 🎲\n", "end \n", "\x1b[0m"],
)
def test_an_item_is_written_as_in_a_whole_file(text):
    fields = {"id": "a", "text": text, "apart": True}
    written, whole = f"items:\n{dump_item(fields)}", dump({"items": [fields]})
    assert yaml.safe_load(written) == yaml.safe_load(whole) and "\\U" not in written
    assert written.startswith("items:\n  - id: a\n    text: ")
