"""The source of a MediaWiki page."""

import re

import mwparserfromhell
from mwparserfromhell import nodes
from mwparserfromhell.wikicode import Wikicode

from ksr.importing.document import Manuscript
from ksr.importing.readers.flow import Flow

_CATEGORY = re.compile(r" *(?:Category|Kategorie|en|de|fr|es|it|nl|pl|ru|ja):", re.IGNORECASE)
_PICTURE = re.compile(r" *(?:File|Image|Datei|Bild):", re.IGNORECASE)
_FRAMED = re.compile(r"thumb(?:nail)?|framed?|mini(?:atur)?|gerahmt")
_LAYOUT = re.compile(
    r"[\dx ]*px|(?:link|class|upright|page|lang|verweis|hochkant)(?:=.*)?|left|right|cent(?:er|re)|none|frameless|"
    r"border|baseline|middle|top|bottom|sub|super|text-\w+|links|rechts|zentriert|rahmenlos"
)
_TEMPLATES = {
    **dict.fromkeys(("convert", "cvt"), ("{0}", "{0} {1}", "{0} {1}", "{0} {1}")),
    **dict.fromkeys(("frac", "sfrac", "fraction", "bruch"), ("1/{0}", "{0}/{1}", "{0} {1}/{2}")),
    **dict.fromkeys(("nowrap", "nobr", "small", "big", "val", "math", "abbr", "tooltip", "em"), ("{0}", "{0}")),
    **dict.fromkeys(("nts", "mvar", "var", "quote", "note", "spoiler"), ("{0}",)),
    **dict.fromkeys(("hidden", "collapse"), ("{0}", "{0}: {1}")),
    "efn": (" ({0})",),
    **dict.fromkeys(("lang", "color", "colour"), ("{0}", "{1}")),
}
"""What the usual templates show, with one, two or more values."""
_SIGNS = {"ndash": "–", "snd": " – ", "mdash": "—", "times": "×", "minus": "−", "nbsp": " ", "!": "|", "=": "="}
_UNSHOWN = re.compile(
    r"cn|citation needed|clear|-|toc.*|reflist|anchor|short description|main|see also|(?:defaultsort|displaytitle):.*"
)
_MOST_UNCLOSED = 20
"""The parser tries every way to close them, which soon takes minutes."""
_LISTS = {"*": "ul", "#": "ol", ":": "dd", ";": "dt"}


def read_wikitext(text: str) -> Manuscript:
    if text.count("{{") + text.count("[[") > text.count("}}") + text.count("]]") + _MOST_UNCLOSED:
        text = text.replace("{{", "&#123;{").replace("[[", "&#91;[")
    reader = _WikiReader()
    reader.read(mwparserfromhell.parse(text))
    reader.read_footnotes()
    return reader.flow.manuscript()


class _WikiReader:
    def __init__(self) -> None:
        self.flow = Flow()
        self._lists = self._marks = ""
        """The marks, such as `#*`, of the lists that are open and of the line that is being read."""
        self._is_line_start, self._is_first_in_table = True, False
        self._footnotes: list[Wikicode] = []

    def read_footnotes(self) -> None:
        self._text("\n")
        self._begin_line()
        for note in self._footnotes:
            self._within("footer", note)

    def read(self, code: Wikicode) -> None:
        for node in code.nodes:
            line = self.flow.line
            if isinstance(node, nodes.Tag) and str(node.wiki_markup) in _LISTS:
                self._marks += str(node.wiki_markup)
                self._is_line_start = True
            elif isinstance(node, nodes.Text):
                self._text(re.sub("__[A-Z]+__", "", node.value))
            else:
                self._begin_line()
                self._element(node)
            self.flow.line = line + str(node).count("\n")

    def _text(self, text: str) -> None:
        for index, line in enumerate(text.split("\n")):
            if index:
                self.flow.end_line(apart=self._is_line_start or bool(self._lists))
                self.flow.line += 1
                self._marks, self._is_line_start = "", True
            if line.strip():
                self._begin_line()
            self.flow.write(line)

    def _begin_line(self) -> None:
        if not self._is_line_start:
            return
        while not self._marks.startswith(self._lists):
            self.flow.close(_LISTS[self._lists[-1]])
            self._lists = self._lists[:-1]
        for mark in self._marks[len(self._lists) :]:
            self.flow.open(_LISTS[mark])
        self._lists, self._is_line_start = self._marks, False
        if self._marks.endswith(("*", "#")):
            self.flow.open("li")

    def _element(self, node: nodes.Node) -> None:
        if isinstance(node, nodes.Heading):
            self._within(f"h{node.level}", node.title)
        elif isinstance(node, nodes.Tag) and str(node.tag).lower() == "ref":
            self._footnotes += [node.contents] if node.contents else []
        elif isinstance(node, nodes.Tag) and str(node.tag).lower() == "gallery":
            for line in str(node.contents).split("\n"):
                self._picture(f"thumb|{line.partition('|')[2]}")
        elif isinstance(node, nodes.Tag):
            tag = str(node.tag).lower()
            # The parser takes a table's caption for a cell that begins with a plus.
            is_caption = tag == "td" and str(node).startswith("|+") and self._is_first_in_table
            self._is_first_in_table = tag == "table"
            if is_caption:
                node.contents = str(node.contents).removeprefix("+")
            attributes = {str(each.name).strip().lower(): str(each.value or "") for each in node.attributes}
            self._within("caption" if is_caption else tag, node.contents, attributes)
        elif isinstance(node, nodes.Wikilink) and _PICTURE.match(str(node.title)):
            self._picture(str(node.text or ""), re.sub(r".*?:|\.\w+$", "", str(node.title)).replace("_", " "))
        elif isinstance(node, nodes.Wikilink) and not _CATEGORY.match(str(node.title)):
            self.read(node.text or node.title)
        elif isinstance(node, nodes.ExternalLink):
            self.read(node.title or node.url)
        elif isinstance(node, nodes.HTMLEntity):
            self.flow.write(node.normalize())
        elif isinstance(node, nodes.Template):
            self._template(node)

    def _picture(self, options: str, name: str = "") -> None:
        """A framed picture shows its caption. Any other is an icon, which its description or name stands for."""
        parts = [part.strip() for part in mwparserfromhell.parse(options).strip_code().split("|")]
        words = [part for part in parts if part and not _LAYOUT.fullmatch(part) and not _FRAMED.fullmatch(part)]
        is_small = any(re.fullmatch(r"x?[1-4]?\d ?px", part) for part in parts)
        if any(map(_FRAMED.fullmatch, parts)):
            self._within("figcaption", mwparserfromhell.parse([w for w in words if not w.startswith("alt=")][-1:]))
        else:
            self.flow.open("img", {"alt": words[0].removeprefix("alt=") if words else name * is_small})

    def _within(self, tag: str, code: Wikicode | None, attributes: dict[str, str] | None = None) -> None:
        self.flow.open(tag, attributes)
        if code:
            self.read(code)
        self.flow.close(tag)

    def _template(self, template: nodes.Template) -> None:
        """An infobox becomes a list of its filled fields. Within a line, a template stands for an icon or a term."""
        is_box, name = "\n" in template, template.name.strip().lower()
        if name in ("s", "strike", "strikethrough", "del", "sup", "sub") and template.params:
            self._within(name.removesuffix("through"), template.params[0].value)
            return
        if (
            values := [
                str(f.value).strip() for f in template.params if not f.showkey or f.name.strip() in ("1", "text")
            ]
            if name in _TEMPLATES
            else []
        ):
            is_range = len(values) > 3 and values[1] in ("to", "-", "–", "and", "or", "by", "x")
            form = "{0} {1} {2} {3}" if is_range else _TEMPLATES[name][: len(values)][-1]
            unit = f" {template.get('u').value}" if template.has("u") else ""
            self.read(mwparserfromhell.parse(form.format(*values) + unit))
            return
        if _UNSHOWN.fullmatch(name) or name in _SIGNS:
            self.flow.write(_SIGNS.get(name, ""))
            return
        self.flow.write("" if is_box and template.params else str(template.name).strip().removeprefix("formatnum:"))
        for field in (field for field in template.params if field.value.strip()):
            if is_box:
                self.flow.open("li")
            self.flow.write(f" {field.name.strip()}: " if field.showkey else " ")
            self.read(field.value)
            if is_box:
                self.flow.close("li")
