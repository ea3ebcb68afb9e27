"""Scorings as they are typed, with totals worked out from the rules."""

MOMBASA = ["Anna, Ben", "23 17", "8", "0 6", "6", "5+2 1", "3", "1 0", "10", "2 4", "25 10", "15 30"]
"""Anna 128, Ben 151."""
ZAVANDOR_TIE = ["Anna, Ben, Cem", "10 9 5", "5 6 5", "3 3 5"]
"""Anna and Ben 18, Cem 15."""
ZAVANDOR_WEALTH = ["4 9", "6", "2 0", "5", "0 1", "4", "0 0", "3", "1 0"]
"""Anna 4 + 12 + 3, Ben 9 + 5."""
DIAMONDS = ["Anna, Ben, Cem", "y n y", "5 6", "3 1", "4 3", "2 0", "2 0", "1 0", "5 0", "0 4"]
"""Anna 20 + 12 + 12 + 5, Cem 24 + 3 + 4; Ben is not ranked."""
VINHOS_2010 = ["Anna, Ben", "40 45", "5 3", "9 12", "1 2", "1 0", "10 6"]
"""Anna 40 + 5 + 4 + 12 + 10, Ben 45 + 3 + 4 + 6."""
VINHOS_2016 = ["Anna, Ben", "40 45", "5 3", "7 5 3", "-", "9 12", "1 2", "1 0", "10 6"]
"""The same, and 6 for Anna's wines."""


def totals(outcome):
    return {player["name"]: player["total"] for player in outcome.json["players"]}


def rows(outcome, name):
    return next(player["rows"] for player in outcome.json["players"] if player["name"] == name)


def prompts(outcome):
    """What stood before each typed line."""
    return [line.partition(">")[0].strip() for line in outcome.err.splitlines() if "> " in line and "`" not in line]


def own_game(home, name, **files):
    """Puts a game of one rule on the shelf, with more files by their names."""
    folder = home / "games" / name
    folder.mkdir(parents=True)
    rules = "rules: [{id: picking, title: Picking fruit, text: You may pick 3 apples.}]"
    for part, text in {"game": f"title: {name.title()}\nlanguages: [en]", "rules": rules, **files}.items():
        (folder / f"{part}.yaml").write_text(text, encoding="utf-8")
