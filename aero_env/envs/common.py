"""What the adapters share: their options, their spaces, and the words for an ending."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from itertools import accumulate, pairwise, starmap
from operator import itemgetter
from struct import Struct
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from ..core.errors import unknown
from ..core.files import Source
from ..pilots.loader import PilotSource, load_opponent, load_pilot
from ..replay.stages import STAGES
from ..rules.aeroduel.terms import PHASES
from ..scenarios.briefing import Briefing
from ..scenarios.loading import OPTIONS, load_scenario
from ..scenarios.victory import CAUSES, Outcome
from ..sim.kernels import Masks, Observations, Restart
from ..sim.simulator import Simulator
from ..sim.snapshots import Seeds, Snapshot, restore, take_snapshot
from ..spaces.actions import ActionKind

if TYPE_CHECKING:
    from .screen import Screen

RENDER_MODES = ["ansi", "rgb_array", "human"]
METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": PHASES}
OUTCOMES = Outcome.names()
# A Report's fields up to `illegal_orders`, from an offset in bytes. NumPy takes thrice as long.
read_report: Callable[..., tuple[float, bool, bool, int]] = Struct("d??q").unpack_from


def briefing_for(scenario: Source, options: Mapping[str, Any], others: Iterable[str]) -> Briefing:
    """The options are those of `load_scenario`. The interface's others are for suggestions."""
    known = [*OPTIONS, *others]
    for name in options.keys() - known:
        raise unknown("option", name, known)
    return load_scenario(scenario, **options)


def against_opponent(
    scenario: Source,
    num_envs: int,
    restart: Restart,
    *,
    opponent: PilotSource | None = None,
    skill: float | None = None,
    teammates: PilotSource = "veteran",
    pilots: Mapping[str, PilotSource] | None = None,
    side: int | str | None = None,
    actions: ActionKind = "multi",
    max_episode_steps: int | None = None,
    threads: int | None = None,
    **options: Any,
) -> Simulator:
    """The simulator of a single-agent interface. Its keywords are those interfaces' options."""
    briefing = briefing_for(scenario, options, against_opponent.__kwdefaults__ or ())
    seat = briefing.first_seat if side is None else briefing.seat(side)
    simulator = Simulator(briefing, num_envs, [seat], actions, restart, max_episode_steps, threads)
    opponent = load_opponent(briefing, opponent, skill, actions)
    for team in range(len(briefing.sides)):
        pilot = teammates if team == briefing.teams[seat] else opponent
        simulator.seat_side(team, load_pilot(pilot, actions))
    for name, pilot in (pilots or {}).items():
        simulator.seat_side(name, load_pilot(pilot, actions))
    return simulator


def observation_box(simulator: Simulator, copies: int = 1) -> spaces.Space[Any]:
    return spaces.Box(-1, 1, (copies * len(simulator.observation_names),), np.float32)


def action_space_of(simulator: Simulator) -> spaces.Discrete | spaces.MultiDiscrete:
    sizes, flat = simulator.action_sizes, simulator.action_kind == "flat"
    return spaces.Discrete(sizes[0]) if flat else spaces.MultiDiscrete(sizes)


def tuple_of_one(mask: Any) -> tuple[Any]:
    return (mask,)


def ending(outcome: int, cause: int, by_fire: bool, steps: int, seed: int) -> dict[str, Any]:
    """The last step's info, from a Report's fields. A fight that is cut short has none."""
    words = {"outcome": OUTCOMES[outcome], "cause": CAUSES[cause]}
    return words | {"by_fire": by_fire, "steps": steps, "seed": seed} if outcome else {}


def position_in(options: Mapping[str, Any] | None) -> Any:
    """Wrappers and API tests pass options of their own, so only a misspelling is refused."""
    for name in options or ():
        if name != "position" and get_close_matches(str(name).lower(), ["position"], cutoff=0.85):
            raise unknown("reset option", name, ["position"])
    return options.get("position") if options else None


class Adapter:
    """The part of an environment that is the same under every interface."""

    def attach(self, simulator: Simulator, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.simulator, self.render_mode = simulator, render_mode
        self.observation_names = simulator.observation_names
        self.action_names = simulator.action_names
        ends = pairwise(accumulate(simulator.action_sizes, initial=0))
        # One agent's mask as `action_space.sample` takes it: an array, or a tuple of them.
        self.sampling_mask: Callable[[Any], Any] = itemgetter(*starmap(slice, ends))
        if simulator.action_kind == "multi" and len(simulator.action_sizes) == 1:
            self.sampling_mask = tuple_of_one
        if render_mode is not None:
            simulator.watch()
        self.watched = render_mode == "human"
        self.screen: Screen | None = None
        if render_mode in ("rgb_array", "human"):
            from . import screen  # which imports pygame

            self.screen = screen.Screen(simulator)

    def require_reset(self, action: str) -> None:
        if not self.simulator.started:
            raise ResetNeeded(f"call reset() before {action}")

    def snapshot(self) -> Snapshot:
        """Its fights as they stand, dice and all, for `restore` here or in another environment."""
        self.require_reset("snapshot()")
        return take_snapshot(self.simulator)

    def restore(self, snapshot: Snapshot, *, seed: Seeds = None) -> Any:
        """Go on from a snapshot, and return what `reset` would. A seed draws new dice."""
        views = restore(self.simulator, snapshot, seed)
        if self.screen is not None:
            self.screen.reels.clear()
        return self.begin(*views)

    def begin(self, observations: Observations, masks: Masks) -> Any:
        """What `reset` returns."""
        raise NotImplementedError

    def picture(self, slot: int) -> Any:
        if self.render_mode is None:
            return None
        self.require_reset("render()")
        if self.screen is None:
            briefing, stage = self.simulator.briefing, STAGES[self.simulator.briefing.MODEL]
            before = [stage.describe_events(briefing, each) for each in self.simulator.passed]
            return "".join(before) + stage.describe(briefing, self.simulator.fights[slot])
        if self.watched:
            self.screen.show(slot)
            return None
        return self.screen.pixels(slot)

    def begin_pictures(self) -> None:
        """After a reset."""
        if self.screen is not None:
            self.screen.forget_unplayed()
        if self.watched:
            self.picture(0)

    def close(self) -> None:
        if self.screen is not None:
            self.screen.close()
