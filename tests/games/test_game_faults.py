"""Game folders through `ksr check`, and what their sheets then calculate."""

import json
from pathlib import Path

import pytest

from ksr.games import records
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.games.shelf import Shelf
from ksr.sheets.calculation import Calculation
from ksr.sheets.state import Cell, TableState
from ksr.spelling import folded

MB = 1024 * 1024
FILES = {
    "game.yaml": """\
title: Orchard
languages: [en]
players: {min: 2, max: 4}
sources:
  booklet: {grade: rulebook, credit: The rulebook}
""",
    "rules.yaml": """\
rules:
  - id: picking
    title: Picking
    text: Pick up to 3 fruit.
    related: [scoring]
    sources: {booklet: page 1}
  - {id: scoring, title: Scoring, text: Each fruit scores 2.}
""",
    "phases.yaml": """\
rounds: {count: 3}
values:
  goal: {players: {2: 20, 3: 18, 4: 16}}
phases:
  - id: harvest
    title: Harvest
    steps:
      - text: Pick until {goal}.
        rule: picking
        rounds: [3]
""",
    "glossary.yaml": "terms:\n  - {term: fruit, rule: picking, key: yes}\n",
    "sheets.yaml": """\
sheets:
  - id: score
    inputs:
      - {id: fruit, max: 99}
    rows:
      - id: fruit
        formula: fruit * 2
        working: "{fruit} × 2"
        rule: scoring
    examples:
      - name: Three fruit
        players: {Anna: {fruit: 3}}
        expect:
          players: {Anna: {total: 6}}
          tie_break: none
""",
}
WRONG_EXAMPLE = ("sheets.yaml", "total: 6", "total: 7")
BUILT_IN = Shelf(Path(__file__).parent / "no-own-games").folders()


@pytest.fixture
def orchard(home):
    """Writes the game with changes, each of a file, an old text and a new one."""

    def write(*changes):
        folder, files = home / "games" / "orchard", dict(FILES)
        folder.mkdir(parents=True, exist_ok=True)
        for name, old, new in changes:
            assert old in files[name]
            files[name] = files[name].replace(old, new, 1)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def faults(ksr):
    def check():
        done = ksr("check", "orchard", "--json")
        found = json.loads(done.out)["games"][0]["faults"]
        assert done.status == (2 if found else 0)
        assert all(f"{each['file']}{f':{line}' if (line := each['line']) else ''}: " in done.err for each in found)
        return [(Path(each["file"]).name, each["line"], each["text"]) for each in found]

    return check


def places(found):
    return [(file, line) for file, line, _ in found]


def test_a_sound_game(orchard, faults):
    orchard()
    assert faults() == []


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "said"),
    [
        ("game.yaml", "Orchard", "[", 1, "not closed"),
        ("game.yaml", "Orchard", "' '", 1, '"title" is missing or empty'),
        ("game.yaml", "title", "format: 2\ntitle", 1, "Upgrade ksr"),
        ("game.yaml", "[en]", "[en, fr]", 2, "Choose from: de, en"),
        ("game.yaml", "max: 4", "max: 1", 3, "from 2 to 99"),
        ("game.yaml", "grade: rulebook", "grade: rulbook", 5, 'Did you mean "rulebook"?'),
        ("rules.yaml", FILES["rules.yaml"], "", 1, '"rules" is missing or empty'),
        ("rules.yaml", "related", "relatd", 5, 'Did you mean "related"?'),
        ("rules.yaml", "[scoring]", "[scorign]", 5, 'Did you mean "scoring"?'),
        ("rules.yaml", "booklet", "book", 6, 'Did you mean "booklet"?'),
        ("rules.yaml", "title: Picking", "title: {de: Pflücken}", 3, 'no text for "en"'),
        ("rules.yaml", "Pick up to 3 fruit.", "x" * 1001, 4, "limit is 1,000"),
        ("rules.yaml", "scores 2.", "scores 2, always.", 7, "comma needs quotes"),
        ("rules.yaml", "2.}", "2.}\n  - {id: scoring, title: a, text: b}", 8, "taken already"),
        ("rules.yaml", "2.}", "2.}\n  - {id: My Rule, title: a, text: b}", 8, '"my-rule"'),
        ("rules.yaml", "2.}", "2.}\n  - {id: ' ', title: a, text: b}", 8, '"id" is missing or empty'),
        ("phases.yaml", "[3]", "[4]", 10, "from 1 to 3"),
        ("phases.yaml", "{goal}", "{gaol}", 8, 'Did you mean "goal"?'),
        ("phases.yaml", ", 4: 16", "", 8, "no value for players = 4"),
        ("glossary.yaml", "key: yes", "key: perhaps", 2, "yes, no"),
        ("sheets.yaml", "fruit * 2", "__import__('os')", 7, 'no function "__import__"'),
        ("sheets.yaml", "fruit * 2", "1 << 9", 7, "is not allowed"),
        ("sheets.yaml", "fruit * 2", "x=5", 7, "a comparison is written =="),
        ("sheets.yaml", "fruit * 2", "friut * 2", 7, 'Did you mean "fruit"?'),
        ("sheets.yaml", "fruit * 2", "row.fruit", 7, "nor an earlier row"),
        ("sheets.yaml", "fruit * 2", "[fruit]", 7, "must be a text"),
        ("sheets.yaml", "fruit * 2", "1" + "+1" * 500, 7, "limit of 1,000 characters"),
        ("sheets.yaml", "fruit * 2", "fruit // 0", 7, "divides by 0"),
        ("sheets.yaml", "{fruit} ×", "{fruit ×", 8, "no partner"),
        ("sheets.yaml", "max: 99}", "max: 99}\n      - {id: Big}", 5, "cannot stand in a formula"),
        ("sheets.yaml", "max: 99}", "max: 99}\n      - {id: b, german: Fruit}", 5, "taken already"),
        ("sheets.yaml", "max: 99", "one_per: trees", 4, "earlier list of the table"),
        ("sheets.yaml", "{fruit: 3}", "{fruit: 100}", 12, "out of range"),
        ("sheets.yaml", "total: 6", "totl: 6", 14, 'Did you mean "total"?'),
        (*WRONG_EXAMPLE, 14, 'Example "Three fruit": expect.players.Anna.total should be 7, but the sheet gives 6.'),
    ],
    ids=lambda part: str(part)[:24],
)
def test_one_mistake_is_one_fault_in_its_line(orchard, faults, file, old, new, line, said):
    orchard((file, old, new))
    found = faults()
    assert places(found) == [(file, line)], found
    assert said in found[0][2]


def test_every_fault_is_reported_at_once(orchard, faults):
    orchard(
        ("game.yaml", "[en]", "[en, fr]"),
        ("glossary.yaml", "terms:", "terms: ["),
        ("phases.yaml", "rule: picking", "rule: plucking"),
        ("rules.yaml", "related", "relatd"),
        ("rules.yaml", "booklet", "book"),
        ("sheets.yaml", "rule: scoring", "rule: points"),
        ("sheets.yaml", "none\n", "none\n      - {name: Empty}\n  - {id: b, inputs: [{id: a}], rows: [{id: a}]}"),
        WRONG_EXAMPLE,
    )
    assert places(faults()) == [
        *[("game.yaml", 2), ("glossary.yaml", 2), ("phases.yaml", 9), ("rules.yaml", 5), ("rules.yaml", 6)],
        *[("sheets.yaml", line) for line in (9, 14, 16, 17)],
    ]


def test_examples_of_a_faulty_sheet_are_not_run_even_if_its_id_is_repeated(orchard, faults):
    other = "  - {id: ID, inputs: [{id: a}], rows: [{id: a, formula: a}]}\n"
    before = other.replace("ID", "score") + other.replace("ID", "other")
    orchard(("sheets.yaml", "sheets:\n", f"sheets:\n{before}"), ("sheets.yaml", "fruit * 2", "x"))
    assert places(faults()) == [("sheets.yaml", 4), ("sheets.yaml", 9)]


@pytest.mark.parametrize("nothing", ["null", "~", ""])
def test_an_example_may_write_none_as_yaml_does(orchard, faults, nothing):
    orchard(("sheets.yaml", "none", nothing))
    assert faults() == []


def test_a_faulty_formula_never_scores(orchard, ksr):
    for formula in ("fruit * x", "6 // fruit"):
        orchard(("sheets.yaml", "fruit * 2", formula))
        done = ksr("score", "orchard", "-", stdin="players: {Anna: {fruit: 0}}")
        assert (done.status, done.out) == (2, "")
        assert "sheets.yaml:7: " in done.said


def test_players_are_not_compared_until_it_is_known_who_is_ranked(orchard):
    row = "      - {id: best, for: table, formula: max(across(row.fruit))}\n"
    ranking = "    ranking: {eligible: {formula: fruit > 0, otherwise: no fruit}}\n"
    folder = orchard(("sheets.yaml", "    examples:", f"{row}{ranking}    examples:"))
    sheet = load_game(GameFolder("orchard", folder)).sheets["score"]
    assert Calculation(sheet, TableState(("Anna", "Ben"))).missing == [Cell("Anna", "fruit"), Cell("Ben", "fruit")]


def test_yml_is_read_like_yaml(orchard, faults, ksr):
    folder = orchard()
    for name in FILES:
        (folder / name).rename((folder / name).with_suffix(".yml"))
    assert faults() == []
    assert "Pick up to 3 fruit." in ksr("show", "orchard", "picking").out
    orchard()
    assert [text for _, _, text in faults() if "Merge the two files" not in text] == []
    assert len(faults()) == len(FILES)


@pytest.mark.parametrize("name", ["sheet.yaml", "sheets.yaml.txt", "sheets.json"])
def test_a_misnamed_file_is_explained(orchard, faults, name):
    folder = orchard()
    (folder / "sheets.yaml").rename(folder / name)
    assert faults() == [
        (name, None, 'ksr does not read a file of this name. Rename it to "sheets.yaml", or move it away.')
    ]


def test_files_as_other_programs_save_them(orchard):
    folder = GameFolder("orchard", orchard())
    clean = load_game(folder)
    for name, text in FILES.items():
        (folder.path / name).write_bytes(text.replace(" ", "\u00a0").replace("\n", "\r\n").encode("utf-16"))
    game = load_game(folder)
    assert (game.card, game.rules, game.course, game.glossary) == (
        clean.card,
        clean.rules,
        clean.course,
        clean.glossary,
    )


def test_a_file_may_have_twenty_megabytes(orchard, faults):
    path = orchard() / "rules.yaml"
    path.write_bytes(path.read_bytes().ljust(20 * MB, b"#"))
    assert faults() == []
    path.write_bytes(path.read_bytes() + b"#")
    assert faults() == [("rules.yaml", None, "The file is larger than the limit of 20 MB.")]


def test_reading_stops_at_a_flood_of_faults(orchard, faults, monkeypatch):
    monkeypatch.setattr(records, "MOST_FAULTS", 60)
    orchard(("rules.yaml", "2.}\n", "2.}\n" + "  - oops\n" * 1000))
    found = faults()
    assert len(found) == 61
    assert "limit of 60 faults" in found[-1][2]


def test_escape_codes_in_a_game_are_shown_harmlessly(orchard, ksr):
    orchard(
        ("game.yaml", "Orchard", "Orchard\x1b[2J"),
        ("rules.yaml", "Pick up to 3 fruit.", '"Pick \\e]0;title\\a up \\x9b31m"'),
        ("sheets.yaml", "×", "\\e[5m"),
    )
    commands = [("games",), ("show", "orchard", "picking"), ("calc", "orchard", "score", "Anna.fruit=1")]
    commands += [("ask", "orchard", "picking"), ("checklist", "orchard"), ("glossary", "orchard")]
    for command in commands:
        assert "\ufffd" in ksr(*command).out
        assert not set("\x1b\x07\x9b") & set(ksr(*command).out + ksr(*command, "--json").out)


@pytest.mark.parametrize("folder", BUILT_IN, ids=lambda folder: folder.id)
def test_aliases_are_spelled_as_they_are_looked_up(folder):
    aliases = folder.aliases()
    assert aliases == [folded(alias) for alias in aliases]


def test_no_alias_is_or_extends_an_id():
    aliases = {alias for folder in BUILT_IN for alias in folder.aliases()}
    assert aliases >= {"vinhos", "zavador"}
    assert [alias for alias in aliases for folder in BUILT_IN if f"{alias}-".startswith(f"{folder.id}-")] == []
