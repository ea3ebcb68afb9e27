"""Text with formulas in braces, as in a row's working: `{shares} × {table.coins}`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ksr.formula.choices import name_of
from ksr.formula.evaluation import Scope, evaluate
from ksr.formula.parsing import Formula, Names, parse
from ksr.formula.values import FormulaError, Unknown
from ksr.messages import formula as msg
from ksr.phrases import Lang, Phrase
from ksr.spelling import shortened

# One level of inner braces leaves room for a look-up table.
_SLOT = re.compile(r"\{((?:[^{}]|\{[^{}]*\})*+)\}")


@dataclass(frozen=True, slots=True)
class _Slot:
    formula: Formula
    separator: str
    """What stands between a list's numbers: `{wines}` gives `7, 5`, and `{wines | +}` gives `7 + 5`."""
    labels: Sequence[Phrase] = ()
    """Those of a choice, which is shown by its label."""

    def filled(self, scope: Scope, lang: Lang) -> str:
        value = evaluate(self.formula, scope)
        if isinstance(value, Unknown):
            return "?"
        if isinstance(value, int):
            return self.labels[value][lang] if self.labels else str(value)
        return self.separator.join(map(str, value)) or ("0" if "+" in self.separator else "–")


@dataclass(frozen=True, slots=True)
class Template:
    en: tuple[str | _Slot, ...]
    de: tuple[str | _Slot, ...]

    def filled(self, scope: Scope) -> Phrase:
        def fill(lang: Lang) -> str:
            parts = self.de if lang == "de" else self.en
            return "".join(part if isinstance(part, str) else part.filled(scope, lang) for part in parts)

        return Phrase.of(fill)

    def is_all_zero(self, scope: Scope) -> bool:
        """Whether it has numbers to show, and all of them are 0."""
        values = [evaluate(part.formula, scope) for part in self.en if isinstance(part, _Slot) and not part.labels]
        return bool(values) and not any(any(value) if isinstance(value, tuple) else value for value in values)


def parse_template(text: Phrase, names: Names) -> Template:
    english = _parts(text.en, names)
    return Template(english, english if text.de == text.en else _parts(text.de, names))


def _parts(text: str, names: Names) -> tuple[str | _Slot, ...]:
    pieces = _SLOT.split(text)
    if any(brace in plain for plain in pieces[::2] for brace in "{}"):
        raise FormulaError(msg.UNMATCHED_BRACE(text=shortened(text)))
    return tuple(_slot(piece, names) if position % 2 else piece for position, piece in enumerate(pieces))


def _slot(text: str, names: Names) -> _Slot:
    formula, bar, separator = text.partition("|")
    parsed = parse(formula, names, list_allowed=True)
    labels = tuple(names.choices.get(name_of(parsed.tree), {}).values())
    return _Slot(parsed, f" {separator.strip()} " if bar else ", ", labels)
