"""The sound barrier (p. 23)."""

import numpy as np

from ...core.jit import rule
from .charts import band
from .control import threaten
from .records import Craft, Fight
from .terms import Hazard
from .wings import check_weaker_wing

TURBULENT, SPEED_OF_SOUND = 650, 750
DRAG_SPEEDS = np.array([TURBULENT + 1, 700, SPEED_OF_SOUND])  # each costs 5 mph a turn


@rule
def meet_sound_barrier(fight: Fight, craft: Craft) -> None:
    """As a turn ends at a turbulent speed."""
    craft.slowed += band(DRAG_SPEEDS, craft.speed) * (5 if craft.design.streamlined else 10)
    if not craft.design.swept:
        check_weaker_wing(fight, craft, False)


@rule
def cross_sound_barrier(craft: Craft) -> None:
    """It is a hazard once, until the aircraft slows down again."""
    craft.supersonic = not craft.supersonic
    if craft.supersonic:
        threaten(craft, Hazard.SOUND_BARRIER, 2)
