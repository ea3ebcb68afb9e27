"""The assistant, and how far games are prepared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.assistant.command import AssistantCommand
    from ksr.assistant.preparing import Preparation
    from ksr.assistant.proposal import Proposal
    from ksr.assistant.trial import Trial


def assistant_document(command: AssistantCommand | None, trial: Trial | None = None) -> dict[str, object]:
    tried = {"trial": {"asked": trial.asked, "right": trial.right, "wrong": trial.wrong}} if trial else {}
    return {"command": command and command.line, "timeout": command and command.seconds, **tried}


def preparation_document(state: Preparation, lang: Lang) -> dict[str, object]:
    return {
        "game": state.game,
        "prepared": state.is_prepared,
        "rules": state.rules,
        "prepared_rules": state.prepared_rules,
        "open_requests": len(state.requests),
        "overview": state.has_overview,
        "checklist": state.has_checklist,
        "proposal": state.proposal and _proposal_document(state.proposal, lang),
    }


def _proposal_document(proposal: Proposal, lang: Lang) -> dict[str, object]:
    counts = proposal.players
    return {
        "accepted": proposal.accepted,
        "players": {"min": counts[0], "max": counts[-1], "quote": proposal.players_quote} if counts else None,
        "inputs": [{"id": each.name, "label": each.label[lang], "type": each.kind} for each in proposal.inputs],
        "rows": [
            {
                "label": row.label[lang],
                "formula": row.formula,
                "remark": row.remark[lang],
                "rules": [{"rule": rule.id, "text": rule.text[lang]} for rule in row.rules],
            }
            for row in proposal.rows
        ],
        "lowest_wins": proposal.lowest_wins,
    }
