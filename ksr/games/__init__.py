"""The model of a game, and finding, loading and validating game folders."""
