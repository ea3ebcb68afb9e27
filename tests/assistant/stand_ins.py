"""A small book, and a program that answers requests about it. It tests the plumbing, and says nothing of quality."""

import re
import shlex
import sys

BOOK = """\
# The Orchard

## Overview

At least 2 and at most 4 can play. You pick fruit, and the fullest basket wins.

## Setup

Put the four trees on the table. Give each player a basket. The youngest player starts.

## Your turn

Take up to 3 fruit from one tree. Then move the raven one space.

## The raven

When the raven reaches the gate, it eats one fruit of each tree.

## Scoring

The game ends when two trees are bare. Each fruit in your basket is worth 2 points. The ladder is worth five points.
On a tie, the player with more plums wins.

## About us

We have been making wooden toys in our valley for many years, and hope that you enjoy this one.
"""
SAMPLES = {
    "Overview": ("Aim of the game", "Why do we want fruit?", "Worum geht es hier?"),
    "Setup": ("Trees and baskets", "Which player goes first?", "Wer fängt an?"),
    "Your turn": ("Picking fruit", "How much fruit can I grab at once?", "Wie viel Obst darf ich mopsen?"),
    "The raven": ("Arrival at the gate", "What does the crow steal at the gate?", "Was klaut die Krähe?"),
    "Scoring": ("Points and ties", "How many points does a stepstool give?", "Was zählt die Leiter?"),
}
SHEET = """\
```yaml
players: {{min: 2, max: 4, rule: {Overview}, quote: "2 and at most 4"}}
sheet:
  inputs:
    - {{id: fruit, label: "Fruit in the basket"}}
    - {{id: ladder, label: "Has the ladder", type: yes-no}}
    - {{id: plums, label: "Plums"}}
  rows:
    - {{id: fruit, label: "Fruit", formula: "2 * fruit", rule: {Scoring}}}
    - {{id: ladder, label: "Ladder", formula: "5 * ladder", rule: {Scoring}}}
  ranking:
    tie_breaks:
      - {{id: plums, label: "Plums", formula: "plums", rule: {Scoring}}}
```
done
"""
OUTLINE = """\
overview: {Overview}.2, {Your turn}.1, {Scoring}.1
setup: Setup
step: {Setup}.1-2
step: {Setup}.3
round: A heading that the book lacks
choice: Take up to 3 fruit = {Your turn}.1
step: {Your turn}.2
end: Scoring
step: {Scoring}.1
done
"""


def labels_in(request):
    return {heading.split(" / ")[-1]: label for label, heading in re.findall(r"^\[(\w+)\] (.*)", request, re.MULTILINE)}


def part_of(request):
    marks = {"search index": "rules", "a checklist for": "outline", "final scoring as": "scoring"}
    return next((part for mark, part in marks.items() if mark in request[:300]), "reading")


def block(heading, label):
    if heading == "About us":
        return f"passage: {label}\nno rule\n"
    title, english, german = SAMPLES.get(heading, ("More", f"What about {heading}?", "Und sonst?"))
    return (
        f"passage: {label}\ntitle-en: {title}\nquestions-en: {english}\nquestions-de: {german}\n"
        "words-en: harvest\nwords-de: Ernte\n"
    )


def answer(request):
    labels = labels_in(request)
    if part_of(request) == "rules":
        return "\n".join(block(*pair) for pair in labels.items()) + "done\n"
    return (OUTLINE if part_of(request) == "outline" else SHEET).format_map(labels)


def python(code):
    return shlex.join([sys.executable, "-c", code])


COMMAND = shlex.join([sys.executable, "-X", "utf8", __file__])

if __name__ == "__main__":
    print(answer(sys.stdin.read()))
