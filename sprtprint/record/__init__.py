"""From the results of many packs to a class's record, and what each student needs next."""
