import subprocess
import sys
from pathlib import Path

import pytest

from ksr import __version__


def test_games(ksr):
    games = ksr("games", "--json").json["games"]
    assert [game["id"] for game in games] == ["diamonds-club", "mombasa", "vinhos-2010", "vinhos-2016", "zavandor"]
    assert games[-1]["title"] == "The Gnomes of Zavandor"
    assert "Die Gnome von Zavandor" in ksr("games", "--lang", "de").out


def test_the_game_in_use_may_be_left_out(ksr):
    assert ksr("show").status == 2
    assert ksr("use", "Diamonds", "Club").status == 0
    assert ksr("use", "--json").json == {"game": "diamonds-club"}
    assert ksr("show", "--json").json["game"] == "diamonds-club"
    assert ksr("show", "tie-break", "--json").json["game"] == "diamonds-club"
    assert {answer["game"] for answer in ksr("ask", "tie", "--json").json["answers"]} == {"diamonds-club"}
    assert ksr("show", "mombasa", "--json").json["game"] == "mombasa"
    ksr("use", "--clear")
    assert ksr("use", "--json").json == {"game": None}


@pytest.mark.parametrize("command", ["use", "show", "glossary", "checklist", "score", "calc", "play"])
def test_a_command_for_one_game_refuses_what_names_none_or_two(ksr, command):
    both = ksr(command, "vinhos")
    assert (both.status, both.out) == (2, "")
    assert "vinhos-2010 or vinhos-2016" in both.said
    typo = ksr(command, "mombassa")
    assert (typo.status, typo.out) == (2, "")
    assert 'Did you mean "mombasa"?' in typo.said


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_ksr_asks_which_edition(ksr):
    import pexpect

    child = pexpect.spawn(sys.executable, ["-m", "ksr", "use", "vinhos"], encoding="utf-8", timeout=60)
    child.expect("Which rule set")
    child.sendline("2016")
    child.expect(pexpect.EOF)
    assert ksr("use", "--json").json == {"game": "vinhos-2016"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_a_terminal_gets_styles_unless_no_color_is_set(monkeypatch, no_color, styled):
    import pexpect

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    out = pexpect.spawn(sys.executable, ["-m", "ksr", "show", "mombasa", "tie-break"], timeout=60).read()
    assert b"Mombasa" in out
    assert (b"\x1b[" in out) == styled


def test_show_lists_every_rule_and_opens_one_by_id_or_title(ksr):
    rules = ksr("show", "mombasa", "--json").json["rules"]
    assert all(rule["rule"] in ksr("show", "mombasa").out for rule in rules[::10])
    for name in (["ink-jar"], ["Ink", "Jar"], [next(rule["title"] for rule in rules if rule["rule"] == "ink-jar")]):
        assert [rule["rule"] for rule in ksr("show", "mombasa", *name, "--json").json["rules"]] == ["ink-jar"]
    unknown = ksr("show", "mombasa", "ink-jra")
    assert unknown.status == 2
    assert 'Did you mean "ink-jar"?' in unknown.said


@pytest.mark.parametrize(
    ("game", "typed", "english"),
    [
        ("mombasa", "WE", "goods units"),
        ("vinhos-2010", "we", "wine expert"),
        ("zavandor", "schuerfrecht", "mining right"),
    ],
)
def test_glossary(ksr, game, typed, english):
    assert [term["en"] for term in ksr("glossary", game, typed, "--json").json["terms"]] == [english]


def test_a_term_that_the_glossary_lacks(ksr):
    outcome = ksr("glossary", "mombasa", "Tintenfaas")
    assert (outcome.status, outcome.out) == (1, "")
    assert 'Did you mean "Tintenfass"?' in outcome.said


def test_index_builds_every_game(ksr, home):
    assert len(ksr("index", "--rebuild", "--json").json["games"]) == 5
    assert [path.name for path in home.iterdir()] == ["cache"]


def test_index_says_when_it_cannot_keep_what_it_built(ksr, home):
    home.mkdir(exist_ok=True)
    (home / "cache").write_text("A file is in the way.")
    outcome = ksr("index")
    assert (outcome.status, outcome.out) == (2, "")
    assert "cannot be written" in outcome.said


def test_paths(ksr, home):
    paths = ksr("paths", "--json").json
    assert [paths[name] for name in ("games", "sheets", "state", "cache")] == [
        str(home / name) for name in ("games", "sheets", "state", "cache")
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG folders")
def test_without_ksr_home_files_follow_the_platform(ksr, monkeypatch, tmp_path):
    monkeypatch.delenv("KSR_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    paths = ksr("paths", "--json").json
    assert (paths["games"], paths["cache"]) == (str(tmp_path / "data/ksr/games"), str(tmp_path / "cache/ksr"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_an_error_without_a_traceback():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-m", "ksr", "games"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1


def test_version(ksr):
    assert ksr("--version").out == f"ksr {__version__}\n"


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("ksr glo", ["glossary"]),
        ("ksr ask vin", ["vinhos-2010", "vinhos-2016"]),
        ("ksr show mombasa ink", ["ink-jar"]),
        ("ksr show -g zavandor soil", ["soil-samples"]),
        ("ksr calc mombasa sh", ["shares"]),
        ("ksr calc mombasa shares co", ["coins="]),
        ("ksr checklist mombasa --phase set", ["setup"]),
    ],
)
def test_shell_completion(ksr_process, line, offers):
    last = str(len(line.split()) - 1)
    assert ksr_process(_KSR_COMPLETE="complete_bash", COMP_WORDS=line, COMP_CWORD=last).out.split() == offers


def test_only_own_games_are_offered_for_removal(ksr, ksr_process):
    ksr("new", "meadow")
    assert ksr_process(_KSR_COMPLETE="complete_bash", COMP_WORDS="ksr remove m", COMP_CWORD="2").out == "meadow\n"


@pytest.mark.parametrize("file", ["game.yaml", "rules.yaml", "sheets.yaml"])
def test_a_game_with_a_broken_file_is_named_and_not_listed(ksr, home, file):
    ksr("new", "orchard")
    (home / "games/orchard" / file).write_text("name: [")
    outcome = ksr("games", "--json")
    assert len(outcome.json["games"]) == 5
    assert '"orchard" is left out' in outcome.said
    assert f"{file}:1" in outcome.said


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize(("words", "status"), [("games >&-", 0), ("score mombasa <&-", 2), ("show nothing 2>&-", 2)])
def test_a_closed_stream_is_no_crash(words, status):
    done = subprocess.run(["sh", "-c", f'"$0" -m ksr {words}', sys.executable], capture_output=True, text=True)
    assert done.returncode == status
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("columns", ["0", "3"])
def test_an_absurd_width_still_shows_the_rule(ksr, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    assert "shares the win" in ksr("show", "mombasa", "tie-break").shown


def test_calc_does_not_guess_the_sheet(ksr):
    ksr("new", "orchard")
    outcome = ksr("calc", "orchard", "-", stdin="players: {Anna: {cards: 1, coins: 1}}")
    assert (outcome.status, outcome.out) == (2, "")
    assert "Choose from: score" in outcome.said
