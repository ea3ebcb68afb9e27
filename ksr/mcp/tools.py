"""The tools. Their docstrings are what a chat app's model reads. None takes a path or runs a command."""

from io import BytesIO
from typing import TYPE_CHECKING, Annotated, Any

from mcp.server.mcpserver import Image
from PIL.Image import open as open_picture
from pydantic import Field

from ksr.documents.answers import entry_document, reply_document
from ksr.documents.assistant import preparation_document
from ksr.documents.games import checklist_document, sheets_document
from ksr.documents.log import stats_document
from ksr.documents.results import result_document
from ksr.documents.shelf import games_document
from ksr.library import Library
from ksr.phrases import Lang, preferred_language

if TYPE_CHECKING:
    from ksr.assistant.preparing import Preparation

_PAGE_SIDE = 1568
"""Pixels. As a full-size PNG, an illustrated page is over a megabyte, which is more than some apps take."""

Document = dict[str, Any]
GameId = Annotated[str, Field(description="The game's id, from list_games.")]
RuleId = Annotated[str, Field(description="The rule's id, from ask or list_rules.")]
State = Annotated[
    dict[str, Any],
    Field(description='The values, in the shape of the template from list_sheets: {"players": {"Anna": {"cash": 7}}}.'),
]


class Tools:
    def __init__(self, library: Library, lang: Lang | None) -> None:
        self._library, self._fixed, self._lang = library, lang, lang or preferred_language()

    def list_games(self) -> Document:
        """List the games on the user's shelf, with their ids."""
        return games_document(self._library.games(), None, self._lang)

    def ask(
        self,
        game: GameId,
        question: Annotated[str, Field(description="In English or German.")],
        limit: Annotated[int, Field(ge=1, le=20, description="How many rules to give.")] = 3,
        after: Annotated[str | None, Field(description="The question before, if this one follows it up.")] = None,
    ) -> Document:
        """Find the rules that answer a question, best first. `highlight` is the part that seems to answer.

        The search only matches words. If `sure` is false, judge the rules yourself; if none settles the question, ask
        again with limit 20 or in other words.
        """
        return reply_document(self._library.ask(game, question, lang=self._fixed, limit=limit, after=after))

    def list_rules(self, game: GameId) -> Document:
        """List the ids and titles of a game's rules, in the order of the book."""
        entries = self._library.rules(game, lang=self._lang).values()
        return {"game": game, "rules": [{"rule": each.rule, "title": each.title} for each in entries]}

    def read_rule(
        self,
        game: GameId,
        rule: RuleId,
        neighbours: Annotated[int, Field(ge=0, le=10, description="How many rules to add on either side.")] = 1,
    ) -> Document:
        """Read one rule, the errata and house rules that change it, and the rules before and after it in the book."""
        found = self._library.rule(game, rule, lang=self._lang)
        listed = self._library.rules(game, lang=self._lang) | {found.rule: found}
        book = [listed[name] for name in self._library.game(game).rules if name in listed]
        place = [each.rule for each in book].index(found.rule)
        return {
            "rule": entry_document(found),
            "changed_by": list(map(entry_document, found.changed_by)),
            "before": list(map(entry_document, book[max(place - neighbours, 0) : place])),
            "after": list(map(entry_document, book[place + 1 : place + 1 + neighbours])),
        }

    def show_page(self, game: GameId, rule: RuleId) -> Image:
        """See the page on which a rule stands, with its pictures and icons. Only for a book that was added as a PDF."""
        data = BytesIO()
        with open_picture(self._library.page(game, rule)) as page:
            page.thumbnail((_PAGE_SIDE, _PAGE_SIDE))
            page.convert("RGB").save(data, "JPEG", quality=80)
        return Image(data=data.getvalue(), format="jpeg")

    def checklist(
        self, game: GameId, round: int | None = None, players: int | None = None, phase: str | None = None
    ) -> Document:
        """Get the steps of the set-up, a round and the end; or only those for one round, player count or phase."""
        steps = self._library.checklist(game, round=round, players=players, phase=phase, lang=self._lang)
        return checklist_document(steps)

    def list_sheets(self, game: GameId) -> Document:
        """List a game's calculators and its final scoring (`score`), each with a template that explains its inputs."""
        loaded = self._library.game(game)
        templates = {name: self._library.template(game, name, lang=self._lang) for name in loaded.sheets}
        plain_pad = {} if "score" in templates else {"score": self._library.template(game, lang=self._lang)}
        return {**sheets_document(loaded, self._lang), "templates": templates | plain_pad}

    def calculate(self, game: GameId, sheet: Annotated[str, Field(description="Its id.")], state: State) -> Document:
        """Run one of a game's calculators."""
        return result_document(self._library.calc(game, sheet, state, lang=self._lang))

    def score(self, game: GameId, state: State) -> Document:
        """Calculate the final scoring and the winners. Nothing is saved in the play log."""
        return result_document(self._library.score(game, state, lang=self._lang))

    def stats(
        self,
        game: str | None = None,
        player: str | None = None,
        since: Annotated[str | None, Field(description="A year, month or day, such as 2026-03.")] = None,
    ) -> Document:
        """Read plays, wins and scores from the play log, by player, game and month."""
        return stats_document(self._library.stats(game, player=player, since=since, lang=self._lang))

    def prepare_request(self, game: GameId) -> Document:
        """Begin or go on preparing a game that the user added, so that its search works as well as a built-in game's.

        Do what `request` says, and pass your whole answer to prepare_reply. `request` is null once all is done.
        """
        return self._with_request(self._library.preparation(game))

    def prepare_reply(self, game: GameId, reply: Annotated[str, Field(description="The answer, as text.")]) -> Document:
        """Hand in the answer to a request. ksr checks it, keeps what is valid, and gives the next `request`.

        No rule's text is changed. A proposed scoring is not used until the user accepts it, by running
        `ksr prepare GAME` in a terminal.
        """
        return self._with_request(self._library.take_reply(game, reply))

    def _with_request(self, state: "Preparation") -> Document:
        return {**preparation_document(state, self._lang), "request": next(iter(state.requests), None)}
