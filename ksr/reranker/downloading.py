"""Fetching a file from the Hugging Face Hub. This is the only place where ksr connects to anything."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from huggingface_hub import constants, hf_hub_download
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils.tqdm import tqdm

from ksr.errors import KsrError
from ksr.messages import model as msg
from ksr.phrases import Phrase
from ksr.reranker.manifest import NAME, REVISION, ModelFile


def download(file: ModelFile, folder: Path, advance: Callable[[int], None]) -> None:
    """Fetch the file into the folder. `advance` is told of each number of bytes that arrives."""
    if constants.HF_HUB_OFFLINE:
        raise KsrError(msg.OFFLINE(fix=msg.DOWNLOAD_AGAIN))

    class Progress(tqdm):
        def __init__(self, **_: Any) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            advance(int(n or 0))

    try:
        with _discreetly():
            # Forcing it makes the client give up at once when there is no network, and leave its shared cache alone.
            hf_hub_download(
                NAME,
                file.name,
                revision=REVISION,
                local_dir=folder,
                token=False,
                force_download=True,
                tqdm_class=Progress,
            )
    except Exception as error:  # The client lets through the errors of whichever HTTP library it is built on.
        if isinstance(error, OSError) and error.errno:
            raise  # The disk failed, not the network.
        raise KsrError(_failure(error)) from error


def _failure(error: Exception) -> Phrase:
    host = urlsplit(constants.ENDPOINT).hostname or constants.ENDPOINT
    for cause in (error, error.__cause__):
        if isinstance(cause, HfHubHTTPError):
            return msg.REFUSED(host=host, status=cause.response.status_code, fix=msg.DOWNLOAD_AGAIN)
    return msg.NO_CONNECTION(host=host, fix=msg.DOWNLOAD_AGAIN)


@contextmanager
def _discreetly() -> Iterator[None]:
    """Turn off the client's telemetry, its log, and its Xet transport, which keeps files of its own.

    The variables of the same names would come too late in a program that has imported the client already.
    """
    log = logging.getLogger("huggingface_hub")
    with ExitStack() as restore:
        for switch in ("HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_XET"):
            restore.callback(setattr, constants, switch, getattr(constants, switch))
            setattr(constants, switch, True)
        restore.callback(log.setLevel, log.level)
        log.setLevel(logging.CRITICAL)
        yield
