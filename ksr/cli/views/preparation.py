"""How far a game is prepared, and the scoring that is proposed for it."""

from typing import TYPE_CHECKING

from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Barred, Hanging, View, message, plain
from ksr.messages import answers
from ksr.messages import assisting as msg
from ksr.phrases import Lang, Phrase, joined, listed

if TYPE_CHECKING:
    from ksr.assistant.preparing import Preparation
    from ksr.assistant.proposal import Proposal, ProposedRow
    from ksr.games.model import Rule


def preparation_view(state: "Preparation", lang: Lang) -> View:
    if not state.rules:
        return [message(msg.NOTHING_TO_PREPARE(title=state.title)[lang])]
    head = msg.IS_PREPARED if state.is_prepared and not state.requests else msg.PARTLY_PREPARED
    proposal = state.proposal
    is_accepted = proposal is not None and proposal.accepted
    gains = {
        msg.OVERVIEW: state.has_overview,
        msg.CHECKLIST: state.has_checklist,
        msg.SHEET: proposal and is_accepted and proposal.rows,
        msg.PLAYER_COUNT: proposal and is_accepted and proposal.players,
    }
    head = head if state.prepared_rules or any(gains.values()) else msg.NOT_PREPARED
    lines: list[Phrase] = []
    if any(gains.values()):
        lines.append(msg.HAS_GAINED(parts=listed(part for part, is_there in gains.items() if is_there)))
    if proposal and not is_accepted:
        lines.append(msg.NOT_ACCEPTED(game=state.game))
    elif not (state.has_sheet or state.requests):
        lines.append(msg.KEEPS_PAD)
    if state.prepared_rules == state.rules and not state.is_prepared:
        lines.append(msg.MOSTLY_NO_RULE(game=state.game))
    title = head(title=state.title, done=state.prepared_rules, total=state.rules)
    return [plain(title[lang], TITLE), *(message(line[lang]) for line in lines)]


def proposal_view(proposal: "Proposal", title: Phrase, lang: Lang) -> View:
    """Each rule is quoted whole below its rows, so that a row which is missing shows too."""
    view: View = ["", plain(msg.PROPOSAL(title=title)[lang], TITLE)]
    if counts := proposal.players:
        numbers = "–".join(map(str, sorted({counts[0], counts[-1]})))
        view += ["", plain(msg.PLAYERS(numbers=numbers)[lang], TITLE), Barred(plain(proposal.players_quote))]
    if proposal.inputs:
        column = max(len(each.name) for each in proposal.inputs)
        view += ["", plain(msg.INPUTS[lang], TITLE)]
        for each in proposal.inputs:
            label = plain(each.label[lang]) + plain(msg.KINDS.get(each.kind, msg.NO_KIND)[lang], QUIET)
            view.append(Hanging(plain(f"  {each.name:{column}}  ", ACCENT), label))
    groups: dict[tuple[str, ...], tuple[tuple[Rule, ...], list[ProposedRow]]] = {}
    for row in proposal.rows:
        groups.setdefault(tuple(rule.id for rule in row.rules), (row.rules, []))[1].append(row)
    for rules, rows in groups.values():
        view.append("")
        for row in rows:
            remark = plain(f" ({row.remark[lang]})" if row.remark else "", QUIET)
            view.append(Hanging(plain(f"{row.label[lang]}: ", TITLE), plain(row.formula, ACCENT) + remark))
        for rule in rules:
            place = joined([rule.title, *(citation.where for citation in rule.citations)], ", ")
            view += [Barred(plain(rule.text[lang])), Barred(plain(place[lang], QUIET))]
            view += [Barred(plain(answers.RECOGNISED[lang], ALERT))] * rule.recognised
    if proposal.rows:
        view += ["", plain((msg.LOWEST_WINS if proposal.lowest_wins else msg.HIGHEST_WINS)[lang])]
    return [*view, ""]
