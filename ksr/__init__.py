"""An offline companion for board games: rule look-up, checklists and scoring."""

__version__ = "0.1.0"
