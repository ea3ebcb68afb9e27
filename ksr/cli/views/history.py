"""The list of saved plays, and one of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Hanging, View, message, plain
from ksr.messages import log as msg
from ksr.messages.scoring import NOBODY_WON
from ksr.phrases import Lang
from ksr.sheets.typed import written_points
from ksr.spelling import harmless, shortened
from ksr.store.log.play import Play, Seat

_DAY = len("2026-03-14")
_WIDEST_TITLE = 22
_NARROWEST_SEATS = 28

_Piece = tuple[str, str]
"""A text and its style."""


def history_view(plays: Sequence[Play], lang: Lang, *, is_whole: bool) -> View:
    if not plays:
        return [message((msg.NO_HISTORY if is_whole else msg.NONE_FITS)[lang])]
    return [PlayList(plays, lang), "", message(msg.HISTORY_HINT[lang], QUIET)]


def play_view(play: Play, lang: Lang, width: int) -> View:
    """The pad, with what else is known of the play below its title."""
    from ksr.cli.views.results import result_view

    result, background = play.result, play.background
    assert result
    if result.outcome and len({player.total for player in result.players}) > 1:
        result = replace(result, outcome=None, outright="")  # Imported, with a score for each in place of the group's.
    title, *pad = result_view(result, lang, width) if result.players else [plain(result.title, TITLE)]
    if background.source:  # That another program marks no winner does not mean that nobody won.
        nobody = plain(NOBODY_WON[lang], TITLE)
        pad = [plain(msg.NO_WINNER_MARKED[lang], TITLE) if each == nobody else each for each in pad]
    has_more = any(seat.typed or (seat.team and background.source) for seat in play.seats)
    is_listed = has_more or background.roles or not (result.has_points or result.outcome)
    seats = (_described(seat, background.roles.get(seat.name), lang) for seat in play.seats)
    facts = {
        msg.DATE: play.moment[:16] or play.date,
        msg.PLACE: play.place,
        msg.DURATION: msg.MINUTES(count=background.minutes)[lang] if background.minutes else "",
        msg.BOARD: background.board,
        msg.SUPPLEMENTS: ", ".join(each.title[lang] for each in background.supplements),
        msg.PLAYERS: ", ".join(seats) if is_listed else "",
        msg.COMMENT: play.comment,
    }
    column = max((cell_len(label[lang]) for label, fact in facts.items() if fact), default=0) + 2
    lines = [Hanging(plain(label[lang].ljust(column), QUIET), plain(fact)) for label, fact in facts.items() if fact]
    view: View = [title, *lines, *pad]
    remark = msg.IS_IGNORED if play.ignored else msg.NO_WIN_STATS if background.no_win_stats else None
    return [*view, "", message(remark[lang], QUIET)] if remark else view


def _described(seat: Seat, role: str | None, lang: Lang) -> str:
    more = ", ".join(filter(None, (seat.team, role)))
    return " ".join(filter(None, (seat.name, seat.typed or _score(seat, lang), f"({more})" if more else "")))


def _score(seat: Seat, lang: Lang) -> str:
    return seat.typed if seat.total is None else written_points(seat.total, lang)


class PlayList:
    """Laid out here, because rich's own tables and wrapping take seconds for thousands of lines."""

    def __init__(self, plays: Sequence[Play], lang: Lang) -> None:
        self._plays, self._lang = plays, lang

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        id_width = min(max(cell_len(play.id) for play in self._plays), 8)
        title_width = min(max(map(cell_len, {play.title for play in self._plays})), _WIDEST_TITLE)
        indent = id_width + _DAY + 4
        is_wide = options.max_width - indent - title_width - 2 >= _NARROWEST_SEATS
        seats_at = indent + title_width + 2 if is_wide else id_width + 2
        style, lines_of = cache(Style.parse), cache(_title_lines)
        for play in self._plays:
            day = play.moment[:_DAY] or shortened(play.date, _DAY)
            yield Segment(harmless(play.id).rjust(id_width), style(ACCENT))
            yield Segment(f"  {set_cell_size(day, _DAY)}  ", style(QUIET))
            titles = lines_of(play.title, title_width if is_wide else max(options.max_width - indent, 1))
            rows = list(_wrapped(self._pieces(play), options.max_width - seats_at))
            for number in range(max(len(titles), len(rows)) if is_wide else len(titles) + len(rows)):
                title = titles[number] if number < len(titles) else ""
                row = number if is_wide else number - len(titles)
                start = (" " * indent if number and title else "") + title
                has_seats = 0 <= row < len(rows)
                yield Segment(set_cell_size(start, seats_at - (0 if number else indent)) if has_seats else start)
                yield from (Segment(text, style(name)) for text, name in (rows[row] if has_seats else ()))
                yield Segment.line()

    def _pieces(self, play: Play) -> list[_Piece]:
        lang = self._lang
        if not play.game:
            return [(msg.UNSCORABLE[lang], ALERT)]
        seats = sorted(play.seats, key=lambda seat: _place(seat, play.lowest_wins))
        pieces = []
        for seat in seats:
            text = f"{seat.name} {_score(seat, lang)}".rstrip() + "*" * seat.won + "," * (seat is not seats[-1])
            pieces.append((text, GOOD if seat.won else "none"))
        remarks = (
            (play.outcome == "lost", msg.LOST),
            (play.ignored, msg.INCOMPLETE if play.background.incomplete else msg.IGNORED),
        )
        return pieces + [(f"({remark[lang]})", QUIET) for applies, remark in remarks if applies]


def _place(seat: Seat, lowest_wins: bool) -> tuple[float, ...]:
    points = 0 if seat.total is None else seat.total if lowest_wins else -seat.total
    return not seat.won, seat.rank is None, seat.rank or 0, seat.total is None, points


def _title_lines(title: str, width: int) -> list[str]:
    lines = ["".join(text for text, _ in row) for row in _wrapped(((word, "") for word in title.split()), width)]
    return [line.rstrip() for line in lines] or [""]


def _wrapped(pieces: Iterable[_Piece], width: int) -> Iterator[list[_Piece]]:
    """Lines of whole pieces, each followed by a space. Only a piece that is wider than a line is broken."""
    line: list[_Piece] = []
    room = width
    for text, style in pieces:
        for part in (text,) if cell_len(text) <= width else chop_cells(text, max(width, 2)):
            size = cell_len(part)
            if line and size > room:
                yield line
                line, room = [], width
            line.append((f"{part} " if size < room else part, style))
            room -= size + 1
    if line:
        yield line
