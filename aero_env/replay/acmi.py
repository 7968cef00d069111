"""A replay as a Tacview flight recording, in ACMI 2.2."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..core.files import Source, as_path, writing
from .replay import Actor, Frame, Replay, Scenery, State, Units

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
    "bomb": "Weapon+Bomb",
    "car": "Ground+Vehicle",
    "truck": "Ground+Vehicle",
    "gun": "Ground+AntiAircraft",
    "building": "Ground+Static+Building",
    "pylon": "Ground+Static+Building",
    "cargo": "Misc+Container",
}
INFANTRY = "Ground+Light+Human+Infantry"
LANDMARKS = {
    "building": TYPES["building"],
    "pylon": TYPES["pylon"],
    "goal": "Navaid+Static+Waypoint",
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


def listed(properties: dict[str, str], units: Units, *size: float) -> str:
    """With a length, width and height, where they are known."""
    sizes = zip(("Length", "Width", "Height"), size, strict=True)
    properties = properties | {key: f"{each * units.metres:.1f}" for key, each in sizes if each}
    return "".join(f",{key}={escaped(value)}" for key, value in properties.items())


def introduction(actor: Actor, state: State, colour: str, units: Units) -> str:
    on_foot = actor.shape == "person" and actor.is_grounded(state.altitude)
    properties = {
        "Type": INFANTRY if on_foot else TYPES.get(actor.shape, "Air"),
        "Name": actor.model or actor.name,
        "CallSign": actor.name,
        "Pilot": f"{actor.name} ({actor.pilot})" if actor.pilot else actor.name,
        "Coalition": actor.side,
        "Color": colour,
    }
    height = actor.width if actor.has_envelope else actor.height
    return listed(properties, units, actor.length, actor.width, height)


def landmark(piece: Scenery, units: Units) -> str:
    foot = State(x=piece.x, y=piece.y, altitude=piece.floor, heading=piece.heading, speed=0)
    properties = {"Type": LANDMARKS[piece.kind], "Name": piece.label or piece.kind}
    size = piece.length or 2 * piece.radius, 2 * piece.radius, piece.ceiling - piece.floor
    return transform(foot, units) + listed(properties, units, *size)


def progress_lines(frame: Frame, before: Frame) -> Iterator[str]:
    for each in frame.objectives:
        if each.done and each not in before.objectives:
            text = f"{each.side}: {each.text} ({each.done}/{each.needed})"
            yield f"0,Event=Bookmark|{escaped(text)}"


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
    landmarks = [piece for piece in replay.scenery if piece.kind in LANDMARKS]
    before = Frame(label="", states={})
    for index, frame in enumerate(replay.frames):
        time = index * units.frame_seconds
        yield f"#{time:.3f}"
        for piece in () if index else landmarks:
            yield f"{object_id(next(spare_ids))},{landmark(piece, units)}"
        yield from (f"-{object_id(id)}" for id in before.states if id not in frame.states)
        for id, state in frame.states.items():
            actor, colour = actors[id], colours[actors[id].side]
            first = "" if id in before.states else introduction(actor, state, colour, units)
            speed = f"TAS={state.speed * units.metres_per_second:.2f}"
            label = f"Label={escaped(', '.join(state.status))}"
            yield f"{object_id(id)},{transform(state, units)},{speed},{label}{first}"
        yield from event_lines(frame)
        yield from progress_lines(frame, before)
        yield from tracer_lines(frame, time, units, spare_ids)
        before = frame


def write_acmi(replay: Replay, path: Source) -> None:
    content = "".join(f"{line}\n" for line in acmi_lines(replay)).encode()
    with writing(path):
        as_path(path).write_bytes(content)
