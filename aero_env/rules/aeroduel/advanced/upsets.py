"""The results of crash tables 4 and 9, and of a skid on the ground (pp. 27-29)."""

import numpy as np

from ....core.events import note
from ....core.jit import rule
from ..crashes import NO_AIMED_FIRE, or_either_side
from ..damage import take_stock
from ..geometry import STEP, slide, turn_by
from ..records import Craft, Fight
from ..terms import Crash, CrashTable, Note
from ..wings import check_weaker_wing
from .envelopes import hole_envelope

DEGREES, DRIFT, DROP, SLOWS, FIRE, ROTOR_CHECK, FOLLOWED_BY = range(7)
NOTHING = (0, 0, 0, 0, 0, 0, 0)
# By CrashTable from HELICOPTERS, and by Crash.
EFFECTS = np.array(
    [
        [
            NOTHING,
            NOTHING,
            (0, 0.5, 0.25, 0, 0, 0, 0),
            (45, 0, 0.5, 0, 0, 0, 0),
            (45, 0, 1, 0, -3, 0, 0),
            (45, 0.5, 1.5, 0, NO_AIMED_FIRE, 1, 0),
            (90, 0, 0, 0, NO_AIMED_FIRE, 1, Crash.DIVING_TURN),
            NOTHING,
        ],
        [
            NOTHING,
            NOTHING,
            (0, 0.5, 0, 0, -3, 0, 0),
            (15, 0, 0, 0, -3, 0, 0),
            (30, 0, 0.5, 0, -3, 0, 0),
            (30, 0.5, 1, 0, -6, 0, 0),
            (45, 0, 1, 0, NO_AIMED_FIRE, 0, Crash.DIVING_TURN),
            NOTHING,
        ],
        [
            NOTHING,
            (0, 0.25, 0, 0, -3, 0, 0),
            (0, 0.5, 0, 5, -6, 0, 0),
            (0, 0.75, 0, 10, -6, 0, 0),
            (0, 1, 0, 20, NO_AIMED_FIRE, 0, 0),
            NOTHING,
            (90, 0, 0, 20, NO_AIMED_FIRE, 0, 0),
            NOTHING,
        ],
    ]
)


@rule
def suffer_upset(fight: Fight, craft: Craft) -> None:
    """The pending result takes the place of the phase's maneuver."""
    crash = craft.pending_crash
    effect = EFFECTS[craft.design.crash_table - CrashTable.HELICOPTERS, crash]
    note(fight.log, Note.CRASH, craft.seat, crash, 0)
    craft.pending_crash, craft.has_maneuvered = int(effect[FOLLOWED_BY]), True
    side = craft.last_side = or_either_side(fight, craft.last_side)
    turn_by(craft, side * int(effect[DEGREES]) // STEP)
    slide(craft, 0.0, side * effect[DRIFT])
    craft.altitude -= effect[DROP]
    craft.slowed += int(effect[SLOWS])
    craft.crash_fire_modifier = min(craft.crash_fire_modifier, int(effect[FIRE]))
    if effect[ROTOR_CHECK] > 0:  # or a wing check, in vertical flight
        check_weaker_wing(fight, craft, craft.upset_by_fire)
    if crash == Crash.DISASTER:  # only a rigid airship lives to see it
        hole_envelope(fight, craft, (craft.lift.full - craft.lift.armour) // 2, craft.upset_by_fire)
        take_stock(fight, craft, False)
