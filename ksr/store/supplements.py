"""Adding supplements to a game, and checking them against it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.dumping import dump
from ksr.files.editing import Stanza, YamlList
from ksr.files.paths import Home
from ksr.files.writing import make_folder, turn_at
from ksr.frozen import Frozen
from ksr.games.folder import FORMATS, SCORE, GameFolder, supplement_folders
from ksr.games.layering import Stack, in_laying_order, read_supplement
from ksr.games.model import Game, Rule, Supplement, SupplementKind
from ksr.games.notes import read_notes
from ksr.games.sheet_model import ADJUSTMENT
from ksr.messages import supplements as msg
from ksr.messages.importing import NO_CHECKLIST
from ksr.phrases import Phrase
from ksr.sheets.examples import example_faults
from ksr.spelling import slug
from ksr.store import dependants, own_games, sources, switches
from ksr.store.installing import Installer, last_removed
from ksr.store.wishes import Wishes

_KIND_IN_NAME: Mapping[SupplementKind, str] = {
    "house": r"house-?rul|\bhouse$|hausregel|\bour-rules|unsere-regeln",
    "errata": "errat|korrektur|correction",
    "faq": r"\bfaqs?\b|\bfragen\b|\bq-?a\b|clarification",
    "expansion": "expansion|erweiterung",
    "rulebook": "rulebook|regelheft|anleitung",
}
_LINK_KEYS = {"errata": "amends", "house": "amends", "faq": "related"}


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
    is_kind_assumed: bool
    on: bool
    """Not so if it replaced one that was off."""
    caveats: tuple[Phrase, ...]
    """What holds for every file of this kind."""

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in _rules_of(self.game) if not rule.apart)

    @property
    def links(self) -> tuple[tuple[Rule, Rule], ...]:
        """Each of its rules with each rule of the game that it changes or points to."""
        pairs = ((rule, self.game.rules[other]) for rule in self.rules for other in (*rule.changes, *rule.related))
        return tuple((rule, other) for rule, other in pairs if not other.supplement)


def kind_in(name: str) -> SupplementKind | None:
    """What a file's name or title says that it is."""
    return next((kind for kind, pattern in _KIND_IN_NAME.items() if re.search(pattern, slug(name))), None)


def add(
    home: Home,
    bare: Stack,
    paths: Sequence[Path],
    kind: SupplementKind | None,
    wishes: Wishes,
    progress: Callable[[int, int], None],
    rule_for: Callable[[str, str], str | None],
) -> Supplemented:
    """`rule_for` names the rule of the game that an entry with this title and text is about, if that is clear."""
    source_path = paths[0]
    name = source_path.resolve().name if source_path.is_dir() else source_path.stem
    own_games.check_id(supplement_id := own_games.id_from(name, "supplement") if wishes.id is None else wishes.id)
    path = home.supplements / bare.base.id / supplement_id
    title = None if wishes.title is None else own_games.checked_title(wishes.title)
    earlier = _earlier(path, wishes)  # Before a long import, not after it.
    told = kind or (read_supplement(earlier).kind if earlier else kind_in(name) or _kind_by_game(bare, source_path))
    if source_path.is_dir():
        source = sources.read_folder(source_path)
        _check_folder(bare, source_path, path)
        kind = kind if GameFolder("", source_path).files("supplement") else told or "expansion"
    else:
        source = sources.read_book(paths, title, progress, is_supplement=told != "rulebook")
        told = told or kind_in(source.title)
        doubts = tuple(doubt for doubt in source.doubts if doubt != NO_CHECKLIST)  # The game has its own.
        source = replace(source, files=_as_kind(source.files, kind := told or "faq", rule_for), doubts=doubts)
    if not any(name.startswith("supplement.") for name in source.files):
        heading = dump({"format": FORMATS["supplement"].version}).encode()
        source = replace(source, files={**source.files, "supplement.yaml": heading})
    chosen = {key: value for key, value in {"kind": kind, "title": title}.items() if value}
    installer = Installer(path, source, "supplement", chosen, lambda staged: faults_in(bare, staged, path.name)[1])
    make_folder(path.parent)
    with turn_at(path.parent):
        earlier = _earlier(path, wishes)
        before = _rules_of(_attempt(bare, earlier)[0].game) if earlier else []
        if earlier is None:  # A new one is on, whatever the switch of a removed one says.
            switches.switch(home, bare.base.id, path.name, on=True)
        copy, doubts = installer.install(earlier, discard_edits=wishes.discard_edits)
        game = bare.with_supplement(path).game
    dependants.follow_rules(path.parent, before, _rules_of(game), path.name)
    counts = Frozen({name: count - _counts(bare.base)[name] for name, count in _counts(game).items()})
    is_on = path.name not in switches.read_switches(home, game.id).off
    is_assumed = source.is_import and told is None
    return Supplemented(game, game.supplements[0], path, copy, doubts, counts, is_assumed, is_on, source.caveats)


def _kind_by_game(bare: Stack, path: Path) -> SupplementKind | None:
    """A PDF that is named only after a built-in game is that game's book."""
    title = bare.base.card.title
    names = sorted({bare.base.id, slug(title.en), slug(title.de), *bare.folder.aliases()}, key=len, reverse=True)
    rest = re.sub("|".join(map(re.escape, names)), "", slug(path.stem)).strip("-")
    is_book = bare.folder.built_in and path.suffix.lower() == ".pdf" and own_games.ONLY_RULES.fullmatch(rest)
    return "rulebook" if is_book else None


def _earlier(path: Path, wishes: Wishes) -> Path | None:
    """The supplement that the new one follows, if it may."""
    if path.exists() and (not wishes.replace or path.name in wishes.spared):
        raise KsrError(msg.ID_TAKEN(id=path.name, game=path.parent.name), field="id")
    return path if path.exists() else last_removed(path) if wishes.replace else None


def _as_kind(
    files: Mapping[str, bytes], kind: SupplementKind, rule_for: Callable[[str, str], str | None]
) -> dict[str, bytes]:
    """A list in an FAQ is no course of play, and a rulebook's would only repeat the game's checklist."""
    kept = {name: data for name, data in files.items() if name != "phases.yaml" or kind == "expansion"}
    if key := _LINK_KEYS.get(kind):
        rules = YamlList.read(files["rules.yaml"].decode(), "rules.yaml", "rules")
        linked = tuple(_linked(rule, key, rule_for) for rule in rules.items)
        kept["rules.yaml"] = replace(rules, items=linked).text(gap="\n").encode()
    return kept


def _linked(rule: Stanza, key: str, rule_for: Callable[[str, str], str | None]) -> Stanza:
    found = None if "apart" in rule.fields else rule_for(str(rule.fields["title"]), str(rule.fields["text"]))
    return rule.changed({"id": rule.fields["id"], key: found, **rule.fields}) if found else rule


def _rules_of(game: Game) -> list[Rule]:
    return [rule for rule in game.rules.values() if rule.supplement]


def _counts(game: Game) -> dict[str, int]:
    steps = sum(len(phase.steps) for phase in game.course.phases)
    rows = sum(row.id != ADJUSTMENT.id for row in game.sheets[SCORE].rows) if SCORE in game.sheets else 0
    return {"rules": len(game.listed), "steps": steps, "terms": len(game.glossary), "rows": rows}


def _check_folder(bare: Stack, source: Path, path: Path) -> None:
    """Refuse a folder that does not fit the game, or the supplements beside which it would lie at `path`."""
    stack = bare
    for other in in_laying_order([each for each in supplement_folders(path.parent) if each != path]):
        stack = _attempt(stack, other)[0]
    if faults := faults_in(bare, source)[1] or _attempt(stack, source)[1]:
        raise KsrError(*faults)


def faults_in(bare: Stack, path: Path, name: str = "") -> tuple[Game, list[Fault]]:
    """The game with that supplement alone, and the supplement's faults, failing examples among them."""
    stack, faults = _attempt(bare, path, name)
    game = stack.game
    for sheet in game.sheets.values():  # The game's examples know nothing of it, and may well come out otherwise.
        own = (example for example in sheet.examples if Path(example.file).parent == path)
        faults += [fault for example in own for fault in example_faults(game, sheet, example)]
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


def _attempt(stack: Stack, path: Path, name: str = "") -> tuple[Stack, list[Fault]]:
    try:
        return stack.with_supplement(path, name or path.resolve().name), []
    except KsrError as error:
        return stack, list(error.faults)
