"""The table prompt: one line for questions, phases, calculators and the scoring."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ksr.dialogue.calculator import run_calculator
from ksr.dialogue.position import Position
from ksr.dialogue.scoring import Scoring
from ksr.dialogue.terminal import BACK, HELP, QUIT, Terminal, mistyped
from ksr.errors import KsrError, StorageError, UnknownNameError
from ksr.files.paths import Home
from ksr.games.entries import Entry, entry_of
from ksr.games.folder import SCORE, GameFolder
from ksr.games.loading import load_game
from ksr.messages import checklists, scoring
from ksr.messages import play as msg
from ksr.phrases import Lang
from ksr.render.answers import show_entry, show_reply
from ksr.render.checklist import show_checklist
from ksr.render.contents import show_sheets
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, plain
from ksr.search.finder import Finder
from ksr.spelling import folded
from ksr.store.bookmarks import Bookmark, read_bookmark, write_bookmark

_WORDS: dict[Lang, tuple[str, ...]] = {
    "en": ("next", "back", "now", "round ", "players ", "end", "calc ", "score", "restart", "help", "quit"),
    "de": (
        "weiter",
        "zurück",
        "jetzt",
        "runde ",
        "spieler ",
        "ende",
        "rechnen ",
        "wertung",
        "neustart",
        "hilfe",
        "beenden",
    ),
}
_CALC = ("calc", "rechnen", "rechne", "rechner")


class TablePrompt:
    def __init__(
        self, terminal: Terminal, home: Home, folder: GameFolder, finder: Finder, players: int | None, lang: Lang | None
    ) -> None:
        """`lang` fixes the language of answers; without it, they follow the question."""
        self._terminal, self._screen, self._home = terminal, terminal.screen, home
        self._folder, self._finder, self._lang = folder, finder, lang
        self._game = load_game(folder)
        self._position = Position(self._game, players).start()
        self._hits: Sequence[Entry] = ()
        self._is_scored = False
        self._can_save = True

    def run(self) -> None:
        self._welcome()
        while True:
            try:
                line = self._terminal.line(self._prompt())
            except KeyboardInterrupt:
                self._screen.say("", msg.TO_LEAVE, style=QUIET)
                continue
            except EOFError:
                self._screen.say("")
                break
            if folded(line) in QUIT:
                break
            if line:
                self._take(line)
        self._save(leaving=True)

    def completions(self, before: list[str]) -> list[str]:
        """What Tab offers after these words."""
        lang, game = self._screen.lang, self._game
        match before:
            case []:
                return [*_WORDS[lang], *game.rules]
            case [word] if word in _CALC:
                return [f"{sheet} " for sheet in game.sheets if sheet != SCORE]
            case [word, name, *_] if word in _CALC and name in game.sheets:
                return game.sheets[name].typed_names(lang)
        return [f"{term.term[lang]} " for term in game.glossary]

    def _welcome(self) -> None:
        start = self._position
        has_phases = start.phase is not None
        self._screen.say(plain(self._game.card.full_title[self._screen.lang], TITLE))
        self._screen.say(msg.WELCOME if has_phases else msg.WELCOME_NO_PHASES, style=QUIET)
        if bookmark := read_bookmark(self._home, self._game.id):
            with suppress(KsrError):  # One that the edited game has outgrown is only a place lost.
                players = start.players or bookmark.players
                self._position = Position(self._game, players).at(bookmark.round, bookmark.phase)
        if (self._position.round, self._position.step) != (start.round, start.step):
            self._screen.say(msg.RESUMED, style=QUIET)
        self._screen.say("")
        if self._position.phase:
            self._go(self._position)
            self._screen.say("")

    def _prompt(self) -> str:
        label = " · ".join(self._position.label(self._screen.lang)) or self._game.id
        if len(label) <= self._screen.width // 2:
            return f"{label} > "
        self._screen.say(plain(label))  # On a line of its own, to leave room for the question.
        return "> "

    def _take(self, line: str) -> None:
        try:
            (self._command(line) or partial(self._ask, line))()
        except KsrError as error:
            self._screen.report(error)
        except KeyboardInterrupt:
            pass  # It ends the calculator or the scoring, not the evening.
        self._screen.say("")

    def _command(self, line: str) -> Callable[[], None] | None:
        """A command is the whole line, so that `end of the round` and `score for animals` stay questions."""
        words = line.removeprefix("ksr ").split()
        name = self._game.course.round_name
        round_words = ("round", "runde", folded(name.en), folded(name.de)) if self._position.has_rounds else ()
        match [folded(word) for word in words]:
            case [number] if _is_number(words[0]):
                return partial(self._open, int(number))
            case [word, number] if word in round_words and _is_number(words[1]):
                return lambda: self._go(self._position.at(int(number)))
            case ["players" | "spieler", number] if _is_number(words[1]):
                return lambda: self._go(self._position.for_players(int(number)))
            case [word, *_] if word in _CALC:
                return self._calculation(words[1:])
            case [word] if word in self._plain_commands():
                return self._plain_commands()[word]
            case [rule] if "-" in line and rule in self._game.rules:  # An id of one word is a good question.
                return partial(self._show_rule, rule)
        return None

    def _plain_commands(self) -> dict[str, Callable[[], None]]:
        commands: dict[tuple[str, ...], Callable[[], None]] = {
            ("next", "n", "weiter", "w"): partial(self._move, 1),
            (*BACK, "b", "z"): partial(self._move, -1),
            ("now", "jetzt", "checklist", "checkliste"): lambda: self._go(self._position),
            ("restart", "neustart"): lambda: self._go(self._position.start()),
            ("end", "ende"): self._show_ending,
            ("score", "wertung"): self._score,
            HELP: self._help,
        }
        return {word: command for words, command in commands.items() for word in words}

    def _calculation(self, words: list[str]) -> Callable[[], None] | None:
        """What `calc` with these words does; None if they are a question, as in `calc the price of gems`."""
        if not words:
            return partial(show_sheets, self._screen, self._game, at_prompt=True)
        sheets = self._game.sheets.values()
        ids = {SCORE: SCORE} | {folded(name): sheet.id for sheet in sheets for name in (sheet.german, sheet.id) if name}
        named = ids.get(folded(" ".join(words)))
        if named == SCORE:
            return self._score
        has_numbers = folded(words[0]) in ids and any(word[-1].isdigit() for word in words[1:])
        if named or has_numbers or any("=" in word for word in words):
            name, values = (named, []) if named else (words[0], words[1:])
            return lambda: run_calculator(self._terminal, self._game, self._game.sheet(name), values)
        return None

    def _ask(self, question: str) -> None:
        reply = self._finder.ask([self._folder], question, lang=self._lang, fallback=self._screen.lang)
        self._hits = reply.answers or reply.nearest
        show_reply(self._screen, reply, [self._folder], at_prompt=True)
        if meant := mistyped(question, (word for words in _WORDS.values() for word in words if " " not in word)):
            self._screen.say(msg.IF_COMMAND(word=meant), style=ALERT)
        elif not reply.found and " " not in question:
            self._screen.say(msg.NO_COMMAND, style=QUIET)

    def _show_rule(self, rule: str) -> None:
        show_entry(self._screen, entry_of(self._game, self._game.rules[rule], self._screen.lang), at_prompt=True)

    def _open(self, number: int) -> None:
        if not 1 <= number <= len(self._hits):
            raise UnknownNameError(msg.NO_SUCH_HIT(number=number))
        show_entry(self._screen, self._hits[number - 1], at_prompt=True)

    def _move(self, direction: int) -> None:
        position = self._position.moved(direction)
        if position is None and self._position.phase:
            self._screen.say(msg.AT_END if direction > 0 else msg.AT_START)
        else:
            self._go(position or self._position)

    def _go(self, position: Position) -> None:
        if position.phase is None:
            raise KsrError(checklists.NO_CHECKLIST(game=self._game.card.full_title))
        self._is_scored &= position == self._position
        self._position = position
        self._save()
        show_checklist(self._screen, position.current(self._screen.lang), titled=False)

    def _show_ending(self) -> None:
        ending = self._position.ending(self._screen.lang)
        if ending.phases:
            show_checklist(self._screen, ending, titled=False)
            self._screen.say(msg.THEN_SCORE, style=QUIET)
        else:
            self._screen.say(msg.NO_ENDING)

    def _score(self) -> None:
        pad = Scoring(self._terminal, self._home, self._game, self._position.players)
        try:
            pad.run()
        finally:  # Ctrl-C after the result still leaves the game scored.
            self._is_scored |= pad.has_result
            self._save()

    def _help(self) -> None:
        lang = self._screen.lang
        column = max(len(words[lang]) for words, _ in msg.HELP) + 2
        self._screen.say(*(Hanging(plain(w[lang].ljust(column), ACCENT), plain(what[lang])) for w, what in msg.HELP))

    def _save(self, *, leaving: bool = False) -> None:
        """A scored game leaves no bookmark: the next one starts with the set-up."""
        position = self._position
        if position.phase is None:
            return
        bookmark = None if self._is_scored else Bookmark(position.round, position.phase.id, position.players)
        try:
            write_bookmark(self._home, self._game.id, bookmark, leaving=leaving)
        except StorageError as error:
            if self._can_save:
                self._screen.warn(scoring.NOT_SAVED(fault=error.faults[0].phrase))
            self._can_save = False


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 4
