"""BoardGameGeek's plays, alone and beside those of BG Stats."""

import pytest
from log.exports import (
    ANNA,
    BEN,
    BRIGADE,
    GAMES,
    GOLF,
    HARBOUR,
    TILES,
    export,
    games_in,
    page,
    play,
    player,
    plays_in,
    record,
    seat,
    standings,
)
from store.disks import contents

from ksr import Library

INA_WINS = player("Ina", "31", 1), player("Olaf", "28")


def test_a_record_stands_for_its_quantity_and_an_incomplete_one_is_not_counted(ksr, take):
    done = take("bgg-plays.xml")
    assert (done["added"], done["incomplete"], take("bgg-plays.xml")["added"]) == (5, 1, 0)
    assert standings(ksr) == {"Ina": (1, 1), "Olaf": (1, 0)} and games_in(ksr) == {"Ferry Lane": 4}
    assert "Ina, Olaf (incomplete)" in ksr("history").shown
    assert all(ksr("history", id).status == 0 for id in "12345")


def test_a_play_keeps_what_was_recorded(ksr, take):
    seats = player(" Zoë & Co ", "0", 1, color="Red"), player("", "0", username="olaf7"), player("", "0")
    comment = "With [thing=5]Harbour[/thing] &amp; [b]more[/b]\x0b"
    take(page(record(1, "Tiles", *seats, player("Anonymous player"), comment=comment, length=45, location="Club")))
    (now,) = plays_in(ksr)
    assert [each["name"] for each in now["players"]] == [
        "Zoë & Co",
        "olaf7",
        "Anonymous player",
        "Anonymous player (2)",
    ]
    assert {each["total"] for each in now["players"]} == {None} and now["players"][0]["role"] == "Red"
    assert (now["minutes"], now["place"], now["comment"]) == (45, "Club", "With Harbour & [b]more[/b]\ufffd")
    assert standings(ksr) == {"Zoë & Co": (1, 1), "olaf7": (1, 0)}


def test_a_user_is_one_person_and_two_users_are_two(ksr, take):
    first = record(2, "Tiles", player("Ina M.", username="ina"), player("Alex", username="a1"))
    take(page(first, record(1, "Tiles", player("Ina", username="Ina"), player("Alex", username="a2"))))
    assert standings(ksr) == {"Ina M.": (2, 0), "Alex": (1, 0), "Alex (2)": (1, 0)}


def test_a_guest_beside_a_namesake_is_someone_else(ksr, take):
    take(page(record(1, "Tiles", player("Alex", win=1), player("Alex", username="a1"))))
    assert standings(ksr) == {"Alex": (1, 0), "Alex (2)": (1, 1)}


def test_no_winner_and_no_win_statistics_are_nobodys_loss(ksr, take):
    plain = record(1, "Azul", *INA_WINS, quantity=2)
    take(page(plain, record(2, "Azul", *INA_WINS, nowinstats=1), record(3, "Azul", player("Ina"), player("Olaf"))))
    assert [(each.plays, each.wins, each.competitive.plays) for each in Library().stats().players] == [
        (4, 2, 2),
        (4, 0, 2),
    ]
    assert "No winner was recorded" in ksr("history", "4").shown


def test_the_winners_or_the_log_show_how_a_game_is_won(ksr, take):
    take(export(play(GOLF, seat(ANNA, "9")), play(BRIGADE, seat(ANNA), seat(BEN))))
    later = {"date": "2025-01-01"}
    bulls = record(1, "Bulls", player("Ina", "12", 1), player("Olaf", "66"))
    brigade = record(3, "Fire Brigade", player("Ina", "5", 1), player("Olaf", "5", 1), **later)
    take(page(bulls, record(2, "Golf", player("Ina", "20"), **later), brigade))
    games = {each.title: (each.best, each.won_together) for each in Library().stats().games}
    assert games == {"Bulls": (12, None), "Golf": (9, None), "Fire Brigade": (5, 1)}


def test_an_expansions_record_is_a_play_but_no_second_win(ksr, take):
    more = {"kind": "boardgameexpansion"}
    alone = record(3, "Dominoes", player("Ina", "2", 1), player("Olaf", "1"), **more)
    take(page(record(1, "Tiles", *INA_WINS), record(2, "Harbour", *INA_WINS, **more), alone))
    assert standings(ksr)["Ina"] == (3, 2)


ONE, TWO = (page(record(id, "Azul"), record(id + 1, "Azul"), username="ina", total=758) for id in (1, 2))


@pytest.mark.parametrize(
    "files",
    [
        [ONE, TWO],
        [ONE + TWO],
        [ONE.replace("</plays>", "") + TWO],
        [ONE + TWO[TWO.index("<play ") :]],
        [f'<plays total="758" page="9" username="ina"/>{ONE}{TWO}Saved today'],
        [f"\ufeffThis XML file has no style.\r\n{ONE}\ufeff{TWO}".replace("\n", "\r\n")],
    ],
    ids=[
        "apart",
        "glued",
        "glued without an end",
        "glued without a start",
        "with an empty page",
        "copied from a browser",
    ],
)
def test_pages_are_joined_and_counted(take, files):
    done = take(*files)
    assert (done["added"], done["records"], done["total_records"]) == (3, 3, 758)


def test_a_first_page_says_that_there_are_more(ksr, tmp_path):
    (path := tmp_path / "plays.xml").write_text(ONE, "utf-16")
    assert "2 of 758" in ksr("history", "--import", path).shown


def test_text_that_was_copied_from_a_browser_keeps_its_ampersands(ksr, take):
    text = page(record(1, "Tiles", comment="Salt &amp; pepper<br/>R&D")).replace("Tiles", "Tiles & Towers")
    take(text)
    assert [(each["title"], each["comment"]) for each in plays_in(ksr)] == [("Tiles & Towers", "Salt & pepper R&D")]


def test_records_with_the_id_0_or_half_a_date_all_count(take):
    assert take(page(record(0, "Azul", date="2020-00-15"), record(0, "Tiles")))["added"] == 2


def test_only_the_game_is_needed(ksr, take):
    bare = '<play><item name="Azul"/></play>'
    text = f"<plays>{bare}{bare}{record(1, 'Azul', date='0000-00-00')}</plays>"
    assert (take(text)["added"], take(text)["added"], games_in(ksr)) == (3, 0, {"Azul": 3})
    assert take('<plays username="new" total="0"/>')["added"] == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE plays [<!ENTITY a "Azul">]><plays><play><item name="&a;"/></play></plays>', "entities"),
        ('<!DOCTYPE plays [<!ENTITY a SYSTEM "own.txt">]><plays>&a;</plays>', "entities"),
        ('<plays><play><item name="&a;"/></play></plays>', "damaged"),
        (ONE[:-20], "cut off"),
        (ONE + TWO.removesuffix("</plays>\n"), "cut off"),
        ("<plays>" + "<a>" * 5000, "no list of plays"),
        ("<html><body>Log in</body></html>", "no list of plays"),
        (page(record(1, "Azul"), record(2, "")), 'number 2, "item"'),
        (page(record(1, "Azul", date="soon")), '"date"'),
        (page(record(1, "Azul", quantity=10**9)), '"quantity"'),
        (page(*(record(id, "Azul", quantity=1000) for id in range(101))), "limit"),
    ],
    ids=range(11),
)
def test_a_wrong_or_damaged_file_changes_nothing(ksr, home, tmp_path, text, cause):
    (path := tmp_path / "plays.xml").write_text(text, "utf-8")
    done = ksr("history", "--import", path)
    assert (done.status, done.out) == (2, "") and cause in done.said and not home.exists()


APP = play(TILES, seat(ANNA, "31", True), seat(BEN, "28"), comments="From the app")
ANNA_WINS = player("Anna", "31", 1), player("Ben", "28")


@pytest.mark.parametrize("order", [1, -1], ids=["BG Stats first", "BoardGameGeek first"])
class TestInBoth:
    @pytest.mark.parametrize(
        ("twin", "count"),
        [
            (record(7, "Tiles", *ANNA_WINS), 1),
            (record(7, "Fliesen", *ANNA_WINS, thing=55), 1),
            (record(7, "Tiles", *INA_WINS), 1),
            (record(7, "Tiles"), 1),
            (record(7, "Tiles", *ANNA_WINS, player("Cem", "0")), 1),
            (record(7, "Tiles", player("Anna"), player("Ben")), 1),
            (record(7, "Tiles", player("A.", win=1), player("B."), comment="#bgstats"), 1),
            (record(7, "Tiles", quantity=3), 3),
            (record(7, "Tiles", *ANNA_WINS) + record(8, "Tiles", *ANNA_WINS), 2),
            (record(7, "Tiles", player("Anna", "40", 1), player("Ben", "28")), 2),
            (record(7, "Tiles", player("Anna"), player("Ben", win=1)), 2),
            (record(7, "Tiles", player("Ina", win=1), player("Olaf")), 2),
            (record(7, "Tiles", *ANNA_WINS, date="2024-05-02"), 2),
            (record(7, "Golf", *ANNA_WINS), 2),
        ],
        ids=range(14),
    )
    def test_one_play_counts_once_and_two_stay_two(self, ksr, home, take, monkeypatch, order, twin, count):
        monkeypatch.setitem(GAMES, TILES, {"name": "Tiles", "bggId": 55})
        files = [export(APP), page(twin)][::order]
        for file in files:
            take(file)
        plays, before = plays_in(ksr), contents(home / "sheets")
        assert len(plays) == count and "From the app" in [each["comment"] for each in plays]
        assert [take(file)["added"] for file in files] == [0, 0] and contents(home / "sheets") == before

    def test_the_id_of_a_posted_play_is_enough(self, ksr, take, order):
        for file in [export({**APP, "bggId": 7}), page(record(7, "Tiles", date="2024-05-02"))][::order]:
            take(file)
        assert [each["winners"] for each in plays_in(ksr)] == [["Anna"]]

    def test_it_stays_one_after_a_correction_and_stays_deleted(self, ksr, take, order):
        files = [export(APP), page(record(7, "Tiles", *ANNA_WINS))][::order]
        for file in files:
            take(file)
        corrected = play(TILES, seat(ANNA, "1"), seat(BEN, "2", True), modificationDate="2024-06-01 08:00:00")
        take(export(corrected), *files)
        assert [each["winners"] for each in plays_in(ksr)] == [["Ben"]]
        ksr("history", "1", "--delete", "--yes")
        assert (take(*files)["deleted"], plays_in(ksr)) == (2, [])

    def test_an_expansions_record_is_part_of_its_play(self, ksr, take, order):
        records = record(7, "Tiles", *ANNA_WINS), record(8, "Tiles: Harbour", *ANNA_WINS, kind="boardgameexpansion")
        files = [export({**APP, "expansionPlays": [{"gameRefId": HARBOUR}]}), page(*records)][::order]
        for file in files * 2:
            take(file)
        assert games_in(ksr) == {"Tiles": 1}
