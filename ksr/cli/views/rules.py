"""One rule on the screen."""

from collections.abc import Sequence

from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Barred, Hanging, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.documents.answers import cautions_of, command_for, credits_of, origin_of, rules_document
from ksr.games.entries import Entry, Link
from ksr.games.folder import LIST_ITEM
from ksr.messages import answers as msg
from ksr.messages import supplements
from ksr.phrases import Lang, Phrase

_UNCONFIRMED = f"(?i){msg.UNCONFIRMED.en}|{msg.UNCONFIRMED.de}"
_LABELS = (msg.CALCULATE, msg.RELATED, msg.SOURCE, supplements.AMENDS, supplements.REPLACES)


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
        [*related, _labelled(msg.SOURCE, plain(credits_of(entry.sources, lang), QUIET), lang)]
        if entry.sources
        else related
    )


def status_of(entry: Entry, lang: Lang) -> list[Text]:
    is_replaced = any(change.replaces for change in entry.changed_by)
    changed = [(supplements.REPLACED if is_replaced else supplements.AMENDED)[lang]] * bool(entry.changed_by)
    return [plain(line, ALERT) for line in (*changed, *cautions_of(entry, lang))]


def notes_of(entry: Entry, lang: Lang) -> list[Hanging]:
    label = plain(f"{supplements.YOUR_NOTE[lang]}: ", f"{TITLE} {ALERT}")
    return [] if entry.is_note else [Hanging(label, plain(note, TITLE)) for note in entry.notes]


def answering_part(entry: Entry, longest: int | None = None) -> View:
    """The highlight alone. A change that comes along with its rule has none, and is shown whole."""
    part = entry.highlight or entry.text
    following = entry.text.partition(part)[2].partition("\n")[2]
    if longest and len(part) > longest:
        part, following = part[:longest].rsplit(None, 1)[0] + " …", ""
    lines = part.split("\n")
    if len(lines) > 1 and LIST_ITEM.match(lines[-1]) and LIST_ITEM.match(following):
        lines.append("- …")  # The start of a list must not pass for all of it.
    return [Barred(_block(line.strip())) for line in lines]


def _text(entry: Entry, lang: Lang) -> View:
    """The answering part has a bar beside it."""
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
    return [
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
