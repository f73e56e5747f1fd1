"""Taking out the lines that dirt on a feeder's glass draws from one end of a scan to the other."""

import numpy as np
from PIL import Image
from scipy import ndimage

_WIDEST_POINTS = 3.5
_SAMPLES = 64


def without_streaks(picture: Image.Image, pixels_a_point: float) -> Image.Image:
    grey = np.array(picture)
    width = int(_WIDEST_POINTS * pixels_a_point) | 1
    for view in (grey, grey.T):
        sample = view[:: max(1, len(view) // _SAMPLES)].astype(np.int16)
        # Nothing printed runs so far, since the margins are a tenth of the page.
        depth = np.quantile(ndimage.grey_closing(sample, (1, width + 2)) - sample, 0.08, axis=0)
        for (run,) in ndimage.find_objects(ndimage.label(ndimage.binary_dilation(depth > 10))[0]):
            if run.start > 0 and run.stop < view.shape[1]:
                # What is dark on both sides is taken to cross it.
                view[:, run] = np.maximum(view[:, run.start - 1], view[:, run.stop])[:, None]
    return Image.fromarray(grey)
