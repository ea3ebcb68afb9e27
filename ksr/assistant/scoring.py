"""The request for a scoring sheet and the player count, and the check that each number stands in its rule."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ksr.assistant.passages import DONE, LANGUAGE_NAMES, ONLY_MATERIAL, Extract, fields, most_about, spoken
from ksr.errors import KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.files.editing import plain
from ksr.games.folder import SCORE
from ksr.games.model import MOST_PLAYERS
from ksr.games.records import Reading, Record
from ksr.games.sheet_model import Row, Sheet
from ksr.games.sheet_reader import read_sheets
from ksr.messages import assistant as msg
from ksr.phrases import Lang, Phrase

_SIZE = 9_000
"""Characters of the book in the request, unless the user allows more."""
_LONGEST_SHEET = 12_000
_LONGEST_LABEL = 60
_POINTS = r"scor(?:e|ing)|\bpoints?\b|\bVPs?\b|wertung|punkt"
_TOPICS = (
    r"final scor|scores|scoring|wertung",
    r"end of the game|game (?:end|is over)|\bwin(?:s|ner|ning)\b|spielende|spiel endet|gewinnt|sieg",
    r"\btie[ds]?\b|tie-?break|gleichstand",
    r"(?:\d|two|zwei) ?(?:-|–|to|bis) ?(?:\d+|\w{3,5}) (?:player|people|spieler|person)|(?:for|für) (?:\d|two|zwei) "
    r"(?:player|spieler|person)|players: ?\d|both players|beide spieler|per player|pro spieler",
    _POINTS,
    _POINTS,
)
_NUMBER_WORDS = (
    "zero null",
    "one once single a an each per ein eine einen einem einer eins einmal je pro",
    "two twice double doubled half halved pair pairs both square squared "
    "zwei zweit zweimal doppelt doppelte hälfte paar beide beiden",
    "three triple third drei dreifach dreifache drittel",
    *("four vier", "five fünf", "six sechs", "seven sieben", "eight acht", "nine neun", "ten zehn"),
    *("eleven elf", "twelve dozen zwölf", "thirteen dreizehn", "fourteen vierzehn", "fifteen fünfzehn"),
)
_VALUES = {word: value for value, words in enumerate(_NUMBER_WORDS) for word in words.split()} | {
    **dict.fromkeys(("twenty", "zwanzig"), 20),
    **dict.fromkeys(("thirty", "dreißig"), 30),
    **dict.fromkeys(("fifty", "fünfzig"), 50),
    **dict.fromkeys(("hundred", "hundert"), 100),
}
_KEYS = {
    "inputs": "id label type for min once",
    "rows": "id label formula rule for counted once",
    "tie_breaks": "id label formula rule",
    "outright": "label formula rule",
    "ranking": "lowest tie_breaks outright",
    "rounds": "count target",
    "sheet": "rounds inputs rows ranking rules",
}
"""What an assistant may write. The other keys of a sheet would show its prose, or hold numbers that nothing checks."""
_EXPLAINING = ("help", "title", "max")
_NOTHING: tuple[object, ...] = ("none", "null", "", None, [], {})

_REQUEST = """\
Below are passages from the rulebook of the board game "{title}". Write its final scoring as a sheet. A program will \
ask each player for the inputs, calculate the rows, add them up and name the winner. Use only what the passages say, \
never what you remember of the game.

Reply with YAML in this form. The example is about another game.

```yaml
players: {{min: 2, max: 4, rule: 0ww, quote: "A game for two to four farmers"}}
sheet:
  inputs:
    - {{id: coins, label: "Coins left"}}
    - {{id: herds, label: "Size of each herd", type: list}}
    - {{id: small_barns, label: "Small barns"}}
    - {{id: large_barns, label: "Large barns"}}
    - {{id: crown, label: "Holds the crown", type: yes-no}}
    - {{id: debts, label: "Unpaid debts"}}
    - {{id: cards, label: "Cards in hand"}}
  rows:
    - {{id: coins, label: "Coins", formula: "coins // 3", rule: 0xx}}
    - {{id: herds, label: "Herds", formula: "sum(herds)", rule: 0xx}}
    - {{id: barns, label: "Barns", formula: "2 * small_barns + 5 * large_barns", rule: 0yy}}
    - {{id: crown, label: "Crown", formula: "4 * crown", rule: 0yy}}
    - {{id: debts, label: "Debts", formula: "-2 * debts", rule: 0zz}}
  ranking:
    tie_breaks:
      - {{id: cards, label: "Most cards", formula: "cards", rule: 0zz}}
```

- players: the fewest and the most players, the passage that shows it, and a quote copied from it word for word. The \
book may state the count or only imply it, as "both players", "2 player boards" or a table from 3 to 5 players does, \
but the quote must hold both numbers, in digits or words ("both" is 2). If there is no such quote, the line is \
`players: none`.
- inputs: what a player can count or read off the table at the end: a whole number (the default), a yes-no (1 or 0) \
or a list of numbers. Where values are printed on cards or tiles, ask for their sum or list. Who holds an award is a \
yes-no, and needs no formula that compares players. Add `min: -999` if a number can be negative. Labels are in \
{language}, at most 60 characters. Ids have lower-case letters, digits and _.
- rows: one for each source of points or penalties, all of them. `rule` is the label of the passage behind the row. \
EVERY number in a formula, except 0, must stand in that one passage, or the sheet is refused.
- Formulas have whole numbers, inputs, earlier rows as row.ID, + - * // % **, comparisons (1 or 0), and, or, not, \
`a if c else b`, sum(list), len(list), min, max, `lookup(x, {{0: 0, 3: 1, 6: 4}})` for the entry of the highest step \
that x reaches, and across(x) for the list of every player's x, as in `7 if x == max(across(x)) else 0`. \
`places(x, [6, 3])` gives prizes by rank, and tied players share them. Do not put across or places inside each other: \
use a row with `counted: no`, which is a step of the calculation and gives no points.
- ranking: the highest total wins, or with `lowest: yes` the lowest. Give the book's tie_breaks in order; the higher \
value wins, so write -x for the lower. If the book has no tie-break, leave `tie_breaks` out, and tied players share \
the win. For a win without points add `outright: {{formula: "ID of a yes-no input", label: "how", rule: 0zz}}`. Leave \
`ranking` out if it would be empty.
- The totals must decide the winner of the whole game exactly as the book does. If that cannot be written in this \
form, if the game has no points, is cooperative or is played in teams, or if the passages lack a part of the scoring, \
the second line is `sheet: none`. No sheet is better than a wrong one.

Only a game that is scored anew in each of several rounds has the keys `rounds` and `rules`, both directly under \
`sheet`. Inputs and rows then belong to each round, unless they have `once: yes`. In this example the first to win 3 \
rounds wins the game, so the total counts rounds won, and a round's points and its tie-break are only steps:

```yaml
sheet:
  rounds: {{target: 3}}  # ends when a total reaches 3; or {{count: 4}} for 4 rounds; or yes, if no number is fixed
  rules: [0zz]  # the passage with that number
  inputs:
    - {{id: fish, label: "Fish caught"}}
    - {{id: boats, label: "Boats"}}
  rows:
    - {{id: most, label: "Most fish", formula: "fish == max(across(fish))", counted: no, rule: 0yy}}
    - {{id: tie, label: "Boats, on a tie", formula: "boats * row.most", counted: no, rule: 0yy}}
    - {{id: won, label: "Round won", formula: "row.most and row.tie == max(across(row.tie))", rule: 0yy}}
```
{refused}
{only_material}

{passages}

Now write one block of YAML in a code fence, with the two keys `players` and `sheet`, in that order. After the fence, \
write the word "{done}" on a line of its own.
"""


def request(title: str, lang: Lang, passages: Sequence[Extract], refused: Sequence[str], size: int) -> str:
    """`refused` says what was wrong with the sheet before."""
    return _REQUEST.format(
        title=title,
        language=LANGUAGE_NAMES[lang],
        refused="".join(f"- An earlier sheet was refused: {reason}\n" for reason in refused),
        only_material=ONLY_MATERIAL,
        passages="\n\n".join(passage.shown() for passage in most_about(passages, _TOPICS, max(size, _SIZE))),
        done=DONE,
    )


def checked(reply: str, passages: Mapping[str, Extract]) -> tuple[dict[str, Any], list[Phrase]] | None:
    """What the layer is to hold, and why the sheet is not in it. None if the reply is cut off or about no passage."""
    block = _yaml_in(reply)
    labels = re.findall(r"\brule: *[\"']?(\w+)", block)
    if "\nsheet:" not in block or len(block) > _LONGEST_SHEET or (labels and passages.keys().isdisjoint(labels)):
        return None
    try:
        written: Any = plain(tree.parse(block, ""))
    except KsrError as error:
        return {}, [fault.text for fault in error.faults]
    found = _players(written.get("players"), passages)
    if strays := [key for key in written if key not in ("players", "sheet")]:  # They may hold a part of the sheet.
        return found, [msg.KEY_NOT_ALLOWED(key=strays[0][:40])]
    if not isinstance(written.get("sheet"), dict):
        return found, []
    sheet = _kept("sheet", written["sheet"], passages)
    faults = list(_faults(sheet, {passage.rule: passage for passage in passages.values()}))
    return (found, faults) if faults else ({**found, "sheet": sheet}, [])


def numbers_in(text: str) -> set[int]:
    """Those in digits and those in words."""
    digits = re.findall(r"\d{1,9}", text) + [re.sub(r"\D", "", n) for n in re.findall(r"\b\d{1,3}[.,]\d{3}\b", text)]
    return {*map(int, digits), *(_VALUES[word] for word in re.findall(r"\w+", text.lower()) if word in _VALUES)}


def constants_of(row: Row) -> set[int]:
    nodes = (node for node in ast.walk(row.formula.tree) if isinstance(node, ast.Constant))
    return {abs(node.value) for node in nodes if isinstance(node.value, int) and node.value}


def formula_rows(sheet: Sheet) -> list[Row]:
    """Everything with a formula that the assistant wrote, but for the limits of the rounds."""
    ranking = (sheet.ranking.outright, *sheet.ranking.tie_breaks) if sheet.ranking else ()
    return [row for row in (*sheet.rows, *ranking) if row and row.file]


def _yaml_in(reply: str) -> str:
    """All from the last `players:` to the fence or the last word, less closing remarks. Blank if it is cut off."""
    lines = spoken(reply).replace("\xa0", " ").expandtabs(2).split("\n")
    starts = [n for n, line in enumerate(lines) if line.lstrip().startswith("players:")]
    if not starts:
        return ""
    start = min(reversed(starts), key=lambda n: lines[n].index("players:"))
    margin, block = lines[start].partition("players:")[0], list[str]()
    for line in lines[start:]:
        if line.lstrip().startswith("```") or (DONE, "") in fields(line):
            while not re.match(r" +\S|[a-z_]+:|- \{", block[-1]):
                block.pop()
            return "\n".join(block) + "\n"
        block.append(line.removeprefix(margin))
    return ""


def _players(written: object, passages: Mapping[str, Extract]) -> dict[str, Any]:
    """Nothing unless the quote stands in its passage and has both numbers."""
    if not isinstance(written, dict) or not (passage := passages.get(str(written.get("rule")))):
        return {}
    counts = [int(text) for key in ("min", "max") if re.fullmatch("[0-9]{1,2}", text := str(written.get(key)))]
    if len(counts) == 2 and 1 <= counts[0] <= counts[1] <= MOST_PLAYERS:
        quote = _sentences_with(str(written.get("quote", "")), passage)
        if numbers_in(quote) >= set(counts):
            return {"players": {"min": counts[0], "max": counts[1], "rule": passage.rule, "text": quote}}
    return {}


def _sentences_with(quote: str, passage: Extract) -> str:
    """The whole sentences in which these words stand, so that nothing is shown out of its context."""
    words = re.findall(r"\w+", quote)
    if not (words and (found := re.search(r"\W+".join(words), passage.text, re.IGNORECASE))):
        return ""
    spans = [(start, end) for start, end in passage.sentences if start < found.end() and end > found.start()]
    return passage.text[spans[0][0] : spans[-1][1]] if spans else ""


def _kept(key: str, value: Any, passages: Mapping[str, Extract]) -> Any:
    """The value with the ids of rules for their labels. Keys that only explain, or say nothing, are dropped."""
    if isinstance(value, list):
        return [_kept(key, item, passages) for item in value]
    if isinstance(value, dict):
        kept = {name: _kept(name, item, passages) for name, item in value.items() if name not in _EXPLAINING}
        return {name: item for name, item in kept.items() if item not in _NOTHING}
    return passages[value].rule if key in ("rule", "rules") and value in passages else value


def _faults(written: dict[str, Any], passages: Mapping[str, Extract]) -> Iterator[Phrase]:
    if strange := list(_strange("sheet", written)):
        yield from strange
        return
    reading = Reading(rule_ids=passages)
    text = dump({"sheets": [{"id": SCORE, **written}]})
    sheet = read_sheets(Record(tree.parse(text, "sheet"), "sheet", reading))[SCORE]
    if reading.faults:
        yield from (fault.text for fault in reading.faults[:5])
        return
    for row in formula_rows(sheet):
        if row.rule is None:
            yield msg.ROW_WITHOUT_RULE(row=row.id)
        elif lacking := constants_of(row) - numbers_in(passages[row.rule].text):
            yield msg.NUMBER_NOT_IN_RULE(row=row.id, number=min(lacking), rule=passages[row.rule].heading)
    stated = numbers_in(" ".join(passages[rule].text for rule in sheet.rules))
    for limit in filter(None, (sheet.rounds.count, sheet.rounds.target) if sheet.rounds else ()):
        if lacking := constants_of(limit) - stated:
            yield msg.NUMBER_NOT_IN_RULE(row="rounds", number=min(lacking), rule=", ".join(sheet.rules) or "rules")


def _strange(key: str, value: Any) -> Iterator[Phrase]:
    if isinstance(value, list):
        for item in value:
            yield from _strange(key, item)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from (
                _strange(name, item) if name in _KEYS.get(key, "").split() else [msg.KEY_NOT_ALLOWED(key=name[:40])]
            )
    elif key == "min" and not value.startswith(("-", "0")):  # It would refuse true values, and is not shown.
        yield msg.KEY_NOT_ALLOWED(key=f"min: {value[:20]}")
    elif key == "label" and len(value) > 2 * _LONGEST_LABEL:
        yield msg.LABEL_TOO_LONG(limit=_LONGEST_LABEL)
