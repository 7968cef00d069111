"""A table for jetcopters: orders given by name, and loaded dice. Nothing is compiled."""

from rules.table import dice

from aero_env.hangar.jetcopters import Jetcopter, build_jetcopter
from aero_env.replay.words import logged
from aero_env.rules.dark_future import sequence
from aero_env.rules.dark_future.records import Fight
from aero_env.rules.dark_future.terms import Action, Level
from aero_env.scenarios.dark_future.schema import CHASSIS

NORTH, EAST, SOUTH, WEST = 0, 4, 8, 12
GROUND, NOE, LOW, MEDIUM, HIGH = Level


def jetcopter(size="standard", *weapons):
    """A weapon is a name, or a name and a mount."""
    pairs = [(each, "nose") if isinstance(each, str) else each for each in weapons]
    mounted = [{"name": name, "mount": mount} for name, mount in pairs]
    return Jetcopter(flight_model="dark-future", name=size, size=size, weapons=mounted)


class Desert:
    """Blue flies north from the origin at 60 mph, at medium. Red hovers far to the east.

    Both have skill 3. A standard jetcopter has handling 4, 18 points and armour 3.
    """

    FEATURES = ()

    def __init__(self, size="standard", guns=("autocannon",), red_size="standard", **state):
        self.fight, self.log = Fight.blank(*self.FEATURES), []
        self.fight.turn, self.fight.seat_count, self.fight.log.on = 1, 2, True
        for seat, design in enumerate([jetcopter(size, *guns), jetcopter(red_size, *guns)]):
            self.fight.craft[seat] = build_jetcopter(design, 3, *self.FEATURES)
            craft = self.fight.craft[seat]
            craft.seat, craft.team, craft.x, craft.level = seat, seat, 1000 * seat, MEDIUM
        self.blue, self.red = self.fight.craft
        self.change(self.blue, **{"speed": 60} | state)

    def change(self, record, **fields):
        for name, value in fields.items():
            record[name] = value
        if "heading" in fields and "course" in record.dtype.names:
            record.course = record.heading
        sequence.take_bearings(self.fight)
        return self

    def with_red(self, **state):
        return self.change(self.red, **{"x": 0} | state)

    def with_terrain(self, x, y, radius, level):
        self.fight.obstacles[self.fight.obstacle_count] = x, y, radius, level
        return self.change(self.fight, obstacle_count=self.fight.obstacle_count + 1)

    def with_vehicle(self, kind, **state):
        self.vehicle, self.fight.vehicle_count = self.fight.vehicles[0], 1
        return self.change(
            self.vehicle, is_truck=kind == "truck", **CHASSIS[kind]._asdict() | state
        )

    def legal(self):
        return {name for n, name in enumerate(Action.names()) if self.blue.legal[0] >> n & 1}

    def play(self, blue="none", *faces, red="none"):
        """One phase, which must use exactly these dice if any are given."""
        if faces:
            dice.load(*faces)
        for craft, name in ((self.blue, blue), (self.red, red)):
            craft.orders[0] = Action[name.upper()]
            assert craft.legal[0] >> craft.orders[0] & 1, f"{name} is not legal"
        sequence.play_phase(self.fight)
        self.log += logged(self.fight)
        assert not (faces and dice.faces), "dice were left over"
        return self

    def wait(self, phases):
        for _ in range(phases):
            self.play()
        return self

    def events(self, kind):
        return [event for event in self.log if event.kind == kind]

    @property
    def place(self):
        """Blue's, in centimetres."""
        return round(8 * self.blue.x, 2), round(8 * self.blue.y, 2)
