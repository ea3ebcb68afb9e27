"""`prepared.yaml`: what an assistant wrote about a book, and how it is laid over the game.

The file holds no rule. It names each by a digest of its text, and its quotes are looked up in the book whenever it is
read. So it fits a book that was imported anew, and whatever the owner has changed since is simply not prepared.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.reading import decode, read_bytes, read_text
from ksr.files.tree import Node
from ksr.games.folder import OVERRULING, PREPARED_FILE, SCORE, SIZE_LIMIT_MB, GameFolder
from ksr.games.loading import load_game
from ksr.games.model import MOST_PLAYERS, TEXT_LIMIT, Game, Rule
from ksr.games.parts import in_order, upgraded
from ksr.games.phase_model import BLANK_PATTERN, STAGES, Condition, Course, Phase, Step
from ksr.games.pristine import is_edited
from ksr.games.records import Reading, Record, split_words
from ksr.games.sheet_model import Sheet
from ksr.games.sheet_reader import read_sheets
from ksr.messages import assistant as msg
from ksr.phrases import LANGUAGES, Phrase
from ksr.spelling import folded, slug

UNFINISHED = b"\n\x1a"
"""Begins entries that are being appended, or that a kill has cut off."""
_ALWAYS = Condition((), ())
_LONG_HEADING = 45
"""Characters. Such a heading, as the question of an FAQ, tells enough."""
_parsed = lru_cache(maxsize=2)(tree.parse)
"""One command may load a game several times, and this file is most of it."""


def layer_text(path: Path) -> str:
    return decode(read_bytes(path, SIZE_LIMIT_MB).partition(UNFINISHED)[0], str(path))


def digest(rule: Rule) -> str:
    return hashlib.sha256(_whole_text(rule).encode()).hexdigest()[:12]


def plain(node: Node | dict[str, Node]) -> Any:
    """As texts, lists and dictionaries."""
    value = node.value if isinstance(node, Node) else node
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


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


class Layer:
    """As much of a folder's file as fits these rules. Raises the faults in it."""

    def __init__(self, path: Path, rules: Mapping[str, Rule]) -> None:
        self._rules, reading, file = rules, Reading(), path / PREPARED_FILE
        root = _parsed(layer_text(file), str(file)) if file.is_file() else Node("", 1)
        record = upgraded(Record(root, str(file), reading), "prepared")
        record.expect("", "format machine_written rules outline scoring")
        self.digests = {name: digest(rule) for name, rule in rules.items()}
        entries = self._matched(list(record.records("rules")))
        self.rules = {name: _prepared(rules[name], entry) for name, entry in entries.items()}
        self.overview: list[Step] = []
        self.phases: list[Phase] = []
        self.outline = record.record("outline") if "outline" in record else None
        if self.outline and not self._read_outline(self.outline):
            self.outline, self.overview, self.phases = None, [], []
        self.sheet: Sheet | None = None
        self.players: range | None = None
        self.scoring = record.record("scoring") if "scoring" in record else None
        self._changed_rule = self.scoring and self._read_scoring(self.scoring)
        self._written = written = record.record("scoring")
        if self._changed_rule:
            self.scoring, self.sheet, self.players = None, None, None
        self.is_accepted = written.flag("accepted") if self.scoring and "accepted" in written else None
        """None until the owner has decided on the sheet and the player count."""
        had_sheet = written.flag("renews") or ("rests_on" in written and written.flag("accepted"))
        self.is_lapsed = had_sheet and self.is_accepted is None
        """Whether a sheet that the owner accepted is out of use, and they have not decided on another."""
        if reading.faults:
            raise KsrError(*in_order(reading.faults))

    def lapse(self, game: str) -> Fault | None:
        """Why that is so."""
        rule = self._changed_rule
        text = msg.SHEET_LAPSED(game=game, rule=rule) if rule else msg.SHEET_NOT_RENEWED(game=game)
        return Fault(text, self._written.file, self._written.line) if self.is_lapsed else None

    def _matched(self, entries: Sequence[Record]) -> dict[str, Record]:
        """An entry goes to the rule with its text: the one of its id, or else any that has none yet. The first wins."""
        for entry in entries:
            entry.expect("rule digest", "heading title words questions no_rule")
        found = {e.text("rule"): e for e in reversed(entries) if self.digests.get(e.text("rule")) == e.text("digest")}
        moved = {e.text("digest"): e for e in reversed(entries) if found.get(e.text("rule")) is not e}
        return found | {name: moved[text] for name, text in self.digests.items() if name not in found and text in moved}

    def _read_outline(self, record: Record) -> bool:
        """Whether the book still has every sentence."""
        is_whole, taken = True, set[str]()

        def steps(owner: Record, key: str) -> tuple[Step, ...]:
            nonlocal is_whole
            found = [self._quoted(item.expect("text rule", "option")) for item in owner.records(key)]
            is_whole = is_whole and all(found)
            return tuple(filter(None, found))

        self.overview = list(steps(record.expect("", "overview phases"), "overview"))
        for item in record.records("phases"):
            title, stage = item.expect("title stage steps").phrase("title"), item.choice("stage", STAGES)
            name = stage if stage != "round" else slug(title.en)[:48].strip("-") or stage
            name += f"-{len(taken) + 1}" * (name in taken)
            taken.add(name)
            self.phases.append(Phase(name, title, stage, Phrase.same(""), _ALWAYS, steps(item, "steps")))
        return is_whole

    def _quoted(self, record: Record) -> Step | None:
        """Its text may be several quotes, and its rule is then that of the first."""
        texts = list(map(_one_line, record.texts("text")))
        names = [name for name in (record.text("rule"), *self._rules) if name in self._rules]
        found = [next((name for name in names if text in _whole_text(self._rules[name])), None) for text in texts]
        if not (found and found[0] and all(found)) or re.search(BLANK_PATTERN, text := " ".join(texts)):
            return None
        rule, option = self._rules[found[0]].id, record.phrase("option")
        return Step(Phrase.same(text), rule, option, _ALWAYS, optional=False, forgotten=False)

    def _read_scoring(self, record: Record) -> str | None:
        """The id of a rule that it rests on, and that has changed."""
        record.expect("", "accepted renews players sheet rests_on refused tries")
        if "players" in record:
            counts = record.record("players").expect("min max rule text")
            fewest = counts.number("min", 1, MOST_PLAYERS) or 1
            self.players = range(fewest, (counts.number("max", fewest, MOST_PLAYERS) or fewest) + 1)
            if not self._quoted(counts):
                return counts.text("rule")
        if "sheet" not in record or not isinstance((node := record.nodes["sheet"]).value, dict):
            return None
        rests_on, by_digest = record.record("rests_on"), {text: name for name, text in self.digests.items()}
        then = {name: rests_on.text(name) for name in rests_on.nodes}
        if changed := [name for name, text in then.items() if text not in by_digest]:
            return changed[0]
        now = {name: name if self.digests.get(name) == text else by_digest[text] for name, text in then.items()}
        record.reading.rule_ids, record.reading.renamed = {*now, *self._rules}, now
        sheets = Node([Node({**node.value, "id": Node(SCORE, node.line)}, node.line)], node.line)
        sheet = read_sheets(Record(Node({"sheets": sheets}, node.line), record.file, record.reading))[SCORE]
        self.sheet = replace(sheet, rules=tuple(dict.fromkeys([*sheet.rules, *now.values()])))
        return None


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


def _prepared(rule: Rule, entry: Record) -> Rule:
    if entry.flag("no_rule"):
        is_meant = (
            any(rule.questions.values()) or rule.changes or (rule.supplement and rule.supplement.kind in OVERRULING)
        )
        return replace(rule, prepared=True, apart=rule.apart or not is_meant)
    telling, words, questions = entry.phrase("title"), entry.per_language("words"), entry.per_language("questions")
    is_untouched = entry.text("heading") in (rule.title.en, rule.title.de)
    title = Phrase.of(lambda lang: _title(rule.title[lang], telling[lang])) if is_untouched else rule.title
    unshown = {lang: () if telling[lang] in title[lang] else (telling[lang],) for lang in LANGUAGES}
    questions = {lang: tuple(filter(None, "\n".join(texts).split("\n"))) for lang, texts in questions.items()}
    return replace(
        rule,
        title=title,
        words={
            lang: (*rule.words.get(lang, ()), *split_words(",".join(words[lang])), *unshown[lang]) for lang in LANGUAGES
        },
        questions={lang: (*rule.questions.get(lang, ()), *questions[lang]) for lang in LANGUAGES},
        prepared=True,
    )


def _title(heading: str, telling: str) -> str:
    """The book's heading stays in it, because it may be the only place that names a card."""
    told, known = (set(re.findall(r"\b\w{4}", text.lower())) for text in (telling, heading))
    if told <= known or len(heading) > _LONG_HEADING:
        return heading
    unnumbered = re.sub(r" \(\d+\)$", "", heading)
    return telling if f"-{folded(unnumbered)}-" in f"-{folded(telling)}-" else f"{unnumbered}: {telling}"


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


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _whole_text(rule: Rule) -> str:
    return _one_line(f"{rule.text.en} {rule.text.de}")
