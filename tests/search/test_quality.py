"""Floors under the answer quality. The questions and their labels are model-written."""

import csv
from pathlib import Path

import pytest

from ksr.games.loading import load_game


def questions(name):
    with (Path(__file__).parent / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def figures(rows, reply_to):
    """The percentages of right first, right among three, and rightly declined."""
    first, three, declined = [], [], []
    for row in rows:
        answers = reply_to(row).answers
        if row["rules"] == "-":
            declined.append(not answers)
        else:
            hits = [entry.rule in row["rules"].split(",") for entry in answers]
            first.append(any(hits[:1]))
            three.append(any(hits))
    return [100 * sum(results) / len(results) for results in (first, three, declined)]


@pytest.mark.parametrize(
    ("name", "floors"),
    [
        ("questions.tsv", (94, 98, 86)),
        ("more-questions.tsv", (93, 98, 86)),
        ("unseen-questions.tsv", (88, 96, 88)),
        ("fresh-questions.tsv", (94, 98, 78)),
    ],
)
def test_built_in_games(ask, name, floors):
    reached = figures(questions(name), lambda row: ask(row["game"], row["question"]))
    print(name, "first {:.1f}%, top three {:.1f}%, declined {:.1f}%".format(*reached))
    assert all(figure >= floor for figure, floor in zip(reached, floors, strict=True)), reached


def test_answers_come_in_the_language_of_the_question(ask):
    rows = questions("questions.tsv")
    assert sum(ask(row["game"], row["question"], fallback=row["lang"]).lang != row["lang"] for row in rows) <= 2


@pytest.mark.parametrize(("lang", "floors"), [("de", (73, 86, 80)), ("en", (58, 77, 75))])
def test_german_games_with_nothing_but_titles_and_texts(ask, shelf, write_game, lang, floors):
    bare = {}
    for folder in shelf.folders():
        rules = load_game(folder).rules.values()
        bare[folder.id] = write_game(f"bare-{folder.id}", {rule.id: (rule.title.de, rule.text.de) for rule in rules})
    rows = [row for row in questions("questions.tsv") if row["lang"] == lang]
    reached = figures(rows, lambda row: ask([bare[row["game"]]], row["question"]))
    assert all(figure >= floor for figure, floor in zip(reached, floors, strict=True)), reached
