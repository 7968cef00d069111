"""`aero advise`: a pilot flies the referee's aircraft at a real table."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .options import Json, Skill


def advise(
    position: Annotated[Path, Argument(help="A position file.")],
    pilot: Annotated[
        str | None, Option(help="Who gives the orders.  [default: the scenario's opponent]")
    ] = None,
    skill: Skill = None,
    side: Annotated[
        str | None, Option(help="The referee's aircraft.  [default: the scenario's last side]")
    ] = None,
    seed: Annotated[int, Option(help="The seed of a pilot's whims and lapses.")] = 0,
    as_json: Json = False,
) -> None:
    """Give the orders for the referee's aircraft in a position, with the rolls that they need."""
    from .reports import only_json_on_stdout

    with only_json_on_stdout():
        advice = advice_for(position, pilot, side, seed, skill)
    print(json.dumps(advice, indent=2) if as_json else "\n".join(advice_lines(advice)))


def advice_for(
    path: Path, pilot: str | None, side: str | None, seed: int, skill: float | None = None
) -> dict[str, Any]:
    from aero_env.hangar import weapon_names
    from aero_env.pilots.loader import load_opponent, opponent_name
    from aero_env.replay.aeroduel.choices import forecast
    from aero_env.replay.aeroduel.commentary import Commentator
    from aero_env.scenarios.aeroduel.position import read_position
    from aero_env.sim.simulator import Simulator

    file = read_position(path)
    briefing = file.briefing()
    seat = briefing.seat(briefing.sides[-1] if side is None else side)
    flyer = load_opponent(briefing, pilot, skill)
    simulator = Simulator(briefing, 1, agents=range(0))
    simulator.reset(seed, position=path)
    orders = orders_of(simulator, seat, flyer)

    fight = simulator.fights[0]
    designs = simulator.briefing.aircraft_in(fight)
    aircraft = designs[seat]
    outlook = asdict(forecast(fight, seat, orders, Commentator(briefing.names, designs)))
    for shot in outlook["shots"]:
        shot["weapon"] = weapon_names(aircraft)[shot["weapon"]]
    chosen = zip(simulator.sheet.parts.items(), orders, strict=True)
    return {
        "side": briefing.names[seat],
        "aircraft": aircraft.name,
        "pilot": opponent_name(briefing, pilot, skill),
        "turn": file.position.turn,
        "phase": file.position.phase,
        "action": orders,
        "orders": {part: kind[choice] for (part, kind), choice in chosen},
        **outlook,
    }


def orders_of(simulator: Any, seat: int, pilot: Any) -> list[int]:
    """A scripted pilot runs as plain Python, which spares compiling the whole step."""
    from aero_env.sim.kernels import fly_scripted

    simulator.seat_pilot(seat, pilot)
    simulator.fetch_orders()
    fly_scripted(simulator.fights[0], simulator.settings[0].setup, seat)
    return list(simulator.fights[0].craft[seat].orders.tolist())


def advice_lines(advice: dict[str, Any]) -> Iterator[str]:
    yield "Turn {turn}, phase {phase}: {side} ({aircraft}), flown by {pilot}".format_map(advice)
    words = advice["words"]
    rows = [
        ("Speed", f"{words['throttle']}: {advice['speed']} mph"),
        ("Pitch", words["pitch"]),
        ("Move", move_text(advice)),
        ("Maneuver", words["maneuver"]),
        *(("Control", text) for text in control_text(advice)),
        *((part.title(), words[part]) for part in ("target", "special") if part in words),
        ("Fire", words["fire"]),
        *(("", text) for text in fire_text(advice)),
        *(("Next turn", text) for text in cost_text(advice["speed_cost"])),
        *(("Warning", text) for text in advice["warnings"]),
    ]
    yield from (f"  {label:<10} {text}" for label, text in rows)


def move_text(advice: dict[str, Any]) -> str:
    ahead, up = advice["inches_ahead"], advice["inches_up"]
    return f'{ahead:g}" ahead' + (f', {abs(up):g}" {"up" if up > 0 else "down"}' if up else "")


def control_text(advice: dict[str, Any]) -> Iterator[str]:
    if advice["difficulty"] is None:
        return
    roll, risk = advice["control_roll"], advice["risk"]
    verdict = "safe, with no roll"
    if risk == 1:
        verdict = "control is lost, with no roll"
    elif roll:
        verdict = f"roll {roll} or more on 1d ({risk:.0%} risk)"
    yield f"D{advice['difficulty']} takes handling to {advice['handling']}: {verdict}"


def fire_text(advice: dict[str, Any]) -> Iterator[str]:
    if advice["orders"]["fire"] == "hold":
        return
    supposing = "if the target flies straight on"
    if not advice["shots"]:
        needed = advice["roll_to_hit"]
        yield f"no shot {supposing}: {f'it would need {needed}' if needed else 'nothing bears'}"
        return
    yield f"{supposing}:"
    for reckoning, shots in groupby(advice["shots"], reckoning_text):
        for shot in shots:
            yield f"{shot['weapon']}: roll {shot['needed']} or more on 2d ({shot['odds']:.0%})"
        yield reckoning


def reckoning_text(shot: dict[str, Any]) -> str:
    terms = "".join(f", {value:+} {name}" for name, value in shot["modifiers"].items())
    return f"(to hit {shot['to_hit']}{terms})"


def cost_text(cost: int) -> Iterator[str]:
    if cost:
        yield f"these orders {'cost' if cost > 0 else 'gain'} {abs(cost)} mph"
