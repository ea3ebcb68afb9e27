"""Reading BoardGameGeek's plays as XML."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from ksr.errors import Fault, KsrError
from ksr.messages import exchange as msg
from ksr.sheets.state import tidy
from ksr.spelling import harmless, yes_or_no
from ksr.store.exchange import foreign
from ksr.store.exchange.foreign import BGG, ForeignLog, ForeignPlay, ForeignSeat, Named, Pages
from ksr.store.exchange.scores import points_of, unused
from ksr.store.log.dates import sortable
from ksr.store.log.play_file import checksum, tidy_lines

_MOST_AT_ONCE = 1000
_DEEPEST = 20
_ANONYMOUS = Named("Anonymous player", anonymous=True)
_PAGE_MARK = re.compile(r"<\?xml [^<>\n]*\?>|</plays>")
_PAGE = re.compile(r"(<plays(?:\s[^<>]*)?)(?<!/)>")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_LINK = re.compile(r"\[thing=\d+\]([^\[]+)\[/thing\]")
_VALUES_IN_AN_ELEMENT = 8
_PIECE = 2**20
_ENDLESS = re.compile("<[^<]{200000}")


class _DamageError(Exception):
    """Its argument is the element or attribute that is missing or wrong."""


class _Pieces:
    """The text in large pieces. The parser reads an unfinished tag or comment anew with each piece."""

    def __init__(self, head: str, text: str, start: int, tail: str) -> None:
        body = (harmless(text[at : at + _PIECE]) for at in range(start, len(text), _PIECE))
        self._pieces = chain([head], body, [tail])

    def read(self, size: int = -1, /) -> str:
        return next(self._pieces, "")


def read_plays(text: str, file: str) -> ForeignLog:
    foreign.check_size(_VALUES_IN_AN_ELEMENT * text.count("<") + text.count("=") + text.count("&"), 0, file)
    if _ENDLESS.search(text):
        raise KsrError(Fault(msg.NOT_AN_EXPORT, file))
    reader, user, total = _Reader(), "", 0
    records: dict[str, tuple[ForeignPlay, int]] = {}
    number = 0
    try:
        for element in _elements(text, file):
            if element.tag == "plays":
                user, total = user or _text(element, "username"), max(total, _whole(element, "total"))
            else:
                number += 1
                play, quantity = reader.record(element)
                records.setdefault(play.source, (play, quantity))
    except _DamageError as error:
        raise KsrError(Fault(msg.DAMAGED_PLAY(number=number, key=error), file)) from None
    seats = sum(len(play.seats) * quantity for play, quantity in records.values())
    foreign.check_size(10 * seats, sum(quantity for _, quantity in records.values()), file)
    told = _with_expansions_told(_with_directions([play for play, _ in records.values()]))
    plays = [
        play._replace(source=foreign.bgg_play(play.source, number), minutes=play.minutes if number == 1 else 0)
        for play in sorted(told, key=lambda play: (play.date, len(play.source), play.source))
        for number in range(1, records[play.source][1] + 1)
    ]
    owner = reader.named.get(f"{BGG}{user.casefold()}")
    return ForeignLog(tuple(plays), owner, pages=Pages(user.casefold(), frozenset(records), total))


def _elements(text: str, file: str) -> Iterator[Element]:
    """Each `plays` and `play`. People glue pages together in many ways, so all stand side by side under one root."""
    last_page = _PAGE.search(text, max(text.rfind("</plays>"), 0))
    end = "" if last_page or text.rfind("</play>") > text.rfind("</plays>") else "</pages>"  # None if it is cut off.
    text = _PAGE.sub(r"\1/>", _PAGE_MARK.sub("", text))
    if "<![CDATA[" not in text:  # A browser shows `&amp;` as `&`, and puts a remark above the text.
        text = _BARE_AMPERSAND.sub("&amp;", text)
    before = text[: text.find("<plays")]
    head = before if "<!DOCTYPE" in before else "\n" * before.count("\n")
    pieces, depth = _Pieces(f"{head}<pages>", text, len(before), end), 0
    try:
        for event, element in iterparse(pieces, ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            if depth > _DEEPEST:
                raise KsrError(Fault(msg.NOT_AN_EXPORT, file))
            if event == "end" and element.tag in ("plays", "play"):
                yield element
                element.clear()
    except DefusedXmlException:
        raise KsrError(Fault(msg.HAS_DOCTYPE, file)) from None
    except ParseError as error:
        raise KsrError(Fault(msg.BROKEN_EXPORT, file, error.position[0])) from None


class _Reader:
    def __init__(self) -> None:
        self.named: dict[str, Named] = {}
        """A user keeps the name of their first record, which is the latest."""
        self._games: dict[str, Named] = {}
        self._unnumbered = Counter[str]()

    def record(self, element: Element) -> tuple[ForeignPlay, int]:
        if (item := element.find("item")) is None or not (title := _text(item, "name")):
            raise _DamageError("item")
        if not 0 <= (quantity := _whole(element, "quantity", 1)) <= _MOST_AT_ONCE:
            raise _DamageError("quantity")
        if len(players := element.findall("players/player")) > foreign.MOST_SEATS:
            raise _DamageError("players")
        date = _text(element, "date")
        if not (
            sortable(date) or re.fullmatch(r"|\d{4}-(\d\d-00|00-\d\d)", date)
        ):  # The site's way to say that it is unknown.
            raise _DamageError("date")
        id = f"{BGG}{number}" if (number := _whole(item, "objectid")) else ""
        seats = _with_guests_apart(list(map(self._seat, players)))
        if not any(seat.score and points_of(seat.score) != 0 for seat in seats):
            seats = tuple(seat._replace(score="") for seat in seats)
        comment = " ".join(part for each in element.findall("comments") for part in each.itertext())
        play = ForeignPlay(
            source=_text(element, "id"),
            date=sortable(date),
            game=self._games.setdefault(id, Named(title, (id,))) if id else Named(title),
            seats=seats,
            place=_text(element, "location"),
            comment=tidy_lines(_LINK.sub(r"\1", comment)),
            minutes=max(_whole(element, "length"), 0),
            cooperative=len(seats) > 1 and all(seat.won and not seat.score for seat in seats),
            ignored=_flag(element, "incomplete") or not quantity,
            incomplete=_flag(element, "incomplete"),
            no_win_stats=_flag(element, "nowinstats"),
            is_expansion=any(each.get("value") == "boardgameexpansion" for each in item.iter("subtype")),
        )
        if play.source in ("", "0"):
            self._unnumbered[content := checksum((play.date, title, play.seats))] += 1
            play = play._replace(source=f"{play.date}-{content}-{self._unnumbered[content]}")
        return play, quantity or 1

    def _seat(self, element: Element) -> ForeignSeat:
        user, name = _text(element, "username"), _text(element, "name")
        if user:
            player = self.named.setdefault(id := f"{BGG}{user.casefold()}", Named(name or user, (id,)))
        else:
            player = _ANONYMOUS if name.casefold() in ("", _ANONYMOUS.name.casefold()) else Named(name)
        return ForeignSeat(player, _text(element, "score"), _flag(element, "win"), _text(element, "color"))


def _with_guests_apart(seats: Sequence[ForeignSeat]) -> tuple[ForeignSeat, ...]:
    """A guest who sits beside someone of their name is someone else."""
    taken = {seat.player.name.casefold() for seat in seats if seat.player.ids}
    return tuple(
        seat
        if seat.player.ids or seat.player.anonymous
        else seat._replace(player=Named(unused(seat.player.name, taken)))
        for seat in seats
    )


def _with_directions(plays: Sequence[ForeignPlay]) -> list[ForeignPlay]:
    """The file does not say whether the lowest score wins, but a game's winners show it."""
    votes = Counter[Named]()
    for play in plays:
        scores = [(seat.won, points) for seat in play.seats if (points := points_of(seat.score)) is not None]
        won, lost = ([points for has_won, points in scores if has_won == side] for side in (True, False))
        if won and lost:
            votes[play.game] += (max(won) < min(lost)) - (min(won) > max(lost))
    return [play._replace(lowest_wins=votes[play.game] > 0) for play in plays]


def _with_expansions_told(plays: Sequence[ForeignPlay]) -> list[ForeignPlay]:
    """An expansion's record that repeats the seats of its game's is no second win.

    The site calls many a game an expansion that is also played by itself, so that mark alone says nothing.
    """
    titles: dict[object, set[str]] = {}
    for play in (each for each in plays if not each.is_expansion):
        titles.setdefault((play.date, play.seats), set()).add(play.game.name)

    def repeats(play: ForeignPlay) -> bool:
        bases = titles.get((play.date, play.seats), ()) if play.is_expansion and play.seats else ()
        return any(play.game.name.startswith(base) or any(seat.score for seat in play.seats) for base in bases)

    return [play._replace(no_win_stats=True) if repeats(play) else play for play in plays]


def _text(element: Element, name: str) -> str:
    return tidy(element.get(name, ""))


def _whole(element: Element, name: str, default: int = 0) -> int:
    try:
        return int(_text(element, name) or default)
    except ValueError:
        raise _DamageError(name) from None


def _flag(element: Element, name: str) -> bool:
    return yes_or_no(_text(element, name)) or _text(element, name) == "1"
