"""Decision charts: their exact rates, Wald's chart, the shortest chart and adaptive mastery."""
