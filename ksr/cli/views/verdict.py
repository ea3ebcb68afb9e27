"""Who won, in words."""

from ksr.cli.views.layout import GOOD, TITLE, View, plain
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, Phrase, joined, listed
from ksr.sheets.result_model import Result, TeamResult
from ksr.sheets.teams import team_name
from ksr.sheets.typed import written_points


def verdict(result: Result, lang: Lang) -> View:
    if result.outcome:
        return [plain(_together(result, lang)[lang], GOOD if result.winners else TITLE)]
    if result.outright is not None and not result.winners:
        return [plain(msg.NOBODY_WON[lang], TITLE)]
    view: View = [plain(_win(result, lang)[lang], GOOD) if result.winners else plain(msg.NOBODY_WINS[lang], TITLE)]
    if result.why_unranked and (unranked := [player.name for player in result.players if player.rank is None]):
        view.append(plain(msg.UNRANKED(names=listed(unranked), why=result.why_unranked)[lang]))
    return view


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
