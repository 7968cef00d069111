"""Designs drawn by lot."""

import numpy as np
import pytest

from aero_env.core.errors import InputError
from aero_env.hangar import (
    build_craft,
    checked_sheet,
    load_aircraft,
    random_design,
    save_aircraft,
)
from aero_env.hangar.drafts import KINDS
from aero_env.hangar.samples import fingerprint
from aero_env.rules.aeroduel.terms import Face


@pytest.fixture(scope="module")
def fighters():
    return [random_design(seed) for seed in range(1000)]


@pytest.mark.slow
def test_they_validate_and_survive_saving(fighters, tmp_path):
    for aircraft in fighters:
        save_aircraft(aircraft, tmp_path / "fighter.yaml")
        assert load_aircraft(tmp_path / "fighter.yaml") == aircraft


def test_fighters_can_fight(fighters):
    for craft in map(build_craft, fighters):
        design, gun = craft.design, craft.weapons[0]
        assert 1.5 * design.stall_speed < 100 < 150 < design.top_speed
        assert design.acceleration >= 5
        assert design.handling_class >= 2
        assert gun.arcs >> Face.FRONT & 1
        assert all(armour.full for armour in craft.armour)


def test_they_vary(fighters):
    sheets = [checked_sheet(aircraft) for aircraft in fighters]
    assert len({sheet.computed for sheet in sheets}) > 990
    assert len({sheet.body.name for sheet in sheets}) >= 5
    assert len({arm.type.name for sheet in sheets for arm in sheet.weapons}) >= 12


def test_a_seed_always_gives_the_same_design():
    """A change here changes every benchmark that draws on random designs."""
    assert random_design(np.int64(7)) == random_design(7)
    assert [fingerprint(random_design(seed)) for seed in (0, 2**40)] == [
        "5a3036a7f694ec30",
        "f8376c72babd1c56",
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_legal_and_armed(kind):
    for seed in range(30):
        sheet = checked_sheet(random_design(seed, kind=kind.title()))
        assert sheet.body.kind == kind or kind == "fighter"
        assert sheet.weapons[0].direct_fire


@pytest.mark.parametrize("budget", [9000, 20_000])
def test_the_budget_holds(budget):
    costs = [checked_sheet(random_design(seed, budget)).computed.cost for seed in range(30)]
    assert 0.8 * budget < max(costs) <= budget


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": -1}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"seed": 0, "budget": float("nan")}, "budget must"),
        ({"seed": 0, "budget": "lots"}, "budget must"),
        ({"seed": 0, "budget": 4500}, r"found no fighter for \$4,500"),
        ({"seed": 0, "kind": "helicoptor"}, "did you mean 'helicopter'"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(InputError, match=message):
        random_design(**arguments)
