"""Names as people type them, and text that is safe to show."""

import re
import unicodedata
from collections.abc import Iterable

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ANSWERS = dict.fromkeys(("yes", "y", "ja", "j", "true"), True) | dict.fromkeys(("no", "n", "nein", "false"), False)
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """The text with a visible mark for each character that could steer a terminal or break a file."""
    return _UNSAFE.sub("\ufffd", text)


def folded(name: str) -> str:
    """One spelling for `Cape Town`, `cape_town` and `CAPE-TOWN`, and for `ü` and `ue`."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_UMLAUTS)
    return re.sub(r"[\s_-]+", "-", plain).strip("-")


def slug(text: str) -> str:
    """An id made from any text: `Schürf-Runde (2)` gives `schuerf-runde-2`. Empty if nothing is left."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", folded(text)) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", plain))


def likeliest(typed: str, names: Iterable[str], closeness: float = 0.66) -> str | None:
    """The name that was probably meant, if one is close."""
    import difflib

    known = {folded(name): name for name in names}
    wanted = folded(typed)[:100]
    close = difflib.get_close_matches(wanted, known, n=1, cutoff=closeness)
    close = close or [name for name in known if len(wanted) > 2 and wanted in name]
    return known[close[0]] if close else None


def shortened(text: str, length: int = 40) -> str:
    """What a user typed, fit to be quoted in a message."""
    line = harmless(" ".join(text.split()))
    return line if len(line) <= length else line[: length - 1] + "…"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def yes_or_no(typed: str) -> bool | None:
    """The answer in either language, or None if the text is none."""
    return _ANSWERS.get(typed.strip().casefold())
