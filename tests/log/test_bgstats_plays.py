"""What becomes of each kind of play in an export."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from log.exports import (
    ANNA,
    ANONYMOUS,
    BEN,
    BRIGADE,
    GAMES,
    GOLF,
    HARBOUR,
    JUERGEN,
    KIM,
    OTHER_BEN,
    PLAYERS,
    SPIES,
    TILES,
    VINHOS,
    ZAVANDOR,
    play,
    seat,
    standings,
)

from ksr import Library
from ksr.store.exchange.scores import points_of


def each_player(sheet, key):
    return [player.get(key) for player in sheet["players"]]


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *{"7.5": 7.5, "7,5": 7.5, "31.": 31, "-4": -4, "0": 0, "51-6": 45, "-3-5+4+2": -2, "6.+8": 14}.items(),
        *{"0--0-3": -3, "5--2": 7, "0.1+0.2": 0.3, "0.125": 0.125, "3 + 4": 7}.items(),
        *dict.fromkeys(
            ["20+", "8+2+", "-", "win", "", "1,000", "1.250", "1.250+3", "12.345.678", "1e9", "nan", "3 4", "9" * 40]
        ).items(),
    ],
)
def test_a_score_is_a_number_only_if_that_is_certain(typed, points):
    assert (points_of(typed), type(points_of(typed))) == (points, type(points))


def test_a_play_keeps_what_was_recorded(ksr, imported):
    details = {"locationRefId": 1, "comments": "Close!\r\n[b]No: yes", "board": "Summer", "durationMin": 45}
    seats = seat(ANNA, "51-6", True, role="Mason"), seat(JUERGEN, "20+"), seat(KIM, "7.5"), seat(BEN)
    (sheet,) = imported(play(TILES, *seats, expansionPlays=[{"gameRefId": HARBOUR}], **details))
    assert (sheet["date"], sheet["place"], sheet["comment"]) == (
        "2024-05-01 20:15:30",
        "Café Süd",
        "Close!\n[b]No: yes",
    )
    assert each_player(sheet, "name") == ["Anna", "Jürgen", "Lee, Kim", "Ben"]
    assert each_player(sheet, "total") == [45, None, 7.5, None]
    assert each_player(sheet, "score_text") == ["51-6", "20+", None, None]
    shown = ksr("history", "1").shown
    for fact in ("Café Süd", "45 min", "Summer", "Tiles: Harbour", "Anna 51-6 (Mason), Jürgen 20+", "[b]No: yes"):
        assert fact in shown
    assert "Anna 45*, Lee, Kim 7.5, Jürgen 20+, Ben" in ksr("history").shown


def test_winners_are_those_that_were_marked(ksr, imported):
    sheets = imported(
        play(TILES, seat(ANNA, "10", True), seat(BEN, "30")),
        play(TILES, seat(ANNA, "10"), seat(BEN, "30")),
        play(GOLF, seat(ANNA, "5", True, rank=2), seat(BEN, "5", True, rank=2), seat(KIM, "9", rank=2)),
        play(GOLF, seat(BEN, "3", True)),
    )
    assert [sheet["winners"] for sheet in sheets] == [["Anna"], [], ["Anna", "Ben"], ["Ben"]]
    assert [each_player(sheet, "rank") for sheet in sheets] == [[1, None], [None, None], [2, 2, 2], [1]]
    assert ksr("history", "1").out.endswith("Anna wins.\n")
    assert standings(ksr) == {"Anna": (3, 2), "Ben": (4, 2), "Lee, Kim": (1, 0)}
    assert ksr("stats", "golf", "--json").json["games"][0]["best"] == 3


def test_teams_count_only_where_the_play_uses_them(ksr, imported):
    seats = seat(ANNA, "8", True, team="0"), seat(BEN, "3", team="1"), seat(KIM, "8", True, team="0")
    teams, alone = imported(play(SPIES, *seats, usesTeams=True), play(SPIES, *seats))
    assert [(team["players"], team["total"], team["rank"]) for team in teams["teams"]] == [
        (["Anna", "Lee, Kim"], 8, 1),
        (["Ben"], 3, 2),
    ]
    assert "teams" not in alone and each_player(alone, "team") == [None] * 3
    assert "Anna 8 (Team 0), Ben 3 (Team 1), Lee, Kim 8 (Team 0)" in ksr("history", "1").shown


def test_a_cooperative_game_is_won_lost_or_mixed(ksr, imported):
    flags = [(True, True), (False, False), (True, False)]
    sheets = imported(*(play(BRIGADE, seat(ANNA, winner=one), seat(BEN, winner=other)) for one, other in flags))
    assert [sheet.get("outcome") for sheet in sheets] == ["won", "lost", None]
    assert standings(ksr) == {"Anna": (3, 2), "Ben": (3, 1)}
    assert "Anna, Ben (lost)" in ksr("history").shown


def test_namesakes_stay_two_people_however_the_export_grows(ksr, imported):
    first = play(TILES, seat(BEN, winner=True), seat(OTHER_BEN))
    imported(first)
    imported(first, *[play(TILES, seat(OTHER_BEN, winner=True))] * 3)
    assert standings(ksr) == {"Ben": (1, 1), "Ben (2)": (4, 3)}


def test_anonymous_seats_are_kept_and_count_for_nobody(ksr, imported):
    seats = seat(ANONYMOUS, "1", True, anonymousName="Anna"), seat(ANONYMOUS, "2"), seat(ANONYMOUS, "3"), seat(ANNA)
    (sheet,) = imported(play(TILES, *seats))
    assert each_player(sheet, "name") == ["Anna (2)", "Anonymous player", "Anonymous player (2)", "Anna"]
    assert sheet["winners"] == ["Anna (2)"] and standings(ksr) == {"Anna": (1, 0)}
    assert Library().players() == ["Anna"]


def test_two_seats_of_one_player_are_one_play(ksr, imported):
    imported(play(TILES, seat(ANNA, "3"), seat(ANNA, "5", True)))
    assert standings(ksr) == {"Anna": (1, 1)}


def test_an_ignored_play_is_listed_but_not_counted(ksr, imported):
    assert len(imported(play(TILES, seat(ANNA, "99", True), ignored=True), play(TILES, seat(ANNA, "5")))) == 2
    stats = ksr("stats", "--json").json
    assert (stats["plays"], stats["ignored"], stats["games"][0]["best"]) == (1, 1, 5)


def test_a_game_on_the_shelf_is_known_by_its_title_unless_two_have_it(ksr, imported):
    sheets = imported(play(ZAVANDOR, seat(ANNA, "9", True)), play(VINHOS, seat(ANNA)))
    assert [sheet["game"] for sheet in sheets] == ["zavandor", "vinhos"]
    ksr("score", "zavandor", lines=["Anna, Ben", "10 9", "5 3", "3 3"])
    (game,) = ksr("stats", "zavandor", "--json", "--lang", "de").json["games"]
    assert (game["title"], game["plays"]) == ("Die Gnome von Zavandor", 2)
    assert ksr("stats", "vinhos", "--json").json["plays"] == 1


def test_a_score_sheet_keeps_every_cell(ksr, imported):
    rows = [
        {"label": "Roads", "negative": False, "scores": {"A": "8+2", "b": "31.", "gone": "4"}},
        {"label": "Fines", "negative": True, "scores": {"a": "3", "b": "8+2+"}},
        {"label": "Coins", "negative": False, "type": "ignoredForTotal", "scores": {"a": "50"}},
        {"label": "Duel", "negative": False, "type": "radioOverall", "scores": {"a": "win", "b": "lose"}},
    ]
    groups = [{"label": "Land", "rows": rows}, {"label": "Sea", "rows": [{"label": "Duel", "scores": {"b": "2"}}]}]
    (sheet,) = imported(play(TILES, seat(ANNA, "7", True, "a"), seat(BEN, "33", column="B"), sheet={"groups": groups}))
    assert each_player(sheet, "rows") == [{"Roads": 10, "Fines": -3, "Coins": 50}, {"Roads": 31, "Sea: Duel": 2}]
    assert sheet["notices"] == ["Roads: (no player) 4", "Fines: Ben 8+2+", "Land: Duel: Anna win, Ben lose"]
    assert "8+2 = 10" in ksr("history", "1").shown
    averages = [tuple(each.values()) for each in ksr("stats", "tiles", "--json").json["categories"]]
    assert averages == [("Roads", 10, 31), ("Fines", -3, None), ("Sea: Duel", None, 2)]


def test_a_sheet_of_rounds_has_running_totals(imported):
    def round_of(tricks, fine):
        return {"rows": [{"label": "Tricks", "scores": tricks}, {"label": "Fine", "negative": True, "scores": fine}]}

    rounds = [round_of({"a": "5", "b": "2"}, {"a": "1"}), round_of({"a": "4", "b": "-"}, {})]
    (sheet,) = imported(play(GOLF, seat(ANNA, "8", column="a"), seat(BEN, "2", True, "b"), sheet={"rounds": rounds}))
    assert [[tuple(score.values()) for score in each["scores"]] for each in sheet["rounds"]] == [
        [("Anna", 4, 4), ("Ben", 2, 2)],
        [("Anna", 4, 8)],
    ]
    assert each_player(sheet, "rows") == [{"Tricks": 9, "Fine": -1}, {"Tricks": 2}]
    assert sheet["notices"] == ["Round 2, Tricks: Ben -"]


def test_a_sheet_of_an_unknown_shape_is_kept_as_text(imported):
    (sheet,) = imported(play(TILES, seat(ANNA), scoresheet='{"grid": [7'))
    assert sheet["notices"] == ['Score sheet: {"grid": [7']


def test_any_play_is_kept_counted_and_shown(ksr, home, imported):
    texts = st.sampled_from(["", "0", "7.5", "51-6", "20+", "win", "-", "null", "a: b", "[/x]", "\x1b", "🎲", "\ud800"])
    columns = st.sampled_from([None, "a", "b", "c"])
    seats = st.builds(
        seat,
        *(st.sampled_from(list(PLAYERS)), texts | st.none(), st.booleans(), columns),
        rank=st.integers(0, 3),
        team=texts,
        role=texts,
        anonymousName=texts,
    )
    kinds = st.sampled_from([None, "checkbox", "radio", "radioOverall", "ignoredForTotal"])
    cells = st.dictionaries(st.sampled_from("abcd"), texts)
    row = st.fixed_dictionaries({"label": texts, "negative": st.booleans(), "type": kinds, "scores": cells})
    groups = st.lists(st.fixed_dictionaries({"rows": st.lists(row, max_size=3)}), max_size=2)
    sheets = st.none() | st.dictionaries(st.sampled_from(["groups", "rounds"]), groups, max_size=1)
    plays = []

    @settings(suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(list(GAMES)), st.lists(seats, max_size=5), sheets, st.booleans(), texts)
    def collect(game, seats, sheet, in_teams, comment):
        plays.append(play(game, *seats, sheet=sheet, usesTeams=in_teams, comments=comment))

    collect()
    for given_play, sheet in zip(plays, imported(*plays), strict=True):
        flags = [each["winner"] for each in given_play["playerScores"]]
        assert [name in sheet["winners"] for name in each_player(sheet, "name")] == flags
        done = ksr("history", sheet["id"])
        assert (done.status, done.err) == (0, "") and "\x1b" not in done.out
    annas = [[each["winner"] for each in one["playerScores"] if each["playerRefId"] == ANNA] for one in plays]
    assert standings(ksr)["Anna"] == (sum(map(bool, annas)), sum(map(any, annas)))
    for words in (["history"], ["stats", "--all"], *(["stats", "-g", game["name"]] for game in GAMES.values())):
        assert max(map(len, ksr(*words).out.splitlines()), default=0) <= 80
