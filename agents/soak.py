"""The soak: a great many steps of every scenario, flown carelessly, with bounds checks on."""

import faulthandler
import random
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from aero_env.core.errors import InputError, positive
from aero_env.core.files import Source, shipped
from aero_env.hangar import random_design
from aero_env.hangar.drafts import KINDS
from aero_env.hangar.jetcopters import GUNS, MOUNT_BONUSES, SIZES, Jetcopter
from aero_env.pilots.scripted import Scripted
from aero_env.scenarios.aeroduel.schema import Weather
from aero_env.scenarios.briefing import Briefing
from aero_env.scenarios.loading import load_scenario, open_scenario
from aero_env.sim.kernels import Restart
from aero_env.sim.simulator import Simulator
from aero_env.spaces.actions import ACTION_KINDS

from .tournaments.workers import Lost, Workers, on_cores

MAX_STEPS = 10**11
FIGHTS, LENGTH = 128, 1000  # of a full trial: the fights in its batch, and the steps of each
SPELL = 50  # steps between changes of pilot
GROUPS = 8  # of fights in a batch, each with pilots of its own
PILOTS = (Scripted.NONE, Scripted.RANDOM, Scripted.ROOKIE, Scripted.VETERAN, Scripted.VETERAN)
MOST_STEPS_A_TURN = 200  # in Air Power, each of four jets may give dozens of orders
OVERTIME = 2  # turns, for which jetcopters that fall one after the other may hold up the end
PATIENCE = 1800  # seconds for a trial, compiling included
DRAWS = 8  # of designs, before a trial falls back on the scenario's own


class FaultError(Exception):
    """Something that the engine promises never to do."""


@dataclass
class Soaked:
    """Of one scenario."""

    steps: int = 0
    fights: int = 0
    illegal_orders: int = 0
    random_designs: int = 0
    faults: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        figures = (
            f"{self.steps:,} steps, {self.fights:,} fights, {self.illegal_orders:,} illegal "
            f"orders, {self.random_designs:,} random designs, {len(self.faults)} faults"
        )
        return "\n".join([figures, *self.faults[:3]])

    def add(self, other: Soaked) -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


def soak(
    steps: int = 100_000_000,
    scenarios: Sequence[Source] = (),
    seed: int = 0,
    workers: int | None = None,
) -> dict[str, Soaked]:
    """The trials fly in processes of their own, since bounds checks are chosen as Numba starts."""
    shares = share_out(positive("steps", steps, MAX_STEPS), scenarios or shipped("scenarios"))
    trials = {
        f"{seed}/{number}/{scenario}": (scenario, min(FIGHTS * LENGTH, share - start))
        for scenario, share in shares.items()
        for number, start in enumerate(range(0, share, FIGHTS * LENGTH))
    }
    tasks = {key: partial(attempt, *trial, key) for key, trial in trials.items()}
    results = {scenario: Soaked() for scenario in shares}
    for key, result in on_cores(tasks, Workers(workers).count, NUMBA_BOUNDSCHECK="1"):
        lost = isinstance(result, Lost)
        results[trials[key][0]].add(Soaked(faults=[f"{key}: {result.error}"]) if lost else result)
    return results


def share_out(steps: int, scenarios: Sequence[Source]) -> dict[str, int]:
    """A step of a crowded or advanced fight is dearer, so such a scenario has fewer."""
    briefings = {str(scenario): load_scenario(scenario) for scenario in scenarios}
    weights = {
        name: 1 / (len(each.features) * max(2, len(each.names))) for name, each in briefings.items()
    }
    return {name: int(steps * each / sum(weights.values())) + 1 for name, each in weights.items()}


def attempt(scenario: Source, steps: int, key: str) -> Soaked:
    """In a worker, which ends itself if a kernel never returns."""
    faulthandler.dump_traceback_later(PATIENCE, exit=True, file=sys.stderr)
    try:
        return trial(scenario, steps, key)
    except Exception:
        return Soaked(faults=[f"{key}: {traceback.format_exc(limit=-3)}"])
    finally:
        faulthandler.cancel_dump_traceback_later()


def trial(scenario: Source, steps: int, key: str) -> Soaked:
    """The key seeds all that is drawn."""
    lots, own = random.Random(key), load_scenario(scenario)
    briefing = lots.random() < 0.75 and varied(scenario, own, lots)
    size = -(-steps // LENGTH)
    soaked = fly(briefing or own, size, -(-steps // size), lots)
    return replace(soaked, random_designs=len(own.sides) if briefing else 0)


def varied(scenario: Source, own: Briefing, lots: random.Random) -> Briefing | None:
    """With new designs for its leaders, whatever they cost, but under the same build."""
    kind, file = open_scenario(scenario)
    for side in file.data["sides"]:
        side.pop("force", None)
    for _ in range(DRAWS):
        with suppress(InputError):
            briefing = kind.load(file, **options_for(own, lots))
            if briefing.features == own.features:
                Simulator(briefing, 1, agents=[])  # which has checks of its own
                return briefing
    return None


def options_for(own: Briefing, lots: random.Random) -> dict[str, Any]:
    if own.MODEL == "air_power":
        cards = lots.choices(shipped(own.DESIGNS), k=2)
        return {"aircraft": cards, "per_side": lots.choice((1, 2))}
    if own.MODEL == "dark_future":
        return {"aircraft": [random_jetcopter(lots) for _ in own.sides]}
    advanced = getattr(own, "is_full", False)
    kinds = lots.choices([*KINDS] if advanced else ["fighter"], k=len(own.sides))
    designs = [random_design(lots.getrandbits(63), kind=kind) for kind in kinds]
    if not advanced or lots.random() < 0.5:
        return {"aircraft": designs}
    weather = {"wind": "roll", "clouds": lots.randrange(4), "night": lots.random() < 0.3}
    for key in ("drafts", "rain"):
        weather[key] = lots.choice(get_args(Weather.model_fields[key].annotation))
    return {"aircraft": designs, "weather": weather}


def random_jetcopter(lots: random.Random) -> Jetcopter:
    size = lots.choice([*SIZES])
    names = lots.choices([*GUNS], k=lots.randint(0, SIZES[size].mounts))
    weapons = [{"name": name, "mount": lots.choice([*MOUNT_BONUSES])} for name in names]
    keys = {"flight_model": "dark-future", "name": "Random", "size": size, "weapons": weapons}
    return Jetcopter.model_validate(keys)


def fly(briefing: Briefing, size: int, length: int, lots: random.Random) -> Soaked:
    """Two agents give any orders in the space. A pilot in an agent's seat overrules it."""
    flyable = np.flatnonzero(briefing.flyable).tolist()
    agents = sorted(lots.sample(flyable, min(2, len(flyable))))
    simulator = Simulator(briefing, size, agents, lots.choice(ACTION_KINDS), Restart.SAME_STEP)
    numbers, shape = np.random.default_rng(lots.getrandbits(63)), simulator.actions.shape
    counts = Counter[str]()
    change_pilots(simulator, lots)
    check_views(simulator, *simulator.reset(lots.getrandbits(62)))
    for start in range(0, length, SPELL):
        spell = (min(SPELL, length - start), *shape)
        is_given = numbers.random(spell) < lots.choice((0.1, 0.4, 1))
        for actions in numbers.integers(simulator.action_sizes, size=spell) * is_given:
            simulator.actions[:] = actions
            check_views(simulator, *simulator.step())
            counts.update(check_reports(simulator))
        check_fights(simulator)
        change_pilots(simulator, lots)
    return Soaked(size * length, counts["ends"] // max(1, len(agents)), counts["illegal"])


def change_pilots(simulator: Simulator, lots: random.Random) -> None:
    """Now and then, so that the reckless meet states that only the able reach."""
    for group in range(GROUPS):
        for seat in range(len(simulator.briefing.names)):
            if not simulator.started or lots.random() < 0.3:
                pilot = lots.choice(PILOTS if seat in simulator.agents else PILOTS[1:])
                simulator.seat_pilot(seat, pilot, slice(group, None, GROUPS))


def check_views(simulator: Simulator, observations: NDArray[Any], masks: NDArray[Any]) -> None:
    check_observations(simulator, observations)
    firsts = np.cumsum([0, *simulator.action_sizes[:-1]])
    if not masks[:, firsts].all():
        raise FaultError("a mask forbids a dimension's first choice, which is always legal")


def check_observations(simulator: Simulator, observations: NDArray[Any]) -> None:
    if not np.abs(observations).max(initial=0) <= 1:
        row, column = np.argwhere(~(np.abs(observations) <= 1))[0]
        raise FaultError(f"{simulator.observation_names[column]} is {observations[row, column]}")


def check_reports(simulator: Simulator) -> dict[str, int]:
    """And count the agents' fights that have just ended, with their illegal orders."""
    reports = simulator.reports
    if not np.isfinite(reports["reward"]).all():
        raise FaultError("a reward is not finite")
    if not len(ended := np.flatnonzero(reports["terminated"])):
        return {}
    check_observations(simulator, simulator.last_observations[ended])
    if not (reports["outcome"][ended].all() and reports["cause"][ended].all()):
        raise FaultError("a fight ended with no outcome or no cause")
    return {"ends": len(ended), "illegal": int(reports["illegal_orders"][ended].sum())}


def check_fights(simulator: Simulator) -> None:
    fights, limit = simulator.fights, simulator.settings["setup"]["turn_limit"][0]
    if simulator.briefing.MODEL == "dark_future":
        limit += OVERTIME * fights["craft"]["falling"].any(axis=1)
    if ((fights["turn"] > limit) | (fights["steps"] > MOST_STEPS_A_TURN * fights["turn"])).any():
        raise FaultError("a fight does not end")
    for name, values in fractions_in(fights["craft"], "craft"):
        if np.isnan(values).any():
            raise FaultError(f"{name} is NaN")


def fractions_in(records: NDArray[Any], name: str) -> Iterator[tuple[str, NDArray[Any]]]:
    if records.dtype.kind == "f":
        yield name, records
    for part in records.dtype.names or ():
        yield from fractions_in(records[part], f"{name}.{part}")
