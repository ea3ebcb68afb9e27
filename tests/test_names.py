import ast
from collections import defaultdict
from pathlib import Path

import ksr


def test_no_two_public_classes_share_a_name():
    places = defaultdict(list)
    for path in Path(ksr.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                places[node.name].append(f"{path.parent.name}/{path.name}")
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
