"""The command line: parsing and display, over `sprtprint.api`."""

from sprtprint.cli.app import main

__all__ = ["main"]
