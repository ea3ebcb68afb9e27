"""What to type next. A hint has the topic and the name of the message that it follows, and may use its facts."""

import shlex
from importlib import import_module
from importlib.util import find_spec

from ksr.messages import name_of
from ksr.phrases import Phrase, joined


def hinted(text: Phrase) -> Phrase:
    """The text, and after it the hint of each message that it was made of."""
    hints = []
    for message, facts in text.messages():
        if (place := name_of(message)) and find_spec(module := f"{__name__}.{place[0]}"):
            hint = getattr(import_module(module), place[1], None)
            hints += [hint(**{name: _typed(fact) for name, fact in facts.items()})] if hint else []
    return joined([text, *dict.fromkeys(hints)])


def _typed(fact: object) -> object:
    """A hint's facts are words of a command, so any but a plain one is quoted."""
    return shlex.quote(fact) if isinstance(fact, str) and not fact.isalnum() else fact
