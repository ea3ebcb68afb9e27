import pytest
from dialogue.evenings import own_game
from log.exports import ANNA, BEN, BRIGADE, GOLF, KIM, SPIES, TILES, play, seat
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
    both = ["stats", "--player", names[0], "--player", names[1]]
    for words in (["history"], ["stats"], ["stats", title, "--all"], ["stats", "--player", names[0]], both):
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


def test_solo_plays_are_kept_out_of_the_win_rate(ksr, take):
    take("solo.json")
    ina = ksr("stats", "--json").json["players"][0]
    assert (ina["name"], ina["plays"], ina["win_rate"]) == ("Ina", 4, 0)
    assert (ina["competitive"], ina["solo"]) == ({"plays": 2, "wins": 0}, {"plays": 2, "wins": 2})
    assert "Won against others: 0 of 2 (0%) Won solo: 2 of 2" in ksr("stats", "--player", "Ina").shown
    assert "2/2 0/2 0%" in ksr("stats").shown


def test_so_are_cooperative_plays_and_those_without_a_winner(ksr, imported):
    imported(
        play(BRIGADE, seat(ANNA, winner=True), seat(KIM, winner=True)),
        play(TILES, seat(ANNA, "3"), seat(BEN, "4")),
        play(TILES, seat(ANNA, "3"), seat(BEN, "4", True)),
    )
    stats = Library().stats()
    assert {each.name: each.win_rate for each in stats.players} == {"Anna": 0, "Ben": 1, "Lee, Kim": None}
    assert (stats.players[0].cooperative.wins, stats.undecided) == (1, 1)


def test_each_game_says_when_it_was_last_played(ksr, evenings):
    assert [game["last_played"] for game in ksr("stats", "--json").json["games"]] == ["2025-03-02", "2025-03-09"]
    assert "Farm 2 2025-03-02" in ksr("stats").shown and "Last played: 2025-03-02" in ksr("stats", "farm").shown


def test_two_players_are_compared_in_the_plays_of_both(ksr, imported):
    imported(
        play(TILES, seat(ANNA, "9", True), seat(BEN, "20")),
        play(GOLF, seat(ANNA, "30"), seat(BEN, "20"), seat(KIM, "10", True)),
        play(TILES, seat(ANNA, "5", True), seat(BEN, "5", True)),
        play(SPIES, *(seat(each, winner=True, team="1") for each in (ANNA, BEN)), seat(KIM, team="2"), usesTeams=True),
        play(BRIGADE, seat(ANNA), seat(BEN)),
        play(TILES, seat(BEN, "7", True), seat(KIM, "1")),
    )
    both = "--player", "anna", "--player", "Ben"
    stats = ksr("stats", *both, "--json").json
    assert (stats["plays"], [each["name"] for each in stats["players"]]) == (5, ["Anna", "Ben"])
    assert stats["head_to_head"] == [{"players": ["Anna", "Ben"], "plays": 3, "ahead": [1, 1], "wins": [2, 1]}]
    assert "Head to head, 3 plays Ahead Wins Anna 1 2" in ksr("stats", *both).shown
    assert len(ksr("history", *both, "--json").json["sheets"]) == 5
