"""The frozen program. With no arguments, as from a double click, it opens the app."""

import sys

from sprtprint.cli import main

sys.argv[1:] = sys.argv[1:] or ["app"]
main()
