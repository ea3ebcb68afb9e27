"""Markdown's and HTML's marks within a text, removed without moving a line."""

import html
import re

from ksr.importing.model import BOLD
from ksr.importing.repair import repaired

BREAK = "\x03"
"""Stands where HTML starts a new line."""

# No pattern may run past its own opening mark: that keeps a file full of unclosed marks linear.
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|(?<!`)`{1,2}([^`\n]+)`{1,2}")
_PICTURE = re.compile(r"!\[([^\[\]]*)\](?:\([^()\n]*\)|\[[^\[\]\n]*\])|<img\b([^<>]*)>", re.IGNORECASE)
_BADGE = re.compile(r"shields\.io|badge\.svg|\blogo\b", re.IGNORECASE)
_ALT = re.compile(r"""\balt=(?:"([^"]*)"|'([^']*)')""")
_LINK = re.compile(r"\[([^\[\]]*)\](?:\((?:[^()\[\n]|\([^()\[\n]*\))*\)|\[[^\[\]\n]*\])")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]")
_ADDRESS = re.compile(r"<((?:https?://|mailto:)[^<>\s]*)>")
_FOOTNOTE = re.compile(r"\[\^([^\[\]\s]{1,20})\]:?")
_ALERT = re.compile(r"\[!([A-Za-z]{1,12})\]")
_ANCHOR = re.compile(r"\{#[\w-]+\}")
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]{0,9})(?:[\s/][^<>]*)?>|<![Dd][^<>]*>|<\?xml[^<>]*>")
_ROW = re.compile(r"<tr\b(?:[^<]++|<(?!/?tr\b))*+</tr>", re.IGNORECASE)
_HIDDEN = re.compile(r"<!--|<(script|style|head)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_STRONG = re.compile(r"\*{2,}(?=[^\s*])|(?<=[^\s*])\*{2,}|(?<!\w)__(?=[^\s_])|(?<=[^\s_])__(?!\w)")
_STARRED = re.compile(r"(?<![\w*])\*(?=[^\s*])([^*\n]*(?:\n[^*\n]+){0,5})(?<=\S)\*(?![\w*])")
_UNDERSCORED = re.compile(r"(?<!\w)_(?=[^\s_])([^_\n]*(?:\n[^_\n]+){0,5})(?<=\S)_(?!\w)")
_KEYCAP = re.compile("([0-9])\ufe0f?\u20e3")
_EMOJI = re.compile(
    "[\u2300-\u23ff\u2600-\u265f\u2668-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff\ufe0f\u200d]|(?<!\\S):[a-z_]+:"
)
_SPACED_OUT = re.compile(r"(?:[A-ZÄÖÜ] {1,4}){4,}[A-ZÄÖÜ]")
_STRUCK = re.compile(r"~~([^~\n]+)~~")

_INLINE_TAGS = "a abbr big center cite code del em font i ins kbd label mark nobr s small span sub sup tt u"
_BLOCK_TAGS = (
    "article aside blockquote body br caption dd details div dl dt figcaption figure footer header hr html link main "
    "meta nav ol p pre section table tbody tfoot thead title tr ul"
)
_TAGS = {
    **dict.fromkeys(_INLINE_TAGS.split(), ("", "")),
    **dict.fromkeys(_BLOCK_TAGS.split(), (BREAK, BREAK)),
    **{f"h{level}": (f"{BREAK}{'#' * level} ", BREAK) for level in range(1, 7)},
    **dict.fromkeys(("b", "strong"), (BOLD, BOLD)),
    "td": ("", "\t"),
    "th": (BOLD, BOLD + "\t"),
    "summary": (BREAK + BOLD, BOLD + BREAK),
    "li": (f"{BREAK}- ", BREAK),
}
# Punctuation that is meant literally waits as lone surrogates, which no repaired text contains.
_SHIELD = {code: 0xD800 + code for code in map(ord, "\\`*_[]<>&#|~!{")}
_UNSHIELD = {shielded: code for code, shielded in _SHIELD.items()}


def has_pictures(text: str) -> bool:
    return bool(_PICTURE.search(text))


def without_markup(text: str) -> str:
    """Bold words stand between BOLD, and literal punctuation is shielded until `unshielded`."""
    text = _ESCAPE.sub(lambda match: shielded(match[1] or match[2]), text)
    text = _PICTURE.sub(_description, _without_hidden(text))
    text = _FOOTNOTE.sub(lambda note: shielded(f"[{note[1]}]"), _ANCHOR.sub("", text))
    text = _ALERT.sub(lambda match: f"{match[1].capitalize()}:", text)
    for pattern in (_WIKI_LINK, _LINK, _ADDRESS):
        text = pattern.sub(r"\1", text)
    text = _STRONG.sub(BOLD, _Tags().replaced(text))
    text = _STRUCK.sub(r"[\1]", _UNDERSCORED.sub(r"\1", _STARRED.sub(r"\1", text)))
    return _ENTITY.sub(lambda match: shielded(repaired(re.sub(r"\s", " ", html.unescape(match[0])))), text)


def undecorated(heading: str) -> str:
    """`1. Trade` from a key cap and `Trade`; no emoji, and no spaces between `T R A D E`."""
    if _SPACED_OUT.fullmatch(heading):
        return re.sub(" (?! )", "", heading)
    plain = _EMOJI.sub("", _KEYCAP.sub(r"\1.", heading)).strip()
    return plain if any(map(str.isalpha, plain)) else heading


def shielded(text: str) -> str:
    return text.translate(_SHIELD)


def unshielded(text: str) -> str:
    return text.translate(_UNSHIELD)


def _description(picture: re.Match[str]) -> str:
    """A badge or a logo has none that belongs in the rules. Badges are the pictures that serve as links."""
    alt = _ALT.search(picture[2] or "")
    text = (alt[1] or alt[2] or "") if alt else picture[1] or ""
    if _BADGE.search(picture[0]) or picture.string.endswith("[", 0, picture.start()):
        text = ""
    return text.replace("\n", " ") + "\n" * picture[0].count("\n")


def _without_hidden(text: str) -> str:
    """Without comments, scripts and styles. One that is never closed stays, as it may be rule text."""
    kept, done = [], 0
    unclosed: set[str] = set()
    for opening in _HIDDEN.finditer(text):
        closing = f"</{opening[1].lower()}>" if opening[1] else "-->"
        if opening.start() < done or closing in unclosed:
            continue
        if end := re.compile(closing, re.IGNORECASE).search(text, opening.end()):
            kept += [text[done : opening.start()], "\n" * text.count("\n", opening.start(), end.end())]
            done = end.end()
        else:
            unclosed.add(closing)
    return "".join([*kept, text[done:]])


class _Tags:
    """Replaces HTML's tags by what Markdown would write. Other words in angle brackets are text."""

    def __init__(self) -> None:
        self._lists: list[int | None] = []
        """For each open list, the number of its last item if it is numbered."""

    def replaced(self, text: str) -> str:
        return _TAG.sub(self._replacement, _ROW.sub(self._on_one_line, text))

    @staticmethod
    def _on_one_line(row: re.Match[str]) -> str:
        return " ".join(re.sub(r"(?i)<(?:br ?/?|/?p)>", " ", row[0]).split()) + "\n" * row[0].count("\n")

    def _replacement(self, tag: re.Match[str]) -> str:
        closes, name = bool(tag[1]), (tag[2] or "html").lower()
        if name not in _TAGS or (
            tag[0][len(name) + 1 : -1].strip(" /") and tag[2] and not closes and "=" not in tag[0]
        ):
            return tag[0]
        written = _TAGS[name][closes]
        if name in ("ol", "ul"):
            self._lists[len(self._lists) - closes :] = [] if closes else [0 if name == "ol" else None]
        elif name == "li" and not closes and self._lists and self._lists[-1] is not None:
            self._lists[-1] += 1
            written = f"{BREAK}{self._lists[-1]}. "
        return written + "\n" * tag[0].count("\n")
