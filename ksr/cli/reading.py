"""The assistant that reads for `ksr ask` and `ksr play`."""

from collections.abc import Callable

from ksr.cli.run import Run
from ksr.errors import KsrError


def chosen_assistant(run: Run, command: str | None, without: bool, timeout: int | None) -> Callable[[str], str] | None:
    """The one that is named or set. While it works a terminal says so, and Ctrl-C ends only the wait."""
    assistant = None if without and command is None else run.library.assistant(command, timeout=timeout)
    if assistant is None:
        return None
    from ksr.messages import assisting as msg

    if without:
        raise KsrError(msg.NOT_BOTH(first="--with", second="--no-assistant"))
    err = run.screen.err

    def watched(request: str) -> str:
        status = f"{msg.ASKING[run.lang]} "[: run.screen.width - 3] if err.isatty() else ""
        try:
            print(status, end="", file=err, flush=True)
            return assistant(request)
        except KeyboardInterrupt:
            raise KsrError(msg.SKIPPED) from None
        finally:
            print(status and f"\r{' ' * (len(status) + 2)}\r", end="", file=err, flush=True)

    return watched
