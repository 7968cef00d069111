"""What a pilot also sees under MegaTraveller damage, in any flight model."""

import numpy as np
from numpy.typing import NDArray

from ..core.jit import inlined, rule
from ..core.records import Features, Float32, Record
from ..rules.aeroduel.advanced.styles import count_bits
from ..rules.megatraveller.airships import floating_seconds
from ..rules.megatraveller.condition import airframe_share, crew_share, engine_shares
from ..rules.megatraveller.house import HOUSE
from ..rules.megatraveller.locations import ENGINE_ODDS
from ..rules.megatraveller.ratings import BEST_ARMOUR
from ..rules.megatraveller.records import MAX_CREW, Durability
from ..rules.megatraveller.terms import MODULE, ROUND, Gas, System
from .entries import entry_names


class Hull(Record):
    """What both pilots know of one aircraft."""

    structure: Float32  # the share left of the airframe's destroyed points
    armour_value: Float32  # the airframe's [10]
    engine_armour: Float32  # the engines' armour value [10]
    engine_odds: Float32  # the chance that a hit strikes an engine
    agility: Float32  # its rating [6]
    unsteady: Float32  # until its latest maneuver stops barring called shots [6 s]
    electronics: Float32  # the DM from its computer, radar and display [5]
    called_odds: Float32  # that its own called shot at the other would hit
    hydrogen: Float32  # its envelope holds hydrogen
    fire_round: Float32  # which second of its round a fire is in, or 0 [6]
    hindenburg: Float32  # Hindenburg points [64]
    fire_party: Float32  # the people at the fire [8]
    gas_left: Float32  # the time for which a disabled airship floats [60 s]


class Durabilities(Record):
    own_hull: Hull
    enemy_hull: Hull


class Shares(Record):
    """These join a jet's or a jetcopter's `damage`."""

    airframe: Float32  # the share left of its disabled points
    power_plant: Float32  # likewise
    engines: Float32  # the share that work
    crew: Float32  # the share left of all its pilot's points


class Shown(Record):
    damage: Shares


class Fighters(Durabilities):
    own: Shown
    enemy: Shown


DURABILITIES, FIGHTERS = Durabilities.dtype, Fighters.dtype
DURABILITY_ENTRIES = len(list(entry_names(DURABILITIES)))
FIGHTER_ENTRIES = len(list(entry_names(FIGHTERS)))


def fighter_entries(features: Features) -> tuple[str, ...]:
    return tuple(entry_names(FIGHTERS)) if MODULE in features else ()


@rule
def see_envelope(seen: Hull, ship: Durability) -> None:
    envelope = ship.envelope
    seen.hydrogen = envelope.gas == Gas.HYDROGEN
    seen.fire_round = (envelope.fire_seconds + 1) * envelope.alight * (1 / ROUND)
    seen.hindenburg = envelope.hindenburg * (1 / 64)
    seen.fire_party = count_bits(envelope.fire_party) * (1 / MAX_CREW)
    seen.gas_left = floating_seconds(ship) * (not envelope.falling) * (1 / 60)


@inlined
def see_hull(seen: Hull, own: Durability) -> None:
    fitted = own.electronics
    seen.structure = own.airframe.destroyed / own.airframe.full_destroyed
    seen.armour_value = own.armour_value * (1 / BEST_ARMOUR)
    seen.engine_armour = own.engine_armour_value * (1 / BEST_ARMOUR)
    seen.engine_odds = ENGINE_ODDS[own.table]
    seen.agility = own.agility * (1 / HOUSE.best_agility)
    seen.unsteady = own.unsteady_seconds * (1 / ROUND)
    seen.electronics = (
        fitted[System.COMPUTER] + fitted[System.RADAR] + fitted[System.HEAD_UP_DISPLAY]
    ) * (1 / 5)
    seen.hydrogen = seen.fire_round = seen.hindenburg = seen.fire_party = seen.gas_left = 0
    if own.envelope.gas != Gas.NONE:
        see_envelope(seen, own)


@rule
def see_fighter(hull: Hull, shown: Shown, own: Durability, called_odds: float) -> None:
    see_hull(hull, own)
    hull.called_odds, left = called_odds, shown.damage
    left.airframe, left.crew = airframe_share(own), crew_share(own)
    left.power_plant, left.engines = engine_shares(own)


@inlined
def last_block(entries: NDArray[np.float32]) -> Fighters:
    seen: Fighters = entries[len(entries) - FIGHTER_ENTRIES :].view(FIGHTERS)[0]
    return seen
