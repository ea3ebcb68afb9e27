"""A saved web page, without its menus and scripts."""

import re

from justhtml import Element, JustHTML, Node, Text

from ksr.importing.document import Manuscript
from ksr.importing.readers.flow import Flow

_AROUND_THE_TEXT = re.compile(
    r"(?:^| )(?:(?:site-|main-|page-)?(?:nav(?:bar|igation|header|footer)?|menu|footer(?:[_-](?:text|links))?)|"
    r"breadcrumbs?|cookies?[\w-]*|comments|toc|contentinfo|search|share|advert\w*|ads|mw-editsection|navbox|catlinks|"
    r"reference|sr-only)(?= |$)"
)
_WORDS_BETWEEN_LINKS = 4


def read_web_page(text: str) -> Manuscript:
    page = JustHTML(text, sanitize=False, track_node_locations=True)
    flow, around_title, around_parts = Flow(), _around(page, "h1"), _around(page, "h1, h2, h3, table")
    pagers = _pagers(page)
    # Word processors save struck-out and bold text as classes. A rule for one medium or state is no plain class.
    sheets = re.sub(
        r"@media[^{]{0,200}\{(?:[^{}]*+\{[^{}]*+\})*+", "", " ".join(each.to_text() for each in page.query("style"))
    )
    classes = dict(re.findall(r"(?:^|\})\s*+\.([\w-]++)\s*+\{([^{}]*+)", sheets))
    # A page's elements can nest deeper than Python's calls. A name among the nodes closes its element.
    waiting: list[Node | Text | str] = [page.query_one("main, [role=main]") or page.root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            flow.close(node)
            continue
        flow.line = max(flow.line, node.origin_line or 0)
        if isinstance(node, Text):
            flow.write(re.sub(r"\s+", " ", node.data or ""))
        elif node.name == "pre":
            flow.code(node.to_text(separator="", strip=False))
        elif id(node) in around_title or not (id(node) in pagers or _is_furniture(node, id(node) in around_parts)):
            # Old pages arrange all their text in tables.
            is_layout = node.name == "table" and (id(node) in around_parts or len(node.query("td, th")) < 3)
            tag = "div" if is_layout else node.name
            attributes = node.attrs or {}
            tag = "img" if tag in ("i", "span") and not node.children and attributes.get("class") else tag  # An icon.
            styles = [classes.get(name, "") for name in (attributes.get("class") or "").split()]
            flow.open(tag, attributes | {"style": ";".join([*styles, attributes.get("style") or ""])})
            waiting += [tag, *reversed(node.children or ())]
    title = page.query_one("title")
    return flow.manuscript(re.split(r" [|–—·-] ", title.to_text())[0] if title else "")


def _around(page: JustHTML, selector: str) -> set[int]:
    """The ids of the elements that hold any such element."""
    found: set[int] = set()
    for node in page.query(selector):
        parent = node.parent
        while parent and id(parent) not in found:
            found.add(id(parent))
            parent = parent.parent
    return found


def _pagers(page: JustHTML) -> set[int]:
    """The ids of the lines that only lead to the next and the previous chapter."""
    lines = {id(link.parent): link.parent for link in page.query("a[rel=next], a[rel=prev]") if link.parent}
    return {key for key, line in lines.items() if _is_only_links(line)}


def _is_only_links(line: Node) -> bool:
    """Labels such as `Next:` may stand between them, but no number and no sentence."""
    others = (child for child in line.children or () if child.name != "a")
    rest = " ".join((child.data or "") if isinstance(child, Text) else child.to_text() for child in others)
    return len(re.findall(r"\w+", rest)) <= _WORDS_BETWEEN_LINKS and not re.search(r"[\d.!?]", rest)


def _is_furniture(node: Node, has_heading: bool) -> bool:
    if not isinstance(node, Element) or node.name in ("html", "body", "main", "article"):
        return node.name in ("#comment", "!doctype")
    is_bare = node.name in ("div", "ul") and not has_heading  # A chapter, too, may have the id `search`.
    names = " ".join(node.attrs.get(name) or "" for name in ("class", "role", "id" * is_bare)).lower()
    is_banner = node.name == "header" and not has_heading
    return is_banner or node.name in ("footer", "dialog", "textarea") or bool(_AROUND_THE_TEXT.search(names))
