"""The command of the user's assistant. It has a file of its own, which no archive or backup may hold or restore."""

from ksr.files.paths import Home
from ksr.store.memos import MemoFormat, drop_memo, read_memo, write_memo

FILE = "assistant.json"
_SETTING = MemoFormat()


def assistant_set(home: Home) -> tuple[str, float | None] | None:
    """The command, and the seconds that the user has allowed it for a question."""
    memo = read_memo(home.state / FILE, _SETTING)
    command, seconds = memo.get("command"), memo.get("seconds")
    return (command, seconds if isinstance(seconds, int | float) else None) if isinstance(command, str) else None


def set_assistant(home: Home, command: str, seconds: float | None) -> None:
    write_memo(home.state / FILE, _SETTING, {"command": command, "seconds": seconds})


def remove_assistant(home: Home) -> bool:
    was_set = (home.state / FILE).exists()
    drop_memo(home.state / FILE)
    return was_set
