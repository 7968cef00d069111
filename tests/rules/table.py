"""A gaming table: two aircraft, orders given by name, and loaded dice. Nothing is compiled."""

from collections import Counter
from fractions import Fraction
from functools import cache

from aero_env.hangar import build_craft, load_aircraft, part_names
from aero_env.replay.words import logged
from aero_env.rules.aeroduel import sequence
from aero_env.rules.aeroduel.condition import survey
from aero_env.rules.aeroduel.records import Fight
from aero_env.rules.aeroduel.targeting import Modifiers
from aero_env.rules.aeroduel.terms import Face, Fire, Hazard, Maneuver, Note, Order, Pitch, Throttle

CHOICES = dict(zip(Order, (Throttle, Pitch, Maneuver, Fire), strict=False))
ORDERS = {each.name.lower(): (part, each) for part in CHOICES for each in CHOICES[part]}
NORTH, EAST, SOUTH, WEST = 0, 6, 12, 18


class UnexpectedRollError(AssertionError):
    """The rules wanted more dice than the test gave. Its argument is the die's sides."""


class LoadedDice:
    """Shows the given faces in order, and after them always `then`. Any choice counts from 1."""

    def __init__(self):
        self.load()

    def load(self, *faces, then=None):
        self.faces, self.then = list(faces), then

    def pick(self, _generator, choices):
        if not self.faces and self.then is None:
            raise UnexpectedRollError(choices)
        face = self.faces.pop(0) if self.faces else min(self.then, choices)
        assert 1 <= face <= choices
        return face - 1


dice = LoadedDice()


def two(total):
    """Two dice with this total."""
    return total // 2, total - total // 2


def odds(experiment, *faces):
    """The exact chance of each result, from every way that the dice can fall."""
    dice.load(*faces)
    try:
        return {experiment(): Fraction(1)}
    except UnexpectedRollError as wanted:
        (sides,) = wanted.args
    chances = Counter()
    for face in range(1, sides + 1):
        for result, chance in odds(experiment, *faces, face).items():
            chances[result] += chance / sides
    return dict(chances)


@cache
def built(name):
    aircraft = load_aircraft(name)
    return build_craft(aircraft), part_names(aircraft)


class Table:
    """Both fly north at 100 mph and 50", with Pilot +2 and Gunner +0. Red is far to the east."""

    def __init__(self, blue="killerhawk", red="killerhawk", **state):
        self.fight, self.names, self.log = Fight.blank(), (blue, red), []
        self.fight.turn, self.fight.log.on, self.fight.seat_count = 1, True, 2
        for seat, name in enumerate(self.names):
            self.fight.craft[seat] = built(name)[0]
            craft = self.fight.craft[seat]
            craft.seat, craft.target, craft.pilot_skill = seat, 1 - seat, 2
            craft.team, craft.weapons["target"] = seat, 1 - seat
            craft.x, craft.altitude, craft.speed = 1000 * seat, 50, 100
        self.blue, self.red = self.fight.craft
        self.change(self.blue, **state)

    def change(self, record, **fields):
        """Set fields of any record in the fight, and bring the summaries up to date."""
        for name, value in fields.items():
            record[name] = value
        for craft in self.fight.craft:
            survey(craft)
        sequence.take_bearings(self.fight)
        return self

    def place_red(self, east=0, north=0, up=0, **state):
        x, y, altitude = self.blue.x + east, self.blue.y + north, self.blue.altitude + up
        return self.change(self.red, x=x, y=y, altitude=altitude, **state)

    def part(self, craft, name):
        return craft.parts[built(self.names[craft.seat])[1].index(name)]

    def add_gunner(self, craft):
        """Crew member i must be part i, so the part that was second moves to the end."""
        last = craft.design.part_count
        craft.parts[last], craft.parts[1] = craft.parts[1], craft.parts[0]
        craft.weapons[0].part = last
        return self.change(craft.design, crew_count=2, part_count=last + 1)

    def legal(self, part):
        bits = self.blue.legal[part]
        return {choice.name.lower() for choice in CHOICES[part] if bits >> choice & 1}

    def order(self, blue, red):
        for craft, names in ((self.blue, blue), (self.red, red)):
            craft.orders[:] = 0
            for name in names.split():
                part, choice = ORDERS[name]
                assert craft.legal[part] >> choice & 1, f"{name} is not legal"
                craft.orders[part] = choice

    def keep_log(self):
        self.log += logged(self.fight)
        self.fight.log.count = 0

    def play(self, *phases, red=""):
        """A phase for each string of Blue's orders, such as "climb roll_left"."""
        for orders in phases or [""]:
            self.order(orders, red)
            sequence.play_phase(self.fight)
            self.keep_log()
        return self

    def turn(self, *phases):
        """Play these phases, and the rest of the turn without orders."""
        self.play(*phases)
        while self.fight.phase:
            self.play()
        return self

    def fire(self, blue="at_any_odds", red=""):
        """Shoot from where they stand, and face the hazards."""
        self.order(blue, red)
        sequence.fire_all(self.fight)
        sequence.face_all_hazards(self.fight)
        self.keep_log()
        return self

    def events(self, kind, seat=0):
        self.keep_log()
        return [event for event in self.log if (event.kind, event.seat) == (kind, seat)]

    def results(self, kind, seat=0):
        return [event.result for event in self.events(kind, seat)]

    def difficulties(self):
        """Of each of Blue's maneuvers so far."""
        kinds = (Note.MANEUVER, Note.VERTICAL_ROLL, Note.STRAIN)
        return [event.value for event in self.log if event.kind in kinds and event.seat == 0]

    def hazards(self, seat=0):
        return [(Hazard(e.what).name.lower(), e.value) for e in self.events(Note.HAZARD, seat)]

    def modifiers(self):
        """Those of Blue's latest shot that are not 0."""
        latest, pending = None, {}
        for event in self.log:
            if (event.kind, event.seat) == (Note.MODIFIER, 0):
                pending[Modifiers._fields[event.what]] = event.value
            elif (event.kind, event.seat) == (Note.SHOT, 0):
                latest, pending = pending, {}
        return latest


# East, north and up, from an aircraft that flies north, into each of its arcs.
TOWARD = dict(
    zip(Face, [(0, 6, 0), (0, -6, 0), (6, 0, 0), (-6, 0, 0), (0, 0, 6), (0, 0, -6)], strict=True)
)


class Range(Table):
    """Red is the target of one gun, which bears everywhere and does the damage asked of it."""

    def __init__(self, target="killerhawk", face=Face.BACK, **weapon):
        super().__init__("stunter", target)
        self.gun = self.blue.weapons[0]
        self.change(self.gun, arcs=0b111111, to_hit=-20, **weapon)
        self.place_red(*(-inches for inches in TOWARD[face]))

    def strip(self, face):
        """Take a face's armour away, as if it had been built without."""
        return self.change(self.red.armour[face], metal=0, plastic=0, full=0)

    def hit(self, damage, *rolls, order="at_any_odds"):
        """Damage is a number, or a tuple of dice. After the given rolls, all dice show 6."""
        faces, bonus = (damage, 0) if isinstance(damage, tuple) else ((), damage)
        self.blue.acted = 0
        self.change(self.gun, dice=len(faces), bonus=bonus, has_fired=False)
        dice.load(6, 6, *faces, *rolls, then=6)
        return self.fire(order)

    def left(self, name):
        return self.part(self.red, name).points

    def armour(self, face):
        return self.red.armour[face].metal, self.red.armour[face].plastic
