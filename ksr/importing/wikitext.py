"""The source of a MediaWiki page, rewritten as Markdown without moving a line."""

import re
from collections.abc import Iterator

from ksr.importing.model import BOLD

_HEADING = re.compile(r"(={2,6})([^=].{0,200}?)\1 *")
_MARKDOWN_HEADING = re.compile(r"(?:\A|\n\n)#{1,6} .*\n(?!#)")
_SIGN = re.compile(r"'''|\[\[|\{\{|\n\{\||\n# ?\w.*\n# ?\w")

# As in `markup`, no pattern may run past its own opening mark.
_UNSEEN = re.compile(
    r"<ref(?:erences)?\b[^<>]*/>|<ref\b[^<>]*>[^<]*</ref>|__[A-Z]+__|"
    r"\[\[(?:File|Image|Category|Datei|Bild|Kategorie):(?:[^\[\]]|\[\[[^\[\]]*\]\])*\]\]"
)
_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]|\[https?://[^\s\[\]]+ ([^\[\]\n]*)\]")
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_EMPHASIS = re.compile("'{2,}")
_ITEM = re.compile(r"([#*:;]+) *(.*)")
_TABLE = re.compile(r"^\{\|.*\n(?:(?!\{\||\|\}).*\n)*\|\}", re.MULTILINE)
_CELL_START = re.compile(r"\n[|!]|\|\||!!")


def is_wikitext(text: str) -> bool:
    """Plain text has headings between equals signs too, and some Markdown highlights words with them."""
    if not _SIGN.search(text):
        return False
    headings = sum(bool(_HEADING.fullmatch(line)) for line in text.split("\n"))
    return headings >= max(len(_MARKDOWN_HEADING.findall(text)), 1)


def as_markdown(text: str) -> str:
    text = _UNSEEN.sub(lambda match: "\n" * match[0].count("\n"), text)
    text = _LINK.sub(lambda link: link[1] or link[2] or "", text)
    text = _TEMPLATE.sub(_template, _TEMPLATE.sub(_template, text))  # An infobox may hold templates itself.
    text = _TABLE.sub(_table, "\n".join(_lines(text)))
    return _EMPHASIS.sub(lambda marks: BOLD if len(marks[0]) > 2 else "", text)


def _template(template: re.Match[str]) -> str:
    """An infobox becomes a list of its filled fields. Within a line, a template stands for an icon or a term."""
    first, *fields = template[1].split("\n")
    name = "" if fields and "|" not in first else first.replace("|", " ")
    return "\n".join([name, *map(_field, fields)])


def _field(line: str) -> str:
    name, equals, value = line.strip(" |").partition("=")
    if not equals:
        return name
    return f"- {name.strip()}: {value}" if value else ""


def _lines(text: str) -> Iterator[str]:
    counts: list[int] = []
    """The number of the last item at each depth of the list."""
    for line in text.split("\n"):
        item = _ITEM.fullmatch(line)
        depth = len(item[1]) if item else 0
        counts = [*counts, *[0] * depth][:depth]
        if heading := _HEADING.fullmatch(line):
            yield f"{'#' * len(heading[1])} {heading[2]}"
        elif not item:
            yield line
        elif item[1].endswith(";"):
            term, _, meaning = item[2].partition(":")
            yield f"- {BOLD}{term.strip()}:{BOLD}{meaning}"
        else:
            counts[-1] += item[1].endswith("#")
            marker = {"#": f"{counts[-1]}.", "*": "-", ":": " "}[item[1][-1]]
            yield f"{'   ' * (depth - 1)}{marker} {item[2]}"


def _table(table: re.Match[str]) -> str:
    """As HTML, whose rows may take several lines too. What precedes a bar within a cell is its style."""
    rows = []
    for row in re.split(r"\n\|-.*", table[0].removesuffix("\n|}")):
        tag = "th" if "\n!" in row and "\n|" not in row.partition("\n!")[2] else "td"
        cells = (cell.rpartition("|")[2] for cell in _CELL_START.split(row)[1:])
        rows.append("<tr>" + "".join(f"<{tag}>{' '.join(cell.split())}</{tag}>" for cell in cells) + "</tr>")
        rows[-1] += "\n" * row.count("\n")
    return "\n".join(rows) + "\n"
