"""The pieces that terminal views are made of. Everything passes through `plain`, so that text stays text."""

import re
from collections.abc import Iterator, Sequence

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment
from rich.text import Text

from ksr.spelling import harmless

View = list[RenderableType]

TITLE = "bold"
ACCENT = "cyan"
QUIET = "dim"
ALERT = "yellow"
GOOD = "bold green"

_SHALLOW = 8
_NARROWEST = 24
_COMMAND = re.compile(r"`([^`]+)`")


def plain(text: str, style: str = "") -> Text:
    return Text(harmless(text), style)


def message(text: str, style: str = "") -> Text:
    """One of ksr's own sentences, in which backticks mark something to type."""
    line = plain(text, style)
    line.highlight_regex(_COMMAND, ACCENT)
    return line


class Hanging:
    """Text that wraps beside its prefix, such as a bullet or a label."""

    def __init__(self, prefix: Text | str, text: Text) -> None:
        self.prefix = plain(prefix) if isinstance(prefix, str) else prefix
        self.text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        indent = self.prefix.cell_len
        if indent > _SHALLOW and options.max_width - indent < _NARROWEST:  # Too little room beside a long label.
            label = self.prefix.copy()
            label.rstrip()
            yield from (label, Hanging("    ", self.text))
            return
        for number, line in enumerate(self.text.wrap(console, max(options.max_width - indent, 1))):
            line.rstrip()
            yield Text.assemble(" " * indent if number else self.prefix, line)


class Unbroken:
    """A line left for the terminal to wrap, so that a path in it can still be copied or searched for."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        yield from self.text.render(console, end="\n")


class Barred:
    """Lines with a bar down their left side, which stands out without colour too."""

    def __init__(self, content: RenderableType) -> None:
        self.content = content

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        for line in console.render_lines(self.content, options.update_width(options.max_width - 2), pad=False):
            yield from (Segment("▌ ", console.get_style(ACCENT)), *line, Segment.line())


class Clipped:
    """Parts on one line, which is cut short where the screen ends."""

    def __init__(self, parts: Sequence[Text]) -> None:
        self.parts = parts

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        line = plain(" · ", QUIET).join(self.parts)
        line.truncate(options.max_width, overflow="ellipsis")
        yield line
