"""Mastery tests and stradaptive booklets for paper. Start at `sprtprint.api`."""
