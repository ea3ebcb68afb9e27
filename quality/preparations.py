"""What a large model replied to `ksr prepare` about each book, as ksr checked it. It is kept in `books/prepared/`."""

import re
from pathlib import Path
from typing import Any

import yaml

from ksr.assistant import Assistant, layer_file
from ksr.assistant.preparing import Preparer
from ksr.files.dumping import dump
from ksr.games.folder import FORMATS, PREPARED_FILE, GameFolder
from ksr.games.loading import load_game
from ksr.games.prepared_reader import digest
from quality.questions import MADE_UP

_HEAD = "# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.\n"
_FROM_THE_BOOK = ("rule", "heading")
"""These are not kept for a real book, which is other people's text. The digest finds the rule."""
_QUOTE = 9
"""So many words in a row count as a quote."""


def kept(book: str) -> Path:
    return MADE_UP / "prepared" / f"{book.removesuffix('.md')}.yaml"


def lay(book: str, folder: Path) -> None:
    """Give the imported book in that folder what is kept about its passages."""
    written = {entry["digest"]: _without(entry, _FROM_THE_BOOK) for entry in _entries(kept(book))}
    entries = [
        {"rule": rule.id, "heading": rule.title.en, **entry}
        for rule in load_game(GameFolder("book", folder)).rules.values()
        if not rule.apart and (entry := written.get(digest(rule)))
    ]
    layer_file.rewrite(folder / PREPARED_FILE, "en", written, entries)


def prepare(book: str, folder: Path, assistant: Assistant) -> int:
    """Ask about the passages of which nothing is kept. The number of those that are still open."""
    lay(book, folder)
    preparer = Preparer(GameFolder("book", folder), None, print)
    for request in preparer.requests():
        if request.part == "rules":
            preparer.take(assistant(request.text))
    entries = _entries(folder / PREPARED_FILE)
    if not (MADE_UP / book).is_file():
        quotes = _runs(" ".join(rule.text.en for rule in preparer.game.rules.values()))
        entries = [_unquoted(_without(entry, _FROM_THE_BOOK), quotes) for entry in entries]
    data = {"format": FORMATS["prepared"].version, "machine_written": "yes", "rules": entries}
    kept(book).write_text(_HEAD + dump(data), encoding="utf-8")
    state = preparer.state()
    return state.rules - state.prepared_rules


def _unquoted(entry: dict[str, Any], quotes: set[tuple[str, ...]]) -> dict[str, Any]:
    """Without the questions that repeat the book's words."""
    questions = {
        lang: "".join(line for line in lines.splitlines(keepends=True) if quotes.isdisjoint(_runs(line)))
        for lang, lines in entry.get("questions", {}).items()
    }
    return entry | {"questions": questions} if questions else entry


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[^\W_]+", text.casefold())
    return {tuple(words[n : n + _QUOTE]) for n in range(len(words) - _QUOTE + 1)}


def _without(entry: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in keys}


def _entries(file: Path) -> list[dict[str, Any]]:
    data = yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}
    return list(data.get("rules") or ())
