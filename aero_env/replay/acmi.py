"""A replay as a Tacview flight recording, in ACMI 2.2."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..core.errors import InputError
from ..core.files import Source
from .replay import Actor, Frame, Replay, State, Units

# The fight is set where the equator meets the prime meridian, over a sea at altitude 0.
METRES_PER_DEGREE_EAST, METRES_PER_DEGREE_NORTH = 111_319.5, 110_574.3
COLOURS = ("Blue", "Red", "Green", "Yellow", "Violet", "Cyan", "Orange")
TYPES = {
    "airplane": "Air+FixedWing",
    "jet": "Air+FixedWing",
    "helicopter": "Air+Rotorcraft",
    "airship": "Air+Heavy",  # Tacview has no tag for craft that are lighter than air
    "balloon": "Air+Light",
    "hang glider": "Air+Light+FixedWing",
    "parachute": "Ground+Light+Human+Air+Parachutist",
    "person": "Air+Light+Human",
    "missile": "Weapon+Missile",
}
# The format has no escape for a backslash, nor for the bar that divides an event's fields.
ESCAPES = str.maketrans({",": "\\,", "\\": "\N{SET MINUS}", "|": "\N{BROKEN BAR}"})


def escaped(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text).translate(ESCAPES)


def object_id(actor: int) -> str:
    return f"{actor + 1:x}"  # 0 is the recording itself


def side_colours(sides: Sequence[str]) -> dict[str, str]:
    """A side that is named after a colour has it."""
    named = {side: side.title() for side in sides if side.title() in COLOURS}
    spare = [colour for colour in COLOURS if colour not in named.values()] or list(COLOURS)
    others = [side for side in sides if side not in named]
    return named | {side: spare[index % len(spare)] for index, side in enumerate(others)}


def transform(state: State, units: Units) -> str:
    east, north, up = (each * units.metres for each in (state.x, state.y, state.altitude))
    longitude, latitude = east / METRES_PER_DEGREE_EAST, north / METRES_PER_DEGREE_NORTH
    attitude = f"{state.bank:g}|{state.pitch:g}|{state.heading:g}"
    flat = f"{east:z.2f}|{north:z.2f}|{state.heading:g}"
    return f"T={longitude:z.8f}|{latitude:z.8f}|{up:z.2f}|{attitude}|{flat}"


def introduction(actor: Actor, colour: str, units: Units) -> str:
    properties = {
        "Type": TYPES.get(actor.shape, "Air"),
        "Name": actor.model or actor.name,
        "CallSign": actor.name,
        "Pilot": f"{actor.name} ({actor.pilot})" if actor.pilot else actor.name,
        "Coalition": actor.side,
        "Color": colour,
    }
    if actor.length:
        length, width = (f"{each * units.metres:.1f}" for each in (actor.length, actor.width))
        properties |= {"Length": length, "Width": width, "Height": width}
    return "".join(f",{key}={escaped(value)}" for key, value in properties.items())


def event_lines(frame: Frame) -> Iterator[str]:
    for event in frame.events:
        state, kind = frame.states.get(event.actor), "Message"
        if event.kind == "lost":
            kind = "LeftArea" if state and "left arena" in state.status else "Destroyed"
        yield f"0,Event={kind}|{object_id(event.actor)}|{escaped(event.text)}"


def tracer_lines(frame: Frame, time: float, units: Units, ids: Iterator[int]) -> Iterator[str]:
    """A shell for each firer that hits, which crosses to its target before the next frame."""
    hits = dict.fromkeys((each.actor, each.target) for each in frame.events if each.kind == "hit")
    shells = [
        (object_id(next(ids)), frame.states[firer], frame.states[target])
        for firer, target in hits
        if firer in frame.states and target in frame.states
    ]
    for id, start, _ in shells:
        yield f"{id},{transform(start, units)},Type=Projectile+Shell,Color=Yellow"
    if shells:
        yield f"#{time + units.frame_seconds / 2:.3f}"
    for id, _, end in shells:
        yield f"{id},{transform(end, units)}"
        yield f"-{id}"


def acmi_lines(replay: Replay) -> Iterator[str]:
    yield from ("FileType=text/acmi/tacview", "FileVersion=2.2")
    yield "0,ReferenceTime=2040-06-01T12:00:00Z,ReferenceLongitude=0,ReferenceLatitude=0"
    yield f"0,DataSource=aero-env,Title={escaped(replay.title)}"
    if replay.result:
        yield f"0,Debriefing={escaped(replay.result.text)}"
    colours, units = side_colours(replay.sides), replay.units
    actors = {actor.id: actor for actor in replay.actors}
    spare_ids = count(max(actors) + 1)
    before: dict[int, State] = {}
    for index, frame in enumerate(replay.frames):
        time = index * units.frame_seconds
        yield f"#{time:.3f}"
        yield from (f"-{object_id(id)}" for id in before if id not in frame.states)
        for id, state in frame.states.items():
            actor = actors[id]
            first = "" if id in before else introduction(actor, colours[actor.side], units)
            speed = f"TAS={state.speed * units.metres_per_second:.2f}"
            label = f"Label={escaped(', '.join(state.status))}"
            yield f"{object_id(id)},{transform(state, units)},{speed},{label}{first}"
        yield from event_lines(frame)
        yield from tracer_lines(frame, time, units, spare_ids)
        before = frame.states


def write_acmi(replay: Replay, path: Source) -> None:
    content = "".join(f"{line}\n" for line in acmi_lines(replay)).encode()
    try:
        Path(path).expanduser().write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
