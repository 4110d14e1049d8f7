"""The sixteen directions of attack."""

import numpy as np

from ..arrays import Ints, Points
from .codes import AIMS

_QUARTER = [0, 392, 724, 946, 1024]  # sines, on the scale of UNIT_LENGTH
_SINES = np.array([*_QUARTER, *_QUARTER[-2:0:-1]], np.int32)
_SINES = np.concatenate([_SINES, -_SINES])
# (2, 17): nothing, and then each aim clockwise from up.
AIM_DIRECTIONS = np.pad([_SINES, -np.roll(_SINES, -AIMS // 4)], ((0, 0), (1, 0)))


def aim_of(offset: Points) -> Ints:
    """The aims nearest to some (2, n) offsets."""
    x, y = AIM_DIRECTIONS[:, 1:, None].astype(np.int64)
    aims: Ints = 1 + (x * offset[0] + y * offset[1]).argmax(axis=0)
    return aims
