"""`ksr share`, and `ksr add` of what it wrote."""

import pytest
from archives.homes import entries, files, repack

from ksr import KsrError, Library


@pytest.fixture
def shared(host, tmp_path):
    return host.share(["orchard", "mombasa"], tmp_path / "games.zip").path


def notes(game):
    return [(each.note.text, each.rule and each.rule.text.en) for each in Library().notes(game)]


def test_an_archive_has_the_games_and_nothing_private(shared):
    packed = entries(shared)
    assert {"games/orchard/prepared.yaml", "supplements/orchard/house/rules.yaml"} < set(packed)
    assert [name for name in packed if "mombasa" in name] == ["supplements/mombasa/notes.yaml"]
    everything = b"".join(packed.values())
    assert not any(word in everything for word in (b"Annabel", b"lair", b"their-command", bytes(shared.parent)))


def test_a_friend_gets_all_of_it_and_the_second_time_nothing(ksr, home, shared, tmp_path):
    added = ksr("add", shared, "--json").json["added"]
    assert [(g["game"], g["game_added"], g["supplements"], g["notes"]) for g in added] == [
        ("orchard", True, ["house"], 1),
        ("mombasa", False, [], 1),
    ]
    assert notes("orchard") == [("Jürgens Würfel zählt doppelt", "The youngest player starts the game.")]
    mine, theirs = files(home), files(tmp_path / "host")
    assert all(mine[name] == theirs[name] for name in theirs if name.startswith("games/") and "pristine" not in name)
    assert "You have all of this already" in ksr("add", shared).shown and files(home) == mine
    assert ksr("check").status == 0 and not (home / ".swap").exists()


def test_the_pdf_is_named_and_can_stay_behind(ksr, host, tmp_path, monkeypatch):
    monkeypatch.setenv("KSR_HOME", str(tmp_path / "host"))
    monkeypatch.chdir(tmp_path)
    assert "publisher's PDF is inside, for orchard" in ksr("share").shown
    assert ksr("share", "orchard", "--no-pdf", "--json").json["pdfs"] == []
    assert "games/orchard/rulebook.pdf" not in entries("orchard.zip")
    assert "nothing to share" in ksr("share", "vinhos", "2016", "orchard").said
    (tmp_path / "mine.zip").write_text("my own")
    assert ksr("share", "orchard", "-o", "mine.zip").status == 2 and (tmp_path / "mine.zip").read_text() == "my own"


def test_a_faulty_game_is_not_shared(host, tmp_path):
    (tmp_path / "host" / "games" / "orchard" / "phases.yaml").write_text("phases: [")
    with pytest.raises(KsrError, match="has faults"):
        host.share("orchard", tmp_path / "out.zip")


def test_a_friend_keeps_their_notes_supplements_and_switches(ksr, home, shared, supplement, tmp_path):
    library = Library()
    library.add(tmp_path / "orchard.md")
    supplement(library, "orchard", "The oldest player starts the game.")
    library.note("orchard", "Mine", rule="starting")
    library.switch("orchard", "house", on=False)
    before = files(home)
    assert "house-2" in ksr("add", shared).shown
    assert notes("orchard") == [
        ("Mine", "The oldest player starts the game."),
        ("Jürgens Würfel zählt doppelt", "The youngest player starts the game."),
    ]
    assert [(each.supplement.id, each.on) for each in library.supplements("orchard")] == [
        ("house", False),
        ("house-2", True),
    ]
    after = files(home)
    assert [name for name in before if after[name] != before[name]] == ["supplements/orchard/notes.yaml"]
    assert "games/orchard/prepared.yaml" in after
    assert ksr("add", shared).status == 0 and files(home) == after


def test_a_friends_corrected_rules_are_still_the_same_game(ksr, shared, tmp_path):
    rules = Library().add(tmp_path / "orchard.md").path / "rules.yaml"
    rules.write_text(rules.read_text().replace("3 apples", "4 apples"))
    assert ksr("add", shared).status == 0 and "4 apples" in rules.read_text() and len(notes("orchard")) == 1


def test_notes_that_a_removed_game_left_go_only_to_the_same_game(ksr, home, shared):
    Library().new("orchard"), Library().note("orchard", "Of another game", link=False), Library().remove("orchard")
    assert "--no-keep-notes" in ksr("add", shared).said
    assert ksr("add", shared, "--no-keep-notes").status == 0 and len(notes("orchard")) == 1
    assert b"Of another game" in b"".join(files(home).values())
    Library().remove("orchard")
    assert ksr("add", shared).status == 0 and len(notes("orchard")) == 1


def test_another_game_of_that_id_stops_the_whole_archive(ksr, home, host, shared, tmp_path):
    Library().new("orchard")
    before = files(home)
    refused = ksr("add", shared)
    assert refused.status == 2 and "--id" in refused.said and files(home) == before
    host.share("orchard", shared)
    assert ksr("add", shared, "--id", "apples").status == 0 and len(notes("apples")) == 1
    assert before.items() <= files(home).items()


def test_a_newer_archive_replaces_the_game_and_the_friends_edits_stay(ksr, home, host, shared, tmp_path):
    ksr("add", shared)
    (home / "games" / "orchard" / "glossary.yaml").write_text("terms: [{term: Apple, meaning: A fruit}]")
    rules = tmp_path / "host" / "games" / "orchard" / "rules.yaml"
    rules.write_text(rules.read_text().replace("3 apples", "4 apples"))
    host.share("orchard", shared)
    (received,) = Library().add_archive(shared, replace=True)
    assert "4 apples" in Library().rule("orchard", "picking").text and Library().glossary("orchard")
    (copy,) = home.glob("games/.removed/*/orchard")
    assert str(copy) in received.doubts[-1].en and "3 apples" in (copy / "rules.yaml").read_text()


def test_a_fault_in_one_supplement_adds_nothing_and_names_its_place(ksr, home, shared):
    repack(shared, entries(shared) | {"supplements/orchard/house/rules.yaml": "rules: ["})
    refused = ksr("add", shared)
    assert refused.status == 2 and "games.zip" in refused.said.replace(" ", "") and list(home.iterdir()) == []


def test_an_archive_that_was_unpacked_and_packed_again_works(ksr, shared):
    again = {f"games/{name}": data for name, data in entries(shared).items()}
    repack(shared, {"games/": "", "__MACOSX/games/._ksr.json": "x", **again})
    assert ksr("add", shared).status == 0 and len(notes("orchard")) == 1


def test_of_several_archives_the_sound_ones_are_added(ksr, shared, tmp_path):
    (tmp_path / "bad.zip").write_text("no")
    done = ksr("add", tmp_path / "bad.zip", shared)
    assert done.status == 2 and "bad.zip" in done.err and len(notes("orchard")) == 1
