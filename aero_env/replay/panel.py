"""The record sheets down the side of a picture. The more actors, the less is said of each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .canvas import FAINT, INK, NIGHT, PANEL, SIZE, TRACER, Box, Canvas, Colour, mix
from .replay import Actor, State, Units

WIDTH, GAP, ROW = 344, 8, 16
LEFT = SIZE[0] - WIDTH
HEADER = 52
MOST_ROWS = 24  # of actors in a column


class Entry(NamedTuple):
    actor: Actor
    state: State | None  # or None once it is out of play
    colour: Colour


class Bar(NamedTuple):
    label: str
    text: str
    share: float


def bars(actor: Actor, state: State) -> dict[str, list[Bar]]:
    """By group. The layers of a bar read as on a record sheet: 8/10."""
    lines: dict[tuple[str, str], list[tuple[int, int, int]]] = {}
    for gauge, value in zip(actor.gauges, state.gauges, strict=True):
        layer = value, value - gauge.empty, gauge.full - gauge.empty
        lines.setdefault((gauge.group, gauge.label), []).append(layer)
    groups: dict[str, list[Bar]] = {}
    for (group, label), layers in lines.items():
        values, left, full = zip(*layers, strict=True)
        share = min(max(sum(left) / max(sum(full), 1), 0), 1)
        groups.setdefault(group, []).append(Bar(label, "/".join(map(str, values)), share))
    return groups


def draw_bar(canvas: Canvas, box: Box, bar: Bar, colour: Colour) -> None:
    left, top, width, height = box
    canvas.box((left, top + 1, width, height - 2), NIGHT, 2)
    canvas.box((left, top + 1, width * bar.share, height - 2), mix(colour, PANEL, 0.68), 2)
    digits = canvas.width(bar.text, 15)
    middle = top + height / 2 + 0.5
    canvas.text((left + 4, middle), bar.label, 15, INK, width - digits - 11)
    canvas.text((left + width - digits - 4, middle), bar.text, 15, INK if bar.share else TRACER)


def draw_gauges(canvas: Canvas, box: Box, groups: dict[str, list[Bar]], colour: Colour) -> None:
    """In two columns. Where they do not all fit, each group becomes one bar."""
    left, top, width, height = box
    rows = int(height // ROW)
    lines: list[str | Bar] = []
    for name, group in groups.items():
        lines += [name, *group]
    if len(lines) > 2 * rows:
        lines[:] = [summary(name, group) for name, group in groups.items()][: 2 * rows]
    headings = [index for index, line in enumerate(lines) if isinstance(line, str)]
    breaks = [index for index in headings if len(lines) - rows <= index <= rows]
    split = min(breaks, key=lambda at: abs(2 * at - len(lines)), default=(len(lines) + 1) // 2)
    for index, line in enumerate(lines):
        column, row = (0, index) if index < split else (1, index - split)
        x, y = left + column * (width + GAP) / 2, top + row * ROW
        if isinstance(line, str):
            canvas.text((x, y + ROW / 2 + 2), line.upper(), 13, FAINT, width / 2)
        else:
            draw_bar(canvas, (x, y, (width - GAP) / 2, ROW), line, colour)


def summary(name: str, group: Sequence[Bar]) -> Bar:
    share = sum(bar.share for bar in group) / len(group)
    return Bar(name.lower(), group[0].text if len(group) == 1 else f"{share:.0%}", share)


def draw_sheet(canvas: Canvas, box: Box, entry: Entry, units: Units) -> None:
    left, top, width, height = box
    actor, state, colour = entry
    canvas.box(box, PANEL, 6)
    canvas.box((left, top + 6, 3, min(height - 12, 34)), colour)
    left, width = left + 10, width - 20
    canvas.text((left, top + 16), actor.name, 24, colour, width / 2)
    indent = min(canvas.width(actor.name, 24), width / 2) + 8
    about = ", ".join(filter(None, [actor.model, actor.pilot]))
    canvas.text((left + indent, top + 17), about, 17, FAINT, width - indent)
    if state is None:
        canvas.text((left, top + 35), "out of the fight", 17, FAINT)
        return
    flight = f"{state.speed:.0f} {units.speed}, altitude {state.altitude:.0f} {units.distance}"
    canvas.text((left, top + 35), flight, 17, INK)
    indent = canvas.width(flight, 17) + 10
    canvas.text((left + indent, top + 35), ", ".join(state.status), 17, TRACER, width - indent)
    below = left, top + HEADER - 6, width, height - HEADER
    draw_gauges(canvas, below, bars(actor, state), colour)


def draw_roster(canvas: Canvas, entries: Sequence[Entry]) -> None:
    """A bar for each actor, of all its gauges together."""
    columns = math.ceil(len(entries) / MOST_ROWS)
    rows = math.ceil(len(entries) / columns)
    width, height = WIDTH / columns, min((SIZE[1] - 2 * GAP) / rows, 28)
    for index, (actor, state, colour) in enumerate(entries):
        gauges = [bar for group in bars(actor, state).values() for bar in group] if state else []
        whole = summary("", gauges) if gauges else Bar("", "" if state else "out", bool(state))
        box = LEFT + index // rows * width, GAP + index % rows * height, width - GAP, height
        draw_bar(canvas, box, whole._replace(label=actor.name), colour)


def draw_panel(canvas: Canvas, entries: Sequence[Entry], units: Units) -> None:
    canvas.box((LEFT - GAP, 0, WIDTH + GAP, SIZE[1]), NIGHT)
    height = (SIZE[1] - GAP) / len(entries) - GAP
    if height < HEADER + 2 * ROW:
        canvas.box((LEFT - GAP / 2, GAP / 2, WIDTH, SIZE[1] - GAP), PANEL, 6)
        draw_roster(canvas, entries)
        return
    for index, entry in enumerate(entries):
        draw_sheet(canvas, (LEFT, GAP + index * (height + GAP), WIDTH - GAP, height), entry, units)
