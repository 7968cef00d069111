"""The 13 sample aircraft, and when a copy of one keeps its printed figures."""

import pytest
from hangar.book import SAMPLES

from aero_env.core.errors import InputError
from aero_env.core.files import find
from aero_env.hangar import Aircraft, build_craft, design_report, load_aircraft, work_out


def copy_of(name, folder, old="", new=""):
    text = find("aircraft", "aircraft", name).read_text()
    assert old in text
    (folder / "copy.yaml").write_text(text.replace(old, new))
    return folder / "copy.yaml"


@pytest.mark.parametrize("name", SAMPLES)
def test_computed_and_printed_figures(name):
    sheet = work_out(load_aircraft(name))
    assert (sheet.computed[:6], sheet.figures[:6]) == SAMPLES[name]


@pytest.mark.parametrize("name", ["sniper", "air-lifter"])
def test_the_parts_give_every_printed_figure(name):
    sheet = work_out(load_aircraft(name))
    assert sheet.computed == sheet.printed


def test_second_ratings():
    goshawk, wraith = (work_out(load_aircraft(name)) for name in ("goshawk", "wraith"))
    assert goshawk.computed.afterburner_acceleration == 25
    assert (goshawk.computed.afterburner_top_speed, goshawk.figures.afterburner_top_speed) == (
        1195,
        1200,
    )
    assert (wraith.computed.vertical_acceleration, wraith.figures.vertical_acceleration) == (5, 10)


def test_only_two_samples_break_rules():
    broken = {name for name in SAMPLES if design_report(load_aircraft(name))["broken_rules"]}
    assert broken == {"bb-17b", "lift-liner"}


@pytest.mark.parametrize(
    ("old", "new", "stall_speed"),
    [
        ("", "", 45),
        ("name: Killerhawk", "name: Mine", 45),
        ("medium airplane", "Medium_Airplane", 45),
        ("top: 0/10", "top: 0/9", 90),
        ("stall_speed: 45", "stall_speed: 20", 90),
    ],
)
def test_a_copy_flies_on_printed_figures_only_while_unchanged(tmp_path, old, new, stall_speed):
    aircraft = load_aircraft(copy_of("killerhawk", tmp_path, old, new))
    assert build_craft(aircraft).design.stall_speed == stall_speed
    assert ("printed" in design_report(aircraft)) == (stall_speed == 45)


def test_a_changed_copy_is_validated(tmp_path):
    with pytest.raises(InputError, match="3 mounts underneath"):
        load_aircraft(copy_of("bb-17b", tmp_path, "front: 12/20", "front: 12/19"))


def test_a_sample_stays_one_through_json():
    keys = load_aircraft("killerhawk").model_dump(mode="json", exclude_defaults=True)
    assert work_out(Aircraft.model_validate(keys)).figures.stall_speed == 45
