import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from ksr.cli.main import build_app

ROOT = Path(__file__).parent.parent

# A shell starts a background job with Ctrl-C ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home of its own, an English locale and 80 columns."""
    path = tmp_path / "home"
    monkeypatch.setenv("KSR_HOME", str(path))
    monkeypatch.setenv("KSR_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    return path


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status in (0, 1), self.err
        return json.loads(self.out)

    @property
    def said(self):
        """Standard error on one line, however it was wrapped."""
        return " ".join(self.err.split())

    @property
    def shown(self):
        return " ".join(self.out.split())


@pytest.fixture(scope="session")
def ksr():
    """Runs a command in this process: `ksr("ask", "mombasa", "tie")`. `lines` are typed at its prompts."""
    app = build_app()

    def run(*words, lines=(), stdin=None):
        typed = stdin if stdin is not None else "".join(f"{line}\n" for line in lines)
        done = CliRunner().invoke(app, [str(word) for word in words], typed, catch_exceptions=False, prog_name="ksr")
        return Outcome(done.exit_code, done.stdout, done.stderr)

    return run


@pytest.fixture(scope="session")
def ksr_process():
    """Runs a command in a process of its own, with more environment variables as keywords."""

    def run(*words, stdin="", **variables):
        command = [sys.executable, "-m", "ksr", *map(str, words)]
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8", **variables}
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=environment, timeout=120)
        return Outcome(done.returncode, done.stdout, done.stderr)

    return run
