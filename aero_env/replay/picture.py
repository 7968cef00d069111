"""Draws a replay's frames, seen from the south and above. It knows nothing of the rules."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .canvas import (
    FAINT,
    GRID,
    GROUND,
    INK,
    NIGHT,
    PANEL,
    SIZE,
    TRACER,
    Canvas,
    Colour,
    mix,
    side_colour,
)
from .panel import GAP, LEFT, Entry, draw_panel
from .replay import Actor, Event, Frame, Replay, Result, Scenery, State, Units

Points = NDArray[np.float64]

TRAIL = 25  # frames
LOG_LINES, LOG_FRAMES, LOG_HEIGHT = 3, 5, 66
VIEW = np.array([LEFT - GAP, SIZE[1] - LOG_HEIGHT])  # pixels
MARGIN = np.array([90, 64])
LEAST_SPAN = 24  # units of distance that are always in view
# East, north and up, as right and down the picture and toward the eye.
SINE, COSINE = math.sin(math.radians(55)), math.cos(math.radians(55))
PROJECTION = np.array([[1, 0, 0], [0, -SINE, -COSINE], [0, -COSINE, SINE]]).T
CIRCLE = np.array([(math.cos(at), math.sin(at), 0) for at in np.linspace(0, math.tau, 97)])
STAR = CIRCLE[:-1:6, :2] * np.resize([1, 0.45], 16)[:, None]


def mirrored(*half: tuple[float, float]) -> Points:
    """A flat part, from its right half as (right, ahead)."""
    outline = [*half, *((-right, ahead) for right, ahead in reversed(half))]
    return np.array([(right, ahead, 0) for right, ahead in outline], float)


def upright(*outline: tuple[float, float]) -> Points:
    return np.array([(0, ahead, up) for ahead, up in outline], float)


# In an actor's own right, ahead and up. Any shape that is not listed is drawn as a dart.
PLANS = {
    "airplane": mirrored(
        *[(0.04, 1), (0.13, 0.8), (0.14, 0.48), (1, 0.28), (1, 0.04), (0.13, -0.06)],
        *[(0.06, -0.68), (0.42, -0.82), (0.42, -0.98), (0, -0.94)],
    )
}
PROFILES = {
    "airplane": upright(
        *[(1, 0), (0.8, 0.1), (0.5, 0.12), (0.3, 0.24), (0, 0.14), (-0.6, 0.06), (-0.85, 0.5)],
        *[(-1, 0.5), (-0.95, 0)],
    )
}
DART = mirrored((0, 0.6), (0.25, -0.5), (0, -0.3)), upright((0.6, 0), (-0.5, 0.25), (-0.3, 0))


def place(state: State) -> tuple[float, float, float]:
    return state.x, state.y, state.altitude


def axes(state: State) -> Points:
    """Its right wing, nose and canopy, each as east, north and up."""
    heading, pitch, bank = np.radians([state.heading, state.pitch, state.bank])
    ahead, up = np.array([np.sin(heading), np.cos(heading), 0]), np.array([0, 0, 1])
    nose = ahead * np.cos(pitch) + up * np.sin(pitch)
    right = np.cross(ahead, up)
    wing = right * np.cos(bank) - np.cross(right, nose) * np.sin(bank)
    return np.array([wing, nose, np.cross(wing, nose)])


class Camera:
    """It holds the actors, their shadows and their trails, so it drifts and never jumps."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        places = [place(state) for frame in frames for state in frame.states.values()]
        aloft = np.array(places or [(0, 0, 0)])
        seen = (np.vstack([aloft, aloft * (1, 1, 0)]) @ PROJECTION)[:, :2]
        low, high = seen.min(axis=0), seen.max(axis=0)
        self.scale = float(((VIEW - 2 * MARGIN) / np.maximum(high - low, LEAST_SPAN)).min())
        self.origin = VIEW / 2 + (0, 14) - (low + high) / 2 * self.scale

    def __call__(self, points: ArrayLike) -> Points:
        return np.asarray((np.asarray(points) @ PROJECTION)[..., :2] * self.scale + self.origin)


def draw_ground(canvas: Canvas, camera: Camera, scenery: Scenery, square: float) -> None:
    centre, radius = np.array([scenery.x, scenery.y, scenery.floor]), scenery.radius
    rim = camera(centre + CIRCLE * radius)
    canvas.polygon(rim, GROUND)
    count = min(int(radius // square), 100)
    for offset in square * np.arange(-count, count + 1):
        half = math.sqrt(max(radius**2 - offset**2, 0))
        chord = np.array([(offset, -half, 0), (offset, half, 0)])
        canvas.line(camera(centre + chord), GRID)
        canvas.line(camera(centre + chord[:, [1, 0, 2]]), GRID)
    canvas.line(rim, mix(FAINT, GROUND, 0.35), 1.5)


def draw_trail(canvas: Canvas, camera: Camera, states: Sequence[State], colour: Colour) -> None:
    path = np.array([place(state) for state in states])
    for points, width, strength in ((path * (1, 1, 0), 1, 0.35), (path, 2.5, 0.9)):
        for age, segment in enumerate(reversed(list(pairwise(camera(points))))):
            canvas.line(segment, mix(GROUND, colour, strength * (1 - age / TRAIL)), width)


def draw_height(canvas: Canvas, camera: Camera, state: State, colour: Colour) -> None:
    top, foot = camera([place(state), (state.x, state.y, 0)])
    canvas.polygon(foot + CIRCLE[::4, :2] * (4, 4 * SINE), mix(colour, GROUND, 0.45))
    for y in np.arange(top[1], foot[1], 7):
        canvas.line([(top[0], y), (top[0], min(y + 4, foot[1]))], mix(colour, GROUND, 0.45))


def draw_shape(canvas: Canvas, at: Points, entry: Entry, state: State, size: float) -> None:
    """Its top is bright and its belly dark, and the pale fin shows which way is up."""
    shape, turned = entry.actor.shape, axes(state) @ PROJECTION
    plan, profile = (PLANS[shape], PROFILES[shape]) if shape in PLANS else DART
    wings, fin = (at + (part @ turned)[:, :2] * size for part in (plan, profile))
    pale = mix(entry.colour, INK, 0.7)
    if turned[2, 2] >= 0:
        canvas.polygon(wings, entry.colour, mix(entry.colour, INK, 0.25))
        canvas.polygon(fin, pale, pale)
    else:
        canvas.polygon(fin, pale, pale)
        canvas.polygon(wings, mix(entry.colour, NIGHT, 0.7), entry.colour)


def draw_shot(canvas: Canvas, camera: Camera, frame: Frame, event: Event, number: int) -> None:
    """A hit is a solid line to a burst; a miss is dashed, and flies wide."""
    if event.actor not in frame.states or event.target not in frame.states:
        return
    start, end = camera([place(frame.states[each]) for each in (event.actor, event.target)])
    along = (end - start) / max(float(np.hypot(*(end - start))), 1)
    aside = along[::-1] * (1, -1) * (-1) ** number
    if event.kind == "hit":
        end = end + aside * 2 * number
        canvas.line([start, end], TRACER, 1.5)
        canvas.polygon(end + STAR * 9, TRACER, NIGHT)
        return
    dashes = np.linspace(start, end + along * 24 + aside * (16 + 2 * number), 24)
    for dash in dashes.reshape(-1, 2, 2):
        canvas.line(dash, mix(TRACER, GROUND, 0.45))


def latest_events(frames: Sequence[Frame]) -> list[tuple[int, Event]]:
    """Each with its age. Losses and shots come before the small change of flying."""
    aged = reversed(list(enumerate(reversed(frames[-LOG_FRAMES:]))))
    recent = [(age, event) for age, frame in aged for event in frame.events]
    rank = {"lost": 0, "hit": 1, "miss": 2}
    chosen = sorted(recent, key=lambda each: (rank.get(each[1].kind, 3), each[0]))[:LOG_LINES]
    return sorted(chosen, key=recent.index)


class Painter:
    def __init__(
        self,
        title: str,
        units: Units,
        sides: Sequence[str],
        actors: Sequence[Actor],
        scenery: Sequence[Scenery],
    ) -> None:
        self.title, self.units, self.scenery = title, units, scenery
        self.actors = {actor.id: actor for actor in actors}
        self.colours = {actor.id: side_colour(sides, actor.side) for actor in actors}

    @classmethod
    def of(cls, replay: Replay) -> Self:
        return cls(replay.title, replay.units, replay.sides, replay.actors, replay.scenery)

    def draw(self, history: Iterable[Frame], result: Result | None = None) -> Canvas:
        """The last of the frames, with trails from those before it."""
        frames = list(history)[-TRAIL:]
        canvas, camera, frame = Canvas(), Camera(frames), frames[-1]
        square = 10 ** math.ceil(math.log10(15 / camera.scale))
        for scenery in self.scenery:
            draw_ground(canvas, camera, scenery, square)
        for id, colour in self.colours.items():
            if states := [each.states[id] for each in frames if id in each.states]:
                draw_trail(canvas, camera, states, colour)
        self.draw_actors(canvas, camera, frame)
        self.draw_captions(canvas, frames, f"a square is {square:g} {self.units.distance}", result)
        draw_panel(canvas, [self.entry(id, frame) for id in self.actors], self.units)
        return canvas

    def entry(self, id: int, frame: Frame) -> Entry:
        return Entry(self.actors[id], frame.states.get(id), self.colours[id])

    def draw_actors(self, canvas: Canvas, camera: Camera, frame: Frame) -> None:
        few = len(frame.states) <= 8
        size = 24 if few else 14
        states = sorted(frame.states.items(), key=lambda each: place(each[1]) @ PROJECTION[:, 2])
        lost = {event.actor for event in frame.events if event.kind == "lost"}
        for id, state in states:
            draw_height(canvas, camera, state, self.colours[id])
        for id, state in states:
            at = camera(place(state))
            if id in lost:
                canvas.polygon(at + STAR * size * 1.7, mix(TRACER, NIGHT, 0.6), TRACER)
            draw_shape(canvas, at, self.entry(id, frame), state, size)
        shots = [event for event in frame.events if event.kind in ("hit", "miss")]
        for number, event in enumerate(shots):
            draw_shot(canvas, camera, frame, event, number % 4)
        if few:
            self.draw_names(canvas, camera, frame, size)

    def draw_names(self, canvas: Canvas, camera: Camera, frame: Frame, size: float) -> None:
        """Each on the side that is away from the others."""
        places = {id: camera(place(state)) for id, state in frame.states.items()}
        for rank, id in enumerate(sorted(places, key=lambda id: places[id][0])):
            name, (x, y) = self.actors[id].name, places[id]
            width = min(canvas.width(name, 18), 60)
            left = x - size - 6 - width if 2 * rank + 1 < len(places) else x + size + 6
            canvas.text((left, y - size / 2), name, 18, self.colours[id], 60)

    def draw_captions(
        self, canvas: Canvas, frames: Sequence[Frame], legend: str, result: Result | None
    ) -> None:
        width, bottom = VIEW
        canvas.text((16, 22), frames[-1].label, 26, INK, width / 2)
        canvas.text((16, 42), self.title, 16, FAINT, width / 2)
        legend = f"north is up; {legend}"
        canvas.text((width - 12 - canvas.width(legend, 15), 20), legend, 15, FAINT)
        canvas.box((0, bottom, width, LOG_HEIGHT), NIGHT)
        canvas.box((GAP, bottom + 2, width - GAP, LOG_HEIGHT - GAP - 2), PANEL, 6)
        for row, (age, event) in enumerate(latest_events(frames)):
            name, y = self.actors[event.actor].name, bottom + 14 + 16.5 * row
            indent = min(canvas.width(name, 15), 80) + 24
            canvas.text((18, y), name, 15, self.colours[event.actor], 80)
            canvas.text((indent, y), event.text, 15, FAINT if age else INK, width - indent - 6)
        if result:
            span = min(canvas.width(result.text, 24), width - 80)
            canvas.box(((width - span) / 2 - 14, bottom - 44, span + 28, 34), INK, 8)
            canvas.text(((width - span) / 2, bottom - 26), result.text, 24, NIGHT, span)


def draw_frame(replay: Replay, index: int) -> NDArray[np.uint8]:
    """One of a replay's frames, as rows of red, green and blue. The last shows the result."""
    end = range(len(replay.frames))[index] + 1
    result = replay.result if end == len(replay.frames) else None
    return Painter.of(replay).draw(replay.frames[max(end - TRAIL, 0) : end], result).pixels()
