import json
from pathlib import Path

import pytest
from log.exports import export


@pytest.fixture
def export_file(tmp_path):
    def write(*plays):
        path = tmp_path / "export.json"
        path.write_text(json.dumps(export(*plays)), "utf-8")
        return path

    return write


@pytest.fixture
def imported(ksr, export_file):
    """Imports the plays, and gives the whole history as JSON."""

    def run(*plays):
        done = ksr("history", "--import", export_file(*plays))
        assert done.status == 0, done.err
        return ksr("history", "--json").json["sheets"]

    return run


@pytest.fixture
def take(ksr, tmp_path):
    """Imports files in one command, and gives the summary. Each is a name in `cases/`, a path, XML or an export."""

    def run(*files):
        paths = []
        for number, file in enumerate(files):
            if isinstance(file, dict) or "<" in str(file):
                text = json.dumps(file) if isinstance(file, dict) else file
                (file := tmp_path / f"file-{number}").write_text(text, "utf-8")
            paths.append(Path(__file__).parent / "cases" / file)
        return ksr("history", "--import", *paths, "--json").json

    return run


@pytest.fixture
def save(ksr):
    """Saves a play on a plain pad: `save("Skyjo", "--lowest", Anna=12, Ben=30)`."""

    def run(title, *options, **points):
        state = {
            "players": {name: each if isinstance(each, dict) else {"Points": each} for name, each in points.items()}
        }
        done = ksr("score", "--pad", title, "-", "--save", *options, stdin=json.dumps(state))
        assert done.status == 0, done.err
        return done

    return run
