"""The rules' vocabulary."""

from enum import auto

from ...core.records import Code

PHASES = 6  # in a turn
TURN_SECONDS = 0.5  # at which a space is 15 feet, and the speeds are true
CM = 1 / 8  # of a space
ACTION = 0  # the one part of an order


class Level(Code):
    """DF12. NOE is nap of the earth."""

    GROUND = auto()
    NOE = auto()
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


class Action(Code):
    """A phase's one action. Speeds are mph, as far as it can; turns are named for whole degrees."""

    NONE = auto()  # make the phase's moves, if it has any
    ACCELERATE_5 = auto()
    ACCELERATE_10 = auto()
    ACCELERATE_FULL = auto()
    BRAKE_5 = auto()
    BRAKE_10 = auto()
    BRAKE_FULL = auto()
    DRIFT_LEFT = auto()
    DRIFT_RIGHT = auto()
    LEFT_22 = auto()
    RIGHT_22 = auto()
    LEFT_45 = auto()
    RIGHT_45 = auto()
    LEFT_67 = auto()
    RIGHT_67 = auto()
    LEFT_90 = auto()
    RIGHT_90 = auto()
    LEFT_112 = auto()
    RIGHT_112 = auto()
    LEFT_135 = auto()
    RIGHT_135 = auto()
    CLIMB = auto()  # one level, or take off
    DESCEND = auto()  # one level, or land
    FIRE = auto()  # every weapon that bears after the move


class Hazard(Code):
    TURN = auto()
    DRIFT = auto()
    EXPLOSION = auto()
    SHUNT = auto()


class ControlLoss(Code):
    """The rows of the control loss table (DF20)."""

    REGAIN = auto()
    SKID_AND_REGAIN = auto()
    SKID = auto()
    SPIN = auto()
    ROTOR_FAILURE = auto()


class Landing(Code):
    """The rows of the landing table (DF17)."""

    SAFE = auto()
    SCRATCHED = auto()
    GEAR_COLLAPSE = auto()
    CRASH = auto()


class Critical(Code):
    PILOT = auto()
    ENGINE = auto()
    WEAPON = auto()
    GEAR = auto()
    CONTROLS = auto()
    ROTOR = auto()


class Note(Code):
    """The kinds of event. A roll has its die in `roll`, and its modifiers' sum in `value`."""

    ACTION = auto()  # what: Action, value: the speed or level that it leads to
    HAZARD = auto()  # a roll; what: Hazard, result: control is lost
    CONTROL_LOSS = auto()  # a roll; result: ControlLoss
    SKID = auto()  # what: side, value: mph lost
    SPIN = auto()  # what: half arrows clockwise, value: mph lost
    STEADIED = auto()
    ALTITUDE_TEST = auto()  # a roll; result: it fails
    ROTOR_TEST = auto()  # a roll; result: it fails
    FALLING = auto()  # what: Fate
    LANDING = auto()  # a roll, or 0 if none is needed; what: on a truck, result: Landing
    DELIVERY = auto()
    RAM = auto()  # what: head-on, value: hits
    SHOT = auto()  # a roll; what: weapon, needed: the range, result: hit
    DAMAGE = auto()  # a roll; result: points lost
    CRITICAL = auto()  # what: Critical
    LOST = auto()  # what: Fate
