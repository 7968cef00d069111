"""A batch of fights. Every interface adapts it, and a single environment is a batch of one."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import cache, partial
from itertools import pairwise
from numbers import Integral
from typing import Any

import numpy as np
from numpy import asarray, empty  # for each step; looking them up in np is slow
from numpy.typing import ArrayLike, NDArray

from ..core.errors import InputError, positive, unknown
from ..core.jit import build_for
from ..pilots.ace import Ace, Tempered
from ..pilots.loader import Pilot
from ..pilots.memory import RecurrentPolicy, Slots
from ..pilots.scripted import Scripted
from ..pilots.search import Search
from ..scenarios.aeroduel.briefing import AeroduelBriefing
from ..scenarios.aeroduel.position import PositionSource
from ..scenarios.aeroduel.staging import Staged, stage
from ..scenarios.briefing import Briefing
from ..spaces.actions import ACTION_KINDS, ActionKind, order_sheet
from . import kernels
from .flyers import Flyer, flyer_for
from .kernels import AGENTS, CARRY_ON, KEEP, Masks, Observations, Records, Report, Restart
from .models import MODELS
from .search import plan_orders
from .turns import Pause, step_in_turn

MAX_FIGHTS, MAX_BYTES = 2**20, 32 * 2**30
FIGHTS_PER_THREAD = 1024  # fewer would not repay the handover
SEEDS = 2**63
ENTRY, FLAG = np.dtype(np.float32), np.dtype(np.int8)  # of observations and masks

Positions = PositionSource | list[PositionSource | None] | None  # one for all, or one for each
Step = Callable[..., int]  # a kernel


@cache
def thread_pool(process: int) -> ThreadPoolExecutor:
    """One for each process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(thread_name_prefix="aero-env")


class Simulator:
    """Agents fly the seats in `agents`. The others take their orders from `seat_pilot`."""

    def __init__(
        self,
        briefing: Briefing,
        size: int,
        agents: Sequence[int],
        actions: ActionKind = "multi",
        restart: Restart = Restart.NEVER,
        max_steps: int | None = None,
        threads: int | None = 1,
    ) -> None:
        if actions not in ACTION_KINDS:
            raise unknown("kind of action", actions, ACTION_KINDS)
        size = positive("num_envs", size, MAX_FIGHTS)
        model = MODELS[briefing.MODEL]
        layout = model.fight.layout(*briefing.features)
        if size * layout.itemsize > MAX_BYTES:
            most = MAX_BYTES // layout.itemsize
            raise InputError(f"a batch of {briefing.scenario.name} holds {most:,} fights at most")
        # A search is worth a thread for even one fight.
        self.cores = os.cpu_count() or 1 if threads is None else positive("threads", threads, 1024)
        self.threads = max(1, min(self.cores, size if threads else size // FIGHTS_PER_THREAD))
        self.briefing, self.agents, self.action_kind = briefing, agents, actions
        self.sheet = order_sheet(briefing.features)
        self.action_names = self.sheet.action_names(actions)
        self.action_sizes = [len(names) for names in self.action_names]
        self.observation_names = model.observation_names(briefing)
        self.fights = np.zeros(size, layout)
        self.started, self.in_turn = False, "mover" in model.fight.__annotations__
        # Of a watched fight that is played in turn: the states on the way to its present one.
        self.passed: list[Any] = []
        self.positions: dict[int, tuple[int, Staged]] = {}  # by slot, with the fight's seed
        self.policies: list[tuple[int, slice, Flyer]] = []
        self.advance: Step | None = None  # the kernel that steps it, from its first step

        self.settings = np.zeros(1, kernels.settings_layout(model.setup))
        settings = self.settings[0]
        self.fleet = model.prepare(settings.setup, briefing)
        for term, weight in briefing.scenario.reward:
            settings.weights[term] = weight
        settings.agents, self.fights["agent_seats"][:, : len(agents)] = len(agents), agents
        settings.restart = restart
        if max_steps is not None:
            settings.max_steps = positive("max_episode_steps", max_steps, SEEDS - 1)

        rows = size * len(agents)
        self.observation_shape = (rows, len(self.observation_names))
        self.mask_shape = (rows, sum(self.action_sizes))
        self.actions = np.zeros((rows, len(self.action_sizes)), np.int64)
        self.action_columns = np.s_[:, 0] if actions == "flat" else ...
        # Each step overwrites these. The second is what agents saw as a restarted fight ended.
        self.reports = np.zeros(rows, Report.dtype)
        self.last_observations = np.zeros(self.observation_shape, np.float32)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"advance": None}

    def seat_pilot(self, seat: int, pilot: Pilot, slots: slice = slice(None)) -> None:
        """Have a pilot fly one seat, in all fights or in a range of them that is given alike."""
        self.policies = [each for each in self.policies if each[:2] != (seat, slots)]
        self.fights["seats"]["lapses"][slots, seat] = getattr(pilot, "lapses", 0)
        if isinstance(pilot, Tempered):
            pilot = pilot.pilot
        if not (self.briefing.flyable[seat] or isinstance(pilot, Scripted)):
            pilot = Scripted.VETERAN
        if isinstance(pilot, Ace):
            pilot = pilot.choose(self.briefing.scenario, self.observation_names, self.sheet)
        scripted = pilot if isinstance(pilot, Scripted) else Scripted.NONE
        self.fights["seats"]["pilot"][slots, seat] = scripted
        if not isinstance(pilot, Scripted | Tempered):
            flyer = flyer_for(pilot, self.observation_names, self.sheet, len(self.fights))
            self.policies.append((seat, slots, flyer))

    def recurrent_pilots(self) -> list[tuple[int, RecurrentPolicy]]:
        """Each with its seat."""
        return [(seat, p) for seat, _, p in self.policies if isinstance(p, RecurrentPolicy)]

    def seat_side(self, name: int | str, pilot: Pilot) -> None:
        """Have a pilot fly a side, or one aircraft, except where an agent does."""
        for seat in self.briefing.seats_of(name):
            if seat not in self.agents:
                self.seat_pilot(seat, pilot)

    def watch(self) -> None:
        """Log events from now on, and keep a lone fight's states between its agents' orders."""
        self.fights["log"]["on"], self.settings["tracing"] = True, len(self.fights) == 1

    def reset(
        self,
        seed: int | Sequence[int | None] | None = None,
        which: NDArray[np.bool_] | None = None,
        position: Positions = None,
    ) -> tuple[Observations, Masks]:
        """Slot i takes seed + i. With no seed, each goes on to the next fight in its series."""
        if which is not None and not self.started and not which.all():
            raise InputError("the first reset must cover every environment")
        seeds = self.spread(seed)
        if not self.started:
            seeds = np.where(
                seeds < 0, np.random.default_rng().integers(SEEDS, size=len(seeds)), seeds
            )
        if which is not None:
            seeds[~which] = KEEP
        starts = [] if position is None else self.stage_positions(position, seeds != KEEP)
        kernels.reset(self.fights, self.settings, self.fleet, seeds)
        self.positions = {slot: at for slot, at in self.positions.items() if seeds[slot] == KEEP}
        for staged, slots in starts:
            staged.apply(self.fights, slots)
            self.briefing = staged.briefing
            self.positions |= {slot: (self.fights["seed"][slot], staged) for slot in slots}
        for _, pilot in self.recurrent_pilots():
            pilot.forget(np.flatnonzero(seeds != KEEP))
        return self.begin(seeds != KEEP)

    def begin(self, new: NDArray[np.bool_]) -> tuple[Observations, Masks]:
        """Bring the fights that have just been put in place to an agent's move."""
        self.started = True
        if self.in_turn:
            self.fights["pause"][new], self.passed = Pause.NEW, []
            self.resume(*self.look())
        return self.look()

    def stage_positions(
        self, position: Positions, which: NDArray[np.bool_]
    ) -> list[tuple[Staged, list[int]]]:
        """Check every position before any fight changes. Each comes with its slots."""
        sources = position if isinstance(position, list) else [position] * len(which)
        if len(sources) != len(which):
            raise InputError(f"give one position, or a list of {len(which)}, not {len(sources)}")
        briefing = self.briefing
        if not isinstance(briefing, AeroduelBriefing):
            raise InputError("only Aeroduel's fights can start from a position")
        drawn = self.settings[0].setup.places["models"]
        starts: dict[int, tuple[Staged, list[int]]] = {}
        for slot, source in enumerate(sources):
            if which[slot] and source is not None:
                if id(source) not in starts:
                    starts[id(source)] = stage(source, briefing, drawn), []
                    briefing = starts[id(source)][0].briefing
                starts[id(source)][1].append(slot)
        return list(starts.values())

    def position(self, slot: int = 0) -> dict[str, Any] | None:
        """The position that a slot's present fight began from, as plain data that `reset` takes."""
        seed, staged = self.positions.get(slot, (None, None))
        return deepcopy(staged.data) if staged and seed == self.fights["seed"][slot] else None

    def spread(self, seed: int | Sequence[int | None] | None) -> NDArray[np.int64]:
        size = len(self.fights)
        if seed is None:
            return np.full(size, CARRY_ON)
        seeds: Any = range(int(seed), int(seed) + size) if isinstance(seed, Integral) else seed
        if np.ndim(seeds) != 1 or len(seeds) != size:
            raise InputError(f"seed should be a whole number, or a list of {size}, not {seed!r}")
        if any(
            each is not None and not (isinstance(each, Integral) and int(each) >= 0)
            for each in seeds
        ):
            raise InputError(f"a seed should be a whole number, 0 or more, not {seed!r}")
        return np.array([CARRY_ON if each is None else int(each) % SEEDS for each in seeds])

    def look(self, seat: int = AGENTS, slots: Slots = slice(None)) -> tuple[Observations, Masks]:
        """The agents' views; or one seat's, with the mask of a multi action."""
        fights = self.fights[slots]
        shape = self.mask_shape if seat == AGENTS else (len(fights), self.sheet.tables.counts.sum())
        observations = np.empty((shape[0], len(self.observation_names)), np.float32)
        masks = np.empty(shape, np.int8)
        kernels.look(fights, self.settings, seat, observations, masks)
        return observations, masks

    def advice(self, seat: int, policy: Flyer, slots: Slots) -> NDArray[np.int64]:
        if isinstance(policy, Search):
            return plan_orders(policy, self.fights, self.settings, seat, slots, self.cores)
        observations, masks = self.look(seat, slots)
        if isinstance(policy, RecurrentPolicy):
            return policy.orders(observations, masks.view(np.bool_), self.fights, slots)
        return policy.orders(observations, masks.view(np.bool_))

    def take_actions(self, actions: ArrayLike, shape: tuple[int, ...]) -> None:
        """Take the agents' actions for the next step, in the shape of the interface's space."""
        try:
            array = asarray(actions)
        except ValueError:
            raise InputError(f"the action {actions!r:.80} is not of shape {shape}") from None
        if array.shape != shape or array.dtype.kind not in "iu":
            raise InputError(
                f"an action should be integers of shape {shape}, "
                f"not {array.dtype} of shape {array.shape}: {actions!r:.80}"
            )
        self.actions[self.action_columns] = array

    def step(self) -> tuple[Observations, Masks]:
        """Play a phase, or up to an agent's next order. `reports` has all but the new arrays."""
        observations = empty(self.observation_shape, ENTRY)
        masks = empty(self.mask_shape, FLAG)
        if not self.in_turn:
            for seat, slots, policy in self.policies:
                self.fights["craft"]["orders"][slots, seat] = self.advice(seat, policy, slots)
            self.run(observations, masks)
            return observations, masks
        if not self.agents:
            self.advise_movers(~self.fights["over"])
        self.run(observations, masks)
        self.passed = []
        self.resume(observations, masks)
        return observations, masks

    def advise_movers(self, waiting: NDArray[np.bool_]) -> None:
        for seat, span, policy in self.policies:
            due = waiting[span] & (self.fights["mover"][span] == seat)
            if len(slots := np.arange(len(waiting))[span][due]):
                self.fights["craft"]["orders"][slots, seat] = self.advice(seat, policy, slots)

    def resume(self, observations: Observations, masks: Masks) -> None:
        """Play on the fights that have paused, until none has."""
        while np.count_nonzero(pauses := self.fights["pause"]):
            if self.settings[0].tracing and pauses[0] != Pause.NEW:
                self.passed.append(self.fights.copy()[0])
            self.advise_movers((pauses != Pause.NONE) & (pauses != Pause.NEW))
            self.settings["resuming"] = True
            self.run(observations, masks)
            self.settings["resuming"] = False

    def load_kernel(self, *views: NDArray[Any]) -> Step:
        by_row = self.actions, *views, self.reports, self.last_observations
        step = step_in_turn if self.in_turn else kernels.step
        step = build_for(step, self.fights, self.settings, self.fleet, *by_row)
        self.advance = step if self.threads == 1 else partial(self.step_in_threads, step)
        return self.advance

    def run(self, observations: Observations, masks: Masks) -> None:
        outside = (self.advance or self.load_kernel(observations, masks))(
            self.fights,
            self.settings,
            self.fleet,
            self.actions,
            observations,
            masks,
            self.reports,
            self.last_observations,
        )
        if outside >= 0:
            action = self.actions[outside].squeeze().tolist()
            place = f" in row {outside}" if len(self.actions) > 1 else ""
            raise InputError(
                f"the action {action}{place} is outside the space, of sizes {self.action_sizes}"
            )

    def step_in_threads(
        self, step: Step, fights: Records, settings: Records, fleet: Records, *by_row: NDArray[Any]
    ) -> int:
        # No thread may start if any action is out of range.
        if not settings[0].resuming and (outside := kernels.check_actions(fleet, by_row[0])) >= 0:
            return outside

        def step_part(start: int, end: int) -> None:
            rows = slice(start * len(self.agents), end * len(self.agents))
            step(fights[start:end], settings, fleet, *(array[rows] for array in by_row))

        mine, *others = pairwise(len(fights) * n // self.threads for n in range(self.threads + 1))
        jobs = [thread_pool(os.getpid()).submit(step_part, *part) for part in others]
        step_part(*mine)
        for job in jobs:
            job.result()
        return -1
