"""What the owner wrote stays in use when a game or supplement is replaced, or ksr stops and names it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from assistant.stand_ins import BOOK as ORCHARD
from assistant.stand_ins import answer
from dialogue.evenings import totals
from store.disks import contents

from ksr import Library

BOOK = """# Jam

## Dealing

Each player gets 5 cards.

## Cooking

You may cook two plums in a turn.

## Winning

The player with the most jars wins.
"""
SHEET = """sheets:
  - id: score
    inputs: [{id: jars}]
    rows: [{id: jars, formula: jars * 2, rule: winning}]
    ranking: {}
"""
BONUS = "sheets: [{id: score, rows: [{id: gift, formula: '5'}]}]\n"
STATE = "players: {A: {jars: 3}, B: {jars: 1}}"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def rules():
    return Library().game("jam").rules


@pytest.fixture
def book(tmp_path):
    (tmp_path / "jam.md").write_text(BOOK, "utf-8")
    return tmp_path / "jam.md"


@pytest.fixture
def jam(ksr, book):
    return Path(ksr("add", book, "--json").json["folder"])


@pytest.fixture
def unrecorded(jam):
    (jam / "pristine.ksr").unlink()
    return jam


def test_edits_are_carried_over_where_the_imported_text_is_unchanged(ksr, book, jam):
    edit(jam / "rules.yaml", "5 cards", "7 cards")
    edit(jam / "rules.yaml", "  - id: winning\n", "  # Ask Ben.\n  - id: winning\n    words: champion # Cem's word\n")
    edit(jam / "rules.yaml", "  - id: cooking", "  - {id: snacks, title: Snacks, text: Ben pays.}\n  - id: cooking")
    edit(jam / "game.yaml", "title: Jam", "title: Plum Jam\nplayers: {min: 2, max: 3}")
    edit(book, "two plums", "three plums")
    edit(book, "# Jam\n", "# Jam\n\n## Washing\n\nWash every plum before you use it.\n")
    for _ in ("once", "and again"):
        assert "carried over" in ksr("add", book, "--replace").shown
        now = rules()
        assert list(now) == ["washing", "dealing", "snacks", "cooking", "winning"]
        assert (now["dealing"].text.en, now["winning"].words["en"]) == ("Each player gets 7 cards.", ("champion",))
        assert "three plums" in now["cooking"].text.en and now["dealing"].citations[0].where.en == "line 9"
        assert all(each in (jam / "rules.yaml").read_text("utf-8") for each in ("# Ask Ben.", "# Cem's word"))
        card = Library().game("jam").card
        assert (card.title.en, card.players) == ("Plum Jam", range(2, 4))


@pytest.mark.parametrize(
    "change",
    [("5 cards", "7 cards"), ("id: dealing", "id: dealing\n    words: hand"), ("id: dealing", "id: dealing # !")],
)
def test_an_edit_to_a_rule_that_has_changed_stops_it(ksr, home, book, jam, change):
    edit(jam / "rules.yaml", *change)
    edit(book, "5 cards", "6 cards")
    before = contents(home)
    done = ksr("add", book, "--replace")
    assert done.status == 2 and '"Dealing" (dealing)' in done.said and "--discard-edits" in done.said
    assert contents(home) == before
    assert ksr("add", book, "--replace", "--discard-edits").status == 0
    assert rules()["dealing"].text.en == "Each player gets 6 cards."


def test_an_edit_that_the_source_has_made_too_is_no_obstacle(ksr, book, jam):
    for path in (book, jam / "rules.yaml"):
        edit(path, "5 cards", "7 cards")
    assert ksr("add", book, "--replace").status == 0


def test_a_deleted_rule_stays_deleted_and_a_chosen_title_stays(ksr, book):
    folder = Path(ksr("add", book, "--title", "Our Jam", "--json").json["folder"])
    text = (folder / "rules.yaml").read_text("utf-8")
    edit(folder / "rules.yaml", text[text.index("  - id: cooking") : text.index("  - id: winning")], "")
    edit(book, "most jars", "fullest jars")
    assert ksr("add", book, "--replace", "--json").json["title"] == "Our Jam"
    assert list(rules()) == ["dealing", "winning"]


def test_edits_and_notes_follow_a_rule_to_its_new_id(ksr, book, jam):
    edit(jam / "rules.yaml", "id: cooking", "id: cooking\n    words: stew")
    ksr("note", "jam", "--rule", "cooking", "Lids on")
    edit(book, "## Cooking", "## Cooking\n\nThe stove holds one pot.\n\n## Boiling")
    assert ksr("add", book, "--replace").status == 0
    assert (rules()["boiling"].words["en"], rules()["boiling"].notes) == (("stew",), ("Lids on",))
    assert not rules()["cooking"].notes


def test_a_house_rule_that_would_lose_its_rule_stops_it(ksr, book, jam, tmp_path):
    (tmp_path / "house.md").write_text("## Cooking\n\nYou may cook four plums.\n")
    assert ksr("add", tmp_path / "house.md", "--to", "jam", "--json").json["links"]
    edit(book, "## Cooking", "## Boiling")
    done = ksr("add", book, "--replace")
    assert done.status == 2 and "house" in done.said and '"boiling"' in done.said


def test_a_sheet_that_does_not_fit_stops_it(ksr, book, jam):
    (jam / "sheets.yaml").write_text(SHEET)
    edit(book, "## Winning", "## The end")
    done = ksr("add", book, "--replace")
    assert done.status == 2 and f"{jam / 'sheets.yaml'}:4" in done.err
    assert "sheets.yaml does not fit" in ksr("add", book, "--replace", "--discard-edits").shown


def test_rules_that_cannot_be_read_stop_it(ksr, book, jam):
    edit(jam / "rules.yaml", "title: Cooking", "title: [Cooking")
    edit(book, "two", "three")
    assert "rules.yaml:" in ksr("add", book, "--replace").said
    assert ksr("add", book, "--replace", "--discard-edits").status == 0


def test_after_a_kill_between_the_renames_the_owners_work_is_found(ksr, home, book, jam):
    ksr("add", book, "--replace")
    (jam / "sheets.yaml").write_text(SHEET)
    ksr("note", "jam", "--rule", "cooking", "Lids on")
    Library().remove("jam")  # This leaves what the first rename leaves.
    assert ksr("add", book, "--replace").status == 0
    assert totals(ksr("score", "jam", "-", "--json", stdin=STATE)) == {"A": 6, "B": 2}


@pytest.mark.parametrize("is_supplement", [False, True])
def test_a_real_kill_between_the_renames(ksr, book, jam, is_supplement):
    (jam / "sheets.yaml").write_text(SHEET)
    words = ["add", str(book), "--replace", *["--to", "jam"] * is_supplement]
    if is_supplement:
        Path(ksr(*words, "--json").json["folder"], "sheets.yaml").write_text(BONUS)
    script = """if True:
        import os, pathlib
        from ksr.cli.main import build_app
        rename = pathlib.Path.rename
        pathlib.Path.rename = lambda path, to: os._exit(9) if path.name.startswith(".new-") else rename(path, to)
        build_app()()"""
    assert subprocess.run([sys.executable, "-c", script, *words], check=False).returncode == 9
    (left_over,) = jam.parent.parent.rglob(".new-*")
    os.utime(left_over, (0, 0))
    assert ksr(*words).status == 0 and not left_over.exists()
    assert totals(ksr("score", "jam", "-", "--json", stdin=STATE))["A"] == 6 + 5 * is_supplement


def test_edits_to_the_copy_of_a_folder(ksr, home, brought):
    ksr("add", brought)
    edit(home / "games/orchard/rules.yaml", "3 apples", "4 apples")
    edit(brought / "rules.yaml", "}]", "}, {id: selling, title: Selling, text: An apple brings 1 coin.}]")
    assert ksr("add", brought, "--replace").status == 0
    assert [each.text for each in Library().rules("orchard").values()] == [
        "You may pick 4 apples.",
        "An apple brings 1 coin.",
    ]
    edit(brought / "rules.yaml", "3 apples", "2 apples")
    assert "(picking)" in ksr("add", brought, "--replace").said


def test_without_a_record_what_no_import_writes_is_carried_over(ksr, book, unrecorded):
    edit(unrecorded / "rules.yaml", "title: Winning", "title: Victory\n    words: champion")
    edit(book, "# Jam\n", "# Jam\n\n## Washing\n\nWash every plum before you use it.\n")
    assert ksr("add", book, "--replace").status == 0
    assert (rules()["winning"].title.en, rules()["winning"].words["en"]) == ("Victory", ("champion",))
    assert "washing" in rules()


def test_without_a_record_a_text_that_differs_stops_it(ksr, book, unrecorded):
    edit(unrecorded / "rules.yaml", "5 cards", "7 cards")
    done = ksr("add", book, "--replace")
    assert done.status == 2 and "(dealing) differs" in done.said and "cooking" not in done.said


def test_without_a_record_a_deleted_sentence_stops_it(ksr, book, unrecorded):
    edit(unrecorded / "rules.yaml", " in a turn", "")
    os.utime(unrecorded / "rules.yaml", (time.time() + 60,) * 2)
    done = ksr("add", book, "--replace")
    assert done.status == 2 and "saved after its import" in done.said


def test_the_sheet_of_another_game_that_had_the_id_is_not_taken_over(ksr, book, jam):
    (jam / "sheets.yaml").write_text(SHEET.replace(", rule: winning", ""))
    Library().remove("jam")
    book.write_text("# Traffic\n\n## Driving\n\nMove one car.\n")
    assert ksr("add", book, "--replace", "--json").json["sheets"] == 0


@pytest.mark.parametrize("options", [[], ["--discard-edits"]])
def test_a_preparation_outlives_it(ksr, tmp_path, options):
    (book := tmp_path / "orchard.md").write_text(ORCHARD, "utf-8")
    ksr("add", book)
    Library().prepare("orchard", answer)
    edit(book, "\n## ", "\n## Weather\n\nRain stops all picking for a turn.\n\n## ")
    assert ksr("add", book, "--replace", *options).status == 0
    assert ksr("ask", "orchard", "what does the crow steal", "--json").json["answers"][0]["rule"] == "the-raven"
    assert Library().game("orchard").rules["the-raven"].prepared


def test_a_preparation_is_not_lost_to_a_smaller_one_in_a_friends_folder(ksr, tmp_path):
    (book := tmp_path / "orchard.md").write_text(ORCHARD, "utf-8")
    theirs = Path(shutil.copytree(Library().add(book).path, tmp_path / "friend/orchard"))
    (theirs / "prepared.yaml").write_text("format: 1\nrules:\n  - {rule: gone, digest: abc, words: x}\n")
    Library().prepare("orchard", answer)
    before = Library().game("orchard")
    assert ksr("add", theirs, "--replace").status == 0
    assert before.prepared and Library().game("orchard") == before


def test_a_supplement_keeps_its_sheet_kind_title_and_switch(ksr, jam, tmp_path):
    (jam / "sheets.yaml").write_text(SHEET)
    (source := tmp_path / "ours.md").write_text("## A gift\n\nEveryone gets a gift.\n")
    added = ksr("add", source, "--to", "jam", "--kind", "house", "--title", "Gifts", "--json").json
    Path(added["folder"], "sheets.yaml").write_text(BONUS)
    ksr("supplements", "jam", "--off", "ours")
    edit(source, "a gift", "a gift of 5 points")
    assert "It is off" in ksr("add", source, "--to", "jam", "--replace").shown
    (listed,) = ksr("supplements", "jam", "--json").json["supplements"]
    assert (listed["kind"], listed["title"], listed["on"]) == ("house", "Gifts", False)
    ksr("supplements", "jam", "--on", "ours")
    assert totals(ksr("score", "jam", "-", "--json", stdin=STATE)) == {"A": 11, "B": 7}


@pytest.mark.parametrize("command", ["add", "new"])
@pytest.mark.parametrize(("option", "notes"), [("--keep-notes", 1), ("--no-keep-notes", 0)])
def test_another_game_under_a_removed_ones_id(ksr, home, book, jam, command, option, notes):
    ksr("note", "jam", "--rule", "cooking", "Lids on")
    ksr("remove", "jam", "--yes")
    book.write_text("# Traffic Jam\n\n## Driving\n\nMove one car.\n")
    words = [command, book if command == "add" else "jam"]
    done = ksr(*words)
    assert done.status == 2 and "--keep-notes" in done.said and not jam.exists()
    assert ksr(*words, option).status == 0 and len(Library().notes("jam")) == notes
    assert len(list(home.glob("supplements/**/notes.yaml"))) == 1


def test_at_a_terminal_it_asks_about_those_notes(ksr, book, jam, monkeypatch):
    ksr("note", "jam", "--rule", "cooking", "Lids on")
    shutil.rmtree(jam)
    monkeypatch.setattr("ksr.cli.run._is_attended", lambda: True)
    assert "Do they belong" in ksr("add", book, lines=["y"]).said and rules()["cooking"].notes == ("Lids on",)


@pytest.mark.parametrize("from_copy", [False, True])
def test_the_same_game_gets_its_notes_back_unasked(ksr, book, jam, from_copy):
    ksr("note", "jam", "--rule", "cooking", "Lids on")
    copy = Library().remove("jam")
    assert ksr("add", copy if from_copy else book).status == 0 and rules()["cooking"].notes == ("Lids on",)


@pytest.mark.parametrize("words", [["add"], ["check"], ["add", "--to", "mombasa"]])
def test_a_link_out_of_a_friends_folder_is_refused(ksr, home, brought, tmp_path, words):
    (brought / "rules.yaml").rename(tmp_path / "secret.yaml")
    try:
        (brought / "rules.yaml").symlink_to(tmp_path / "secret.yaml")
    except OSError:
        pytest.skip("This account cannot make links")
    done = ksr(*words, brought)
    assert done.status == 2 and "outside its folder" in done.said and not contents(home)


@pytest.mark.parametrize("damage", ["", "{", "[]", "{}", '{"off": "a"}', '{"off": [], "format": 9}'])
def test_a_damaged_switch_file(ksr, home, jam, tmp_path, damage):
    for name in "ab":
        (tmp_path / f"{name}.md").write_text(f"## Gift {name}\n\nEveryone gets a gift.\n")
        ksr("add", tmp_path / f"{name}.md", "--to", "jam")
    ksr("supplements", "jam", "--off", "a")
    (home / "state/supplements/jam.json").write_text(damage)
    asked = ksr("ask", "jam", "how many cards")
    assert asked.status == 0 and "are on: a, b" in asked.said and "ksr supplements jam --on" in asked.said
    assert ksr("check", "jam").status == 2 and Library().game("jam").unscorable
    ksr("supplements", "jam", "--off", "a")
    assert "are on: b." in Library().game("jam").unscorable[0].text.en
    ksr("supplements", "jam", "--on", "b")
    assert ksr("check", "jam").status == 0 and [each.on for each in Library().supplements("jam")] == [False, True]
