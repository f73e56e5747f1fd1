"""From a bank to a pack: selection, shuffles and versions."""
