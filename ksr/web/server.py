"""Serving one table until Ctrl-C."""

import logging
import socket
import threading

import uvicorn
from starlette.types import ASGIApp

_MOST_CONNECTIONS = 256


def run(app: ASGIApp, listening: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,  # It would hold the key.
        proxy_headers=False,
        server_header=False,
        limit_concurrency=_MOST_CONNECTIONS,
        timeout_graceful_shutdown=0,
    )
    server = uvicorn.Server(config)
    # A request that Ctrl-C cuts short is no fault. Whatever was confirmed is on disk already.
    logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # A malformed form is its sender's affair.
    # The workers of a daemon thread are daemons too, so one that waits for an assistant does not hold up the exit.
    serving = threading.Thread(target=server.run, args=([listening],), daemon=True)
    serving.start()
    try:
        while serving.is_alive():
            serving.join(0.2)  # On Windows, Ctrl-C cannot break into a wait without a limit.
    finally:
        server.should_exit = True
