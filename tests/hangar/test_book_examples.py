"""The rulebook's construction tables and worked examples, with its misprints corrected."""

import pytest
from hangar import book
from hangar.workshop import extra, figures, problems, sheet, weighing

from aero_env.hangar.catalogue import BODIES, ENGINES, TANKS, WEAPONS
from aero_env.hangar.performance import power_factors

BODY_TABLES = (
    *(book.PLANES, book.ARMOUR_PRICES, book.HELICOPTERS, book.AIRSHIPS, book.ENVELOPES),
    *(book.MOUNTS, book.AUTOGYROS, book.STALLS, book.SIZES, book.AIRSHIP_SIZES),
)


@pytest.mark.parametrize(
    ("catalogue", "table"),
    [
        *((BODIES, table) for table in BODY_TABLES),
        *((ENGINES, book.PLANTS), (ENGINES, book.BURNERS)),
        *((TANKS, book.TANKS), (WEAPONS, book.WEAPONS)),
    ],
)
def test_the_catalogue_has_the_printed_tables(catalogue, table):
    attributes, rows = table
    listed = {name: catalogue[catalogue.names.spell(name)] for name in rows}
    found = {
        name: tuple(getattr(row, key) for key in attributes.split()) for name, row in listed.items()
    }
    assert found == rows


@pytest.mark.parametrize(("name", "price"), book.ORDNANCE.items())
def test_a_round_of_ordnance(name, price):
    assert extra("jet", weapons={"weapon": name, "at": "under"}) == price


def test_wing_armour():
    assert extra("plane", armour={"wings": 40}) == (9600, 2400)
    bomber = {"body": "large cargo airplane"}
    bare, armoured = figures("plane", **bomber), figures("plane", **bomber, armour={"wings": "4/0"})
    assert (armoured.cost - bare.cost, armoured.weight - bare.weight) == (6000, 3000)


@pytest.mark.parametrize(
    ("options", "ducted", "power", "acceleration"),
    [([], False, 8000, 10), (["PCs", "SCs"], False, 9200, 10), (["PCs", "SCs"], True, 10580, 15)],
)
def test_power_factors(options, ducted, power, acceleration):
    plane = weighing(
        10_000,
        "plane",
        body="medium airplane",
        power={"engine": "small aircraft plant", "options": options},
        propellers={"at": "front", "ducted": ducted},
    )
    assert power_factors(plane) == pytest.approx(power)
    assert plane.computed.acceleration == acceleration


@pytest.mark.parametrize(
    ("engine", "size", "power", "cost", "weight"),
    [
        ("HP jet", 8, 16_000, 360_000, 2400),
        ("HP jet", 4, 8000, 180_000, 1200),
        ("standard jet", 5, 5000, 75_000, 1500),
        ("HP jet", 3, 6000, 135_000, 900),
    ],
)
def test_jets_are_built_by_the_space(engine, size, power, cost, weight):
    jet = sheet("jet", power={"engine": engine, "size": size})
    [item] = [item for item in jet.items if item.source == ("power", 0)]
    assert (item.cost, item.weight, item.spaces) == (cost, weight, size)
    assert (jet.engines[0].power, jet.engines[0].points) == (power, size)


@pytest.mark.parametrize(
    ("gallons", "spaces"), [(5, 0), (6, 1), (15, 1), (16, 2), (25, 2), (26, 3), (35, 3), (65, 6)]
)
def test_tank_spaces(gallons, spaces):
    assert sheet("jet", fuel=gallons).spaces_used("fuselage") == 8 + 2 + spaces


def test_fuel_weighs_six_pounds_a_gallon():
    [fuel] = [item for item in sheet("jet", fuel=65).items if "of fuel" in item.name]
    assert fuel.weight == 390


@pytest.mark.parametrize(("gallons", "cost", "weight"), [(150, 2250, 750), (300, 4500, 1500)])
def test_belly_tanks(gallons, cost, weight):
    items = sheet("jet", fuel={"gallons": gallons, "at": "belly"}).items
    [tank] = [item for item in items if "tank" in item.name]
    assert (tank.cost, tank.weight, tank.spaces) == (cost, weight, 0)


def test_a_large_airplane_takes_drop_tanks_of_eight_spaces():
    def broken(gallons):
        tanks = {"gallons": gallons, "at": "wing pods", "count": 2}
        return problems("plane", power="small gas engine", fuel=tanks)

    assert not broken(85)
    assert broken(86) == ["86 gallons in a drop tank, and the limit is 85"]


def test_a_large_airplane_takes_two_spaces_on_each_wing_tip():
    assert not problems("plane", mounts={"mount": "wing tip", "weapons": "VMG"})
    assert problems("plane", mounts={"mount": "wing tip", "weapons": "AC"})


def test_mounts_on_an_envelope_weigh_double():
    turret = {"mount": "turret", "at": "envelope top", "size": 4, "universal": True}
    loads = [{"weapon": "AC", "magazines": 1}, {"weapon": "SAM", "count": 4}]
    assert extra("airship", mounts=[turret | {"weapons": load} for load in loads])[1] == 4230


def test_a_large_airship_has_room_for_64_solar_panels():
    def panels(count):
        return {"accessory": "solar panel", "count": count, "at": "envelope top"}

    assert not problems("airship", body="large airship", accessories=panels(64))
    assert problems("airship", body="large airship", accessories=panels(65))
    assert extra("airship", accessories=panels(2)) == (2000, 300)


@pytest.mark.parametrize(("cells", "minutes"), [(1, 3600), (9, 400), (13, 277)])
def test_balloon_endurance(cells, minutes):
    seconds = figures("balloon", balloon=cells, power="small cycle plant").endurance
    assert round(seconds / 60) == minutes


def test_an_airship_slows_by_15_mph():
    assert sheet("airship").traits.safe_braking == 15


@pytest.mark.parametrize(
    ("weapon", "options", "loaded", "magazine"),
    [
        ("GC", [], (7450, 900), (500, 165)),
        ("GC", ["HD"], (7900, 1050), (950, 315)),
        ("HAC", [], (9750, 1000), (300, 115)),
        ("HAC", ["HEAT"], (9900, 1000), (450, 115)),
        ("HAC", ["APFSDS"], (10_000, 1050), (550, 165)),
    ],
)
def test_loaded_cannons(weapon, options, loaded, magazine):
    items = sheet("jet", weapons={"weapon": weapon, "options": options, "magazines": 1}).items
    assert [item[1:3] for item in items if item.source == ("weapons", 0)] == [loaded, magazine]


def test_a_cluster_bomb():
    bomb = {"weapon": "B100", "at": "under", "options": "cluster"}
    assert extra("jet", weapons=bomb) == (4000, 1500)
    assert sheet("jet", weapons=bomb).weapons[0].rings == ((20, 10.5), (10, 12.5), (5, 19.5))


def test_laser_guidance_for_a_bomb():
    bomb = {"weapon": "B10", "at": "under", "options": "laser-guided"}
    assert extra("jet", weapons=bomb, accessories="LGL")[0] == 100 + 700
    assert sheet("jet", weapons=bomb).weapons[0].type.to_hit == 6


@pytest.mark.parametrize(
    ("missile", "options", "cost", "speed", "turns"),
    [
        ("RGM", [], 4000, 200, 5),
        ("RGM", ["armor-piercing", "high-speed"], 3 * 4000, 400, 5),
        ("AAM", [], 12_000, 800, 10),
        ("AAM", ["high-speed", "long-range"], 4 * 12_000, 1600, 40),
        ("RGM", ["long-range", "proximity fuse"], 2 * 4000 + 1000, 200, 20),
    ],
)
def test_missile_modifications(missile, options, cost, speed, turns):
    weapon = {"weapon": missile, "options": options}
    kind = sheet("jet", weapons=weapon).weapons[0].type
    assert (extra("jet", weapons=weapon)[0], kind.speed, kind.flight_turns) == (cost, speed, turns)


@pytest.mark.parametrize(
    "load",
    [
        {"HAC": 2},
        {"AC": 4},
        {"MG": 4, "BC": 2},
        {"RL": 4, "VMG": 2},
        {"GC": 2, "MG": 2},
    ],
)
def test_loads_that_fill_a_twelve_space_aa_mount(load):
    weapons = [{"weapon": name, "count": count} for name, count in load.items()]
    mounts = {"mount": "fixed AA mount", "weapons": weapons}
    assert sheet("emplacement", mounts=mounts).stations[0].size == 12
    assert not problems("emplacement", mounts=mounts)


def test_a_magazine_counts_against_an_aa_mount():
    mounts = {"mount": "AA mount", "weapons": {"weapon": "GC", "magazines": 1}}
    assert sheet("pickup", mounts=mounts).stations[0].load == 6


@pytest.mark.parametrize(
    ("size", "cost", "weight", "spaces"),
    [(4, 2000, 400, 8), (6, 3000, 600, 10), (8, 4500, 1000, 12), (12, 7000, 1500, 18)],
)
def test_aa_mounts(size, cost, weight, spaces):
    mounts = {"mount": "AA mount", "size": size}
    assert extra("pickup", mounts=mounts) == (cost, weight)
    assert sheet("pickup", mounts=mounts).spaces_used("cargo") == spaces
