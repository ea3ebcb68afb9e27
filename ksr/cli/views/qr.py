"""An address as a QR code."""

import segno
from rich.text import Text

from ksr.cli.views.layout import Unbroken, View

_MARGIN = 2
_INK = "color(16) on color(231)"
"""True black on true white. A terminal's theme may change the first sixteen colours, or be a light one."""


def qr_view(address: str, *, has_colours: bool) -> View:
    """Two rows of modules make one line. Without colours, the light ones are drawn, for a dark terminal."""
    code = segno.make_qr(address, error="l")
    rows = [[bool(dark) == has_colours for dark in row] for row in code.matrix_iter(border=_MARGIN)]
    pairs = zip(rows[::2], [*rows[1::2], rows[0]], strict=True)
    lines = ("".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs)
    return [Unbroken(Text.assemble("  ", (line, _INK))) for line in lines]
