"""Every job that ksr does, for the command line and for Python programs alike.

Each module here holds the methods for one kind of job. They import the machinery only when it is used, because
imports are most of a command's time.
"""

from typing import TYPE_CHECKING

from ksr.library.model import OptionalModel
from ksr.library.notes import Notes
from ksr.library.shelving import Shelving

if TYPE_CHECKING:
    from ksr.library.evening import Evening
    from ksr.phrases import Lang


class Library(Shelving, Notes, OptionalModel):
    """The games, score sheets and settings under `home`, a folder as KSR_HOME is; by default, the usual ones."""

    def evening(self, game: str, *, players: int | None = None, lang: "Lang | None" = None) -> "Evening":
        """A game at the table, taken up where it was left."""
        from ksr.library.evening import Evening

        return Evening(self, game, players, lang)
