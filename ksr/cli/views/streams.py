"""Output streams that survive any encoding, and being closed."""

import codecs
import io
import os
import sys
import unicodedata
from pathlib import Path

_STAND_INS = {
    **dict(zip("äöüÄÖÜß", ("ae", "oe", "ue", "Ae", "Oe", "Ue", "ss"), strict=True)),
    **dict.fromkeys("–—−─━·•", "-"),
    **dict.fromkeys("„“”", '"'),
    **dict.fromkeys("‚‘’", "'"),
    "×": "x",
    "÷": "/",
    "±": "+/-",
    "→": "->",
    "›": ">",
    "▌": ">",
    "█": "#",
    "░": ".",
    "£": "GBP",
}


def prepare_streams() -> None:
    """Spell out what the terminal's encoding lacks (`ä` as `ae`), instead of failing on it."""
    codecs.register_error("ksr", _spelled_out)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by the caller, or absent, as under pythonw.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 - open for as long as the program runs
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="ksr")


def _spelled_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    return (
        _STAND_INS.get(character) or unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or "?"
    )
