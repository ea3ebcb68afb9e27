"""`ksr paths`."""

from ksr.cli.run import Run
from ksr.cli.views.layout import QUIET, Unbroken, View, plain
from ksr.messages import store as msg


def paths(run: Run) -> None:
    """Show where ksr keeps its files.

    KSR_HOME puts all of yours under one folder.

    Examples:
      ksr paths
    """
    folders = run.library.paths()
    view: View = []
    for name, path in folders.items():
        view += [plain(msg.PATHS[name][run.lang], QUIET), Unbroken(plain(f"  {path}"))]
    run.screen.result(view, folders)
