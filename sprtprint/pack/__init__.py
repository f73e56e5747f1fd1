"""What was printed, and its JSON."""
