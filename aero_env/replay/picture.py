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
from .shapes import CIRCLE, PROJECTION, SINE, Points, draw_envelope, draw_shape, reach_of

TRAIL = 25  # frames
FEW = 8  # aircraft, which are drawn large and named
LOG_LINES, LOG_FRAMES, LOG_HEIGHT = 3, 5, 66
VIEW = np.array([LEFT - GAP, SIZE[1] - LOG_HEIGHT])  # pixels
MARGIN = np.array([90, 64])
LEAST_SPAN = 24  # units of distance that are always in view
STAR = CIRCLE[:-1:6, :2] * np.resize([1, 0.45], 16)[:, None]


def place(state: State) -> tuple[float, float, float]:
    return state.x, state.y, state.altitude


class Camera:
    """It holds the actors, their shadows and their trails, so it drifts and never jumps."""

    def __init__(self, states: Sequence[State], scenery: Sequence[Scenery]) -> None:
        places = [place(state) for state in states]
        for runway in (each for each in scenery if each.kind == "runway" and states):
            along = np.clip(states[-1].y - runway.y, -runway.length / 2, runway.length / 2)
            places.append((runway.x, runway.y + along, 0))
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


def draw_runway(canvas: Canvas, camera: Camera, runway: Scenery) -> None:
    centre, half = np.array([runway.x, runway.y, 0]), (runway.radius, runway.length / 2, 0)
    corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
    canvas.polygon(camera(centre + corners * half), mix(GROUND, FAINT, 0.2), FAINT)
    for dash in np.linspace((0, -0.95, 0), (0, 0.95, 0), 30).reshape(-1, 2, 3):
        canvas.line(camera(centre + dash * half), FAINT, 1.5)


def draw_cloud(canvas: Canvas, camera: Camera, cloud: Scenery) -> None:
    centre = camera((cloud.x, cloud.y, (cloud.floor + cloud.ceiling) / 2))
    radius = cloud.radius * camera.scale
    for share in np.linspace(0, 0.6, 7):
        rim = (CIRCLE[:, :2] * (1 - share) - share * np.array([0.3, 0.5])) * radius
        canvas.polygon(centre + rim, mix(GROUND, FAINT, 0.16 + share / 5))


def draw_scenery(canvas: Canvas, camera: Camera, scenery: Sequence[Scenery], square: float) -> None:
    for each in scenery:
        if each.kind == "cloud":
            draw_cloud(canvas, camera, each)
        elif each.kind == "runway":
            draw_runway(canvas, camera, each)
        else:
            draw_ground(canvas, camera, each, square)


def draw_trail(
    canvas: Canvas, camera: Camera, states: Sequence[State], colour: Colour, thin: bool
) -> None:
    path = np.array([place(state) for state in states])
    lines = [(path, 1.0, 0.7)] if thin else [(path * (1, 1, 0), 1, 0.35), (path, 2.5, 0.9)]
    for points, width, strength in lines:
        for age, segment in enumerate(reversed(list(pairwise(camera(points))))):
            canvas.line(segment, mix(GROUND, colour, strength * (1 - age / TRAIL)), width)


def draw_height(canvas: Canvas, camera: Camera, state: State, colour: Colour) -> None:
    top, foot = camera([place(state), (state.x, state.y, 0)])
    canvas.polygon(foot + CIRCLE[::4, :2] * (4, 4 * SINE), mix(colour, GROUND, 0.45))
    for y in np.arange(top[1], foot[1], 7):
        canvas.line([(top[0], y), (top[0], min(y + 4, foot[1]))], mix(colour, GROUND, 0.45))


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
        self.craft = [actor.id for actor in actors if actor.shape != "missile"]
        self.colours = {actor.id: side_colour(sides, actor.side) for actor in actors}

    @classmethod
    def of(cls, replay: Replay) -> Self:
        return cls(replay.title, replay.units, replay.sides, replay.actors, replay.scenery)

    def draw(self, history: Iterable[Frame], result: Result | None = None) -> Canvas:
        """The last of the frames, with trails from those before it."""
        frames = list(history)[-TRAIL:]
        flown = [each.states[id] for each in frames for id in self.craft if id in each.states]
        canvas, camera, frame = Canvas(), Camera(flown, self.scenery), frames[-1]
        square = 10 ** math.ceil(math.log10(15 / camera.scale))
        draw_scenery(canvas, camera, self.scenery, square)
        for id, colour in self.colours.items():
            if states := [each.states[id] for each in frames if id in each.states]:
                thin = id not in self.craft or len(self.craft) > FEW
                draw_trail(canvas, camera, states, colour, thin)
        self.draw_actors(canvas, camera, frame)
        self.draw_captions(canvas, frames, f"a square is {square:g} {self.units.distance}", result)
        draw_panel(canvas, [self.entry(id, frame) for id in self.craft], self.units)
        return canvas

    def entry(self, id: int, frame: Frame) -> Entry:
        return Entry(self.actors[id], frame.states.get(id), self.colours[id])

    def draw_actors(self, canvas: Canvas, camera: Camera, frame: Frame) -> None:
        few = len(self.craft) <= FEW
        size = 24 if len(self.craft) <= FEW / 2 else 18 if few else 14
        states = sorted(frame.states.items(), key=lambda each: place(each[1]) @ PROJECTION[:, 2])
        lost = {event.actor for event in frame.events if event.kind == "lost"}
        for id, state in states:
            if id in self.craft:
                draw_height(canvas, camera, state, self.colours[id])
        for id, state in states:
            at, actor, colour = camera(place(state)), self.actors[id], self.colours[id]
            if id in lost:
                canvas.polygon(at + STAR * size * 1.7, mix(TRACER, NIGHT, 0.6), TRACER)
            draw_shape(canvas, at, actor, state, colour, size)
            if actor.length:
                draw_envelope(canvas, at, actor, state, colour, reach_of(actor, size, camera.scale))
        for event in frame.events:
            if event.kind == "impact" and event.actor in frame.states:
                canvas.polygon(camera(place(frame.states[event.actor])) + STAR * 12, TRACER, NIGHT)
        shots = [event for event in frame.events if event.kind in ("hit", "miss")]
        for number, event in enumerate(shots):
            draw_shot(canvas, camera, frame, event, number % 4)
        if few:
            self.draw_names(canvas, camera, frame, size)

    def draw_names(self, canvas: Canvas, camera: Camera, frame: Frame, size: float) -> None:
        """Each on the side that is away from the others, and below any that is in its way."""
        places = {id: camera(place(frame.states[id])) for id in self.craft if id in frame.states}
        taken: list[tuple[float, float]] = []
        for rank, id in enumerate(sorted(places, key=lambda id: places[id][0])):
            actor, (x, y) = self.actors[id], places[id]
            width, gap = min(canvas.width(actor.name, 18), 70), reach_of(actor, size, camera.scale)
            left = x - gap - 6 - width if 2 * rank + 1 < len(places) else x + gap + 6
            y -= size / 2
            while any(abs(left - u) < 60 and abs(y - v) < 14 for u, v in taken):
                y += 7
            taken.append((left, y))
            canvas.text((left, y), actor.name, 18, self.colours[id], 70)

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
