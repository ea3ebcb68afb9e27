"""What a phone can do to a scoring, besides filling in cells. Each is safe to send twice."""

from collections.abc import Callable

from ksr.errors import ConflictError, KsrError
from ksr.messages import sheets
from ksr.messages import web as msg
from ksr.scoring.session import Scoring
from ksr.sheets.state import tidy
from ksr.web.visit import Visit


def _add(visit: Visit, scoring: Scoring) -> str:
    """A name that is on the sheet or in the log keeps its spelling there."""
    typed = tidy(visit["known"] or visit["name"])
    spellings = {name.casefold(): name for name in (*scoring.known_names(), *scoring.people)}
    name = spellings.get(typed.casefold()) or scoring.known_name(typed) or typed
    if name not in scoring.people:
        teams = {each.casefold(): each for each in scoring.teams}
        team = tidy(visit["new-team"] or visit["team"]) if scoring.in_teams else ""
        scoring.add_player(name, teams.get(team.casefold(), team) or None)
    return name


def _sit(visit: Visit, scoring: Scoring) -> None:
    name = _add(visit, scoring)
    if name != visit.phone.seat:
        visit.table.tell(msg.SEATED(name=name, number=visit.phone.number))
    visit.phone.seat = name


def _leave(visit: Visit, scoring: Scoring) -> None:
    visit.phone.seat = None


def _rename(visit: Visit, scoring: Scoring) -> None:
    old, new = visit["old"], tidy(visit["name"])
    if old in scoring.people or new not in scoring.people:
        scoring.rename_player(old, new)
    for phone in visit.table.phones.all():
        phone.seat = new if phone.seat == old else phone.seat


def _remove(visit: Visit, scoring: Scoring) -> None:
    if visit["old"] in scoring.people:
        scoring.remove_player(visit["old"])


def _set_up(visit: Visit, scoring: Scoring) -> None:
    has_points, is_coop = visit["wins"] != "named", visit["sides"] == "coop"
    target, most = visit.number("target") or 0, visit.number("most") or 0
    in_rounds = bool(visit["rounds"] or target or most)
    names = [name for part in visit["categories"].split(",") if (name := part.strip())]
    scoring.set_mode(
        lowest=visit["wins"] == "lowest",
        no_points=not has_points,
        teams=visit["sides"] == "teams",
        coop=is_coop,
        rounds=in_rounds,
        target=target,
        max_rounds=most,
    )
    if has_points and (names or in_rounds or not is_coop):
        scoring.set_categories(names or [sheets.POINTS[visit.lang]])


def _name_winners(visit: Visit, scoring: Scoring) -> None:
    names = None if visit["by-points"] else visit.values.getlist("winner")
    if names == [] and not visit["nobody"]:
        raise KsrError(msg.TICK_A_WINNER)
    if visit["nobody"]:
        names = []
    now = None if scoring.winners is None else sorted(scoring.winners)
    if now is not None and str(now) != visit["named"] and now != (names and sorted(names)):
        raise ConflictError(msg.NAMED_MEANWHILE)
    scoring.name_winners(names)


def _end(visit: Visit, scoring: Scoring) -> None:
    scoring.end_rounds()


def _play_on(visit: Visit, scoring: Scoring) -> None:
    if not scoring.open_round:
        scoring.next_round()


def _drop_round(visit: Visit, scoring: Scoring) -> None:
    if visit.number("rounds") == scoring.rounds:
        scoring.drop_round(visit.number("number") or 0)


def _save(visit: Visit, scoring: Scoring) -> None:
    if scoring.is_complete:  # Else someone has sat down meanwhile, and the page shows who is missing.
        visit.table.save(overwrite=bool(visit["overwrite"]))


def _anew(visit: Visit, scoring: Scoring) -> None:
    visit.table.score_anew()


CHANGES: dict[str, Callable[[Visit, Scoring], object]] = {
    "sit": _sit,
    "leave": _leave,
    "add": _add,
    "rename": _rename,
    "remove": _remove,
    "set-up": _set_up,
    "winners": _name_winners,
    "end": _end,
    "play-on": _play_on,
    "drop-round": _drop_round,
    "save": _save,
    "anew": _anew,
}
"""By the name that a form sends as `do`."""
