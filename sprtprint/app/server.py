"""Starting the app once for each folder, on this machine alone, and stopping it."""

import hashlib
import html
import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from sprtprint import limits
from sprtprint.folder.writing import explained
from sprtprint.messages.app import AppFault

_USUAL_PORT = 8461
_SECONDS_TO_START = 20


def usual_folder() -> Path:
    return Path(platformdirs.user_documents_dir(), "sprtprint")


def serve(root: Path, ready: Callable[[str, Path], None], language: str | None = None) -> None:
    """Serve until the user quits. If the folder is being served already, return at once.

    `ready` is given the address, and a private file that leads to it: other users of a machine can
    see a browser's arguments.
    """
    with explained(root):
        root.mkdir(parents=True, exist_ok=True)
    root, private = root.resolve(), Path(platformdirs.user_state_dir("sprtprint", appauthor=False))
    with explained(private):
        private.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = private / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]
    address, door, lock = (
        stem.with_suffix(".txt"),
        stem.with_suffix(".html"),
        FileLock(stem.with_suffix(".lock")),
    )
    try:
        lock.acquire(blocking=False)
    except Timeout:
        ready(_running_at(address), door)
        return
    try:
        address.unlink(missing_ok=True)
        _run(root, language, lambda url: _announce(url, address, door, ready))
    finally:
        for path in (address, door):
            path.unlink(missing_ok=True)
        lock.release()


def _running_at(address: Path) -> str:
    for _ in range(10 * _SECONDS_TO_START):
        if address.exists() and (url := address.read_text("utf-8")):
            return url
        time.sleep(0.1)
    raise AppFault.CANNOT_SERVE.refusal(str(address))


def _announce(url: str, address: Path, door: Path, ready: Callable[[str, Path], None]) -> None:
    page = f'<meta http-equiv="refresh" content="0;url={html.escape(url)}">'
    for path, text in ((door, page), (address, url)):
        path.touch(mode=0o600)
        path.write_text(text, "utf-8")
    ready(url, door)


def _run(root: Path, language: str | None, ready: Callable[[str], None]) -> None:
    # Late, as a second start needs none of them.
    from waitress.server import create_server

    from sprtprint.app.site import guarded_app
    from sprtprint.app.workspace import Workspace

    (workspace := Workspace(root)).classes()  # A pack's own folder is refused.
    if language:
        workspace.speak(language)
    try:
        listener = socket.create_server(("127.0.0.1", _USUAL_PORT))
    except OSError:
        listener = socket.create_server(("127.0.0.1", 0))
    secret = secrets.token_urlsafe(24)
    # A page of pictures always queues, which is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        guarded_app(workspace, secret),
        sockets=[listener],
        threads=6,
        max_request_body_size=2 * limits.UPLOAD_BYTES,
    )
    threading.Thread(target=server.run, daemon=True).start()
    try:
        ready(f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}/")
        threading.Thread(target=workspace.warm_up, daemon=True).start()
        while not workspace.quitting.wait(0.5):
            pass
        time.sleep(0.5)  # For the last page to arrive.
    finally:
        workspace.jobs.stop()
        server.task_dispatcher.shutdown()
