"""From pictures of sheets to answers."""
