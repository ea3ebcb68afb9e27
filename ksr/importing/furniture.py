"""What a page carries besides its rules: numbers, headers, footers, and the table of contents."""

import re
from collections import Counter
from dataclasses import replace

from ksr.importing.model import LONGEST_HEADING, Line, Manuscript, first_few, quoted
from ksr.importing.vocabulary import CONTENTS, letters, unnumbered
from ksr.messages import importing as msg

_PAGE = r"(?:seite|page) \d{1,3}(?: ?(?:von|of|/) ?\d{1,3})?"
_PAGE_NUMBER = re.compile(rf"[-–—=\[( ]*{_PAGE}[-–—=\]) ]*|[-–—] ?\d{{1,3}} ?[-–—]", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"\d{1,3}(?: ?/ ?\d{1,3})?")
_PAGE_MARK = re.compile(rf"(?:[-–—|·•(\[\t]|  ) ?{_PAGE}[)\]]?$|^{_PAGE} ?[-–—|·•\t]", re.IGNORECASE)
_LEADERS = re.compile(r"(?:(?:\. ?){4}|…{2}|_{4})[ \t]*(?:S\. |p\. )?\d{1,3}$")
_FEWEST_ENTRIES = 3


def without_furniture(manuscript: Manuscript) -> Manuscript:
    lines, doubts = manuscript.lines, list(manuscript.doubts)
    if margins := _margins(lines):
        doubts.append(msg.LEFT_OUT_MARGINS(texts=quoted(_one_of_each([lines[index].plain for index in margins]))))
        lines = _without_margins(lines, set(margins))
    if tables := _tables_of_contents(lines):
        places = [manuscript.where(lines[table[0]].place, lines[table[-1]].place) for table in tables]
        doubts.append(msg.LEFT_OUT_CONTENTS(where=first_few(places)))
        entries = {index for table in tables for index in table}
        lines = [Line("", line.place) if index in entries else line for index, line in enumerate(lines)]
    return replace(manuscript, lines=lines, doubts=tuple(doubts))


def _pattern(text: str) -> str:
    return re.sub(r"\d+", "0", " ".join(text.casefold().split()))


def _parts(text: str) -> set[str]:
    """A header may have the game's name on one side, and a chapter's that changes on the other."""
    return {_pattern(part) for part in (text, *(cell for cell in text.split("\t") if any(map(str.isalpha, cell))))}


def _one_of_each(texts: list[str]) -> list[str]:
    return list({_pattern(text): text for text in reversed(texts)}.values())[::-1]


def _margins(lines: list[Line]) -> list[int]:
    short = {index: line.plain for index, line in enumerate(lines) if 0 < len(line.text) <= 2 * LONGEST_HEADING}
    marked = {index for index, text in short.items() if _PAGE_MARK.search(text)}
    candidates = {index for index in short if index in marked or lines[index].at_edge}
    counts = Counter(part for index in candidates for part in _parts(short[index]))
    everywhere = Counter(part for index, text in short.items() if not lines[index].level for part in _parts(text))
    found = []
    for index, text in short.items():
        line = lines[index]
        # Text that also stands in the midst of pages is at the edge by chance.
        recurs = index in candidates and any(counts[part] >= max(2, 0.6 * everywhere[part]) for part in _parts(text))
        runs = recurs and not line.level and not _is_step(text)
        is_number = _BARE_NUMBER.fullmatch(text) and not line.alone and (line.at_edge or _stands_apart(lines, index))
        # Even a single page has a footer, if its number stands in it.
        is_footer = line.at_edge and str(line.place) in text.split("\t") and not any(map(_is_step, text.split("\t")))
        if runs or (not line.level and (is_number or is_footer or _PAGE_NUMBER.fullmatch(text))):
            found.append(index)
    return found


def _is_step(text: str) -> bool:
    """Pages may well open with `Phase 1` and `Phase 2`, or close with sentences that differ only in a number."""
    is_sentence = text.endswith(".") and not re.search(r"©|\(c\)|copyright|reserved|vorbehalten", text, re.IGNORECASE)
    return is_sentence or bool(re.match(r"(?:phase|runde|round|step|schritt) \d|[-•*] \w", text, re.IGNORECASE))


def _stands_apart(lines: list[Line], index: int) -> bool:
    return not any(lines[other].text for other in (index - 1, index + 1) if 0 <= other < len(lines))


def _without_margins(lines: list[Line], margins: set[int]) -> list[Line]:
    """A header that opens the file is its title too, unless larger type follows."""
    kept = [line for index, line in enumerate(lines) if index not in margins]
    first = next(index for index, line in enumerate(lines) if line.text)
    if first in margins and not any(line.level for line in kept):
        title = _PAGE_MARK.sub("", lines[first].plain).strip()
        if any(map(str.isalpha, title)) and not _PAGE_NUMBER.fullmatch(title):
            return [Line(title, lines[first].place), Line("", lines[first].place), *kept]
    return kept


def _topic(text: str) -> str:
    return letters(unnumbered(text.lstrip("-*•+ \t")).rstrip("0123456789 \t.…_"))


def _tables_of_contents(lines: list[Line]) -> list[list[int]]:
    """Runs of lines that lead to a page number, or that stand under `Contents` and return as lines further on."""
    filled = [(index, line.plain) for index, line in enumerate(lines) if line.text]
    last_seen = {_topic(text): index for index, text in filled if len(text) <= LONGEST_HEADING}
    tables: list[list[int]] = []
    run: list[int] = []
    heading: list[int] = []
    listed: set[str] = set()
    for index, text in [*filled, (len(lines), "")]:
        topic = _topic(text) if len(text) <= 2 * LONGEST_HEADING else ""
        returns = bool(topic) and last_seen.get(topic, 0) > index
        leads = _LEADERS.search(text[-30:]) and (returns or heading or text.endswith(". 0"))
        is_entry = leads or (returns and topic not in listed and (heading or text[-1].isdigit()))
        if is_entry and not lines[index].level and not (CONTENTS.fullmatch(text) and not run):
            run.append(index)
            listed.add(topic)
            continue
        if len(run) >= _FEWEST_ENTRIES - len(heading):
            tables.append(heading + run)
        run, listed, heading = [], set(), [index] if CONTENTS.fullmatch(text) else []
    return tables
