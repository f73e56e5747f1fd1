"""The simulation checker and the studies."""
