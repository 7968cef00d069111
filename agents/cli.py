"""The `aero` command. Each subcommand imports what it needs, so that help comes at once."""

import sys
from dataclasses import asdict
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from .advice import advise
from .exploiting import exploit_command
from .onnx_export import export_command
from .options import (
    SCENARIO_HELP,
    AircraftOption,
    Json,
    PilotArgument,
    ScenarioOption,
    Seed,
    Skill,
    Split,
    Versus,
    one_or_each,
    print_json,
)
from .tournaments.commands import bench, rate, soak, sweep

if TYPE_CHECKING:
    from aero_env.replay.replay import Replay

app = typer.Typer(
    help="Tabletop dogfights for reinforcement learning.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

SCHEMA_HELP = "aircraft, scenario or training; or such as dark-future-scenario."
OUT_HELP = "An .html, .json, .acmi or .gif file; give it again for more."


@app.command("list")
def list_shipped(as_json: Json = False) -> None:
    """List the shipped scenarios, aircraft, pilots and training recipes."""
    from . import reports

    (print_json if as_json else reports.print_shipped)(reports.shipped_things())


@app.command()
def train(
    scenario: Annotated[str | None, Argument(help=SCENARIO_HELP)] = None,
    out: Annotated[Path | None, Option(help="The run folder.  [default: runs/NAME-TIME]")] = None,
    seed: Annotated[int | None, Option(help="The seed of the run.  [default: 0]")] = None,
    minutes: Annotated[float | None, Option(help="A budget in time.  [default: 5]")] = None,
    steps: Annotated[int | None, Option(help="A budget in steps, which repeats exactly.")] = None,
    algo: Annotated[str | None, Option(help="maskable-ppo, ppo or dqn.")] = None,
    recipe: Annotated[str | None, Option(help="A shipped recipe or a recipe file.")] = None,
    init: Annotated[str | None, Option(help="Start from this pilot's weights.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the run in --out.")] = False,
    device: Annotated[str, Option(help="Where torch learns: cpu, cuda, ...")] = "cpu",
) -> None:
    """Train a pilot with Stable-Baselines3."""
    from datetime import datetime
    from shlex import quote

    from aero_env import InputError

    from . import training
    from .learning.run_folder import CHECKPOINT, read_progress

    if resume and out is None:
        raise InputError("--resume needs the run's folder, as --out")
    out = out or Path("runs", f"{Path(scenario or '').stem}-{datetime.now():%Y%m%d-%H%M%S}")
    try:
        training.train(scenario, out, seed, minutes, steps, recipe, algo, init, resume, device)
    except KeyboardInterrupt, OSError:
        if (out / CHECKPOINT).is_file():
            again = f"aero train --resume --out {quote(str(out))}"
            print(
                f"Stopped, with {read_progress(out).steps:,} steps kept. Go on with: {again}",
                file=sys.stderr,
            )
        raise
    scenario = quote(scenario or read_progress(out).plan.source)
    print(f"The pilot is in {out}. Try: aero eval {quote(str(out))} --scenario {scenario}")


@app.command("eval")
def evaluate(
    pilot: PilotArgument,
    vs: Versus = None,
    scenario: ScenarioOption = "duel",
    games: Annotated[int, Option(help="Half as many seeds are flown from both sides.")] = 1000,
    seed: Annotated[int, Option(help="The first seed.")] = 0,
    side: Annotated[str | None, Option(help="Fly every game from this side.")] = None,
    aircraft: AircraftOption = None,
    split: Split = None,
    as_json: Json = False,
) -> None:
    """Measure a pilot against another."""
    from aero_env.scenarios.loading import read_scenario

    from . import evaluation, reports

    with reports.only_json_on_stdout():
        result = evaluation.evaluate(
            pilot, vs, scenario, games, seed, side, aircraft=one_or_each(aircraft), split=split
        )
    names = {"pilot": pilot, "opponent": vs or read_scenario(scenario).opponent}
    if as_json:
        print_json(names | asdict(result))
    else:
        reports.print_evaluation(result, **names)


app.command()(rate)
app.command()(bench)
app.command()(sweep)
app.command()(soak)


@app.command()
def watch(
    pilot: PilotArgument,
    vs: Versus = None,
    scenario: ScenarioOption = "duel",
    seed: Seed = 0,
    out: Annotated[list[Path] | None, Option(help=f"{OUT_HELP}  [default: fight.html]")] = None,
    aircraft: AircraftOption = None,
    split: Split = None,
) -> None:
    """Fly one fight, and save it to be watched."""
    from . import watching

    paths = checked_outputs(out or [Path("fight.html")])
    options = {"aircraft": one_or_each(aircraft), "split": split}
    report_replay(watching.watch(pilot, vs, scenario, seed, **options), paths)


@app.command()
def replay(
    file: Annotated[Path, Argument(help="A replay that was saved as .json.")],
    out: Annotated[list[Path] | None, Option(help=OUT_HELP)] = None,
    check: Annotated[bool, Option("--check", help="Fly it again, and compare.")] = False,
) -> None:
    """Sum up a saved replay, convert it, or check it."""
    from aero_env.replay.replay import load_replay

    paths, saved = checked_outputs(out or []), load_replay(file)
    if check:
        from aero_env.replay.recorder import verify

        verify(saved)
        print("Checked: its seed and orders give the same fight.")
    report_replay(saved, paths)


def checked_outputs(paths: list[Path]) -> list[Path]:
    from aero_env.replay.export import writer_of

    for path in paths:
        writer_of(path)
    return paths


def report_replay(replay: Replay, paths: list[Path]) -> None:
    from aero_env.replay.export import save_replay

    ending = replay.result.text if replay.result else "Unfinished"
    print(f"{replay.title}. {replay.frames[-1].label}. {ending}.")
    for path in paths:
        save_replay(replay, path)
        print(f"Saved {path}")


@app.command()
def play(
    vs: Versus = None,
    skill: Skill = None,
    scenario: ScenarioOption = "duel",
    seed: Seed = 0,
    side: Annotated[str | None, Option(help="The side to fly.  [default: the first]")] = None,
    hint: Annotated[list[str] | None, Option(help="Offer hints from this pilot too.")] = None,
    aircraft: AircraftOption = None,
    split: Split = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any that is free.")] = 8765,
    browser: Annotated[bool, Option(help="Open the page in a browser.")] = True,
) -> None:
    """Fly against a pilot in your browser."""
    import threading
    import webbrowser

    from . import server, watching

    with server.listen(port) as listener:
        options = {"aircraft": one_or_each(aircraft), "split": split}
        game = watching.live_game(vs, scenario, seed, side, hint or (), skill, **options)
        url = f"http://{server.HOST}:{listener.getsockname()[1]}/"
        print(f"The game is at {url}  Stop it with Ctrl+C.", flush=True)
        if browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.make_server(game, listener).run([listener])


app.command()(advise)
app.command("exploit")(exploit_command)
app.command("export")(export_command)


@app.command()
def design(
    aircraft: Annotated[str, Argument(help="A shipped aircraft or a design file.")],
    as_json: Json = False,
) -> None:
    """Check a design, and show its record sheet."""
    from .designs import load_design, sheet_of
    from .reports import console

    kind, loaded = load_design(aircraft)
    if as_json:
        print_json(kind.report(loaded))
    else:
        console().print(sheet_of(kind, loaded))


@app.command()
def schema(kind: Annotated[str, Argument(help=SCHEMA_HELP)]) -> None:
    """Print a kind of file's JSON Schema, with which editors complete and check it."""
    from .schemas import json_schema

    print_json(json_schema(kind))


def main() -> None:
    sys.path.append(str(Path.cwd()))  # for pilots given as module:object
    if isinstance(sys.stdout, TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (ValueError, OSError) as error:
        from aero_env import InputError

        if not isinstance(error, InputError | OSError):
            raise
        print(f"aero: {error}", file=sys.stderr)
        sys.exit(2)
