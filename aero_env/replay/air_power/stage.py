"""Translates Air Power's fight records into a replay's actors, scenery and frames."""

import math
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any

import numpy as np

from ...core.seams import seam
from ...rules.air_power.charts import KILLED
from ...rules.air_power.grid import HEXES_PER_X, HEXES_PER_Y
from ...rules.air_power.guns import can_aim, has_shot_left, number_to_hit, track
from ...rules.air_power.maneuvers import fps_to_finish
from ...rules.air_power.movement import spend_fp
from ...rules.air_power.records import Craft, Fight
from ...rules.air_power.speed import limits, next_speed
from ...rules.air_power.terms import Fire, Flight, Note
from ...rules.common import Fate, is_flying
from ...scenarios.air_power.briefing import AirPowerBriefing
from ...scenarios.air_power.setup import fleet_of
from ...scenarios.victory import fatal_loss
from ..replay import Actor, Arc, Frame, Scenery, State, Units
from ..stage import Stage, events_from, gauges_of
from ..words import dice_log
from .commentary import choice_words, figure_words, record_sheet, remarks, side_word, troubles

HEX, LEVEL = 1760, 1000  # feet
# A frame is one order, and a duel's game-turn of 12 seconds has about a dozen.
UNITS = Units(distance="ft", metres=0.3048, speed="mph", metres_per_second=0.44704, frame_seconds=1)
PITCH_DEGREES = (0, 40, 15, 90, -40, -25, -90, -20, -70)  # by Flight
BANK_DEGREES = 60
GUNS = Arc(name="guns", bearing=0, elevation=0, half_angle=19, reach=2.2 * HEX, weapons=1)
HEADROOM = 10  # levels drawn above the highest start


def title(names: Sequence[str], fight: Any) -> str:
    """Names the order that was played last."""
    if fight.steps == 0:
        return "Start"
    craft = fight.craft[fight.last_mover]
    fp = craft.tally.fps - craft.tally.fps_left
    spent = "opens" if fp == 0 else "departs" if craft.flight == Flight.DEPARTED else f"FP {fp}"
    return f"Turn {fight.last_turn}, {names[fight.last_mover]} {spent}"


@seam()
def damage_readings(craft: Craft) -> dict[tuple[str, str, str], int]:
    return {("Components", "airframe", ""): KILLED - craft.damage}


def readings(craft: Craft) -> dict[tuple[str, str, str], int]:
    """The lines of a record sheet, by group, label and layer."""
    return damage_readings(craft) | {("Ammunition", "shots", ""): math.ceil(craft.ammunition)}


def state(craft: Craft) -> State:
    return State(
        x=round(craft.x * HEXES_PER_X * HEX),
        y=round(craft.y * HEXES_PER_Y * HEX),
        altitude=craft.altitude * LEVEL,
        heading=craft.heading * 30,
        speed=craft.speed * 100,
        pitch=PITCH_DEGREES[craft.flight],
        bank=craft.bank * BANK_DEGREES,
        gauges=tuple(readings(craft).values()),
        status=tuple(troubles(craft)),
    )


@seam()
def shot_words(craft: Craft, enemies: Sequence[Craft]) -> str:
    """Or nothing, if it has no shot."""
    best = max(number_to_hit(craft, enemy) for enemy in enemies)
    return f"A shot then hits on {min(best, 10)} or less, of 10." if best > 0 else ""


def outlook(fight: Any, seat: int, orders: Sequence[int]) -> Iterator[str]:
    """What an FP would come to, on a copy of the fight with dice of its own."""
    trial = np.array([fight], fight.dtype)[0]
    craft = trial.craft[seat]
    craft.orders[:], trial.log.on, trial.log.count, trial.dice = orders, True, 0, (0, 0, 0, 0)
    spend_fp(trial, craft)
    if Note.CHECK in trial.log.events["kind"][: trial.log.count]:
        yield "This risks a departure."
        return
    if craft.progress:
        figure = f"{figure_words(craft.figure)} {side_word(craft.side)}"
        yield f"FPs that the {figure} then needs: {fps_to_finish(craft)}."
    enemies = [
        each
        for each in trial.craft[: trial.seat_count]
        if each.team != craft.team and is_flying(each)
    ]
    track(craft, trial.craft[craft.target])
    ready = can_aim(craft) and has_shot_left(craft)
    yield (ready and shot_words(craft, enemies)) or "No shot then."
    yield f"So far the move leaves its speed at {next_speed(craft)[0]}."


class AirPowerStage(Stage):
    UNITS = UNITS
    STANDING_ORDERS = MappingProxyType({"maneuver": 0, "fire": Fire.AT_FAIR_ODDS})

    def __init__(
        self, briefing: AirPowerBriefing, fight: Fight, pilots: Sequence[str] = ()
    ) -> None:
        super().__init__(briefing, fight)
        radius = briefing.scenario.arena.radius * HEX
        ceiling = (briefing.scenario.start.altitude[1] + HEADROOM) * LEVEL
        self.scenery = (
            Scenery(kind="arena", radius=radius, ceiling=ceiling),
            Scenery(kind="hexes", radius=radius, ceiling=0, length=HEX),
        )
        fleet = fleet_of(briefing)
        self.actors = [
            Actor(
                id=seat,
                name=name,
                side=self.sides[self.teams[seat]],
                shape="jet",
                model=card.name,
                pilot=pilots[seat] if pilots else "",
                arcs=(GUNS,),
                gauges=gauges_of(readings(fleet[seat])),
            )
            for seat, (name, card) in enumerate(zip(self.names, self.aircraft, strict=True))
        ]

    def frame(self, fight: Any) -> Frame:
        events = events_from(remarks(fight, self.names, self.sides))
        states = {seat: state(craft) for seat, craft in self.craft_shown(fight, events).items()}
        return Frame(label=title(self.names, fight), states=states, events=events)

    @staticmethod
    def describe_events(briefing: Any, fight: Any) -> str:
        said = remarks(fight, briefing.names, briefing.sides)
        return dice_log(title(briefing.names, fight), said, briefing.names)

    @staticmethod
    def describe(briefing: Any, fight: Any) -> str:
        seats = zip(briefing.names, fight.craft, briefing.aircraft_in(fight), strict=False)
        sheets = [record_sheet(craft, f"{name} ({card.name})") for name, craft, card in seats]
        lines = [f"{line}\n" for sheet in sheets for line in sheet]
        return AirPowerStage.describe_events(briefing, fight) + "".join(lines)

    def reason(self, fight: Any) -> str:
        if fight.cause == Fate.BROKE_UP:
            return f"{self.names[fatal_loss(fight, 1 - fight.winner)]} is shot down"
        return super().reason(fight)

    def moment(self, fight: Any) -> str:
        tally = fight.craft[fight.mover].tally
        next_fp = f"FP {tally.fps - tally.fps_left + 1} of {tally.fps}"
        return f"turn {fight.turn}, {next_fp if fight.opened else 'opening the move'}"

    def is_mid_turn(self, fight: Any) -> bool:
        return bool(fight.opened)

    def choice_words(self, fight: Any, seat: int, part: str, choice: int) -> str:
        return choice_words(fight.craft[seat], part, choice)

    def menu(self, fight: Any, seat: int, orders: Sequence[int]) -> dict[str, Any]:
        craft, row = fight.craft[seat], limits(fight.craft[seat])
        notes = [f"Speed {craft.speed}, between a minimum of {row.minimum} and {row.maximum}."]
        notes += outlook(fight, seat, orders) if fight.opened else ()
        return super().menu(fight, seat, orders) | {"notes": notes}
