"""Which rule of a game a note, or an entry of an imported FAQ, errata or house rules, is about."""

from contextlib import suppress

from ksr.errors import UnknownNameError
from ksr.games.folder import GameFolder
from ksr.games.model import Game, Rule
from ksr.phrases import preferred_language
from ksr.search.finder import Finder
from ksr.search.lexicon import Kind
from ksr.search.reply import Reply
from ksr.search.words import plain, split

_LONGEST_QUERY = 300


class Linker:
    def __init__(self, finder: Finder, folder: GameFolder, game: Game) -> None:
        self._finder, self._folder, self._game, self._lang = finder, folder, game, preferred_language()

    def for_note(self, text: str) -> str | None:
        """A note is shown beside its rule and marks none as changed, so a likely rule will do."""
        rules = self._rules(self._ask(text))
        return rules[0].id if rules and self._shared(text, rules[0]) else None

    def for_entry(self, title: str, text: str) -> str | None:
        """A wrong link would mark a valid rule as changed, so none is made in doubt."""
        with suppress(UnknownNameError):
            return self._game.rule(title).id
        entry = text if text.startswith(title) else f"{title} {text}"
        whole, *parts = map(self._ask, (entry, title, text))
        if not whole.sure or any(part.sure and part.answers[0].rule != whole.answers[0].rule for part in parts):
            return None
        # The search is fitted on questions. A statement must also use the rule's words, and no rival's more.
        first, *rivals = (self._shared(entry, rule) for rule in self._rules(whole))
        fewest = 1 if title not in text and all(part.sure for part in parts) else 2
        return whole.answers[0].rule if first >= max([fewest, *rivals]) else None

    def _ask(self, text: str) -> Reply:
        return self._finder.ask([self._folder], text[:_LONGEST_QUERY], lang=None, fallback=self._lang)

    def _rules(self, reply: Reply) -> list[Rule]:
        return [self._game.rules[each.rule] for each in reply.answers if not (each.is_note or each.apart)]

    def _shared(self, text: str, rule: Rule) -> int:
        """How many telling words the two have in common, in the language in which they have most."""
        counts = []
        for lang in self._game.languages_of(rule):
            language, wording = (
                self._finder.lexicon[lang],
                " ".join([rule.title[lang], rule.text[lang], *rule.words.get(lang, ())]),
            )
            ours, theirs = (
                {
                    language.stem(word)
                    for word in map(plain, split(each))
                    if word.isalpha() and word not in language.stop
                }
                for each in (text, wording)
            )
            counts.append(sum(language.kinds.get(stem) != Kind.WEAK for stem in ours & theirs))
        return max(counts)
