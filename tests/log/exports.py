"""Made-up logs of BG Stats and BoardGameGeek."""

import json
from uuid import UUID
from xml.sax.saxutils import quoteattr

PLAYERS = {1: "Anonymous player", 2: "Anna", 3: "Ben", 4: " Jürgen ", 5: "Ben", 6: "Lee, Kim"}
ANONYMOUS, ANNA, BEN, JUERGEN, OTHER_BEN, KIM = PLAYERS
GAMES = {
    1: {"name": "Tiles"},
    2: {"name": "Golf", "highestWins": False},
    3: {"name": "Fire Brigade", "cooperative": True},
    4: {"name": "Spies", "noPoints": True, "usesTeams": True},
    5: {"name": "The Gnomes of Zavandor"},
    6: {"name": "Tiles: Harbour"},
    7: {"name": "1830"},
    8: {"name": "Vinhos"},
}
TILES, GOLF, BRIGADE, SPIES, ZAVANDOR, HARBOUR, RAILWAYS, VINHOS = GAMES


def seat(player, score=None, winner=False, column=None, **more):
    sheet = {"metaData": json.dumps({"scoreUuid": column})} if column else {}
    record = {"playerRefId": player, "score": score, "winner": winner, "rank": 0, "seatOrder": 0, "startPlayer": False}
    return {**record, **sheet, **more}


def play(game, *seats, sheet=None, **more):
    record = {"gameRefId": game, "playDate": "2024-05-01 20:15:30", "modificationDate": "2024-05-02 08:00:00"}
    record |= {"playerScores": list(seats), "expansionPlays": [], "usesTeams": False, "manualWinner": False}
    record |= {"scoringSetting": 0, "ignored": False, "durationMin": 0, "rounds": 0}
    return {**record, "scoresheet": json.dumps(sheet) if sheet else "", **more}


def uuid(number):
    return str(UUID(int=0xABCDEF << 96 | number)).upper()


def export(*plays):
    game = {"bggId": 0, "cooperative": False, "highestWins": True, "noPoints": False, "usesTeams": False}
    return {
        "userInfo": {"meRefId": ANNA},
        "players": [
            {"id": id, "uuid": uuid(1000 + id), "name": name, "isAnonymous": id == ANONYMOUS}
            for id, name in PLAYERS.items()
        ],
        "games": [{"id": id, "uuid": uuid(2000 + id), **game, **facts} for id, facts in GAMES.items()],
        "locations": [{"id": 1, "uuid": uuid(3000), "name": "Café Süd"}],
        "plays": [{"uuid": uuid(number), **each} for number, each in enumerate(plays)],
        **{name: [] for name in ("tags", "groups", "challenges", "deletedObjects")},
    }


def _attributes(facts):
    return "".join(f" {name}={quoteattr(str(fact))}" for name, fact in facts.items())


def player(name, score="", win=0, **more):
    return f"<player{_attributes({'username': '', 'userid': 0, 'name': name, 'score': score, 'win': win, **more})}/>"


def record(id, title, *players, thing=0, kind="boardgame", comment="", **more):
    facts = {"id": id, "date": "2024-05-01", "quantity": 1, "length": 0, "incomplete": 0, "nowinstats": 0, **more}
    subtypes = f'<subtypes><subtype value="boardgame"/><subtype value="{kind}"/></subtypes>'
    item = f"<item{_attributes({'name': title, 'objectid': thing})}>{subtypes}</item>"
    seats = f"<players>{''.join(players)}</players>" if players else ""
    return f"<play{_attributes(facts)}>{item}<comments>{comment}</comments>{seats}</play>\n"


def page(*records, **facts):
    return f'<?xml version="1.0" encoding="utf-8"?><plays{_attributes(facts)}>\n{"".join(records)}</plays>\n'


def games_in(ksr):
    return {each["title"]: each["plays"] for each in ksr("stats", "--json").json["games"]}


def plays_in(ksr):
    return ksr("history", "--json").json["sheets"]


def standings(ksr, *words):
    return {each["name"]: (each["plays"], each["wins"]) for each in ksr("stats", *words, "--json").json["players"]}
