"""Trains over seeds and settings, and scores each setting over its seeds."""

import json
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import product
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from aero_env.core.errors import InputError
from aero_env.core.files import Source, as_path, canonical, find, read_yaml, shipped
from aero_env.core.schema import validate
from aero_env.pilots.loader import PilotSource
from aero_env.scenarios.loading import load_scenario, open_scenario
from aero_env.scenarios.schema import Shaping

from ..evaluation import TRAINING_SEEDS, evaluation_seeds
from ..recipe import PAST, SELF, Recipe
from .benchmark import Benchmark, check_size, measure
from .entrants import describe, digest, enter
from .fixtures import Failure, Venue
from .jobs import Job
from .suite import Contest, own_opponent, stored
from .workers import Lost

Files = dict[str, bytes]  # by relative path

MAX_RUNS = 10_000
SCENARIO, RECIPE = "scenario.yaml", "recipe.yaml"


@dataclass(frozen=True)
class Trial:
    """One training run. It carries every file that it reads, and returns all that it writes."""

    files: Files
    seed: int
    minutes: float | None
    steps: int | None

    def __call__(self) -> Files | str:
        """Or else what went wrong."""
        from ..training import train

        with TemporaryDirectory(prefix="aero-") as name:
            folder = Path(name)
            write_files(folder, self.files)
            try:
                run = train(
                    folder / SCENARIO,
                    folder / "run",
                    seed=self.seed,
                    minutes=self.minutes,
                    steps=self.steps,
                    recipe=folder / RECIPE,
                    quiet=True,
                )
            except Exception as error:
                return describe(error)
            written = (path for path in run.rglob("*") if path.is_file())
            return {path.relative_to(run).as_posix(): path.read_bytes() for path in written}


def sweep(
    scenario: Source,
    out: Source,
    seeds: Sequence[int] = (0, 1, 2),
    settings: Mapping[str, Sequence[Any]] | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    recipe: Source | None = None,
    opponent: PilotSource | None = None,
    games: int = 1000,
    *,
    resume: bool = False,
    workers: int | None = None,
    ray: str | None = None,
) -> Benchmark:
    """Train each combination of the settings with each seed, and score it against the opponent.

    A setting is a recipe's key, such as "ppo.learning_rate", with the values to try.
    """
    from ..training import checked_budget, recipe_for

    venue, settings = Venue(load_scenario(scenario)), settings or {}
    runs, name = checked_runs(seeds, settings), venue.briefing.scenario.name
    rival = own_opponent(venue.briefing) if opponent is None else enter(opponent)
    contest, test_seeds = Contest.of(name, name, venue, None, rival), evaluation_seeds(0, games)
    check_size(runs * games)
    budget = checked_budget(steps, minutes)
    recipe = recipe or recipe_for(scenario)
    file = read_yaml(find("recipe", "training", recipe))
    base, common = file.parse(Recipe), scenario_files(scenario)
    variants = {}
    for label, variant in variants_of(base, settings):
        validate(Shaping, variant.reward)
        variants[label] = common | recipe_files(variant, file.path.parent)
    plan = {"scenario": venue.fingerprint, "recipe": digest(base), "budget": str(budget)}
    job = Job("sweep", out, resume, workers, ray, **plan)

    homes = {label: as_path(out) / "settings" / quote(label, "=,[]") for label in variants}
    trials = {
        homes[label] / f"seed-{seed}": Trial(files, seed, minutes, steps)
        for label, files in variants.items()
        for seed in sorted(seeds)
    }
    if not ray:
        venue.compile()
    failures = train_all(trials, job)
    agents = {
        label: [enter(run, run_name(run)) for run in trials if run.parent == home and run.exists()]
        for label, home in sorted(homes.items())
    }
    trained = {label: some for label, some in agents.items() if some}
    return measure(f"a sweep of {name}", trained, [contest], test_seeds, job, failures)


def run_name(run: Path) -> str:
    return f"{run.parent.name}/{run.name}"


def checked_runs(seeds: Sequence[int], settings: Mapping[str, Sequence[Any]]) -> int:
    for key, values in settings.items():
        if not isinstance(values, list | tuple) or not values:
            raise InputError(f"the setting {key} should have a list of one value or more")
    runs = len(seeds) * prod(map(len, settings.values()))
    if not 1 <= runs <= MAX_RUNS:
        raise InputError(f"a sweep has from 1 to {MAX_RUNS:,} runs, not {runs:,}")
    valid = {seed for seed in seeds if isinstance(seed, int) and 0 <= seed < TRAINING_SEEDS}
    if len(valid) < len(seeds):
        raise InputError("seeds should be different whole numbers from 0 to 2**32 - 1")
    return runs


def variants_of(
    base: Recipe, settings: Mapping[str, Sequence[Any]]
) -> Iterator[tuple[str, Recipe]]:
    """Each combination's name and recipe."""
    keys = sorted(settings)
    for values in product(*(settings[key] for key in keys)):
        data = base.model_dump()
        for key, value in zip(keys, deepcopy(values), strict=True):
            section, _, entry = key.partition(".")
            if entry and isinstance(data.get(section), dict):
                data[section][entry] = value
            else:
                data[key] = value
        recipe = validate(Recipe, data)
        words = [f"{key}={value}".replace(" ", "") for key, value in zip(keys, values, strict=True)]
        yield ",".join(words) or "default", recipe


def scenario_files(scenario: Source) -> Files:
    """The scenario, rewritten to find the user's own designs beside it."""
    kind, file = open_scenario(scenario)
    files: Files = {}
    data = deepcopy(file.data)
    for group in (each for side in data["sides"] for each in (side, *side.get("also", ()))):
        name = str(group["aircraft"])
        path = as_path(name, file.path.parent)
        if canonical(name) not in shipped(kind.DESIGNS) and path.is_file():
            group["aircraft"] = carry(files, path.name, path.read_bytes())
    return files | {SCENARIO: as_yaml(data)}


def recipe_files(recipe: Recipe, folder: Path) -> Files:
    """The recipe, rewritten to find the user's own opponents beside it."""
    files: Files = {}
    data = recipe.model_dump(mode="json")
    for stage in [*data["curriculum"], data]:
        given, stage["opponents"] = stage["opponents"], Counter()
        for name, share in given.items():
            parcel = None if name in (SELF, PAST) else enter(stored(name, folder)).parcel
            if parcel and parcel.content:
                name = carry(files, parcel.source, parcel.content)
            stage["opponents"][name] += share
    return files | {RECIPE: as_yaml(data)}


def carry(files: Files, name: str, content: bytes) -> str:
    path = f"{digest(content)}/{name}"
    files[path] = content
    return path


def as_yaml(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, default=str).encode()  # JSON is YAML too


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def train_all(trials: Mapping[Path, Trial], job: Job) -> list[Failure]:
    """A run's folder appears whole or not at all, so one that exists is finished."""
    for run in trials:
        run.parent.mkdir(parents=True, exist_ok=True)
    left, failures = {str(run): trial for run, trial in trials.items() if not run.exists()}, []
    for key, result in job.run("Training", left, {}):
        run = Path(key)
        if isinstance(result, str | Lost):
            error = result if isinstance(result, str) else result.error
            failures.append(Failure(run_name(run), "training", error))
            continue
        draft = run.with_name(f".{run.name}.part")
        shutil.rmtree(draft, ignore_errors=True)
        write_files(draft, result)
        draft.rename(run)
    return sorted(failures, key=lambda failure: failure.pilot)
