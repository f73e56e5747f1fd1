"""Names for the NumPy array types used throughout."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

# One row for each student and one column for each question, holding the four values below.
Marks = NDArray[np.int8]
RIGHT, WRONG, OMITTED, NOT_REACHED = 1, 0, -1, -2
