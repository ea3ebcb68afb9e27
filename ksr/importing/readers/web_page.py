"""A saved web page. Only its elements' kinds say what is no rule: a class name says nothing."""

import re
from collections.abc import Iterable
from itertools import pairwise

from justhtml import Element, JustHTML, Node, Text

from ksr.importing.document import Manuscript
from ksr.importing.readers.flow import BLOCKS, OUT_OF_SIGHT, Flow, is_hidden, well_formed
from ksr.importing.readers.looks import Look, page_look
from ksr.importing.readers.styles import Styles
from ksr.sentences import ends_sentence

_SECTIONS = ("section", "article", "main", "aside", "blockquote", "figure", "details", "li", "td")
"""Within these, a header or a footer is a part of the text."""
_ROLES = {"navigation": "nav", "search": "nav", "banner": "header", "contentinfo": "footer", "dialog": "dialog"}
_ROLES |= {"table": "table", "row": "tr", "cell": "td", "rowheader": "td", "columnheader": "th"}
_ROLES |= {"tablist": "nav", "tab": "div", "tabpanel": "div"}
_UNSHOWN = ("#comment", "#processing-instruction", "!doctype", "iframe", "annotation", "annotation-xml", "desc", "rp")
_FORMULAS = {"msup": ("mrow", "sup"), "msub": ("mrow", "sub"), "msubsup": ("mrow", "sub", "sup")}

_Waiting = list[Node | Text | str]
"""A name opens an element, and one with a slash closes it."""


def read_web_page(text: str) -> Manuscript:
    page = JustHTML(well_formed(text), sanitize=False, track_node_locations=True)
    for frame in page.query("iframe[srcdoc]"):
        frame.name, frame.children = "div", []
        for part in JustHTML(well_formed((frame.attrs or {})["srcdoc"] or ""), sanitize=False).query("html"):
            frame.append_child(part)
    reader = _PageReader(page, page_look(text, reads_all_selectors=True))
    reader.read([page.root])
    reader.read(["/nav", *reversed(reader.unseen), "nav"])
    title = page.query_one("title")
    return reader.flow.manuscript(re.split(r" [|–—·-] ", title.to_text())[0] if title else "")


class _PageReader:
    def __init__(self, page: JustHTML, look: Look) -> None:
        self.flow = Flow(look=look)
        self.unseen: _Waiting = []
        """Hidden sentences that nothing seems to unfold. They may be outdated, and so are kept apart."""
        self._styles = Styles(page.query("style"))
        self._around_headings, self._around_tables = _around(page.query("h1, h2, h3")), _around(page.query("table"))
        self._around_blocks, self._around_formulas = _around(page.query("p, div, li")), _around(page.query("math"))
        self._switches = {name: each for each in page.query("[aria-controls], a[href^='#']") for name in _targets(each)}
        pairs = [pair for each in (page.root, *page.query("*")) for pair in pairwise(_elements(each))]
        self._before, self._after = {id(b): a for a, b in pairs}, {id(a): b for a, b in pairs}
        mains = page.query("main, [role=main]")
        self._around_main = _around(mains) - set(map(id, mains))
        self._main = self._around_main | set(map(id, mains)) | _around(page.query("h1")[:1], itself=True)

    def read(self, waiting: _Waiting) -> None:
        """From the end of the list, since a page's elements can nest deeper than Python's calls."""
        flow = self.flow
        while waiting:
            node = waiting.pop()
            if isinstance(node, str):
                flow.close(node[1:]) if node[0] == "/" else flow.open(node)
                continue
            flow.line = max(flow.line, node.origin_line or 0)
            if isinstance(node, Text):
                flow.write(re.sub(r"\s+", " ", node.data or ""))
            elif node.name == "pre":
                flow.code(node.to_text(separator="", strip=False))
            elif not isinstance(node, Element):
                waiting += reversed(node.children or ())
            elif node.name not in _UNSHOWN:
                waiting += reversed(self._opened(node))

    def _opened(self, node: Element) -> _Waiting:
        """Opens the element, and returns what is to follow."""
        attributes, before = {**node.attrs, "style": self._styles.of(node)}, self._before.get(id(node))
        tag, switch = self._tag(node, attributes["style"] or ""), self._switches.get(attributes.get("id") or "")
        if attributes.get("aria-hidden") == "true" and id(before) in self._around_formulas:
            return []  # The same formula again, as it is drawn.
        if OUT_OF_SIGHT.search(attributes["style"] or "") and not switch:
            attributes["is-fold"] = ""
        elif is_hidden(attributes) and tag not in ("td", "th", "tr"):
            is_fold = switch or ((tag in BLOCKS or id(node) in self._around_blocks) and not self._is_among_text(node))
            if not is_fold and not self.flow.is_hiding and " " in (text := node.to_text()) and _is_said(node, text):
                self.unseen += ["p", Text(text), "/p"]
            self.flow.write(" " * bool(is_fold))
            attributes["is-fold"] = "yes" if is_fold else ""
        is_outside = id(node.parent) in self._around_main and id(node) not in self._main and tag not in ("head", "nav")
        if is_outside:
            self.flow.open("footer")
        attributes["is-empty"] = "" if node.children else "yes"
        attributes["items"] = str(sum(child.name == "li" for child in node.children or ())) if tag == "ol" else ""
        self.flow.open(tag, attributes)
        opening, closing = (Text(self._styles.words(node, side)) for side in ("before", "after"))
        parts = [opening, *_parts(node), closing]
        if switch and attributes.get("role") == "tabpanel":
            parts = ["p", Text(f"{switch.to_text().rstrip(':')}:"), "/p", *parts]
        elif attributes.get("role") == "img" and attributes.get("aria-label"):
            parts = []
        elif re.search("display:(?:inline)?-?(?:flex|grid)", attributes["style"] or ""):
            parts = [each for part in parts for each in (part, Text(" "))]
        return [*parts, f"/{tag}", *["/footer"] * is_outside]

    def _is_among_text(self, node: Element) -> bool:
        """Whether it stands beside a paragraph or an item that is shown, with no question or button to unfold it."""
        before, after = self._before.get(id(node)), self._after.get(id(node))
        if node.name == "p" and before and re.fullmatch("h[1-6]", before.name) and after and after.name == "p":
            return not (before.to_text().endswith("?") or before.query("button, a") or self._is_hidden(after))
        if not before or before.name not in ("p", "li") or id(node) in self._around_headings:
            return False
        is_addressed = node.name != before.name and node.attrs.get("id")
        if is_addressed or before.query("button, a") or (after and after.name in ("button", "a", "label")):
            return False
        return before.to_text().endswith(".") and not self._is_hidden(before)

    def _is_hidden(self, node: Element) -> bool:
        return is_hidden({**node.attrs, "style": self._styles.of(node)})

    def _tag(self, node: Element, style: str) -> str:
        """The kind of element that it acts as."""
        role, level = node.attrs.get("role") or "", node.attrs.get("aria-level") or ""
        tag = f"h{level if re.fullmatch('[1-6]', level) else 2}" if role == "heading" else _ROLES.get(role, node.name)
        has_heading = id(node) in self._around_headings
        if node.name == "table" and (has_heading or id(node) in self._around_tables or len(node.query("td, th")) < 3):
            return "div"  # Old pages arrange all their text in tables.
        if tag in ("header", "footer") and (self.flow.is_within(*_SECTIONS) or (has_heading and tag == "header")):
            return "div"
        if tag in ("span", "font") and (shift := re.search("vertical-align:(sup|sub)", style)):
            return shift[1]
        return "div" if tag in ("span", "small", "label") and node.children and "display:block" in style else tag


def _is_said(node: Element, text: str) -> bool:
    return ends_sentence(text) or bool(node.query("p, li, td"))


def _targets(switch: Node) -> list[str]:
    attributes = switch.attrs or {}
    return (attributes.get("aria-controls") or (attributes.get("href") or "")[1:]).split()


def _elements(node: Node) -> list[Element]:
    return [child for child in node.children or () if isinstance(child, Element)]


def _parts(node: Element) -> _Waiting:
    """Its children. Those of a power, an index or a fraction in MathML get the tags and signs that say so."""
    terms = _elements(node)
    if node.name in _FORMULAS:
        return [part for tag, term in zip(_FORMULAS[node.name], terms, strict=False) for part in (tag, term, f"/{tag}")]
    if node.name not in ("mfrac", "msqrt") or not terms:
        return list(node.children or ())
    if node.name == "msqrt":
        return [Text("√"), *_bracketed(node)]
    return [Text(" "), *_bracketed(terms[0]), Text("/"), *(part for term in terms[1:] for part in _bracketed(term))]


def _bracketed(term: Element) -> _Waiting:
    parts = list(term.children or ()) if term.name == "msqrt" else [term]
    return [Text("("), *parts, Text(")")] if _elements(term)[1:] else [*parts]


def _around(nodes: Iterable[Node], *, itself: bool = False) -> set[int]:
    """The ids of the elements that hold any of these."""
    found: set[int] = set()
    for node in nodes:
        parent = node if itself else node.parent
        while parent and id(parent) not in found:
            found.add(id(parent))
            parent = parent.parent
    return found
