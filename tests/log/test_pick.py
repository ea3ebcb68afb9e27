import pytest
from dialogue.evenings import own_game
from log.exports import ANNA, export, play, seat
from rich.cells import cell_len

from ksr import Library
from ksr.cli.views.picks import picks_view


def game(name, players=(2, 4), minutes=(30, 60), owned=1, **more):
    facts = dict(
        zip(("minPlayerCount", "maxPlayerCount", "minPlayTime", "maxPlayTime"), (*players, *minutes), strict=True)
    )
    return {"name": name, "uuid": name, "copies": [{"statusOwned": 0}, {"statusOwned": owned}], **facts, **more}


def collection(*games, plays=(), modified="2024-06-01 08:00:00"):
    listed = [{"id": id, "modificationDate": modified, **each} for id, each in enumerate(games, 1)]
    return {**export(*(play(id, seat(ANNA), playDate=day) for id, day in plays)), "games": listed}


@pytest.fixture
def owned(take):
    games = [
        *(game("Recent"), game("Dusty"), game("Shrink"), game("Long", minutes=(30, 61)), game("Duel", (2, 2))),
        *(
            game("Timeless", minutes=(0, 0)),
            game("Party", (3, 0)),
            game("Crowd", (5, 0)),
            game("Quick", minutes=(20, 0)),
        ),
        *(game("Sold", owned=0), game("Add-on", isExpansion=1), game("Joinable", isExpansion=1, isBaseGame=1)),
        game("The Gnomes of Zavandor", minutes=(45, 45), owned=0),
        game("Mombasa", minutes=(75, 150)),
    ]
    days = [(1, "2020-01-01"), (1, "2024-05-01"), (2, "2021-01-01"), (13, "2022-01-01")]
    return take(collection(*games, plays=days))


def titles(**wanted):
    return [each.title for each in Library().pick(**wanted) if each.id in (None, "zavandor")]


def test_what_fits_comes_longest_unplayed_first_and_the_unknown_last(owned):
    fitting = ["Joinable", "Quick", "Shrink", "Dusty", "Recent"]
    assert titles(players=4, minutes=60) == [*fitting, "Party", "Timeless"] and owned["owned"] == 11
    assert titles(players=2, minutes=90)[-4:] == ["Dusty", "The Gnomes of Zavandor", "Recent", "Timeless"]
    assert titles(players=6) == ["Crowd", "Party"]
    assert titles(minutes=20, unplayed=True) == ["Quick", "Timeless"]


def test_a_game_on_the_shelf_is_listed_once_with_its_rules_and_every_play(ksr, save, owned):
    save("Gnomes", "--date", "2023-02-03", Anna=1)
    ksr("history", "--game", "Gnomes", "--merge-into", "zavandor")
    games = {each["title"]: each for each in ksr("pick", "--json", "--lang", "de").json["games"]}
    assert games["Die Gnome von Zavandor"] == {
        "title": "Die Gnome von Zavandor",
        "id": "zavandor",
        "players": {"min": 2, "max": 4},
        "minutes": 90,
        "plays": 2,
        "last_played": "2023-02-03",
        "unknown": [],
    }
    assert [games["Timeless"][key] for key in ("id", "minutes", "plays", "last_played")] == [None, None, 0, None]
    assert games["Mombasa"]["minutes"] == 150
    assert len(games) == 10 + len(ksr("games", "--json").json["games"])


@pytest.mark.parametrize("columns", [40, 80])
def test_the_list_says_what_is_unknown_and_fits_the_screen(ksr, owned, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    done = ksr("pick", "--players", "4", "--minutes", "60")
    assert "Recent 2–4 60 2 2024-05-01 no These may fit" in done.shown and "Timeless 2–4 ? 0 never no" in done.shown
    assert max(map(cell_len, done.out.splitlines())) <= columns
    assert max(map(cell_len, ksr("pick", "--lang", "de").out.splitlines())) <= columns


def test_a_long_list_shows_the_top_of_each_part_in_a_terminal_and_everything_in_a_pipe(ksr, take):
    take(collection(*(game(f"Game {n:02}") for n in range(40)), plays=[(40, "2020-01-01")]))
    picks = Library().pick(minutes=60)
    short, whole = (" ".join(map(str, picks_view(picks, "en", 80, everything=each))) for each in (False, True))
    assert "Game 10" not in short and "… and 29 more Game 39" in short and "Mombasa" in short and "--all" in short
    assert "Game 10" in whole and "--all" not in whole and "Game 10" in ksr("pick", "--minutes", "60").shown


def test_a_later_export_replaces_the_collection_and_an_earlier_one_or_a_single_play_does_not(take, owned):
    take(collection(game("New"), game("Recent", owned=0), modified="2025-01-01 08:00:00"))
    take(collection(game("Old")), "no-player-uuid.bgsplay")
    assert titles() == ["New", "The Gnomes of Zavandor"]


@pytest.mark.parametrize(
    "words", [["--players", "0"], ["--players", "100"], ["--minutes", "-5"], ["--minutes", "soon"]]
)
def test_an_impossible_wish_is_refused(ksr, words):
    done = ksr("pick", *words)
    assert (done.status, done.out) == (2, "")


def test_nothing_fitting_says_what_to_do(ksr):
    assert "No game fits" in ksr("pick", "--players", "50").shown


def test_a_supplement_that_is_on_changes_the_count_and_the_time(ksr, home, tmp_path):
    own_game(home, "tiles", game="title: Tiles\nlanguages: [en]\nplayers: {min: 2, max: 4}\nminutes: 30")
    (folder := tmp_path / "more").mkdir()
    (folder / "game.yaml").write_text("players: {min: 2, max: 6}\nminutes: 50")
    (folder / "sheets.yaml").write_text("sheets: [{id: rent, inputs: [{id: a}], rows: [{id: b, formula: a}]}]")
    assert ksr("add", folder, "--to", "tiles", "--kind", "expansion").status == 0
    assert [(each.id, each.minutes) for each in Library().pick(players=6)] == [("tiles", 50)]
    ksr("supplements", "tiles", "--off", "more")
    assert Library().pick(players=6) == ()


@pytest.mark.parametrize(("accepted", "players"), [("yes", range(2, 4)), ("no", None)])
def test_a_prepared_player_count_is_used_once_it_is_accepted(home, accepted, players):
    own_game(
        home,
        "tiles",
        game="title: Tiles\nlanguages: [en]",
        rules="rules: [{id: a, title: A, text: Two or three play.}]",
    )
    count = "{min: 2, max: 3, rule: a, text: Two or three play.}"
    (home / "games/tiles/prepared.yaml").write_text(f"format: 1\nscoring:\n  accepted: {accepted}\n  players: {count}")
    assert [each.players for each in Library().pick() if each.id == "tiles"] == [players]
    assert Library().game("tiles").card.players == players
