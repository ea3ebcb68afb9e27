"""Laying supplements and notes over a game. A supplement is a game folder in which every part is optional."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.games.folder import OVERRULING, SCORE, GameFolder, supplement_folders
from ksr.games.layered_sheets import JoinedSheets, with_caveats
from ksr.games.model import SUPPLEMENT_KINDS, Card, Game, Rule, Supplement
from ksr.games.notes import read_notes, with_notes
from ksr.games.parts import in_order, misnamed_files, no_part, open_part
from ksr.games.phase_reader import read_course
from ksr.games.records import Reading, Record
from ksr.games.rule_reader import read_card, read_glossary, read_rules, rule_ids
from ksr.games.sheet_reader import read_sheets
from ksr.messages import supplements as msg
from ksr.phrases import LANGUAGES, Phrase
from ksr.spelling import capitalised, folded, likeliest, shortened


def layered(base: Game, folder: GameFolder, *, prepared: bool) -> Game:
    """The game with its notes and the supplements that are on. Whatever has a fault is left out, with a warning."""
    stack, warnings = Stack(base, folder, base), []
    unscorable, has_unread_rulings = [folder.damage] if folder.damage else [], False
    for path in in_laying_order(folder.layers):
        try:
            stack = stack.with_supplement(path)
        except KsrError as error:
            warnings.append(msg.LEFT_OUT(id=path.name, game=base.id, fault=error.faults[0].phrase))
            has_unread_rulings |= read_supplement(path).kind in OVERRULING
            if GameFolder("", path).files("sheets"):
                unscorable.append(Fault(msg.CANNOT_SCORE(id=path.name, game=base.id), str(path)))
    game = stack.game
    if prepared:
        from ksr.games.prepared import with_preparation

        game = with_preparation(game, folder, base.course)
    if folder.additions:
        resting = {path.name for path in supplement_folders(folder.additions)} - {each.id for each in game.supplements}
        try:
            game = with_notes(game, read_notes(folder.additions), resting)
        except KsrError as error:
            warnings.append(msg.NOTES_LEFT_OUT(game=base.id, fault=error.faults[0].phrase))
            has_unread_rulings = True
    game = replace(game, unscorable=tuple(unscorable), has_unread_rulings=has_unread_rulings)
    sheets = {sheet.id: with_caveats(sheet, game) for sheet in game.sheets.values()}
    return replace(game, sheets=sheets, warnings=(*warnings, *game.warnings))


def in_laying_order(paths: Sequence[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: (SUPPLEMENT_KINDS.index(read_supplement(path).kind), path.name))


def read_supplement(path: Path, reading: Reading | None = None, name: str = "") -> Supplement:
    """Its title and kind, as far as they can be read. `name` is its id, if that is not the folder's name."""
    folder, reading = GameFolder(name or path.name, path), reading or Reading()
    own, card = (open_part(folder, part, reading, is_whole=False) or no_part() for part in ("supplement", "game"))
    chosen, kind = own.expect("", "format kind title").phrase("title"), own.choice("kind", SUPPLEMENT_KINDS)
    title = chosen or card.phrase("title") or Phrase.same(capitalised(folder.id.replace("-", " ")))
    # A rulebook would have its game's title, and `faq.md` gives "Faq".
    if (kind == "rulebook" and not chosen) or folded(title.en) in (kind, folded(msg.KINDS[kind].en)):
        title = Phrase.of(lambda lang: capitalised(msg.KINDS[kind][lang]))
    return Supplement(folder.id, title, kind)


@dataclass(frozen=True, slots=True)
class Stack:
    """A game and the supplements laid over it so far."""

    base: Game
    folder: GameFolder
    game: Game
    sheet_files: tuple[Record, ...] = ()
    """Those of the supplements."""

    def with_supplement(self, path: Path, name: str = "") -> "Stack":
        """Raises every fault in it. It may refer to the rules of the game and its own, but not to another's."""
        folder = GameFolder(name or path.name, path)
        reading = Reading(faults=misnamed_files(folder))

        def opened(part: str) -> Record | None:
            return open_part(folder, part, reading, is_whole=False)

        if not folder.files("rules", "phases", "glossary", "sheets"):
            reading.note(Fault(msg.EMPTY, str(path)))
        supplement = read_supplement(path, reading, name)
        card = read_card(folder, opened("game") or no_part(), required="")
        phases, sheets = opened("phases") or no_part(), opened("sheets")
        _doubt_near_misses(phases, "phases", [phase.id for phase in self.game.course.phases])
        _doubt_near_misses(sheets or no_part(), "sheets", [*self.game.sheets, SCORE])
        rules = self._rules(opened("rules"), supplement, card, reading, folder.has_pages)
        game = replace(
            self.game,
            card=_joined_card(self.game.card, card),
            rules=_joined_rules(self.game, rules),
            course=read_course(phases, card.players or self.game.card.players, self.game.course),
            glossary=(*self.game.glossary, *read_glossary(opened("glossary") or no_part())),
            supplements=(*self.game.supplements, supplement),
        )
        sheet_files = self.sheet_files
        if sheets:
            sheet_files = (*sheet_files, sheets.expect("", "format sheets"))
            game = replace(game, sheets=read_sheets(JoinedSheets([self._base_sheets(), *sheet_files])))
        if reading.faults:
            raise KsrError(*in_order(reading.faults))
        return replace(self, game=game, sheet_files=sheet_files)

    def _rules(
        self, record: Record | None, supplement: Supplement, card: Card, reading: Reading, has_pages: bool
    ) -> list[Rule]:
        reading.rule_ids = self.base.rules
        if record is None:
            return []
        written, renamed = rule_ids(record), {}
        for rule_id in written:
            new = rule_id
            while new in self.game.rules or (new != rule_id and new in written):
                new = f"{supplement.id}-{new}"
            renamed[rule_id] = new
        reading.renamed = renamed
        sources = {**self.base.card.sources, **card.sources}
        return [
            replace(
                rule,
                id=renamed.get(rule.id, rule.id),
                written_id=rule.id,
                section=supplement.title,
                languages=card.languages,
                supplement=supplement,
            )
            for rule in read_rules(record, sources, self.base.rules, has_pages=has_pages).values()
        ]

    def _base_sheets(self) -> Record:
        return open_part(self.folder, "sheets", Reading()) or no_part()


def _doubt_near_misses(file: Record, key: str, known: Sequence[str]) -> None:
    """`scoring` for `score` would silently make a new sheet. One that has a title is meant to be new."""
    for item in file.records(key):
        written = item.text("id")
        if written not in known and "title" not in item and (meant := likeliest(written, known, closeness=0.6)):
            item.fault(msg.NEARLY_AN_ID(id=shortened(written), known=meant), "id")


def _joined_card(card: Card, added: Card) -> Card:
    return replace(
        card,
        languages=tuple(lang for lang in LANGUAGES if lang in (*card.languages, *added.languages)),
        players=added.players or card.players,
        minutes=added.minutes or card.minutes,
        synonyms={lang: (*card.synonyms.get(lang, ()), *added.synonyms.get(lang, ())) for lang in LANGUAGES},
    )


def _joined_rules(game: Game, added: Sequence[Rule]) -> dict[str, Rule]:
    """A rule that changes another stands before it, in its section. Rules that point to one are pointed back to."""
    rules: dict[str, Rule] = {}
    for rule in game.rules.values():
        for change in (each for each in added if rule.id in each.changes and each.id not in rules):
            rules[change.id] = replace(change, section=rule.section)
        pointing = (each.id for each in added if rule.id in each.related)
        rules[rule.id] = replace(rule, related=(*rule.related, *pointing), languages=game.languages_of(rule))
    return rules | {rule.id: rule for rule in added if rule.id not in rules}
