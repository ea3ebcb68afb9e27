"""The optional reranking model: a cross-encoder, which reads a question with a passage and scores how well they fit.

Importing this package is cheap. The libraries of the extra `model` are loaded only when a model is opened.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from ksr.files.paths import bundled

if TYPE_CHECKING:
    from ksr.reranker.cross_encoder import CrossEncoder as CrossEncoder


def adapter_file() -> Path:
    return bundled("index") / "adapter.npz"


def open_model(folder: Path, *, is_adapted: bool = True) -> "CrossEncoder | None":
    """The model in the folder, or None if none was installed there. One that cannot be used is a KsrError."""
    from ksr.reranker import manifest

    if not manifest.was_installed(folder):
        return None
    manifest.check_installed(folder)
    manifest.import_libraries(manifest.LIBRARIES_TO_RUN)
    from ksr.reranker.cross_encoder import CrossEncoder

    return CrossEncoder(folder, adapter_file() if is_adapted else None)
