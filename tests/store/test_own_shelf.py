from pathlib import Path

import pytest
from dialogue.evenings import own_game, totals
from store.disks import contents


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_new_game_passes_the_check_and_can_be_played(ksr, lang):
    assert ksr("new", "plum-jam", "--lang", lang, "--json").json["languages"] == [lang]
    assert ksr("check", "plum-jam", "--json").json["games"] == [{"id": "plum-jam", "faults": []}]
    assert ksr("play", "plum-jam", lines=["next", "end"]).status == 0
    assert totals(ksr("score", "plum-jam", "--json", lines=["Anna, Ben", "4 5", "7 2"])) == {"Anna": 10, "Ben": 10}


@pytest.mark.parametrize("name", ["no", "007"])
def test_an_id_that_yaml_would_take_for_a_value(ksr, name):
    ksr("new", name)
    ksr("score", name, lines=["Anna, Ben", "4 5", "7 2"])
    assert ksr("history", "1", "--json").json["game"] == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("../x", 'like "x"'),
        ("My Game", 'like "my-game"'),
        ("", "cannot be the id"),
        ("con", 'like "my-con"'),
        ("x" * 61, "up to 60"),
        ("mombasa", "built-in"),
        ("vinhos", "built-in"),
        ("orchard", "already"),
    ],
)
def test_a_bad_or_taken_id_is_refused_and_nothing_changes(ksr, tmp_path, orchard, brought, name, reason):
    before = contents(tmp_path)
    for done in (ksr("new", name), ksr("add", brought, "--id", name)):
        assert done.status == 2 and reason in done.said
    assert contents(tmp_path) == before


def test_a_built_in_game_is_neither_replaced_nor_removed(ksr, home, brought):
    for words in (["add", brought, "--id", "mombasa", "--replace"], ["remove", "mombasa", "-y"], ["remove", "vinhos"]):
        done = ksr(*words)
        assert done.status == 2 and "built" in done.said
    assert not home.exists()


def test_a_file_gives_its_name_as_the_id_unless_that_says_nothing(ksr, tmp_path):
    for file, expected in (("Große Ernte.md", "grosse-ernte"), ("rules.md", "plum-jam")):
        (tmp_path / file).write_text("# Plum Jam\n\n## Cooking\n\nYou may cook two plums in a turn.\n", "utf-8")
        assert ksr("add", tmp_path / file, "--json").json["game"] == expected


@pytest.mark.parametrize("data", [b"", b"\0\1\2" * 99, b"%PDF-1.4\n1 0 obj"], ids=["empty", "binary", "truncated"])
def test_a_file_that_cannot_be_read_replaces_nothing(ksr, home, tmp_path, orchard, data):
    before = contents(home)
    (tmp_path / "orchard.pdf").write_bytes(data)
    assert ksr("add", tmp_path / "orchard.pdf", "--replace").status == 2
    assert contents(home) == before


def test_a_faulty_folder_replaces_nothing(ksr, home, orchard, brought):
    before = contents(home)
    (brought / "phases.yaml").write_text("phases: [", "utf-8")
    done = ksr("add", brought, "--replace")
    assert done.status == 2 and "phases.yaml:1" in done.said and contents(home) == before


def test_a_folder_brings_its_data_and_credits_but_no_code_or_index(ksr, home, brought):
    (brought / "index").mkdir()
    for name in ("README.md", "__init__.py", "index/MAIN.seg", ".hidden"):
        (brought / name).write_text("raise SystemExit", "utf-8")
    assert "Left out: __init__.py, index." in ksr("add", brought).shown
    assert sorted(contents(home)) == [f"games/orchard/{name}" for name in ("README.md", "game.yaml", "rules.yaml")]


def test_discarded_edits_are_kept_in_a_copy_that_can_be_added_again(ksr, orchard, brought):
    (orchard / "notes.txt").write_text("House rules", "utf-8")
    edited = contents(orchard)
    copy = ksr("add", brought, "--replace", "--discard-edits", "--json").json["copy"]
    assert (contents(Path(copy)), contents(orchard)) == (edited, contents(brought))
    back = ksr("add", copy, "--replace", "--json").json
    assert (back["game"], back["title"]) == ("orchard", "Orchard")


def test_a_game_can_replace_itself(ksr, orchard):
    before = contents(orchard)
    assert ksr("add", orchard, "--replace").status == 0 and contents(orchard) == before


@pytest.mark.parametrize(("lines", "status"), [([""], 0), (["what", "nein"], 0), (["quit"], 0), ([], 2)])
def test_nothing_is_removed_without_a_yes(ksr, orchard, lines, status):
    assert ksr("remove", "orchard", lines=lines).status == status and orchard.is_dir()


def test_removing_keeps_a_copy_and_forgets_tonights_game(ksr, orchard):
    before = contents(orchard)
    ksr("use", "orchard")
    copy = ksr("remove", "orchard", "--json", lines=["ja"]).json["copy"]
    assert contents(Path(copy)) == before and not orchard.exists()
    assert ksr("use", "--json").json["game"] is None


def test_a_broken_game_is_named_blocks_no_other_and_can_be_removed(ksr, home, orchard):
    own_game(home, "broken", game="name: [")
    done = ksr("games", "--json")
    assert "broken" in done.said and {"orchard", "mombasa"} < {game["id"] for game in done.json["games"]}
    assert ksr("ask", "orchard", "pick apples", "--json").json["found"]
    assert ksr("score", "broken").status == 2
    assert ksr("remove", "broken", "--yes").status == 0 and ksr("games").err == ""


def test_rebuilding_the_index_touches_only_the_cache(ksr, home, orchard, monkeypatch):
    monkeypatch.setattr("ksr.games.shelf.bundled", lambda _: home / "no-built-in-games")
    ksr("score", "orchard", lines=["Anna, Ben", "Apples", "5 7"])
    ksr("score", "orchard", lines=[""])
    before = {name: data for name, data in contents(home).items() if not name.startswith("cache/")}
    assert ksr("index", "--rebuild", "--json").json["games"] == [{"id": "orchard", "rules": 1}]
    assert {name: data for name, data in contents(home).items() if not name.startswith("cache/")} == before


def test_a_later_release_touches_only_the_cache(ksr, home, orchard, monkeypatch):
    ksr("score", "orchard", lines=["Anna, Ben", "Apples", "5 7"])
    ksr("ask", "orchard", "pick apples")
    before = contents(home)
    monkeypatch.setattr("ksr.search.cache.__version__", "99.0.0")
    assert ksr("ask", "orchard", "pick apples", "--json").json["found"]
    assert totals(ksr("history", "1", "--json")) == {"Anna": 5, "Ben": 7}
    after = contents(home)
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    assert changed == {"cache/search/lexicon", "cache/search/orchard.index"}


@pytest.mark.parametrize("words", [["ask", "pick apples"], ["index"]])
def test_a_search_of_the_whole_shelf_names_a_broken_game_and_goes_on(ksr, home, orchard, monkeypatch, words):
    monkeypatch.setattr("ksr.games.shelf.bundled", lambda _: home / "no-built-in-games")
    own_game(home, "broken", game="name: [")
    done = ksr(*words)
    assert done.status == 0 and "orchard" in done.out.lower()
    assert '"broken" is left out' in done.said


RULES = "# Jam\n\n## Cooking\n\nYou may cook two plums in a turn.\n"
GLOSSARY = "terms:\n  - term: Pot\n    meaning: It holds plums.\n    rule: {}\n"


@pytest.mark.parametrize(
    "old", ["title: Orchard # ours", "title:\n  en: Orchard\n  de: Obst # ours", "title: >\n  Orchard\n# ours"]
)
def test_a_folder_takes_a_new_title_and_keeps_its_comments(ksr, home, brought, old):
    (brought / "game.yaml").write_text(f"{old}\nlanguages: [en]\n", "utf-8")
    assert ksr("add", brought, "--title", 'Äpfel: "#1"', "--json").json["title"] == 'Äpfel: "#1"'
    assert "# ours\n" in (home / "games/orchard/game.yaml").read_text("utf-8")


def test_a_file_takes_a_title_but_not_an_empty_one(ksr, tmp_path):
    (tmp_path / "rules.md").write_text(RULES, "utf-8")
    assert ksr("add", tmp_path / "rules.md", "--title", "Plum Jam", "--json").json["game"] == "plum-jam"
    done = ksr("add", tmp_path / "rules.md", "--title", " ")
    assert done.status == 2 and "needs a letter" in done.said


@pytest.mark.parametrize("fits", [True, False])
def test_replacing_from_a_file_keeps_what_the_owner_wrote_or_says_where_it_is(ksr, home, tmp_path, fits):
    (tmp_path / "jam.md").write_text(RULES, "utf-8")
    ksr("add", tmp_path / "jam.md")
    glossary = home / "games/jam/glossary.yaml"
    glossary.write_text(GLOSSARY.format("cooking"), "utf-8")
    (tmp_path / "jam.md").write_text(RULES if fits else RULES.replace("Cooking", "Boiling"), "utf-8")
    assert fits or ksr("add", tmp_path / "jam.md", "--replace").status == 2
    done = ksr("add", tmp_path / "jam.md", "--replace", *["--discard-edits"] * (not fits))
    assert glossary.exists() == fits and ksr("check", "jam").status == 0
    assert ("replaces: glossary.yaml" if fits else "glossary.yaml does not fit") in done.shown
    assert len(list(home.glob("games/.removed/*/jam/glossary.yaml"))) == 1
