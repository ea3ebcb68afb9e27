"""However a book orders and names its chapters, each is in the right part of the checklist, or in none."""

import re
from pathlib import Path

import pytest

BOOKS = Path(__file__).with_name("outlines.txt").read_text(encoding="utf-8").split("== ")[1:]
STAGES = {"S": "setup", "T": "round", "A": "round", "E": "end", "C": "end"}
TEXTS = {
    "en": {
        "O": "You are rivals in a small town by the sea. Collect the best sets of goods to earn the most points.",
        "X": "Some cards show a small anchor. Such a card counts as any colour, but it can never be sold.",
        "S": "Place the board in the middle of the table. Shuffle the cards and deal four to each player.",
        "T": "Players take turns in clockwise order.",
        "A": "Pay 2 coins and take the top card of any pile. You may keep it or put it under your mat.",
        "E": "The game ends when the last card is drawn.",
        "C": "Each set is worth 5 points. The player with the most points wins.",
    },
    "de": {
        "O": "Ihr seid Händler in einer kleinen Stadt am Meer.",
        "X": "Manche Karten zeigen einen kleinen Anker.",
        "S": "Legt den Spielplan in die Mitte des Tisches. Mischt die Karten und gebt jeder Person vier davon.",
        "T": "Ihr seid im Uhrzeigersinn am Zug.",
        "A": "Zahle 2 Münzen und nimm die oberste Karte von einem Stapel.",
        "E": "Das Spiel endet, sobald die letzte Karte gezogen ist. Spielt die Runde noch zu Ende.",
        "C": "Jeder Satz zählt 5 Punkte, und je drei Münzen zählen 1 Punkt. Wer die meisten Punkte hat, gewinnt.",
    },
}


def cases():
    for book in BOOKS:
        name = book.partition("\n")[0]
        yield pytest.param(book, False, id=name)
        if "\n3 " in book:  # The type of a PDF may give all headings the same level.
            yield pytest.param(book, True, id=f"{name}, flat")


@pytest.mark.parametrize(("book", "is_flat"), list(cases()))
def test_each_chapter_is_in_its_part(imported, book, is_flat):
    head, *rows = book.strip().split("\n")
    text, wanted = f"# {head[3:]}\n", {}
    for row, letter in zip(rows, "abcdefghijklmnopqrstuvwxyz", strict=False):
        level, parts, rest = row.split(" ", 2)
        heading, _, own = rest.partition(" | ")
        said = own or " ".join(TEXTS[head[:2]][part] for part in parts)
        marked = re.sub(r"(?<!\d)\.(?= |$)|\.$", f" zq{letter}.", said, count=1)
        text += f"\n{'#' * (2 if is_flat else int(level))} {heading}\n\n{marked}\n"
        wanted[f"zq{letter}"] = heading, parts
    phases = imported(text)[0].course.phases
    told = [(phase.stage, step.text.en) for phase in phases for step in phase.steps]
    for mark, (heading, parts) in wanted.items():
        stages = {stage for stage, step in told if mark in step}
        if parts == "T":  # One of two introductions to the turn is enough.
            assert stages <= {"round"}, heading
        elif parts[0] in STAGES:
            assert STAGES[parts[0]] in stages, heading
        else:
            assert not stages & {"setup", "end"}, heading
    assert "round" in dict(told)
