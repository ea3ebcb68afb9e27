"""Notes and supplements at the table prompt."""

from collections.abc import Callable, Sequence
from functools import partial

from ksr.cli.views.layout import QUIET
from ksr.cli.views.screen import Screen
from ksr.cli.views.supplements import show_notes, show_supplements
from ksr.library import Library
from ksr.library.evening import Evening
from ksr.messages import supplements as msg
from ksr.spelling import folded, likeliest

SWITCHES = {"on": True, "an": True, "ein": True, "off": False, "aus": False}
_NOTE = ("note", "note:", "notiz", "notiz:")
_REMOVE = ("remove", "delete", "entfernen", "loeschen")


class OwnRulesPrompt:
    def __init__(self, screen: Screen, library: Library, evening: Evening) -> None:
        self._screen, self._evening = screen, evening
        self._library, self._game = library, evening.game.id

    def command(self, words: Sequence[str]) -> Callable[[], None] | None:
        """What the line does; None if it is not about notes or supplements."""
        match [folded(word) for word in words]:
            case [word] if word in (*_NOTE, "notes", "notizen"):
                return lambda: show_notes(self._screen, self._game, self._library.notes(self._game), at_prompt=True)
            case [word, verb, number] if word in _NOTE and verb in _REMOVE and number.isdecimal() and len(number) < 7:
                return partial(self._remove, int(number))
            case [word, *_] if word in _NOTE:
                return partial(self._note, " ".join(words[1:]))
            case ["supplements" | "ergaenzungen"]:
                return self._list
            case [word, *name] if word in SWITCHES and (meant := self._supplement(name)):
                return partial(self._switch, meant, SWITCHES[word])
            case [*name, word] if word in SWITCHES and (meant := self._supplement(name)):
                return partial(self._switch, meant, SWITCHES[word])
        return None

    def _note(self, text: str) -> None:
        noted = self._evening.note(text)
        facts = {"game": self._game, "number": noted.note.number}
        show_notes(self._screen, self._game, [noted], msg.NOTED(**facts))
        if noted.rule is None:
            self._screen.say(msg.STANDS_ALONE(**facts), style=QUIET)

    def _remove(self, number: int) -> None:
        show_notes(self._screen, self._game, [self._evening.remove_note(number)], msg.NOTE_REMOVED)

    def _supplement(self, words: Sequence[str]) -> str | None:
        """The one that the words name, by its id or title. With none the line is a question, as `on time` is."""
        listed = [each.supplement for each in self._library.supplements(self._game)]
        ids = {name: each.id for each in listed for name in (each.title.en, each.title.de, each.id)}
        return ids.get(likeliest(" ".join(words), ids, closeness=0.8) or "")

    def _switch(self, supplement: str, on: bool) -> None:
        self._evening.switch(supplement, on=on)
        self._list()

    def _list(self) -> None:
        show_supplements(self._screen, self._game, self._library.supplements(self._game), at_prompt=True)
