"""Jet engines: critical hits, fuel, and vectored thrust (pp. 8 and 22-23)."""

from ....core.dice import roll
from ....core.events import note, note_roll
from ....core.jit import rule
from ..climbing import break_off_pitch, committed_speed, height_change, rise
from ..condition import survey
from ..control import adjusted_difficulty, is_powered, strain, threaten
from ..crew import in_control
from ..damage import penetrate, take_stock
from ..engine import catch_fire, stop_engine
from ..maneuvers import DEGREES, DOUBLING, INCHES, LISTED_DIFFICULTY, WITH_BANK
from ..records import Craft, Fight
from ..speed import change_speed, energy_of, spare_speed, unused_thrust
from ..terms import (
    PHASES,
    Bank,
    Check,
    Face,
    Flight,
    Hazard,
    Maneuver,
    News,
    Note,
    Order,
    Pitch,
    Special,
)
from .styles import count_bits, refit

SHUTS_DOWN, CATCHES_FIRE, EXPLODES = 3, 4, 6  # rolls; 5 destroys the engine
RESTARTS_ON = 3  # or less
VIFF_EASING, VIFF_COST = 2, 5
GALLONS_AFTERBURNING, GALLONS_VECTORED = 1, 2  # for each engine in a turn


@rule
def lose_jets(fight: Fight, craft: Craft, jets: int) -> None:
    systems = craft.systems
    systems.jets_out |= jets
    if systems.jets_out == systems.jets and craft.propelled:
        craft.propelled = systems.afterburning = False
        stop_engine(fight, craft)
        threaten(craft, Hazard.PROPELLER_LOST, 4)
    refit(craft)


@rule
def roll_jet_criticals(fight: Fight, craft: Craft) -> None:
    systems = craft.systems
    struck, systems.jets_struck = systems.jets_struck, 0
    for index in range(craft.design.part_count):
        if not struck >> index & 1:
            continue
        jet, rolled = craft.parts[index], roll(fight.dice, 1)
        note_roll(fight.log, Note.CHECK, craft.seat, Check.JET_CRITICAL, 0, 0, rolled, rolled)
        if rolled == CATCHES_FIRE:
            catch_fire(fight, craft)
        jet.points = 0 if rolled > CATCHES_FIRE else jet.points
        if rolled == SHUTS_DOWN and not systems.jets_out >> index & 1:
            systems.jets_shut_down |= 1 << index
        if rolled == SHUTS_DOWN or jet.points == 0:
            lose_jets(fight, craft, 1 << index)
        if rolled == EXPLODES:  # a point for each space, as it has a damage point for each
            penetrate(fight, craft, Face.BACK, jet.full, False, False)
    take_stock(fight, craft, craft.shot_away > 0)


@rule
def try_restarts(fight: Fight, craft: Craft) -> None:
    systems = craft.systems
    for index in range(craft.design.part_count):
        if systems.jets_shut_down >> index & 1 and craft.parts[index].points > 0 < systems.fuel:
            rolled = roll(fight.dice, 1)
            restarts = 1 if rolled <= RESTARTS_ON else 0
            note_roll(fight.log, Note.CHECK, craft.seat, Check.RESTART, 0, 0, rolled, restarts)
            if restarts:
                systems.jets_out &= ~(1 << index)
                craft.engine_running = craft.propelled = True
    systems.jets_shut_down = 0
    refit(craft)


@rule
def use_fuel(fight: Fight, craft: Craft, gallons: int) -> None:
    systems = craft.systems
    if 0 < systems.fuel <= gallons:
        note(fight.log, Note.NEWS, craft.seat, News.OUT_OF_FUEL, 0)
        if systems.jets:
            lose_jets(fight, craft, systems.jets)
        else:  # a rocket pack goes out
            systems.converted = True
            refit(craft)
    systems.fuel = max(0, systems.fuel - gallons)


@rule
def check_tanks(fight: Fight, craft: Craft) -> None:
    """A breached tank that still holds fuel has half its points, and a second breach empties it."""
    for index in range(craft.systems.tank_count):
        tank = craft.systems.tanks[index]
        part = craft.parts[tank.part]
        if tank.gallons == 0 or part.points > 0:
            continue
        percent = min(roll(fight.dice, 1) * tank.leak, 100) if tank.leak > 0 else 100
        gallons = tank.gallons * percent // 100
        note(fight.log, Note.NEWS, craft.seat, News.FUEL_LEAK, gallons)
        use_fuel(fight, craft, gallons)
        tank.gallons, tank.leak = tank.gallons - gallons, 0
        part.points = part.full // 2 if tank.gallons > 0 else 0
        craft.crippled_by_fire |= craft.systems.fuel == 0 and craft.shot_away > 0
        survey(craft)


@rule
def running_jets(craft: Craft) -> int:
    return count_bits(craft.systems.jets & ~craft.systems.jets_out)


@rule
def switch_afterburner(fight: Fight, craft: Craft) -> None:
    """The turn in which it goes off is paid for too."""
    if craft.systems.afterburning:
        use_fuel(fight, craft, GALLONS_AFTERBURNING * running_jets(craft))
    craft.systems.afterburning = not craft.systems.afterburning and is_powered(craft)


@rule
def burn_fuel(fight: Fight, craft: Craft) -> None:
    """At the end of a turn. Cruising uses too little to count in a fight."""
    systems = craft.systems
    if systems.flight == Flight.ROCKET_PACK:
        use_fuel(fight, craft, 0 if systems.converted else 1)
    elif systems.jets:
        each = GALLONS_VECTORED if systems.thrust_vectored or systems.converted else 0
        each += GALLONS_AFTERBURNING if systems.afterburning else 0
        use_fuel(fight, craft, each * running_jets(craft))


@rule
def legal_viffs(craft: Craft, phase: int) -> int:
    """It must be accelerating, or still be able to."""
    systems = craft.systems
    able = systems.vectored_thrust and systems.flight == Flight.WINGS and is_powered(craft)
    if not able or craft.stalled or not in_control(craft) or systems.braked:
        return 0
    energy = energy_of(craft)
    legal = (spare_speed(energy, craft.bank) >= VIFF_COST) << Special.VIFF
    steady = craft.pitch == Pitch.LEVEL and craft.bank == Bank.LEVEL and not systems.just_maneuvered
    legal |= steady << Special.POP_UP
    climbing = rise(craft.pitch) > 0 and phase > 0 and spare_speed(energy, Bank.INVERTED) >= 0
    return legal | climbing << Special.ROLL_AND_DIVE


@rule
def ease_maneuver(craft: Craft) -> None:
    """Shifts and drifts need no bank, and a banked turn is easier but slower."""
    maneuver = craft.orders[Order.MANEUVER]
    if INCHES[maneuver] > 0:
        craft.easing = LISTED_DIFFICULTY[maneuver] * (DOUBLING[craft.bank, maneuver] - 1)
    elif DEGREES[maneuver] > 0 and WITH_BANK[craft.bank, maneuver]:
        craft.easing, craft.slowed = VIFF_EASING, craft.slowed + VIFF_COST


@rule
def roll_and_dive(fight: Fight, craft: Craft) -> None:
    """Over on to its back, and down for the rest of the turn, with no level turn between."""
    difficulty = adjusted_difficulty(craft, LISTED_DIFFICULTY[Maneuver.ROLL_180], False)
    note(fight.log, Note.MANEUVER, craft.seat, Maneuver.ROLL_180, difficulty)
    break_off_pitch(craft, fight.phase)
    craft.bank, craft.pitch = Bank.INVERTED, Pitch.DIVE
    craft.gloc_degrees += 15
    craft.vertical_speed = committed_speed(craft.speed, Pitch.DIVE)
    craft.climb_rate = height_change(craft.vertical_speed, Pitch.DIVE) / PHASES
    craft.traded += craft.climb_rate * (PHASES - fight.phase)
    strain(fight, craft, difficulty)


@rule
def viff(fight: Fight, craft: Craft, special: int) -> None:
    """It takes the throttle order's place."""
    note(fight.log, Note.SPECIAL, craft.seat, special, 0)
    craft.systems.thrust_vectored, craft.orders[Order.THROTTLE] = True, 0
    change_speed(fight, craft, unused_thrust(craft))
    if special == Special.VIFF:
        ease_maneuver(craft)
    elif special == Special.POP_UP:
        craft.altitude += 1
        craft.has_maneuvered, craft.orders[Order.PITCH] = True, 0
    else:
        roll_and_dive(fight, craft)
