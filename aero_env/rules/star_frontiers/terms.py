"""The module's vocabulary and units."""

from enum import auto

from ...core.records import Code
from ..aeroduel.terms import PHASES

STAR_FRONTIERS = "star_frontiers"  # the field that marks its records
SKY_EVENT = 100  # the kind of all its events, each of which has a Happening as `what`

TURNS = 6  # in a round
ROUND = TURNS * PHASES  # phases
METRE = 1 / 4.572  # inches
SQUARE_METRES = 50
SQUARE = SQUARE_METRES * METRE
MPH = 0.44704 * TURNS  # metres a round


class Band(Code):
    NAP_OF_THE_EARTH = auto()
    VERY_LOW = auto()
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()
    SUBORBITAL = auto()


class Breed(Code):
    """The kinds of craft that modify the roll for starting altitude."""

    OTHER = auto()
    OPEN_JETCOPTER = auto()
    GLIJET = auto()
    CLOUD_FLYER = auto()
    SHUTTLE = auto()


class Turbulence(Code):
    NONE = auto()
    MODERATE = auto()
    SEVERE = auto()


class Feature(Code):
    """Kinds of obstacle."""

    HILL = auto()
    TREES = auto()
    BUILDING = auto()
    WIRE = auto()


class SkyOrder(Code):
    """In the first phase, with no order for the throttle, the pitch or a maneuver."""

    NONE = auto()
    OVERDIVE = auto()
    FAKE_SHORT_FALL = auto()
    FAKE_LONG_FALL = auto()
    SLIDE_LEFT = auto()
    SLIDE_RIGHT = auto()
    SLIDE_LEFT_FAST = auto()
    SLIDE_RIGHT_FAST = auto()
    ESCAPE = auto()


class Cause(Code):
    """Of a fall."""

    PILOT_OUT = auto()
    DISCHARGE = auto()
    FAKED = auto()
    STILL_SPINNING = auto()


class Happening(Code):
    """The module's events. The comments say what each keeps in the fields of an Event."""

    # Pilot checks. value: modifier; needed: the chance; roll; result: passed
    RUNWAY_CHECK = auto()
    SIDEWARD_CHECK = auto()
    SPIN_CHECK = auto()
    EVASION_CHECK = auto()

    # Risks. needed: the chance; roll; result: it came about
    BREAK_UP = auto()  # value: metres past the dive limit
    EVASION_CRASH = auto()

    FALLS = auto()  # value: metres; result: Cause
    SPINS = auto()  # value: metres
    RECOVERS = auto()
    SLIDES = auto()  # value: squares to the right
    MEETS_OBSTACLE = auto()  # value: Feature
    INJURY = auto()  # value: crew member; needed: dice; roll; result: damage points left
    MISSILE_STOPPED = auto()  # value: Feature
