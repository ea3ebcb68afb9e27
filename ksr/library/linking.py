"""Which rule of a game a note, or an entry of an imported FAQ, errata or house rules, is about."""

from contextlib import suppress
from itertools import starmap

from ksr.errors import UnknownNameError
from ksr.games.folder import GameFolder
from ksr.games.model import Game, Rule
from ksr.phrases import LANGUAGES, Lang, Phrase, preferred_language
from ksr.search.concerns import concerns_in
from ksr.search.finder import Finder
from ksr.search.lexicon import Kind, Language
from ksr.search.reply import Reply
from ksr.search.words import plain, split

_LONGEST_QUERY = 300
_STARTER, _WHO_STARTS = "starter", Phrase("who goes first", "wer fängt an")


class Linker:
    def __init__(self, finder: Finder, folder: GameFolder, game: Game) -> None:
        self._finder, self._folder, self._game, self._lang = finder, folder, game, preferred_language()

    def for_note(self, text: str) -> str | None:
        """A note is shown beside its rule and marks none as changed, so a likely rule will do."""
        if self._says_who_starts(text):
            return next((rule.id for rule in self._rules(self._ask(_WHO_STARTS[self._game.card.languages[0]]))), None)
        rules = self._rules(reply := self._ask(text))
        if not rules:
            return None
        best = rules[0] if reply.sure else max(rules, key=lambda rule: self._shared(text, rule))
        telling = min(len(self._stems(text, lang)) for lang in LANGUAGES)
        return best.id if self._shared(text, best) >= (1 if reply.sure else max(telling / 2, 1)) else None

    def for_entry(self, title: str, text: str) -> str | None:
        """A wrong link would mark a valid rule as changed, so none is made in doubt."""
        with suppress(UnknownNameError):
            return self._game.rule(title).id
        entry = text if text.startswith(title) else f"{title} {text}"
        whole, *parts = map(self._ask, (entry, title, text))
        if not whole.sure or any(part.sure and part.answers[0].rule != whole.answers[0].rule for part in parts):
            return None
        # The search is fitted on questions. A statement must also use the rule's words, and no rival's more.
        first, *rivals = (self._shared(entry, self._game.rules[each.rule]) for each in whole.answers)
        fewest = 1 if title not in text and all(part.sure for part in parts) else 2
        is_clear = first >= max([fewest, *rivals]) and self._game.rules[whole.answers[0].rule] in self._rules(whole)
        return whole.answers[0].rule if is_clear else None

    def _ask(self, text: str) -> Reply:
        return self._finder.ask([self._folder], text[:_LONGEST_QUERY], lang=None, fallback=self._lang)

    def _rules(self, reply: Reply) -> list[Rule]:
        rules = (self._game.rules[each.rule] for each in reply.answers)
        return [rule for rule in rules if not (rule.is_note or rule.apart or rule.summary)]

    def _says_who_starts(self, text: str) -> bool:
        """`Youngest starts` has no word in common with `the best traveller goes first`."""
        words = [*map(plain, split(text))]

        def says_so(lang: Lang, language: Language) -> bool:
            others = " ".join(word for word in words if _STARTER not in concerns_in([word], language.answering))
            is_hinted = _STARTER in concerns_in(words, language.answering) and not self._stems(others, lang)
            return is_hinted or _STARTER in concerns_in(words, language.asking)

        return any(starmap(says_so, self._finder.lexicon.items()))

    def _shared(self, text: str, rule: Rule) -> int:
        """How many telling words the two have in common, in the language in which they have most."""
        return max(
            len(
                self._stems(text, lang)
                & self._stems(" ".join([rule.title[lang], rule.text[lang], *rule.words.get(lang, ())]), lang)
            )
            for lang in self._game.languages_of(rule)
        )

    def _stems(self, text: str, lang: Lang) -> set[str]:
        language = self._finder.lexicon[lang]
        stems = (
            language.stem(word) for word in map(plain, split(text)) if word.isalpha() and word not in language.stop
        )
        return {stem for stem in stems if language.kinds.get(stem) != Kind.WEAK}
