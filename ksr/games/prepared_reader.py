"""Reading `prepared.yaml`, which holds what an assistant wrote about a book.

The file holds no rule. It names each by a digest of its text, and its quotes are looked up in the book whenever it is
read. So it fits a book that was imported anew, and whatever the owner has changed since is simply not prepared.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.reading import decode, read_bytes
from ksr.files.tree import Node
from ksr.games.folder import OVERRULING, PREPARED_FILE, SCORE, SIZE_LIMIT_MB
from ksr.games.model import MOST_PLAYERS, PART_NUMBER, Rule
from ksr.games.parts import in_order, upgraded
from ksr.games.phase_model import BLANK_PATTERN, STAGES, Condition, Phase, Step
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
        self._scoring = written = record.record("scoring")
        self._changed_rule = self._read_scoring(written)
        if self._changed_rule:
            self.sheet = self.players = None
        self.scoring = written if written.nodes and not self._changed_rule else None
        self.is_accepted = written.flag("accepted") if self.scoring and "accepted" in written else None
        """None until the owner has decided on the sheet and the player count."""
        had_sheet = written.flag("renews") or ("rests_on" in written and written.flag("accepted"))
        self.is_lapsed = had_sheet and self.is_accepted is None
        """Whether a sheet that the owner accepted is out of use, and they have not decided on another."""
        if reading.faults:
            raise KsrError(*in_order(reading.faults))

    def lapse(self, game: str) -> Fault | None:
        """The fault of a layer whose sheet `is_lapsed`."""
        rule = self._changed_rule
        text = msg.SHEET_LAPSED(game=game, rule=rule) if rule else msg.SHEET_NOT_RENEWED(game=game)
        return Fault(text, self._scoring.file, self._scoring.line) if self.is_lapsed else None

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
    unnumbered = PART_NUMBER.sub("", heading)
    return telling if f"-{folded(unnumbered)}-" in f"-{folded(telling)}-" else f"{unnumbered}: {telling}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _whole_text(rule: Rule) -> str:
    return _one_line(f"{rule.text.en} {rule.text.de}")
