"""The command line: parsing and display, over `sprtprint.api`."""

import gc
import io
import os
import sys
from typing import NoReturn

INTERRUPTED = 130


def main() -> NoReturn:
    # Our matrices are small: extra threads only slow them, and NumPy's start with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A run makes many small objects and almost no cycles, so collecting often is wasted.
    gc.set_threshold(500_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a letter of somebody's name must not stop the build.
            stream.reconfigure(errors="replace")
    try:
        from sprtprint.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status == INTERRUPTED:
        print("Stopped. No file was left half written.", file=sys.stderr)
    gc.freeze()  # Or Python searches every object for garbage once more as it exits.
    sys.exit(status)
