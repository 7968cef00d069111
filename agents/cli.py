"""The `aero` command. Each subcommand imports what it needs, so that help comes at once."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

app = typer.Typer(
    help="Tabletop dogfights for reinforcement learning.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

PILOT_HELP = "A shipped name, a run folder, a pilot file or module:object."
SCENARIO_HELP = "A shipped scenario or a scenario file."

PilotArgument = Annotated[str, Argument(help=PILOT_HELP)]
Versus = Annotated[str | None, Option("--vs", help="The opponent.  [default: the scenario's]")]
ScenarioOption = Annotated[str, Option(help=SCENARIO_HELP)]
Seed = Annotated[int, Option(help="The seed of the dice.")]
AircraftOption = Annotated[
    list[str] | None, Option(help="Fly this aircraft instead; give it twice for one each side.")
]
Split = Annotated[str | None, Option(help="The pool of random aircraft: train or test.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def one_or_each(aircraft: list[str] | None) -> str | list[str] | None:
    return aircraft[0] if aircraft and len(aircraft) == 1 else aircraft or None


@app.command("list")
def list_shipped(as_json: Json = False) -> None:
    """List the shipped scenarios, aircraft, pilots and training recipes."""
    from . import reports

    (print_json if as_json else reports.print_shipped)(reports.shipped_things())


@app.command()
def train(
    scenario: Annotated[str, Argument(help=SCENARIO_HELP)],
    out: Annotated[Path | None, Option(help="A new run folder.  [default: runs/NAME-TIME]")] = None,
    seed: Seed = 0,
    minutes: Annotated[float | None, Option(help="A budget in time.  [default: 5]")] = None,
    steps: Annotated[int | None, Option(help="A budget in steps, which repeats exactly.")] = None,
    algo: Annotated[str | None, Option(help="maskable-ppo, ppo or dqn.")] = None,
    recipe: Annotated[str | None, Option(help="A shipped recipe or a recipe file.")] = None,
    device: Annotated[str, Option(help="Where torch learns: cpu, cuda, ...")] = "cpu",
) -> None:
    """Train a pilot with Stable-Baselines3."""
    from datetime import datetime

    from . import training

    out = out or Path("runs", f"{Path(scenario).stem}-{datetime.now():%Y%m%d-%H%M%S}")
    folder = training.train(scenario, out, seed, minutes, steps, recipe, algo, device)
    print(f"The pilot is in {folder}. Try: aero eval {folder} --scenario {scenario}")


@app.command("eval")
def evaluate(
    pilot: PilotArgument,
    vs: Versus = None,
    scenario: ScenarioOption = "duel",
    games: Annotated[int, Option(help="Half as many seeds are flown from both sides.")] = 1000,
    seed: Annotated[int, Option(help="The first seed.")] = 0,
    aircraft: AircraftOption = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Measure a pilot against another."""
    from . import evaluation, reports

    with reports.only_json_on_stdout():
        result = evaluation.evaluate(
            pilot, vs, scenario, games, seed, aircraft=one_or_each(aircraft), split=split
        )
    names = {"pilot": pilot, "opponent": vs or reports.read_scenario(scenario).opponent}
    if as_json:
        print_json(names | asdict(result))
    else:
        reports.print_evaluation(result, **names)


@app.command()
def design(
    aircraft: Annotated[str, Argument(help="A shipped aircraft or a design file.")],
    as_json: Json = False,
) -> None:
    """Check a design, and show its record sheet."""
    from aero_env.hangar import design_report, load_aircraft
    from aero_env.hangar.render import record_sheet

    from .reports import console

    if as_json:
        print_json(design_report(load_aircraft(aircraft)))
    else:
        console().print(record_sheet(load_aircraft(aircraft)))


@app.command()
def schema(kind: Annotated[str, Argument(help="aircraft, scenario or training.")]) -> None:
    """Print a kind of file's JSON Schema, with which editors complete and check it."""
    from .schemas import json_schema

    print_json(json_schema(kind))


def main() -> None:
    sys.path.append(str(Path.cwd()))  # for pilots given as module:object
    try:
        app()
    except (ValueError, OSError) as error:
        from aero_env import InputError

        if not isinstance(error, InputError | OSError):
            raise
        print(f"aero: {error}", file=sys.stderr)
        sys.exit(2)
