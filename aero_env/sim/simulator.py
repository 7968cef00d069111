"""A batch of fights. Every interface adapts it, and a single environment is a batch of one."""

import os
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from numbers import Integral
from typing import Any

import numpy as np
from numpy import asarray, empty  # for each step; looking them up in np is slow
from numpy.typing import ArrayLike, NDArray

from ..core.errors import InputError, positive, unknown
from ..core.jit import build_for
from ..pilots.loader import Pilot
from ..pilots.memory import RecurrentPolicy, Slots
from ..pilots.search import Search
from ..scenarios.aeroduel.staging import Positions, Staged, stage_all
from ..scenarios.briefing import Briefing
from ..spaces.actions import ACTION_KINDS, ActionKind, order_sheet
from . import kernels
from .kernels import AGENTS, CARRY_ON, KEEP, Masks, Observations, Report, Restart
from .models import MODELS
from .roster import Adviser, Roster
from .search import plan_orders
from .threads import Step, step_in_threads
from .turns import Pause, find_movers, step_in_turn

MAX_FIGHTS, MAX_BYTES = 2**20, 32 * 2**30
FIGHTS_PER_THREAD = 1024  # fewer would not repay the handover
SEEDS = 2**63
ENTRY, FLAG = np.dtype(np.float32), np.dtype(np.int8)  # of observations and masks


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
        self.roster = Roster(self.observation_names, self.sheet)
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
        self.roster.seat(self.briefing, self.fights, seat, pilot, slots)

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
        starts = []
        if position is not None:
            starts = stage_all(position, seeds != KEEP, self.briefing, self.settings[0].setup)
        kernels.reset(self.fights, self.settings, self.fleet, seeds)
        self.positions = {slot: at for slot, at in self.positions.items() if seeds[slot] == KEEP}
        for staged, slots in starts:
            staged.apply(self.fights, slots)
            self.briefing = staged.briefing
            self.positions |= {slot: (self.fights["seed"][slot], staged) for slot in slots}
        for _, pilot in self.roster.recurrent():
            pilot.forget(np.flatnonzero(seeds != KEEP))
        return self.begin(seeds != KEEP)

    def begin(self, new: NDArray[np.bool_]) -> tuple[Observations, Masks]:
        """Bring the fights that have just been put in place to an agent's move."""
        self.started = True
        if self.in_turn:
            self.fights["pause"][new], self.passed = Pause.NEW, []
            self.resume(*self.look())
        return self.look()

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
        shape = self.mask_shape if seat == AGENTS else (len(fights), self.sheet.mask_size)
        observations = np.empty((shape[0], len(self.observation_names)), np.float32)
        masks = np.empty(shape, np.int8)
        kernels.look(fights, self.settings, seat, observations, masks)
        return observations, masks

    def advice(self, seat: int, policy: Adviser, slots: Slots) -> NDArray[np.int64]:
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
        roster = self.roster
        if (roster.formations or roster.advisers) and not (self.in_turn and self.agents):
            self.fetch_orders()
        self.run(observations, masks)
        if self.in_turn:
            self.passed = []
            self.resume(observations, masks)
        return observations, masks

    def fetch_orders(self) -> None:
        """Those of the pilots that do not fly within the step, wherever they are to move."""
        for formation in self.roster.formations:
            formation.give_orders(self.fights, self.settings)
        for seat, span, policy in self.roster.advisers:
            slots: Slots = span
            if self.in_turn and not len(slots := self.movers(seat, span)):
                continue
            self.fights["craft"]["orders"][slots, seat] = self.advice(seat, policy, slots)

    def movers(self, seat: int, span: slice) -> NDArray[np.int64]:
        """The slots in which a seat's order is awaited."""
        slots = np.arange(len(self.fights))[span]
        return slots[: find_movers(self.fights, self.settings, seat, slots)]

    def resume(self, observations: Observations, masks: Masks) -> None:
        """Play on the fights that have paused, until none has."""
        while np.count_nonzero(pauses := self.fights["pause"]):
            if self.settings["tracing"][0] and pauses[0] != Pause.NEW:
                self.passed.append(self.fights.copy()[0])
            self.fetch_orders()
            self.settings["resuming"] = True
            self.run(observations, masks)
            self.settings["resuming"] = False

    def load_kernel(self, *views: NDArray[Any]) -> Step:
        by_row = self.actions, *views, self.reports, self.last_observations
        step = step_in_turn if self.in_turn else kernels.step
        step = build_for(step, self.fights, self.settings, self.fleet, *by_row)
        self.advance = step if self.threads == 1 else partial(step_in_threads, step, self.threads)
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
