"""Who won, in words."""

from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, Phrase, joined, listed
from ksr.sheets.result_model import Result, TeamResult
from ksr.sheets.teams import team_name
from ksr.sheets.typed import written_points


def verdict(result: Result, lang: Lang) -> tuple[str, ...]:
    """Who won, and then who was not ranked."""
    if result.outcome:
        return (_together(result, lang)[lang],)
    if result.outright is not None and not result.winners:
        return (msg.NOBODY_WON[lang],)
    unranked = [player.name for player in result.players if player.rank is None and result.why_unranked]
    why = [msg.UNRANKED(names=listed(unranked), why=result.why_unranked)[lang]] if unranked else []
    return (_win(result, lang) if result.winners else msg.NOBODY_WINS)[lang], *why


def _together(result: Result, lang: Lang) -> Phrase:
    names, total = [player.name for player in result.players], result.players[0].total
    if len(names) == 1:
        text = msg.WINS_OUTRIGHT if result.outcome == "won" else msg.LOST_ALONE
    else:
        text = msg.ALL_WON if result.outcome == "won" else msg.ALL_LOST
    score = "" if total is None else msg.GROUP_TOTAL(total=written_points(total, lang))
    return joined([text(names=listed(name or sheets.SOMEONE for name in names)), score])


def _win(result: Result, lang: Lang) -> Phrase:
    teams = [team for team in result.teams if team.rank == 1]
    names = listed(map(_team, teams)) if teams else listed(name or sheets.SOMEONE for name in result.winners)
    total = teams[0].total if teams else next(each.total for each in result.players if each.name in result.winners)
    is_shared = len(teams or result.winners) > 1
    if result.outright is not None or total is None:
        how = msg.WON_BY(label=result.outright) if result.outright else ""
        return joined([(msg.SHARE_OUTRIGHT if is_shared else msg.WINS_OUTRIGHT)(names=names), how])
    text = (msg.SHARE_WIN if is_shared else msg.WINS)(names=names, total=written_points(total, lang))
    decided = [msg.DECIDED_BY(label=line.label) for line in result.tie_lines if line.id == result.tie_break]
    return joined([text, msg.LOWEST_WINS if result.lowest_wins else "", *decided])


def _team(team: TeamResult) -> Phrase:
    if team.name == team_name(team.players):
        return msg.TEAM(name=team.name) if team.players[1:] else Phrase.same(team.name)
    return joined([team.name, Phrase.of(lambda lang: f"({listed(team.players)[lang]})")])
