"""The files that the benchmark works on."""

import itertools
import random
import shutil
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

CONTENT = Path(__file__).parent.parent / "content"
MB = 1024 * 1024
WORDS = "the player may must take draw discard a card coin tile from to board supply turn each round score"
TABLE_STATE = """
table: {mombasa: 8, cape_town: 6, saint_louis: 3, cairo: 10}
players:
""" + "".join(
    f"  {name}: {{cash: {cash}, mombasa: 1, cape_town: 5+2, saint_louis: 1, cairo: 2, diamond_track: 25, "
    "bookkeeping_track: 15}\n"
    for cash, name in enumerate(["Anna", "Ben", "Cem", "Dee"])
)


def fill_shelf(folder: Path, size: int) -> None:
    """Copies of the built-in games, so that each added game is as large as a real one."""
    for number, game in zip(range(size), itertools.cycle(sorted(CONTENT.iterdir()))):
        shutil.copytree(game, folder / f"copy-{number}")


def rules_text(sections: int) -> str:
    dice = random.Random(1)
    words = WORDS.split()

    def sentence() -> str:
        return " ".join(dice.choices(words, k=14)).capitalize() + "."

    return "# A long game\n\n" + "".join(
        f"## Topic {number}\n\n{' '.join(sentence() for _ in range(5))}\n\n" for number in range(sections)
    )


def oversized_inputs(folder: Path) -> dict[str, list[object]]:
    """For each limit, the words of a command that goes past it."""

    def file(name: str, text: str = "", size: int | None = None) -> Path:
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        with path.open("w") as stream:
            stream.write(text)
            stream.truncate(size)
        return path

    pages = Canvas(str(folder / "long.pdf"))
    for _ in range(501):
        pages.drawString(72, 72, "Draw a card.")
        pages.showPage()
    pages.save()
    formula = f"sheets:\n- {{id: a, inputs: [{{id: x}}], rows: [{{id: y, formula: {'x+' * 500}x}}]}}"
    return {
        "question": ["ask", "mombasa", "tie " * 300],
        "table state": ["score", "mombasa", file("large.yaml", "# padding\n" * (MB // 9))],
        "depth": ["score", "mombasa", file("deep.yaml", "[" * 50_000)],
        "number": ["calc", "mombasa", "shares", "coins=" + "9" * 5000],
        "game file": ["check", file("large/game.yaml", "# padding\n" * (5 * MB // 9)).parent],
        "formula": ["check", file("formula/sheets.yaml", formula).parent],
        "text to add": ["add", file("large.txt", "Draw one.\n" * (5 * MB // 9))],
        "PDF size": ["add", file("large.pdf", "%PDF-1.4\n", 201 * MB)],
        "PDF pages": ["add", folder / "long.pdf"],
    }
