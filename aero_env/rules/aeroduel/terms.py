"""The rulebook's vocabulary."""

from enum import auto

from ...core.records import Code

PHASES = 5  # in a turn of one second


class Face(Code):
    """A side of an aircraft, and the firing arc that lies off it. Opposites are neighbours."""

    FRONT = auto()
    BACK = auto()
    RIGHT = auto()
    LEFT = auto()
    TOP = auto()
    UNDER = auto()


class Bank(Code):
    """Quarter rolls to the right."""

    LEVEL = auto()
    RIGHT = auto()
    INVERTED = auto()
    LEFT = auto()


class Throttle(Code):
    """Once a turn. Braking is only in the first phase."""

    HOLD = auto()
    ACCELERATE_5 = auto()
    ACCELERATE_10 = auto()
    ACCELERATE_FULL = auto()
    BRAKE_5 = auto()
    BRAKE_10 = auto()
    BRAKE_FULL = auto()  # 15 mph, or 20 with dive brakes
    BRAKE_HARD = auto()  # 5 more, as a D3 maneuver


class Pitch(Code):
    """In the first phase, for the turn. They commit a quarter, half or all of the speed."""

    LEVEL = auto()
    SHALLOW_CLIMB = auto()
    CLIMB = auto()
    ZOOM_CLIMB = auto()
    SHALLOW_DIVE = auto()
    DIVE = auto()
    STEEP_DIVE = auto()


class Maneuver(Code):
    """Once a phase. Turns go up to 45°, or 60° after a lag roll.

    In a zoom climb or steep dive, every change of heading is a vertical roll.
    """

    STRAIGHT = auto()
    ROLL_LEFT = auto()
    ROLL_RIGHT = auto()
    ROLL_180 = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()
    DRIFT_LEFT = auto()
    DRIFT_RIGHT = auto()
    LEFT_15 = auto()
    RIGHT_15 = auto()
    LEFT_30 = auto()
    RIGHT_30 = auto()
    LEFT_45 = auto()
    RIGHT_45 = auto()
    LEFT_60 = auto()
    RIGHT_60 = auto()
    LEFT_90 = auto()
    RIGHT_90 = auto()
    LEFT_135 = auto()
    RIGHT_135 = auto()
    REVERSE = auto()


class Fire(Code):
    """Once a turn for each crew member. It follows movement, so it says on what terms to shoot.

    The last four need 12 or less.
    """

    HOLD = auto()
    AT_GOOD_ODDS = auto()  # a roll of 7 or less hits
    AT_FAIR_ODDS = auto()  # 9 or less
    AT_ANY_ODDS = auto()  # 12 or less
    AT_WING = auto()
    AT_PROPELLER = auto()
    AT_TAIL = auto()
    AT_TURRET = auto()


class Special(Code):
    """The last three precede the move. The rest follow; all but hook_on take a firing action."""

    NONE = auto()
    LAUNCH = auto()
    CHAFF = auto()
    SHOOT_MISSILE = auto()
    AFTERBURNER = auto()
    CONVERT = auto()
    SWEEP = auto()
    GEAR = auto()
    RELEASE = auto()
    EJECT = auto()
    HOOK_ON = auto()
    VIFF = auto()
    POP_UP = auto()
    ROLL_AND_DIVE = auto()


class Target(Code):
    """Of those in sight, before fire. A target that is lost or hidden gives way to the nearest."""

    KEEP = auto()
    NEAREST = auto()
    SECOND = auto()
    THIRD = auto()


class Order(Code):
    """The parts of a phase's orders. The lean layout has only the first four."""

    THROTTLE = auto()
    PITCH = auto()
    MANEUVER = auto()
    FIRE = auto()
    SPECIAL = auto()
    TARGET = auto()


# The combinations that a dogfight calls for.
EVERYDAY_ORDERS: list[dict[str, int]] = [
    {"throttle": throttle, part: choice, "fire": fire}
    for throttle in (Throttle.HOLD, Throttle.ACCELERATE_FULL)
    for part, choices in {
        "maneuver": [*range(Maneuver.ROLL_180), *range(Maneuver.LEFT_15, Maneuver.LEFT_60)],
        "pitch": range(len(Pitch)),
    }.items()
    for choice in choices
    for fire in (Fire.HOLD, Fire.AT_FAIR_ODDS)
]


class Flight(Code):
    """How a craft stays up, and so which movement rules it follows."""

    WINGS = auto()
    ROTOR = auto()
    AUTOGYRO = auto()
    AIRSHIP = auto()
    BALLOON = auto()
    HANG_GLIDER = auto()
    PARACHUTE = auto()
    ROCKET_PACK = auto()
    TAXI = auto()
    CARRIED = auto()
    DRIVE = auto()
    FIXED = auto()


class Mode(Code):
    """The settings that give an aircraft other figures."""

    NORMAL = auto()
    AFTERBURNER = auto()
    VARIED_WINGS = auto()
    VERTICAL = auto()


class CrashTable(Code):
    AIRPLANES = auto()  # table 8
    MICROPLANES = auto()  # table 7
    HELICOPTERS = auto()  # table 4
    AIRSHIPS = auto()  # table 9
    GROUND = auto()


class Bulk(Code):
    """How much damage it takes to shake a craft."""

    LIGHT = auto()
    HEAVY = auto()
    SMALL_AIRSHIP = auto()
    LARGE_AIRSHIP = auto()


class Drafts(Code):
    NONE = auto()
    THERMAL = auto()
    COLD = auto()
    STORM = auto()


class Aim(Code):
    """On other craft, a rotor or envelope stands for the wing, a tail rotor, jet or fan for the
    propeller, and control surfaces or a tether for the tail."""

    BODY = auto()
    WING = auto()
    PROPELLER = auto()
    TAIL = auto()
    TURRET = auto()


class PartKind(Code):
    CREW = auto()
    POWER_PLANT = auto()
    WEAPON = auto()
    PROPELLER = auto()
    CARGO = auto()


class Layer(Code):
    """Where a part lies on a shot's way in (p. 32). The first six hold weapons behind each Face."""

    FRONT = auto()
    BACK = auto()
    RIGHT = auto()
    LEFT = auto()
    TOP = auto()
    UNDER = auto()
    COCKPIT = auto()
    POWER_PLANT = auto()
    CARGO = auto()
    PROPELLERS = auto()
    TOP_TURRET = auto()
    UNDER_TURRET = auto()
    OUTSIDE = auto()  # wings and pods, which only fire can reach


class Hazard(Code):
    NEAR_MISS = auto()
    WAKE = auto()
    COLLISION = auto()
    RECOIL = auto()
    NO_THRUST = auto()
    WING_FAILURE = auto()
    SOUND_BARRIER = auto()
    SONIC_BOOM = auto()
    NO_STABILISER = auto()
    WIND = auto()
    DRAFT = auto()
    DISORIENTATION = auto()
    LIGHTNING = auto()
    ROAD = auto()
    ENEMY_FIRE = auto()  # this and those after it can be the work of weapons
    PILOT_HIT = auto()
    TAIL_LOST = auto()
    PROPELLER_LOST = auto()
    TYRE_LOST = auto()


class Crash(Code):
    """The results of the crash tables, mildest first."""

    NONE = auto()
    SHIFT = auto()
    DRIFT = auto()
    TURN = auto()
    SEVERE_TURN = auto()
    DIVING_TURN = auto()
    SPIN = auto()
    DISASTER = auto()


class WingCheck(Code):
    HOLDS = auto()
    DAMAGED = auto()
    FAILS = auto()
    DESTROYED = auto()


class Critical(Code):
    """The results of a gas engine's critical damage table (p. 7)."""

    SMOKE = auto()
    MINOR = auto()
    MEDIUM = auto()
    HEAVY = auto()
    COOLING = auto()
    OIL = auto()
    FUEL = auto()
    DESTROYED = auto()
    FIRE = auto()


class Check(Code):
    """The dice rolls that only some craft or weathers call for."""

    GUIDANCE = auto()  # result: hit
    MISSILE = auto()  # result: miss, hit or ram
    JAMMING = auto()  # result: jammed
    INTERCEPTION = auto()  # result: hit
    JET_CRITICAL = auto()  # result: the roll
    RESTART = auto()  # result: restarted
    EJECTION = auto()  # result: thrown clear
    ROTOR = auto()  # result: holds, damaged or fails
    AUTO_ROTATION = auto()  # result: perfect, rough or a crash
    DISORIENTATION = auto()  # result: kept bearings
    BOMB = auto()  # result: missed, near or on the point
    STRAFING = auto()  # result: hit
    SHOT = auto()  # at a structure. result: hit
    FISHTAIL = auto()  # result: the row of crash table 2
    MALFUNCTION = auto()  # result: none, a weapon or something essential


class News(Code):
    """What happens to such craft with no roll to show."""

    LOCK_LOST = auto()
    FUEL_LEAK = auto()  # value: gallons
    OUT_OF_FUEL = auto()
    WINGS_SET = auto()
    GEAR_SET = auto()
    STABILISER_LOST = auto()
    PLUMMETS = auto()
    CONTROLS_LOST = auto()
    TETHER_CUT = auto()
    HOOKED_ON = auto()
    DROPPED = auto()
    TOUCHES_DOWN = auto()
    BELLY_LANDS = auto()
    TAKES_OFF = auto()
    HEIGHT = auto()  # value: quarter inches that it will gain this turn
    REVERSES = auto()  # value: whether it will now fly backwards
    DRAFT = auto()  # value: quarter inches gained
    SHORTED = auto()
    NEW_TARGET = auto()  # value: seat
    BOMB_AWAY = auto()  # value: Load
    SCATTERS = auto()  # value: inches
    BAY_MOVING = auto()
    BAY_SET = auto()  # value: whether it is open
    STRAFES = auto()
    LAYS = auto()  # value: Litter
    RUNS_OVER = auto()  # value: Litter
    NAPALMED = auto()
    RAMS = auto()  # value: mph; needed: the structure
    STRUCTURE_HIT = auto()  # value: points of damage; needed: the structure
    STRUCTURE_FALLS = auto()  # the same
    GATE = auto()  # value: how many it has passed
    POWER_DOWN = auto()  # value: its propellers or jets, of which one has failed
    HANDLING_DOWN = auto()  # value: handling class lost
    ENTERS = auto()


class Note(Code):
    """Kinds of event. The comments say what each keeps in the fields of an Event."""

    THROTTLE = auto()  # value: mph gained
    PITCH = auto()  # what: Pitch; value: mph committed
    MANEUVER = auto()  # what: Maneuver; value: difficulty
    VERTICAL_ROLL = auto()  # what: Maneuver; value: difficulty
    STRAIN = auto()  # what: the Order that counts as a maneuver; value: difficulty
    HAZARD = auto()  # what: Hazard; value: difficulty
    CONTROL_ROLL = auto()  # value: handling status; needed; roll; result: kept control
    CRASH_ROLL = auto()  # value: modifier; roll; result: Crash
    CRASH = auto()  # what: Crash
    STALL = auto()  # value: stall speed
    SPIN_ROLL = auto()  # value: modifier; needed; roll; result: recovered
    WING_CHECK = auto()  # what: the wing's Face; value: modifier; roll; result: WingCheck
    GLOC_ROLL = auto()  # what: crew member; value: modifier; needed; roll; result: turns stunned
    COLLISION = auto()  # what: the other's seat; value: collision speed
    MODIFIER = auto()  # what: its place in Modifiers; value. It belongs to the next SHOT.
    SHOT = auto()  # what: weapon; value: the target's seat; needed, unmodified; roll; result: hit
    HIT = auto()  # by the seat. what: weapon; value: Aim; needed: Face; roll: points of damage
    IMPACT = auto()  # from a collision or a blast. what: Face; value: points of damage
    PART_HIT = auto()  # what: part; value: damage points left
    CRITICAL = auto()  # value: modifier; roll; result: Critical
    ENGINE_STOPS = auto()
    CATCHES_FIRE = auto()
    FIRE_OUT = auto()
    BURNS = auto()
    LOST = auto()  # what: Fate
    SPECIAL = auto()  # what: Special
    CHECK = auto()  # what: Check; value: modifier; needed; roll; result
    NEWS = auto()  # what: News; value
