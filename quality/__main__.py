"""python -m quality prepare|fit|train|report|limits [FILES] [--books FOLDER] [--model FOLDER] [--with COMMAND]"""

import argparse
import random
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from ksr.assistant.command import PREPARING_SECONDS, AssistantCommand
from ksr.assistant.reading import reader
from ksr.errors import KsrError
from ksr.reranker import adapter_file
from ksr.search.reading import Reader
from ksr.search.reranking import Scorer
from ksr.search.weights import FILE, Weights, read_weights
from quality.figures import Rows, limits, outcome, outcome_of, table
from quality.fitting import fit, write_weights
from quality.questions import FITTED, MEASURED, PLAIN, UNRELATED, Labelled, bundled_files, read_questions
from quality.scores import KeptScores
from quality.trials import Cut, Table, Trial

_ROOT = Path(__file__).parent.parent
_WEIGHTS = _ROOT / "index" / FILE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m quality", description="See docs/quality.md.")
    parser.add_argument(
        "command",
        choices=("prepare", "fit", "train", "report", "limits"),
        help="prepare the books, refit the weights, retrain the adapter, print the figures, or those of other limits",
    )
    parser.add_argument(
        "files", nargs="*", type=Path, help="question files: further ones to fit on, or the ones to measure"
    )
    parser.add_argument("--books", type=Path, help="the folder with the rulebooks that questions name")
    parser.add_argument("--model", type=Path, help="the folder of the installed reranking model")
    parser.add_argument("--with", dest="assistant", metavar="COMMAND", help="the assistant that prepares or reads")
    parser.add_argument("--scores", type=Path, default=_ROOT / "build" / "scores.db", help="keeps the model's scores")
    args = parser.parse_intermixed_args()
    try:
        _run(args)
    except (KsrError, OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")


def _run(args: argparse.Namespace) -> None:
    games, weights = Table(args.books), read_weights(_WEIGHTS)
    scorer = KeptScores(args.model, args.scores) if args.model else None
    fitted, further = _read(bundled_files(*FITTED)), _read(args.files)
    assistant = AssistantCommand(args.assistant, PREPARING_SECONDS).anchored() if args.assistant else None
    rows = {file.stem: _read([file]) for file in args.files}
    rows = rows or {name: _read(bundled_files(*files)) for name, files in MEASURED.items()}
    measured = [*chain(*rows.values())]
    needed = {"prepare": [*fitted, *measured], "report": measured, "limits": measured}.get(args.command)
    needed = needed or [*fitted, *further]
    if missing := games.missing_books(needed):
        print(f"Left out, because --books does not hold them: {', '.join(missing)}\n")
    if args.command == "prepare":
        if not assistant:
            raise ValueError("Preparing needs an assistant's command after --with.")
        for book in sorted({each.game for each in needed if each.is_book}.difference(missing)):
            if left := games.prepare(book, assistant):
                print(f"{book}: {left} passages are left. Run the command again.")
    elif args.command == "fit":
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
        outcomes = _outcomes(games, rows, weights, scorer, reader(assistant) if assistant else None)
        print(table(outcomes) if args.command == "report" else limits(outcomes))


def _read(files: Sequence[Path]) -> list[Labelled]:
    return [labelled for file in files for labelled in read_questions(file)]


def _for_fitting(games: Table, questions: list[Labelled]) -> list[Trial]:
    """The questions as they are, some again after an unrelated one, and again to reduced games and prepared books."""
    single = [each for each in questions if not each.is_book and not each.after]
    on_real_books = [each for each in questions if each.is_book and not each.is_made_up]
    switches = [replace(each, source=PLAIN[0]) for each in _after_others(single, 3)]
    conversations = [each for each in questions if each.after]
    parts = {
        Cut.IMPORTED: [*single[::2], *conversations, *switches[::2]],
        Cut.EDITED: single[3::4],
        Cut.SUPPLEMENTED: single[1::4],
    }
    reduced = (trial for cut, part in parts.items() for trial in games.trials(part, cut=cut))
    prepared = [
        *games.trials(questions, prepared=True),
        *games.trials(on_real_books, cut=Cut.SUPPLEMENTED, prepared=True),
    ]
    return [*games.trials([*questions, *switches, *_after_others(on_real_books, 4)]), *reduced, *prepared]


def _after_others(questions: list[Labelled], step: int) -> list[Labelled]:
    chance = random.Random(1)
    by_game = {game: [each for each in questions if each.game == game] for game in {each.game for each in questions}}
    return [
        replace(each, kind=UNRELATED, after=chance.choice(by_game[each.game]).question) for each in questions[::step]
    ]


def _outcomes(
    games: Table, rows: dict[str, list[Labelled]], weights: Weights, scorer: Scorer | None, read: Reader | None
) -> Rows:
    outcomes = {}
    for name, questions in rows.items():
        trials = list(games.trials(questions))
        outcomes[name] = [outcome(trial, weights) for trial in trials]
        if scorer and any(each.is_book for each in questions):
            outcomes[f"{name}, with the model"] = [outcome(trial, weights, scorer) for trial in trials]
        outcomes[f"{name}, prepared"] = [outcome(trial, weights) for trial in games.trials(questions, prepared=True)]
        if read:
            replies = [games.read(trial, weights, read) for trial in trials]
            if failed := sum(bool(reply.warnings) for reply in replies):
                raise ValueError(f"The assistant gave no usable reply to {failed} questions of {name}.")
            outcomes[f"{name}, read"] = list(map(outcome_of, trials, replies))
    return {name: row for name, row in outcomes.items() if row}


if __name__ == "__main__":
    main()
