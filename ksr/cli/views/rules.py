"""One rule on the screen."""

from collections.abc import Sequence

from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Barred, Hanging, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.documents.answers import command_for, rules_document
from ksr.games.entries import Credit, Entry, Link
from ksr.games.folder import LIST_ITEM
from ksr.messages import answers as msg
from ksr.messages import common, supplements
from ksr.phrases import Lang, Phrase

_UNCONFIRMED = f"(?i){msg.UNCONFIRMED.en}|{msg.UNCONFIRMED.de}"
_LABELS = (msg.CALCULATE, msg.RELATED, msg.SOURCE, supplements.AMENDS, supplements.REPLACES)
_FAR_DOWN_LINES, _FAR_DOWN_CHARACTERS = 4, 240


def show_entry(screen: Screen, entry: Entry, *, at_prompt: bool = False) -> None:
    """The rule, after the errata and house rules that change it."""
    entries = (*entry.changed_by, entry)
    views = [[*rule_view(each, screen.lang, at_prompt), *references(each, screen.lang)] for each in entries]
    screen.result(stacked(views), rules_document(entry.game, entries))


def stacked(views: Sequence[View]) -> View:
    """One below the other, a blank line apart."""
    lines = [line for view in views for line in (*view, *[""] * (view[-1] != ""))]
    return lines[:-1]


def rule_view(entry: Entry, lang: Lang, at_prompt: bool) -> View:
    """Its title and text, and whatever the player must know with them."""
    view: View = [Text.assemble(plain(entry.title, TITLE), (" · ", QUIET), plain(origin_of(entry, lang), ACCENT))]
    view += [*status_of(entry, lang), "", *notes_of(entry, lang)]
    view += [""] * (view[-1] != "") + [*_text(entry, lang), ""]
    if entry.lacks_values and not entry.notes:
        command = supplements.NOTE_COMMAND[lang] if at_prompt else f"ksr note {entry.game} --rule {entry.rule}"
        view.append(message(supplements.NOTE_IT(command=f"{command} …")[lang], QUIET))
    if entry.changes:
        view.append(
            _labelled(supplements.REPLACES if entry.replaces else supplements.AMENDS, _links(entry.changes), lang)
        )
    for link in entry.sheets:
        command = command_for(link.id, "") if at_prompt else f"ksr {command_for(link.id, entry.game)}"
        view.append(_labelled(msg.CALCULATE, plain(command, ACCENT), lang))
    return view


def references(entry: Entry, lang: Lang) -> View:
    """Related rules and sources."""
    related: View = [_labelled(msg.RELATED, _links(entry.related), lang)] if entry.related else []
    return (
        [*related, _labelled(msg.SOURCE, plain(_credits(entry.sources, lang), QUIET), lang)]
        if entry.sources
        else related
    )


def origin_of(entry: Entry, lang: Lang, *, with_game: bool = True) -> str:
    """The game, and the supplement with its kind unless the title says it."""
    names = [entry.game_title] * with_game
    if entry.origin:
        title, kind = entry.origin.title, supplements.KINDS[entry.origin.kind][lang]
        names.append(title if kind.casefold() in title.casefold() else f"{title} ({kind})")
    return " · ".join(names)


def status_of(entry: Entry, lang: Lang) -> list[Text]:
    is_replaced = any(change.replaces for change in entry.changed_by)
    return [plain((supplements.REPLACED if is_replaced else supplements.AMENDED)[lang], ALERT)] * bool(entry.changed_by)


def notes_of(entry: Entry, lang: Lang) -> list[Hanging]:
    label = plain(f"{supplements.YOUR_NOTE[lang]}: ", f"{TITLE} {ALERT}")
    return [] if entry.is_note else [Hanging(label, plain(note, TITLE)) for note in entry.notes]


def answering_part(entry: Entry) -> View:
    """The highlight alone. A change that comes along with its rule has none, and is shown whole."""
    part = entry.highlight or entry.text
    lines = part.split("\n")
    following = entry.text.partition(part)[2].partition("\n")[2]
    if len(lines) > 1 and LIST_ITEM.match(lines[-1]) and LIST_ITEM.match(following):
        lines.append("- …")  # The start of a list must not pass for all of it.
    return [Barred(_block(line.strip())) for line in lines]


def _text(entry: Entry, lang: Lang) -> View:
    """The answering part has a bar beside it. If it lies far down, it is also put first."""
    start = entry.text.find(entry.highlight) if entry.highlight else -1
    if start < 0:
        return [_block(line) for line in entry.text.split("\n")]
    end = start + len(entry.highlight)
    line_start = entry.text.rfind("\n", 0, start) + 1
    if LIST_ITEM.fullmatch(entry.text, line_start, start):
        start = line_start
    before, part, after = (
        text.strip().splitlines() for text in (entry.text[:start], entry.text[start:end], entry.text[end:])
    )
    marked: View = [Barred(_block(line, TITLE)) for line in part]
    is_far_down = len(before) >= _FAR_DOWN_LINES or start > _FAR_DOWN_CHARACTERS
    opening: View = [*marked, "", plain(msg.IN_FULL[lang], QUIET)] if is_far_down else []
    return [
        *opening,
        *(_block(line, margin="  ") for line in before),
        *marked,
        *(_block(line, margin="  ") for line in after),
    ]


def _block(line: str, style: str = "", margin: str = "") -> Hanging:
    item = LIST_ITEM.match(line)
    text = plain(line[item.end() :] if item else line, style)
    text.highlight_regex(_UNCONFIRMED, ALERT)
    return Hanging(f"{margin}  {item[0]}" if item else margin, text)


def _labelled(label: Phrase, text: Text, lang: Lang) -> Hanging:
    width = max(len(each[lang]) for each in _LABELS) + 2
    return Hanging(plain(label[lang].ljust(width), QUIET), text)


def _links(links: Sequence[Link]) -> Text:
    return plain(", ".join(f"{link.title} ({link.id})" for link in links), QUIET)


def _credits(sources: Sequence[Credit], lang: Lang) -> str:
    """By grade. The place is given where a player can look it up."""
    by_grade: dict[str, dict[str, None]] = {}
    for source in sources:
        where = f" ({source.where})" if source.where and source.grade not in common.REPORT_GRADES else ""
        credits = [source.credit + where] if where else source.credit.split(", ")  # Reports share their sites.
        by_grade.setdefault(source.grade, {}).update(dict.fromkeys(credits))
    return "; ".join(f"{common.GRADES[grade][lang]}: {', '.join(credits)}" for grade, credits in by_grade.items())
