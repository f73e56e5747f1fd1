"""The local app: parsing and display, over `sprtprint.api`."""
