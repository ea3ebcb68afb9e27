"""A calculated sheet."""

from ksr.sheets.results import PlayerResult, Result


def result_document(result: Result) -> dict[str, object]:
    def player(each: PlayerResult) -> dict[str, object]:
        return {"name": each.name, "rows": each.rows} | (
            {"total": each.total, "rank": each.rank} if result.ranked else {}
        )

    document = {"game": result.game, "sheet": result.sheet, "table": result.table}
    ranking = {"winners": result.winners, "tie_break": result.tie_break} if result.ranked else {}
    return {**document, "players": [player(each) for each in result.players], **ranking, "notices": result.notices}
