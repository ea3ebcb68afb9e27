import pytest

from ksr.files.editing import Stanza, YamlList

BLOCK = """# top
format: 1 # version
notes:
# first
- text: "a # b" # beside
  rule: x

- text: |
    # no comment
  # within
  rule: y
# end
"""


def test_untouched_items_keep_their_lines():
    listing = YamlList.read(BLOCK, "f", "notes")
    assert [each.comments for each in listing.items] == [("# first", "# beside"), ("# within",)]
    assert '  - text: "a # b" # beside\n    rule: x\n' in listing.text()


@pytest.mark.parametrize(
    "text",
    [
        BLOCK,
        "notes: [{text: a}, # beside\n  {text: b}] # end\n",
        '{"notes": [{"text": "a"},\n{"text": "b"}]}',
        "notes:\n  -\n    text: a # beside\n  -\n    text: b\nformat: 1 # end\n",
        "```yaml\nnotes:\n    - text: a # beside\n    - text: b\n```",
    ],
)
def test_no_comment_and_no_value_is_lost_whatever_the_layout(text):
    listing = YamlList.read(text, "f", "notes")
    first, second = listing.items
    items = (first, second.changed({"text": "new"}), Stanza({"text": "added"}))
    whole = YamlList("notes", listing.head, items, listing.tail)
    assert [each.fields for each in YamlList.read(whole.text(), "f", "notes").items] == [each.fields for each in items]
    for written in (whole.text(), whole.without(0).text(), whole.without(2).without(1).without(0).text()):
        assert all(written.count(c) == text.count(c) for c in ("# top", "# version", "# first", "# beside", "# end"))
