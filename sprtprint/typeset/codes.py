"""The QR codes in a page's corners, as PDF operators."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sprtprint.corners import CODE_MODULE, CODE_MODULES, CODE_SIDE, code_centres


def corner_codes(texts: Sequence[str], size: tuple[float, float]) -> str:
    # Rectangles in one path: a viewer or a printer may blur a small picture.
    return "\n".join(
        f"q 0 g {CODE_MODULE:.4f} 0 0 {-CODE_MODULE:.4f} {x - CODE_SIDE / 2:.2f} "
        f"{size[1] - y + CODE_SIDE / 2:.2f} cm {_modules(text)} f Q"
        for text, (x, y) in zip(texts, code_centres(size), strict=True)
    )


def _modules(text: str) -> str:
    import zxingcpp  # Late, as most documents have no codes.

    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="Q")
    grey, side = np.asarray(code.to_image(add_quiet_zones=False)).tobytes(), CODE_MODULES
    assert len(grey) == side * side
    return "".join(_row(grey[y * side : (y + 1) * side]).replace("y", str(y)) for y in range(side))


@lru_cache(maxsize=8192)
def _row(grey: bytes) -> str:
    return "".join(f"{run.start()} y {len(run[0])} 1 re " for run in re.finditer(b"\0+", grey))
