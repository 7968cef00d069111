"""Measures one pilot against another."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

import numpy as np

from aero_env.core.errors import InputError, positive
from aero_env.core.files import Source
from aero_env.pilots.ace import Ace
from aero_env.pilots.loader import Pilot, PilotSource, load_pilot
from aero_env.pilots.network import Network
from aero_env.pilots.scripted import Scripted
from aero_env.rules import RULES_VERSION
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.loading import load_scenario
from aero_env.sim.games import play_games
from aero_env.sim.simulator import Simulator

from .tally import OUTCOMES, Games, Tally, as_array, from_other_side
from .watching import opponent_in

Z_95 = 1.959964
MAX_GAMES = 10_000_000
TRAINING_SEEDS = 2**32  # and up; evaluation stays below


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    middle = (count + Z_95**2 / 2) / (total + Z_95**2)
    half = Z_95 / (total + Z_95**2) * sqrt(count * (total - count) / total + Z_95**2 / 4)
    return max(0.0, middle - half), min(1.0, middle + half)


@dataclass(frozen=True)
class Evaluation(Tally):
    """Every count is from the evaluated pilot's side."""

    scenario: str
    sides: list[str]  # all that the scenario has
    seed: int
    rules_version: int
    win_rate: float
    intervals: dict[str, tuple[float, float]]  # 95%, of the rate of each outcome
    wins_by_side: dict[str, int]  # those that the pilot flew


def evaluate(
    pilot: PilotSource,
    opponent: PilotSource | None = None,
    scenario: Source = "duel",
    games: int = 1000,
    seed: int = 0,
    side: str | None = None,
    **options: Any,
) -> Evaluation:
    """Fly each seed from both sides, or from the one given.

    A pilot flies all the aircraft of its side. Only the referee's pilots can take a side that has
    none. The options are those of `load_scenario`.
    """
    briefing, own = load_scenario(scenario, **options), load_pilot(pilot)
    teams = teams_for(briefing, own, side)
    seeds = evaluation_seeds(seed, games, len(teams))
    other = opponent_in(briefing, opponent)[1]

    by_side = {briefing.sides[team]: play_side(briefing, own, other, team, seeds) for team in teams}
    played = np.concatenate(list(by_side.values()))
    counts = {name: int((played["outcome"] == each).sum()) for name, each in OUTCOMES.items()}
    return Evaluation.of(
        played,
        scenario=briefing.scenario.name,
        sides=briefing.sides,
        seed=seed,
        rules_version=RULES_VERSION,
        win_rate=counts["win"] / games,
        intervals={name: wilson_interval(count, games) for name, count in counts.items()},
        wins_by_side={name: Tally.of(some).wins for name, some in by_side.items()},
    )


def play_side(
    briefing: Briefing,
    own: Pilot,
    other: Pilot,
    team: int,
    seeds: range,
    threads: int | None = None,
) -> Games:
    """The results, as the pilot with this side sees them."""
    played = as_array(play_games(briefing, [other, own] if team else [own, other], seeds, threads))
    return from_other_side(played) if team else played


def evaluation_seeds(first: int, games: int, sides: int = 2) -> range:
    """Those that give so many games, when each is flown from so many sides."""
    if positive("games", games, MAX_GAMES) % sides:
        raise InputError(f"games should be even, since each seed is flown from both sides: {games}")
    seeds = range(first, first + games // sides)
    if seeds.start < 0 or seeds.stop > TRAINING_SEEDS:
        raise InputError("evaluation seeds run from 0 to 2**32 - 1; training draws the higher ones")
    return seeds


def teams_for(briefing: Briefing, pilot: Pilot | None, side: str | None) -> list[int]:
    """Those that this pilot can fly; or with none, those that every pilot can."""
    scripted = isinstance(pilot, Scripted)
    if side is not None:
        return [briefing.teams[briefing.seats_of(side)[0] if scripted else briefing.seat(side)]]
    seats = zip(briefing.teams, briefing.flyable, strict=True)
    return sorted({team for team, flyable in seats if flyable or scripted})


def network_in(source: PilotSource, scenario: Source) -> Network:
    """The weights with which a pilot would fly in a scenario."""
    pilot = load_pilot(source)
    if isinstance(pilot, Ace):
        simulator = Simulator(load_scenario(scenario), 1, agents=[])
        return pilot.choose(
            simulator.briefing.scenario, simulator.observation_names, simulator.sheet
        )
    if not isinstance(pilot, Network):
        raise InputError(
            f"{source} has no weights to copy; give an ace, a run folder or a pilot file"
        )
    return pilot
