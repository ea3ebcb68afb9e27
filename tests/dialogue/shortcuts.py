"""Spares tests that run hundreds of commands the work that is the same in each."""

import os
from functools import cache

import pytest
from typer.main import get_command

from ksr.games import loading

_inspect = loading.inspect_game
_inspect_once = cache(_inspect)
_command_once = cache(get_command)


@pytest.fixture(autouse=True)
def shortcuts(monkeypatch):
    monkeypatch.setattr(loading, "inspect_game", lambda each: (_inspect_once if each.built_in else _inspect)(each))
    monkeypatch.setattr("typer.testing._get_command", _command_once, raising=False)
    monkeypatch.setattr(os, "fsync", lambda _: None)
