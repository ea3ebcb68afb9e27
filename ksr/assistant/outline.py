"""The request for an overview and a checklist, which the assistant puts together by pointing at sentences."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ksr.assistant.passages import DONE, ONLY_MATERIAL, Extract, Quote, fields, most_about, quotes
from ksr.games.model import PART_NUMBER, TEXT_LIMIT
from ksr.games.phase_model import BLANK_PATTERN, STAGES

_SIZE = 14_000
"""Characters of the book in the request, unless the user allows more."""
_OPENING = 220
"""Characters of a passage that is only begun."""
_LONGEST_STEP = 1500
_MOST_STEPS = 80
_SETUP = r"set[- ]?up|setting up|preparation|shuffle|each player (?:takes|gets|receives)|aufbau|vorbereitung|misch"
_TURN = (
    r"(?:your|his|a|game|each|player.s) (?:turn|round)\b|order of play|game ?play|how to play|"
    r"following (?:\w+ )?actions|ablauf|verlauf|spielzug|am zug|an der reihe"
)
_TOPICS = (
    _SETUP,
    _TURN,
    r"end of the game|game (?:end|is over)|final scor|\bwin(?:s|ner|ning)\b|spielende|spiel endet|wertung|gewinnt",
    r"scoring|scores|wertung",
    r"\bphase|\bstep \d|\bactions?\b|aktion|schritt",
    r"overview|\bobject(?:ive)?\b|\bgoal\b|\baim\b|introduction|spielziel|ziel des|spielidee|überblick",
    _TURN,
    _SETUP,
)
_ASIDE = re.compile(
    r"(?i)variant|variation|optional rule|expansion|\bsolo\b|example|sample turn|components|\btips\b|"
    r"erweiterung|beispiel|spielmaterial|\btipps\b"
)
"""The headings of what has no place in a checklist."""

_REQUEST = """\
Below are passages from the rulebook of the board game "{title}", with a number before each sentence. Put together a \
short overview of the game and a checklist for the table. You write no text: you only point at sentences, which \
players will then read word for word, without the sentences around them.

Reply in this form. The example is about another game; 0xx.2-3 means sentences 2 to 3 of passage 0xx.

overview: 0xx.1, 0xx.4, 0yy.1, 0zz.2
setup: Preparation
step: 0ww.1
step: 0ww.2-3
round: Your turn
step: 0yy.1
choice: Buy a card = 0yy.3-4, 0vv.1
choice: Pass = 0yy.6
end: End of the game
step: 0zz.1
step: 0zz.2

- overview: 3 to 5 sentences that tell a newcomer the aim, what one does on a turn, and how the game ends and is won. \
No story.
- "setup:", "round:" and "end:" each begin a phase, and are followed by a heading copied from the book. If every round \
has several phases, write one "round:" for each, in the order of play.
- step: one thing to do or check, in 1 or 2 sentences. Give the whole set-up, with who starts; then the turn or \
round; then what ends the game, the scoring, who wins and the tie-break.
- choice: one of several actions that a player picks from: its name copied from the book, "=", and the 1 to 7 \
short sentences that say what it does. If the action has steps of its own, leave none of them out. What belongs to \
only one action goes there or nowhere, never into a step or a phase.
- Choose sentences that make sense alone. Leave out examples, captions, advice, variants and rare cases. Aim at 12 to \
35 steps and choices in all.
- If the passages do not tell the set-up, the round or the end, leave that phase out: no checklist is better than a \
wrong one. If they allow no overview, write the word none after "overview:".

{only_material}

{passages}

Now write the overview and the checklist as plain text. After the last line, write the word "{done}" on a line of its \
own.
"""


def request(title: str, passages: Sequence[Extract], size: int) -> str:
    shown = "\n\n".join(_shown(passages, max(size, _SIZE)))
    return _REQUEST.format(title=title, only_material=ONLY_MATERIAL, passages=shown, done=DONE)


def _shown(passages: Sequence[Extract], size: int) -> list[str]:
    """Of a long book the likeliest passages, and the opening of the others from the front.

    No word marks a passage as an action or a phase, but books put those early, each under a heading, and say at once
    what they do. So a passage that only goes on under the heading before counts as twice as far in.
    """
    if sum(len(each.text) + len(each.heading) for each in passages) <= size:
        return [passage.numbered() for passage in passages]
    main = [each for each in passages if not _ASIDE.search(each.heading)] or passages
    room = size * 2 // 5
    shown = {each: each.numbered() for each in most_about(main, _TOPICS, size - room)}
    distances = {each: place * (2 if PART_NUMBER.search(each.heading) else 1) for place, each in enumerate(main)}
    for passage in sorted(main, key=distances.__getitem__):
        if passage not in shown and room > 0:
            shown[passage] = passage.numbered(_OPENING)
            room -= len(shown[passage])
    return [shown[passage] for passage in main if passage in shown]


def checked(reply: str, passages: Mapping[str, Extract]) -> dict[str, Any] | None:
    """What the layer is to hold. None for a reply that is cut off or often points at nothing, as a gap misleads."""
    lines = list(fields(reply))
    keys = [key for key, _ in lines]
    pointed = [
        quote for key, value in lines if key in ("overview", "step", "choice") for quote in quotes(value, passages)
    ]
    if "overview" not in keys or DONE not in keys[keys.index("overview") :] or pointed.count(None) > len(pointed) / 5:
        return None
    book = " ".join(" ".join(f"{p.section} {p.heading} {p.text}" for p in passages.values()).split())
    overview: dict[str, Quote] = {}
    phases: list[dict[str, Any]] = []
    for key, value in lines:
        found = [quote for quote in quotes(value, passages) if quote and not re.search(BLANK_PATTERN, quote.line)]
        if key == "overview":
            overview, phases = {quote.line: quote for quote in found}, []
        elif key in STAGES:
            phases.append({"title": _in_the_book(value, book), "stage": key, "steps": []})
        elif key in ("step", "choice") and phases and found:
            heading = PART_NUMBER.sub("", found[0].passage.heading)
            option = (_in_the_book(value.partition("=")[0], book) or heading) if key == "choice" else ""
            phases[-1]["title"] = phases[-1]["title"] or heading
            if (step := _quoted(found, option)) not in phases[-1]["steps"]:
                phases[-1]["steps"].append(step)
    while len("\n".join(overview)) > TEXT_LIMIT:
        overview.popitem()
    phases = sorted((phase for phase in phases if phase["steps"]), key=lambda phase: STAGES.index(phase["stage"]))
    lengths = [len("".join(step["text"])) for phase in phases for step in phase["steps"]]
    is_short = len(lengths) <= _MOST_STEPS and max(lengths, default=0) <= _LONGEST_STEP
    return {"overview": [_quoted([quote]) for quote in overview.values()], "phases": phases if is_short else []}


def _quoted(found: Sequence[Quote], option: str = "") -> dict[str, Any]:
    """An action's name is not repeated where the book runs it into the text."""
    first, *rest = (line for quote in found for line in quote.lines)
    first = re.sub(rf"^{re.escape(option)} ?[:–—] (?=.)", "", first)
    return ({"option": option} if option else {}) | {
        "text": [first, *rest] if rest else first,
        "rule": found[0].passage.rule,
    }


def _in_the_book(name: str, book: str) -> str:
    """The name, if the book has those very words."""
    name = name.strip(' "“”„:')
    return name if 1 < len(name) <= 60 and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", book, re.IGNORECASE) else ""
