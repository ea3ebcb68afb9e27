import pytest
from dialogue.evenings import own_game
from log.exports import ANNA, BEN, BRIGADE, TILES, play, seat
from rich.cells import cell_len

from ksr import Library


@pytest.fixture
def evenings(save):
    save("Farm", "--date", "2025-01-10", Anna={"Sheep": 10, "Corn": 2}, Ben={"Sheep": 4, "Corn": 5})
    save("Farm", "--date", "2025-03-02", Anna={"sheep": 6, "Corn": 1}, Ben={"sheep": 2, "Corn": 5})
    save("Skyjo", "--date", "2025-03-09", "--lowest", Anna=30, Ben=12, Cem=50)


def test_plays_and_wins_are_counted_and_a_shared_win_is_a_win(ksr, evenings):
    stats = ksr("stats", "--json").json
    assert stats["plays"] == 3
    assert [(game["title"], game["plays"], game["best"]) for game in stats["games"]] == [
        ("Farm", 2, 12),
        ("Skyjo", 1, 12),
    ]
    assert [(each["name"], each["plays"], each["wins"]) for each in stats["players"]] == [
        *[("Anna", 3, 2), ("Ben", 3, 2), ("Cem", 1, 0)]
    ]
    assert stats["months"] == [{"month": "2025-01", "plays": 1}, {"month": "2025-03", "plays": 2}]
    assert "2025-02 0 2025-03 2 █" in ksr("stats").shown


def test_one_game_has_averages_for_the_winners_against_the_rest(evenings):
    stats = Library().stats("farm")
    assert [(each.label, each.winners, each.others) for each in stats.categories] == [
        ("sheep", 6, 4),
        ("Corn", 8 / 3, 5),
    ]
    assert [(each.name, each.best, each.average) for each in stats.players] == [("Anna", 12, 9.5), ("Ben", 9, 8)]
    assert (stats.games[0].average, stats.games[0].winning_average) == (35 / 4, 26 / 3)


def test_one_player_since_a_date(evenings):
    stats = Library().stats(player="anna", since="2025-02")
    assert [(each.name, each.plays, each.wins) for each in stats.players] == [("Anna", 2, 1)]
    assert [(game.title, game.best) for game in stats.games] == [("Farm", 7), ("Skyjo", 30)]


def test_a_cooperative_game_has_one_win_rate(ksr, imported):
    imported(*(play(BRIGADE, seat(ANNA, winner=won), seat(BEN, winner=won)) for won in (True, False, False, False)))
    assert "Won together: 1 of 4 (25%)" in ksr("stats").shown


def test_plays_from_before_a_game_was_added_count_with_it(ksr, home, imported):
    imported(play(TILES, seat(ANNA, "5", True)))
    own_game(home, "my-game", game="title: Tiles\nlanguages: [en]")
    assert ksr("stats", "my-game", "--json").json["plays"] == 1
    ksr("score", "my-game", lines=["Anna, Ben", "Points", "1 2"])
    assert [(game["id"], game["plays"]) for game in ksr("stats", "--json").json["games"]] == [("my-game", 2)]


def test_an_empty_log_and_an_empty_selection_say_so(ksr, save):
    assert "No play is saved yet" in ksr("stats").shown
    assert ksr("stats", "--json").json.items() >= {"plays": 0, "games": [], "players": []}.items()
    save("Skyjo", Anna=1, Ben=2)
    assert "No saved play fits" in ksr("stats", "mombasa").shown


@pytest.mark.parametrize("columns", [40, 80])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_long_tables_are_cut_short_and_every_line_fits(ksr, save, monkeypatch, columns, lang):
    title, names = "Die Siedler von [rot]: Städte und Ritter, für 5 bis 6", [f"{'名前' * 9} {n}" for n in range(14)]
    save(title, "--date", "2023-01-01", **{name: {"A": 123456789, "B" * 50: n} for n, name in enumerate(names)})
    save("Go", "--date", "2025-01-01", Anna=1, Ben=2)
    monkeypatch.setenv("COLUMNS", str(columns))
    for words in (["history"], ["stats"], ["stats", title, "--all"], ["stats", "--player", names[0]]):
        done = ksr(*words, "--lang", lang)
        assert done.status == 0 and max(map(cell_len, done.out.splitlines())) <= columns
    assert "and 6 more" in ksr("stats").shown and "more" not in ksr("stats", "--all").shown


def test_a_scoring_says_when_it_sets_a_record(save):
    def said(*options, **points):
        done = save("Skyjo", "--lowest", *options, **points)
        return f"{done.shown} {done.said}"

    assert "best" not in said(Anna=20, Ben=30)
    assert "best" not in said(Anna=20, Ben=30, Cem=25)
    text = said(Anna=21, Ben=12, Cem=24)
    assert "record for this game: Ben with 12. The best so far was 20, by Anna." in text
    assert "personal best for Cem: 24, up to now 25" in text and text.count("personal") == 1
