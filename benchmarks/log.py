"""Prints how `ksr history`, `ksr stats` and `ksr pick` compare with a question, and how they grow with the log.

Run it as ratios.py is run. docs/speed.md explains the rows.
"""

import argparse
import json
import random
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from ratios import QUESTION, compare, ksr, report
from workloads import fill_shelf

PLAYS = 1500
PLAYERS, GAMES, ROWS = 60, 200, 7
PICK = ["pick", "-p", "4", "-m", "60"]
COMMANDS = (["history"], ["history", "--json"], ["stats"], ["stats", "game-0"], PICK)


def export(size: int) -> str:
    """Every play has four players and a score sheet of seven rows, as one of Mombasa has. A third are of one game."""
    dice = random.Random(1)

    def play(number: int) -> dict[str, object]:
        points = {player: dice.choices(range(40), k=ROWS) for player in dice.sample(range(PLAYERS), 4)}
        best = max(map(sum, points.values()))
        rows = [
            {"label": f"Category {row}", "scores": {player: str(each[row]) for player, each in points.items()}}
            for row in range(ROWS)
        ]
        seats = [
            {
                "playerRefId": player,
                "score": str(sum(each)),
                "winner": sum(each) == best,
                "metaData": json.dumps({"scoreUuid": str(player)}),
            }
            for player, each in points.items()
        ]
        return {
            "uuid": f"play-{number}",
            "gameRefId": dice.randrange(GAMES) if number % 3 else 0,
            "playDate": str(datetime(2015, 1, 1) + timedelta(minutes=dice.randrange(5_000_000))),
            "playerScores": seats,
            "scoresheet": json.dumps({"groups": [{"rows": rows}]}),
        }

    players = [{"id": number, "uuid": f"player-{number}", "name": f"Player {number}"} for number in range(PLAYERS)]
    box = {"minPlayerCount": 2, "maxPlayerCount": 4, "maxPlayTime": 45, "copies": [{"statusOwned": 1}]}
    games = [{"id": n, "uuid": f"game-{n}", "bggId": n + 1, "name": f"Game {n}", **box} for n in range(GAMES)]
    return json.dumps({"players": players, "games": games, "plays": list(map(play, range(size)))})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="pairs of runs for each ratio")
    parser.add_argument("--quick", action="store_true", help="leave out the log of ten times the plays")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:

        def filled(size: int) -> tuple[Path, float]:
            home, file = Path(folder, str(size)), Path(folder, f"{size}.json")
            file.write_text(export(size))
            return home, ksr(home, "history", "--import", file)()

        home, seconds = filled(PLAYS)
        report(f"importing {PLAYS} plays, in seconds", seconds, None)
        warm = ksr(home, "ask", "mombasa", *QUESTION)
        for words in COMMANDS:
            compare(f"{' '.join(words)}, {PLAYS} plays / warm question", ksr(home, *words), warm, options.rounds, 3)
        shutil.copytree(home, shelved := Path(folder, "shelved"))
        fill_shelf(shelved / "games", GAMES)
        compare(f"the same with {GAMES} more games on the shelf", ksr(shelved, *PICK), warm, options.rounds, 3)
        if not options.quick:
            large, longer = filled(10 * PLAYS)
            report("importing ten times the plays", longer / seconds, None, "one run of each")
            for words in COMMANDS:
                label = f"{' '.join(words)}, ten times the plays"
                compare(label, ksr(large, *words), ksr(home, *words), max(options.rounds // 5, 1), 12)


if __name__ == "__main__":
    main()
