"""Where the corner codes of a page are. The printer and the scanner must agree on it."""

_MILLIMETRE = 72 / 25.4

CODE_MODULES = 21
CODE_MODULE = 0.8 * _MILLIMETRE
CODE_SIDE = CODE_MODULES * CODE_MODULE
CODE_INSET = 17 * _MILLIMETRE


def code_centres(size: tuple[float, float]) -> list[tuple[float, float]]:
    """In points from the top left: top left, top right, bottom left, bottom right. All upright."""
    width, height = size
    return [
        (x, y) for y in (CODE_INSET, height - CODE_INSET) for x in (CODE_INSET, width - CODE_INSET)
    ]
