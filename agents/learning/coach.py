"""The callback that runs beside the learner, and takes it through a run season by season.

A season starts every fight afresh, from seeds of its own. So a checkpoint between two seasons needs
no fight in it, and a run that goes on from one repeats what an unbroken run would do.
"""

from contextlib import suppress
from time import monotonic
from typing import Any

import numpy as np
from rich import progress as bars
from rich.console import Console
from stable_baselines3 import DQN
from stable_baselines3.common.callbacks import BaseCallback

from aero_env.pilots.network import Network
from aero_env.pilots.scripted import Scripted

from ..export import network_of
from .league import League
from .learner import memory_of
from .lessons import Instructor
from .run import training_seed
from .run_folder import RATING, WIN_RATE, RunFolder

COPIES, EXAMS = 40, 10  # in a run, at most; each exam's candidate is one of the copies
MIRROR_STEPS = 30_000  # between updates of the opponent `self`
WARM_UP = 0.01  # the share of the budget over which the learning rate rises
LONGEST_SEASON = 60  # seconds, where the budget is in minutes
UNENDING = 2**62  # steps


class SeasonOver(Exception):  # noqa: N818 - it is no error
    """Ends `learn` between an update and the next rollout, which a callback cannot otherwise do."""


class Coach(BaseCallback):
    model: Any

    def __init__(self, model: Any, league: League, folder: RunFolder, quiet: bool) -> None:
        super().__init__()
        self.model, self.league, self.folder = model, league, folder
        self.arena, self.progress = league.arena, league.progress
        self.plan, self.recipe = self.progress.plan, self.progress.plan.recipe
        self.bar = bars.Progress(
            bars.BarColumn(),
            bars.TaskProgressColumn(),
            bars.TimeRemainingColumn(),
            bars.TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            disable=quiet,
            refresh_per_second=2,
        )
        self.task = self.bar.add_task("", total=1)

    def run(self) -> None:
        self.clock_zero = monotonic() - self.progress.seconds
        with self.bar:
            while self.progress.spent < 1 or self.progress.best is None:
                random = self.progress.generator()
                self.play_season(random)
                self.close_season(random)

    def play_season(self, random: np.random.Generator) -> None:
        model, progress = self.model, self.progress
        progress.stage = max(progress.stage, self.stage_at(progress.spent))
        self.league.draw(self.pilot(), random)
        self.mirrored = progress.steps
        self.arena.hand_over(np.full(self.arena.num_envs, Scripted.NONE))
        lessons = self.recipe.stages[progress.stage].lessons
        model.instructor = Instructor(self.arena, random) if lessons else None
        model.set_random_seed(int(random.integers(2**32)))
        self.arena.seed(training_seed(random))
        model.set_env(self.arena, force_reset=True)
        model.logger.dump()
        with suppress(SeasonOver):
            model.learn(UNENDING, self, log_interval=None, reset_num_timesteps=False)
        if isinstance(model, DQN) and (buffer := model.replay_buffer) is not None:
            # No return may run on into the next season's fights.
            buffer.timeouts[buffer.pos - 1] = 1 - buffer.dones[buffer.pos - 1]

    def _on_rollout_start(self) -> None:
        """The last update is done, so this is where a season may end."""
        steps, seconds = self.model.num_timesteps, monotonic() - self.clock_zero
        spent = self.plan.budget.spent(steps, seconds)
        if steps >= self.mirrored + MIRROR_STEPS:
            self.league.mirror(self.pilot())
            self.mirrored = steps
            self.show(steps, seconds, spent)
        if steps > self.progress.steps and self.is_season_over(steps, seconds, spent):
            self.show(steps, seconds, spent)
            raise SeasonOver
        self.follow_schedules(spent)

    def _on_step(self) -> bool:
        if instructor := self.model.instructor:
            instructor.correct(
                *(self.locals[name] for name in ("actions", "action_masks", "dones"))
            )
        return True

    def is_season_over(self, steps: int, seconds: float, spent: float) -> bool:
        progress = self.progress
        return (
            spent == 1
            or steps >= progress.steps + self.recipe.season_steps
            or self.stage_at(spent) > progress.stage
            or (self.plan.budget.steps is None and seconds >= progress.seconds + LONGEST_SEASON)
        )

    def stage_at(self, spent: float) -> int:
        return sum(spent >= stage.until for stage in self.recipe.curriculum)

    def follow_schedules(self, spent: float) -> None:
        """SB3's own schedules know only steps; these follow either kind of budget."""
        model, recipe = self.model, self.recipe
        rate = recipe.settings.learning_rate * min(1 - spent, 0.1 + spent / WARM_UP)
        model.lr_schedule = lambda _: rate
        self.shaping = max(0.0, 1 - spent / recipe.shaping_until)
        self.arena.scale_shaping(self.shaping)
        if isinstance(model, DQN):
            least = recipe.dqn.exploration_final_eps
            exploring = max(0.0, 1 - spent / recipe.dqn.exploration_fraction)
            model.exploration_rate = least + (1 - least) * exploring
            model.exploration_schedule = lambda _: model.exploration_rate
        else:
            first, last = recipe.ppo.ent_coef, recipe.ppo.final_ent_coef
            model.ent_coef = first * (1 - spent) + last * spent

    def close_season(self, random: np.random.Generator) -> None:
        progress, league = self.progress, self.league
        before, row = progress.spent, {"shaping": self.shaping}
        progress.steps, progress.seconds = self.model.num_timesteps, monotonic() - self.clock_zero
        if not self.model.instructor:  # whose wins are not the learner's
            row |= {WIN_RATE + name: rate for name, rate in league.win_rates().items()}
            league.note_form()
        examined = progress.best is None or int(progress.spent * EXAMS) > int(before * EXAMS)
        if examined or int(progress.spent * COPIES) > int(before * COPIES):
            copy = self.pilot()
            league.admit(copy)
            self.folder.save_copy(progress.steps, copy)
        if examined:
            row[RATING] = league.examine(random)
        logged = self.model.logger.name_to_value
        row |= {name: logged[name] for name in logged if name != "train/n_updates"}
        row = {"steps": progress.steps, "seconds": round(progress.seconds, 1)} | row
        progress.history.append({key: float(row[key]) for key in row if np.isfinite(row[key])})
        progress.season += 1
        self.folder.save(progress, memory_of(self.model))

    def pilot(self) -> Network:
        plan = self.plan
        origin = {
            "scenario": self.arena.briefing.scenario.name,
            "command": plan.command,
            "budget": plan.budget.model_dump(exclude_none=True),
            "seed": plan.seed,
            "algorithm": plan.recipe.algorithm,
            "libraries": plan.libraries,
        }
        return network_of(self.model, self.arena, plan.recipe.temperature, **origin)

    def show(self, steps: int, seconds: float, spent: float) -> None:
        rates = self.league.win_rates()
        wins = "wins " + ", ".join(f"{rate:.0%} v {name}" for name, rate in rates.items())
        news = "lessons" if self.model.instructor else wins if rates else "no fight has ended"
        speed = f"{steps / 1e6:.1f}M steps, {steps / seconds:,.0f}/s"
        self.bar.update(self.task, completed=spent, description=f"{speed}; {news}")
