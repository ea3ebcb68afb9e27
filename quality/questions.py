"""The labelled questions, from tab-separated files."""

import csv
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent / "questions"
MADE_UP = Path(__file__).parent / "books"
"""The rulebooks of invented games, which add variety to the few real ones."""
_ADAPTED = ("books-tune", "forum-tune")
FITTED = ("questions", "more-questions", "table-talk", "hard-tune", *_ADAPTED, "unread-tune", "made-up-books")
MEASURED = {
    "Built-in games, plain questions": ("measured-questions", "fresh-questions"),
    "Built-in games, table talk": ("hard-measured",),
    "Eight rulebooks": ("unread-measured",),
    "Ten books of the fit": ("books-measured", "forum-measured"),
    "Seven short rule texts": ("other-books-measured",),
    "Seven short rule texts, asked in the other language": ("translated-measured",),
}
"""The rows of the report, and their files. No weight may be fitted on them, and nothing changed for their misses."""
PLAIN = ("questions", "more-questions", "measured-questions", "fresh-questions")
UNRELATED = "unrelated"
"""The kind of a question that the fitter asks again after a random other one."""
_COLUMNS = ({"game", "lang", "question", "rules"}, {"file", "lang", "question", "evidence"})
_DIGEST = re.compile(r"\d+:[0-9a-f]{8}")


@dataclass(frozen=True, slots=True)
class Labelled:
    source: str
    """The name of its file."""
    game: str
    """The id of a built-in game, or the file name of a book."""
    is_book: bool
    lang: str
    kind: str
    after: str
    question: str
    labels: frozenset[str]
    """The ids of the right rules or, for a book, digests of phrases that they hold. Empty if no rule answers."""

    @property
    def is_made_up(self) -> bool:
        return self.source == "made-up-books"

    @property
    def trains_the_adapter(self) -> bool:
        """Some of the questions on real books do not, and show how far the model can be trusted on new ones."""
        return self.source in _ADAPTED and zlib.crc32(self.question.encode()) % 4 > 0


def bundled_files(*names: str) -> list[Path]:
    return [FOLDER / f"{name}.tsv" for name in names]


def read_questions(path: Path) -> Iterator[Labelled]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        if not any(columns.issubset(rows.fieldnames or ()) for columns in _COLUMNS):
            raise ValueError(
                f"{path} needs the tab-separated columns game (or file), lang, question and rules (or evidence)."
            )
        for row in rows:
            if is_book := "evidence" in row:
                phrases = [] if row["evidence"] == "none" else row["evidence"].split(" | ")
                labels = [phrase if _DIGEST.fullmatch(phrase) else digest(letters(phrase)) for phrase in phrases]
            else:
                labels = [] if row["rules"] == "-" else row["rules"].split(",")
            game, kind, after = row["file" if is_book else "game"], row.get("kind", ""), row.get("after", "")
            yield Labelled(path.stem, game, is_book, row["lang"], kind, after, row["question"], frozenset(labels))


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def digest(phrase: str) -> str:
    """The length and the CRC-32, with which a phrase can be found in a book without being quoted."""
    return f"{len(phrase)}:{zlib.crc32(phrase.encode()):08x}"
