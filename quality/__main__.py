"""python -m quality fit|train|report [FILES] [--books FOLDER] [--model FOLDER]"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from ksr.errors import KsrError
from ksr.reranker import adapter_file
from ksr.search.reranking import Scorer
from ksr.search.weights import FILE, Weights, read_weights
from quality.figures import Outcome, calibration, grouped, outcome, table
from quality.fitting import fit, write_weights
from quality.questions import FITTED, PLAIN, UNSEEN, Labelled, bundled_files, read_questions
from quality.scores import KeptScores
from quality.trials import Cut, Table, Trial

_ROOT = Path(__file__).parent.parent
_WEIGHTS = _ROOT / "index" / FILE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m quality", description="See docs/quality.md.")
    parser.add_argument(
        "command",
        choices=("fit", "train", "report"),
        help="refit the weights, retrain the model's adapter, or print the figures",
    )
    parser.add_argument("files", nargs="*", type=Path, help="further question files")
    parser.add_argument("--books", type=Path, help="the folder with the rulebooks that questions name")
    parser.add_argument("--model", type=Path, help="the folder of the installed reranking model")
    parser.add_argument("--scores", type=Path, default=_ROOT / "build" / "scores.db", help="keeps the model's scores")
    parser.add_argument("--quick", action="store_true", help="report without leaving out each game and book")
    args = parser.parse_intermixed_args()
    try:
        _run(args)
    except (KsrError, OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")


def _run(args: argparse.Namespace) -> None:
    games, weights = Table(args.books), read_weights(_WEIGHTS)
    scorer = KeptScores(args.model, args.scores) if args.model else None
    fitted, further = _read(bundled_files(*FITTED)), _read(args.files)
    measured = _read(bundled_files(*UNSEEN)) if args.command == "report" else []
    if missing := games.missing_books([*fitted, *further, *measured]):
        print(f"Left out, because --books does not hold them: {', '.join(missing)}\n")
    if args.command == "fit":
        new = fit(_for_fitting(games, [*fitted, *further]), weights, scorer)
        write_weights(new, _WEIGHTS)
        print("Refitted:", ", ".join(name for name in new if new[name] is not weights.get(name)))
        print("Kept:", ", ".join(name for name in new if new[name] is weights.get(name)) or "nothing")
    elif args.command == "train":
        if missing or not find_spec("peft"):
            raise ValueError('Training needs all the books in the folder --books, and pip install -e ".[train]".')
        from quality.training import train

        trials = games.trials(each for each in [*fitted, *further] if each.trains_the_adapter)
        train(list(trials), weights, adapter_file())
    else:
        unseen = list(games.trials([*measured, *further]))
        for heading, text in _report(unseen, _for_fitting(games, fitted), weights, scorer, args.quick):
            print(f"## {heading}\n\n{text}\n", flush=True)


def _read(files: Sequence[Path]) -> list[Labelled]:
    return [labelled for file in files for labelled in read_questions(file)]


def _for_fitting(games: Table, questions: list[Labelled]) -> list[Trial]:
    """The questions as they are; a third of them again after an unrelated one; and all again to reduced games."""
    single = [labelled for labelled in questions if not labelled.is_book and not labelled.after]
    chance = random.Random(1)
    by_game = {game: [each for each in single if each.game == game] for game in {each.game for each in single}}
    switches = [
        replace(each, source=PLAIN[0], kind="any", after=chance.choice(by_game[each.game]).question)
        for each in single[::3]
    ]
    parts = {Cut.IMPORTED: single[::2], Cut.EDITED: single[3::4], Cut.SUPPLEMENTED: single[1::4]}
    reduced = (trial for cut, part in parts.items() for trial in games.trials(part, cut=cut))
    return [*games.trials([*questions, *switches]), *reduced]


def _report(
    unseen: list[Trial], fitted: list[Trial], weights: Weights, scorer: Scorer | None, is_quick: bool
) -> Iterator[tuple[str, str]]:
    def by_file(outcomes: list[Outcome]) -> str:
        return table(grouped(outcomes, lambda trial: trial.labelled.source))

    outcomes = [outcome(trial, weights) for trial in unseen]
    yield "Questions that nothing was fitted on", by_file(outcomes)
    if scorer:
        hard = [trial for trial in unseen if trial.labelled.source not in PLAIN]
        yield "The same, with the model", by_file([outcome(trial, weights, scorer) for trial in hard])
    yield "Calibration", calibration(grouped(outcomes, lambda t: "Books" if t.labelled.is_book else "Built-in games"))
    real = [trial for trial in fitted if not trial.is_reduced and trial.labelled.kind != "any"]
    yield "Questions that the weights were fitted on", by_file([outcome(trial, weights) for trial in real])
    if not is_quick:
        outcomes = []
        for game in dict.fromkeys(trial.labelled.game for trial in real if not trial.labelled.is_made_up):
            others = fit([trial for trial in fitted if trial.labelled.game != game], weights)
            outcomes += [outcome(trial, others) for trial in real if trial.labelled.game == game]
        yield "The same, each with weights fitted without its game or book", by_file(outcomes)


if __name__ == "__main__":
    main()
