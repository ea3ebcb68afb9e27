"""Prints how the time and memory of `ksr backup` and `ksr restore` grow with ten times the data.

Run it as ratios.py is run. docs/speed.md explains the rows.
"""

import argparse
import random
import shutil
import tempfile
from pathlib import Path

from ratios import compare, ksr, report

from ksr import Library

GAMES, PDF_MB, PLAYS = 5, 4, 1500


def fill(home: Path, times: int) -> None:
    """Each game has a PDF's worth of bytes that do not compress."""
    library, dice = Library(home), random.Random(1)
    for number in range(GAMES * times):
        (library.new(f"game-{number}").path / "rulebook.pdf").write_bytes(dice.randbytes(PDF_MB * 2**20))
        library.note(f"game-{number}", "The youngest starts", link=False)
    library.save_score(None, {"players": {"Anna": 12, "Ben": 30, "Cem": 5, "Dora": 9}}, pad="Skyjo")
    for number in range(2, PLAYS * times + 1):
        shutil.copy(home / "sheets" / "1.yaml", home / "sheets" / f"{number}.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="pairs of runs for each ratio")
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name:
        large, small = homes = Path(name, "large"), Path(name, "small")
        fill(large, 10)
        fill(small, 1)
        backups = [ksr(home, "backup", f"{home}.zip") for home in homes]
        restores = [ksr(home.with_suffix(".restored"), "restore", f"{home}.zip", "--yes") for home in homes]
        for job, (many, few) in (("backup", backups), ("restore", restores)):
            compare(f"{job}: ten times the data", many, few, rounds, 12)
            if (high := many.peak_mb()) and (low := few.peak_mb()):
                report(f"{job}: memory for ten times the data", high / low, 2, f"{high:.0f} MB, {low:.0f} MB")


if __name__ == "__main__":
    main()
