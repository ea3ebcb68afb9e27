"""Whether an element's words can be seen, by the colours and the size that it hands down to those within it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

_Colour = tuple[float, float, float, float]
_INK = re.compile(r"(?<![\w-])color:(?!inherit|current)([^;!]+)")
_GROUND = re.compile(r"(?<![\w-])background(?:-color|-image)?:(?!none\b|inherit)([^;!]+)")
_SIZE = re.compile(r"(?<![\w-])font(?:-size)?:(?:([0.]+[a-z%]*(?:[;!/]|$))|(?!inherit|[\d.]+(?:em|%)))")
_CLEAR = re.compile(r"transparent|#(?:\w{3}0|\w{6}00)|(?:rgb|hsl)a?\((?:(?:[^,()]*,){3}|[^/()]*/)[0.]+%?\)")
_SELF_COLOURED = ("a", "mark", "button", "input")


class Look(NamedTuple):
    """A colour that is not known is None."""

    is_whole: bool = False
    """All that paints the page is known, so the ground of an element is that of the one around it."""
    ink: _Colour | None = None
    ground: _Colour | None = (1, 1, 1, 1)
    has_size: bool = True

    @property
    def is_seen(self) -> bool:
        return self.has_size and not (self.ink and (self.ink == self.ground or not self.ink[3]))

    def within(self, tag: str, attributes: Mapping[str, str | None]) -> "Look":
        """Words that show their background picture or a shadow are seen, and so is a link in its own colour."""
        may_differ = "class" in attributes and not self.is_whole  # A style sheet that is not read may say so.
        ink = None if may_differ or tag in _SELF_COLOURED else self.ink
        ground = self.ground if self.is_whole and "background" not in attributes else None
        style = f"color:{attributes.get('color') or ''};background:{attributes.get('bgcolor') or ''};"
        style = (style + (attributes.get("style") or "")).lower().replace(" ", "")
        if inks := _INK.findall(style):
            ink = _colour(inks[-1])
        if grounds := {_colour(each) for each in _GROUND.findall(style) if not _CLEAR.fullmatch(each)}:
            ground = None if len(grounds) > 1 else grounds.pop()
        sizes = _SIZE.findall(style)
        if "background-clip" in style or "text-shadow" in style:
            ink = ground = None
        return Look(self.is_whole, ink, ground, not sizes[-1] if sizes else self.has_size or may_differ)


def page_look(source: str, *, reads_all_selectors: bool) -> Look:
    """A background may lie behind any words if it is in another file, is placed freely or has an unread selector."""
    doubts = r"position\s*:\s*(?:absolute|fixed)|:(?:is|where|has|root)\b|&[ .:]" if reads_all_selectors else "<style"
    is_painted = re.search("(?i)background", source) and re.search(f"(?i){doubts}", source)
    return Look(not is_painted and not re.search("(?i)<link|@import|color-scheme", source))


@lru_cache(256)
def _colour(value: str) -> _Colour | None:
    from tinycss2.color3 import parse_color  # type: ignore[import-untyped]

    if _CLEAR.fullmatch(value):
        return 0, 0, 0, 0
    colour = parse_color(value) if len(value) < 40 else None
    return (colour.red, colour.green, colour.blue, colour.alpha) if isinstance(colour, tuple) else None  # type: ignore[attr-defined]
