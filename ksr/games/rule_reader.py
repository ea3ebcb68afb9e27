"""Reading `game.yaml`, `rules.yaml` and `glossary.yaml`."""

from collections.abc import Collection, Mapping

from ksr.files.tree import Node
from ksr.games.folder import LIST_ITEM, GameFolder
from ksr.games.model import MOST_PLAYERS, TEXT_LIMIT, Card, Citation, Rule, Source, Term
from ksr.games.records import Record, split_words
from ksr.messages import common
from ksr.messages import games as msg
from ksr.phrases import BLANK, LANGUAGES, Lang, Phrase
from ksr.spelling import shortened


def read_card(folder: GameFolder, record: Record, required: str = "title languages") -> Card:
    record.expect(required, "format title languages edition players minutes credit sources synonyms aliases")
    record.reading.languages = _languages(record)
    sources = record.record("sources")
    return Card(
        id=folder.id,
        title=record.phrase("title"),
        edition=record.phrase("edition"),
        languages=record.reading.languages,
        players=_player_counts(record),
        minutes=record.number("minutes", 1, 99_999),
        credit=record.phrase("credit"),
        aliases=(*folder.aliases(), *record.words("aliases")),
        sources={name: _source(sources.record(name)) for name in sources.nodes},
        synonyms={lang: tuple(map(split_words, lines)) for lang, lines in record.per_language("synonyms").items()},
    )


def read_rules(
    record: Record,
    sources: Mapping[str, Source] | None,
    base: Collection[str] | None = None,
    *,
    has_pages: bool = False,
) -> dict[str, Rule]:
    """`sources` is None when `game.yaml` is unreadable; then no citation counts as a fault.

    For a supplement, `base` has the ids of the game's rules.
    """
    items = list(record.expect("rules", "format").records("rules"))
    record.reading.rule_ids = {*rule_ids(record), *(base or ())} or None
    rules: dict[str, Rule] = {}
    section = BLANK
    for item in items:
        item.expect(
            "id title text",
            "section words questions related sources lacks_values apart recognised"
            + " replaces amends" * (base is not None),
        )
        section = item.phrase("section") or section
        rule = Rule(
            id=item.id(rules),
            title=item.phrase("title"),
            text=_rule_text(item),
            section=section,
            words={lang: split_words(",".join(lines)) for lang, lines in item.per_language("words").items()},
            questions=item.per_language("questions"),
            related=item.rules("related"),
            citations=_citations(item.record("sources"), sources),
            lacks_values=item.flag("lacks_values"),
            changes=_changes(item, base) if base else (),
            replaces="replaces" in item,
            apart=item.flag("apart"),
            recognised=item.flag("recognised"),
            has_page=has_pages and "sources" in item,
        )
        rules[rule.id] = rule
    return rules


def rule_ids(record: Record) -> list[str]:
    """The ids in `rules.yaml`, before anything in it is checked."""
    items = record.nodes["rules"].value if "rules" in record else []
    nodes = (item.value.get("id") for item in items if isinstance(item, Node) and isinstance(item.value, dict))
    return [node.value.strip() for node in nodes if node and isinstance(node.value, str)]


def _changes(record: Record, base: Collection[str]) -> tuple[str, ...]:
    key = "replaces" if "replaces" in record else "amends"
    if "replaces" in record and "amends" in record:
        record.fault(msg.REPLACES_OR_AMENDS, "amends")
    ids = record.words(key)
    for found in ids:
        if found not in base:
            record.fault(msg.DANGLING_RULE(id=shortened(found), fix=record.fix(found, base)), key)
    return ids


def read_glossary(record: Record) -> tuple[Term, ...]:
    items = (
        item.expect("term", "short meaning rule key") for item in record.expect("", "format terms").records("terms")
    )
    return tuple(
        Term(
            item.phrase("term"),
            item.phrase("short", partial=True),
            item.phrase("meaning"),
            item.rule(),
            item.flag("key"),
        )
        for item in items
    )


def reflowed(text: str) -> str:
    """One line for each paragraph or list item. A wrapped line that begins `2. Runde` does not start a list."""
    blocks: list[list[str]] = []
    is_open, next_number = False, 1
    for line in (" ".join(line.split()) for line in text.split("\n")):
        item = LIST_ITEM.match(line)
        number = int(item[1]) if item and item[1] else None
        if line and (not is_open or (item and number in (None, 1, next_number))):
            blocks.append([line])
            next_number = next_number if number is None else number + 1
        elif line:
            blocks[-1].append(line)
        is_open = bool(line)
    return "\n".join(" ".join(block) for block in blocks)


def _languages(record: Record) -> tuple[Lang, ...]:
    named = [word.lower() for word in record.words("languages")]
    for word in named:
        if word not in LANGUAGES:
            fix = common.CHOICES(names=", ".join(LANGUAGES))
            record.fault(msg.BAD_CHOICE(key="languages", found=shortened(word), fix=fix), "languages")
    if "languages" in record and not named:
        record.fault(msg.MISSING_KEY(key="languages"), "languages")
    return tuple(lang for lang in LANGUAGES if lang in named)


def _player_counts(card: Record) -> range | None:
    if "players" not in card:
        return None
    record = card.record("players").expect("min max")
    fewest = record.number("min", 1, MOST_PLAYERS) or 1
    return range(fewest, (record.number("max", fewest, MOST_PLAYERS) or fewest) + 1)


def _source(record: Record) -> Source:
    record.expect("grade credit", "url")
    return Source(record.choice("grade", tuple(common.GRADES)), record.phrase("credit"), record.texts("url"))


def _rule_text(record: Record) -> Phrase:
    written = record.phrase("text", lines=True)
    text = Phrase(reflowed(written.en), reflowed(written.de))
    if (length := max(len(text.en), len(text.de))) > TEXT_LIMIT:
        record.fault(msg.TEXT_TOO_LONG(length=length, limit=TEXT_LIMIT), "text")
    return text


def _citations(record: Record, sources: Mapping[str, Source] | None) -> tuple[Citation, ...]:
    if sources is None:
        return ()
    for name in record.nodes:
        if name not in sources:
            record.fault(msg.DANGLING_SOURCE(id=shortened(name), fix=record.fix(name, sources)), name)
    return tuple(Citation(sources[name], record.phrase(name)) for name in record.nodes if name in sources)
