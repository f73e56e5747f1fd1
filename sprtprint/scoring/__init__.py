"""From a pack and its responses to results."""
