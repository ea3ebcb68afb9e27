"""The table prompt: one line for questions, phases, calculators and the scoring."""

from collections.abc import Callable
from functools import partial

from ksr.checklists import Checklist, in_play
from ksr.cli.prompts.calculator import run_calculator
from ksr.cli.prompts.own_rules import SWITCHES, OwnRulesPrompt
from ksr.cli.prompts.scoring import ScoringPrompt
from ksr.cli.prompts.terminal import BACK, HELP, QUIT, Terminal, mistyped
from ksr.cli.views.answers import show_reply
from ksr.cli.views.checklist import show_checklist
from ksr.cli.views.contents import show_sheets
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, plain
from ksr.cli.views.page import show_page
from ksr.cli.views.results import show_result
from ksr.cli.views.rules import show_entry
from ksr.errors import KsrError
from ksr.games.folder import SCORE
from ksr.library import Library
from ksr.library.evening import Evening
from ksr.messages import play as msg
from ksr.phrases import Lang
from ksr.spelling import folded

_WORDS: dict[Lang, tuple[str, ...]] = {
    "en": (
        *("next", "back", "now", "round ", "players ", "end", "calc ", "score"),
        *("page", "note ", "supplements", "restart", "help", "quit"),
    ),
    "de": (
        *("weiter", "zurück", "jetzt", "runde ", "spieler ", "ende", "rechnen ", "wertung"),
        *("seite", "notiz ", "ergänzungen", "neustart", "hilfe", "beenden"),
    ),
}
_CALC = ("calc", "rechnen", "rechne", "rechner")


class TablePrompt:
    def __init__(self, terminal: Terminal, library: Library, evening: Evening) -> None:
        self._terminal, self._screen, self._evening = terminal, terminal.screen, evening
        self._library, self._own_rules = library, OwnRulesPrompt(self._screen, library, evening)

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
        self._evening.save(leaving=True)

    def completions(self, before: list[str]) -> list[str]:
        """What Tab offers after these words."""
        lang, game = self._screen.lang, self._evening.game
        match before:
            case []:
                return [*_WORDS[lang], *game.rules]
            case [word] if word in SWITCHES:
                return [each.supplement.id for each in self._library.supplements(game.id)]
            case [word] if word in _CALC:
                return [f"{sheet} " for sheet in game.sheets if sheet != SCORE]
            case [word, name, *_] if word in _CALC and name in game.sheets:
                return game.sheets[name].typed_names(lang)
        return [f"{term.term[lang]} " for term in game.glossary]

    def _welcome(self) -> None:
        evening, screen = self._evening, self._screen
        has_phases = evening.position.phase is not None
        screen.say(plain(evening.game.card.full_title[screen.lang], TITLE))
        if evening.game.supplements:
            screen.say(plain(in_play(evening.game)[screen.lang], ACCENT))
        screen.say(msg.WELCOME if has_phases else msg.WELCOME_NO_PHASES, style=QUIET)
        if evening.is_resumed:
            screen.say(msg.RESUMED, style=QUIET)
        screen.say("")
        if has_phases:
            self._show_phase(evening.now())
            screen.say("")

    def _prompt(self) -> str:
        label = " · ".join(self._evening.position.label(self._screen.lang)) or self._evening.game.id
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
        name = self._evening.game.course.round_name
        round_words = ("round", "runde", folded(name.en), folded(name.de)) if self._evening.position.has_rounds else ()
        match [folded(word) for word in words]:
            case [number] if _is_number(words[0]):
                return lambda: show_entry(self._screen, self._evening.open_hit(int(number)), at_prompt=True)
            case [word, number] if word in round_words and _is_number(words[1]):
                return lambda: self._show_phase(self._evening.go_to_round(int(number)))
            case ["players" | "spieler", number] if _is_number(words[1]):
                return lambda: self._show_phase(self._evening.set_players(int(number)))
            case ["page" | "seite", number] if _is_number(words[1]):
                return partial(self._show_page, int(number))
            case [word, *_] if word in _CALC:
                return self._calculation(words[1:])
            case [word] if word in self._plain_commands():
                return self._plain_commands()[word]
            case [rule] if "-" in line and rule in self._evening.game.rules:  # An id of one word is a good question.
                return lambda: show_entry(self._screen, self._evening.open_rule(rule), at_prompt=True)
        return self._own_rules.command(words)

    def _plain_commands(self) -> dict[str, Callable[[], None]]:
        commands: dict[tuple[str, ...], Callable[[], None]] = {
            ("next", "n", "weiter", "w"): partial(self._move, 1),
            (*BACK, "b", "z"): partial(self._move, -1),
            ("now", "jetzt", "checklist", "checkliste"): lambda: self._show_phase(self._evening.now()),
            ("restart", "neustart"): lambda: self._show_phase(self._evening.restart()),
            ("end", "ende"): self._show_ending,
            ("score", "wertung"): self._score,
            ("page", "seite"): self._show_page,
            HELP: self._help,
        }
        return {word: command for words, command in commands.items() for word in words}

    def _calculation(self, words: list[str]) -> Callable[[], None] | None:
        """What `calc` with these words does; None if they are a question, as in `calc the price of gems`."""
        if not words:
            return partial(show_sheets, self._screen, self._evening.game, at_prompt=True)
        sheets = self._evening.game.sheets.values()
        ids = {SCORE: SCORE} | {folded(name): sheet.id for sheet in sheets for name in (sheet.german, sheet.id) if name}
        named = ids.get(folded(" ".join(words)))
        if named == SCORE:
            return self._score
        has_numbers = folded(words[0]) in ids and any(word[-1].isdigit() for word in words[1:])
        if named or has_numbers or any("=" in word for word in words):
            name, values = (named, []) if named else (words[0], words[1:])
            return partial(self._calculate, name, values)
        return None

    def _calculate(self, sheet: str, values: list[str]) -> None:
        library, game = self._library, self._evening.game.id
        self._evening.move_on()
        if values:
            show_result(self._screen, library.calc_words(game, sheet, values, lang=self._screen.lang))
        else:
            run_calculator(self._terminal, library.calculator(game, sheet, lang=self._screen.lang))

    def _ask(self, question: str) -> None:
        reply = self._evening.ask(question)
        show_reply(self._screen, reply, [self._evening.game.id], at_prompt=True)
        if meant := mistyped(question, (word for words in _WORDS.values() for word in words if " " not in word)):
            self._screen.say(msg.IF_COMMAND(word=meant), style=ALERT)
        elif not reply.found and " " not in question:
            self._screen.say(msg.NO_COMMAND, style=QUIET)

    def _show_page(self, hit: int | None = None) -> None:
        show_page(self._screen, self._evening.game.id, self._evening.page(hit), opened=True)

    def _move(self, direction: int) -> None:
        if phase := self._evening.move(direction):
            self._show_phase(phase)
        else:
            self._screen.say(msg.AT_END if direction > 0 else msg.AT_START)

    def _show_phase(self, phase: Checklist) -> None:
        show_checklist(self._screen, phase, titled=False)

    def _show_ending(self) -> None:
        ending = self._evening.ending()
        if ending.phases:
            show_checklist(self._screen, ending, titled=False)
            self._screen.say(msg.THEN_SCORE, style=QUIET)
        else:
            self._screen.say(msg.NO_ENDING)

    def _score(self) -> None:
        try:
            ScoringPrompt(self._terminal, self._evening.scoring(), self._evening.ask).run()
        finally:  # Ctrl-C after the result still leaves the game scored.
            self._evening.move_on()
            self._evening.save()

    def _help(self) -> None:
        lang = self._screen.lang
        column = max(len(words[lang]) for words, _ in msg.HELP) + 2
        self._screen.say(*(Hanging(plain(w[lang].ljust(column), ACCENT), plain(what[lang])) for w, what in msg.HELP))


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 4
