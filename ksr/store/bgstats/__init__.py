"""Plays from an export of the app BG Stats."""
