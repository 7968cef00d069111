"""The vocabulary of ground attack and of objectives."""

from enum import auto

from ....core.records import Code

MISSION = "mission"  # the feature, and the field that it adds to Craft and Fight


class Ground(Code):
    """After the move and any special order, and before fire. Each takes a firing action.

    Like fire, most wait for their chance.
    """

    NONE = auto()
    BOMB = auto()
    BOMB_NOW = auto()
    STICK = auto()
    DIVE_BOMB = auto()
    STRAFE = auto()
    SHOOT = auto()
    BAY = auto()
    LAY = auto()


class Load(Code):
    """What a bomb holds (p. 30)."""

    EXPLOSIVE = auto()
    CLUSTER = auto()
    CRATER = auto()
    ANTI_ARMOUR = auto()
    NAPALM = auto()
    SCATTERPACK = auto()
    SPIKE_SCATTERPACK = auto()


class Litter(Code):
    """What can lie on the ground, or hang over it."""

    MINES = auto()
    SPIKES = auto()
    OIL = auto()
    SMOKE = auto()
    NAPALM = auto()
    CRATER = auto()


class GoalKind(Code):
    """The kinds of goal."""

    DESTROY = auto()
    SURVIVE = auto()
    REACH = auto()
    GATES = auto()
    BOMB = auto()
    DROP = auto()
    LAND = auto()


class Needs(Code):
    """Which of its goals a side must meet."""

    ALL = auto()
    ANY = auto()
    IN_ORDER = auto()
