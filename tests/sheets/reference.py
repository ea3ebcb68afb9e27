"""The built-in scorings and calculators in plain Python, written from the games' rules and sharing nothing with ksr.

Each takes the `table` and `players` of a table state and gives what `--json` should print, with a word for each notice.
"""

from itertools import permutations

GEMS = ("diamond", "ruby", "sapphire", "emerald")
COMPANIES = ("mombasa", "cape_town", "saint_louis", "cairo")


class IncompleteError(Exception):
    """A tie for first place lacks its inputs."""


def ranked(players, rows, tie_breaks=(), unranked=()):
    """`tie_breaks` are (id, function of a player's inputs); the function raises KeyError where one is not given."""
    for name in rows:
        if "adjustment" in players[name]:
            rows[name]["adjustment"] = players[name]["adjustment"]
    totals = {name: sum(each.values()) for name, each in rows.items()}
    ranks, deciders = {}, []

    def settle(group, first_place, remaining):
        if len(group) > 1 and remaining:
            (tie_break, measure), *later = remaining
            try:
                values = {name: measure(players[name]) for name in group}
            except KeyError:
                if first_place == 1:
                    raise IncompleteError from None
            else:
                if first_place == 1 and len(set(values.values())) > 1:
                    deciders.append(tie_break)
                split(values, first_place, later)
                return
        ranks.update(dict.fromkeys(group, first_place))

    def split(values, first_place, remaining):
        for level in sorted(set(values.values()), reverse=True):
            ahead = sum(value > level for value in values.values())
            settle([name for name in values if values[name] == level], first_place + ahead, remaining)

    split({name: total for name, total in totals.items() if name not in unranked}, 1, tie_breaks)
    return {
        "table": {},
        "players": [
            {"name": name, "rows": rows.get(name, {}), "total": totals.get(name), "rank": ranks.get(name)}
            for name in players
        ],
        "winners": [name for name in players if ranks.get(name) == 1],
        "tie_break": deciders[-1] if deciders else None,
        "notices": [],
    }


def unranked(table=None, rows=None, notices=()):
    players = [{"name": name, "rows": each} for name, each in (rows or {}).items()]
    return {"table": table or {}, "players": players, "notices": list(notices)}


def noting_shared_win(result):
    return {**result, "notices": ["shared"] if len(result["winners"]) > 1 else []}


def zavandor(table, players):
    rows = {
        name: {"rights": p["rights_points"], "artifacts": p["artifact_points"], "jewelry": p["jewelry_points"]}
        for name, p in players.items()
    }
    wealth = ("wealth", lambda p: p["gold"] + sum(p[gem] * table[gem] for gem in GEMS))
    result = noting_shared_win(ranked(players, rows, [wealth]))
    best = max(each["total"] - min(each["rows"].get("adjustment", 0), 0) for each in result["players"])
    if best < {2: 20, 3: 18, 4: 16}[len(players)]:
        result["notices"].append("goal")
    return result


def diamonds_club(table, players):
    rows = {}
    for name, p in players.items():
        if "buildings" in p:
            animals = (p["ponds"], p["deer_parks"], p["aviaries"])
            rows[name] = {
                "buildings": 4 * p["buildings"],
                "forests": p["forests"] * p["forest_value"],
                "animals": 10 * min(animals) + sum(count - min(animals) for count in animals),
                "bonus_cards": p["bonus_points"],
                "development": p["development_points"],
            }
    out = [name for name, p in players.items() if not p["mandatory"]]
    too_few = any(p["mandatory"] and p["buildings"] < 3 for p in players.values())
    return {**ranked(players, rows, [("gems", lambda p: p["gems"])], out), "notices": ["buildings"] if too_few else []}


def mombasa(table, players):
    rows = {
        name: {
            "cash": p["cash"],
            **{company: p[company] * table[company] for company in COMPANIES},
            "diamond_track": p["diamond_track"],
            "bookkeeping_track": p["bookkeeping_track"],
        }
        for name, p in players.items()
    }
    return ranked(players, rows)


def export(table, players):
    points = dict.fromkeys(players, 0)
    for column, worth in enumerate(table["columns"]):
        barrels = {name: p["barrels"][column] for name, p in players.items()}
        leaders = [name for name, count in barrels.items() if count and count == max(barrels.values())]
        for name in leaders:
            points[name] += worth // len(leaders)
    return points


VINHOS_TIES = (("barrels", lambda p: sum(p["barrels"])), ("money", lambda p: p["money"]))


def vinhos_2010(table, players):
    exported = export(table, players)
    rows = {
        name: {
            "track": p["track"],
            "account": p["account_points"],
            "export": exported[name],
            "multipliers": p["multiplier_points"],
        }
        for name, p in players.items()
    }
    return noting_shared_win(ranked(players, rows, VINHOS_TIES))


def vinhos_2016(table, players):
    exported = export(table, players)
    rows = {
        name: {
            "track": p["track"],
            "money": p["money_points"],
            "wines": sum(quality // 2 for quality in p["wines"]),
            "export": exported[name],
            "magnate_tiles": p["tile_points"],
        }
        for name, p in players.items()
    }
    return noting_shared_win(ranked(players, rows, VINHOS_TIES))


def mining(table, players):
    def mined(p, gem):
        rights = p.get(gem, 0)
        return (2 * rights - 1 if rights else 0) + p.get(f"wild_{gem}", 0)

    rows = {name: {gem: mined(p, gem) for gem in GEMS} for name, p in players.items()}
    prices = {f"new_{gem}": max(table[gem] - sum(each[gem] for each in rows.values()), 1) for gem in table}
    wild = any(p.get(f"wild_{gem}") for p in players.values() for gem in table)
    return unranked(prices, rows, ["artifacts", "wild"] if wild else ["artifacts"])


def payout(table, players):
    dearest = max(table[gem] for gem in GEMS)
    drops = {gem: table.get(f"held_{gem}", 0) // 4 if table[gem] == dearest else 0 for gem in GEMS}
    return unranked({"gold": dearest, **{f"new_{gem}": max(table[gem] - drops[gem], 1) for gem in GEMS}})


def gems(table, players):
    rights, ships = table.get("rights", []), table.get("ships", [])
    sets = min(table.get("mines", 0), len(rights), len(ships))
    best = max(
        sum(map(min, some, others)) for some in permutations(rights, sets) for others in permutations(ships, sets)
    )
    return unranked({"sets": sets, "gems": best + sets * table.get("bonus", 0)})


def market(table, players):
    return unranked({"cost": 1 + sum(table.get("neighbours", []))})


def shares(table, players):
    return unranked({"value": table["coins"] * (table.get("track", 0) + table.get("cards", 0))})


def expansion(table, players):
    return unranked({"points": table.get("single", 0) + 2 * table.get("double", 0) + table.get("occupied", 0)})


def quality(table, players):
    worth = {"vineyards": 2, "wineries": 1, "farmers": 1, "enologists": 2, "port": 3, "weather": 1}
    return unranked({"quality": max(sum(worth[name] * count for name, count in table.items()), 0)})


def fair_2016(table, players):
    order = sorted((p.get("fair_points", 0) for p in players.values()), reverse=True)
    prizes = [*table["places"], *[0] * len(order)]
    rows = {}
    for name, p in players.items():
        pool = [prizes[place] for place, points in enumerate(order) if points == p.get("fair_points", 0)]
        rows[name] = {"points": sum(pool) // len(pool)}
    return unranked(rows=rows)


def fair_2010(table, players):
    tied = len({p.get("fair_points", 0) for p in players.values()}) < len(players)
    return {**fair_2016(table, players), "notices": ["fair"] if tied else []}


SHEETS = {
    ("zavandor", "score"): zavandor,
    ("zavandor", "mining"): mining,
    ("zavandor", "payout"): payout,
    ("diamonds-club", "score"): diamonds_club,
    ("diamonds-club", "gems"): gems,
    ("diamonds-club", "market"): market,
    ("mombasa", "score"): mombasa,
    ("mombasa", "shares"): shares,
    ("mombasa", "expansion"): expansion,
    ("vinhos-2010", "score"): vinhos_2010,
    ("vinhos-2010", "quality"): quality,
    ("vinhos-2010", "fair"): fair_2010,
    ("vinhos-2016", "score"): vinhos_2016,
    ("vinhos-2016", "quality"): quality,
    ("vinhos-2016", "fair"): fair_2016,
}
