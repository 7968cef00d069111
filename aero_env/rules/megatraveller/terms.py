"""The rule text's vocabulary."""

from enum import auto

from ...core.records import Code

MODULE = "megatraveller"  # the feature, and the field that holds its record
ROUND = 6  # seconds
ANY = -1  # in place of an engine, a crew member or a System: the dice choose


class Difficulty(Code):
    """The total that a task needs."""

    SIMPLE = 3
    ROUTINE = 7
    DIFFICULT = 11
    FORMIDABLE = 15


class Location(Code):
    AIRFRAME = auto()
    ENGINE = auto()
    CREW = auto()
    ELECTRONICS = auto()


class Table(Code):
    """The hit location tables, from the most engine to the most hull."""

    ONE = auto()
    TWO = auto()
    STANDARD = auto()
    THREE = auto()
    FOUR = auto()
    FIVE = auto()
    SIX = auto()
    SEVEN = auto()
    EIGHT = auto()


class System(Code):
    COMPUTER = auto()
    RADAR = auto()
    HEAD_UP_DISPLAY = auto()


class Gas(Code):
    NONE = auto()  # it is no airship
    HELIUM = auto()
    HYDROGEN = auto()


class Mishap(Code):
    NONE = auto()
    SUPERFICIAL = auto()
    MINOR = auto()
    MAJOR = auto()
    FATAL = auto()


class Ground(Code):
    """What an airship comes down on."""

    FLAT = auto()
    OBSTACLE = auto()
    SEA = auto()


class Ending(Code):
    """How a disabled airship has come down."""

    NONE = auto()
    SOFT_LANDING = auto()
    HARD_LANDING = auto()
    WRECKED = auto()
    BURNT_OUT = auto()


class Call(Code):
    """Before fire, by each gunner who needs 12 or less. It replaces aimed fire, which is masked."""

    # Each but the first is a Location, plus 1.
    NONE = auto()
    AIRFRAME = auto()
    ENGINE = auto()
    CREW = auto()
    ELECTRONICS = auto()


class Duty(Code):
    """After the move and before fire. Those who are sent to a fire stay until it is out."""

    CARRY_ON = auto()
    FIGHT_FIRE = auto()  # all but the pilot
    ALL_HANDS = auto()
    TO_STATIONS = auto()
    BAIL_OUT = auto()


class Entry(Code):
    """Kinds of event, numbered clear of any host's. The comments give the fields of an Event."""

    PLACING = 200  # what: Location; value: DM; needed; roll; result: success
    DOUSING = 201  # this and the next two likewise, but what: crew member
    BAILING_OUT = 202
    CRASH_LANDING = 203
    LOCATION = 204  # what: Table; roll; result: Location
    DAMAGE = 205  # what: Location; value: which one; needed: AV; roll: damage; result: what told
    DISABLED = 206  # what: Location; value: which one
    DESTROYED = 207  # likewise
    MISHAP = 208  # what: crew member; value: dice; roll; result: Mishap
    IGNITES = 209
    DOUSED = 210
    BURNS = 211  # what: Hindenburg points; value: points lost
    PLUMMETS = 212  # what: whether as a fireball
    COMES_DOWN = 213  # what: Ending
    FIRE_PARTY = 214  # value: how many are in it
    SHOT = 215  # as PLACING, but what: the host's to say
