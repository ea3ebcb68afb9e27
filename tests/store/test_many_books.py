"""`ksr add` with several files or a folder of them."""

import json
import shutil

import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate
from store.disks import contents

from ksr import KsrError, Library
from ksr.store import gathering


def write(path, topic=None):
    topic = topic or path.stem
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"## Picking\n\nYou may pick three {topic}.\n\n## Selling\n\nEach sells for 2 coins.\n", "utf-8")
    return path


@pytest.fixture
def books(tmp_path):
    for name in ("plums.md", "apples.txt", "pears.md"):
        write(tmp_path / "books" / name)
    return tmp_path / "books"


def outcome(done):
    document = json.loads(done.out)
    added = [each.get("supplement", each["game"]) for each in document["added"]]
    return done.status, added, [(each["id"], each["refused"]) for each in document["skipped"]]


def test_a_line_for_each_book_and_what_they_share_only_once(ksr, books):
    done = ksr("add", books)
    assert [line.split()[:2] for line in done.out.splitlines()[:3]] == [
        ["added", n] for n in ("apples", "pears", "plums")
    ]
    assert done.shown.count("no checklist") == 1 and "apples, pears, plums:" in done.shown
    assert done.status == 0 and "three pears" in ksr("ask", "pears", "how many may I pick").shown


def test_a_document_that_cannot_be_read_is_named_with_the_way_out(ksr, books):
    (books / "quinces.odt").write_bytes(b"PK")
    done = ksr("add", books)
    assert done.status == 0 and "quinces.odt" in done.shown and "Export it as PDF" in done.shown


def test_a_refused_file_does_not_stop_the_others(ksr, books):
    (books / "broken.pdf").write_bytes(b"%PDF-1.4 cut off")
    done = ksr("add", books / "broken.pdf", books / "gone.md", books / "plums.md", "--json")
    assert outcome(done) == (2, ["plums"], [(None, True), (None, True)])
    first = json.loads(done.out)["skipped"][0]
    assert first["file"] == str(books / "broken.pdf") and "damaged" in first["reason"] and "gone.md" in done.said


def test_a_second_run_skips_what_is_there_under_whatever_name(ksr, home, books, brought):
    shutil.copytree(brought, books / "orchard")
    ksr("add", books / "plums.md", "--id", "jam")
    assert outcome(ksr("add", books, "--json")) == (0, ["apples", "orchard", "pears"], [("jam", False)])
    (books / "pears.md").rename(books / "quinces.md")
    before = contents(home)
    assert outcome(ksr("add", books, "--json")) == (0, [], [(n, False) for n in ("apples", "orchard", "jam", "pears")])
    assert contents(home) == before
    assert outcome(ksr("add", books, "--replace", "--json")) == (0, ["apples", "orchard", "jam", "pears"], [])


def test_a_game_of_an_earlier_release_is_known_by_its_files_name(ksr, home, books):
    ksr("add", books)
    for record in home.glob("games/*/pristine.ksr"):
        record.unlink()
    assert outcome(ksr("add", books, "--json")) == (0, [], [(n, False) for n in ("apples", "pears", "plums")])


def test_a_changed_file_is_named_and_replaces_nothing_unasked(ksr, books):
    ksr("add", books)
    write(books / "pears.md", "green pears")
    done = ksr("add", books)
    assert done.status == 2 and "pears.md" in done.said and "--replace" in done.said
    assert "green" not in Library().rule("pears", "picking").text


@pytest.mark.parametrize("options", [[], ["--replace"]])
def test_two_files_of_one_name_never_replace_each_other(ksr, books, options):
    write(books / "plums.txt", "sloes")
    for _ in ("once", "and again"):
        assert ksr("add", books, *options).status == 2
        assert "three plums" in Library().rule("plums", "picking").text


def test_folders_within_and_what_is_no_rulebook(ksr, books):
    write(books / "Cherry Pie/rules_en.md", "cherries")
    write(books / "Nuts/rules_en.md", "nuts")
    write(books / "figs_files/frame.html")
    (books / "figs.html").write_text("<h1>Figs</h1><h2>Picking</h2><p>You may pick three figs.</p>")
    for name in ("README.md", "box.jpg", "scores.xlsx", ".hidden.md", "~$plums.docx"):
        write(books / name)
    added = ["apples", "cherry-pie", "figs", "nuts", "pears", "plums"]
    assert outcome(ksr("add", books, "--json")) == (0, added, [(None, False)] * 3)
    assert Library().list_games()["cherry-pie"] == "Cherry Pie"


def test_a_link_out_of_the_folder_is_refused_and_a_loop_ends(ksr, books, tmp_path):
    try:
        (books / "diary.txt").symlink_to(write(tmp_path / "diary.txt"))
        (books / "again").symlink_to(books)
    except OSError:
        pytest.skip("This account cannot make links")
    assert outcome(ksr("add", books, "--json")) == (2, ["apples", "pears", "plums"], [(None, True)])


def test_the_book_of_a_built_in_game(ksr, books):
    book = write(books / "zavandor.md")
    assert "--to zavandor --kind rulebook" in ksr("add", books).said
    done = ksr("add", book, "--to", "zavandor", "--kind", "rulebook")
    assert done.status == 0 and "no checklist" not in done.shown
    assert ksr("add", books, "--replace").status == 0


def test_a_pdf_named_after_a_built_in_game_fills_the_gaps_of_its_summary(ksr, tmp_path):
    texts = ["The Gnomes of Zavandor", "The artifacts", "The Gnomunculus lets you draw a made-up card in every round."]
    styles = map(getSampleStyleSheet().get, ("Title", "Heading2", "Normal"))
    SimpleDocTemplate(book := str(tmp_path / "Zavandor_Rules_EN.pdf")).build([*map(Paragraph, texts, styles)])
    assert "--kind rulebook" in ksr("add", book).shown
    assert ksr("add", book, "--to", "zavandor", "--json").json["kind"] == "rulebook"
    summary, passage, *_ = ksr("ask", "zavandor", "what does the gnomunculus do", "--json").json["answers"]
    assert (summary["rule"], passage["text"]) == ("artifact-effects", texts[2])


def test_supplements_and_notes_from_a_folder(ksr, books):
    (books / "notes.yaml").write_text("notes: [{text: Ben deals.}]")
    write(books / "errata.md")
    assert outcome(ksr("add", books, "--to", "mombasa", "--json")) == (0, ["apples", "errata", "pears", "plums"], [])
    assert outcome(ksr("add", books, "--to", "mombasa", "--json"))[:2] == (0, [])
    assert [each.note.text for each in Library().notes("mombasa")] == ["Ben deals."]


@pytest.mark.parametrize(
    ("name", "kind"),
    [("mad-house-faq", "faq"), ("house-rules", "house"), ("mombasa-house", "house"), ("four-rules-errata", "errata")],
)
def test_a_word_of_a_games_name_does_not_make_house_rules(ksr, tmp_path, name, kind):
    assert ksr("add", write(tmp_path / f"{name}.md"), "--to", "mombasa", "--json").json["kind"] == kind


def test_what_cannot_be_meant_changes_nothing(ksr, home, books, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    assert "no game.yaml" in ksr("add", tmp_path / "empty").said
    assert "is for one" in ksr("add", books, "--title", "Fruit").said
    assert "--title" in ksr("add", write(tmp_path / "1.jpg"), write(tmp_path / "2.jpg")).said
    with pytest.raises(KsrError):
        Library().add([])
    monkeypatch.setattr(gathering, "FILE_LIMIT", 2)
    assert "limit of 2 files" in ksr("add", books).said and not contents(home)


def test_progress_only_rises_and_each_file_is_reported(books):
    shares, steps = [], []
    Library().add_all(books, progress=lambda done, total: shares.append(done / total), report=steps.append)
    assert shares == sorted(shares) and shares[0] == 0 and 2 / 3 <= shares[-1] <= 1
    assert [(step.number, step.of, step.outcome is None) for step in steps[-2:]] == [(3, 3, True), (3, 3, False)]


@pytest.mark.parametrize(
    ("given", "pages"),
    [("p1 p10 p2", "p1 p2 p10"), ("p10 p1 p2", "p1 p2 p10"), ("front middle back", "front middle back")],
)
def test_photos_are_in_counting_order_unless_the_order_was_typed(tmp_path, given, pages):
    paths = [tmp_path / f"{name}.jpg" for name in given.split()]
    assert [path.stem for path in gathering.photos_in(paths)] == pages.split()


def test_long_ids_keep_the_list_in_columns(ksr, books):
    write(books / "apples-of-the-northern-valley.md", "quinces")
    write(books / f"{'very-' * 10}long.md", "figs")
    lines = ksr("add", books).out.splitlines()[:5]
    assert len({line.index("rules:") for line in lines}) == 1 and "apples-of-the-northern-valley " in " ".join(lines)
