"""Vale and Weiss's stradaptive test: levels, routing, their fifteen scores and a hand score."""
