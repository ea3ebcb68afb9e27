"""Adding supplements to a game, and checking them against it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.games.folder import FORMATS, SCORE, GameFolder, supplement_folders
from ksr.games.layering import Stack, in_laying_order, read_supplement
from ksr.games.model import Game, Rule, Supplement, SupplementKind
from ksr.games.notes import read_notes
from ksr.games.sheet_model import ADJUSTMENT
from ksr.messages import supplements as msg
from ksr.phrases import Phrase
from ksr.sheets.examples import example_faults
from ksr.spelling import slug
from ksr.store import own_games

_KIND_IN_NAME: Mapping[SupplementKind, str] = {
    "house": "house|hausregel|our-rules|unsere-regeln",
    "errata": "errat|korrektur|correction",
    "faq": r"\bfaqs?\b|\bfragen\b|\bq-?a\b|clarification",
    "expansion": "expansion|erweiterung",
}


@dataclass(frozen=True, slots=True)
class Supplemented:
    """A supplement that was just added."""

    game: Game
    """With this supplement alone."""
    supplement: Supplement
    path: Path
    copy: Path | None
    """Where the folder that this one replaced is kept."""
    doubts: tuple[Phrase, ...]
    counts: Mapping[str, int]
    """How many `rules`, `steps`, `terms` and `rows` of the final scoring it adds."""
    is_kind_assumed: bool = False

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.game.listed.values() if rule.supplement]

    @property
    def links(self) -> list[tuple[Rule, Rule]]:
        """Each of its rules with each rule of the game that it changes or points to."""
        pairs = ((rule, self.game.rules[other]) for rule in self.rules for other in (*rule.changes, *rule.related))
        return [(rule, other) for rule, other in pairs if not other.supplement]


def kind_in(name: str) -> SupplementKind | None:
    """What a file's name or title says that it is."""
    return next((kind for kind, pattern in _KIND_IN_NAME.items() if re.search(pattern, slug(name))), None)


def install(
    bare: Stack,
    path: Path,
    files: Mapping[str, bytes],
    heading: Mapping[str, object],
    *,
    replacing: bool,
    doubts: tuple[Phrase, ...],
) -> Supplemented:
    """Make the supplement's folder, wholly or not at all."""

    def check(staged: Path) -> Game:
        return bare.with_supplement(staged, path.name).game

    files = {name: data for name, data in files.items() if not name.startswith("supplement.")}
    files |= {"supplement.yaml": dump({"format": FORMATS["supplement"].version, **heading}).encode()}
    game, copy = own_games.install(path, files, check, lambda: replaced(path, replacing))
    counts = {name: count - _counts(bare.base)[name] for name, count in _counts(game).items()}
    return Supplemented(game, game.supplements[0], path, copy, doubts, counts)


def _counts(game: Game) -> dict[str, int]:
    steps = sum(len(phase.steps) for phase in game.course.phases)
    rows = sum(row.id != ADJUSTMENT.id for row in game.sheets[SCORE].rows) if SCORE in game.sheets else 0
    return {"rules": len(game.listed), "steps": steps, "terms": len(game.glossary), "rows": rows}


def replaced(path: Path, replacing: bool) -> Path | None:
    """The supplement that has this id now, if it may be replaced."""
    own_games.check_id(path.name)
    if path.exists() and not replacing:
        raise KsrError(msg.ID_TAKEN(id=path.name, game=path.parent.name))
    return path if path.exists() else None


def check_folder(bare: Stack, source: Path, path: Path) -> None:
    """Refuse a folder that does not fit the game, or the supplements beside which it would lie at `path`."""
    stack = bare
    for other in in_laying_order([each for each in supplement_folders(path.parent) if each != path]):
        stack = _attempt(stack, other)[0]
    if faults := faults_in(bare, source)[1] or _attempt(stack, source)[1]:
        raise KsrError(*faults)


def folder_heading(source: Path) -> dict[str, object]:
    """What a folder says of itself, for the copy's `supplement.yaml`."""
    if not GameFolder("", source).files("supplement"):
        return {"kind": kind_in(source.resolve().name) or "expansion"}
    supplement = read_supplement(source.resolve())
    title = supplement.title
    return {"kind": supplement.kind, "title": title.en if title.en == title.de else {"de": title.de, "en": title.en}}


def with_links(rules_yaml: bytes, key: str, rule_for: Callable[[str, str], str | None]) -> bytes:
    """Imported rules, each with a line `key: ID` if `rule_for` names a rule for its title and text."""
    lines = rules_yaml.decode().split("\n")
    root = tree.parse("\n".join(lines), "rules.yaml").value
    items = root["rules"].value if isinstance(root, dict) else []
    for rule in reversed(
        [item.value for item in items if isinstance(item, tree.Node) and isinstance(item.value, dict)]
    ):
        if found := rule_for(str(rule["title"].value), str(rule["text"].value)):
            line = rule["id"].line
            lines.insert(line, " " * lines[line - 1].index("id:") + dump({key: found}).strip())
    return "\n".join(lines).encode()


def faults_in(bare: Stack, path: Path) -> tuple[Game, list[Fault]]:
    """The game with that supplement alone, and the supplement's faults, failing examples among them."""
    stack, faults = _attempt(bare, path)
    game = stack.game
    for sheet in game.sheets.values():
        faults += [fault for example in sheet.examples for fault in example_faults(game, sheet, example)]
    return game, faults


def faults_in_additions(bare: Stack, additions: Path) -> list[Fault]:
    """Those of a game's notes and of its supplements, whether on or off: of each alone, and of all together."""
    stack, faults = bare, []
    for path in in_laying_order(supplement_folders(additions)):
        stack, clashes = _attempt(stack, path)
        faults += [*faults_in(bare, path)[1], *clashes]
    try:
        read_notes(additions)
    except KsrError as error:
        faults += error.faults
    return list(dict.fromkeys(faults))


def _attempt(stack: Stack, path: Path) -> tuple[Stack, list[Fault]]:
    try:
        return stack.with_supplement(path, path.resolve().name), []
    except KsrError as error:
        return stack, list(error.faults)
