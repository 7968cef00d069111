"""The game's vocabulary, and the parts of an order."""

from collections.abc import Iterable
from enum import auto
from itertools import product

from ...core.records import Code

LEFT, RIGHT = -1, 1


def bits(*codes: int) -> int:
    """A set of choices."""
    return sum(1 << code for code in set(codes))


class Band(Code):
    """Of altitude."""

    LO = auto()
    ML = auto()
    MH = auto()
    HI = auto()
    VH = auto()
    EH = auto()
    UH = auto()


class Flight(Code):
    """What an aircraft does for a whole game-turn."""

    LEVEL = auto()
    ZOOM_CLIMB = auto()
    SUSTAINED_CLIMB = auto()
    VERTICAL_CLIMB = auto()
    STEEP_DIVE = auto()
    UNLOADED_DIVE = auto()
    VERTICAL_DIVE = auto()
    STALLED = auto()
    DEPARTED = auto()


class Figure(Code):
    """What an FP is spent toward. The first five are the turn rates, gentlest first."""

    EZ = auto()
    TT = auto()
    HT = auto()
    BT = auto()
    ET = auto()
    BANK = auto()
    SNAP = auto()
    SLIDE = auto()
    DISPLACEMENT_ROLL = auto()
    LAG_ROLL = auto()
    SIDESTEP = auto()
    STRAIGHT = auto()


RATES, SIDED_FIGURES = int(Figure.BANK), int(Figure.STRAIGHT)


class Setting(Code):
    """Of the engine."""

    IDLE = auto()
    NORMAL = auto()
    MILITARY = auto()
    AFTERBURNER = auto()


class Quality(Code):
    """Of a pilot."""

    REGULAR = auto()
    GREEN = auto()
    NOVICE = auto()
    VETERAN = auto()


class Order(Code):
    """The first four open a move, and the others spend one of its FPs."""

    FLIGHT = auto()
    POWER = auto()
    BRAKES = auto()
    REPLY = auto()
    MOVE = auto()
    MANEUVER = auto()
    FACING = auto()
    FIRE = auto()


class Opening(Code):
    """The kind of flight for this move."""

    # Those up to VERTICAL_DIVE are the Flight of the same number.
    LEVEL = auto()  # or the steep dive, stall or departure that is forced in its place
    ZOOM_CLIMB = auto()
    SUSTAINED_CLIMB = auto()
    VERTICAL_CLIMB = auto()
    STEEP_DIVE = auto()
    UNLOADED_DIVE = auto()
    VERTICAL_DIVE = auto()
    HALF_ROLL_STEEP_DIVE = auto()
    HALF_ROLL_VERTICAL_DIVE = auto()
    VIFF_STEEP_DIVE = auto()
    VIFF_VERTICAL_DIVE = auto()
    VERTICAL_REVERSE = auto()


class Power(Code):
    """The numbered ones ask for so many halves of a point of accel, short of full power."""

    NORMAL = auto()
    IDLE = auto()
    MILITARY = auto()  # full
    AFTERBURNER = auto()  # full
    HALVES_1 = auto()
    HALVES_2 = auto()
    HALVES_3 = auto()
    HALVES_4 = auto()
    HALVES_5 = auto()
    HALVES_6 = auto()
    HALVES_7 = auto()
    HALVES_8 = auto()


class Brakes(Code):
    """Halves of an FP to cancel."""

    CLOSED = auto()
    HALVES_1 = auto()
    HALVES_2 = auto()
    HALVES_3 = auto()


class Reply(Code):
    """To a head-on attack, until its next opening."""

    SHOOT_BACK = auto()
    HOLD_FIRE = auto()


class Move(Code):
    """How this FP is spent. The numbered ones are VFPs of so many levels."""

    FORWARD = auto()  # or the least VFP or unloaded HFP, once no HFP can be spared
    DESCEND = auto()  # an HFP that loses a level: the free descent, or unloaded
    VERTICAL_1 = auto()
    VERTICAL_2 = auto()
    VERTICAL_3 = auto()
    BARREL_UP = auto()  # executes the roll in hand
    BARREL_DOWN = auto()  # likewise
    POP_UP = auto()


class Maneuver(Code):
    """What the FP is spent toward."""

    # Straight, then each Figure to the left, then each to the right.
    STRAIGHT = auto()
    EZ_LEFT = auto()
    TT_LEFT = auto()
    HT_LEFT = auto()
    BT_LEFT = auto()
    ET_LEFT = auto()
    BANK_LEFT = auto()
    SNAP_LEFT = auto()
    SLIDE_LEFT = auto()
    DISPLACEMENT_ROLL_LEFT = auto()
    LAG_ROLL_LEFT = auto()
    SIDESTEP_LEFT = auto()
    EZ_RIGHT = auto()
    TT_RIGHT = auto()
    HT_RIGHT = auto()
    BT_RIGHT = auto()
    ET_RIGHT = auto()
    BANK_RIGHT = auto()
    SNAP_RIGHT = auto()
    SLIDE_RIGHT = auto()
    DISPLACEMENT_ROLL_RIGHT = auto()
    LAG_ROLL_RIGHT = auto()
    SIDESTEP_RIGHT = auto()


class Facing(Code):
    """How to finish a turn or maneuver that this FP makes ready, or a vertical roll after a VFP."""

    WHEN_READY = auto()  # faces as far as it may, or executes
    NOT_YET = auto()
    AT_MOST_30 = auto()
    AT_MOST_60 = auto()
    VIFF = auto()  # assists the turn
    ROLL_LEFT_30 = auto()
    ROLL_LEFT_60 = auto()
    ROLL_LEFT_90 = auto()
    ROLL_LEFT_120 = auto()
    ROLL_LEFT_150 = auto()
    ROLL_LEFT_180 = auto()
    ROLL_RIGHT_30 = auto()
    ROLL_RIGHT_60 = auto()
    ROLL_RIGHT_90 = auto()
    ROLL_RIGHT_120 = auto()
    ROLL_RIGHT_150 = auto()
    ROLL_RIGHT_180 = auto()
    ROLL_180_IN_PLACE = auto()


class Fire(Code):
    """Fire follows the FP, so an order says on what terms to shoot."""

    HOLD = auto()
    AT_GOOD_ODDS = auto()  # 5 in 10
    AT_FAIR_ODDS = auto()  # 3 in 10
    AT_ANY_ODDS = auto()
    SHORT_BURST = auto()  # at any odds


class Note(Code):
    """The kinds of event, and what `what` and `value` hold."""

    INITIATIVE = auto()  # `roll` is the first side's, and `needed` the second's
    OPENED = auto()  # Flight, Opening
    FACED = auto()  # Figure, steps to the right
    EXECUTED = auto()  # Figure, side
    VERTICAL_ROLL = auto()  # -, steps to the right
    SPEED = auto()  # -, halves gained
    CHECK = auto()  # Check; the result is whether it was passed
    DEPARTED = auto()  # -, steps spun to the right
    SHOT = auto()  # target's seat, range; the result is whether it hit
    DAMAGE = auto()  # attack rating, points
    LOST = auto()  # Fate


class Check(Code):
    STALL = auto()
    MANEUVER = auto()
    RECOVERY = auto()
    COLLISION = auto()


PARTS: dict[str, type[Code]] = dict(
    zip(Order.names(), (Opening, Power, Brakes, Reply, Move, Maneuver, Facing, Fire), strict=True)
)


def combinations(**choices: Iterable[int]) -> list[dict[str, int]]:
    return [dict(zip(choices, each, strict=True)) for each in product(*choices.values())]


HARD_TURNS = (Maneuver.HT_LEFT, Maneuver.BT_LEFT, Maneuver.HT_RIGHT, Maneuver.BT_RIGHT)
# The combinations that a dogfight calls for.
EVERYDAY_ORDERS = [
    *combinations(
        flight=(Opening.ZOOM_CLIMB, Opening.SUSTAINED_CLIMB, Opening.STEEP_DIVE),
        power=(Power.MILITARY, Power.AFTERBURNER),
    ),
    *combinations(
        maneuver=(Maneuver.TT_LEFT, Maneuver.TT_RIGHT, *HARD_TURNS), fire=[Fire.AT_FAIR_ODDS]
    ),
    *combinations(maneuver=HARD_TURNS, move=[Move.VERTICAL_1]),
    *combinations(maneuver=HARD_TURNS, facing=[Facing.VIFF]),
    *combinations(
        move=[Move.VERTICAL_2],
        facing=(Facing.ROLL_LEFT_90, Facing.ROLL_RIGHT_90, Facing.ROLL_180_IN_PLACE),
    ),
]
