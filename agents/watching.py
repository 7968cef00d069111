"""Flies one game to be watched, and sets up one to be played."""

from collections.abc import Sequence
from typing import Any

from aero_env.core.errors import InputError
from aero_env.core.files import Source
from aero_env.pilots.loader import (
    SHIPPED,
    Pilot,
    PilotSource,
    load_opponent,
    load_pilot,
    opponent_name,
)
from aero_env.replay.live import LiveGame
from aero_env.replay.recorder import record_game
from aero_env.replay.replay import Replay
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.loading import load_scenario


def opponent_in(
    briefing: Briefing, name: PilotSource | None, skill: float | None = None
) -> tuple[str, Pilot]:
    if (name is not None or skill is not None) and len(briefing.sides) == 1:
        raise InputError(f"{briefing.scenario.name} is flown alone, so it takes no opponent")
    return opponent_name(briefing, name, skill), load_opponent(briefing, name, skill)


def watch(pilot: str, vs: str | None, scenario: Source, seed: int, **options: Any) -> Replay:
    """The options are those of `load_scenario`."""
    briefing = load_scenario(scenario, **options)
    name, opponent = opponent_in(briefing, vs)
    return record_game(briefing, [load_pilot(pilot), opponent], seed, [pilot, name])


def live_game(
    vs: str | None,
    scenario: Source,
    seed: int,
    side: str | None = None,
    hints: Sequence[str] = (),
    skill: float | None = None,
    **options: Any,
) -> LiveGame:
    """Every pilot is loaded here, so that the page can only choose among them."""
    briefing = load_scenario(scenario, **options)
    name, opponent = opponent_in(briefing, vs, skill)
    pilots = {each: load_pilot(each) for each in [*hints, *reversed(SHIPPED)]} | {name: opponent}
    seat = briefing.first_seat if side is None else briefing.seat(side)
    return LiveGame(briefing, seat, name, pilots, seed)
