import pytest

ERRATA = """
rules:
  - id: cash-decides
    title: Cash decides
    text: A draw goes to whoever holds more banknotes.
    replaces: tie-break
"""
RAILWAY = {
    "supplement": "kind: expansion\ntitle: The Railway",
    "rules": "rules: [{id: setup, title: Laying rails, text: The locomotive starts here., related: [final-scoring]}]",
    "phases": """
phases:
  - {id: setup, steps: [{text: Shuffle the rail tiles., rule: setup}]}
  - {id: trains, title: Trains run, after: planning, steps: [{text: Move the locomotive.}]}
""",
    "glossary": "terms: [{term: {de: Lok, en: locomotive}, rule: setup, key: yes}]",
    "sheets": """
sheets:
  - id: score
    inputs: [{id: stations, label: Stations}]
    rows: [{id: stations, formula: stations * 3, rule: setup}]
""",
}


@pytest.fixture
def folder(tmp_path):
    """Writes a supplement's folder from the texts of its files."""

    def write(name, **files):
        path = tmp_path / name
        path.mkdir(exist_ok=True)
        for part, text in files.items():
            (path / f"{part}.yaml").write_text(text.lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def errata(ksr, folder):
    return ksr("add", folder("errata", rules=ERRATA), "--to", "mombasa", "--json").json


@pytest.fixture
def railway_files():
    return dict(RAILWAY)


@pytest.fixture
def railway(ksr, folder):
    return ksr("add", folder("railway", **RAILWAY), "--to", "mombasa", "--json").json
