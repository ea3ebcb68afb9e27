"""The optional model."""

from ksr.phrases import Lang
from ksr.reranker.installing import ModelStatus


def model_document(status: ModelStatus, lang: Lang) -> dict[str, object]:
    return {
        "installed": status.installed and not status.damage,
        "damage": status.damage.worded(lang) if status.damage else None,
        "has_extra": status.has_extra,
        "name": status.name,
        "revision": status.revision,
        "licence": status.licence,
        "size": status.download_size,
    }
