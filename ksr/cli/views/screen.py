"""The two places where ksr speaks: results on standard output, everything else on standard error."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TextIO

from rich.console import Console, Group, RenderableType
from rich.text import Text

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ALERT, Unbroken, message
from ksr.errors import Fault, KsrError
from ksr.messages import common
from ksr.phrases import Lang, Phrase

_NARROWEST, _USUAL, _WIDEST = 20, 80, 100
_MOST_FAULTS = 20
# JSON leaves these unescaped, but they end a line for some readers or steer a terminal.
_RISKY_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Screen:
    def __init__(
        self,
        out: TextIO,
        err: TextIO,
        lang: Lang,
        *,
        as_json: bool = False,
        warnings: Callable[[], Iterable[Phrase]] = tuple,
    ) -> None:
        """`warnings` gives those that have come up since it was last called. They are shown before anything else."""
        self.out, self.err, self.lang, self.as_json = out, err, lang, as_json
        self._warnings = warnings
        self._warned: set[Phrase] = set()

    @property
    def width(self) -> int:
        return _width(self._results)

    def result(self, view: Iterable[RenderableType], document: Mapping[str, object]) -> None:
        """The view for people, or with `--json` the document for programs."""
        if self.as_json:
            is_unicode = (self.out.encoding or "utf-8").lower().replace("-", "") == "utf8"
            text = json.dumps(document, ensure_ascii=not is_unicode)
            self.write(_RISKY_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")
        else:
            self._print(self._results, view)

    def write(self, text: str) -> None:
        """A result that is a file's text already."""
        self.show_warnings()
        self.out.write(text)
        self.out.flush()

    def say(self, *lines: RenderableType | Phrase, style: str = "") -> None:
        view = (message(line[self.lang], style) if isinstance(line, Phrase) else line for line in lines)
        self._print(self._remarks, view)

    def warn(self, text: Phrase) -> None:
        self._complain(common.WARNING, ALERT, Fault(text))

    def show_warnings(self) -> None:
        """Each only once, however long the prompts stay open."""
        for warning in self._warnings():
            if warning not in self._warned:
                self._warned.add(warning)
                self.warn(warning)

    def report(self, error: KsrError, *, everything: bool = False) -> None:
        shown = error.faults if everything else error.faults[:_MOST_FAULTS]
        for fault in shown:
            self._complain(common.ERROR, "bold red", fault)
        if len(shown) < len(error.faults):
            self.say(common.MORE_FAULTS(count=len(error.faults) - len(shown)))

    def _complain(self, label: Phrase, style: str, fault: Fault) -> None:
        line = Text.assemble((f"{label[self.lang]}: ", style), message(hinted(fault.phrase)[self.lang]))
        self.say(line if self._remarks.is_terminal and not fault.file else Unbroken(line))

    def _print(self, console: Console, view: Iterable[RenderableType]) -> None:
        self.show_warnings()
        with console.capture() as capture:
            console.print(Group(*view), width=_width(console), crop=False)
        # Written here because rich pads lines with spaces, and ends the program when a pipe closes.
        console.file.write("\n".join(line.rstrip(" ") for line in capture.get().split("\n")))
        console.file.flush()

    @cached_property
    def _results(self) -> Console:
        return _console(self.out)

    @cached_property
    def _remarks(self) -> Console:
        return _console(self.err)


def _console(stream: TextIO) -> Console:
    is_plain = os.environ.get("NO_COLOR") or not stream.isatty() or Console(file=stream).legacy_windows
    console = Console(
        file=stream, markup=False, emoji=False, highlight=False, color_system=None if is_plain else "auto"
    )
    if console.width < _NARROWEST:
        console.width = _NARROWEST if console.width else _USUAL
    return console


def _width(console: Console) -> int:
    return min(console.width, _WIDEST)
