"""Reading and writing design files, and showing a design."""

import json
import pickle
from pathlib import Path

import pytest
from hangar.book import SAMPLES
from hangar.workshop import BASES, design
from rich.console import Console

from aero_env.core.errors import InputError
from aero_env.hangar import Aircraft, build_craft, design_report, load_aircraft, save_aircraft
from aero_env.hangar.render import record_sheet

PLAIN = """\
name: Gnat
body: large microplane
power: sport car plant
propellers: back
weapons:
  - {weapon: machine gun, at: wings, options: high-density}
armour: {front: 2/10}
"""


@pytest.fixture
def load(tmp_path):
    def load_text(text):
        (tmp_path / "gnat.yaml").write_text(text, encoding="utf-8")
        return load_aircraft("gnat.yaml", beside=tmp_path)

    return load_text


def shown(aircraft):
    console = Console(width=100)
    with console.capture() as capture:
        console.print(record_sheet(aircraft))
    return [" ".join(line.split()) for line in capture.get().splitlines()]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("large microplane", "Large Microplane"),
        ("large microplane", "large_microplane"),
        ("sport car plant", "{engine: Sport Car Power Plant}"),
        ("propellers: back", "propellers: [{at: B}]"),
        ("machine gun", "MG"),
        ("high-density", "[hd]"),
        ("2/10", "02 / 10"),
        ("name: Gnat", "name: Gnat\nmounts:\ndescription:"),
        ("machine gun", "\uff2d\uff27"),
    ],
)
def test_other_spellings_give_the_same_design(load, old, new):
    assert load(PLAIN.replace(old, new)) == load(PLAIN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("machine gun", "mashine gun", "line 6: .*did you mean 'machine gun'"),
        ("machine gun", "VGM", "line 6: .*did you mean 'vulcan machine gun'"),
        ("at: wings", "att: wings", "line 6: .*did you mean 'at'"),
        ("at: wings", "at: left wing", "line 6: .*'wings'"),
        ("at: wings", "count: 1000000000", "line 6: .*100"),
        ("at: wings", "count: true", "line 6: .*should be a number"),
        ("2/10", "-3", "line 7: armour.front: should be 0 to 999 points"),
        ("Gnat", '"a\\e[2J"', "line 1: text may hold no control characters"),
        ("back", f"[{'back, ' * 33}]", "line 4: propellers: has 33 entries"),
        ("back", f"[{'{at: back, count: 100}, ' * 6}]", "602 parts"),
    ],
)
def test_mistakes_are_placed_and_explained(load, old, new, message):
    with pytest.raises(InputError, match=message):
        load(PLAIN.replace(old, new))


def test_every_broken_rule_is_listed_with_its_line(load):
    text = PLAIN.replace("at: wings", "at: wings, count: 4") + "wings: [swept, heavy lift]\n"
    with pytest.raises(InputError) as error:
        load(text)
    assert [line.partition("gnat.yaml, ")[2] for line in str(error.value).splitlines()] == [
        "line 6: weapons.0: 8 spaces of weapons face the front, and the limit is a third of all"
        " spaces, 6",
        "line 6: weapons.0: 4 spaces of weapons in each wing, which holds 3"
        " (8 x high-density machine gun 4)",
        "line 8: wings: swept and heavy lift cannot be combined",
    ]


@pytest.mark.parametrize("name", [*SAMPLES, *BASES])
def test_a_design_survives_saving_json_and_pickle(tmp_path, name):
    aircraft = load_aircraft(name) if name in SAMPLES else design(name, name="1e3")
    save_aircraft(aircraft, tmp_path / "saved.yaml")
    keys = json.loads(json.dumps(aircraft.model_dump(mode="json", exclude_defaults=True)))
    assert load_aircraft(tmp_path / "saved.yaml") == aircraft
    assert Aircraft.model_validate(keys) == pickle.loads(pickle.dumps(aircraft)) == aircraft
    assert json.loads(json.dumps(design_report(aircraft), allow_nan=False))["name"] == aircraft.name
    assert shown(aircraft)[0].startswith(aircraft.name)


def test_saving_to_a_missing_folder(tmp_path):
    with pytest.raises(InputError, match="cannot write"):
        save_aircraft(design("micro"), tmp_path / "absent" / "plane.yaml")


def test_the_report_has_computed_figures_and_parts_that_add_up():
    report = design_report(load_aircraft("killerhawk"))
    assert (report["stall_speed"], report["printed"]["stall_speed"]) == (90, 45)
    assert sum(part["cost"] for part in report["parts"]) == report["cost"] == 60_030
    assert report["spaces"]["body"] == {"used": 18, "total": 18}


def test_the_record_sheet_shows_printed_figures_where_they_differ():
    lines = shown(load_aircraft("killerhawk"))
    assert {"stall speed 90 mph 45 mph", "top speed 255 mph", "under armour 10/30"} <= set(lines)


def test_the_record_sheet_reads_no_markup():
    text = "[/bold] :smile: Épée"
    guns = {"weapon": "MG", "count": 2, "link": "[/x]"}
    lines = shown(design("micro", name=text, description=text, weapons=guns))
    assert lines[:2] == [f"{text}, large microplane", text]
    assert sum(line.endswith("[/x]") for line in lines) == 2


def test_the_json_schema_lists_part_names_and_short_forms():
    schema = Aircraft.model_json_schema()
    assert "small microplane" in schema["properties"]["body"]["anyOf"][0]["enum"]
    short, full = schema["$defs"]["FixedWeapon"]["anyOf"]
    assert "autocannon" in short["anyOf"][0]["enum"]
    assert full["properties"]["weapon"] == short


def test_the_example_in_the_manual_flies(load):
    manual = (Path(__file__).parents[2] / "docs" / "aircraft.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[1].split("```")[0]
    assert build_craft(load(example)).design.weapon_count == 3
