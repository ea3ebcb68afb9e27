"""Prints how ksr's commands compare, each with its yardstick, timed in turns within this one run.

Run it with the Python that ksr is installed in, after `pip install ".[bench]"`. docs/speed.md explains the rows.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from workloads import TABLE_STATE, fill_shelf, oversized_inputs, rules_text

Job = Callable[[], float]
"""Does something once, and gives the seconds that it took."""

SCRIPTS = Path(sys.executable).parent
BOOKS = Path(__file__).parent.parent / "quality/books"
QUESTION = ["what", "does", "it", "cost", "to", "enter", "a", "region"]
SURE_QUESTION = "what does crossing a double border cost"
VAGUE_QUESTIONS = ("can I put my little house next to hers", "my stack of played stuff is huge, what comes back")
IMPORTS = "import typer, rich.console, whoosh.index, whoosh.query, whoosh.searching"


@dataclass(frozen=True)
class Command:
    words: list[str]
    home: Path
    statuses: tuple[int, ...] = (0,)

    @property
    def environment(self) -> dict[str, str]:
        tldr = {"XDG_CACHE_HOME": str(self.home), "TLDR_PAGES_SOURCE_LOCATION": self.home.as_uri()}
        return {**os.environ, "KSR_HOME": str(self.home), "KSR_LANG": "en", "LANG": "en_US.UTF-8", **tldr}

    def __call__(self) -> float:
        start = time.perf_counter()
        done = subprocess.run(self.words, env=self.environment, capture_output=True, text=True)
        if done.returncode not in self.statuses:
            sys.exit(f"{' '.join(self.words)[:200]} failed: {done.stderr or done.stdout}")
        return time.perf_counter() - start

    def peak_mb(self) -> float | None:
        """Measured from a fresh parent, because a child's peak starts at the size of the process that forks it."""
        if sys.platform == "win32":
            return None
        probe = (
            "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True);"
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        )
        peak = subprocess.check_output([sys.executable, "-c", probe, *self.words], env=self.environment)
        return int(peak) / (1024**2 if sys.platform == "darwin" else 1024)


def ksr(home: Path, *words: object, statuses: tuple[int, ...] = (0,)) -> Command:
    return Command([shutil.which("ksr", path=SCRIPTS) or "ksr", *map(str, words)], home, statuses)


def compare(label: str, job: Job, yardstick: Job, rounds: int, target: float | None = None) -> None:
    job(), yardstick()  # Untimed, to fill the caches.
    pairs = [(job(), yardstick()) for _ in range(rounds)]
    ratio = statistics.median(first / second for first, second in pairs)
    times = " / ".join(f"{1000 * statistics.median(side):.0f}" for side in zip(*pairs, strict=True))
    report(label, ratio, target, f"{times} ms")


def report(label: str, figure: float, target: float | None, detail: str = "") -> None:
    verdict = "" if target is None else f"{'within' if figure <= target else 'OVER'} {target:g}"
    print(f"{label:58}{figure:7.2f}  {verdict:12}{detail}", flush=True)


@contextmanager
def table_prompt(home: Path, questions: Sequence[str] = (" ".join(QUESTION),)) -> Iterator[Job]:
    command = ksr(home, "play", "mombasa", "--json")
    in_turn = itertools.cycle(questions)
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command.words, env=command.environment, stdin=pipe, stdout=pipe, stderr=nowhere) as play:

        def answer() -> float:
            assert play.stdin and play.stdout
            start = time.perf_counter()
            play.stdin.write(next(in_turn).encode() + b"\n")
            play.stdin.flush()
            while not play.stdout.readline().startswith(b'{"question"'):
                assert play.poll() is None, "the table prompt has ended"
            return time.perf_counter() - start

        yield answer


def commands(root: Path, rounds: int) -> None:
    home = root / "five"
    warm = ksr(home, "ask", "mombasa", *QUESTION)
    compare(
        "warm question / importing its libraries", warm, Command([sys.executable, "-c", IMPORTS], home), rounds, 1.15
    )
    if tldr := shutil.which("tldr", path=SCRIPTS):
        page = home / "tldr/pages/common/dice.md"
        page.parent.mkdir(parents=True)
        page.write_text("# dice\n\n> Roll dice.\n\n- Roll two:\n\n`dice {{2}}`\n")
        compare(
            "warm question / tldr showing a cached page", warm, Command([tldr, "-p", "common", "dice"], home), rounds
        )
    else:
        print("tldr is not installed, so it is not compared")
    if peak := warm.peak_mb():
        report("warm question, peak memory in MB", peak, 60)

    def cold() -> float:
        shutil.rmtree(root / "cold", ignore_errors=True)
        return ksr(root / "cold", "ask", "mombasa", *QUESTION)()

    compare("first question on an empty cache / warm question", cold, warm, rounds, 4)
    ksr(root / "prepared", "add", BOOKS / "salt-and-banners.md", "--id", "book")()
    shutil.copy(BOOKS / "prepared/salt-and-banners.yaml", root / "prepared/games/book/prepared.yaml")
    asking = ksr(root / "prepared", "ask", "book", *QUESTION, statuses=(0, 1))
    compare("question to a prepared book / warm question", asking, warm, rounds, 1.15)
    (root / "table.yaml").write_text(TABLE_STATE)
    for words in (
        ["calc", "zavandor", "mining", "ruby=3"],
        ["score", "mombasa", root / "table.yaml"],
        ["checklist", "mombasa"],
    ):
        compare(f"{words[0]} / warm question", ksr(home, *words), warm, rounds, 1)
    with table_prompt(home) as answer:
        compare("answer at the table prompt / warm question", answer, warm, rounds, 0.1)


def growth(root: Path, rounds: int) -> None:
    for size in (50, 500):
        home = root / f"shelf-{size}"
        fill_shelf(home / "games", size)
        ksr(home, "index")()
        one, five = (ksr(each, "ask", "mombasa", *QUESTION) for each in (home, root / "five"))
        compare(f"one game, with {size} added / with none", one, five, rounds, 1.15)
        every, five = (ksr(each, "ask", *QUESTION) for each in (home, root / "five"))
        compare(f"whole shelf, with {size} added / with none", every, five, max(rounds // 5, 1))
    adds = []
    for sections in (3000, 300):
        path = root / f"rules-{sections}.md"
        path.write_text(rules_text(sections))
        adds.append(ksr(root / "imports", "add", path, "--replace"))
    compare("importing ten times the text, time", adds[0], adds[1], max(rounds // 5, 1), 12)
    if (large := adds[0].peak_mb()) and (small := adds[1].peak_mb()):
        report("importing ten times the text, memory", large / small, 12, f"{large:.0f} / {small:.0f} MB")


def supplemented(root: Path, rounds: int) -> None:
    home = root / "supplemented"
    for number in range(10):
        path = root / f"faq-{number}.md"
        path.write_text(rules_text(20))
        ksr(home, "add", path, "--to", "mombasa")()
    ksr(home, "note", "mombasa", "--rule", "tie-break", "The youngest wins")()
    ten, none = (ksr(each, "ask", "mombasa", *QUESTION) for each in (home, root / "five"))
    compare("question with ten supplements / with none", ten, none, rounds, 1.15)


def with_model(root: Path, rounds: int, model: Path) -> None:
    """The vague questions leave the words unsure. They take turns, because a repeated one reads as a follow-up."""
    home = root / "with-model"
    ksr(home, "model", "install", "--from", model)()
    warm = ksr(root / "five", "ask", "mombasa", *QUESTION)
    vague = ksr(home, "ask", "mombasa", VAGUE_QUESTIONS[0])
    sure, plain = (ksr(each, "ask", "mombasa", SURE_QUESTION) for each in (home, root / "five"))
    compare("sure question with the model installed / without", sure, plain, rounds)
    compare("question that uses the model / warm question", vague, warm, max(rounds // 3, 1), 15)
    if peak := vague.peak_mb():
        report("question that uses the model, peak memory in MB", peak, 500)
    with table_prompt(home, VAGUE_QUESTIONS) as answer:
        compare("the same at the table prompt / warm question", answer, warm, max(rounds // 3, 1), 7.5)


def refusals(root: Path) -> None:
    times = {name: ksr(root / "five", *words, statuses=(2,))() for name, words in oversized_inputs(root).items()}
    slowest = max(times, key=times.__getitem__)
    report("slowest refusal of an input past its limit, in seconds", times[slowest], 2, slowest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21, help="pairs of runs for each ratio")
    parser.add_argument("--quick", action="store_true", help="leave out the large shelves and imports")
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="also time the model, whose files are here")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands(Path(folder), options.rounds)
        supplemented(Path(folder), options.rounds)
        if options.model:
            with_model(Path(folder), options.rounds, options.model)
        refusals(Path(folder))
        if not options.quick:
            growth(Path(folder), options.rounds)


if __name__ == "__main__":
    main()
