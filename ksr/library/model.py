"""The optional model that reorders uncertain answers."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ksr.library.questions import Progress, Questions, unwatched

if TYPE_CHECKING:
    from ksr.reranker.installing import ModelStatus


class OptionalModel(Questions):
    def model(self) -> ModelStatus:
        """Whether the model is installed and whole, and what installing it would fetch."""
        from ksr.reranker import installing

        return installing.status(self.home.model)

    def install_model(self, source: str | os.PathLike[str] | None = None, *, progress: Progress = unwatched) -> bool:
        """Download the model, or copy it from a folder. False if it was there already."""
        from ksr.reranker import installing

        vars(self).pop("_finder", None)  # It remembers what it found in the model's folder.
        return installing.install(self.home.model, source=None if source is None else Path(source), progress=progress)

    def remove_model(self) -> bool:
        """False if there was none."""
        from ksr.reranker import installing

        vars(self).pop("_finder", None)
        return installing.remove(self.home.model)
