"""The command line, with the app's usual port set and perhaps a kill in the middle of a save.

PORT is the port to try first. With KILL_AT, the process is killed just before it first renames
anything to that name.
"""

import os
import signal
import sys
from pathlib import Path

from sprtprint.app import server
from sprtprint.cli import main


def kill_at_rename(event, arguments):
    if event == "os.rename" and Path(arguments[1]).match(os.environ["KILL_AT"]):
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


server._USUAL_PORT = int(os.environ.get("PORT", 0))
if "KILL_AT" in os.environ:
    sys.addaudithook(kill_at_rename)
main()
