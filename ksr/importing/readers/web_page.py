"""A saved web page. Only its elements' kinds say what is no rule: a class name says nothing."""

import re
from collections.abc import Iterable

from justhtml import Element, JustHTML, Node, Text

from ksr.importing.document import Manuscript
from ksr.importing.readers.flow import Flow, well_formed
from ksr.importing.readers.styles import Styles

_SECTIONS = ("section", "article", "main", "aside", "blockquote", "figure", "details", "li", "td")
"""Within these, a header or a footer is a part of the text."""
_ROLES = {"navigation": "nav", "search": "nav", "banner": "header", "contentinfo": "footer", "dialog": "dialog"}
_UNSHOWN = ("#comment", "#processing-instruction", "!doctype", "iframe", "annotation", "annotation-xml", "desc", "rp")
_FORMULAS = {"msup": ("mrow", "sup"), "msub": ("mrow", "sub"), "mfrac": ("mrow", "denominator")}


def read_web_page(text: str) -> Manuscript:
    page = JustHTML(well_formed(text), sanitize=False, track_node_locations=True)
    flow, styles = Flow(), Styles(each.to_text() for each in page.query("style"))
    around_headings, around_tables = _around(page.query("h1, h2, h3")), _around(page.query("table"))
    around_blocks = _around(page.query("p, div, li"))
    switches = (each.attrs["aria-controls"] for each in page.query("[aria-controls]") if each.attrs)
    folds = {name for names in switches for name in (names or "").split()}
    mains = page.query("main, [role=main]")
    around_main = _around(mains) - set(map(id, mains))
    is_main = around_main | set(map(id, mains)) | _around(page.query("h1")[:1], itself=True)
    # A page's elements can nest deeper than Python's calls. A name opens an element, and one with a slash closes it.
    waiting: list[Node | Text | str] = [page.root]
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
        elif node.name not in _UNSHOWN:
            attributes = {**node.attrs, "style": styles.of(node)} if isinstance(node, Element) else {}
            tag = _ROLES.get(attributes.get("role") or "", node.name)
            has_heading = id(node) in around_headings
            if tag == "table" and (has_heading or id(node) in around_tables or len(node.query("td, th")) < 3):
                tag = "div"  # Old pages arrange all their text in tables.
            elif tag in ("header", "footer") and (flow.is_within(*_SECTIONS) or (has_heading and tag == "header")):
                tag = "div"
            elif id(node.parent) in around_main and id(node) not in is_main and tag not in ("head", "nav"):
                flow.open("footer")
                waiting.append("/footer")
            # What only a view of the whole page can tell.
            attributes["is-empty"] = "" if node.children else "yes"
            attributes["is-fold"] = "yes" if id(node) in around_blocks or attributes.get("id") in folds else ""
            attributes["items"] = str(sum(child.name == "li" for child in node.children or ())) if tag == "ol" else ""
            flow.open(tag, attributes)
            waiting += [f"/{tag}", *reversed(_parts(node))]
    title = page.query_one("title")
    return flow.manuscript(re.split(r" [|–—·-] ", title.to_text())[0] if title else "")


def _parts(node: Node) -> list[Node | Text | str]:
    """Its children. Those of a power, an index or a fraction in MathML get the tags that say so."""
    children: list[Node | Text | str] = list(node.children or ())
    if node.name not in _FORMULAS:
        return children
    terms = zip(_FORMULAS[node.name], (child for child in children if isinstance(child, Element)), strict=False)
    return [part for tag, term in terms for part in (tag, term, f"/{tag}")]


def _around(nodes: Iterable[Node], *, itself: bool = False) -> set[int]:
    """The ids of the elements that hold any of these."""
    found: set[int] = set()
    for node in nodes:
        parent = node if itself else node.parent
        while parent and id(parent) not in found:
            found.add(id(parent))
            parent = parent.parent
    return found
