"""Which questions the rows of a sheet stand for."""

from sprtprint.pack.forms import round_label
from sprtprint.pack.model import BookletPack, Pack, PrintedQuestion, Version


def labels_by_row(pack: Pack, version: Version) -> dict[str, list[PrintedQuestion]]:
    """A test's row has one question. A round's has one from each section that could be taken."""
    if not isinstance(pack, BookletPack):
        return {printed.label: [printed] for printed in version.questions}
    rows: dict[str, list[PrintedQuestion]] = {}
    for section in pack.plan.sections:
        for at, item in enumerate(section.items, start=1):
            rows.setdefault(round_label(section.round or 0, at), []).append(version.questions[item])
    return rows
