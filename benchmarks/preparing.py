"""Prints how preparing grows with a book, and what reading its preparation adds to a command.

Run it as ratios.py is run. docs/speed.md explains the rows.
"""

import random
import re
import shutil
import tempfile
import time
from pathlib import Path

from ratios import compare, ksr, report
from workloads import WORDS, rules_text

from ksr import Library

SIZES = (200, 4000)
SHELF = 30
COMMANDS = (["games"], ["show", "book", "topic-1"], ["checklist", "book"], ["score", "book", "--template"])


def stand_in(request: str) -> str:
    """Gives every rule 36 questions, and the book neither a checklist nor a sheet."""
    dice = random.Random(request)

    def questions(count: int, start: str) -> str:
        return " | ".join(f"{start} {' '.join(dice.choices(WORDS.split(), k=8))}?" for _ in range(count))

    blocks = (
        f"passage: {label}\ntitle-en: On this topic\nquestions-en: {questions(24, 'May')}\n"
        f"questions-de: {questions(12, 'Dürfen')}\nwords-en: one, two, three\nwords-de: eins, zwei, drei\n"
        for label in re.findall(r"(?m)^\[(\w+)\]", request)
    )
    return "".join(blocks) + "done\noverview: none\ndone\nplayers: none\nsheet: none\ndone"


def main() -> None:
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            book, plain, prepared = (Path(folder, f"{size}{name}") for name in (".md", "-plain", "-prepared"))
            book.write_text(rules_text(size) + "## Setup\n\n1. Shuffle the cards.\n2. Deal five to each player.\n")
            ksr(plain, "add", book, "--id", "book")()
            shutil.copytree(plain, prepared)
            start = time.process_time()
            assert not Library(prepared).prepare("book", stand_in).requests
            seconds.append(time.process_time() - start)
            megabytes = (prepared / "games/book/prepared.yaml").stat().st_size / 1024**2
            report(f"prepared.yaml of {size} rules, in MB", megabytes, 20, f"made in {seconds[-1]:.1f} s of CPU")
            for words in COMMANDS:
                compare(f"{words[0]}, {size} rules prepared / not", ksr(prepared, *words), ksr(plain, *words), 5)
        report(f"preparing {SIZES[1]} rules / {SIZES[0]}", seconds[1] / seconds[0], 1.2 * SIZES[1] / SIZES[0])
        homes = [Path(folder, f"{SIZES[0]}-{name}") for name in ("prepared", "plain")]
        for home in homes:
            for number in range(1, SHELF):
                shutil.copytree(home / "games/book", home / f"games/book-{number}")
        compare(f"games, {SHELF} books prepared / not", ksr(homes[0], "games"), ksr(homes[1], "games"), 5)


if __name__ == "__main__":
    main()
