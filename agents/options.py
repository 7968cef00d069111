"""The options that several commands share."""

import json
import os
from typing import Annotated, Any

from typer import Argument, Option

PILOT_HELP = "A shipped name, a run folder, a pilot file or module:object."
SCENARIO_HELP = "A shipped scenario or a scenario file."
SKILL_HELP = "From 0, the rookie, to 1, the pilot at its best. With no pilot named, it is the ace."
AIRCRAFT_HELP = "Fly this aircraft instead: one for all, one for each side, or SIDE=DESIGN."

PilotArgument = Annotated[str, Argument(help=PILOT_HELP)]
Versus = Annotated[str | None, Option("--vs", help="The opponent.  [default: the scenario's]")]
Skill = Annotated[float | None, Option(help=SKILL_HELP)]
ScenarioOption = Annotated[str, Option(help=SCENARIO_HELP)]
Seed = Annotated[int, Option(help="The seed of the dice.")]
AircraftOption = Annotated[list[str] | None, Option(help=AIRCRAFT_HELP)]
Split = Annotated[str | None, Option(help="The pool of random aircraft: train or test.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def one_or_each(aircraft: list[str] | None) -> str | list[str] | dict[str, str] | None:
    """The `aircraft` option of `load_scenario`, from each --aircraft that was given."""
    if not aircraft:
        return None
    # Path.is_file raises for a name that is too long.
    named = [each for each in aircraft if "=" in each and not os.path.isfile(each)]  # noqa: PTH113
    if not named:
        return aircraft[0] if len(aircraft) == 1 else aircraft
    by_side = dict(each.split("=", 1) for each in named)
    if len(by_side) != len(aircraft):
        from aero_env import InputError

        raise InputError("if one --aircraft is SIDE=DESIGN, each should be, and name another side")
    return by_side
