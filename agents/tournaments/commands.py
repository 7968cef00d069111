"""`aero rate`, `bench`, `sweep` and `soak`. Each imports what it needs when it is run."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from ..options import (
    PILOT_HELP,
    SCENARIO_HELP,
    AircraftOption,
    Json,
    ScenarioOption,
    Split,
    Versus,
    one_or_each,
    print_json,
)

if TYPE_CHECKING:
    from .tables import Results

GAMES_HELP = "Half as many seeds are flown from both sides."
SET_HELP = "A recipe's key and the values to try, as ppo.gamma=0.99,0.995; give it again for more."

Pilots = Annotated[list[str], Argument(metavar="PILOT...", help=PILOT_HELP)]
Out = Annotated[Path | None, Option(help="A new folder for JSON, CSV and an HTML report.")]
Resume = Annotated[bool, Option("--resume", help="Go on with the job in --out.")]
WorkerCount = Annotated[int | None, Option(help="Processes to use.  [default: one a core]")]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Work on this Ray cluster instead.")]
Markdown = Annotated[bool, Option("--markdown", help="Print the tables as Markdown.")]


def rate(
    pilots: Pilots,
    scenario: ScenarioOption = "duel",
    games: Annotated[int, Option(help=f"For each pairing. {GAMES_HELP}")] = 200,
    seed: Annotated[int, Option(help="The first seed.")] = 0,
    aircraft: AircraftOption = None,
    split: Split = None,
    out: Out = None,
    resume: Resume = False,
    workers: WorkerCount = None,
    ray: Ray = None,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Fly a round robin, and rate the pilots on the Elo scale."""
    from . import rating

    options: dict[str, Any] = {"aircraft": one_or_each(aircraft), "split": split}
    options |= {"out": out, "resume": resume, "workers": workers, "ray": ray}
    report(lambda: rating.rate(pilots, scenario, games, seed, **options), out, markdown, as_json)


def bench(
    pilots: Pilots,
    name: Annotated[
        str | None, Option("--as", help="Pool the pilots, as the training seeds of this agent.")
    ] = None,
    suite: Annotated[str, Option(help="A shipped suite or a suite file.")] = "standard-1",
    track: Annotated[
        list[str] | None, Option(help="Only this one; give it again for more.")
    ] = None,
    games: Annotated[int | None, Option(help=f"{GAMES_HELP}  [default: the suite's]")] = None,
    out: Out = None,
    resume: Resume = False,
    workers: WorkerCount = None,
    ray: Ray = None,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Score pilots on the standard suite. A folder of run folders is one agent's seeds."""
    from . import benchmark

    agents = pilots if name is None else {name: pilots}
    job: dict[str, Any] = {"out": out, "resume": resume, "workers": workers, "ray": ray}
    report(
        lambda: benchmark.bench(agents, suite, track or (), games, **job), out, markdown, as_json
    )


def sweep(
    scenario: Annotated[str, Argument(help=SCENARIO_HELP)],
    out: Annotated[Path | None, Option(help="A new folder.  [default: runs/sweep-TIME]")] = None,
    seeds: Annotated[int, Option(min=1, max=10_000, help="Runs of each setting.")] = 3,
    seed: Annotated[int, Option(help="The first training seed.")] = 0,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE,...", help=SET_HELP)
    ] = None,
    minutes: Annotated[
        float | None, Option(help="Each run's budget in time.  [default: 5]")
    ] = None,
    steps: Annotated[int | None, Option(help="Or in steps, which repeats exactly.")] = None,
    recipe: Annotated[str | None, Option(help="A shipped recipe or a recipe file.")] = None,
    vs: Versus = None,
    games: Annotated[int, Option(help=f"To score each run. {GAMES_HELP}")] = 1000,
    resume: Resume = False,
    workers: WorkerCount = None,
    ray: Ray = None,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Train over seeds and settings, and score each setting."""
    from aero_env import InputError

    from . import sweeping

    if resume and out is None:
        raise InputError("--resume needs the job's folder, as --out")
    folder = out or Path("runs", f"sweep-{datetime.now():%Y%m%d-%H%M%S}")
    plan = range(seed, seed + seeds), read_settings(settings or []), minutes, steps, recipe, vs
    job: dict[str, Any] = {"resume": resume, "workers": workers, "ray": ray}
    report(lambda: sweeping.sweep(scenario, folder, *plan, games, **job), folder, markdown, as_json)


def soak(
    steps: Annotated[int, Option(help="In all, shared among the scenarios.")] = 100_000_000,
    scenario: Annotated[
        list[str] | None, Option(help=f"{SCENARIO_HELP} Give it again for more.  [default: all]")
    ] = None,
    seed: Annotated[int, Option(help="The seed of the designs, orders and dice.")] = 0,
    workers: WorkerCount = None,
    as_json: Json = False,
) -> None:
    """Look for faults in the engine, with random designs and orders, and bounds checks on."""
    from .. import soak as soaking

    results = soaking.soak(steps, scenario or (), seed, workers)
    if as_json:
        print_json({name: asdict(each) for name, each in results.items()})
    else:
        print(*(f"{name}: {each}" for name, each in results.items()), sep="\n")
    if any(each.faults for each in results.values()):
        raise Exit(1)


def read_settings(texts: list[str]) -> dict[str, list[Any]]:
    """The values are YAML, so that `network=[64,64],[128,128]` gives two."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    from aero_env import InputError

    settings = {}
    for text in texts:
        key, _, values = text.partition("=")
        if key in settings:
            raise InputError(f"--set names {key} twice; give all its values once, with commas")
        try:
            settings[key] = YAML(typ="safe", pure=True).load(f"[{values}]")
        except YAMLError, ValueError, RecursionError:
            raise InputError(f"--set takes KEY=VALUE,VALUE..., not {text!r}") from None
    return settings


def report(job: Callable[[], Results], out: Path | None, markdown: bool, as_json: bool) -> None:
    """The exit status is 1 if any pilot failed."""
    from aero_env import InputError

    from ..reports import only_json_on_stdout
    from . import outputs

    if markdown and as_json:
        raise InputError("give --markdown or --json, not both")
    with only_json_on_stdout():
        results = job()
    if as_json:
        print_json(asdict(results))
    elif markdown:
        print(outputs.as_markdown(results))
    else:
        outputs.print_results(results)
        if out:
            print(f"The report is {outputs.printable(out / 'report.html')}")
    if results.failures:
        raise Exit(1)
