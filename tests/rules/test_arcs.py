"""Firing arcs and elevation (pp. 21 and 32)."""

import math
import random
from itertools import product

import numpy as np
import pytest
from rules.table import TOWARD, Table

from aero_env.rules.aeroduel.geometry import arc_of
from aero_env.rules.aeroduel.terms import Bank, Face, Pitch


def arcs(**state):
    """The initials of the arcs to the north, south, east, west, above and below."""
    craft = Table(**state).blue
    return "".join(Face(arc_of(craft, toward)).name[0] for toward in TOWARD.values())


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        ({}, "FBRLTU"),
        ({"bank": Bank.RIGHT}, "FBTULR"),
        ({"bank": Bank.LEFT}, "FBUTRL"),
        ({"bank": Bank.INVERTED}, "FBLRUT"),
        ({"pitch": Pitch.CLIMB}, "FBRLTU"),
        ({"pitch": Pitch.DIVE}, "FBRLTU"),
        ({"pitch": Pitch.ZOOM_CLIMB}, "UTRLFB"),
        ({"pitch": Pitch.STEEP_DIVE}, "TURLBF"),
        ({"pitch": Pitch.ZOOM_CLIMB, "bank": Bank.INVERTED}, "TULRFB"),
    ],
)
def test_the_arcs_roll_and_pitch_with_the_aircraft(state, expected):
    assert arcs(**state) == expected


@pytest.mark.parametrize(("away", "up", "arc"), [(5, 4, "FRONT"), (3, 4, "TOP"), (7, 10, "TOP")])
def test_the_books_elevations(away, up, arc):
    assert Table().place_red(north=away, up=up).blue.sighting.arc == Face[arc]


def rotation(first, second, degrees):
    matrix, angle = np.eye(3), math.radians(degrees)
    matrix[first, first] = matrix[second, second] = math.cos(angle)
    matrix[second, first], matrix[first, second] = math.sin(angle), -math.sin(angle)
    return matrix


def reference(vector, heading, pitch, roll):
    """By angles, with axes east, north and up."""
    attitude = rotation(1, 0, heading) @ rotation(1, 2, pitch) @ rotation(2, 0, roll)
    right, ahead, up = attitude.T @ vector
    elevation = math.degrees(math.atan2(up, math.hypot(right, ahead)))
    bearing, corner = math.degrees(math.atan2(right, ahead)), math.degrees(math.atan(0.5))
    if abs(elevation) > 45:
        return Face.TOP if elevation > 0 else Face.UNDER
    if corner < abs(bearing) < 180 - corner:
        return Face.RIGHT if bearing > 0 else Face.LEFT
    return Face.FRONT if abs(bearing) < 90 else Face.BACK


def test_the_arcs_agree_with_trigonometry_in_every_attitude():
    craft, chance = Table().blue, random.Random(0)
    pitches = {Pitch.LEVEL: 0, Pitch.ZOOM_CLIMB: 90, Pitch.STEEP_DIVE: -90}
    for heading, pitch, bank in product(range(24), pitches, Bank):
        craft.heading, craft.pitch, craft.bank = heading, pitch, bank
        for _ in range(8):
            vector = tuple(chance.gauss(0, 10) for _ in range(3))
            expected = reference(vector, 15 * heading, pitches[pitch], 90 * bank)
            assert arc_of(craft, vector) == expected


def test_the_face_hit_is_the_targets_arc_that_holds_the_firer():
    t = Table().place_red(east=6, bank=Bank.RIGHT)
    assert (t.blue.sighting.arc, t.blue.sighting.face) == (Face.RIGHT, Face.UNDER)
    assert (t.red.sighting.arc, t.red.sighting.face) == (Face.UNDER, Face.RIGHT)
