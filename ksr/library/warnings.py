"""What went wrong without stopping a job."""

from contextvars import ContextVar
from weakref import WeakKeyDictionary

from ksr.phrases import Phrase

_PENDING: "ContextVar[WeakKeyDictionary[Warnings, tuple[Phrase, ...]]]" = ContextVar("warnings")
"""Replaced and never changed, because a new task starts with its creator's value."""


class Warnings:
    """Each thread and each asyncio task has its own, so that none reaches another caller."""

    def add(self, *warnings: Phrase) -> None:
        if warnings:
            self._keep(tuple(dict.fromkeys([*self.take(), *warnings])))

    def take(self) -> list[Phrase]:
        taken = _PENDING.get(WeakKeyDictionary()).get(self, ())
        self._keep(())
        return list(taken)

    def _keep(self, warnings: tuple[Phrase, ...]) -> None:
        _PENDING.set(WeakKeyDictionary({**_PENDING.get(WeakKeyDictionary()), self: warnings}))
