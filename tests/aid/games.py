"""Games to print: the built-in ones, and made-up ones that pass through the same loader."""

from functools import cache

import yaml

from ksr.files.paths import bundled
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game

BUILT_IN = sorted(path.name for path in bundled("content").iterdir() if path.is_dir())


@cache
def built_in(name):
    return load_game(GameFolder(name, bundled("content") / name, built_in=True))


def made_up(folder, *, card=None, steps=({"text": "Pick fruit."},), course=None, terms=(), rows=()):
    """An English game with one phase, unless `course` brings its own."""
    parts = {
        "game": {"title": "Orchard", "languages": ["en"], **(card or {})},
        "rules": {"rules": [{"id": "picking", "title": "Picking", "text": "Pick fruit."}]},
        "phases": {"phases": [{"id": "harvest", "title": "Harvest", "steps": list(steps)}], **(course or {})},
    }
    if terms:
        parts["glossary"] = {"terms": list(terms)}
    if rows:
        rows = [{"id": f"row{number}", "formula": "fruit", **row} for number, row in enumerate(rows)]
        parts["sheets"] = {"sheets": [{"id": "score", "inputs": [{"id": "fruit"}], "rows": rows}]}
    for name, data in parts.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(data), encoding="utf-8")
    return load_game(GameFolder("orchard", folder, built_in=False))
