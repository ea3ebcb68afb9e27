"""Laying what an assistant wrote over the game and its supplements."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_text
from ksr.games.folder import PREPARED_FILE, SCORE, SIZE_LIMIT_MB, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import TEXT_LIMIT, Game, Rule
from ksr.games.phase_model import STAGES, Course, Phase, Step
from ksr.games.prepared_reader import Layer
from ksr.games.pristine import is_edited
from ksr.messages import assistant as msg
from ksr.phrases import LANGUAGES, Phrase


def preparable(game: Game, folder: GameFolder) -> dict[Path, dict[str, Rule]]:
    """The rules of an own game and of each supplement, by their folder and by the ids in its file."""
    paths = {path.name: path for path in folder.layers}
    books: dict[Path, dict[str, Rule]] = {} if folder.built_in else {folder.path: {}}
    for rule in game.rules.values():
        if rule.supplement:
            books.setdefault(paths[rule.supplement.id], {})[rule.written_id] = rule
        elif not (folder.built_in or rule.is_note):
            books[folder.path][rule.id] = rule
    return {path: rules for path, rules in books.items() if rules}


def with_preparation(game: Game, folder: GameFolder, own_course: Course) -> Game:
    """`own_course` is the game's before any supplement. A file with a fault is left out, with a warning."""
    is_whole = True
    for path, rules in preparable(game, folder).items():
        try:
            layer = Layer(path, rules)
        except KsrError as error:
            warning = msg.LAYER_LEFT_OUT(game=game.id, fault=error.faults[0].phrase)
            game, is_whole = replace(game, warnings=(*game.warnings, warning)), False
            if path == folder.path and SCORE not in game.sheets:
                game = replace(game, lapsed_sheet=Fault(msg.SHEET_UNREAD(game=game.id), str(path / PREPARED_FILE)))
            continue
        is_whole = is_whole and all(rule.apart or name in layer.rules for name, rule in rules.items())
        prepared = {rule.id: rule for rule in layer.rules.values()}
        if sum(rule.apart for rule in prepared.values()) > max(3, len(rules) / 2):  # No rulebook is like that.
            prepared = {rule.id: rule for rule in prepared.values() if not rule.apart}
            is_whole = False
        game = replace(game, rules={**game.rules, **prepared})
        if path == folder.path:
            game = _with_overview(game, layer.overview)
            if {phase.stage for phase in layer.phases} >= {p.stage for p in own_course.phases} and _is_drafted(folder):
                game = replace(game, course=_course(game.course, own_course, layer.phases))
            if layer.is_accepted:
                sheets = {SCORE: layer.sheet, **game.sheets} if layer.sheet else game.sheets
                game = replace(game, sheets=sheets, card=replace(game.card, players=game.card.players or layer.players))
            elif SCORE not in game.sheets:
                game = replace(game, lapsed_sheet=layer.lapse(game.id))
    return replace(game, prepared=is_whole)


def faults_in_preparation(folder: GameFolder) -> list[Fault]:
    """Those in the files of a game that is otherwise sound, and of its supplements."""
    faults: list[Fault] = []
    if any((path / PREPARED_FILE).is_file() for path in (folder.path, *folder.layers)):
        game = load_game(folder, prepared=False)
        for path, rules in preparable(game, folder).items():
            try:
                lapse = Layer(path, rules).lapse(game.id)
                faults += [lapse] if lapse and SCORE not in game.sheets else []
            except KsrError as error:
                faults += error.faults
    return faults


def _with_overview(game: Game, quotes: Sequence[Step]) -> Game:
    text = "\n".join(quote.text.en for quote in quotes)
    name = next((name for name in ("overview", "in-short") if name not in game.rules), None)
    if not (name and 0 < len(text) <= TEXT_LIMIT):
        return game
    sources = {quote.rule: game.rules[quote.rule] for quote in quotes if quote.rule}
    rule = Rule(
        id=name,
        title=msg.IN_SHORT,
        text=Phrase.same(text),
        section=msg.IN_SHORT,
        words={},
        questions={lang: tuple(msg.OVERVIEW_QUESTIONS[lang].split("|")) for lang in LANGUAGES},
        related=tuple(sources),
        has_page=next(iter(sources.values())).has_page,
        citations=tuple(dict.fromkeys(citation for source in sources.values() for citation in source.citations)),
        languages=next(iter(sources.values())).languages,
        recognised=any(source.recognised for source in sources.values()),
        prepared=True,
        summary=True,
    )
    return replace(game, rules={name: rule, **game.rules}, overview=name)


def _course(course: Course, own: Course, phases: Sequence[Phase]) -> Course:
    """The prepared phases in place of the game's own, and after them in each stage the steps of the supplements."""
    drafted = {phase.id: len(phase.steps) for phase in own.phases}
    joined = {phase.id: phase for phase in phases}
    for phase in course.phases:
        if added := phase.steps[drafted.get(phase.id, 0) :]:
            known = joined.get(phase.id, replace(phase, steps=()))
            joined[phase.id] = replace(known, steps=(*known.steps, *added))
    return replace(course, phases=tuple(sorted(joined.values(), key=lambda phase: STAGES.index(phase.stage))))


def _is_drafted(folder: GameFolder) -> bool:
    """Whether the game has no checklist of its owner's."""
    if not folder.files("phases"):
        return True
    if (edited := is_edited(folder.path, "phases")) is not None:
        return not edited
    from ksr.files.editing import YamlList
    from ksr.games.unrecorded import is_drafted_checklist

    paths = {part: folder.files(part)[0] for part in ("phases", "rules")}
    with suppress(KsrError):
        return is_drafted_checklist(
            *(YamlList.read(read_text(path, SIZE_LIMIT_MB), str(path), part) for part, path in paths.items())
        )
    return False
