"""Fetching a file from the Hugging Face Hub. This is the only place where ksr connects to the internet."""

from collections.abc import Iterator
from urllib.parse import urlsplit
from urllib.request import getproxies_environment

from huggingface_hub import get_session, hf_hub_url, is_offline_mode

from ksr.errors import KsrError
from ksr.messages import model as msg
from ksr.reranker.manifest import NAME, REVISION, ModelFile

_PATIENCE = 30
"""Seconds of silence after which a connection counts as broken."""


def download(file: ModelFile) -> Iterator[bytes]:
    """The file's bytes. `hf_hub_download` would add telemetry, a log and a transport that keeps files of its own."""
    if is_offline_mode():
        raise KsrError(msg.OFFLINE(fix=msg.DOWNLOAD_AGAIN))
    url, done = hf_hub_url(NAME, file.name, revision=REVISION), 0
    scheme, host = urlsplit(url).scheme, urlsplit(url).hostname
    while done < file.size:
        start = done
        headers = {"User-Agent": "hf_hub", "Accept-Encoding": "identity", "Range": f"bytes={start}-"}
        try:
            with get_session().stream("GET", url, headers=headers, timeout=_PATIENCE) as response:
                if response.is_error:
                    raise KsrError(msg.REFUSED(host=host, status=response.status_code, fix=msg.DOWNLOAD_AGAIN))
                if start and response.status_code != 206:
                    raise ConnectionError  # The server cannot go on where it broke off.
                for block in response.iter_bytes():
                    yield block
                    if (done := done + len(block)) > file.size:
                        break
            return
        except KsrError:
            raise
        except Exception as error:  # The client lets through the errors of whichever HTTP library it is built on.
            if done == start:
                proxies = [f"{key.upper()}_PROXY" for key in getproxies_environment() if key in (scheme, "all")]
                check = msg.CHECK_PROXY(names=", ".join(sorted(proxies))) if proxies else msg.CHECK_NETWORK
                facts = {"host": host, "cause": str(error).rstrip(".") or type(error).__name__, "check": check}
                raise KsrError(msg.NO_CONNECTION(**facts, fix=msg.DOWNLOAD_AGAIN)) from error
