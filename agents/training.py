"""One trainer for every scenario and algorithm."""

import shlex
from collections.abc import Mapping
from importlib.metadata import version
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np
import torch

from aero_env.core.errors import InputError, positive
from aero_env.core.files import Source, as_path, canonical, find, read_yaml, shipped, write_whole
from aero_env.pilots.loader import Pilot, PilotSource, is_shipped, load_stored_pilot
from aero_env.pilots.network import Network
from aero_env.scenarios.loading import load_scenario, read_scenario

from .evaluation import network_in
from .learning.arena import Arena
from .learning.coach import Coach
from .learning.curves import learning_curve
from .learning.league import League, copy_name
from .learning.learner import build_model, memory_of, prepare, set_steps, survey
from .learning.run import Budget, Plan, Progress, training_seed
from .learning.run_folder import CHECKPOINT, claim, read_progress, refuse_used
from .recipe import PAST, SELF, Recipe

DEFAULT_RECIPE = "duel"
DEFAULT_MINUTES = 5
LIBRARIES = ("aero-env", "stable-baselines3", "sb3-contrib", "torch", "numpy")


def train(
    scenario: Source | None,
    out: Source,
    seed: int | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    recipe: Source | None = None,
    algorithm: str | None = None,
    init: PilotSource | None = None,
    resume: bool = False,
    device: str = "cpu",
    quiet: bool = False,
) -> Path:
    """Train a pilot into a run folder. With a budget in steps, a seed repeats exactly.

    A run that is resumed keeps its own settings, so only its budget and its device may change.
    """
    out, budget = as_path(out), checked_budget(steps, minutes)
    # A run may have been killed before it wrote anything.
    if resume and (scenario is None or (out / CHECKPOINT).exists()):
        plan = read_progress(out).plan
        plan = resumed_plan(plan, scenario, seed, budget, recipe, algorithm, init)
        follow(plan, out, device, quiet, resume=True)
        return out
    if scenario is None:
        raise InputError("name a scenario to train in, or add --resume")
    start = None if init is None else network_in(init, scenario)
    budget = budget or Budget(minutes=DEFAULT_MINUTES)
    given = {"recipe": recipe, "algo": algorithm, "init": init}
    chosen, pilots = load_recipe(recipe or recipe_for(scenario), algorithm, start)
    plan = make_plan(scenario, seed or 0, budget, chosen, pilots, ["train", scenario], given)
    follow(plan, out, device, quiet, start=start)
    return out


def make_plan(
    scenario: Source,
    seed: int,
    budget: Budget,
    recipe: Recipe,
    pilots: dict[str, str],
    command: list[Any],
    options: dict[str, Any],
) -> Plan:
    """The command and its options are for the pilot's card."""
    if not isinstance(seed, Integral) or not 0 <= seed < 2**32:
        raise InputError(f"seed should be from 0 to 2**32 - 1, not {seed}")
    options = {"seed": seed} | budget.model_dump() | options
    said = {name: word_for(value) for name, value in options.items() if value is not None}
    words = [
        *map(word_for, command),
        *(word for name in said for word in (f"--{name}", said[name])),
    ]
    return Plan(
        source=whole_name(scenario),
        seed=int(seed),
        budget=budget,
        init=said.get("init"),
        command=shlex.join(["aero", *words]),
        recipe=recipe,
        pilots=pilots,
        scenario=read_scenario(scenario).model_dump(mode="json"),
        libraries={name: version(name) for name in LIBRARIES},
    )


def word_for(value: Any) -> str:
    """A pilot file may be shared, so its card names no folder outside the working one."""
    if not isinstance(value, str | Path | int | float):
        return type(value).__name__
    return Path(str(value)).name if Path(str(value)).is_absolute() else str(value)


def whole_name(scenario: Source) -> str:
    if isinstance(scenario, str) and canonical(scenario) in shipped("scenarios"):
        return canonical(scenario)
    return str(find("scenario", "scenarios", scenario).resolve())


def resumed_plan(
    plan: Plan,
    scenario: Source | None,
    seed: int | None,
    budget: Budget | None,
    recipe: Source | None,
    algorithm: str | None,
    init: PilotSource | None,
) -> Plan:
    """What is given again must be as it was."""
    source = plan.source if scenario is None else whole_name(scenario)
    now = read_scenario(source).model_dump(mode="json")
    same = {
        "scenario": all(now.get(key) == value for key, value in plan.scenario.items()),
        "seed": seed in (None, plan.seed),
        "algorithm": algorithm in (None, plan.recipe.algorithm),
        "--init": init is None or word_for(init) == plan.init,
    }
    if recipe is not None:
        fixed = {"algorithm"} | ({"network", "activation", "actions"} if plan.init else set())
        changes = plan.recipe.model_dump(include=fixed)
        same["recipe"] = load_recipe(recipe)[0].changed(**changes) == plan.recipe
    for name in same:
        if not same[name]:
            raise InputError(f"the run was started with another {name}: {plan.command}")
    return plan.model_copy(update={"source": source, "budget": budget or plan.budget})


def follow(
    plan: Plan,
    out: Path,
    device: str,
    quiet: bool,
    resume: bool = False,
    start: Network | None = None,
    guests: Mapping[str, Pilot] | None = None,
) -> Progress:
    """Carry out a plan. The guests are opponents that are already loaded."""
    if not resume:
        refuse_used(out)
    recipe, pilots = plan.recipe, dict(guests or {})
    pilots |= {n: load_stored_pilot(plan.pilots[n]) for n in plan.pilots if n not in pilots}
    briefing = load_scenario(plan.source, reward=recipe.reward)
    arena = Arena(briefing, recipe.settings.num_envs, recipe.actions)
    model = build_model(recipe, arena, plan.seed, checked_device(device))
    rehearse(arena, pilots, plan.seed)
    if not resume:
        prepare(model, recipe, arena, start)

    with claim(out) as folder:
        if resume:  # read again, now that no other run can change it
            progress = read_progress(out).model_copy(update={"plan": plan})
            set_steps(model, progress.steps)
            folder.restore(memory_of(model))
            pilots |= {copy_name(n): copy for n, copy in folder.load_copies(progress).items()}
        else:
            refuse_used(out)
            progress = Progress(plan=plan)
        folder.save(progress, memory_of(model))
        try:
            Coach(model, League(arena, progress, pilots), folder, quiet).run()
        finally:
            write_whole(out / "learning-curve.png", learning_curve(read_progress(out).history))
    return progress


def rehearse(arena: Arena, pilots: Mapping[str, Pilot], seed: int) -> None:
    """One step against each pilot, so that faults and compiling come before the clock starts."""
    for side in arena.sides:
        side.share_out(dict.fromkeys(pilots or [SELF], 1))
        for name, pilot in pilots.items():
            side.seat(name, pilot)
    arena.seed(training_seed(np.random.default_rng(seed)))
    survey(arena, steps=1)


def checked_budget(steps: int | None, minutes: float | None) -> Budget | None:
    if steps is not None and minutes is not None:
        raise InputError("give a budget in minutes or in steps, not both")
    if steps is not None:
        return Budget(steps=positive("steps", steps, 10**15))
    if minutes is not None and not 0 < minutes < 1e9:
        raise InputError(f"minutes should be more than 0, and finite, not {minutes}")
    return None if minutes is None else Budget(minutes=minutes)


def checked_device(name: str) -> torch.device:
    try:
        return torch.zeros(1, device=name).device
    except RuntimeError, AssertionError:
        raise InputError(f"torch has no device {name!r} on this machine; try cpu") from None


def recipe_for(scenario: Source) -> Source:
    """A scenario file that keeps a shipped scenario's name has that one's recipe."""
    name = read_scenario(scenario).name
    return name if name in shipped("training") else DEFAULT_RECIPE


def load_recipe(
    source: Source, algorithm: str | None = None, start: Network | None = None
) -> tuple[Recipe, dict[str, str]]:
    """With the name or whole path of each opponent. A pilot to start from gives the network."""
    file = read_yaml(find("recipe", "training", source))
    recipe = file.parse(Recipe)
    changes: dict[str, Any] = {"algorithm": algorithm or recipe.algorithm}
    if start is not None:
        if changes["algorithm"] == "dqn" and not start.is_flat:
            raise InputError(f"dqn takes flat actions, so it cannot start from {start.name}")
        changes |= {
            "network": [len(biases) for _, biases in start.layers[:-1]],
            "activation": start.card.activation,
            "actions": "flat" if start.is_flat else "multi",
        }
    pilots = {}
    for name in recipe.opponent_names:
        try:
            if name not in (SELF, PAST):
                load_stored_pilot(name, file.path.parent)
                path = as_path(name, file.path.parent)
                pilots[name] = name if is_shipped(name) else str(path.resolve())
        except InputError as error:
            raise file.error([(("opponents", name), str(error))]) from None
    return recipe.changed(**changes), pilots
