"""Random table states for the built-in sheets, with numbers so small that ties are common."""

import json
import random
from pathlib import Path

from sheets.reference import COMPANIES, GEMS

from ksr.games.loading import load_game
from ksr.games.shelf import Shelf
from ksr.sheets.results import calculate
from ksr.sheets.state_file import StateFile

GAMES = {folder.id: load_game(folder) for folder in Shelf(Path(__file__).parent / "no-own-games").folders()}
SHEETS = [(game.id, sheet) for game in GAMES.values() for sheet in game.sheets]
SCORES = [(game, sheet) for game, sheet in SHEETS if sheet == "score"]
_OWN = ("mandatory", "gold", *GEMS, "gems", "barrels", "money")


def state_of(game, sheet, table, players):
    file = StateFile.parse(json.dumps({"table": table, "players": players}), "table.json")
    return file.state(GAMES[game], GAMES[game].sheets[sheet])


def result_of(game, sheet, table, players):
    return calculate(GAMES[game], GAMES[game].sheets[sheet], state_of(game, sheet, table, players), "en")


def random_tables(game, sheet, count):
    for seed in range(count):
        dice = _Dice(f"{game} {sheet} {seed}")
        table, player = getattr(dice, game.partition("-")[0] if sheet == "score" else sheet)(game)
        players = {name: player() for name in ("Anna", "Ben", "Cem", "Dee")[: dice.randint(2, 4)]} if player else {}
        if sheet == "score":
            dice.level(players)
        yield table, players


class _Dice(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.spread = self.choice([1, 1, 2, 9])

    def counts(self, names, lowest=0, highest=None):
        names = names.split() if isinstance(names, str) else names
        return {name: self.randint(lowest, highest or lowest + self.spread) for name in names}

    def numbers(self, length, lowest, highest):
        return [self.randint(lowest, highest) for _ in range(length)]

    def maybe(self, values, chance=0.75):
        return values if self.random() < chance else {}

    def some(self, values):
        return {name: value for name, value in values.items() if self.random() < 0.7}

    def level(self, players):
        """Give some players the points of another, and some an adjustment."""
        for inputs in players.values():
            other = self.choice(list(players.values()))
            if self.random() < 0.6 and len(other) > 1:
                inputs |= {name: value for name, value in other.items() if name not in _OWN}
            inputs |= self.maybe(self.counts("adjustment", -2, 2), 0.15)

    def zavandor(self, game):
        def player():
            points = self.counts("rights_points artifact_points") | self.counts("jewelry_points", 15)
            return points | self.maybe(self.counts(("gold", *GEMS), 0, 1))

        return self.maybe(self.counts(GEMS, 1, self.choice([2, 15])), 0.9), player

    def diamonds(self, game):
        def player():
            park = self.counts("buildings forests ponds deer_parks aviaries bonus_points development_points")
            park |= self.counts("forest_value", 2, 6) | self.maybe(self.counts("gems"))
            return (
                {"mandatory": True, **park} if self.random() < 0.75 else {"mandatory": False, **self.maybe(park, 0.5)}
            )

        return {}, player

    def mombasa(self, game):
        return self.counts(COMPANIES), lambda: self.counts(("cash", *COMPANIES, "diamond_track", "bookkeeping_track"))

    def vinhos(self, game):
        columns = self.numbers(self.randint(1, 5), 0, self.choice([1, 14]))

        def player():
            inputs = {"barrels": [self.choice([0, 0, 0, 1, 2]) for _ in columns], **self.maybe(self.counts("money"))}
            if game == "vinhos-2010":
                return inputs | self.counts("track account_points multiplier_points")
            wines = self.numbers(self.randint(0, 3), 1, self.spread + 5)
            return inputs | self.counts("track money_points tile_points") | {"wines": wines}

        return {"columns": columns}, player

    def mining(self, game):
        wilds = [f"wild_{gem}" for gem in GEMS]
        return self.some(self.counts(GEMS, 1, 15)), lambda: self.some(
            self.counts(GEMS) | self.maybe(self.counts(wilds), 0.3)
        )

    def payout(self, game):
        return self.counts(GEMS, self.choice([1, 6])) | self.some(self.counts([f"held_{g}" for g in GEMS], 0, 20)), None

    def gems(self, game):
        lists = {name: self.numbers(self.randint(0, 4), 2, 5) for name in ("rights", "ships")}
        return self.counts("mines", 0, 4) | lists | self.some(self.counts("bonus", 0, 2)), None

    def market(self, game):
        return {"neighbours": self.numbers(self.randint(0, 4), 0, 6)}, None

    def shares(self, game):
        return self.counts("coins", 0, 15) | self.some(self.counts("track cards")), None

    def expansion(self, game):
        return self.some(self.counts("single double occupied")), None

    def quality(self, game):
        estate = self.counts("vineyards wineries farmers enologists", 0, 2) | self.counts("weather", -2, 2)
        return self.some(estate | {"port": self.random() < 0.3}), None

    def fair(self, game):
        places = self.choice([[9, 6, 3], [12, 4], [15, 10, 5], [7]])
        return {"places": places}, lambda: self.counts("fair_points", self.choice([0, 1]))
