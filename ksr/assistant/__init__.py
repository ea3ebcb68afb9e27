"""A language model that the user brings: running its command, the requests, and checking what comes back."""

from collections.abc import Callable

Assistant = Callable[[str], str]
"""Gives the reply to a request, or raises `AssistantError`."""
