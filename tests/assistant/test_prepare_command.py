"""`ksr prepare`."""

import shlex
import subprocess
import sys

import pytest
from assistant.stand_ins import COMMAND, answer, python

pytestmark = pytest.mark.usefixtures("library")


def faltering(code):
    """The stand-in, which runs this code when it is asked for the checklist."""
    answering = f"runpy.run_path({shlex.split(COMMAND)[-1]!r})['answer']"
    return python(f"import os, runpy, sys; r = sys.stdin.read(); 'checklist' in r and {code}; print({answering}(r))")


def test_it_says_what_goes_where_and_sends_nothing_without_consent(ksr, tmp_path):
    spy = python(f"open({str(tmp_path / 'sent')!r}, 'w')")
    for lines in (["n"], []):
        outcome = ksr("prepare", "orchard", "--with", spy, lines=lines)
        assert (outcome.status, (tmp_path / "sent").exists()) == (2, False)
        assert "characters, in 3 requests" in outcome.said and "Nothing was sent" in outcome.said


def test_the_sheet_is_shown_with_its_quotes_and_counts_only_once_it_is_accepted(ksr, library):
    declined = ksr("prepare", "orchard", "--with", COMMAND, lines=["y", "n"])
    assert "Preparing orchard: 0%" in declined.said
    assert "Fruit: 2 * fruit" in declined.said and "The game ends when two trees are bare." in declined.said
    assert (declined.status, "is prepared: 6 of 6 rules" in declined.shown) == (0, True)
    assert ksr("prepare", "orchard", "--yes").status == 0
    assert library.game("orchard").sheets == {}
    assert "a scoring sheet and the player count" in ksr("prepare", "orchard", lines=["y"]).shown
    assert list(library.game("orchard").sheets) == ["score"]


def test_a_quote_that_was_read_from_a_picture_says_so(ksr, home):
    rules = home / "games/orchard/rules.yaml"
    rules.write_text(rules.read_text().replace("title: Scoring", "title: Scoring\n    recognised: yes"))
    assert "recognised from a picture" in ksr("prepare", "orchard", "--with", COMMAND, "--yes").said


def test_all_prepares_every_added_game_and_undo_takes_it_off(ksr):
    (done,) = ksr("prepare", "--all", "--with", COMMAND, "--yes", "--json").json["games"]
    assert (done["game"], done["prepared"], done["open_requests"], done["proposal"]["accepted"]) == (
        "orchard",
        True,
        0,
        True,
    )
    assert [game["id"] for game in ksr("games", "--json").json["games"] if game["prepared"]] == ["orchard"]
    assert "The Orchard (2–4 players, your own, prepared)" in ksr("games").shown
    assert ksr("prepare", "--all", "--undo", "--json").json["games"][0]["copy"]
    assert "no preparation to undo" in ksr("prepare", "orchard", "--undo").shown


def test_an_unusable_reply_leaves_only_its_part_open(ksr, library):
    picky = faltering("sys.exit()")
    outcome = ksr("prepare", "orchard", "--with", picky, "--yes")
    assert (outcome.status, "reply was empty" in outcome.said, "Requests still open: 1." in outcome.shown) == (
        2,
        True,
        True,
    )
    assert library.preparation("orchard").has_sheet


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGKILL")
def test_it_goes_on_after_a_kill(ksr, ksr_process):
    fatal = faltering("os.kill(os.getppid(), 9)")
    assert ksr_process("prepare", "orchard", "--with", fatal, "--yes").status == -9
    outcome = ksr("prepare", "orchard", "--with", COMMAND, "--yes")
    assert (outcome.status, "in 2 requests" in outcome.said) == (0, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_chat_window_gets_one_request_after_another(ksr, library, tmp_path, encoding):
    request, reply = tmp_path / "request.txt", tmp_path / "reply.txt"
    ksr("prepare", "orchard", "--request", request)
    for _ in range(3):
        reply.write_text(answer(request.read_text(encoding="utf-8")), encoding=encoding, newline="\r\n")
        outcome = ksr("prepare", "orchard", "--reply", reply, "--request", request, lines=["y"])
        assert outcome.status == 0, outcome.err
    assert "is prepared: 6 of 6 rules" in outcome.shown
    assert library.game("orchard").rules["the-raven"].questions["de"] == ("Was klaut die Krähe?",)
    assert "No request is open" in ksr("prepare", "orchard", "--reply", reply).said


def test_requests_and_replies_go_through_pipes_which_accept_no_sheet(ksr, library):
    for _ in range(3):
        request = ksr("prepare", "orchard", "--request", "-").out
        assert ksr("prepare", "orchard", "--reply", "-", stdin=answer(request)).status == 0
    state = library.preparation("orchard")
    assert (state.requests, state.proposal.accepted) == ((), None)


def test_a_request_replaces_no_file_of_the_users(ksr, book):
    assert (ksr("prepare", "orchard", "--request", book).status, book.read_text()[:13]) == (2, "# The Orchard")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "Name the games"),
        ("orchard", "No assistant is set"),
        ("orchid-ball", "orchid-ball"),
        ("orchard --all", "do not go together"),
        ("orchard --undo --with x", "do not go together"),
        ("orchard mombasa --request -", "take one game"),
        ("orchard --reply missing.txt", "missing.txt"),
        ("orchard --with ''", "command is empty"),
        ("orchard --yes --with no-such-program", "cannot be started"),
    ],
)
def test_a_mistake_is_named(ksr, words, said):
    outcome = ksr("prepare", *shlex.split(words))
    assert (outcome.status, said in outcome.said) == (2, True), outcome.err


def test_a_built_in_game_needs_no_preparing(ksr):
    outcome = ksr("prepare", "mombasa")
    assert (outcome.status, "needs no preparing" in outcome.shown) == (0, True)


def test_a_failure_is_told_while_the_other_requests_are_still_being_made(library, tmp_path):
    seen = tmp_path / "seen.txt"
    command = python(f"import shutil; shutil.copy({str(tmp_path / 'err.txt')!r}, {str(seen)!r})")
    with (tmp_path / "err.txt").open("w") as err:
        subprocess.run([sys.executable, "-m", "ksr", "prepare", "orchard", "--yes", "--with", command], stderr=err)
    assert "reply was empty" in seen.read_text()
