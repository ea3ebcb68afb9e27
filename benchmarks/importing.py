"""Prints how long `ksr add` takes on PDFs, and how its time and memory grow with the pages. For Linux and macOS.

Times are those of whole commands, compared in turns within this one run. docs/speed.md explains the rows.
"""

import argparse
import random
import resource
import shutil
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw
from ratios import Command, Job, compare, ksr, report
from reportlab.pdfgen.canvas import Canvas

THINGS = ("apple", "basket", "ladder", "raven", "cart", "pear", "fence", "barrel", "scarecrow", "beehive")
CAPPED = "import os, resource as r, sys; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); os.execv(sys.argv[1], sys.argv[1:])"


def cpu_time(*commands: Command) -> Job:
    def job() -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        for command in commands:
            command()
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    return job


def book(path: Path, pages: int) -> Path:
    """Two full columns on each page, with eight headings and about 5,000 characters."""
    chance, canvas = random.Random(pages), Canvas(str(path))
    for page in range(pages):
        for chapter in range(8):
            text = canvas.beginText(50 + 260 * (chapter // 4), 780 - 185 * (chapter % 4))
            text.setFont("Helvetica-Bold", 14)
            text.textLine(f"The {chance.choice(THINGS)} of lot {8 * page + chapter}")
            text.setFont("Helvetica", 10)
            for _ in range(12):
                one, other = chance.sample(THINGS, 2)
                text.textLine(f"You may trade the {one} for the {other} on day {chance.randrange(99)}.")
            canvas.drawText(text)
        canvas.drawString(295, 25, str(page + 1))
        canvas.showPage()
    canvas.save()
    return path


def scan(path: Path, pages: int) -> Path:
    """Small pages with a few lines each, as pictures."""
    chance, pictures = random.Random(pages), []
    for page in range(pages):
        picture = Image.new("L", (700, 500), "white")
        draw = ImageDraw.Draw(picture)
        draw.text((40, 60), f"The {chance.choice(THINGS)} of lot {page}", font_size=34)
        for line in range(4):
            one, other = chance.sample(THINGS, 2)
            draw.text((40, 120 + 30 * line), f"You may trade the {one} for the {other}.", font_size=24)
        pictures.append(picture)
    pictures[0].save(path, save_all=True, append_images=pictures[1:], resolution=150)
    return path


def times_of(command: Command) -> tuple[float, float]:
    """CPU time and wall time."""
    start = time.perf_counter()
    return cpu_time(command)(), time.perf_counter() - start


def real_books(folder: Path, baseline: str | None, root: Path, rounds: int) -> None:
    """The two programs take turns book by book, so that a change in the machine's load hits both."""

    def adding(path: Path, program: str | None = None) -> tuple[float, float]:
        home = Path(tempfile.mkdtemp(dir=root))
        times = times_of(Command([program, "add", str(path)], home) if program else ksr(home, "add", path))
        shutil.rmtree(home)
        return times

    books, ways = sorted(folder.glob("*.pdf")), ("in one command", "one by one", "baseline")
    totals: dict[tuple[str, str], list[float]] = {(way, clock): [] for way in ways for clock in ("CPU", "wall")}
    for _ in range(rounds + 1):
        pairs = [(adding(path), adding(path, baseline) if baseline else (0, 0)) for path in books]
        for way, runs in zip(ways, ([adding(folder)], *zip(*pairs, strict=True)), strict=True):
            totals[way, "CPU"].append(sum(cpu for cpu, _ in runs))
            totals[way, "wall"].append(sum(wall for _, wall in runs))
    for way, clock in product(ways[:2], ("CPU", "wall")):
        new, old = totals[way, clock][1:], totals["baseline", clock][1:]  # The first round fills the caches.
        label = f"{len(books)} books {way}, {clock} time"
        if baseline:
            ratio = median(one / other for one, other in zip(new, old, strict=True))
            report(f"{label} / the baseline", ratio, 2, f"{median(new):.2f} / {median(old):.2f} s")
        else:
            report(f"{label} in seconds", median(new), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--books", type=Path, metavar="FOLDER", help="real rulebooks to add")
    parser.add_argument("--baseline", metavar="KSR", help="the ksr command of another release, to add them too")
    parser.add_argument("--rounds", type=int, default=3, help="pairs of runs for each ratio")
    parser.add_argument("--ocr", action="store_true", help="measure scans too, which needs the extra")
    parser.add_argument("--only-books", action="store_true", help="leave out the generated PDFs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        if options.books:
            real_books(options.books, options.baseline, root, options.rounds)
        if options.only_books:
            return
        large, small = (ksr(root / "new", "add", book(root / f"{n}.pdf", n), "--replace") for n in (500, 50))
        compare("500 pages / 50 pages, time", cpu_time(large), cpu_time(small), options.rounds, 12)
        # This ends the run if the command fails under the cap.
        capped = Command([sys.executable, "-c", CAPPED, *large.words], large.home)
        capped()
        if (most := capped.peak_mb()) and (least := small.peak_mb()):
            report("500 pages / 50 pages, memory", most / least, 12, f"{most:.0f} / {least:.0f} MB")
            report("500 pages under a cap of 1 GB, peak memory in MB", most, 1024)
        if options.ocr:
            most, least = (ksr(root / "new", "add", scan(root / f"scan-{n}.pdf", n)).peak_mb() for n in (40, 4))
            if most and least:
                report("40 scanned pages / 4, memory", most / least, 1.3, f"{most:.0f} / {least:.0f} MB")


if __name__ == "__main__":
    main()
