import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home of its own, an English locale and 80 columns."""
    path = tmp_path / "home"
    monkeypatch.setenv("KSR_HOME", str(path))
    monkeypatch.setenv("KSR_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return path
