"""Draws a replay's frames, seen from the south and above. It knows nothing of the rules."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from .camera import LOG_HEIGHT, VIEW, Camera, place
from .canvas import FAINT, FAR, GROUND, INK, NIGHT, PANEL, TRACER, Canvas, Colour, mix, side_colour
from .ground import draw_ground, legend
from .labels import draw_labels, draw_names, labels_of
from .panel import GAP, Entry, draw_objectives, draw_panel, objectives_height
from .replay import (
    ORDNANCE,
    STRUCTURES,
    Actor,
    Event,
    Frame,
    Replay,
    Result,
    Scenery,
    State,
    Units,
)
from .shapes import CIRCLE, PROJECTION, SINE, STAR, draw_envelope, draw_shape, reach_of
from .terrain import draw_terrain, structure

TRAIL = 25  # frames
FEW = 8  # aircraft, which are drawn large and named
LOG_LINES, LOG_FRAMES = 3, 5


def draw_trail(
    canvas: Canvas, camera: Camera, states: Sequence[State], colour: Colour, thin: bool
) -> None:
    path = np.array([place(state) for state in states])
    lines = [(path, 1.0, 0.7)] if thin else [(camera.on_deck(path), 1, 0.35), (path, 2.5, 0.9)]
    for points, width, strength in lines:
        for age, segment in enumerate(reversed(list(pairwise(camera(points))))):
            canvas.line(segment, mix(GROUND, colour, strength * (1 - age / TRAIL)), width)


def draw_height(canvas: Canvas, camera: Camera, state: State, colour: Colour) -> None:
    top, foot = camera([place(state), (state.x, state.y, camera.deck)])
    canvas.polygon(foot + CIRCLE[::4, :2] * (4, 4 * SINE), mix(colour, GROUND, 0.45))
    for y in np.arange(max(top[1], -FAR), min(foot[1], FAR), 7):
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
        self.title, self.units, self.sides, self.scenery = title, units, sides, scenery
        self.actors = {actor.id: actor for actor in actors}
        self.colours = {actor.id: side_colour(sides, actor.side) for actor in actors}

    @classmethod
    def of(cls, replay: Replay) -> Self:
        return cls(replay.title, replay.units, replay.sides, replay.actors, replay.scenery)

    def draw(self, history: Iterable[Frame], result: Result | None = None) -> Canvas:
        """The last of the frames, with trails from those before it."""
        frames = list(history)[-TRAIL:]
        canvas, frame = Canvas(), frames[-1]
        craft, grounded = self.cast(frames)
        scenery = [*self.scenery, *frame.marks]
        flown = [each.states[id] for each in frames for id in craft if id in each.states]
        roster = self.entries(grounded, frame)
        others = [state for actor, state, _ in roster if state and actor.shape != "pylon"]
        camera = Camera(flown, others, scenery, objectives_height(len(frame.objectives)))
        draw_ground(canvas, camera, scenery)
        draw_terrain(canvas, camera, scenery, self.structures(frame))
        for id, colour in self.colours.items():
            states = [each.states[id] for each in frames if id in each.states]
            if states and id not in grounded:
                draw_trail(canvas, camera, states, colour, id not in craft or len(craft) > FEW)
        size = 24 if len(craft) <= FEW / 2 else 18 if len(craft) <= FEW else 14
        self.draw_actors(canvas, camera, frame, size)
        named = self.entries(craft, frame) if len(craft) <= FEW else []
        taken = draw_names(canvas, camera, named, size)
        draw_labels(canvas, labels_of(camera, frame, scenery, roster if named else []), taken)
        self.draw_captions(canvas, frames, legend(camera, scenery, self.units.distance), result)
        draw_panel(canvas, self.entries(craft, frame), roster, self.units)
        return canvas

    def cast(self, frames: Sequence[Frame]) -> tuple[list[int], list[int]]:
        """The aircraft, and what belongs on the ground."""
        altitudes = {id: state.altitude for each in frames for id, state in each.states.items()}
        listed = [actor for actor in self.actors.values() if actor.shape not in ORDNANCE]
        grounded = [actor.id for actor in listed if actor.is_grounded(altitudes.get(actor.id, 0))]
        return [actor.id for actor in listed if actor.id not in grounded], grounded

    def entries(self, ids: Sequence[int], frame: Frame) -> list[Entry]:
        return [Entry(self.actors[id], frame.states.get(id), self.colours[id]) for id in ids]

    def structures(self, frame: Frame) -> list[tuple[Scenery, Colour]]:
        return [
            (structure(self.actors[id], state), self.colours[id])
            for id, state in frame.states.items()
            if self.actors[id].shape in STRUCTURES
        ]

    def draw_actors(self, canvas: Canvas, camera: Camera, frame: Frame, size: float) -> None:
        """Far before near, and aircraft over whatever they land on."""
        states = sorted(frame.states.items(), key=lambda each: place(each[1]) @ PROJECTION[:, 2])
        states.sort(key=lambda each: not self.actors[each[0]].is_grounded(each[1].altitude))
        lost = {event.actor for event in frame.events if event.kind == "lost"}
        for id, state in states:
            if self.actors[id].shape not in ORDNANCE and state.altitude > camera.deck:
                draw_height(canvas, camera, state, self.colours[id])
        for id, state in states:
            at, actor, colour = camera(place(state)), self.actors[id], self.colours[id]
            if id in lost:
                canvas.polygon(at + STAR * size * 1.7, mix(TRACER, NIGHT, 0.6), TRACER)
            if actor.shape not in STRUCTURES:
                draw_shape(canvas, at, actor, state, colour, size)
            if actor.has_envelope:
                draw_envelope(canvas, at, actor, state, colour, reach_of(actor, size, camera.scale))
        for event in frame.events:
            if event.kind == "impact" and event.actor in frame.states:
                canvas.polygon(camera(place(frame.states[event.actor])) + STAR * 12, TRACER, NIGHT)
        shots = [event for event in frame.events if event.kind in ("hit", "miss")]
        for number, event in enumerate(shots):
            draw_shot(canvas, camera, frame, event, number % 4)

    def draw_captions(
        self, canvas: Canvas, frames: Sequence[Frame], notes: str, result: Result | None
    ) -> None:
        width, bottom = VIEW
        canvas.label((16, 22), frames[-1].label, 26, INK, width / 2)
        canvas.label((16, 42), self.title, 16, FAINT, width / 2)
        canvas.label((width - 12 - canvas.width(notes, 15), 20), notes, 15, FAINT, width)
        aims = [(each, side_colour(self.sides, each.side)) for each in frames[-1].objectives]
        draw_objectives(canvas, aims)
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
