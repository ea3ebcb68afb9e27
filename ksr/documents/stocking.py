"""Many books that were added in one go."""

from ksr.documents.shelf import added_document
from ksr.documents.supplements import supplemented_document
from ksr.library.stocking import Stocked
from ksr.phrases import Lang
from ksr.store.own_games import Added


def stocked_document(stocked: Stocked, lang: Lang) -> dict[str, object]:
    added = [
        added_document(each, lang) if isinstance(each, Added) else supplemented_document(each, lang)
        for each in stocked.added
    ]
    skipped = [
        {"file": str(each.file), "reason": each.reason[lang], "refused": bool(each.faults), "id": each.id}
        for each in stocked.skipped
    ]
    return {"added": added, "skipped": skipped, "notes": len(stocked.notes)}
